package table

import (
	"time"

	"github.com/croupier/croupier/eval"
	"github.com/croupier/croupier/table/enum"
	"github.com/croupier/croupier/table/internal/lang"
)

// Remedy is what a ruling does.
type Remedy uint8

// The remedies, each with the fields of [Outcome] that it reads. "The seat" is
// the ruling's.
const (
	PlayOn Remedy = iota // nothing changes; after a wrong announcement, Action.Category is what the hand counts as
	Deny                 // the request is turned down

	TakeAction     // the seat takes Action
	MustRaise      // the seat keeps the turn, and must bet or raise
	NoRaise        // the seat may not bet or raise this turn, and a fold leaves Amount in the pot
	NoFold         // the seat may not fold this turn
	FoldAndForfeit // the seat folds, and leaves Amount in the pot
	LetStand       // the wrong bet or bring-in stands as made
	CorrectBet     // everybody in for the wrong bet is brought to the right one

	KillHand      // the seat's hand is dead
	KillAndRefund // the same, and their uncalled bet comes back
	VoidHand      // a misdeal: all chips go back
	AwardPot      // the director gives Pot, or every pot if it is 0, to Winners
	Fine          // the seat pays Amount into the main pot
	Penalise      // the seat gets Penalty

	StartClock // the seat has Time to act
	CountStack // the seat's all-in is counted, and comes to Amount
	ShowHand   // the seat's cards are shown to all

	ReplaceCard       // the card is replaced from the stub, and serves as a burn
	TurnCardUp        // the card becomes the upcard, and the third card goes down
	GiveCard          // the seat is given the card that they lack
	BurnEarlyCard     // the early card is burnt, and the stub's Depth-th takes its place
	SetAside          // the early card, and one for each other live hand, leave play
	Reshuffle         // early cards go back, the stub is shuffled, and any burn stays
	ReshuffleWithMuck // the same with the muck and the burns, and a new card is burnt
	RedrawFlop        // the flop is mixed face down, and one of its cards becomes a burn

	RestartStreet // this street's wagers go back, and its betting begins again
	CountPot      // the pot is counted, and comes to Amount
	ForfeitChips  // Amount of the seat's chips leave play
	ExcludeChips  // Amount of the seat's all-in was no part of it: it wins nothing, and goes with the main pot
	FoldInTurn    // the seat is folded when the action reaches it, even if it is all-in
)

var remedyNames = enum.New[Remedy]("remedy", "play-on", "deny",
	"take-action", "must-raise", "no-raise", "no-fold", "fold-and-forfeit", "let-stand", "correct-bet",
	"kill-hand", "kill-and-refund", "void-hand", "award-pot", "fine", "penalise",
	"start-clock", "count-stack", "show-hand",
	"replace-card", "turn-card-up", "give-card", "burn-early-card", "set-aside", "reshuffle",
	"reshuffle-with-muck", "redraw-flop",
	"restart-street", "count-pot", "forfeit-chips", "exclude-chips", "fold-in-turn")

func (r Remedy) String() string { return remedyNames.String(r) }

// MarshalText implements [encoding.TextMarshaler].
func (r Remedy) MarshalText() ([]byte, error) { return remedyNames.Marshal(r) }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (r *Remedy) UnmarshalText(text []byte) error { return remedyNames.Unmarshal(r, text) }

// Sanction is a step on the scale of penalties (TDA71).
type Sanction uint8

// The sanctions, from the lightest.
const (
	Warning Sanction = iota
	MissedHands
	MissedRounds
	Disqualification
)

var sanctionNames = enum.New[Sanction]("sanction", "warning", "missed-hands", "missed-rounds", "disqualification")

func (s Sanction) String() string { return sanctionNames.String(s) }

// MarshalText implements [encoding.TextMarshaler].
func (s Sanction) MarshalText() ([]byte, error) { return sanctionNames.Marshal(s) }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (s *Sanction) UnmarshalText(text []byte) error { return sanctionNames.Unmarshal(s, text) }

// Penalty is a sanction and its length. A hand records it; a tournament enforces it.
type Penalty struct {
	Sanction Sanction `json:"sanction"`
	Count    int      `json:"count,omitzero"` // of hands or rounds
}

// Outcome is a remedy with its particulars. Amounts that a seat leaves in the
// pot are totals for the street.
type Outcome struct {
	Remedy  Remedy        `json:"remedy"`
	Action  Action        `json:"action,omitzero"`
	Amount  Chips         `json:"amount,omitzero"`
	Time    time.Duration `json:"time,omitzero"`
	Depth   int           `json:"depth,omitzero"` // 1 is the top card
	Penalty Penalty       `json:"penalty,omitzero"`
	Pot     int           `json:"pot,omitzero"` // 1 is the main pot
	Winners SeatSet       `json:"winners,omitzero"`
}

// Take returns the outcome in which the seat takes action.
func Take(action Action) Outcome { return Outcome{Remedy: TakeAction, Action: action} }

// Validate refuses an outcome that makes sense in no hand.
func (o Outcome) Validate() error {
	const longestPenalty = 1000
	counted := o.Penalty.Sanction == MissedHands || o.Penalty.Sanction == MissedRounds
	switch {
	case !remedyNames.Has(o.Remedy):
		return lang.Errorf("there is no %v", o.Remedy)
	case o.Amount < 0 || o.Amount > MaxChips || o.Action.To < 0 || o.Action.To > MaxChips:
		return lang.Errorf("an amount is from 0 to %d", MaxChips)
	case !moveNames.Has(o.Action.Move):
		return lang.Errorf("there is no %v", o.Action.Move)
	case o.Action.Category > eval.StraightFlush:
		return lang.Errorf("there is no category %d", uint8(o.Action.Category))
	case o.Remedy == TakeAction && o.Action.Move == NoMove:
		return lang.Errorf("the action to take has no move")
	case o.Remedy == StartClock && o.Time <= 0:
		return lang.Errorf("a clock needs some time to run")
	case o.Remedy == BurnEarlyCard && o.Depth < 1:
		return lang.Errorf("the card that replaces an early one is at a depth of 1 or more")
	case o.Remedy == AwardPot && o.Winners.Len() == 0:
		return lang.Errorf("a pot needs a winner")
	case !sanctionNames.Has(o.Penalty.Sanction):
		return lang.Errorf("there is no %v", o.Penalty.Sanction)
	case counted && (o.Penalty.Count < 1 || o.Penalty.Count > longestPenalty):
		return lang.Errorf("a penalty lasts from 1 to %d hands or rounds", longestPenalty)
	}
	return nil
}
