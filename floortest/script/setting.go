package script

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/tournament"
)

// newCase starts afresh.
type newCase struct{ name string }

var caseWord = word("case")

func (p *parser) newCase() command {
	name := p.rest
	p.rest = ""
	return newCase{name}
}

func (c newCase) run(s *Session) error {
	s.afresh()
	s.name = c.name
	return nil
}

func (p *parser) shuffler() card.Shuffler {
	var shuffler card.Shuffler
	if n, err := strconv.ParseUint(p.peek(), 10, 64); err == nil {
		shuffler = card.Seeded(n)
	} else if shuffler.UnmarshalText([]byte(p.peek())) != nil {
		p.want("a whole number, or the key from a saved script")
	}
	p.next()
	return shuffler
}

func (p *parser) seed() command {
	shuffler := p.shuffler()
	return effect(func(s *Session) error {
		if s.table.Occupied() != 0 || s.hand() != nil {
			return refusedf("the seed is set before anybody is seated")
		}
		s.reseed(shuffler)
		return nil
	})
}

var (
	games = options[table.Game]{
		{word("holdem, hold'em, hold-em"), table.Holdem},
		{word("razz"), table.Razz},
		{word("omaha"), table.Omaha},
		{word("omaha-hi-lo"), table.OmahaHiLo},
		{word("stud"), table.Stud},
		{word("stud-hi-lo"), table.StudHiLo},
		{word("short-deck"), table.ShortDeck},
	}
	limits = options[table.Limit]{
		{word("no-limit"), table.NoLimit},
		{word("pot-limit"), table.PotLimit},
		{word("limit, fixed-limit"), table.FixedLimit},
	}
	sources = options[bool]{
		{word("shuffled"), false},
		{word("typed"), true},
	}
)

// gameName reads a game as [table.Game] writes it, or one of its other spellings.
func (p *parser) gameName() (game table.Game) {
	if games.at(p) || p.done() {
		return games.read(p)
	}
	name := p.peek()
	p.next()
	if err := game.UnmarshalText([]byte(name)); err != nil && strings.Contains(name, "/") {
		p.refuse(err)
	} else if err != nil {
		p.fail(malformedf("%v", err))
	}
	return game
}

func (p *parser) game() command {
	game := p.gameName()
	limit := game.Description().Limit
	if !p.done() {
		limit = limits.read(p)
	}
	if game.HasUpcards() && limit != table.FixedLimit {
		p.refuse(refusedf("%v is played in fixed limit", game))
	}
	return between(func(s *Session) error {
		s.postLimits(limit)
		return s.table.SetGame(game)
	})
}

// postLimits sets the betting limit, and in fixed limit its bets. In the other
// limits a small bet would take the big blind's place as the smallest bet (C6).
func (s *Session) postLimits(limit table.Limit) {
	stakes := s.table.Stakes()
	stakes.Limit, stakes.SmallBet, stakes.BigBet = limit, 0, 0
	if limit == table.FixedLimit {
		stakes.SmallBet, stakes.BigBet = s.smallBet, s.bigBet
	}
	s.table.SetStakes(stakes)
}

func (p *parser) dealing() command {
	typed := sources.read(p)
	return effect(func(s *Session) error {
		s.typed = typed
		return nil
	})
}

// payable refuses an amount that the chips in play cannot make (C1).
func (s *Session) payable(amounts ...table.Chips) error {
	chip := s.table.Stakes().Chip
	for _, amount := range amounts {
		if amount.RoundUp(chip) != amount {
			return refusedf("%d is not a multiple of the smallest chip, %d", amount, chip)
		}
	}
	return nil
}

// restake returns the command that sets some of the stakes to those amounts.
func restake(change func(*table.Stakes), amounts ...table.Chips) command {
	return effect(func(s *Session) error {
		stakes := s.table.Stakes()
		change(&stakes)
		s.table.SetStakes(stakes)
		return s.payable(amounts...)
	})
}

