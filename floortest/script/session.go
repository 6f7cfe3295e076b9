package script

import (
	"bytes"
	"errors"
	"slices"
	"strings"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/chiprace"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/table/lang"
	"github.com/croupier/croupier/tournament"
)

// Options are what every case starts with. The zero Options are the default
// house and a cryptographic shuffle.
type Options struct {
	House    rules.House
	Shuffler card.Shuffler

	// Start, if set, takes the place of [Setup.Start] for the hands that the
	// command "single" begins, so that a caller can watch each call made on them.
	Start func(Setup, table.Sink) (table.Hand, error)
}

// Session is a table that takes commands one at a time.
type Session struct {
	options Options
	folder  string // of the script being played, where its house files are
	state
	earlier []state // before each command that can be undone
	race    *chiprace.Account
}

// state is all that a command may change. Its slices are only appended to, and
// earlier states come back only in reverse order, so they can share their arrays.
type state struct {
	name     string // the case's
	table    *tournament.Table
	single   table.Hand // the hand being played apart from the table, if any
	shuffler card.Shuffler
	names    names
	typed    bool
	movedOn  bool // from the last hand, which the director can no longer change
	next     plan // the cards named for the next deal
	current  plan // and for the last one

	smallBet, bigBet table.Chips // as "limits" set them, whatever the game

	events    []table.Event
	standing  []table.Ruling // the latest since the last deal that were not overruled
	sanctions int            // the table's fines and penalties since the last deal
	deals     []deal
	script    []string
	latest    string // the last command that changed anything
	said      said
}

// said is what the floor answered to the last command other than an expectation.
type said struct {
	rulings  []table.Ruling
	articles []table.Article
}

// Reply is what a command did.
type Reply struct {
	Events  []table.Event     // secrets included
	Race    *chiprace.Account // if it was a race
	Undone  string            // the command that it took back, if any
	Checked bool              // it was an expectation or a "!", which held and changed nothing
}

// NewSession returns an empty table.
func NewSession(options Options) *Session {
	s := &Session{options: options}
	s.afresh()
	s.noteSeed()
	return s
}

// afresh empties the table, and keeps the record of what was played at it.
func (s *Session) afresh() {
	s.state = state{events: s.events, deals: s.deals, script: s.script, table: new(tournament.Table)}
	_ = s.table.SetHouse(s.options.House) // refused only during a hand
	s.reseed(s.options.Shuffler.Split())
}

// reseed replaces an empty table by one with the same settings and this shuffler.
func (s *Session) reseed(shuffler card.Shuffler) {
	old := s.table
	s.shuffler = shuffler
	s.table = tournament.NewTable(shuffler.Split())
	s.table.SetStakes(old.Stakes())
	_ = s.table.SetHouse(old.House()) // both are refused only during a hand
	_ = s.table.SetGame(old.Game())
	s.table.Listen(s.hear)
}

const (
	// rulingsKept is more rulings than a hand lets the director go back.
	rulingsKept = 16
	// maxSanctions bounds the fines and penalties from one deal to the next.
	// The table keeps them all until then, and is copied for each command.
	maxSanctions = 1000
)

func (s *Session) hear(event table.Event) {
	s.events = append(s.events, event)
	switch e := event.(type) {
	case table.Ruled:
		s.said.rulings = append(s.said.rulings, e.Ruling)
		s.said.articles = append(s.said.articles, e.Ruling.Articles...)
		if remedy := e.Ruling.Remedy; s.single == nil && (remedy == table.Fine || remedy == table.Penalise) {
			s.sanctions++
		}
		if overruled := e.Ruling.Overrules; overruled != 0 {
			s.standing = slices.DeleteFunc(slices.Clone(s.standing), func(r table.Ruling) bool { return r.Number == overruled })
		}
		if e.Ruling.Number > 0 {
			s.standing = append(s.standing[max(len(s.standing)+1-rulingsKept, 0):], e.Ruling)
		}
	case table.Rewound:
		s.standing = slices.DeleteFunc(slices.Clone(s.standing), func(r table.Ruling) bool { return r.Number >= e.Ruling })
	}
}

