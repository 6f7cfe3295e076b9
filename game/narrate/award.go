package narrate

import (
	"slices"
	"strings"

	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/table/lang"
)

func (n Narrator) awarded(e table.Awarded) string {
	say := n.Language
	highs := slices.IndexFunc(e.Winners, func(w table.Winner) bool { return w.Low }) // the low half is listed last
	if highs == 1 && len(e.Winners) == 2 && e.Winners[0].Seat == e.Winners[1].Seat {
		high, low := e.Winners[0], e.Winners[1]
		scoop := n.withHand(n.fromPot("%s scoops %s", e, high.Seat, high.Amount+low.Amount), high)
		return n.withHand(say.Sprintf("%s, with the low", scoop), low) + "."
	}
	var sentences []string
	for _, winner := range e.Winners {
		sentence := n.fromPot("%s wins %s", e, winner.Seat, winner.Amount)
		switch {
		case winner.Low:
			sentence = n.withShare(say.Sprintf("%s for low", sentence), len(e.Winners)-highs)
		case highs >= 0:
			sentence = n.withShare(say.Sprintf("%s for high", sentence), highs)
		}
		sentences = append(sentences, n.withHand(sentence, winner)+".")
	}
	return strings.Join(sentences, " ")
}

func (n Narrator) fromPot(takes lang.Phrase, e table.Awarded, seat table.Seat, amount table.Chips) string {
	sentence := n.Language.Sprintf(string(takes), n.subject(seat), n.chips(amount))
	if e.Number > 1 {
		return n.Language.Sprintf("%s from side pot %d", sentence, e.Number-1)
	}
	return sentence
}

// withShare adds the part of the pot that goes to each of so many winners of one half.
func (n Narrator) withShare(sentence string, winners int) string {
	switch winners {
	case 1:
		return n.Language.Sprintf("%s, half the pot", sentence)
	case 2:
		return n.Language.Sprintf("%s, a quarter of the pot", sentence)
	}
	return sentence
}

func (n Narrator) withHand(sentence string, winner table.Winner) string {
	if hand := winner.Hand; len(hand.Cards) > 0 {
		return n.Language.Sprintf("%s: %s (%s)", sentence, hand, hand.Cards)
	}
	return sentence
}
