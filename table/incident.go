package table

import (
	"time"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/table/enum"
)

// IncidentKind is a kind of thing that happens at a table besides betting.
type IncidentKind uint8

// The kinds of incident, each with the fields of [Incident] that it reads.
const (
	NoIncident IncidentKind = iota

	ClockCalled // By, who may be Absent, calls the clock on the seat on turn; the director may allow Elapsed
	TimePassed  // Elapsed goes by
	CountAsked  // By asks for a count of Seat's all-in, and may be quoted a wrong Amount
	Away        // Seat was away when the deal ended; a setup's Away reports it
	Standing    // Seat was by their chair but not in it; a setup's Standing reports it
	Skipped     // the seat on turn had time to speak, and let others act behind them

	AskedToSee // By asks to see Seat's hand, which Seat may Consent to
	Discarded  // at the showdown Seat pushed their cards away face down, still identifiable, perhaps Mixed with the muck
	ShownToOne // after the hand Seat showed their cards, as Seen, to a neighbour
	RabbitHunt // somebody asks for the undealt cards

	CardExposed  // the dealer exposed Seat's Nth card, as Seen; a Replacement may be typed in
	CardDropped  // the same, but it fell on the floor
	CardFlashed  // Seat turned their own Nth card over, as Seen
	BurnExposed  // the next burn card was Seen
	Miscount     // Seat is found to hold Count cards
	BoxedCards   // Count cards were face up in the deck during the first deal
	WrongSeat    // the button or the deal was on the wrong seat, or a seat was wrongly dealt in or out
	ForeignCard  // a card that is not of the game turned up
	FouledDeck   // the deck holds a card twice
	Premature    // Count cards of the next street were Seen too early; also Acted, Substantial, Mixed
	FourCardFlop // the flop had a fourth card, as Seen; typed in, Replacement is the one put aside
	UnburntFlop  // the flop was dealt with no burn; typed in, Seen is the card burnt and Replacement the new one
	StubDropped  // the stub lost its order, and may have Mixed with the muck
	HandKilled   // the dealer mucked Seat's unprotected hand, which may be Identifiable

	WrongBet        // the seat on turn bet Amount, outside the legal range, and nobody noticed
	WrongBetNoticed // somebody now has
	WrongBringIn    // Seat brought in out of place, and the next player may have Acted

	ShowedHand   // Seat showed or named their cards on purpose
	Talked       // Seat talked about the hand
	Advised      // Seat advised, criticised or judged another's play
	Peeked       // Seat looked at their cards before posting
	PassedChips  // Seat gave chips to another player
	HidChips     // Seat's chips are hidden, unstacked or off the table; Amount of them were taken out of view
	Conditional  // Seat said what they would do if another did something
	DodgedBlind  // Seat moved or dallied so as to miss a blind
	LeftLiveHand // Seat left the table with a live hand
	ClubOffence  // Seat broke the club's own Article

	SoftPlayed    // Seat went easy on another player, which may cost them Amount
	Colluded      // Seat played in league with another
	Phoned        // Seat talked on the phone at the table
	UsedDevice    // Seat had a device on the table, or used one with a live hand
	UsedTool      // Seat consulted a chart or a program for strategy
	Miscalled     // Seat misnamed their hand on purpose
	Disclosed     // Seat gave away what a live or a folded hand holds
	Delayed       // Seat held the game up
	Touched       // Seat touched another player, or their cards or chips
	Abused        // Seat was abusive or disruptive
	Chattered     // Seat talked too much
	ThrewCardOff  // Seat threw a card off the table
	BetFouledDeck // Seat bet Amount knowing that the deck was fouled

	// The minor offences, which a hand also notices for itself.

	TokenChip      // Seat put out a token chip against a much larger bet
	ActedOutOfTurn // Seat bet, called or checked before their turn
	SaidPot        // Seat said "pot" outside pot-limit
	FoldedEarly    // Seat folded out of turn, or with nothing to call
	ExposedCard    // Seat turned a card over with action pending
	MuckedUnshown  // Seat mucked a hand that they had to show

	PotAsked      // By asks for a count of the pot
	ChipsBehind   // Amount of Seat's called all-in was out of sight, and has turned up
	BurnMissed    // this street was dealt with no burn
	BurnDoubled   // this street was dealt after two
	OldLevel      // the hand was begun at the old level by mistake
	MissedDeal    // Seat was away for the misdeal that this hand deals again
	HandFouled    // Seat's cards have mixed with another hand, and may be Identifiable
	Joker         // Seat holds a joker, and may have Acted on it
	PickedUpCards // Seat picked their upcards up
	TokenPushed   // the seat on turn pushed a bounty chip or a clock token as a bet
)