func (p *parser) blinds() command {
	small, big := p.pair()
	if small > big {
		p.refuse(refusedf("the small blind of %d is above the big blind of %d", small, big))
	}
	return restake(func(s *table.Stakes) { s.SmallBlind, s.BigBlind = small, big }, small, big)
}

func (p *parser) limits() command {
	small, big := p.pair()
	if big != 0 && small > big {
		p.refuse(refusedf("the small bet of %d is above the big bet of %d", small, big))
	}
	return effect(func(s *Session) error {
		s.smallBet, s.bigBet = small, big
		s.postLimits(s.table.Stakes().Limit)
		return s.payable(small, big)
	})
}

func (p *parser) ante() command {
	amount := p.amount()
	return restake(func(s *table.Stakes) { s.Ante = amount }, amount)
}

func (p *parser) bigBlindAnte() command {
	amount := p.amount()
	return restake(func(s *table.Stakes) { s.BigBlindAnte = amount }, amount)
}

// bringIn sets the stake, or with no amount is the action of the seat on turn.
func (p *parser) bringIn() command {
	if p.done() {
		return act{action: table.Action{Move: table.BringIn}}
	}
	amount := p.amount()
	return restake(func(s *table.Stakes) { s.BringIn = amount }, amount)
}

func (p *parser) chip() command {
	chip := p.amount()
	if chip == 0 {
		p.refuse(refusedf("the smallest chip is 1 or more"))
	}
	return restake(func(s *table.Stakes) { s.Chip = chip })
}

// perSeat reads a value for seat 1, for seat 2, and so on.
func perSeat[T any](p *parser, read func(*parser) T) (values [table.MaxSeats + 1]T) {
	values[1] = read(p)
	for seat := 2; !p.done(); seat++ {
		if value := read(p); seat <= table.MaxSeats {
			values[seat] = value
		} else {
			p.refuse(refusedf("a table has %d seats", table.MaxSeats))
		}
	}
	return values
}

func (p *parser) stackList() table.Stacks {
	return perSeat(p, func(p *parser) table.Chips {
		// A leading zero is how "1 000" shows that it was meant as one amount.
		if token := p.peek(); len(token) > 1 && token[0] == '0' {
			p.want("a stack with no space inside it")
		}
		if p.accept(noneWord) {
			return 0
		}
		return p.listedAmount()
	})
}

func spellStacks(stacks table.Stacks) string {
	amounts := strings.Fields(strings.Trim(printed(stacks[1:]), "[]"))
	for len(amounts) > 1 && amounts[len(amounts)-1] == "0" {
		amounts = amounts[:len(amounts)-1]
	}
	return join(amounts...)
}

func (p *parser) stacks() command {
	stacks := p.stackList()
	return between(func(s *Session) error {
		staying := s.table.Occupied() & stacks.Seats()
		for seat := range s.table.Occupied().All() {
			if err := s.table.Leave(seat); err != nil {
				return err
			}
		}
		for seat := range stacks.Seats().All() {
			if err := s.table.Sit(seat, stacks[seat]); err != nil {
				return err
			}
		}
		for seat := range (^staying).All() {
			s.names[seat] = ""
		}
		return s.payable(stacks[:]...)
	})
}

func (p *parser) sit() command {
	seat, stack, name := p.seat(), p.amount(), ""
	if !p.done() {
		name = p.name()
	}
	return between(func(s *Session) error {
		if err := s.table.Sit(seat, stack); err != nil {
			return err
		}
		return cmp.Or(s.payable(stack), s.rename(seat, name))
	})
}

func (p *parser) leave() command {
	seat := p.seat()
	return between(func(s *Session) error {
		s.names[seat] = ""
		return s.table.Leave(seat)
	})
}

func presence(where tournament.Presence) func(*parser) command {
	return func(p *parser) command {
		seat := p.seat()
		return effect(func(s *Session) error { return s.table.SetPresence(seat, where) })
	}
}

func (p *parser) button() command {
	seat := p.seat()
	return between(func(s *Session) error { return s.table.SetButton(seat) })
}
