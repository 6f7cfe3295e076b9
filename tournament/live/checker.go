package live

import (
	"crypto/rand"
	"slices"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/table/lang"
)

// Checker is a client's side of the shuffle: it makes the player's seeds, and
// checks the cards that they saw. The zero Checker is ready to use.
type Checker struct {
	secret     Digest // the seed that is pledged, and that nobody else knows yet
	next, hand *pledged
	seen       table.Events
}

// pledged is a commitment, and the player's seed if they gave one for it.
type pledged struct {
	Commitment
	seed Digest
}

// Verdict is what a [Checker] found of one hand.
type Verdict struct {
	// Err says how the deal differs from the commitment. The rest holds only if it is nil.
	Err error
	// Checked are the cards that came from their due places in the committed deck.
	// Unchecked are the others that the player saw, such as those after a reshuffle.
	Checked, Unchecked card.Set
	// Seeded says that the player's own seed was mixed in.
	Seeded bool
	// Missing is the number of seeds that were pledged and not mixed in. Each doubles
	// the number of decks from which a dishonest server could have chosen.
	Missing int
}

// Pledge returns the seed to send before the first hand, so that the player has a part in its deck too.
func (c *Checker) Pledge() Seed {
	if c.secret == (Digest{}) {
		_, _ = rand.Read(c.secret[:]) // documented never to fail
	}
	return Seed{Next: hashAll(c.secret)}
}

// Observe must be given each event of a feed in order. It returns a seed when one
// should go to [Room.Seed], and a verdict at the end of each hand that it saw whole.
func (c *Checker) Observe(event Event) (seed *Seed, verdict *Verdict) {
	commitment := event.Commitment
	if event.View != nil {
		c.hand, c.seen, commitment = nil, nil, event.View.Commitment
	}
	if has[table.Started](event.Play) {
		c.hand, c.next, c.seen = c.next, nil, table.Events{}
	}
	if c.seen != nil {
		c.seen = append(c.seen, event.Play...)
		if has[table.Ended](event.Play) {
			verdict, c.seen = c.hand.check(c.seen, event.Proof), nil
		}
	}
	if commitment == nil {
		return nil, verdict
	}
	if c.next == nil || c.next.Deck != commitment.Deck {
		c.next = &pledged{Commitment: *commitment}
		if slices.Contains(commitment.Pledges, c.Pledge().Next) {
			c.next.seed, c.secret = c.secret, Digest{}
		}
	}
	return &Seed{Deck: c.next.Deck, Value: c.next.seed, Next: c.Pledge().Next}, verdict
}

func (p *pledged) check(seen table.Events, proof *Proof) *Verdict {
	if p == nil || proof == nil {
		return &Verdict{Unchecked: cardsIn(seen)}
	}
	if len(proof.Sealed) != card.DeckSize || hashAll(proof.Sealed...) != p.Deck {
		return &Verdict{Err: lang.Errorf("the deck is not the one that the server committed to")}
	}
	verdict, unpledged := new(Verdict), len(proof.Seeds) != len(p.Pledges)
	for i, seed := range proof.Seeds {
		if seed == (Digest{}) {
			verdict.Missing++
		} else {
			unpledged = unpledged || hashAll(seed) != p.Pledges[i]
			verdict.Seeded = verdict.Seeded || seed == p.seed
		}
	}
	if unpledged {
		return &Verdict{Err: lang.Errorf("the seeds are not those that were pledged")}
	}
	unused := unusedCards(seen)
	deck := proof.deck(unused)
	if deck.Validate() != nil || len(deck) != card.DeckSize-unused.Len() {
		return &Verdict{Err: lang.Errorf("the committed deck does not hold the cards of this game")}
	}
	for _, dealt := range trace(seen) {
		if dealt.depth >= len(deck) || deck[dealt.depth] != dealt.card {
			return &Verdict{Err: lang.Errorf("the card %v did not come from its place in the deck", dealt.card)}
		}
		verdict.Checked |= dealt.card.Set()
	}
	verdict.Unchecked = cardsIn(seen) &^ verdict.Checked
	return verdict
}

