package script

import (
	"slices"
	"strings"

	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table/lang"
)

func (p *parser) house() command {
	house, err := rules.HouseByName(p.peek())
	if err != nil {
		var names []string
		for _, each := range rules.Houses() {
			names = append(names, each.Name())
		}
		p.want("%s", lang.OneOf(names))
	}
	p.next()
	return between(func(s *Session) error { return s.table.SetHouse(house) })
}

func (p *parser) rule() command {
	name := p.peek()
	rule, err := rules.RuleByName(name)
	if err != nil {
		var names []string
		for _, each := range rules.Builtin() {
			names = append(names, each.Name())
		}
		if near, found := closest(name, names); found {
			p.want("the name of a rule, such as %s", near)
		}
		p.want("the name of a rule")
	}
	p.next()
	return between(func(s *Session) error {
		house, err := s.table.House().With(rule)
		if err != nil {
			return err
		}
		// Swapping rules to and fro must not make the name grow without end.
		parts := strings.Split(house.Name(), "+")
		kept := []string{parts[0]}
		for _, each := range house.Rules() {
			if slices.Contains(parts[1:], each.Name()) {
				kept = append(kept, each.Name())
			}
		}
		return s.table.SetHouse(house.Named(strings.Join(kept, "+")))
	})
}

// spellHouse returns the fewest commands it finds that build the house, or none
// if it has a rule that is not built in.
func spellHouse(house rules.House) []string {
	steps, found := house.Recipe()
	if !found {
		return nil
	}
	commands := []string{"house " + steps.Base.Name()}
	for _, name := range steps.Swaps {
		if _, err := rules.RuleByName(name); err != nil {
			return nil
		}
		commands = append(commands, "rule "+name)
	}
	return commands
}
