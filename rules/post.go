package rules

import (
	"fmt"

	"github.com/croupier/croupier/table"
)

// A post is a place for one rule. The topics come first, and then each kind of
// incident in each family of games.
type post int

// familyCount counts the families of games. [table.Holdem] stands for every game
// with a board, and [table.Razz] for every game with upcards.
const familyCount = int(table.Razz) + 1

var (
	incidentCount = countIncidents()
	postCount     = post(int(topicCount) + familyCount*incidentCount)
)

func countIncidents() int {
	n := 0
	for table.IncidentKind(n + 1).Valid() {
		n++
	}
	return n
}

func incidentPost(family table.Game, kind table.IncidentKind) post {
	return post(int(topicCount) + int(family)*incidentCount + int(kind) - 1)
}

// incident is the inverse of incidentPost.
func (p post) incident() (family table.Game, kind table.IncidentKind) {
	n := int(p) - int(topicCount)
	return table.Game(n / incidentCount), table.IncidentKind(n%incidentCount + 1)
}

// required reports whether [New] must be given a rule for the post. Only those of
// the first release are, so that a list of rules that once built a house always will.
// For the same reason a released rule never takes on a new post, where it could clash.
func (p post) required() bool {
	if p < post(topicCount) {
		return Topic(p) <= TopicRaceWitness
	}
	_, kind := p.incident()
	return kind <= table.LeftLiveHand
}

func (p post) String() string {
	if p < post(topicCount) {
		return Topic(p).String()
	}
	family, kind := p.incident()
	return fmt.Sprintf("%v in %v", kind, family)
}
