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
	"github.com/croupier/croupier/table"
)

// export writes the results to a file, or with no path to the console.
func (d *director) export(path string) error {
	rows := [][]string{d.resultsHeader()}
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
	text := sheet.Format(d.language, rows)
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
	d.say("The results are in %s.", "Les résultats sont dans %s.", path)
	return nil
}

func (w words) resultsHeader() []string {
	return w.list("Place|Name|Prize|Chips|Re-entries|Rebuys|Add-ons|Remark", "Place|Nom|Gain|Jetons|Réentrées|Recaves|Add-ons|Remarque")
}

// checkReplaceable lets results replace earlier results, and never the journal or a list of players.
func (d *director) checkReplaceable(path string) error {
	info, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) || err == nil && info.Size() == 0 {
		return nil
	}
	start, err := readFile(path, func(r io.Reader) ([]byte, error) { return io.ReadAll(io.LimitReader(r, 1<<10)) })
	if err != nil {
		return err
	}
	for _, language := range []table.Language{table.English, table.French} {
		if strings.HasPrefix(sheet.Fold(string(start)), sheet.Fold(strings.Join(words{language}.resultsHeader(), ""))) {
			return nil
		}
	}
	return d.errorf("%s holds something other than results: choose another name", "%s contient autre chose que des résultats : choisissez un autre nom", path)
}
