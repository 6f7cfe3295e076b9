package ultimate

import (
	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/eval"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/table/enum"
)

// Result is how a round ended. Everybody may see it. The seats' Net, BankNet
// and the change in the jackpot's meter add up to zero.
type Result struct {
	Misdeal   bool             `json:"misdeal,omitzero"`
	Board     card.List        `json:"board,omitempty"`
	BankHand  eval.Description `json:"bankHand,omitzero"` // its best five cards, if it showed
	Qualified bool             `json:"qualified,omitzero"`
	Seats     []SeatResult     `json:"seats"` // from the lowest seat up
	BankNet   table.Chips      `json:"bankNet"`

	// Jackpot is the one for the next round, and Transfers how it came to be.
	Jackpot   Jackpot    `json:"jackpot,omitzero"`
	Transfers []Transfer `json:"transfers,omitempty"`
}

// SeatResult is one player in a [Result].
type SeatResult struct {
	Seat table.Seat       `json:"seat"`
	Hand eval.Description `json:"hand,omitzero"` // their best five cards, if they showed
	// Bets lists those that they made, in the order of [Bet].
	Bets []Settlement `json:"bets"`
	Net  table.Chips  `json:"net"`
}

// Settlement is how one bet ended.
type Settlement struct {
	Bet     Bet         `json:"bet"`
	Stake   table.Chips `json:"stake"`
	Outcome Outcome     `json:"outcome"`
	// Winnings is what a bet that won is paid. The stake comes back with it,
	// except for the Progressive's.
	Winnings table.Chips `json:"winnings,omitzero"`
	// Withheld is what the house's MaxPayout took off the winnings.
	Withheld table.Chips `json:"withheld,omitzero"`
	// Net is the player's gain, or below zero their loss.
	Net     table.Chips   `json:"net"`
	Article table.Article `json:"article"`
}

// Seat returns that seat's part of the result, which is zero unless it was dealt in.
func (r Result) Seat(seat table.Seat) SeatResult {
	for _, s := range r.Seats {
		if s.Seat == seat {
			return s
		}
	}
	return SeatResult{}
}

// Bet returns how that bet ended, which is zero unless the player made it.
func (s SeatResult) Bet(bet Bet) Settlement {
	for _, settlement := range s.Bets {
		if settlement.Bet == bet {
			return settlement
		}
	}
	return Settlement{}
}

// Bet is one of the places on which a player may stake.
type Bet uint8

// The bets.
const (
	NoBet Bet = iota
	Ante
	Blind
	Play
	Trips
	Progressive
	Side // the house's own [SideBet]
)

var betNames = enum.New[Bet]("bet", "none", "ante", "blind", "play", "trips", "progressive", "side")

func (b Bet) String() string { return betNames.String(b) }

// MarshalText implements [encoding.TextMarshaler].
func (b Bet) MarshalText() ([]byte, error) { return betNames.Marshal(b) }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (b *Bet) UnmarshalText(text []byte) error { return betNames.Unmarshal(b, text) }

// Outcome is what became of a bet.
type Outcome uint8

// The outcomes.
const (
	NoOutcome Outcome = iota
	Lost
	Returned
	Won
)

var outcomeNames = enum.New[Outcome]("outcome", "none", "lost", "returned", "won")

func (o Outcome) String() string { return outcomeNames.String(o) }

// MarshalText implements [encoding.TextMarshaler].
func (o Outcome) MarshalText() ([]byte, error) { return outcomeNames.Marshal(o) }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (o *Outcome) UnmarshalText(text []byte) error { return outcomeNames.Unmarshal(o, text) }
