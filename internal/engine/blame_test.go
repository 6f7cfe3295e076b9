package engine_test

import (
	"errors"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/croupier/croupier/floortest"
	"github.com/croupier/croupier/razz"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

// everyIncident returns each kind of incident about each seat, with each of its flags.
func everyIncident(view table.View) (all []table.Incident) {
	for kind := table.ClockCalled; kind.Valid(); kind++ {
		for _, s := range view.Seats {
			for _, in := range []table.Incident{
				{Nth: 1, Count: 1, Elapsed: time.Hour, Amount: view.ToMatch + view.Stakes.Chip},
				{Nth: 2, Count: 2, Acted: true, By: view.Turn},
				{Nth: 7, Acted: true, Substantial: true, Consent: true},
				{Nth: 1, Count: 3, Mixed: true, Outsider: true},
			} {
				in.Kind, in.Seat = kind, s.Seat
				all = append(all, in)
			}
		}
	}
	return all
}

func TestPropertyC11EveryIncidentGetsARulingOrARefusal(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		hand := drawHand(t, floortest.Houses().Draw(t, "house"))
		for _, incident := range everyIncident(hand.OpenView()) {
			_, err := hand.Clone().Report(incident)
			if refused := (*table.RefusedError)(nil); err != nil && !errors.As(err, &refused) {
				t.Fatalf("%+v: %v", incident, err)
			}
		}
	})
}

// razzWithAnAllIn has seat 1 all-in from the ante, and is checked to the street.
func razzWithAnAllIn(t *testing.T, house rules.House, street table.Street) table.Hand {
	t.Helper()
	hand, err := razz.New(razz.Setup{House: house, Stakes: table.Stakes{Ante: 1, SmallBet: 4}, Stacks: table.Stacks{1: 1, 2: 100, 3: 100}})
	require.NoError(t, err)
	for hand.Street() != street || hand.Waiting() == table.WaitCards {
		if hand.Waiting() == table.WaitCards {
			require.NoError(t, hand.Deal())
		} else {
			require.NoError(t, hand.Act(hand.Turn(), hand.Legal().Passive()))
		}
	}
	return hand
}

func TestTDA53AnEarlyCardToAnAllInBarsTheSkippedPlayer(t *testing.T) {
	hand := razzWithAnAllIn(t, rules.TDA2024(), table.Third)
	skipped := hand.Turn()
	ruling, err := hand.Report(table.Incident{Kind: table.Premature, Seat: 1, Substantial: true})
	require.NoError(t, err)
	assert.Equal(t, skipped, ruling.Seat)
	assert.Equal(t, table.NoRaise, ruling.Remedy)
}

func TestAnEarlySeventhCardToAnAllInBarsNobody(t *testing.T) {
	hand := razzWithAnAllIn(t, swapping(t, rules.SetAsideEarlyCards{}), table.Sixth)
	ruling, err := hand.Report(table.Incident{Kind: table.Premature, Seat: 1})
	require.NoError(t, err)
	assert.Equal(t, table.PlayOn, ruling.Remedy)
	assert.True(t, hand.Legal().Can(table.Raise))
}
