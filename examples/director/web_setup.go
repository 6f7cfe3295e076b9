package main

import (
	"cmp"
	"flag"
	"maps"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/croupier/croupier/examples/internal/sheet"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/table/lang"
	"github.com/croupier/croupier/tournament"
	"github.com/croupier/croupier/tournament/journal"
)

// setting is a flag of the console, as a field of the form that sets the event up.
type setting struct {
	Name, Label, Value, Refusal string
	Choices                     []choice
	Switch, Numeric             bool
}

type choice struct{ Value, Label string }

// mainSettings are shown first, under these labels. The other flags follow with their help.
var mainSettings = []struct {
	flag  string
	label lang.Phrase
}{
	{"house", "{web}House rules"}, {"game", "{web}Game"}, {"buy-in", "{web}Buy-in"}, {"stack", "{web}Starting stack"},
	{"seats", "{web}Seats at a table"}, {"late", "{web}Levels of late entry"}, {"reentries", "{web}Re-entries for each player"},
	{"prizes", "{web}Prize shares, such as 50/30/20"},
}

// isSetting leaves out the flags that name a file, or that only whoever starts the program may give.
func isSetting(f *flag.Flag) bool {
	kind, _ := flag.UnquoteUsage(f)
	return kind != "file" && kind != "folder" && !slices.Contains([]string{"lang", "listen", "seed"}, f.Name)
}

// CanSetUp reports whether the journal holds nothing that new terms would lose.
func (p *page) CanSetUp() bool { return onlyRegistrations(p.d.event) }

func onlyRegistrations(event *journal.Journal) bool {
	return !slices.ContainsFunc(event.History(), func(entry journal.Entry) bool {
		register, ok := entry.Command.(tournament.Register)
		return !entry.Undone && (!ok || register.Chips != 0)
	})
}

// Settings returns the main fields and the others.
func (p *page) Settings() (groups struct{ Main, Others []setting }) {
	c, d := p.Config, p.d
	current := map[string]string{
		"buy-in": d.plainMoney(c.Entry.Price), "stack": strconv.Itoa(int(c.Entry.Chips)),
		"late": strconv.Itoa(c.LateLevels), "reentries": strconv.Itoa(c.Reentries),
	}
	all := map[string]setting{}
	newFlags().VisitAll(func(f *flag.Flag) {
		if !isSetting(f) {
			return
		}
		_, help := flag.UnquoteUsage(&flag.Flag{Usage: d.Sprint(lang.Phrase(f.Usage)), Value: f.Value})
		s := setting{Name: f.Name, Label: lang.Capitalise(help), Value: cmp.Or(p.Typed(f.Name), current[f.Name]), Refusal: p.Control(f.Name).Refusal}
		_, s.Switch = f.Value.(interface{ IsBoolFlag() bool })
		s.Choices = p.choices(f.Name)
		all[f.Name] = s
	})
	for _, main := range mainSettings {
		s := all[main.flag]
		s.Label = d.Sprint(main.label)
		groups.Main = append(groups.Main, s)
		delete(all, main.flag)
	}
	for _, name := range slices.Sorted(maps.Keys(all)) {
		groups.Others = append(groups.Others, all[name])
	}
	return groups
}

// choices begins with the command line's, whose empty value leaves it as it is.
func (p *page) choices(name string) (choices []choice) {
	terms := &p.site.commandLine.terms
	switch name {
	case "house":
		choices = []choice{{"", terms.House.Name()}}
		for _, house := range rules.Houses() {
			if house.Name() != choices[0].Label {
				choices = append(choices, choice{house.Name(), house.Name()})
			}
		}
	case "game":
		choices = []choice{{"", p.title(terms)}}
		for _, game := range table.Games() {
			if game != terms.Game || terms.Mix.Games != nil {
				choices = append(choices, choice{game.String(), game.TitleIn(p.d.Language)})
			}
		}
		choices = append(choices, choice{"horse", "HORSE"})
	}
	return choices
}

