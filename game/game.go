// Package game starts and restores a hand of any game.
//
// Start with [Setup.Start], which returns a [table.Hand].
//
// A game is a value, a [table.Game]. To make a new one, fill in a
// [table.Description] and call its Game method. The value then goes wherever
// [table.Holdem] does: into a [Setup], a tournament, a table script or floortest.
// It is saved whole with whatever holds it, so nothing is registered.
package game

import (
	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/holdem"
	"github.com/croupier/croupier/internal/engine"
	"github.com/croupier/croupier/razz"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

// Setup describes a hand of any game. Only Stakes and Stacks are needed.
// [holdem.Setup] says what the fields mean.
type Setup struct {
	Game           table.Game
	House          rules.House
	Stakes         table.Stakes
	Stacks         table.Stacks
	Positions      table.Positions // a game with upcards has none
	Posts          []table.Post
	Away, Standing table.SeatSet
	PlayersLeft    int
	Deck           card.Deck // of 52 cards, from which those that the game does not use are taken out
	Typed          bool
}

// Start begins the hand and takes its forced bets. Its events go to sink, which may be nil.
func (s Setup) Start(sink table.Sink) (table.Hand, error) { return s.StartIn(nil, sink) }

// StartIn is [Setup.Start] for a run of hands. If last is a hand of the same game
// that this package returned, the new hand takes its place, and nothing is
// allocated. A refused setup leaves last as it was.
func (s Setup) StartIn(last table.Hand, sink table.Sink) (hand table.Hand, err error) {
	if hand = last; !engine.Plays(last, s.Game) {
		switch {
		case !s.Game.Valid():
			return nil, engine.BadSetup("there is no %v", s.Game)
		case s.Game.HasUpcards():
			hand = new(razz.Hand)
		default:
			hand = new(holdem.Hand)
		}
		engine.MachineOf(hand).Choose(s.Game)
	}
	switch hand := hand.(type) {
	case *holdem.Hand:
		err = hand.Reset(holdem.Setup{
			House: s.House, Stakes: s.Stakes, Stacks: s.Stacks, Positions: s.Positions, Posts: s.Posts,
			Away: s.Away, Standing: s.Standing, PlayersLeft: s.PlayersLeft, Deck: s.Deck, Typed: s.Typed, Sink: sink,
		})
	case *razz.Hand:
		err = hand.Reset(razz.Setup{
			House: s.House, Stakes: s.Stakes, Stacks: s.Stacks, Posts: s.Posts,
			Away: s.Away, Standing: s.Standing, PlayersLeft: s.PlayersLeft, Deck: s.Deck, Typed: s.Typed, Sink: sink,
		})
	default: // a caller's type that embeds one of those
		return s.Start(sink)
	}
	return orNil(hand, err)
}

// Restore returns the hand that Save wrote, of whichever game, with no sink. It
// refuses, with a [*table.RestoreError], another house than the hand's and an impossible state.
func Restore(house rules.House, saved []byte) (table.Hand, error) {
	switch game, err := engine.SavedGame(saved); {
	case err != nil:
		return nil, err
	case game.HasUpcards():
		return orNil(razz.Restore(house, saved))
	default:
		return orNil(holdem.Restore(house, saved))
	}
}

// orNil keeps a nil pointer from becoming an interface that is not nil.
func orNil(hand table.Hand, err error) (table.Hand, error) {
	if err != nil {
		return nil, err
	}
	return hand, nil
}
