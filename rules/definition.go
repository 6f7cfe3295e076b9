package rules

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"

	"github.com/croupier/croupier/table/lang"
)

// maxSwaps is more rules than a house has places for.
const maxSwaps = 200

// Definition is a house as data, which a file or a journal can hold whole.
type Definition struct {
	Name     string        `json:"name"`
	Base     string        `json:"base"`               // a built-in house
	Rules    []string      `json:"rules,omitempty"`    // built-in rules, swapped in one after another
	Articles []ClubArticle `json:"articles,omitempty"` // the club's own
}

// Definition returns what builds the house again. It fails unless the house
// is a built-in one, [House.With] club articles and rules that [RuleByName] gives.
func (h House) Definition() (Definition, error) {
	parts := h.parts()
	if parts.base == "" {
		return Definition{}, lang.Errorf("the house %.80q is not based on a built-in one, so only its program can build it", parts.name)
	}
	d := Definition{Name: parts.name, Base: parts.base, Articles: h.ClubArticles()}
	for _, rule := range parts.swaps {
		if builtin, _ := RuleByName(rule.Name()); !sameRule(builtin, rule) {
			return Definition{}, lang.Errorf("the house %.80q has a rule %.80q of its own, so only its program can build it", parts.name, rule.Name())
		}
		d.Rules = append(d.Rules, rule.Name())
	}
	return d, nil
}

// sameRule does not use ==, which panics on a user's rule that holds a slice.
func sameRule(builtin, rule Rule) bool {
	return builtin != nil && reflect.DeepEqual(builtin, reflect.Indirect(reflect.ValueOf(rule)).Interface())
}

// House builds the house.
func (d Definition) House() (House, error) {
	house, err := HouseByName(d.Base)
	switch {
	case err != nil:
		return House{}, err
	case d.Name == "":
		return House{}, errors.New("a house needs a name")
	case len(d.Rules) > maxSwaps:
		return House{}, lang.Errorf("a house swaps in at most %d rules", maxSwaps)
	case d.Name == house.Name() && len(d.Rules)+len(d.Articles) == 0:
		return house, nil
	}
	for _, name := range d.Rules {
		rule, err := RuleByName(name)
		if err == nil {
			house, err = house.With(rule) // one by one, as a later rule may take part of an earlier one's place
		}
		if err != nil {
			return House{}, err
		}
	}
	articles := make([]Rule, len(d.Articles))
	for i, article := range d.Articles {
		articles[i] = article
	}
	if house, err = house.Named(d.Name).With(articles...); err != nil {
		return House{}, err
	}
	return house.Named(d.Name), nil
}

// Equal reports whether two definitions say the same.
func (d Definition) Equal(other Definition) bool {
	return d.Name == other.Name && d.Base == other.Base && slices.Equal(d.Rules, other.Rules) && slices.Equal(d.Articles, other.Articles)
}

// MarshalJSON writes a built-in house as its name, and any other as its
// [Definition]. One that has none is written as its [Identity], which
// [House.UnmarshalJSON] refuses.
func (h House) MarshalJSON() ([]byte, error) {
	if slices.Contains(Houses(), House{h.parts()}) {
		return json.Marshal(h.Name())
	}
	if d, err := h.Definition(); err == nil {
		return json.Marshal(d)
	}
	return json.Marshal(h.Identity())
}

// UnmarshalJSON reads the house that [House.MarshalJSON] wrote, or fails.
func (h *House) UnmarshalJSON(data []byte) error {
	var d Definition
	if string(data) == "null" {
		return nil
	}
	if json.Unmarshal(data, &d.Base) == nil {
		house, err := HouseByName(d.Base)
		if err == nil {
			*h = house
		}
		return err
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&d); err != nil {
		return fmt.Errorf("a house is a name or a definition: %w", err)
	}
	if d.Base == "" {
		return fmt.Errorf("the house %.80q has no base, so only the program that wrote it can build it", d.Name)
	}
	house, err := d.House()
	if err == nil {
		*h = house
	}
	return err
}
