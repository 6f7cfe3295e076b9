package script

import (
	"encoding/json"
	"path/filepath"
	"slices"
	"strings"

	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/rules/housefile"
	"github.com/croupier/croupier/table/lang"
	"github.com/croupier/croupier/table/spelling"
)

// houseFile is the command "house FILE".
type houseFile struct{ path string }

// house reads a built-in house's name, a file's, or a whole house in JSON, as a saved script has it.
func (p *parser) house() command {
	var house rules.House
	switch name := strings.Trim(p.rest, `"`); {
	case strings.HasPrefix(p.rest, "{"):
		if err := json.Unmarshal([]byte(p.rest), &house); err != nil {
			p.fail(malformedf("%v", err))
		}
	case strings.Contains(strings.ToLower(name), ".toml"):
		p.rest = ""
		return houseFile{name}
	default:
		return p.builtinHouse()
	}
	p.rest = ""
	return between(func(s *Session) error { return s.table.SetHouse(house) })
}

func (p *parser) builtinHouse() command {
	house, err := rules.HouseByName(p.peek())
	if err != nil {
		var names []string
		for _, each := range rules.Houses() {
			names = append(names, each.Name())
		}
		p.unknownWord(names, "%s", lang.OneOf(names))
	}
	p.next()
	return between(func(s *Session) error { return s.table.SetHouse(house) })
}

func (f houseFile) run(s *Session) error {
	house, err := housefile.Open(s.folder, f.path)
	if err != nil {
		return malformedf("%v", err)
	}
	return between(func(s *Session) error { return s.table.SetHouse(house) }).run(s)
}

// asSaved returns a command that has been carried out, as a saved script holds it.
// That has the house itself in place of its file, which may be moved or edited.
func (s *Session) asSaved(cmd command, text string) string {
	file, ok := cmd.(houseFile)
	if !ok || strings.HasPrefix(text, "!") {
		return text
	}
	if whole := FormatHouse(s.table.House()); len(whole) <= MaxLine {
		return whole
	}
	if !filepath.IsAbs(file.path) {
		file.path, _ = filepath.Abs(filepath.Join(s.folder, file.path)) // the file has just been read there
	}
	return `house "` + file.path + `"`
}

// FormatHouse returns the one command that sets the house, with no need of a
// file. The command is refused if the house has no [rules.Definition].
func FormatHouse(house rules.House) string {
	text, _ := json.Marshal(house) // a house never fails
	if text[0] != '{' {
		return "house " + house.Name()
	}
	return "house " + string(text)
}

func (p *parser) rule() command {
	name := p.peek()
	rule, err := rules.RuleByName(name)
	if err != nil {
		var names []string
		for _, each := range rules.Builtin() {
			names = append(names, each.Name())
		}
		if near, found := spelling.Nearest(name, names); found {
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
	if _, err := house.Definition(); err == nil && len(house.ClubArticles()) > 0 {
		return []string{FormatHouse(house)}
	}
	steps, found := house.Recipe()
	if !found || len(house.ClubArticles()) > 0 {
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
