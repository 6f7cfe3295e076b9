package main

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/croupier/croupier/floortest/script"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/rules/rulebook"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/table/lang"
	"github.com/croupier/croupier/tournament"
)

// question is one thing that a case may need to know.
type question struct {
	label    lang.Phrase
	optional bool
	choices  []choice
	initial  string
	read     func(text string) error
}

func (p *page) questions(f *facts, c floorCase) map[string]question {
	say := func(value string, label lang.Phrase) choice { return choice{value, p.d.Sprint(label)} }
	amount := func(into *table.Chips) func(string) error {
		return func(text string) (err error) {
			*into, err = parseWager(text)
			return err
		}
	}
	pile := func(into *[]table.Chips) func(string) error {
		return func(text string) (err error) {
			*into, err = parsePile(text)
			return err
		}
	}
	number := func(into *int, least, most int) func(string) error {
		return func(text string) (err error) {
			if *into, err = strconv.Atoi(text); err != nil || *into < least || *into > most {
				return lang.Errorf("{web}want a number from %d to %d", least, most)
			}
			return nil
		}
	}
	flag := func(into *bool) func(string) error {
		return func(text string) error {
			*into = text == "yes"
			return nil
		}
	}
	noOrYes := []choice{say("no", "{web}No"), say("yes", "{web}Yes")}
	var streets []choice
	first, last := table.Preflop, table.River
	if f.game.HasUpcards() {
		first, last = table.Third, table.Seventh
	}
	for street := first; street <= last; street++ {
		streets = append(streets, choice{fmt.Sprint(int(street - first)), lang.Capitalise(script.StreetName(street, p.d.Language))})
	}
	return map[string]question{
		"blind":  {label: "{web}The big blind", initial: fmt.Sprint(f.stakes.BigBlind), read: f.readBlind},
		"street": {label: "{web}During which round of betting?", choices: streets, read: number(&f.street, 0, len(streets)-1)},
		"bet":    {label: "{web}The bet to match, if there is one", optional: true, read: amount(&f.bet)},
		"before": {label: "{web}If that was a raise, the bet before it", optional: true, read: amount(&f.before)},
		"in":     {label: "{web}What the player already had in, this round", optional: !strings.Contains(c.asks, "all-in"), read: amount(&f.in)},
		"all-in": {label: "{web}The all-in comes to", read: func(text string) error { f.shortAllIn = true; return amount(&f.bet)(text) }},
		"chips":  {label: "{web}The chips pushed, such as 500 2x100", read: pile(&f.chips)},
		"last":   {label: "{web}Were those their last chips?", read: flag(&f.lastChips), choices: noOrYes},
		"more":   {label: "{web}The chips of the second motion", read: pile(&f.more)},
		"amount": {label: "{web}The amount that they said, if any", optional: true, read: amount(&f.amount)},
		"then":   {label: "{web}If the skipped player then bet or raised, to how much?", optional: true, read: amount(&f.then)},
		"word": {label: "{web}What did they say or do?", read: func(text string) error { return f.word.UnmarshalText([]byte(text)) }, choices: []choice{
			say("raise", "{web}Bet or raise"), say("call", "{web}Call"), say("check", "{web}Check"), say("fold", "{web}Fold"), say("none", "{web}Only an amount"),
		}},
		"position": {label: "{web}Whose card?", read: number(&f.position, 1, scratchSeats), choices: []choice{
			say("4", "{web}Another player"), say("1", "{web}The first dealt to"), say("2", "{web}The second dealt to"), say("6", "{web}The last dealt to"),
		}},
		"nth":   {label: "{web}Which of their cards, in the order dealt?", initial: "1", read: number(&f.nth, 1, 7)},
		"count": {label: "{web}How many cards?", initial: "1", read: number(&f.count, 0, 9)},
		"acted": {label: "{web}How many players have acted since?", read: number(&f.acted, 0, 3), choices: []choice{{"0", "0"}, {"1", "1"}, {"2", "2"}, {"3", "3+"}}},
		"yes":   {label: c.yesOrNo, read: flag(&f.yes), choices: noOrYes},
	}
}