// Typed returns what a field of the form held when it was refused, or else when it was last accepted.
func (p *page) Typed(name string) string {
	if p.Reply.Refusal != "" {
		return p.Reply.form.Get(name)
	}
	return p.site.evening.Load().form.Get(name)
}

// Levels returns the structure to edit, as CSV.
func (p *page) Levels() string { return cmp.Or(p.Typed("levels"), p.d.levelsAsText()) }

// levelsAsText returns the file of -structure, or else the built-in one.
func (d *director) levelsAsText() string {
	if text, err := os.ReadFile(d.opts.structure); err == nil && utf8.Valid(text) {
		return strings.TrimPrefix(string(text), sheet.Mark)
	}
	return builtInStructure(&d.opts.terms)
}

// formFor returns the fields that keep a journal's seats and levels, where the options would give others.
// Without them, setting up again after a restart would go back to the usual ones.
func (o *options) formFor(recorded tournament.Config) url.Values {
	form := url.Values{}
	config, _, _ := o.config() // terms that cannot be played are refused when the form is sent
	if fresh, err := tournament.New(config); err == nil {
		config = fresh.Config()
	}
	if config.Seats != recorded.Seats {
		form.Set("seats", strconv.Itoa(recorded.Seats))
	}
	if config.Chip != recorded.Chip || !slices.Equal(config.Levels, recorded.Levels) {
		form.Set("levels", levelsSheet(recorded))
	}
	return form
}

// levelsSheet returns the levels as -structure reads them, with only the columns that they use.
func levelsSheet(c tournament.Config) string {
	header := strings.Split("Level,Small blind,Big blind,Ante,BB ante,Small bet,Big bet,Bring-in,Stud ante,Minutes,Hands,Eliminations,Rebuy price,Smallest chip", ",")
	rows, english := [][]string{header}, words{lang.English}
	plain := func(n table.Chips) string { return strconv.FormatInt(int64(n), 10) }
	for i, number := range levelNumbers(c.Levels) {
		level, row := c.Levels[i], []string{cmp.Or(unlessZero(number, strconv.Itoa), "Break")}
		if i == 0 {
			level.Race = c.Chip
		}
		level.Stakes.BringIn = cmp.Or(level.Stakes.BringIn, level.StudStakes.BringIn)
		for _, chips := range append(amounts(&level.Stakes), &level.StudStakes.Ante) {
			row = append(row, unlessZero(*chips, plain))
		}
		if level.Stakes.BigBlind > 0 { // "no small blind" must be written out
			row[1] = plain(level.Stakes.SmallBlind)
		}
		length := strconv.Itoa(int(level.Duration / time.Minute))
		if level.Duration%time.Minute != 0 { // as minutes, 20 seconds have too many decimals to be read
			length = strconv.FormatFloat(level.Duration.Seconds(), 'f', -1, 64) + " s"
		}
		rows = append(rows, append(row, length, unlessZero(level.Hands, strconv.Itoa),
			unlessZero(level.Eliminations, strconv.Itoa), unlessZero(level.RebuyPrice, english.plainMoney), unlessZero(level.Race, plain)))
	}
	for column := range slices.Backward(header) {
		if !slices.ContainsFunc(rows[1:], func(row []string) bool { return row[column] != "" }) {
			for i := range rows {
				rows[i] = slices.Delete(rows[i], column, column+1)
			}
		}
	}
	return formatSheet(lang.English, rows)
}

// newFlags returns the console's flags, bound to options of their own.
func newFlags() *flag.FlagSet { return blankOptions().flags }

func blankOptions() *options {
	o, _ := parseOptions([]string{"-journal", "-"}, nil) // which is sound
	return o
}

