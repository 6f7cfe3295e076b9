package script

import (
	"slices"

	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

// Opinion is how one house would rule, or why it would not.
type Opinion struct {
	House  rules.House
	Ruling table.Ruling
	Err    error
}

// judged is a command on which the house rules.
type judged interface {
	judge(*Session) (table.Ruling, error)
}

// Compare returns what each built-in house, and the table's own if it is
// another, would rule on a gesture or an incident at the table as it stands.
// It changes nothing.
func (s *Session) Compare(text string) ([]Opinion, error) {
	cmd, err := parse(text, &s.names)
	if err != nil {
		return nil, err
	}
	if refusal, ok := cmd.(impossible); ok {
		return nil, refusal.err
	}
	irregular, ok := cmd.(judged)
	if !ok {
		return nil, malformedf("expected a gesture or an incident, such as 3 pushes 2x100 or exposed 2 1")
	}
	houses := rules.Houses()
	if own := s.table.House(); own != (rules.House{}) && !slices.Contains(houses, own) {
		houses = append(houses, own)
	}
	opinions := make([]Opinion, len(houses))
	for i, house := range houses {
		opinions[i].House = house
		opinions[i].Ruling, opinions[i].Err = s.rulingUnder(house, irregular)
	}
	return opinions, nil
}

// rulingUnder plays cmd at a copy of the table under house, and returns the ruling on it.
func (s *Session) rulingUnder(house rules.House, cmd judged) (table.Ruling, error) {
	if s.single != nil {
		return table.Ruling{}, refusedf("only the table's hands can be compared")
	}
	other, err := s.table.CloneUnder(house)
	if err != nil {
		return table.Ruling{}, err
	}
	return cmd.judge(&Session{state: state{table: other}})
}
