package main

import (
	"cmp"
	"fmt"

	"github.com/cardrank/cardrank"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/eval"
)

// A deal is the same cards in our form and in cardrank's.
type deal struct {
	hole, board   card.Set
	pocket, table []cardrank.Card
}

// dealFrom deals hands of the given size, each with a board of five.
func dealFrom(lowest card.Rank, holeSize int) []deal {
	const count = 200_000 // more than a branch predictor can learn
	deals, shuffler := make([]deal, count), card.Seeded(2)
	for i := range deals {
		var ours card.List
		var theirs []cardrank.Card
		for deck := shuffler.Deck(); len(ours) < holeSize+5; {
			if c := deck.Draw(); c.Rank() >= lowest {
				ours, theirs = append(ours, c), append(theirs, cardrank.FromString(c.String()))
			}
		}
		deals[i] = deal{ours[:holeSize].Set(), ours[holeSize:].Set(), theirs[:holeSize:holeSize], theirs[holeSize:]}
	}
	return deals
}

func gameContests() ([]contest, error) {
	omaha, stud, short := dealFrom(card.Two, 4), dealFrom(card.Two, 2), dealFrom(card.Six, 2)
	omahaHigh := ourJob("OmahaHigh", omaha, func(d *deal) uint32 { return uint32(eval.OmahaHigh(d.hole, d.board)) })
	omahaBoth := ourJob("OmahaHigh and OmahaLow", omaha, func(d *deal) uint32 {
		return uint32(eval.OmahaHigh(d.hole, d.board)) ^ uint32(eval.OmahaLow(d.hole, d.board))
	})
	studBoth := ourJob("High and EightLow", stud, func(d *deal) uint32 {
		return uint32(eval.High(d.hole|d.board)) ^ uint32(eval.EightLow(d.hole|d.board))
	})
	shortDeck := ourJob("ShortDeck", short, func(d *deal) uint32 { return uint32(eval.ShortDeck(d.hole | d.board)) })
	return []contest{
		{omahaHigh, []*job{cardrankJob("cardrank.Omaha", omaha, cardrank.Omaha)}},
		{omahaBoth, []*job{cardrankJob("cardrank.OmahaHiLo", omaha, cardrank.OmahaHiLo)}},
		{studBoth, []*job{cardrankJob("cardrank.StudHiLo", stud, cardrank.StudHiLo)}},
		{shortDeck, []*job{cardrankJob("cardrank.Short", short, cardrank.Short)}},
	}, checkOmaha(omaha[:10_000])
}

func ourJob(name string, deals []deal, rank func(*deal) uint32) *job {
	ranks := make([]uint32, len(deals))
	return &job{name: name, units: len(deals), run: func() error {
		for i := range deals {
			ranks[i] = rank(&deals[i])
		}
		return nil
	}}
}

// cardrankRanker takes that library's quickest way: one Eval reused, its cards left unsorted.
func cardrankRanker(game cardrank.Type) func(*deal) uint32 {
	desc, result := game.Desc(), cardrank.EvalOf(game)
	rank := desc.Eval.New(5, false, desc.Low)
	return func(d *deal) uint32 {
		result.HiRank, result.LoRank = cardrank.Invalid, cardrank.Invalid
		rank(result, d.pocket, d.table)
		return uint32(result.HiRank)
	}
}

// cardrankJob takes a tenth of the deals, since each is slow.
func cardrankJob(name string, deals []deal, game cardrank.Type) *job {
	return ourJob(name, deals[:len(deals)/10], cardrankRanker(game))
}

// checkOmaha makes sure that both libraries order hands alike. In cardrank the lesser wins.
func checkOmaha(deals []deal) error {
	theirs := cardrankRanker(cardrank.Omaha)
	for i := range deals[1:] {
		a, b := &deals[i], &deals[i+1]
		if cmp.Compare(eval.OmahaHigh(a.hole, a.board), eval.OmahaHigh(b.hole, b.board)) != cmp.Compare(theirs(b), theirs(a)) {
			return fmt.Errorf("the libraries disagree on %v with %v, against %v with %v", a.hole, a.board, b.hole, b.board)
		}
	}
	return nil
}
