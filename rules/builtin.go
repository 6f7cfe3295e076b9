package rules

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"
)

// Builtin returns every rule of this package: those of the built-in houses, and
// the alternatives that none of them uses.
func Builtin() []Rule {
	all := []Rule{
		NoRaiseCap{}, AnteFirst{}, AntesWhole{}, NoForcedShow{},
		LowCardOddChip{}, ExposedIsMisdeal{}, SetAsideEarlyCards{},
		NoEarlyAllIn{UpTo: 50}, PotCap{BigBlinds: 30}, HalfBetCompleted{}, AntesCountedFromFlop{}, WholePotSplit{},
		OpenPairDoubles{}, TripsOverStraight{}, DoubleAnteAndBlind{}, OrdinaryBlinds{},
		CardPerPlayer{}, ColourUp{}, LowCardRace{}, NoRaceLimit{}, RandomTableBreaks{},
		SittingOutFolds{}, EveryChipNeeded{}, UndercallReferred{}, ChangeReleases{}, CallerMaySee{}, DiscardsLive{},
		FirstTwoCards{}, IrregularFlops{}, UncalledRefund{}, Penalties{},
	}
	for _, house := range Houses() {
		all = append(all, house.Rules()...)
	}
	slices.SortStableFunc(all, func(a, b Rule) int { return strings.Compare(a.Name(), b.Name()) })
	return slices.CompactFunc(all, func(a, b Rule) bool { return a.Name() == b.Name() })
}

// RuleByName returns the built-in rule of that name, in either letter case. A
// parameter is part of the name, as in "raise-cap-3" and "folding-clock-45s".
func RuleByName(name string) (Rule, error) {
	name = strings.ToLower(name)
	if rule := parseTunable(name); rule != nil {
		return rule, nil
	}
	for _, rule := range Builtin() {
		if rule.Name() == name {
			return rule, nil
		}
	}
	return nil, fmt.Errorf("there is no built-in rule %.60q", name)
}

// tunable is a built-in rule that has a parameter, or a user's rule that embeds one.
type tunable interface {
	builtin() Rule // the built-in rule itself
}

func (r RaiseCap) builtin() Rule      { return r }
func (c FoldingClock) builtin() Rule  { return c }
func (c CheckingClock) builtin() Rule { return c }
func (c KillingClock) builtin() Rule  { return c }

// parseTunable returns the tunable rule of that name, or nil.
func parseTunable(name string) Rule {
	if digits, ok := strings.CutPrefix(name, "raise-cap-"); ok {
		if raises, err := strconv.Atoi(digits); err == nil && raises >= 0 {
			return RaiseCap{Raises: raises}
		}
	}
	if rule := parseRestriction(name); rule != nil {
		return rule
	}
	kind, length, _ := strings.Cut(name, "-clock-")
	if limit, err := time.ParseDuration(length); err == nil && limit > 0 {
		switch kind {
		case "folding":
			return FoldingClock{Limit: limit}
		case "shot":
			return ShotClock{Limit: limit}
		case "checking":
			return CheckingClock{Limit: limit}
		case "killing":
			return KillingClock{Limit: limit}
		}
	}
	return nil
}

// checkParameters refuses a built-in rule that [RuleByName] would not give back,
// since what was saved under it could not be opened.
func checkParameters(rule Rule) error {
	t, ok := rule.(tunable)
	if ok && t.builtin().Name() == rule.Name() && parseTunable(rule.Name()) != t.builtin() {
		return faulty(rule, "has a parameter out of range: a cap cannot be negative, a restriction needs an amount, and a clock needs some time")
	}
	return nil
}
