package rules

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/croupier/croupier/table"
)

// House is an immutable composition of rules, one for each [Topic] and each
// kind of incident. It is cheap to copy and safe to share between goroutines.
// The zero House is [Partouche].
//
// A method named after a hook asks that hook's rule, checks the answer, and
// returns an [*Error] if the rule is faulty.
type House struct {
	built *composition
}

// New composes a house from nothing. It fails on a gap (a topic or an incident
// with no rule), on a clash (two rules for one), and on a rule that implements
// no hook. Most houses are better written as another [House.With] a few rules.
//
// Topics after [TopicRaceWitness], and incidents after [table.LeftLiveHand], may be
// left out. The house then takes the rule of [TDA2024].
func New(name string, rules ...Rule) (House, error) {
	if strings.TrimSpace(name) == "" {
		return House{}, errors.New("a house needs a name")
	}
	buildHousesOnce() // for the rules that fill gaps
	return composeNew(name, rules...)
}

func composeNew(name string, rules ...Rule) (House, error) {
	return compose(composition{name: name, posts: make([]int, postCount)}, rules)
}

// With returns the house with these rules in place of those that answer the
// same questions. It fails as [New] does. The new house's name adds the rules'
// names to the old one, until [House.Named] changes it.
func (h House) With(rules ...Rule) (House, error) {
	next, err := compose(*h.parts(), rules)
	if err != nil {
		return House{}, err
	}
	for _, rule := range rules {
		next.built.name += "+" + rule.Name()
	}
	return next, nil
}

// Named returns the same house under another name.
func (h House) Named(name string) House {
	renamed := *h.parts()
	renamed.name = cmp.Or(name, renamed.name)
	return House{&renamed}
}

// parts is on the path of every action, and is written so that the compiler inlines it.
func (h House) parts() *composition {
	if h.built != nil {
		return h.built
	}
	if housesBuilt.Load() == 0 {
		buildHousesOnce()
	}
	return partouche.built
}

// Name returns the house's name.
func (h House) Name() string { return h.parts().name }

func (h House) String() string { return h.Name() }

// Rules returns the rules in force. One that another has only partly displaced is
// still listed, so the list is not always fit for [New], where the two would clash.
func (h House) Rules() []Rule {
	all := slices.Clone(h.parts().members)
	for _, article := range h.parts().club {
		all = append(all, article)
	}
	return all
}

// Rule returns the rule in force on topic, or nil if there is no such topic.
func (h House) Rule(topic Topic) Rule {
	if topic >= topicCount {
		return nil
	}
	return h.parts().byTopic[topic]
}

// Cite returns the main article of the rule in force on topic.
func (h House) Cite(topic Topic) table.Article {
	if topic >= topicCount {
		return ""
	}
	return h.parts().cited[topic]
}
