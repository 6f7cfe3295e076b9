package equity

import "github.com/croupier/croupier/card"

// A deckDealer deals where nobody has a range. It shuffles the stub once for each
// batch, and a pattern says from which place in it each missing card comes.
type deckDealer struct {
	*deal
	missing missing
	random  generator
	deck    [1 << 8]card.Set // the stub, a card in each place; the length spares bounds checks
	places  []places         // the patterns: a row for each missing card
	blank   places           // past the stub, to make up an odd number of cards
	shared  column           // the cards that every player draws
}

// places says where one card is found in each deal of a batch.
type places = [batchSize]uint8

func newDeckDealer(d *deal) *deckDealer {
	cards := 0
	for _, draw := range d.toCome {
		cards += draw.cards
	}
	dealer := &deckDealer{deal: d, missing: d.missing(), places: make([]places, cards)}
	fill(dealer.blank[:], card.DeckSize)
	return dealer
}

func (d *deckDealer) reset(random generator) {
	var all [card.DeckSize]uint8
	order := all[:d.stub.Len()]
	rest := d.stub
	for place := range order {
		order[place], d.deck[place] = uint8(place), rest&-rest
		rest &= rest - 1
	}
	for i := range batchSize {
		random = shuffle(random, order, len(d.places))
		for c := range d.places {
			d.places[c][i] = order[c]
		}
	}
	d.random = random
}

func (d *deckDealer) dealBatch(hands []column) int {
	d.random = shuffle(d.random, d.deck[:d.stub.Len()], d.stub.Len())
	start, rows := d.start(), d.places
	d.give(&d.shared, &noCards, 0, rows[:d.missing.shared])
	rows = rows[d.missing.shared:]
	for c := range hands {
		d.give(&hands[c], &d.shared, start[c], rows[:d.missing.own[c]])
		rows = rows[d.missing.own[c]:]
	}
	return batchSize
}

// noCards is a column of empty hands. It is never written.
var noCards column

// give sets each hand to the cards of base, the known cards, and a card from each row.
func (d *deckDealer) give(hands, base *column, known card.Set, rows []places) {
	for ; len(rows) > 2; rows, base = rows[2:], hands {
		d.giveTwo(hands, base, known, &rows[0], &rows[1])
	}
	last := [2]*places{&d.blank, &d.blank}
	for i := range rows {
		last[i] = &rows[i]
	}
	d.giveTwo(hands, base, known, last[0], last[1])
}

func (d *deckDealer) giveTwo(hands, base *column, known card.Set, a, b *places) {
	_, _, _, _ = hands[0], base[0], a[0], b[0] // one check for nil, outside the loop
	for i := 0; i <= batchSize-4; i += 4 {
		hands[i] = base[i] | known | d.deck[a[i]] | d.deck[b[i]]
		hands[i+1] = base[i+1] | known | d.deck[a[i+1]] | d.deck[b[i+1]]
		hands[i+2] = base[i+2] | known | d.deck[a[i+2]] | d.deck[b[i+2]]
		hands[i+3] = base[i+3] | known | d.deck[a[i+3]] | d.deck[b[i+3]]
	}
}
