package table

import (
	"github.com/croupier/croupier/table/enum"
	"github.com/croupier/croupier/table/internal/lang"
)

// Limit is a betting structure.
type Limit uint8

// The betting structures.
const (
	NoLimit Limit = iota
	PotLimit
	FixedLimit
)

var limitNames = enum.New[Limit]("limit", "no-limit", "pot-limit", "fixed-limit")

func (l Limit) String() string { return limitNames.String(l) }

// MarshalText implements [encoding.TextMarshaler].
func (l Limit) MarshalText() ([]byte, error) { return limitNames.Marshal(l) }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (l *Limit) UnmarshalText(text []byte) error { return limitNames.Unmarshal(l, text) }

// Stakes are the forced bets and bet sizes of a hand.
type Stakes struct {
	Limit        Limit `json:"limit"` // a game with upcards is always fixed-limit
	SmallBlind   Chips `json:"smallBlind,omitzero"`
	BigBlind     Chips `json:"bigBlind,omitzero"`
	Ante         Chips `json:"ante,omitzero"`         // paid by every player
	BigBlindAnte Chips `json:"bigBlindAnte,omitzero"` // paid by the big blind for the table

	// SmallBet is the fixed-limit bet of the first two rounds, and in the other
	// limits the smallest opening bet. Zero means the big blind.
	SmallBet Chips `json:"smallBet,omitzero"`
	BigBet   Chips `json:"bigBet,omitzero"`  // zero means two small bets
	BringIn  Chips `json:"bringIn,omitzero"` // zero means half a small bet
	Chip     Chips `json:"chip,omitzero"`    // the smallest chip in play; zero means 1
}

// For returns the stakes with their defaults filled in for game, or a
// [*SetupError] if the game cannot be played at them.
func (s Stakes) For(game Game) (Stakes, error) {
	d := game.Description()
	if d.Players == 0 || !limitNames.Has(s.Limit) {
		return Stakes{}, setupError("there is no %v %v", s.Limit, game)
	}
	s.Chip = s.Chip.or(1)
	if err := s.checkAmounts(); err != nil {
		return Stakes{}, err
	}
	if d.Opener == LeftOfButton { // D5
		s.BigBlind = s.BigBlind.or(s.Ante)
	}
	s.SmallBet = s.SmallBet.or(s.BigBlind)
	if s.BigBet = s.BigBet.or(2 * s.SmallBet); s.BigBet > MaxChips {
		s.BigBet = MaxChips - MaxChips%s.Chip
	}
	hasBringIn := d.Opener >= LowBoard
	if hasBringIn {
		s.Limit = FixedLimit
		s.BringIn = s.BringIn.or(max(s.SmallBet/2/s.Chip, 1) * s.Chip)
	}
	switch {
	case s.SmallBet == 0:
		return Stakes{}, setupError("the stakes need a big blind or a small bet")
	case s.SmallBlind > s.BigBlind:
		return Stakes{}, setupError("the small blind of %d is above the big blind of %d", s.SmallBlind, s.BigBlind)
	case s.Limit == FixedLimit && s.BigBet < s.SmallBet:
		return Stakes{}, setupError("the big bet of %d is below the small bet of %d", s.BigBet, s.SmallBet)
	case hasBringIn && s.BringIn > s.SmallBet:
		return Stakes{}, setupError("the bring-in of %d is above the small bet of %d", s.BringIn, s.SmallBet)
	}
	return s, nil
}

// Nearest returns the bet or raise of the range that is closest to to. It rounds up
// to the smallest chip. In fixed limit only the ends of a range are on offer (S6).
func (s Stakes) Nearest(to Chips, r RaiseRange) Chips {
	to = min(max(to, r.MinRaise), r.MaxRaise)
	switch {
	case s.Limit != FixedLimit:
		return to.RoundUp(s.Chip)
	case to-r.MinRaise < r.MaxRaise-to:
		return r.MinRaise
	}
	return r.MaxRaise
}

var stakeNames = [...]lang.Phrase{
	"the smallest chip", "the small blind", "the big blind", "the ante", "the big-blind ante", "the small bet", "the big bet", "the bring-in",
}

func (s *Stakes) checkAmounts() error {
	// The usual case needs no loop: no amount is above the union of their bits.
	if all := s.SmallBlind | s.BigBlind | s.Ante | s.BigBlindAnte | s.SmallBet | s.BigBet | s.BringIn; s.Chip == 1 && all >= 0 && all <= MaxChips {
		return nil
	}
	amounts := [...]Chips{s.Chip, s.SmallBlind, s.BigBlind, s.Ante, s.BigBlindAnte, s.SmallBet, s.BigBet, s.BringIn}
	for i, amount := range &amounts {
		if amount < 0 || amount > MaxChips {
			return setupError("%s is %d: want 0 to %d", stakeNames[i], amount, MaxChips)
		}
		if s.Chip > 1 && amount%s.Chip != 0 {
			return setupError("%s of %d is not a multiple of the smallest chip, %d (C1)", stakeNames[i], amount, s.Chip)
		}
	}
	return nil
}
