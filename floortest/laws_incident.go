package floortest

import (
	"fmt"
	"slices"
	"time"

	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

// question is what an incident rule was asked in a real hand. The laws are tried on
// these, because a rule need not cope with a situation that cannot arise.
type question struct {
	incident  table.Incident
	situation rules.Situation
}

func (q question) String() string {
	return fmt.Sprintf("%v in %v (%v, %+v)", q.incident.Kind, q.situation.Game, q.situation.Street, q.situation.Round)
}

// questionLog is an incident rule that notes what it is asked.
type questionLog struct {
	rules.IncidentRule
	asked *[]question
}

func (l questionLog) Judge(incident table.Incident, s rules.Situation) rules.Verdict {
	*l.asked = append(*l.asked, question{incident, s})
	return l.IncidentRule.Judge(incident, s)
}

// searchIncidentLaws plays hands under house, which has rule, and holds them to every
// [Property]. Then it tries the laws on the incidents that arose.
func searchIncidentLaws(house rules.House, rule rules.IncidentRule, options Options) error {
	var asked []question
	logged, err := house.With(questionLog{rule, &asked})
	if err != nil {
		logged = house // the rule covers no incident, and only answers topics
	}
	if failure := new(audit).search(logged, options); failure != nil {
		return failure
	}
	slices.SortStableFunc(asked, func(a, b question) int { return a.situation.Round.Actions - b.situation.Round.Actions })
	for _, q := range asked {
		t := trial{house: house}
		if t.tryIncident(q); t.failure != nil {
			return t.failure
		}
	}
	return nil
}

func (t *trial) tryIncident(q question) {
	judge := func(q question) (rules.Verdict, error) { return t.house.Judge(q.incident, q.situation) }
	verdict := askAbout(t, q, judge)

	t.law = "a referral offers different options"
	all := outcomes(verdict)
	for i, o := range all {
		t.require(slices.Index(all, o) == i, "for %v, it offers %q twice", q, describe(o))
	}

	t.law = "more action never makes a misdeal of what was none"
	if later := q; q.situation.Street < table.Showdown && verdict.Remedy != table.VoidHand {
		later.situation.Round.Actions += 2
		later.situation.Round.WithChips += 2
		t.require(askAbout(t, later, judge).Remedy != table.VoidHand, "%v is no misdeal, but two calls later it is", q)
	}

	t.law = "a clock that has run out stays out"
	if verdict.Remedy == table.StartClock {
		later, out := question{table.Incident{Kind: table.TimePassed, Seat: q.incident.Seat}, q.situation}, false
		for _, elapsed := range []time.Duration{verdict.Time, verdict.Time + time.Second, verdict.Time + time.Hour} {
			later.incident.Elapsed, later.situation.Elapsed, later.situation.Clock = elapsed, elapsed, verdict.Time
			wasOut := out
			out = askAbout(t, later, judge).Remedy != table.PlayOn
			t.require(out || !wasOut, "a clock of %v has run out, and yet play goes on after %v", verdict.Time, elapsed)
		}
	}
}
