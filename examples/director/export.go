package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/croupier/croupier/examples/internal/sheet"
	"github.com/croupier/croupier/game/narrate"
	"github.com/croupier/croupier/table/lang"
	"github.com/croupier/croupier/tournament/journal"
	"github.com/croupier/croupier/tournament/league"
)

// resultsHeader is the columns that results have always begun with.
const resultsHeader lang.Phrase = "{headings}Place|Name|Prize|Chips|Re-entries|Rebuys|Add-ons|Remark"

// resultsSheet returns an evening's results as CSV. The points are empty if the club does not score.
func resultsSheet(w words, event *journal.Journal, season seasonOptions) string {
	rows := [][]string{append(w.headings(resultsHeader), w.headings("{headings}Spent|Bounties|Won|Net|Knockouts|Points")...)}
	snapshot := event.Clone()
	points := season.Points(league.NightOf(snapshot))
	for i, p := range snapshot.Results() {
		addOns, scored := 0, ""
		if p.AddOn {
			addOns = 1
		}
		if season.isScored() && p.Place != 0 {
			scored = w.points(points[i])
		}
		rows = append(rows, []string{
			unlessZero(p.Place, strconv.Itoa), narrate.Text(p.Name), w.plainMoney(p.Prize), fmt.Sprint(p.Stack),
			strconv.Itoa(p.Reentries), strconv.Itoa(p.Rebuys), strconv.Itoa(addOns), w.remark(p.Player),
			w.plainMoney(p.Spent), w.plainMoney(p.Bounties), w.plainMoney(p.Won()), w.plainMoney(p.Net()), strconv.Itoa(p.Knockouts), scored,
		})
	}
	return formatSheet(w.Language, rows, 1, 7)
}

// formatSheet returns rows as CSV. All columns but those of text hold numbers.
func formatSheet(language lang.Language, rows [][]string, text ...int) string {
	var numbers []int
	for i := range rows[0] {
		if !slices.Contains(text, i) {
			numbers = append(numbers, i)
		}
	}
	return sheet.Format(language, rows[:1]) + sheet.Format(language, rows[1:], numbers...)
}

// export writes the results to a file, or with no path to the console.
func (d *director) export(path string) error {
	text := resultsSheet(d.words, d.event, d.opts.season)
	if path == "" {
		fmt.Fprint(d.console, strings.ReplaceAll(text, "\r\n", "\n"))
		return nil
	}
	return d.writeSheet(strings.Trim(path, `"'`), resultsHeader, text)
}

// writeSheet writes a new file, or replaces one that begins with header.
func (d *director) writeSheet(path string, header lang.Phrase, text string) error {
	if err := d.checkReplaceable(path, header); err != nil {
		return err
	}
	if err := os.WriteFile(path, []byte(sheet.Mark+text), 0o666); err != nil {
		return err
	}
	if header == "" {
		d.say("The structure is in %s, for -structure.", path)
	} else {
		d.say("The results are in %s.", path)
	}
	return nil
}

// checkReplaceable lets results replace earlier results, and never the journal or a list of players.
func (d *director) checkReplaceable(path string, header lang.Phrase) error {
	info, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) || err == nil && !info.IsDir() && info.Size() == 0 {
		return nil
	}
	start, err := readFile(path, func(r io.Reader) ([]byte, error) { return io.ReadAll(io.LimitReader(r, 1<<10)) })
	if err != nil {
		return err
	}
	if header == "" {
		return lang.Errorf("%s already exists: choose another name", path)
	}
	for _, language := range []lang.Language{d.Language, lang.English, lang.French} {
		if strings.HasPrefix(sheet.Fold(string(start)), sheet.Fold(language.Sprint(header))) {
			return nil
		}
	}
	return lang.Errorf("%s holds something other than results: choose another name", path)
}
