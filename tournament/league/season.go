package league

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/croupier/croupier/table/lang"
	"github.com/croupier/croupier/tournament"
)

// League is a club's rules for its season. The zero League adds up every night's [Reverse] points.
type League struct {
	Scoring
	Best    int      // how many of a member's best nights count; zero means all
	Members []Member // only those whose names need it
}

// Season is a league's table.
type Season struct {
	Standings []Standing // from the most points down
	Notices   []Notice
}

// Standing is one member's season.
type Standing struct {
	Rank   int    // those with equal points share the better one
	Name   string // as listed, or else as last spelt with care
	Points float64

	// These are of all their nights, whether counted or not.
	Scores     []Score
	Wins       int
	Knockouts  int
	Spent, Won tournament.Money // fees and bounties included
}

// Score is one member's night.
type Score struct {
	Night   int // an index of the nights given
	Place   int
	Points  float64
	Counted bool // it is among their best
}

// Season returns the table after nights, which are in the order in which they were played.
func (l League) Season(nights []Night) (Season, error) {
	if l.Best < 0 || l.TopPercent < 0 || l.TopPercent > 100 {
		return Season{}, lang.Errorf("the best nights cannot be negative, and the share that scores is 0 to 100 percent")
	}
	roll, err := newRoll(l.Members)
	if err != nil {
		return Season{}, err
	}
	t := tally{roll: roll, members: l.Members, index: map[identity]int{}, spellings: map[string]bool{}}
	t.Notices = roll.splitNamesakes(nights)
	for n, night := range nights {
		for i, points := range l.Points(night) {
			if err := t.add(n, night.Results[i], points); err != nil {
				return Season{}, lang.Errorf("%s: %w", night.Name, err)
			}
		}
	}
	t.noticeNearMisses()
	for i := range t.Standings {
		t.Standings[i].countBest(cmp.Or(l.Best, len(nights)))
	}
	rank(t.Standings)
	return t.Season, nil
}

// tally is a season being added up.
type tally struct {
	Season
	roll      *roll
	members   []Member
	index     map[identity]int // of each person's standing
	listed    []bool           // by that index
	spellings map[string]bool  // those seen so far
}

func (t *tally) add(night int, r Result, points float64) error {
	who := t.roll.identify(r.Name)
	i, known := t.index[who]
	if !known {
		i, t.index[who] = len(t.Standings), len(t.Standings)
		t.Standings, t.listed = append(t.Standings, Standing{Name: r.Name}), append(t.listed, who.member != 0)
	}
	s := &t.Standings[i]
	switch {
	case r.Place < 1:
		return lang.Errorf("%.60q has no place", r.Name)
	case math.IsNaN(points) || math.IsInf(points, 0):
		return lang.Errorf("the points of %.60q are not a number", r.Name)
	case known && s.Scores[len(s.Scores)-1].Night == night:
		return lang.Errorf("two players are both called %.60q: rename one", r.Name)
	}
	isListed := who.member != 0 && who.spelling == ""
	if isListed {
		s.Name = t.members[who.member-1].Name
	}
	if spelt := spelling(r.Name); !t.spellings[spelt] && t.roll.bySpelling[spelt] == 0 && spelt != spelling(s.Name) {
		t.Notices = append(t.Notices, Notice{Kind: Joined, Names: [2]string{s.Name, r.Name}})
	}
	if t.spellings[spelling(r.Name)] = true; !isListed && (inOneCase(s.Name) || !inOneCase(r.Name)) {
		s.Name = r.Name
	}
	s.Scores = append(s.Scores, Score{Night: night, Place: r.Place, Points: points})
	s.Knockouts, s.Spent, s.Won = s.Knockouts+r.Knockouts, s.Spent+r.Spent+r.Extras, s.Won+r.Won
	if r.Place == 1 {
		s.Wins++
	}
	return nil
}

// inOneCase reports a name typed in haste, such as "zoe" or "ZOE".
func inOneCase(name string) bool {
	return name == strings.ToLower(name) || name == strings.ToUpper(name)
}

// noticeNearMisses compares every pair of members, so it leaves out a league that no club has.
func (t *tally) noticeNearMisses() {
	const mostCompared = 2000
	if len(t.Standings) > mostCompared {
		return
	}
	names := make([][]string, len(t.Standings))
	for i, a := range t.Standings {
		names[i] = words(a.Name)
		for j, b := range t.Standings[:i] {
			if (!t.listed[i] || !t.listed[j]) && nearMiss(names[i], names[j]) && !playedTogether(a, b) {
				t.Notices = append(t.Notices, Notice{Kind: NearMiss, Names: [2]string{b.Name, a.Name}})
			}
		}
	}
}

func playedTogether(a, b Standing) bool {
	return slices.ContainsFunc(a.Scores, func(one Score) bool {
		return slices.ContainsFunc(b.Scores, func(other Score) bool { return one.Night == other.Night })
	})
}

func (s *Standing) countBest(best int) {
	order := make([]*Score, len(s.Scores))
	for i := range order {
		order[i] = &s.Scores[i]
	}
	slices.SortStableFunc(order, func(a, b *Score) int { return cmp.Compare(b.Points, a.Points) })
	for _, score := range order[:min(best, len(order))] {
		score.Counted = true
		s.Points += score.Points
	}
}

// rank sorts standings. Totals that differ only by the rounding of their sums tie.
func rank(standings []Standing) {
	total := func(s Standing) float64 { return math.Round(s.Points * 1e6) }
	slices.SortStableFunc(standings, func(a, b Standing) int {
		if order := cmp.Compare(total(b), total(a)); order != 0 {
			return order
		}
		return cmp.Compare(key(a.Name), key(b.Name))
	})
	for i := range standings {
		standings[i].Rank = i + 1
		if i > 0 && total(standings[i]) == total(standings[i-1]) {
			standings[i].Rank = standings[i-1].Rank
		}
	}
}
