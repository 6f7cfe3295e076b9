package floortest

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/croupier/croupier/rules"
)

// withoutLaws gives the reason for each topic that has no law. Even a plain yes
// or no has one, that it is the same when asked again, so none is listed.
var withoutLaws = map[rules.Topic]string{}

func TestEveryTopicHasALawOrAReasonToHaveNone(t *testing.T) {
	for topic := rules.Topic(0); rules.Partouche().Rule(topic) != nil; topic++ {
		hasLaw := slices.ContainsFunc(allLaws(), func(l law) bool { return slices.Contains(l.topics, topic) })
		assert.Equal(t, withoutLaws[topic] == "", hasLaw, "%v needs either a law or a reason in withoutLaws", topic)
	}
}