// Do carries out one command, such as [Split] returns. If it fails, nothing changes.
func (s *Session) Do(text string) (Reply, error) {
	text = strings.TrimFunc(text, isBlank)
	rest, negated := strings.CutPrefix(text, "!")
	cmd, err := parse(rest, &s.names)
	var reply Reply
	switch cmd := cmd.(type) {
	case nil:
		return Reply{}, err
	case expectation:
		if negated {
			return Reply{}, malformedf(`"!" goes before a command that is refused, not before an expectation`)
		}
		reply.Checked, err = true, cmd.run(s)
	case undo:
		if !negated {
			return s.undo()
		}
		// It is left out of the script, where there is a different past to undo.
		if cmd.run(s) == nil {
			return Reply{}, errAccepted
		}
		return Reply{Checked: true}, nil
	default:
		reply.Checked = negated
		if negated {
			err = s.mustRefuse(cmd)
		} else {
			reply, err = s.carryOut(cmd, text)
		}
	}
	if err != nil {
		return Reply{}, err
	}
	s.script = append(s.script, s.asSaved(cmd, text))
	if _, ok := cmd.(newCase); ok {
		s.noteSeed()
	}
	return reply, nil
}

func (s *Session) carryOut(cmd command, text string) (Reply, error) {
	before, err := s.attempt(cmd)
	if err != nil {
		return Reply{}, err
	}
	if len(s.earlier) == maxUndo {
		s.earlier[0], s.earlier = state{}, s.earlier[1:]
	}
	s.earlier, s.latest = append(s.earlier, before), text
	return Reply{Events: slices.Clone(s.events[len(before.events):]), Race: s.race}, nil
}

// attempt runs a command and deals whatever it makes due, or else changes
// nothing. It returns the state from before.
func (s *Session) attempt(cmd command) (state, error) {
	before := s.snapshot()
	s.said, s.race = said{}, nil
	err := cmd.run(s)
	if s.sanctions > maxSanctions {
		err = refusedf("at most %d fines and penalties are given from one deal to the next", maxSanctions)
	}
	if err == nil {
		if err = s.dealOn(); err != nil {
			s.state = before
		}
		return before, err
	}
	var refusal *table.RefusedError
	if call, ok := cmd.(oneCall); ok && call.isOneCall() && errors.As(err, &refusal) {
		// The library promises this, and a script is how its promises are tested.
		if !s.unchangedSince(&before) {
			err = unmetf("refused (%v), yet the hand changed", err)
		} else {
			before.single = s.single // not its clone, for the sake of whoever watches it
		}
	}
	s.state = before
	return before, err
}

var errAccepted = &commandError{unmet, lang.Phrase("it was accepted")}

func (s *Session) mustRefuse(cmd command) error {
	before, err := s.attempt(cmd)
	var (
		own     *commandError
		faulty  *rules.Error
		refusal *table.RefusedError
	)
	switch {
	case err == nil:
		s.state = before
		return errAccepted
	case errors.As(err, &own) && own.fault != refused, errors.As(err, &faulty):
		return err
	}
	s.said = said{}
	if errors.As(err, &refusal) && refusal.Article != "" {
		s.said.articles = []table.Article{refusal.Article}
	}
	return nil
}

func (s *Session) unchangedSince(before *state) bool {
	if len(s.events) != len(before.events) || s.table.Stacks() != before.table.Stacks() {
		return false
	}
	if s.hand() == nil {
		return true
	}
	now, err := s.hand().Save()
	then, _ := before.hand().Save() // if it fails, the two differ
	return err == nil && bytes.Equal(now, then)
}

func (s *state) hand() table.Hand {
	if s.single != nil {
		return s.single
	}
	return s.table.Hand()
}

// Hand returns the last hand begun, or nil. It is for looking at, until the next command.
func (s *Session) Hand() table.Hand { return s.hand() }

// Table returns the table. It is for looking at, until the next command.
func (s *Session) Table() *tournament.Table { return s.table }

// Stacks returns everybody's chips behind.
func (s *Session) Stacks() table.Stacks {
	if s.single != nil {
		return s.single.Stacks()
	}
	return s.table.Stacks()
}

// View returns the last hand begun, with every card. It is zero once a race
// or a change of players, house or game has made that hand final.
func (s *Session) View() table.View {
	hand := s.hand()
	if hand == nil || s.movedOn {
		return table.View{}
	}
	return hand.OpenView()
}

// Case returns the name of the case being played.
func (s *Session) Case() string { return s.name }

// HandTyped reports whether the cards of the last hand begun are typed in.
func (s *Session) HandTyped() bool { return s.current.typed }

// NextTyped reports whether the cards of the next deal are typed in.
func (s *Session) NextTyped() bool { return s.typed }

// Names returns the names of the players who have one.
func (s *Session) Names() map[table.Seat]string { return s.names.bySeat() }
