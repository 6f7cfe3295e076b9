package script

import (
	"encoding/json"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/table/lang"
	"github.com/croupier/croupier/tournament"
)

var (
	positionsWord   = word("positions")
	postWord        = word("post")
	playersLeftWord = word("players-left")
	seedWord        = word("seed")

	posts = options[table.PostKind]{
		{word("ante"), table.PostAnte},
		{word("straddle"), table.PostStraddle},
		{word("late-post"), table.PostLate},
		{word("fine"), table.PostFine},
	}
)

func (p *parser) positions() table.Positions {
	return table.Positions{Button: p.seatOrNone(), SmallBlind: p.seatOrNone(), BigBlind: p.seatOrNone()}
}

func spellPositions(p table.Positions) string {
	var words []string
	for _, seat := range []table.Seat{p.Button, p.SmallBlind, p.BigBlind} {
		if seat == table.NoSeat {
			words = append(words, "-")
		} else {
			words = append(words, printed(seat))
		}
	}
	return join(words...)
}

// single begins a hand apart from the table, with all that a setup can say.
type single struct {
	setup      Setup
	reshuffles *card.Shuffler
}

func (p *parser) single() command {
	var one single
	for !p.done() {
		switch {
		case p.accept(positionsWord):
			one.setup.Positions = p.positions()
		case p.accept(postWord):
			one.setup.Posts = append(one.setup.Posts, table.Post{Seat: p.seat(), Kind: posts.read(p), Amount: p.amount()})
		case p.accept(playersLeftWord):
			one.setup.PlayersLeft = p.number()
		case p.accept(seedWord):
			shuffler := p.shuffler()
			one.reshuffles = &shuffler
		default:
			p.want("%s", lang.OneOf([]keyword{positionsWord, postWord, playersLeftWord, seedWord}))
		}
	}
	return one
}

func (one single) run(s *Session) error {
	if s.table.Playing() {
		return refusedf("a hand is being played")
	}
	if len(s.next.named()) > 0 {
		return refusedf(`a single hand takes its cards from "deck" and "deal-street"`)
	}
	top, err := s.takePlan()
	if err != nil {
		return err
	}
	setup, t := one.setup, s.table
	setup.Game, setup.House, setup.Stakes, setup.Stacks, setup.Typed = t.Game(), t.House(), t.Stakes(), t.Stacks(), s.typed
	setup.Stakes.SmallBet, setup.Stakes.BigBet = s.smallBet, s.bigBet
	for seat := range t.Occupied().All() {
		switch t.Presence(seat) {
		case tournament.Away:
			setup.Away |= seat.Set()
		case tournament.Standing:
			setup.Standing |= seat.Set()
		}
	}
	if !s.typed {
		if setup.Deck, err = one.deck(&s.shuffler, top); err != nil {
			return err
		}
	}
	start := s.options.Start
	if start == nil {
		start = Setup.Start
	}
	s.single, err = start(setup, s.hear)
	return err
}

// deckParts is a deck's saved form, which alone gives away how it reshuffles.
type deckParts struct {
	Cards    card.List     `json:"cards"`
	Shuffler card.Shuffler `json:"shuffler"`
}

func viaJSON(from, to any) error {
	saved, err := json.Marshal(from)
	if err != nil {
		return err
	}
	return json.Unmarshal(saved, to)
}

func (one single) deck(shuffler *card.Shuffler, top card.List) (card.Deck, error) {
	deck := shuffler.Deck()
	err := deck.Stack(top...)
	if err == nil && one.reshuffles != nil {
		err = viaJSON(deckParts{deck.Cards(), *one.reshuffles}, &deck)
	}
	return deck, err
}
