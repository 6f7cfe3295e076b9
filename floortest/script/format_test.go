package script

import (
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/eval"
	"github.com/croupier/croupier/table"
)

var (
	anySeat   = rapid.Map(rapid.IntRange(1, table.MaxSeats), func(n int) table.Seat { return table.Seat(n) })
	anyAmount = rapid.Map(rapid.Int64Range(1, int64(table.MaxChips)), func(n int64) table.Chips { return table.Chips(n) })
	anyCount  = rapid.IntRange(1, 1000)
	anyTime   = rapid.Map(rapid.Int64Min(0), func(n int64) time.Duration { return time.Duration(n) })
	anyPile   = rapid.SliceOfN(rapid.OneOf(rapid.Just[table.Chips](100), anyAmount), 0, 14)
)

// maybe draws a value, or half the time the zero one.
func maybe[T any](t *rapid.T, g *rapid.Generator[T]) (value T) {
	if flip(t) {
		value = g.Draw(t, "")
	}
	return value
}

func flip(t *rapid.T) bool { return rapid.Bool().Draw(t, "") }

func upTo[T ~uint8](t *rapid.T, first, last T) T {
	return T(rapid.Uint8Range(uint8(first), uint8(last)).Draw(t, ""))
}

func drawAction(t *rapid.T) table.Action {
	switch move := upTo(t, table.Fold, table.Announce); move {
	case table.Announce:
		return table.Action{Move: move, Category: upTo(t, eval.NoCategory, eval.StraightFlush)}
	case table.Show:
		return table.Action{Move: move}
	default:
		return table.Action{Move: move, To: maybe(t, anyAmount)}
	}
}

func readsBack(t *rapid.T, text string, want command) {
	require.Equal(t, []string{text}, Split(text))
	got, err := parse(text, new(names))
	require.NoError(t, err, text)
	require.Empty(t, cmp.Diff(want, got, cmpopts.EquateEmpty(), cmp.AllowUnexported(act{}, gesture{}, report{}, decide{})), text)
}

func TestActionsReadBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		seat, action := anySeat.Draw(t, ""), drawAction(t)
		readsBack(t, FormatAction(seat, action), act{seat: seat, action: action})
	})
}

func TestGesturesReadBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := table.Gesture{Left: maybe(t, anyPile), Withdrawn: maybe(t, anyPile), Gathered: flip(t)}
		for range rapid.IntRange(1, 4).Draw(t, "") {
			m := table.Motion{Chips: maybe(t, anyPile), Says: table.Speech{Word: upTo(t, table.NoWord, table.WordPot), Amount: maybe(t, anyAmount)}}
			if !m.Says.Silent() {
				m.Says.Shorthand, m.Says.Unclear = flip(t), flip(t)
			}
			m.Splash, m.ThrowsCards = len(m.Chips) > 0 && flip(t), m.Says.Silent() && len(m.Chips) == 0 || flip(t)
			g.Motions = append(g.Motions, m)
		}
		seat := anySeat.Draw(t, "")
		readsBack(t, FormatGesture(seat, g), gesture{seat, g})
	})
}

func TestEveryKindOfIncidentReadsBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		shuffler := card.Seeded(rapid.Uint64().Draw(t, ""))
		deck := shuffler.Deck()
		i := table.Incident{
			Seat: anySeat.Draw(t, ""), By: maybe(t, anySeat), Nth: maybe(t, anyCount), Count: maybe(t, anyCount),
			Amount: maybe(t, anyAmount), Elapsed: maybe(t, anyTime), Replacement: maybe(t, rapid.Just(deck.Draw())),
			Outsider: flip(t), Consent: flip(t), Acted: flip(t), Substantial: flip(t), Mixed: flip(t),
			Seen: card.List{deck.Draw(), card.Unknown, deck.Draw()}[:rapid.IntRange(0, 3).Draw(t, "")],
		}
		for i.Kind = table.NoIncident + 1; i.Kind.Valid(); i.Kind++ {
			readsBack(t, FormatIncident(i), report{incident: i})
		}
	})
}

func TestEveryRemedyReadsBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d := table.Decision{Seat: maybe(t, anySeat), Overrules: maybe(t, anyCount), Outcome: table.Outcome{
			Action: drawAction(t), Amount: maybe(t, anyAmount), Time: maybe(t, anyTime), Depth: maybe(t, anyCount),
			Pot: maybe(t, anyCount), Winners: table.Seats(maybe(t, anySeat), maybe(t, anySeat)),
			Penalty: table.Penalty{Sanction: upTo(t, table.Warning, table.Disqualification)},
		}}
		if d.Penalty.Sanction == table.MissedHands || d.Penalty.Sanction == table.MissedRounds {
			d.Penalty.Count = anyCount.Draw(t, "")
		}
		d.Reason = rapid.OneOf(rapid.String(), rapid.StringOf(rapid.RuneFrom([]rune(" a\\\";#`'\n\u00a0\u200b\x1b")))).Draw(t, "")
		for d.Remedy = table.PlayOn; ; d.Remedy++ {
			if _, err := d.Remedy.MarshalText(); err != nil {
				break
			}
			readsBack(t, FormatDecision(d), decide{decision: d})
		}
	})
}

func TestCommandsArePrintedAsADealerWouldTypeThem(t *testing.T) {
	assert.Equal(t, "3 says raise then pushes 500 2x100", FormatGesture(3, table.Says(table.WordRaise, 0).Then(table.Pushes(500, 100, 100))))
	assert.Equal(t, "exposed 2 1", FormatIncident(table.Incident{Kind: table.CardExposed, Seat: 2, Nth: 1}))
	assert.Equal(t, "offence 4 talk", FormatIncident(table.Incident{Kind: table.Talked, Seat: 4}))
	assert.Equal(t, "overrule 2 raise 200 because they meant it",
		FormatDecision(table.Decision{Overrules: 2, Outcome: table.Take(table.RaiseTo(200)), Reason: "they meant it"}))
}