var incidentNames = enum.New[IncidentKind]("incident", "none",
	"clock-called", "time-passed", "count-asked", "away", "standing", "skipped",
	"asked-to-see", "discarded", "shown-to-one", "rabbit-hunt",
	"card-exposed", "card-dropped", "card-flashed", "burn-exposed", "miscount", "boxed-cards", "wrong-seat",
	"foreign-card", "fouled-deck", "premature", "four-card-flop", "unburnt-flop", "stub-dropped", "hand-killed",
	"wrong-bet", "wrong-bet-noticed", "wrong-bring-in",
	"showed-hand", "talked", "advised", "peeked", "passed-chips", "hid-chips", "conditional", "dodged-blind", "left-live-hand",
	"club-offence",
	"soft-played", "colluded", "phoned", "used-device", "used-tool", "miscalled", "disclosed", "delayed", "touched", "abused",
	"chattered", "threw-card-off", "bet-fouled-deck",
	"token-chip", "acted-out-of-turn", "said-pot", "folded-early", "exposed-card", "mucked-unshown",
	"pot-asked", "chips-behind", "burn-missed", "burn-doubled", "old-level", "missed-deal", "hand-fouled", "joker",
	"picked-up-cards", "token-pushed")

// Valid reports whether k is one of the kinds of incident.
func (k IncidentKind) Valid() bool { return k != NoIncident && incidentNames.Has(k) }

// Offence reports whether k is a player's misconduct, which needs no hand in progress.
func (k IncidentKind) Offence() bool { return k >= ShowedHand && k <= MuckedUnshown }

// Minor reports whether k is an offence that comes with an action or an accident. A hand
// records it unasked, and rules on it only if the house does more than let play go on.
func (k IncidentKind) Minor() bool { return k >= TokenChip && k <= MuckedUnshown }

func (k IncidentKind) String() string { return incidentNames.String(k) }

// MarshalText implements [encoding.TextMarshaler].
func (k IncidentKind) MarshalText() ([]byte, error) { return incidentNames.Marshal(k) }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (k *IncidentKind) UnmarshalText(text []byte) error { return incidentNames.Unmarshal(k, text) }

// Incident is something that happened at the table, as the dealer reports it.
// Each [IncidentKind] says which fields it reads.
type Incident struct {
	Kind IncidentKind `json:"kind"`
	Seat Seat         `json:"seat,omitzero"` // whom it concerns

	Article Article `json:"article,omitzero"` // the club's article that was broken

	By       Seat `json:"by,omitzero"`       // who asks; NoSeat is the director
	Outsider bool `json:"outsider,omitzero"` // instead, a player from another table asks
	Absent   bool `json:"absent,omitzero"`   // whoever asks is not at their own seat
	Consent  bool `json:"consent,omitzero"`

	Nth     int           `json:"nth,omitzero"` // which of Seat's cards, from 1 in the order dealt
	Count   int           `json:"count,omitzero"`
	Amount  Chips         `json:"amount,omitzero"`
	Elapsed time.Duration `json:"elapsed,omitzero"`

	Acted       bool `json:"acted,omitzero"`       // somebody has already acted on the error
	Substantial bool `json:"substantial,omitzero"` // and that came to substantial action (TDA36)
	Mixed       bool `json:"mixed,omitzero"`       // the stub is in the muck

	Identifiable bool `json:"identifiable,omitzero"` // everybody is sure which cards were Seat's

	// Seen and Replacement are for cards that are typed in, and may be left
	// unknown. A hand with its own deck knows them already.
	Seen        card.List `json:"seen,omitempty"`
	Replacement card.Card `json:"replacement,omitzero"`
}
