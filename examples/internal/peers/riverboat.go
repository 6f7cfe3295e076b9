package main

import (
	"errors"

	"github.com/alexclewontin/riverboat"

	"github.com/croupier/croupier/card"
)

// riverboatTable plays hands in riverboat, which shows a player the state of
// the game only through a copy of it.
type riverboatTable struct {
	game   *riverboat.Game
	start  *riverboat.GameView
	random card.Shuffler
}

type riverboatMove struct {
	action        riverboat.Action
	player, chips uint
}

func newRiverboatTable() (*riverboatTable, error) {
	game := riverboat.NewGame()
	for range players {
		p := game.AddPlayer()
		if err := errors.Join(riverboat.BuyIn(game, p, stack), riverboat.ToggleReady(game, p, 0)); err != nil {
			return nil, err
		}
	}
	start := game.GenerateOmniView()
	start.Config.SmallBlind, start.Config.BigBlind = smallBlind, bigBlind
	return &riverboatTable{game, start, card.Seeded(1)}, nil
}

// play plays one hand, appending its moves.
func (t *riverboatTable) play(moves []riverboatMove) ([]riverboatMove, error) {
	t.game.FillFromView(t.start)
	for move := (riverboatMove{riverboat.Deal, t.start.DealerNum, 0}); ; {
		if err := move.action(t.game, move.player, move.chips); err != nil {
			return nil, err
		}
		moves = append(moves, move)
		view := t.game.GenerateOmniView()
		if view.Stage == riverboat.PreDeal {
			return moves, nil
		}
		move = t.choose(view)
	}
}

func (t *riverboatTable) choose(view *riverboat.GameView) riverboatMove {
	var highest uint
	for _, p := range view.Players {
		highest = max(highest, p.Bet)
	}
	toCall := highest - view.Players[view.ActionNum].Bet
	switch roll := percent(&t.random); {
	case roll < raiseChance:
		return riverboatMove{riverboat.Bet, view.ActionNum, toCall + view.MinRaise}
	case roll < raiseChance+foldChance && toCall > 0:
		return riverboatMove{riverboat.Fold, view.ActionNum, 0}
	}
	return riverboatMove{riverboat.Bet, view.ActionNum, toCall}
}

// replay plays a hand's moves again with new cards, asking for no view.
func (t *riverboatTable) replay(moves []riverboatMove) error {
	t.game.FillFromView(t.start)
	for _, move := range moves {
		if err := move.action(t.game, move.player, move.chips); err != nil {
			return err
		}
	}
	return nil
}

// riverboatJobs time the hand as specified, and its moves alone.
func riverboatJobs() ([]*job, error) {
	const hands = 1000
	t, err := newRiverboatTable()
	if err != nil {
		return nil, err
	}
	var played [hands][]riverboatMove
	play := func() (err error) {
		actions := 0
		for i := range played {
			if played[i], err = t.play(played[i][:0]); err != nil {
				return err
			}
			actions += len(played[i]) - 1 // the first move is the deal
		}
		return checkActions(actions, hands)
	}
	replay := func() error {
		for _, moves := range played {
			if err := t.replay(moves); err != nil {
				return err
			}
		}
		return nil
	}
	return []*job{{name: "riverboat", units: hands, run: play}, {name: "riverboat.moves-only", units: hands, run: replay}}, play()
}
