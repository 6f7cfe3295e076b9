package main

import (
	"cmp"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/croupier/croupier/examples/internal/cmdline"
	"github.com/croupier/croupier/examples/internal/sheet"
	"github.com/croupier/croupier/game/narrate"
	"github.com/croupier/croupier/table/lang"
	"github.com/croupier/croupier/tournament/league"
)

// seasonOptions is how the club scores. It is in no journal, so a season can be scored again another way.
type seasonOptions struct {
	league.League
	folder, members string
}

func (o *seasonOptions) declare(flags *flag.FlagSet) {
	flags.StringVar(&o.folder, "league", "", cmdline.Help("the `folder` of the season's journals; without -journal, show its table"))
	flags.StringVar(&o.members, "members", "", cmdline.Help("read the league's members and their aliases from this CSV `file`"))
	cmdline.Var(flags, &o.Formula, "points", "the league's `formula`: neau, stars, reverse, or points by place such as 10/7/5", parseFormula)
	cmdline.Var(flags, &o.Knockout, "knockout-points", "the `points` for each knockout", parsePoints)
	cmdline.Var(flags, &o.Attendance, "attendance-points", "the `points` for taking part", parsePoints)
	cmdline.WholeVar(flags, &o.TopPercent, "points-top", "only this `percent` of the field scores for its place (default: all)")
	cmdline.WholeVar(flags, &o.Best, "best", "count only this `number` of each member's best nights (default: all)")
}

// isScored reports whether the club has asked for points.
func (o *seasonOptions) isScored() bool {
	return o.Formula != nil || o.folder != "" || o.Knockout != 0 || o.Attendance != 0 || o.TopPercent != 0
}

func parsePoints(text string) (float64, error) {
	n, ok := smallHundredths(text)
	if !ok {
		return 0, lang.Errorf("want points such as 2 or 0.5")
	}
	return float64(n) / 100, nil
}

func parseFormula(text string) (league.Formula, error) {
	switch {
	case sheet.Means(text, "{any of}neau|dr neau"):
		return league.Neau, nil
	case sheet.Means(text, "{any of}stars|pokerstars"):
		return league.Stars, nil
	case sheet.Means(text, "{any of}reverse"):
		return league.Reverse, nil
	}
	hundredths, err := parseShares(text)
	if err != nil {
		return nil, lang.Errorf("want neau, stars, reverse, or points by place such as 10/7/5")
	}
	points := make([]float64, len(hundredths))
	for i, n := range hundredths {
		points[i] = float64(n) / 100
	}
	return league.ByPlace(points...), nil
}

// seasonReport is a league's table, with what the club should check.
type seasonReport struct {
	league.Season
	nights  []league.Night
	remarks []error
}

// report computes the season of the journals in folder.
func (o *seasonOptions) report(folder string) (r seasonReport, err error) {
	rules := o.League
	if o.members != "" {
		reader := sheetReader{path: o.members}
		if rules.Members, err = readFile(reader.path, reader.members); err != nil {
			return r, err
		}
		r.remarks = reader.notices
	}
	if _, err := os.ReadDir(folder); err != nil { // whose error, unlike that of a DirFS, names the folder
		return r, err
	}
	nights, skipped, err := league.ReadNights(os.DirFS(folder))
	if err != nil {
		return r, err
	}
	for _, file := range skipped {
		r.remarks = append(r.remarks, lang.Errorf("%s is not counted: %v", file.Name, cmdline.JournalError(file.Cause)))
	}
	r.nights = nights
	r.Season, err = rules.Season(nights)
	for _, notice := range r.Notices {
		r.remarks = append(r.remarks, lang.Errorf("%v (-members)", notice))
	}
	return r, err
}

var aliasColumn = &sheet.Column{Names: "{column}alias|aliases|also known as|aka|other names|other spellings", Weak: "{column}nickname|nicknames"}

