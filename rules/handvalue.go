package rules

import (
	"slices"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/eval"
)

// HandValueRule says whether what a player announces changes what their hand is
// worth. Categories are those of high hands, so Razz never asks it.
type HandValueRule interface {
	Rule
	// MustAnnounce reports whether a show is refused until the player has announced.
	MustAnnounce() bool
	// Plays returns the five cards that cards count as once the player has announced.
	// The five need not be among cards, and may not beat the best that are.
	Plays(cards card.Set, announced eval.Category) card.Set
}

// MustAnnounce asks the house's [HandValueRule].
func (h House) MustAnnounce() (bool, error) {
	if h.parts().cardsSpeak { // it is asked at every turn of a showdown
		return false, nil
	}
	return ask(h, TopicHandValue, func(r *hooks) bool { return r.handValue.MustAnnounce() })
}

// Plays asks the house's [HandValueRule]. For [eval.NoCategory] it tells the rule
// that the player announced what they hold.
func (h House) Plays(cards card.Set, announced eval.Category) (card.Set, error) {
	if announced == eval.NoCategory {
		announced = eval.High(cards).Category()
	}
	five, err := ask(h, TopicHandValue, func(r *hooks) card.Set { return r.handValue.Plays(cards, announced) })
	if err == nil && (five.Len() != 5 || eval.High(five) > eval.High(cards)) {
		return 0, faulty(h.Rule(TopicHandValue), "makes a hand count as %v, which is not five cards that it equals or beats", five)
	}
	return five, err
}

func (h *hooks) bindHandValue(rule Rule) bool {
	bound := bind(&h.handValue, rule)
	h.cardsSpeak = h.handValue == CardsSpeak{} || h.handValue == tdaCardsSpeak{}
	return bound
}

// CardsSpeak ignores announcements (P34, TDA12).
type CardsSpeak struct{}

// Name implements [Rule].
func (CardsSpeak) Name() string { return "cards-speak" }

// Articles implements [Rule].
func (CardsSpeak) Articles() []Article { return articles("P34") }

// MustAnnounce implements [HandValueRule].
func (CardsSpeak) MustAnnounce() bool { return false }

// Plays implements [HandValueRule].
func (CardsSpeak) Plays(cards card.Set, _ eval.Category) card.Set {
	best, _ := eval.BestHigh(cards) // the house refuses anything but five cards
	return best
}

// Announcements makes a hand worth the lower of what is announced and what is
// held (A6). Announcing an action is only a courtesy (A7).
type Announcements struct{}

// Name implements [Rule].
func (Announcements) Name() string { return "announcements" }

// Articles implements [Rule].
func (Announcements) Articles() []Article { return articles("A6", "A7") }

// MustAnnounce implements [HandValueRule].
func (Announcements) MustAnnounce() bool { return true }

// Plays implements [HandValueRule].
func (Announcements) Plays(cards card.Set, announced eval.Category) card.Set {
	if announced == eval.NoCategory || announced >= eval.High(cards).Category() {
		return CardsSpeak{}.Plays(cards, announced)
	}
	best, _ := card.ParseSet(weakestHands[announced])
	held := slices.Collect(cards.Cards())
	for i, first := range held { // each way to leave out two of the seven
		for _, second := range held[:i] {
			five := cards &^ card.SetOf(first, second)
			if rank := eval.High(five); rank.Category() == announced && rank >= eval.High(best) {
				best = five
			}
		}
	}
	return best
}

var weakestHands = [...]string{
	eval.HighCard:  "7s 5h 4d 3c 2c",
	eval.Pair:      "2s 2h 5d 4c 3c",
	eval.TwoPair:   "3s 3h 2d 2c 4c",
	eval.Trips:     "2s 2h 2d 4c 3c",
	eval.Straight:  "5s 4h 3d 2c Ac",
	eval.Flush:     "7c 5c 4c 3c 2c",
	eval.FullHouse: "2s 2h 2d 3s 3c",
	eval.Quads:     "2s 2h 2d 2c 3c",
}
