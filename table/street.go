package table

import "github.com/croupier/croupier/table/enum"

// Street is how far a hand has come.
type Street uint8

// Hold'em's streets, Razz's, and the ends that they share.
const (
	NoStreet Street = iota
	Preflop
	Flop
	Turn
	River
	Third
	Fourth
	Fifth
	Sixth
	Seventh
	Showdown
	Over
	Misdeal
)

var streetNames = enum.New[Street]("street", "none", "preflop", "flop", "turn", "river",
	"third", "fourth", "fifth", "sixth", "seventh", "showdown", "over", "misdeal")

func (s Street) String() string { return streetNames.String(s) }

// MarshalText implements [encoding.TextMarshaler].
func (s Street) MarshalText() ([]byte, error) { return streetNames.Marshal(s) }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (s *Street) UnmarshalText(text []byte) error { return streetNames.Unmarshal(s, text) }

// Wait is what a hand needs next.
type Wait uint8

// What a hand may wait for, and the call that supplies it.
const (
	WaitNothing Wait = iota // the hand is over or void
	WaitCards               // Deal or DealCards
	WaitAction              // Act or Gesture, from the seat on turn
	WaitShow                // Act, with which the seat on turn shows, mucks or announces
	WaitReveal              // Reveal, to name the unknown cards that the seat on turn has shown
)

var waitNames = enum.New[Wait]("wait", "nothing", "cards", "action", "show", "reveal")

func (w Wait) String() string { return waitNames.String(w) }

// MarshalText implements [encoding.TextMarshaler].
func (w Wait) MarshalText() ([]byte, error) { return waitNames.Marshal(w) }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (w *Wait) UnmarshalText(text []byte) error { return waitNames.Unmarshal(w, text) }
