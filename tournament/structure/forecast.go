package structure

import (
	"cmp"
	"math"
	"time"

	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/tournament"
)

// An event is taken to end when the forced bets of one table, hand after hand,
// have come to turnover times the chips in play for each halving of the field.
const (
	turnover = 0.25 // this and the weights in costOfHand are fitted to bots' events
	handTime = 2 * time.Minute
	// longestEvent bounds a forecast, so that it fits a Duration.
	longestEvent = 1000 * time.Hour
)

// Forecast returns how long an event with so many players and chips is likely to
// last, breaks included. It reports false if the levels up to then do not say:
// the house sets the stakes, or a level ends only by eliminations or by the director.
func Forecast(levels []tournament.Level, players int, chips table.Chips) (time.Duration, bool) {
	var elapsed time.Duration
	toPay := turnover * math.Log2(float64(players)) * float64(chips)
	for i, level := range levels {
		length, last := lengthOf(level), i == len(levels)-1
		if !level.Break {
			cost := costOfHand(level.Stakes)
			if cost <= 0 || chips <= 0 || players < 2 {
				break
			}
			if needed := toPay / cost * float64(handTime); last || needed <= float64(length) {
				return (elapsed + time.Duration(min(needed, float64(longestEvent)))).Round(time.Minute), needed <= float64(longestEvent)
			}
			toPay -= cost * float64(length) / float64(handTime)
		}
		if length <= 0 || length > longestEvent-elapsed {
			break
		}
		elapsed += length
	}
	return 0, false
}

// costOfHand returns a hand's forced bets, weighted by how fast they put players out.
func costOfHand(s table.Stakes) float64 {
	const antePayers, limitSlowness = 4, 5 // few are left in the last hands, which count the most
	cost := float64(s.SmallBlind) + float64(cmp.Or(s.BigBlind, s.SmallBet)) + float64(s.BigBlindAnte)/2 + antePayers*float64(s.Ante)
	if s.Limit == table.FixedLimit || s.BigBlind == 0 {
		return cost / limitSlowness
	}
	return cost
}

// lengthOf returns how long a level is likely to last, or zero if nothing says.
func lengthOf(level tournament.Level) time.Duration {
	byHands := time.Duration(min(level.Hands, int(longestEvent/handTime))) * handTime
	if byHands > 0 && (level.Duration == 0 || byHands < level.Duration) {
		return byHands
	}
	return level.Duration
}

// Timetable returns the time of day at which each level will begin, if the clock
// runs on from where it stands. For an event yet to start, a Clock with only At
// will do. The time is zero for a level that is over, or that follows one of unknown length.
func Timetable(levels []tournament.Level, clock tournament.Clock) []time.Time {
	starts := make([]time.Time, len(levels))
	if clock.Finished || clock.Index < 0 || clock.Index >= len(levels) {
		return starts
	}
	at := clock.At
	if level := levels[clock.Index]; clock.TimeLeft > 0 {
		at = at.Add(clock.TimeLeft - level.Duration)
	} else if clock.Started { // the clock does not say when this one began
		return starts
	}
	for i := clock.Index; i < len(levels); i++ {
		starts[i] = at
		if lengthOf(levels[i]) <= 0 {
			break
		}
		at = at.Add(lengthOf(levels[i]))
	}
	return starts
}

// LikelyEnd returns the [Forecast] for the clock's Players as a time of day, if the clock
// runs on from where it stands. It reports false if there is none, or the event has outlasted it.
func LikelyEnd(levels []tournament.Level, clock tournament.Clock, chips table.Chips) (time.Time, bool) {
	left, ok := Forecast(levels, clock.Players, chips)
	starts := Timetable(levels, clock)
	if !ok || clock.Index < 0 || clock.Index >= len(starts) || starts[clock.Index].IsZero() {
		return time.Time{}, false
	}
	for _, level := range levels[:clock.Index] {
		left -= lengthOf(level)
	}
	if end := starts[clock.Index].Add(left); !end.Before(clock.At) {
		return end, true
	}
	return time.Time{}, false
}
