package script

import (
	"regexp"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/croupier/croupier/table"
)

// names are the players' names, by seat.
type names [table.MaxSeats + 1]string

// seat returns the seat of the player whose name has that plain spelling.
func (n *names) seat(token string) table.Seat {
	for seat, name := range n {
		if name != "" && plain(name) == token {
			return table.Seat(seat)
		}
	}
	return table.NoSeat
}

func (n *names) bySeat() map[table.Seat]string {
	bySeat := map[table.Seat]string{}
	for seat, name := range n {
		if name != "" {
			bySeat[table.Seat(seat)] = name
		}
	}
	return bySeat
}

var wellFormedName = regexp.MustCompile(`^\pL[\pL\pM\d_.'’-]{0,23}$`)

// name reads a player's name, or "-" for none. It may stand for their seat, so
// it is one word, and no other word of the language.
func (p *parser) name() string {
	if p.accept(noneWord) {
		return ""
	}
	token := p.peek()
	name, _ := cutToken(p.rest)
	name = norm.NFC.String(strings.TrimSuffix(name, ","))
	switch {
	case !wellFormedName.MatchString(name):
		p.want("a name: one word of up to 24 letters, digits or hyphens")
	case reserved(token):
		p.refuse(refusedf("%q already means something: add a letter to the name", name))
	}
	p.next()
	return name
}

// reserved reports whether a name with that spelling could be taken for something else.
func reserved(token string) bool {
	return grammar().byWord[token] != nil || spellsCards(token) ||
		moves.index(token) >= 0 || steps.index(token) >= 0 || remedies.index(token) >= 0 ||
		outcomeDetails.index(token) >= 0 || becauseWord.is(token) || burnWord.is(token) || orWord.is(token)
}

func (s *Session) rename(seat table.Seat, name string) error {
	if name != "" && !s.table.Occupied().Has(seat) {
		return refusedf("seat %d is empty", seat)
	}
	if other := s.names.seat(plain(name)); other != table.NoSeat && other != seat {
		if s.table.Occupied().Has(other) {
			return refusedf("seat %d is already called %s", other, name)
		}
		s.names[other] = "" // they are out, and has come back
	}
	s.names[seat] = name
	return nil
}

func (p *parser) nameOne() command {
	seat, name := p.seat(), p.name()
	return effect(func(s *Session) error { return s.rename(seat, name) })
}

func (p *parser) nameAll() command {
	all := perSeat(p, (*parser).name)
	return effect(func(s *Session) error {
		s.names = names{}
		for seat := table.Seat(1); seat.Valid(); seat++ {
			if err := s.rename(seat, all[seat]); err != nil {
				return err
			}
		}
		return nil
	})
}
