package league_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/croupier/croupier/floortest/seeded"
	"github.com/croupier/croupier/tournament/league"
)

func TestMain(m *testing.M) { seeded.Main(m) }

// night returns a night whose players finish in the order given.
func night(names ...string) league.Night {
	n := league.Night{Name: "friday", BuyIn: 2000}
	for i, name := range names {
		n.Results = append(n.Results, league.Result{Name: name, Place: i + 1, Spent: 2000})
	}
	return n
}

// fieldOf returns a night of so many players, in which Ana has that place.
func fieldOf(players, place int) league.Night {
	names := make([]string, players)
	for i := range names {
		names[i] = fmt.Sprint("Guest ", i)
	}
	names[place-1] = "Ana"
	return night(names...)
}

func season(t *testing.T, l league.League, nights ...league.Night) (table string, notices []league.Notice) {
	t.Helper()
	s, err := l.Season(nights)
	require.NoError(t, err)
	var rows []string
	for _, standing := range s.Standings {
		rows = append(rows, fmt.Sprintf("%d %s %g", standing.Rank, standing.Name, standing.Points))
	}
	return strings.Join(rows, ", "), s.Notices
}

func TestTheUsualFormulas(t *testing.T) {
	assert.InDelta(t, 4.47, league.Neau(league.Finish{Place: 2, Players: 18, BuyIn: 2000, Spent: 4000}), 0.005)
	assert.InDelta(t, 72.94, league.Stars(league.Finish{Place: 4, Players: 40, BuyIn: 2000}), 0.005)
	assert.InDelta(t, 12, league.Reverse(league.Finish{Place: 3, Players: 14}), 0)
	assert.InDelta(t, 2, league.Neau(league.Finish{Place: 1, Players: 16}), 0, "a freeroll")
}

func TestANightsPoints(t *testing.T) {
	n := night("A", "B", "C", "D", "E")
	n.Results[2].Place, n.Results[0].Knockouts = 2, 3
	assert.Equal(t, []float64{5, 3.5, 3.5, 2, 1}, league.Scoring{}.Points(n))
	assert.Equal(t, []float64{12.5, 4, 4, 1, 1}, league.Scoring{Formula: league.ByPlace(10, 6), Knockout: 0.5, Attendance: 1}.Points(n))
	assert.Equal(t, []float64{5, 2, 2, 0, 0}, league.Scoring{TopPercent: 30}.Points(n))
	n.Results[0].Place = 0
	assert.Zero(t, league.Scoring{Attendance: 1}.Points(n)[0], "still in")
}

func TestTiesHandOutThePointsOfThePlacesThatTheyCover(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n := fieldOf(rapid.IntRange(1, 30).Draw(t, "players"), 1)
		for i := 1; i < len(n.Results); i++ {
			if rapid.Bool().Draw(t, "ties") {
				n.Results[i].Place = n.Results[i-1].Place
			}
		}
		total := 0.0
		for _, points := range (league.Scoring{}).Points(n) {
			total += points
		}
		assert.InDelta(t, len(n.Results)*(len(n.Results)+1)/2, total, 1e-9)
	})
}

func TestOnlyTheBestNightsCount(t *testing.T) {
	var nights []league.Night
	for _, points := range []int{12, 7, 15, 3, 9} {
		nights = append(nights, fieldOf(15, 16-points))
	}
	for best, want := range map[int]string{3: "Ana 36,", 0: "Ana 46,", 9: "Ana 46,"} {
		table, _ := season(t, league.League{Best: best}, nights...)
		assert.Contains(t, table, want)
	}
}

func TestAMemberKeepsOneIdentity(t *testing.T) {
	for spelt, noticed := range map[string]bool{
		"zoé o'neil-Løw": false, "ZOE\u0301  O'NEIL-LØW": false, "Zoé\u00a0O'Neil-Løw\u200b": false,
		"Zoe O'Neil-Low": true, "Zoé O’Neil Løw": true, "zoeoneillow": true,
	} {
		table, notices := season(t, league.League{}, night(spelt, "Bo"), night("Zoé O'Neil-Løw", "Bo"))
		assert.Equal(t, "1 Zoé O'Neil-Løw 4, 2 Bo 2", table)
		assert.Equal(t, noticed, len(notices) == 1 && notices[0].Kind == league.Joined, spelt)
	}
	table, _ := season(t, league.League{}, night("カト", "कमल", "🂡"), night("ガト", "कमला", "🂱"))
	assert.Equal(t, 5, strings.Count(table, ","), "in these scripts a mark makes another name")
}

func TestTwoPeopleAreNeverMergedSilently(t *testing.T) {
	table, notices := season(t, league.League{}, night("rené", "Bo"), night("René", "Rene"))
	assert.Equal(t, "1 René 4, 2 Bo 1, 2 Rene 1", table)
	assert.Equal(t, []league.Notice{{Kind: league.Namesakes, Names: [2]string{"René", "Rene"}, Night: "friday"}}, notices)

	apart := league.League{Members: []league.Member{{Name: "René"}, {Name: "Rene"}}}
	table, notices = season(t, apart, night("RENÉ", "Bo"), night("BO", "rene"))
	assert.Equal(t, "1 Bo 3, 2 René 2, 3 Rene 1", table)
	assert.Empty(t, notices)

	aliased := league.League{Members: []league.Member{{Name: "Robert", Aliases: []string{"Bob"}}}}
	table, notices = season(t, aliased, night("bob", "Al"), night("Al", "Robert"))
	assert.Equal(t, "1 Al 3, 1 Robert 3", table)
	assert.Empty(t, notices)
	table, notices = season(t, aliased, night("Bob", "Robert"))
	assert.Equal(t, "1 Bob 2, 2 Robert 1", table)
	assert.Len(t, notices, 1)
}

func TestNearMissesArePointedOut(t *testing.T) {
	for other, near := range map[string]bool{
		"Kate Kikcer": true, "Cate Kicker": true, "Kicker, Kate": true, "Kate K.": true, "Kate": true, "Kate Jones": false, "Karl": false,
	} {
		table, notices := season(t, league.League{}, night("Kate Kicker"), night(other))
		assert.Contains(t, table, "1 "+other+" 1")
		assert.Equal(t, near, len(notices) == 1 && notices[0].Kind == league.NearMiss, other)
		_, notices = season(t, league.League{}, night("Kate Kicker", other))
		assert.Empty(t, notices, "they played each other")
	}
}

func TestABadLeagueNamesItsCause(t *testing.T) {
	for cause, l := range map[string]league.League{
		"cannot be negative":   {Best: -1},
		"empty name":           {Members: []league.Member{{Name: " "}}},
		"given to two members": {Members: []league.Member{{Name: "Al", Aliases: []string{"Ace"}}, {Name: "Bo", Aliases: []string{"ace"}}}},
		"not a number":         {Scoring: league.Scoring{Knockout: math.NaN()}},
	} {
		_, err := l.Season([]league.Night{night("Al")})
		require.ErrorContains(t, err, cause)
	}
	_, err := league.League{}.Season([]league.Night{night("Al", "AL")})
	assert.ErrorContains(t, err, "both called")
}
