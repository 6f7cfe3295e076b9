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
func (e *evening) narrate(event ultimate.Event) {
	switch event := event.(type) {
	case ultimate.Started:
		fmt.Fprintln(e.out)
		e.say("The jackpot stands at %d dh.", event.Meter)
	case ultimate.Posted:
		e.say("Seat %d puts up %s.", event.Seat, e.describeBets(event.Bets))
	case ultimate.BoardDealt:
		if event.Street == table.Flop {
			e.say("The flop is %v.", event.Cards)
		} else {
			e.say("The turn and river are %v.", event.Cards)
		}
	case ultimate.Acted:
		switch event.Action {
		case ultimate.Check:
			e.say("{ultimate}Seat %d checks.", event.Seat)
		case ultimate.Fold:
			e.say("{ultimate}Seat %d folds.", event.Seat)
		default:
			e.say("{ultimate}Seat %d bets %d.", event.Seat, event.Play)
		}
	case ultimate.Shown:
		if event.Seat == ultimate.Bank {
			e.say("The bank shows %v.", event.Cards)
		} else {
			e.say("Seat %d shows %v.", event.Seat, event.Cards)
		}
	case ultimate.Ruled:
		fmt.Fprintln(e.out, ultimate.Explain(event.Ruling, *e.Language))
	case ultimate.Ended:
		e.printResult(event.Result)
	}
}

func (a *app) nameActions(legal ultimate.Legal) string {
	var names []string
	for _, action := range legal.Actions.List() {
		names = append(names, a.Sprint(action))
	}
	return strings.Join(names, ", ")
}

func (e *evening) describeBets(bets ultimate.Bets) string {
	text := e.Sprintf("Ante %d, Blind %[1]d", bets.Ante)
	if bets.Trips > 0 {
		text += e.Sprintf(", Trips %d", bets.Trips)
	}
	if bets.Side > 0 {
		text += fmt.Sprintf(", %s %d", e.setup.House.Side.Name, bets.Side)
	}
	if bets.Progressive {
		text += e.Sprintf(", the Progressive")
	}
	return text
}

// describeHand gives the five cards too, since a kicker often decides.
func (e *evening) describeHand(hand eval.Description) string {
	if len(hand.Cards) == 0 {
		return e.Sprintf("{ultimate}folded")
	}
	name := e.Sprint(hand)
	if hand.Category == eval.StraightFlush { // which the casino has its own names for
		name = strings.NewReplacer(e.Sprintf("{usual}Royal flush"), e.Sprintf("{ultimate}Royal flush"),
			e.Sprintf("{usual}Straight flush"), e.Sprintf("{ultimate}Straight flush")).Replace(name)
	}
	return e.Sprintf("%s (%v)", name, hand.Cards)
}

func (e *evening) printResult(result ultimate.Result) {
	switch {
	case result.Misdeal:
		e.say("The round is void, and every stake goes back.")
		return
	case len(result.BankHand.Cards) == 0: // everybody has folded
	case result.Qualified:
		e.say("The bank: %s.", e.describeHand(result.BankHand))
	default:
		e.say("The bank: %s, which does not qualify.", e.describeHand(result.BankHand))
	}
	// The dealer works back from the last seat dealt to.
	for _, seat := range slices.Backward(result.Seats) {
		if seat.Bet(ultimate.Ante).Article == "U12" {
			e.say("Seat %d is out of the round.", seat.Seat)
		} else {
			e.say("Seat %d: %s.", seat.Seat, e.describeHand(seat.Hand))
		}
		for _, place := range payingOrder {
			if bet := seat.Bet(place); bet.Stake > 0 {
				e.say("  %-11s %7d  %-8s %+8d  %s", e.nameBet(bet.Bet), bet.Stake, e.Sprint(bet.Outcome), bet.Net, string(bet.Article))
			}
		}
		if bet := seat.Bet(ultimate.Progressive); bet.Outcome == ultimate.Won { // its net is not what the dealer pays
			e.say("  The Progressive pays %d, and its stake is not returned.", bet.Winnings)
		}
	}
}

func (e *evening) nameBet(bet ultimate.Bet) string {
	if bet == ultimate.Side {
		return e.setup.House.Side.Name
	}
	return e.Sprint(bet)
}

// payingOrder is the order in which the dealer settles one seat's bets.
var payingOrder = [...]ultimate.Bet{ultimate.Play, ultimate.Ante, ultimate.Blind, ultimate.Trips, ultimate.Side, ultimate.Progressive}