// parseWager leaves room for the scratch hand's deep stacks.
func parseWager(text string) (table.Chips, error) {
	const most = 1_000_000_000
	n, err := parseChips(text)
	if err == nil && n > most {
		err = lang.Errorf("the number is too large")
	}
	return n, err
}

// parsePile reads chips such as "500 2x100".
func parsePile(text string) (chips []table.Chips, err error) {
	for word := range strings.FieldsSeq(strings.NewReplacer("+", " ", ", ", " ", " x ", "x", "×", "x", "*", "x").Replace(strings.ToLower(text))) {
		times, value, several := strings.Cut(word, "x")
		if !several {
			times, value = "1", word
		}
		n, badCount := strconv.Atoi(times)
		chip, badValue := parseWager(value)
		if badCount != nil || badValue != nil || chip == 0 || n < 1 || n > 100-len(chips) {
			return nil, lang.Errorf("{web}want each chip's value, such as 500 100 100 or 500 2x100")
		}
		chips = append(chips, slices.Repeat([]table.Chips{chip}, n)...)
	}
	return chips, nil
}

func (f *facts) readBlind(text string) error {
	blind, err := parseWager(text)
	if err == nil && blind != f.stakes.BigBlind { // the hand began at another level
		f.stakes = table.Stakes{Limit: f.stakes.Limit, SmallBlind: (blind + 1) / 2, BigBlind: blind}
	}
	return err
}

// gameInPlay returns the game and the stakes. In a mixed event they are those of the table that the address names.
func (p *page) gameInPlay() facts {
	id, _ := strconv.ParseInt(p.Query("table"), 10, 32)
	if tables := p.d.event.Tables(); id == 0 && len(tables) > 0 {
		id = int64(tables[0])
	}
	if now, err := p.d.event.Game(p.Clock.At, tournament.TableID(id)); err == nil {
		return facts{game: now.Game, stakes: now.Stakes}
	}
	return facts{game: p.Config.Game, stakes: p.d.asPlayed(p.Clock.Stakes)}
}

type caseLinks struct {
	Title string
	Cases []choice
}

// Cases lists what the floor may be called for.
func (p *page) Cases() (groups []caseLinks) {
	for _, group := range floorCases(p.Config.House, p.gameInPlay().game, p.d.Language) {
		links := caseLinks{Title: p.d.Sprint(group.title)}
		for _, c := range group.cases {
			links.Cases = append(links.Cases, choice{c.id, p.d.Sprint(c.title)})
		}
		groups = append(groups, links)
	}
	return groups
}

// call is a case with its questions and, once they are answered, the rulings.
type call struct {
	Title, Refusal string
	Questions      []setting
	Own            *opinion
	Others         []opinion
	Offence        string // as the console's "offence" takes it
}

// opinion is what one house says.
type opinion struct {
	House    string
	Rulings  []explained
	Articles []rulebook.Entry
	Options  []string
	Same     bool // as the evening's own house
	Borrowed bool // its own book is silent
	outcomes []table.Outcome
}

type explained struct{ What, Why string }

// Call returns the case of the page's address, or nil.
func (p *page) Call() *call {
	for _, group := range floorCases(p.Config.House, p.gameInPlay().game, p.d.Language) {
		if i := slices.IndexFunc(group.cases, func(c floorCase) bool { return c.id == p.PathValue("case") }); i >= 0 {
			return p.answer(group.cases[i])
		}
	}
	return nil
}

