package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/croupier/croupier/eval"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/ultimate"
)

// narrate says what a dealer would.
func (a *app) narrate(event ultimate.Event) {
	switch e := event.(type) {
	case ultimate.Started:
		fmt.Fprintln(a.out)
		a.say("The jackpot stands at %d dh.", e.Meter)
	case ultimate.Posted:
		a.say("Seat %d puts up %s.", e.Seat, a.describeBets(e.Bets))
	case ultimate.BoardDealt:
		if e.Street == table.Flop {
			a.say("The flop is %v.", e.Cards)
		} else {
			a.say("The turn and river are %v.", e.Cards)
		}
	case ultimate.Acted:
		switch e.Action {
		case ultimate.Check:
			a.say("{ultimate}Seat %d checks.", e.Seat)
		case ultimate.Fold:
			a.say("{ultimate}Seat %d folds.", e.Seat)
		default:
			a.say("{ultimate}Seat %d bets %d.", e.Seat, e.Play)
		}
	case ultimate.Shown:
		if e.Seat == ultimate.Bank {
			a.say("The bank shows %v.", e.Cards)
		} else {
			a.say("Seat %d shows %v.", e.Seat, e.Cards)
		}
	case ultimate.Ruled:
		fmt.Fprintln(a.out, ultimate.Explain(e.Ruling, *a.Language))
	case ultimate.Ended:
		a.printResult(e.Result)
	}
}

// nameAction uses the casino's words, which in French are not those of the other games.
func (a *app) nameAction(action ultimate.Action) string {
	switch action {
	case ultimate.Check:
		return a.Sprintf("{ultimate}check")
	case ultimate.Fold:
		return a.Sprintf("{ultimate}fold")
	default:
		return a.Sprintf("bet%dx", action.Antes())
	}
}

func (a *app) nameActions(legal ultimate.Legal) (names []string) {
	for _, action := range legal.Actions.List() {
		names = append(names, a.nameAction(action))
	}
	return names
}

func (a *app) describeBets(bets ultimate.Bets) string {
	text := a.Sprintf("Ante %d, Blind %[1]d", bets.Ante)
	if bets.Trips > 0 {
		text += a.Sprintf(", Trips %d", bets.Trips)
	}
	if bets.Progressive {
		text += a.Sprintf(", the Progressive")
	}
	return text
}

// describeHand gives the five cards too, since a kicker often decides.
func (a *app) describeHand(hand eval.Description) string {
	if len(hand.Cards) == 0 {
		return a.Sprintf("{ultimate}folded")
	}
	name := a.Sprint(hand)
	if hand.Category == eval.StraightFlush { // which the casino has its own names for
		name = strings.NewReplacer(a.Sprintf("{usual}Royal flush"), a.Sprintf("{ultimate}Royal flush"),
			a.Sprintf("{usual}Straight flush"), a.Sprintf("{ultimate}Straight flush")).Replace(name)
	}
	return a.Sprintf("%s (%v)", name, hand.Cards)
}

func (a *app) printResult(result ultimate.Result) {
	switch {
	case result.Misdeal:
		a.say("The round is void, and every stake goes back.")
		return
	case len(result.BankHand.Cards) == 0: // everybody has folded
	case result.Qualified:
		a.say("The bank: %s.", a.describeHand(result.BankHand))
	default:
		a.say("The bank: %s, which does not qualify.", a.describeHand(result.BankHand))
	}
	// The dealer works back from the last seat dealt to.
	for _, seat := range slices.Backward(result.Seats) {
		if seat.Bet(ultimate.Ante).Article == "U12" {
			a.say("Seat %d is out of the round.", seat.Seat)
		} else {
			a.say("Seat %d: %s.", seat.Seat, a.describeHand(seat.Hand))
		}
		for _, place := range payingOrder {
			if bet := seat.Bet(place); bet.Stake > 0 {
				a.say("  %-11s %7d  %-8s %+8d  %s", a.Sprint(bet.Bet), bet.Stake, a.Sprint(bet.Outcome), bet.Net, string(bet.Article))
			}
		}
	}
}

// payingOrder is the order in which the dealer settles one seat's bets.
var payingOrder = [...]ultimate.Bet{ultimate.Play, ultimate.Ante, ultimate.Blind, ultimate.Trips, ultimate.Progressive}
