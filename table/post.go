package table

import (
	"github.com/croupier/croupier/table/enum"
)

// PostKind is a reason for chips to go in other than a player's choice.
type PostKind uint8

// The kinds of post. A setup may list the first four; the rest arise in play.
const (
	PostAnte     PostKind = iota // an individual ante, on top of the stakes' own
	PostStraddle                 // a live blind; action starts left of the largest
	PostLate                     // a live blind that does not move the first action
	PostFine                     // dead money for the main pot (A4, A5)
	PostSmallBlind
	PostBigBlind
	PostBigBlindAnte
	PostForfeit    // what a fold leaves in the pot by a ruling (P11)
	PostCorrection // what makes an underbet up (TDA52)
)

var postNames = enum.New[PostKind]("post", "ante", "straddle", "late-post", "fine",
	"small-blind", "big-blind", "big-blind-ante", "forfeit", "correction")

func (k PostKind) String() string { return postNames.String(k) }

// MarshalText implements [encoding.TextMarshaler].
func (k PostKind) MarshalText() ([]byte, error) { return postNames.Marshal(k) }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (k *PostKind) UnmarshalText(text []byte) error { return postNames.Unmarshal(k, text) }

// Post is chips that one seat owes before the deal, beyond the stakes.
type Post struct {
	Seat   Seat     `json:"seat"`
	Kind   PostKind `json:"kind"`
	Amount Chips    `json:"amount"`
}
