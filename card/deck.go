package card

import (
	"encoding/json"
	"errors"
	"slices"
)

// DeckSize is the number of cards in a full deck.
const DeckSize = 52

// Deck is the undealt cards in order, and the randomness for reshuffling them.
// It is a flat value: a copy deals, and reshuffles, exactly as the original
// does. The zero Deck is empty; get a full one from a [Shuffler].
type Deck struct {
	cards    [DeckSize]Card // the top card is last
	size     uint8
	shuffler Shuffler
}

// Len returns the number of cards left.
func (d *Deck) Len() int { return int(d.size) }

// Cards returns the cards left, from the top down.
func (d *Deck) Cards() List {
	cards := slices.Clone(d.cards[:d.size])
	slices.Reverse(cards)
	return cards
}

// Draw takes the top card. An empty deck gives [Unknown].
func (d *Deck) Draw() Card {
	if d.size == 0 {
		return Unknown
	}
	d.size--
	c := d.cards[d.size]
	d.cards[d.size] = Unknown
	return c
}

// Peek returns the card under depth others, or [Unknown] if there is none.
func (d *Deck) Peek(depth int) Card {
	if depth < 0 || depth >= d.Len() {
		return Unknown
	}
	return d.cards[d.Len()-1-depth]
}

// Remove takes c out, keeping the others in order, and reports whether it was there.
func (d *Deck) Remove(c Card) bool {
	i := slices.Index(d.cards[:d.size], c)
	if i < 0 {
		return false
	}
	d.size = uint8(len(slices.Delete(d.cards[:d.size], i, i+1)))
	return true
}

// Put places c on top, moving it there if the deck already holds it. An
// unknown card is ignored.
func (d *Deck) Put(c Card) {
	if c.Known() {
		d.Remove(c)
		d.cards[d.size] = c
		d.size++
	}
}

// Stack arranges the deck so that top comes off first, in order. Where top
// has an [Unknown], the next card that top does not name comes off.
func (d *Deck) Stack(top ...Card) error {
	if err := List(top).Validate(); err != nil {
		return err
	}
	if len(top) > d.Len() {
		return errorf("cannot stack %d cards on a deck of %d", len(top), d.Len())
	}
	stacked, order := *d, slices.Clone(top)
	for _, c := range order {
		if c.Known() && !stacked.Remove(c) {
			return errorf("the card %s is not in the deck", c)
		}
	}
	for i, c := range order {
		if c == Unknown {
			order[i] = stacked.Draw()
		}
	}
	for _, c := range slices.Backward(order) {
		stacked.Put(c)
	}
	*d = stacked
	return nil
}

// Shuffle reorders the cards left, using the randomness that the deck carries.
func (d *Deck) Shuffle() { d.shuffler.shuffle(d.cards[:d.size]) }

type savedDeck struct {
	Cards    List     `json:"cards"`
	Shuffler Shuffler `json:"shuffler"`
}

// MarshalJSON writes the cards from the top down, and the deck's randomness.
// Both are secrets.
func (d Deck) MarshalJSON() ([]byte, error) {
	return json.Marshal(savedDeck{d.Cards(), d.shuffler})
}

// UnmarshalJSON reads what [Deck.MarshalJSON] wrote.
func (d *Deck) UnmarshalJSON(data []byte) error {
	var saved savedDeck
	if err := json.Unmarshal(data, &saved); err != nil {
		return err
	}
	if slices.Contains(saved.Cards, Unknown) {
		return errors.New("a deck cannot hold an unknown card")
	}
	*d = Deck{shuffler: saved.Shuffler}
	for _, c := range slices.Backward(saved.Cards) {
		d.Put(c)
	}
	return nil
}
