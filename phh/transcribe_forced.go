package phh

import (
	"slices"

	"github.com/croupier/croupier/table"
)

// restateShortBlind serves plain readers who ask a caller for only the most that
// was posted, and not the whole big blind (C3). Where that would change the hand, a
// player who goes on to pay the whole blind is written as having posted it, live.
func (s *transcriber) restateShortBlind(events []table.Event) {
	if !s.Game.HasBlinds() {
		return
	}
	blind := slices.Max(s.Blinds)
	round := s.firstRound(events, blind)
	switch {
	case round.posted >= blind || !round.dependsOnBlind(s.Limit):
	case round.payer == table.NoSeat || secondLargest(round.behind) <= blind: // a payer would cover everybody, and get no turn
		s.restateCalls(round, blind)
	default:
		forced := s.forced()
		s.Forced = &forced
		s.Blinds[s.listed(s.players[round.payer]-1)] = -blind
	}
}

// restateCalls writes as a raise each call that puts in more than anybody has yet, if
// another player can match some of the excess. What nobody can match comes back uncalled.
func (s *transcriber) restateCalls(round firstRound, blind table.Chips) {
	h := *s.History
	h.Actions = slices.Clone(h.Actions)
	most, behind := round.posted, round.behind
	for i, a := range h.Actions {
		if a.Verb == Raise || a.Verb == DealBoard {
			break
		}
		seat := h.SeatOf(a.Player)
		if a.Verb == Fold {
			behind[seat] = 0
		}
		if a.Verb == CheckOrCall && most < blind && behind[seat] > most && secondLargest(behind) > most {
			most = min(behind[seat], most+blind)
			h.Actions[i].Verb, h.Actions[i].To, h.Actions[i].Commentary = Raise, most, "calls the big blind, which is short"
		}
	}
	if len(h.FinishingStacks) > 0 && h.matches(s.house) {
		*s.History = h
	}
}

// restateBringIn serves plain readers who require a bring-in below the small bet.
// One as large as that bet is written as a smaller one, which the opener completes.
func (h *History) restateBringIn(events []table.Event) {
	if !h.Game.HasUpcards() || h.BringIn < h.SmallBet || h.BringIn == 1 {
		return
	}
	forced := h.forced()
	forced.BringIn = h.BringIn
	h.Forced, h.BringIn = &forced, h.BringIn/2
	opening := slices.IndexFunc(h.Actions, func(a Action) bool { return a.Verb == BringIn })
	for _, event := range events {
		if acted, ok := event.(table.Acted); ok && acted.Action.To > 0 {
			if opening >= 0 && acted.Action.To == forced.BringIn {
				h.Actions[opening].Verb, h.Actions[opening].To = Raise, forced.BringIn
			}
			return
		}
	}
}

// firstRound sums up the betting before the flop.
type firstRound struct {
	posted table.Chips  // the most that a forced bet came to
	behind table.Stacks // once the antes are in
	wagers table.Stacks
	limped bool // somebody called more than was posted, before any raise
	raises int
	payer  table.Seat // the first who paid the whole blind, and had more chips than that
}

func (s *transcriber) firstRound(events []table.Event, blind table.Chips) (r firstRound) {
	for i, seat := range s.Seats {
		r.behind[seat] = s.StartingStacks[i]
	}
	for _, event := range events {
		switch e := event.(type) {
		case table.BoardDealt:
			return r
		case table.Posted:
			if isDead(e.Kind) {
				r.behind[e.Seat] -= e.Amount
			} else if r.wagers[e.Seat] += e.Amount; e.Kind != table.PostForfeit {
				r.posted = max(r.posted, r.wagers[e.Seat])
			}
		case table.Acted:
			to := e.Action.To
			r.wagers[e.Seat] = max(r.wagers[e.Seat], to)
			if e.Action.Move == table.Raise {
				r.raises++
			}
			r.limped = r.limped || r.raises == 0 && to > r.posted
			if r.payer == table.NoSeat && to >= blind && r.behind[e.Seat] > blind {
				r.payer = e.Seat
			}
		}
	}
	return r
}

// dependsOnBlind reports whether a call that stays in the pot, or the limits of
// a raise, went by the whole blind.
func (r firstRound) dependsOnBlind(limit table.Limit) bool {
	return r.limped && secondLargest(r.wagers) > r.posted || r.raises > 1 || r.raises > 0 && limit != table.NoLimit
}

func secondLargest(amounts table.Stacks) table.Chips {
	slices.Sort(amounts[:])
	return amounts[len(amounts)-2]
}

// isDead reports whether a post of that kind is no part of the player's wager.
func isDead(kind table.PostKind) bool {
	return kind == table.PostAnte || kind == table.PostBigBlindAnte || kind == table.PostFine
}
