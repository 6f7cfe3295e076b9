package tournament_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/tournament"
)

func TestPlayIsApplyWithoutEvents(t *testing.T) {
	rulings := 0
	rapid.Check(t, func(t *rapid.T) {
		w := anyNight(t)
		twin := &night{w.Clone(), t, w.now}
		w.run(t, func(command tournament.Command, want tournament.Outcome) {
			give := twin.Apply
			switch command.(type) {
			case tournament.StartHand, tournament.Deal, tournament.Act:
				for _, event := range want.Events {
					if _, ruled := event.(table.Ruled); ruled {
						rulings++
					}
				}
				give, want.Events, want.Seated = twin.Play, nil, [table.MaxSeats + 1]tournament.PlayerID{}
			}
			outcome, err := give(w.now, command)
			require.NoError(t, err)
			require.Equal(t, want, outcome)
		})
		require.Equal(t, w.saved(), twin.saved())
	})
	assert.NotZero(t, rulings, "some deal or action drew a ruling")
}

func TestPlayRefusesAsApplyDoes(t *testing.T) {
	n := start(t, tournament.Config{}, 3)
	n.do(tournament.StartHand{Table: 1})
	turn := n.do(tournament.Deal{Table: 1}).Turn
	before := n.saved()
	for _, command := range []tournament.Command{
		tournament.StartHand{Table: 1}, tournament.Deal{Table: 1}, tournament.Deal{Table: 2},
		tournament.Act{Table: 1, Seat: turn, Action: table.RaiseTo(1)},
	} {
		_, want := n.Apply(n.now, command)
		require.Error(t, want)
		_, err := n.Play(n.now.Add(1), command)
		assert.Equal(t, want, err)
	}
	for _, command := range []tournament.Command{nil, tournament.Pause{}, &tournament.Deal{Table: 1}} {
		_, err := n.Play(n.now.Add(1), command)
		require.ErrorContains(t, err, "give any other command to Apply")
	}
	require.ErrorContains(t, n.FillView(nil, 1, turn), "no view")
	_, err := new(tournament.Tournament).Play(n.now, tournament.Deal{Table: 1})
	require.ErrorContains(t, err, "New or Restore")
	assert.Equal(t, before, n.saved())
}

// Each figure is for a whole event, with its registration, seating and standings.
func TestAHandAllocatesLittle(t *testing.T) {
	measure := func(playOut func(*night)) (perHand float64, saved string) {
		var n *night
		total := testing.AllocsPerRun(1, func() {
			n = start(t, fieldTerms, 300)
			playOut(n)
			n.Standings()
		})
		return total / float64(n.wait(0).Hands), n.saved()
	}
	usual, want := measure((*night).playOut)
	quiet, got := measure((*night).playOutQuietly)
	sideBySide, _ := measure((*night).playOutSideBySide)
	require.Equal(t, want, got, "both ways of the benchmark play the same hands")
	assert.Less(t, usual, 105.0, "through Apply and View")
	assert.Less(t, quiet, 5.0, "through Play and FillView")
	assert.Less(t, sideBySide, 5.0, "through PlayHands")
}
