package script

import (
	"slices"
	"strings"

	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

// deal marks where a hand begins among the events.
type deal struct {
	first int
	house rules.House
	names names
}

// noteSeed puts into the script what it needs to deal the same cards again.
func (s *Session) noteSeed() {
	key, _ := s.shuffler.MarshalText() // never fails
	s.script = append(s.script, "seed "+string(key))
}

// Script returns the commands that stand, as a script that plays the same
// again. It holds the shuffler's key, and so foretells the decks to come.
func (s *Session) Script() string {
	starts := func(i int, k keyword) bool {
		if i == len(s.script) {
			return false
		}
		first, _ := cutToken(s.script[i])
		return k.is(plain(first))
	}
	var text strings.Builder
	for i, line := range s.script {
		unused := starts(i, seedWord) && (starts(i+1, seedWord) || starts(i+1, caseWord))
		if !unused {
			text.WriteString(line + "\n")
		}
	}
	return text.String()
}

// Played is one hand as it happened.
type Played struct {
	House  rules.House
	Names  map[table.Seat]string
	Events []table.Event // secrets included
}

// Played returns every hand begun, the one being played included.
func (s *Session) Played() []Played {
	played, end := make([]Played, len(s.deals)), len(s.events)
	for i, d := range slices.Backward(s.deals) {
		played[i], end = Played{d.house, d.names.bySeat(), slices.Clone(s.events[d.first:end])}, d.first
	}
	return played
}
