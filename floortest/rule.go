package floortest

import (
	"fmt"
	"reflect"
	"slices"
	"testing"

	"github.com/croupier/croupier/rules"
)

// CheckRule holds one rule to the laws of each topic and incident that it answers:
// what any sound rule must keep true, whatever its house. It fails the test with
// the law and a small case that breaks it. The manual's docs/floortest.md lists the laws.
func CheckRule(tb testing.TB, rule rules.Rule) {
	tb.Helper()
	if err := SearchRule(rule, Options{}); err != nil {
		tb.Fatal(err)
	}
}

// SearchRule is [CheckRule] with options, in which Hands is also the number of cases
// tried on each law. It returns a [*PropertyError] for the first law that it finds
// broken, another error for a rule that fits in no house, or nil.
func SearchRule(rule rules.Rule, options Options) error {
	options, err := options.withDefaults()
	if err != nil {
		return err
	}
	var houses []rules.House
	for _, base := range rules.Houses() {
		house, err := base.With(rule)
		if err != nil {
			return err
		}
		houses = append(houses, house)
	}
	for _, l := range allLaws() {
		answers := func(topic rules.Topic) bool { return houses[0].Rule(topic).Name() == rule.Name() }
		if !slices.ContainsFunc(l.topics, answers) {
			continue
		}
		if failure := l.search(houses, options); failure != nil {
			return failure
		}
	}
	if judge, ok := rule.(rules.IncidentRule); ok {
		return searchIncidentLaws(houses[0], judge, options)
	}
	return nil
}

// sameAnswer is a law for every rule, as is [SoundRules].
const sameAnswer Property = "the same question gets the same answer"

// law is something that every rule for these topics must keep true.
type law struct {
	topics []rules.Topic
	says   Property
	try    func(t *trial) // draws one case, and puts it to the house
}

func allLaws() []law {
	return slices.Concat(bettingLaws, gameLaws, gestureLaws, showdownLaws, eventLaws, tableLaws)
}

func topics(list ...rules.Topic) []rules.Topic { return list }

// trial is one case of one law. It keeps the first thing that goes wrong.
type trial struct {
	chance
	house   rules.House
	law     Property
	failure *PropertyError
}

func (t *trial) fail(property Property, format string, args ...any) {
	if t.failure == nil {
		t.failure = &PropertyError{Property: property, Cause: fmt.Sprintf(format, args...)}
	}
}

// require breaks the law unless it holds.
func (t *trial) require(holds bool, format string, args ...any) {
	if !holds {
		t.fail(t.law, format, args...)
	}
}

// ask puts a question to the house twice, and returns the answer. about is for the message.
func ask[A any](t *trial, about any, question func() (A, error)) A {
	answer, err := question()
	if err != nil {
		t.fail(SoundRules, "asked about %+v: %v", about, err)
	}
	if again, _ := question(); !reflect.DeepEqual(answer, again) {
		t.fail(sameAnswer, "asked about %+v, it answers %+v and then %+v", about, answer, again)
	}
	return answer
}

// askAbout is ask, for a question of one argument.
func askAbout[Q, A any](t *trial, about Q, question func(Q) (A, error)) A {
	return ask(t, about, func() (A, error) { return question(about) })
}

// search tries random cases, and shrinks the first that breaks the law.
func (l law) search(houses []rules.House, options Options) *PropertyError {
	source := seededChance(options.Seed)
	for range options.Hands {
		var choices []int
		recording := chance{func(n int) int {
			choices = append(choices, source.below(n))
			return choices[len(choices)-1]
		}}
		if failure := l.run(houses, recording); failure != nil {
			return l.shrink(houses, choices, failure)
		}
	}
	return nil
}

func (l law) run(houses []rules.House, c chance) *PropertyError {
	t := trial{chance: c, house: pick(c, houses...), law: l.says}
	l.try(&t)
	return t.failure
}

// shrink lowers each choice towards 0, the simplest, for as long as the case fails in the same way.
func (l law) shrink(houses []rules.House, choices []int, failure *PropertyError) *PropertyError {
	for shrunk := true; shrunk; {
		shrunk = false
		for i := range choices {
			for step := choices[i]; step > 0; step = min(step/2, choices[i]) {
				choices[i] -= step
				if again := l.run(houses, replayedChance(choices)); again != nil && again.Property == failure.Property {
					failure, shrunk = again, true
				} else {
					choices[i] += step
				}
			}
		}
	}
	return failure
}

// replayedChance makes these choices, and then the simplest.
func replayedChance(choices []int) chance {
	return chance{func(n int) (choice int) {
		if len(choices) > 0 {
			choice, choices = min(choices[0], n-1), choices[1:]
		}
		return choice
	}}
}