// ask reads the answers in the page's address. They are complete if the form was sent, and all are sound.
func (p *page) ask(c floorCase) (f facts, fields []setting, complete bool) {
	f = p.gameInPlay()
	if level := slices.IndexFunc(p.Config.Levels[p.Clock.Index:], func(l tournament.Level) bool { return !l.Break }); f.stakes.BigBlind+f.stakes.SmallBet == 0 && level >= 0 {
		f.stakes = p.Config.Levels[p.Clock.Index+level].Stakes
	}
	f.stakes.Chip = 0 // whatever was pushed exists
	sent := c.asks == "" || p.Query("ask") != ""
	complete = sent
	questions := p.questions(&f, c)
	for name := range strings.FieldsSeq(c.asks) {
		if name == "blind" && !f.game.HasBlinds() {
			continue
		}
		q := questions[name]
		field := setting{Name: name, Label: p.d.Sprint(q.label), Choices: q.choices, Value: cmp.Or(strings.TrimSpace(p.Query(name)), q.initial)}
		field.Numeric = name != "chips" && name != "more"
		if field.Value == "" && q.choices != nil {
			field.Value = q.choices[0].Value
		}
		var err error
		if field.Value != "" {
			err = q.read(field.Value)
		} else if !q.optional {
			err = lang.Errorf("{web}the rule needs this")
		}
		if err != nil && sent {
			field.Refusal, complete = lang.Capitalise(p.d.Sprint(err))+".", false
		}
		fields = append(fields, field)
	}
	return f, fields, complete
}

func (p *page) answer(c floorCase) *call {
	f, fields, complete := p.ask(c)
	result := &call{Title: p.d.Sprint(c.title), Questions: fields}
	if c.offence != nil {
		offence := *c.offence
		offence.Seat = 1
		result.Offence = strings.TrimSpace(strings.TrimPrefix(script.FormatIncident(offence), "offence 1"))
	}
	if !complete {
		return result
	}
	own, err := p.opinionOf(p.Config.House, c, f)
	if err != nil {
		at := fieldError{"", err}
		errors.As(err, &at)
		refusal := lang.Capitalise(p.d.Sprint(at.error)) + "."
		if i := slices.IndexFunc(fields, func(s setting) bool { return s.Name == at.field }); i >= 0 {
			fields[i].Refusal = refusal
		} else {
			result.Refusal = refusal
		}
		return result
	}
	result.Own = &own
	for _, house := range rules.Houses() {
		// A house under which it could not have happened has nothing to say.
		if other, err := p.opinionOf(house, c, f); err == nil && house.Name() != own.House {
			other.Same = slices.Equal(other.outcomes, own.outcomes)
			result.Others = append(result.Others, other)
		}
	}
	return result
}

func (p *page) opinionOf(house rules.House, c floorCase, f facts) (opinion, error) {
	s := newScratch(house, f)
	if s.err == nil {
		c.play(s)
	}
	o := opinion{House: house.Name()}
	wording := rules.Wording{Language: p.d.Language, Names: map[table.Seat]string{}}
	for seat := table.Seat(1); seat <= scratchSeats; seat++ {
		wording.Names[seat] = p.d.Sprintf("{web}the player on turn")
	}
	wording.Names[s.player] = p.d.Sprintf("{web}the player")
	for _, ruling := range s.rulings {
		what, why, _ := strings.Cut(wording.Explain(house, ruling), ". ")
		o.Rulings, o.outcomes = append(o.Rulings, explained{lang.Capitalise(what) + ".", why}), append(o.outcomes, ruling.Outcome)
		o.Borrowed = o.Borrowed || ruling.Fallback
		for _, id := range ruling.Articles {
			if entry := quote(house, id, p.d.Language); entry.Text != "" && !slices.Contains(o.Articles, entry) {
				o.Articles = append(o.Articles, entry)
			}
		}
		for _, option := range ruling.Referral {
			o.Options = append(o.Options, lang.Capitalise(wording.Describe(ruling.Seat, option)))
		}
	}
	return o, s.err
}

func quote(house rules.House, id table.Article, language lang.Language) rulebook.Entry {
	article, ok := house.Article(id)
	if !ok {
		return rulebook.Entry{}
	}
	return rulebook.Quote(house, article, language)
}
