package floortest

import (
	"maps"
	"reflect"
	"slices"

	"github.com/google/go-cmp/cmp"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/table"
)

// sight is the cards that a spectator, and each seat, has had the right to see.
type sight [table.MaxSeats + 1]card.Set

func (a *audit) noteSights() {
	var s sight
	for viewer := range s {
		s[viewer] = a.account.Seen(table.Seat(viewer))
	}
	a.seen = append(a.seen, s)
}

// viewers returns a spectator and every player.
func (a *audit) viewers() []table.Seat {
	return slices.AppendSeq([]table.Seat{table.NoSeat}, a.setup.Stacks.Seats().All())
}

// checkViews looks through each view for a card that no event has shown its viewer.
func (a *audit) checkViews() *breach {
	for _, viewer := range a.viewers() {
		v := a.hand.View(viewer)
		visible := v.Board.Set() | v.Exposed
		for _, s := range v.Seats {
			visible |= s.Cards.Set() | s.Up
		}
		if leaked := visible &^ a.account.Seen(viewer); leaked != 0 {
			return broken(SecretsKept, "the view for seat %d holds %v", viewer, leaked)
		}
		if own := a.view.Seat(viewer).Cards; v.Live.Has(viewer) && !slices.Equal(v.Seat(viewer).Cards, own) {
			return broken(EventsComplete, "seat %d holds %v, and sees %v", viewer, own, v.Seat(viewer).Cards)
		}
		if b := a.checkAccessors(&v); b != nil {
			return b
		}
	}
	return nil
}

// checkAccessors makes sure that the hand's Cards, Board and Pot agree with its view.
func (a *audit) checkAccessors(v *table.View) *breach {
	for seat := range table.Seat(table.MaxSeats + 2) { // with a number on either side that is no seat
		if got, want := a.hand.Cards(v.Viewer, seat), v.Seat(seat).Cards.Set(); got != want {
			return broken(SecretsKept, "Cards(%d, %d) gives %v, and the view %v", v.Viewer, seat, got, want)
		}
	}
	if board, pot := a.hand.Board(), a.hand.Pot(); board != v.Board.Set() || pot != v.Pot {
		return broken(SecretsKept, "Board and Pot give %v and %d, and the view %v and %d", board, pot, v.Board, v.Pot)
	}
	return nil
}

// checkSecrets plays the hand again for each viewer, with every card that they
// have not seen changed for another, and expects them to notice nothing. It does
// so to the end, and also to halfway, when the cards of the showdown are still secrets.
func (a *audit) checkSecrets() *breach {
	for _, viewer := range a.viewers() {
		for _, steps := range [...]int{len(a.seen) / 2, len(a.seen)} {
			if steps == 0 {
				continue
			}
			if b := a.checkTwin(viewer, a.steps[:steps], rotate(a.setup.Game.Description().Deck()&^a.seen[steps-1][viewer])); b != nil {
				return b
			}
		}
	}
	return nil
}

func (a *audit) checkTwin(viewer table.Seat, steps []Step, swap swaps) *breach {
	setup := a.setup
	if !setup.Typed {
		_ = setup.Deck.Stack(swap.list(setup.Deck.Cards())...) // they are the deck's own cards
	}
	hand, _ := a.open(a.setup, nil) // it has started once already
	twin, _ := a.open(setup, nil)
	for i := range steps {
		step, swapped := &steps[i], swap.step(steps[i])
		seen, twinSeen := witness(hand, step, viewer), witness(twin, &swapped, viewer)
		if seen.err != nil && twinSeen.err != nil && !reflect.DeepEqual(*step, swapped) {
			continue // a refusal may repeat a card that the caller named
		}
		if !seen.equal(&twinSeen.outcome) {
			return broken(SecretsKept, "at step %d seat %d gets %v, and with other hidden cards %v", i+1, viewer, &seen.outcome, &twinSeen.outcome)
		}
		if !reflect.DeepEqual(seen.public, twinSeen.public) {
			return broken(SecretsKept, "at step %d other hidden cards change what seat %d sees:\n%s", i+1, viewer, cmp.Diff(seen.public, twinSeen.public))
		}
	}
	return nil
}

// observation is all that one viewer learns from a step.
type observation struct {
	outcome
	public struct {
		View   table.View
		Due    table.Due
		Result table.Result
	}
}

func witness(hand table.Hand, step *Step, viewer table.Seat) observation {
	t := observation{outcome: call(hand, step)}
	for i, event := range t.events {
		t.events[i] = table.Conceal(event, viewer)
	}
	t.public.View, t.public.Due = hand.View(viewer), hand.Due()
	if hand.Waiting() == table.WaitNothing {
		t.public.Result, _ = hand.Result() // checkPayouts has seen that there is one
	}
	return t
}

// swaps says which card stands in for which. Any other stands for itself.
type swaps map[card.Card]card.Card

// rotate has each of the cards stand in for another, of another rank where it can.
func rotate(cards card.Set) swaps {
	list := cards.List()
	swap := make(swaps, len(list))
	for i, c := range list {
		swap[c] = list[(i+len(list)/2)%len(list)]
	}
	return swap
}

func (s swaps) card(c card.Card) card.Card {
	if other, ok := s[c]; ok {
		return other
	}
	return c
}

func (s swaps) list(cards card.List) card.List {
	cards = slices.Clone(cards)
	for i, c := range cards {
		cards[i] = s.card(c)
	}
	return cards
}

func (s swaps) step(step Step) Step {
	step.Revealed, step.Cards.Board = s.list(step.Revealed), s.list(step.Cards.Board)
	step.Incident.Seen, step.Incident.Replacement = s.list(step.Incident.Seen), s.card(step.Incident.Replacement)
	step.Cards.Seats = maps.Clone(step.Cards.Seats)
	for seat, cards := range step.Cards.Seats {
		step.Cards.Seats[seat] = s.list(cards)
	}
	return step
}
