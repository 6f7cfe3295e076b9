package script

import (
	"cmp"
	"fmt"

	"github.com/croupier/croupier/game"
	"github.com/croupier/croupier/table"
)

// Setup describes a hand of any game.
type Setup = game.Setup

// FormatSetup returns the commands that begin the hand in a fresh case. A house
// with rules that are not built in gets no command, and has to come from [Options].
func FormatSetup(s Setup) []string {
	commands := append(spellHouse(s.House), spellStakes(s.Game, s.Stakes)...)
	commands = append(commands, "stacks "+spellStacks(s.Stacks))
	for seat := range s.Standing.All() {
		commands = append(commands, "standing "+printed(seat))
	}
	for seat := range s.Away.All() {
		commands = append(commands, "away "+printed(seat))
	}
	start := []string{"single"}
	if s.Positions != (table.Positions{}) {
		start = append(start, "positions", spellPositions(s.Positions))
	}
	for _, post := range s.Posts {
		start = append(start, fmt.Sprintf("post %d %v %d", post.Seat, post.Kind, post.Amount))
	}
	if s.PlayersLeft != 0 {
		start = append(start, "players-left", printed(s.PlayersLeft))
	}
	var deck deckParts
	if s.Typed {
		commands = append(commands, "dealing typed")
	} else if s.Deck.Len() > 0 && viaJSON(s.Deck, &deck) == nil {
		key, _ := deck.Shuffler.MarshalText() // never fails
		commands, start = append(commands, "deck "+deck.Cards.String()), append(start, "seed", string(key))
	}
	return append(commands, join(start...))
}

func spellStakes(game table.Game, s table.Stakes) []string {
	commands := []string{join("game", game.String())}
	if game.HasBlinds() {
		commands[0] = join("game", game.String(), spell(limits, s.Limit).String())
	}
	add := func(name string, amounts ...table.Chips) {
		if cmp.Or(amounts...) == 0 {
			return
		}
		for _, amount := range amounts {
			name += " " + printed(amount)
		}
		commands = append(commands, name)
	}
	add("chip", s.Chip)
	add("blinds", s.SmallBlind, s.BigBlind)
	add("limits", s.SmallBet, s.BigBet)
	add("ante", s.Ante)
	add("bb-ante", s.BigBlindAnte)
	add("bring-in", s.BringIn)
	return commands
}
