package ultimate

import (
	"cmp"

	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/table/enum"
	"github.com/croupier/croupier/table/lang"
)

// JackpotTerms is what a house decides about its jackpot (U9).
type JackpotTerms struct {
	Table ProgressiveTable `json:"table"`
	// Reset is what the meter opens at. The bank tops it up to this whenever
	// prizes leave it lower.
	Reset table.Chips `json:"reset"`
	// Contribution is the part of each stake that goes on the meter.
	// The bank keeps the rest.
	Contribution table.Chips `json:"contribution"`
	// FixedFromMeter takes fixed prizes off the meter, as far as it goes.
	// Otherwise the bank pays them.
	FixedFromMeter bool `json:"fixedFromMeter"`
}

// Jackpot is the Progressive's meter and its account. It is a plain value to
// store between rounds: a round takes one in its [Setup] and gives the next in
// its [Result], so it must be in only one round at a time.
//
// Meter always equals Seeded + Contributed - PaidByMeter. The zero Jackpot is
// none: a round with it takes no Progressive.
type Jackpot struct {
	Terms JackpotTerms `json:"terms"`
	Meter table.Chips  `json:"meter"`

	Seeded      table.Chips `json:"seeded"`      // from the bank to the meter
	Contributed table.Chips `json:"contributed"` // from players to the meter
	Retained    table.Chips `json:"retained"`    // from players to the bank
	PaidByMeter table.Chips `json:"paidByMeter"` // from the meter to players
	PaidByBank  table.Chips `json:"paidByBank"`  // from the bank to players
}

// NewJackpot opens a jackpot, which the bank seeds with the reset value.
func NewJackpot(terms JackpotTerms) (Jackpot, error) {
	terms.Table = terms.Table.orDefault()
	j := Jackpot{Terms: terms, Meter: terms.Reset, Seeded: terms.Reset}
	if err := j.Validate(); err != nil {
		return Jackpot{}, err
	}
	return j, nil
}

// Validate refuses unsound terms, and an account that does not balance.
func (j Jackpot) Validate() error {
	if err := cmp.Or(
		j.Terms.Table.validate(),
		checkAmount("the jackpot's reset value", j.Terms.Reset, 0),
		checkAmount("the jackpot's contribution", j.Terms.Contribution, 0),
		checkAmount("the meter", j.Meter, j.Terms.Reset),
		checkAmount("the jackpot's Seeded", j.Seeded, 0),
		checkAmount("the jackpot's Contributed", j.Contributed, 0),
		checkAmount("the jackpot's Retained", j.Retained, 0),
		checkAmount("the jackpot's PaidByMeter", j.PaidByMeter, 0),
		checkAmount("the jackpot's PaidByBank", j.PaidByBank, 0),
	); err != nil {
		return err
	}
	if stake := j.stake(); j.Terms.Contribution > stake {
		return lang.Errorf("the jackpot's contribution of %d is more than the stake of %d", j.Terms.Contribution, stake)
	}
	if balance := j.Seeded + j.Contributed - j.PaidByMeter; balance != j.Meter {
		return lang.Errorf("the jackpot's account does not balance: the meter shows %d, but %d seeded and %d contributed, less %d paid, make %d",
			j.Meter, j.Seeded, j.Contributed, j.PaidByMeter, balance)
	}
	return nil
}

func (j *Jackpot) stake() table.Chips { return j.Terms.Table.orDefault().Stake }

// checkHeadroom refuses a round that could take a total past table.MaxChips.
func (j *Jackpot) checkHeadroom(stakes int) error {
	n := table.Chips(stakes)
	var dearest table.Chips
	for l := range lines {
		dearest = max(dearest, j.Terms.Table.fixed(l))
	}
	// The meter pays out only what went in, and is topped up at most once.
	intoMeter := j.Seeded + j.Contributed + n*j.Terms.Contribution + j.Terms.Reset
	if max(intoMeter, j.Retained+n*j.stake(), j.PaidByBank+n*dearest) > table.MaxChips {
		return lang.Errorf("the jackpot's account could pass %d in this round: open a new one", table.MaxChips)
	}
	return nil
}

// TransferKind names the total of a [Jackpot] to which a transfer adds.
type TransferKind uint8

// The kinds of transfer.
const (
	Seeded TransferKind = iota
	Contributed
	Retained
	PaidByMeter
	PaidByBank
)

var transferKindNames = enum.New[TransferKind]("transfer", "seeded", "contributed", "retained", "paid-by-meter", "paid-by-bank")

func (k TransferKind) String() string { return transferKindNames.String(k) }

// MarshalText implements [encoding.TextMarshaler].
func (k TransferKind) MarshalText() ([]byte, error) { return transferKindNames.Marshal(k) }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (k *TransferKind) UnmarshalText(text []byte) error { return transferKindNames.Unmarshal(k, text) }

// Transfer is one movement of money in the jackpot's account.
type Transfer struct {
	Kind   TransferKind `json:"kind"`
	Seat   table.Seat   `json:"seat,omitzero"` // none for Seeded
	Amount table.Chips  `json:"amount"`
}

// claim is one Progressive stake and the line that it reached. A forfeited
// stake reaches none.
type claim struct {
	seat table.Seat
	line line
}

// settle takes a round's stakes, pays its prizes and resets the meter, in that
// order. It returns every movement.
func (j *Jackpot) settle(claims []claim) []Transfer {
	var transfers []Transfer
	move := func(kind TransferKind, seat table.Seat, amount table.Chips) {
		if amount > 0 {
			transfers = append(transfers, Transfer{kind, seat, amount})
			j.post(kind, amount)
		}
	}
	for _, c := range claims {
		move(Contributed, c.seat, j.Terms.Contribution)
		move(Retained, c.seat, j.stake()-j.Terms.Contribution)
	}
	// Quads need a paired flop, so they never meet a straight flush or other quads.
	each := j.Meter / max(1, wholeHits(claims))
	for _, c := range claims {
		move(PaidByMeter, c.seat, c.line.share(each))
	}
	for _, c := range claims {
		owed := max(0, j.Terms.Table.fixed(c.line)-c.line.share(each))
		if j.Terms.FixedFromMeter {
			covered := min(owed, j.Meter)
			move(PaidByMeter, c.seat, covered)
			owed -= covered
		}
		move(PaidByBank, c.seat, owed)
	}
	move(Seeded, 0, j.Terms.Reset-j.Meter)
	return transfers
}

func wholeHits(claims []claim) (n table.Chips) {
	for _, c := range claims {
		if c.line == wholeMeter {
			n++
		}
	}
	return n
}

// bankNet returns what the bank has made on the jackpot since it opened.
func (j *Jackpot) bankNet() table.Chips { return j.Retained - j.PaidByBank - j.Seeded }

func (j *Jackpot) post(kind TransferKind, amount table.Chips) {
	*[...]*table.Chips{
		Seeded: &j.Seeded, Contributed: &j.Contributed, Retained: &j.Retained,
		PaidByMeter: &j.PaidByMeter, PaidByBank: &j.PaidByBank,
	}[kind] += amount
	j.Meter = j.Seeded + j.Contributed - j.PaidByMeter
}