// members reads a list of members. Aliases may stand in several rows, in numbered columns, or in one cell between slashes.
func (r *sheetReader) members(file io.Reader) (members []league.Member, err error) {
	memberColumn := &sheet.Column{Names: nameColumn.Names, Weak: "{column}member|player|members|players"}
	s, err := sheet.Read(file, memberColumn, firstNameColumn, lastNameColumn, aliasColumn)
	if err != nil {
		return nil, err
	}
	isAliases := func(heading string) bool {
		return heading != "" && heading == s.Header.Cell(aliasColumn) || sheet.Means(strings.TrimRight(heading, " 0123456789"), aliasColumn.Names)
	}
	s.Ignored, s.Rows = slices.DeleteFunc(s.Ignored, isAliases), r.withoutRemarks(s.Rows)
	r.noticeUnread(s)
	index := map[string]int{}
	for _, row := range s.Rows {
		name := joinName(row.Cell(firstNameColumn), row.Cell(memberColumn), row.Cell(lastNameColumn))
		if name == "" {
			return nil, sheet.Errorf(row.Line, "the player has no name")
		}
		if err := r.checkName(s, row, name); err != nil {
			return nil, err
		}
		i, known := index[strings.ToLower(name)]
		if !known {
			i, index[strings.ToLower(name)] = len(members), len(members)
			members = append(members, league.Member{Name: name})
		}
		for at, cell := range row.Cells[:min(len(row.Cells), len(s.Header.Cells))] {
			for alias := range strings.FieldsFuncSeq(cell, func(r rune) bool { return strings.ContainsRune("/;|,", r) }) {
				if alias = strings.Trim(alias, " -–—"); alias != "" && isAliases(s.Header.Cells[at]) {
					members[i].Aliases = append(members[i].Aliases, alias)
				}
			}
		}
	}
	return members, nil
}

const seasonHeader lang.Phrase = "{headings}Rank|Member|Points|Nights|Wins|Knockouts|Spent|Won|Net"

// showSeason shows the table of the folder named, or else that of -league, or else the journal's own.
func (d *director) showSeason(folder string) error {
	if err := d.checkPath(folder); err != nil {
		return err
	}
	r, err := d.opts.season.report(cmp.Or(strings.Trim(folder, `"'`), d.opts.season.folder, filepath.Dir(d.opts.journal)))
	if err != nil {
		return err
	}
	d.notify(r.remarks)
	d.say("Nights counted: %d.", len(r.nights))
	rows := [][]string{d.headings(seasonHeader)}
	for _, s := range r.Standings {
		rows = append(rows, []string{
			d.place(s.Rank), s.Name, d.points(s.Points), strconv.Itoa(len(s.Scores)), unlessZero(s.Wins, strconv.Itoa),
			unlessZero(s.Knockouts, strconv.Itoa), d.money(s.Spent), d.money(s.Won), d.money(s.Won - s.Spent),
		})
	}
	if len(rows) > 1 {
		d.tabulate("><>>>>>>>", rows)
	}
	if d.opts.out == "" || d.event != nil {
		return nil
	}
	return d.writeSheet(d.opts.out, seasonHeader, r.sheet(d.words))
}

// sheet returns the table as CSV, with a column for each night. Points that do not count are left out of the total only.
func (r seasonReport) sheet(w words) string {
	rows := [][]string{w.headings(seasonHeader)}
	fixed := len(rows[0])
	for _, night := range r.nights {
		rows[0] = append(rows[0], w.Sprintf("Night %s", narrate.Text(night.Name)))
	}
	for _, s := range r.Standings {
		row := append([]string{
			fmt.Sprint(s.Rank), narrate.Text(s.Name), w.points(s.Points), fmt.Sprint(len(s.Scores)), fmt.Sprint(s.Wins), fmt.Sprint(s.Knockouts),
			w.plainMoney(s.Spent), w.plainMoney(s.Won), w.plainMoney(s.Won - s.Spent),
		}, make([]string, len(r.nights))...)
		for _, score := range s.Scores {
			row[fixed+score.Night] = w.points(score.Points)
		}
		rows = append(rows, row)
	}
	return formatSheet(w.Language, rows, 1)
}

// showPoints shows tonight's points, by the formula typed or else that of -points.
func (d *director) showPoints(formula string) error {
	if formula != "" {
		chosen, err := parseFormula(formula)
		if err != nil {
			return err
		}
		d.opts.season.Formula = chosen
	}
	night, rows := league.NightOf(d.event), [][]string{d.headings("{headings}Place|Player|Knockouts|Points")}
	for i, points := range d.opts.season.Points(night) {
		if r := night.Results[i]; r.Place != 0 {
			rows = append(rows, []string{d.place(r.Place), r.Name, unlessZero(r.Knockouts, strconv.Itoa), d.points(points)})
		}
	}
	if len(rows) == 1 {
		d.say("Nobody has a place yet.")
		return nil
	}
	d.tabulate("><>>", rows)
	return nil
}