// deck returns the cards from the top down, unknown unless they are opened, and without the unused ones.
func (p *Proof) deck(unused card.Set) (deck card.List) {
	opened := map[Digest]card.Card{}
	for _, opening := range p.Opened {
		opened[opening.seal()] = opening.Card
	}
	for _, i := range mix(hashAll(p.Sealed...), p.Seeds) {
		if c := opened[p.Sealed[i]]; !unused.Has(c) {
			deck = append(deck, c)
		}
	}
	return deck
}

// unusedCards returns the cards that a hand's game takes out of the deck.
func unusedCards(hand table.Events) card.Set {
	for _, event := range hand {
		if started, ok := event.(table.Started); ok {
			return card.All &^ started.Game.Description().Deck()
		}
	}
	return 0
}

// dealtCard is a card, and how many lay above it in the deck.
type dealtCard struct {
	card  card.Card
	depth int
}

// trace returns where the order of dealing (C2) puts each card that a hand's
// events name. It leaves out those dealt after the floor or a reshuffle has moved any.
func trace(events table.Events) []dealtCard {
	var t tracer
	for i, event := range events {
		switch event := event.(type) {
		case table.Started:
			t.button = event.Positions.Button
		case table.Dealt:
			t.deal(event, events[i:])
		case table.BoardDealt:
			top := t.take(len(event.Cards))
			for nth, c := range event.Cards {
				t.add(c, top+nth, !t.moved)
			}
		case table.Shown:
			for nth, depth := range t.held[event.Seat] {
				if nth < len(event.Cards) {
					t.add(event.Cards[nth], depth, true)
				}
			}
		case table.Redealt, table.Rewound:
			t.moved, t.held = true, nil
		case table.Reshuffled:
			t.moved = true
		case table.Ruled:
			t.moved = t.moved || event.Ruling.Remedy >= table.ReplaceCard // the remedies for dealing errors
		}
	}
	return t.cards
}

type tracer struct {
	button table.Seat
	gone   int  // from the deck so far
	moved  bool // the deck has lost its order

	street table.Street // the last that dealt cards to seats
	seats  []table.Seat // who got them, in order
	top    int          // the depth of the first

	held  map[table.Seat][]int // the depths of each seat's cards
	cards []dealtCard
}

// take returns the depth of a street's first card, after any burn.
func (t *tracer) take(cards int) (top int) {
	if t.gone > 0 {
		t.gone++
	}
	top, t.gone = t.gone, t.gone+cards
	return top
}

func (t *tracer) add(c card.Card, depth int, inOrder bool) {
	if inOrder && c != card.Unknown {
		t.cards = append(t.cards, dealtCard{c, depth})
	}
}

// deal takes one seat's cards. The events from there on say who else is dealt to on that street.
func (t *tracer) deal(dealt table.Dealt, rest table.Events) {
	if t.moved {
		return
	}
	cards := slices.Concat(dealt.Down, dealt.Up)
	if t.held == nil {
		t.held = map[table.Seat][]int{}
	}
	if dealt.Street != t.street {
		var seats table.SeatSet
		for _, event := range rest {
			if other, ok := event.(table.Dealt); ok && other.Street == dealt.Street {
				seats |= other.Seat.Set()
			} else if !is[table.Shown](event) {
				break
			}
		}
		t.street, t.seats, t.top = dealt.Street, slices.Collect(seats.LeftOf(t.button)), t.take(len(cards)*seats.Len())
	}
	for nth, c := range cards {
		place := slices.Index(t.seats, dealt.Seat)
		depth := t.top + nth*len(t.seats) + place
		if place < 0 {
			depth = card.DeckSize // out of turn, so it matches no card
		}
		t.held[dealt.Seat] = append(t.held[dealt.Seat], depth)
		t.add(c, depth, true)
	}
}

// cardsIn returns every card that the events name.
func cardsIn(events table.Events) (cards card.Set) {
	for _, event := range events {
		switch event := event.(type) {
		case table.Dealt:
			cards |= event.Down.Set() | event.Up.Set()
		case table.BoardDealt:
			cards |= event.Cards.Set()
		case table.Shown:
			cards |= event.Cards.Set()
		case table.Exposed:
			cards |= event.Cards.Set()
		case table.Redealt:
			cards |= event.Cards.Set()
		}
	}
	return cards
}
