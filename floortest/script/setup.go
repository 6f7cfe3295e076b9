package script

import (
	"cmp"
	"fmt"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/holdem"
	"github.com/croupier/croupier/razz"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/table/lang"
)

// Setup describes one hand of either game, apart from any table. Its other
// fields are those of [holdem.Setup] and [razz.Setup].
type Setup struct {
	Game           table.Game
	House          rules.House
	Stakes         table.Stakes
	Stacks         table.Stacks
	Positions      table.Positions
	Posts          []table.Post
	Away, Standing table.SeatSet
	PlayersLeft    int
	Deck           card.Deck
	Typed          bool
}

// Start begins the hand, and sends its events to sink, which may be nil.
func (s Setup) Start(sink table.Sink) (table.Hand, error) {
	switch s.Game {
	case table.Holdem:
		return asHand(holdem.New(holdem.Setup{
			House: s.House, Stakes: s.Stakes, Stacks: s.Stacks, Positions: s.Positions, Posts: s.Posts,
			Away: s.Away, Standing: s.Standing, PlayersLeft: s.PlayersLeft, Deck: s.Deck, Typed: s.Typed, Sink: sink,
		}))
	case table.Razz:
		return asHand(razz.New(razz.Setup{
			House: s.House, Stakes: s.Stakes, Stacks: s.Stacks, Posts: s.Posts,
			Away: s.Away, Standing: s.Standing, PlayersLeft: s.PlayersLeft, Deck: s.Deck, Typed: s.Typed, Sink: sink,
		}))
	}
	why := lang.Format("there is no %v", s.Game)
	return nil, &table.SetupError{Cause: why.English, French: why.French, Others: why.Others}
}

// asHand keeps a nil pointer from becoming an interface that is not nil.
func asHand[H table.Hand](hand H, err error) (table.Hand, error) {
	if err != nil {
		return nil, err
	}
	return hand, nil
}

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
	commands := []string{"game razz"}
	if game != table.Razz {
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