// setUp begins the evening again on the form's terms, with the players who are already registered.
func (s *site) setUp(d *director, form url.Values) error {
	if !onlyRegistrations(d.event) {
		return lang.Errorf("{web}the evening is under way, so it cannot be set up again")
	}
	// What the form leaves empty stays as the command line gave it.
	o := blankOptions()
	flags := o.flags
	*o = s.commandLine
	o.flags = flags
	if err := o.setFrom(form); err != nil {
		return err
	}
	accepted := maps.Clone(form)
	accepted.Del("names")
	if slices.Equal(strings.Fields(form.Get("levels")), strings.Fields(d.levelsAsText())) {
		accepted.Del("levels") // unedited, so they follow the game
	}
	config, notices, err := o.configWith(accepted.Get("levels"))
	if err != nil {
		return err
	}
	var names []string
	for _, entry := range d.event.History() {
		if register, ok := entry.Command.(tournament.Register); ok && !entry.Undone {
			names = append(names, register.Name)
		}
	}
	for line := range strings.Lines(form.Get("names")) {
		name := strings.Join(strings.Fields(line), " ")
		if name != "" && !slices.ContainsFunc(names, func(known string) bool { return strings.EqualFold(known, name) }) {
			names = append(names, name)
		}
	}
	err = s.replaceJournal(config, func(draft *journal.Journal) error {
		d.event = draft
		return d.registerNew(names, nil, false)
	})
	if d.event = s.console.event; err != nil {
		return err
	}
	*s.console.opts, s.form = *o, accepted
	d.say("{web}The event is set up.")
	d.notify(notices)
	return nil
}

func (o *options) setFrom(form url.Values) (err error) {
	o.flags.VisitAll(func(f *flag.Flag) {
		value := strings.TrimSpace(form.Get(f.Name))
		if err != nil || value == "" || !isSetting(f) {
			return
		}
		if f.Name == "house" { // never a file
			_, err = rules.HouseByName(value)
		}
		if err == nil {
			err = o.flags.Set(f.Name, value)
		}
		if err != nil {
			err = fieldError{f.Name, err}
		}
	})
	return err
}

// configWith is config with the levels of a form, if it has any.
func (o *options) configWith(levels string) (tournament.Config, []error, error) {
	if strings.TrimSpace(levels) == "" {
		return o.config()
	}
	file, err := os.CreateTemp("", "structure-*.csv")
	if err != nil {
		return tournament.Config{}, nil, err
	}
	defer os.Remove(file.Name()) //nolint:errcheck // it is in the temporary folder
	_, err = file.WriteString(levels)
	if err = cmp.Or(err, file.Close()); err != nil {
		return tournament.Config{}, nil, err
	}
	edited := *o
	edited.structure = file.Name()
	config, notices, err := edited.config()
	withoutPath := func(err error) error {
		return lang.Errorf("%v", lang.Each(func(l lang.Language) string {
			return strings.NewReplacer(file.Name()+", ", "", file.Name(), l.Sprintf("{web}the form")).Replace(l.Sprint(err))
		}))
	}
	for i, notice := range notices {
		notices[i] = withoutPath(notice)
	}
	if err != nil && strings.Contains(err.Error(), file.Name()) {
		err = fieldError{"levels", withoutPath(err)}
	}
	return config, notices, err
}

// replaceJournal writes a new journal beside the old one, and renames it only when fill has
// finished. So after a crash or an error the journal is one or the other, with all its players.
func (s *site) replaceJournal(config tournament.Config, fill func(*journal.Journal) error) error {
	path, err := filepath.EvalSymlinks(s.console.opts.journal)
	if err != nil {
		return err
	}
	folder, err := os.MkdirTemp(filepath.Dir(path), ".set-up-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder) //nolint:errcheck // nothing reads what is left in it
	draft := filepath.Join(folder, filepath.Base(path))
	if err := writeJournal(draft, config, fill); err != nil {
		return err
	}
	closed := (*s.file).Close() // Windows renames no open file
	renamed := os.Rename(draft, path)
	file, err := journal.OpenFile(s.console.opts.journal)
	if err != nil {
		return cmp.Or(closed, err)
	}
	*s.file = file
	event, err := journal.Reopen(file)
	if err != nil {
		return err
	}
	s.console.event = event
	s.setUps++
	return renamed
}

func writeJournal(path string, config tournament.Config, fill func(*journal.Journal) error) error {
	file, err := journal.OpenFile(path)
	if err != nil {
		return err
	}
	event, err := journal.Open(file, config)
	if err == nil {
		err = fill(event)
	}
	return cmp.Or(err, file.Close())
}
