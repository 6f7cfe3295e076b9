package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strconv"
	"strings"

	"github.com/croupier/croupier/examples/internal/sheet"
	"github.com/croupier/croupier/game/narrate"
	"github.com/croupier/croupier/table/lang"
)

// export writes the results to a file, or with no path to the console.
func (d *director) export(path string) error {
	rows := [][]string{d.headings(resultsHeader)}
	for _, p := range d.event.Standings() {
		addOns := 0
		if p.AddOn {
			addOns = 1
		}
		rows = append(rows, []string{
			unlessZero(p.Place, strconv.Itoa), narrate.Text(p.Name), fmt.Sprint(p.Prize/cent) + d.decimals(p.Prize), fmt.Sprint(p.Stack),
			strconv.Itoa(p.Reentries), strconv.Itoa(p.Rebuys), strconv.Itoa(addOns), d.remark(p),
		})
	}
	text := sheet.Format(d.Language, rows, 0, 2, 3, 4, 5, 6)
	if path == "" {
		fmt.Fprint(d.console, strings.ReplaceAll(text, "\r\n", "\n"))
		return nil
	}
	path = strings.Trim(path, `"'`)
	if err := d.checkReplaceable(path); err != nil {
		return err
	}
	if err := os.WriteFile(path, []byte(sheet.Mark+text), 0o666); err != nil {
		return err
	}
	d.say("The results are in %s.", path)
	return nil
}

const resultsHeader lang.Phrase = "{headings}Place|Name|Prize|Chips|Re-entries|Rebuys|Add-ons|Remark"

// checkReplaceable lets results replace earlier results, and never the journal or a list of players.
func (d *director) checkReplaceable(path string) error {
	info, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) || err == nil && !info.IsDir() && info.Size() == 0 {
		return nil
	}
	start, err := readFile(path, func(r io.Reader) ([]byte, error) { return io.ReadAll(io.LimitReader(r, 1<<10)) })
	if err != nil {
		return err
	}
	for _, language := range []lang.Language{d.Language, lang.English, lang.French} {
		if strings.HasPrefix(sheet.Fold(string(start)), sheet.Fold(language.Sprint(resultsHeader))) {
			return nil
		}
	}
	return lang.Errorf("%s holds something other than results: choose another name", path)
}
