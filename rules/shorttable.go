package rules

// ShortTable is a table that has at least two players fewer than the fullest.
type ShortTable struct {
	Seats   int // the size of a table
	Tables  int // how many are open
	ShortBy int
	// BlindSkips is set if the big blind has reached an empty seat, or the game has no blinds.
	BlindSkips bool
}

// Refill is how a [ShortTable] is brought back up.
type Refill struct {
	// Halts stops play at the table until a player comes.
	Halts bool
	// FromNextTable takes the player from the next fullest table by number, and not from the next to break.
	FromNextTable bool
	// HighCard picks the player by lot during a game with upcards, and not by position.
	HighCard bool
}

const haltingShortfall = 3

// RefillRule balances a table that is short of players.
type RefillRule interface {
	Rule
	// Refill says whether the table waits, and who moves to it.
	Refill(s ShortTable) Refill
}

// Refill asks the house's [RefillRule].
func (h House) Refill(s ShortTable) (Refill, error) {
	return ask(h, TopicRefill, func(r *hooks) Refill { return r.refill.Refill(s) })
}

// HaltAtBlinds halts a table that is three players short once its big blind
// reaches an empty seat. The player moves by position, in stud too (TDA11, M5).
type HaltAtBlinds struct{}

// Name implements [Rule].
func (HaltAtBlinds) Name() string { return "halt-at-blinds" }

// Articles implements [Rule].
func (HaltAtBlinds) Articles() []Article { return eventArticles("TDA11") }

// Refill implements [RefillRule].
func (HaltAtBlinds) Refill(s ShortTable) Refill {
	return Refill{Halts: s.ShortBy >= haltingShortfall && s.BlindSkips}
}

// HaltAtOnce halts a table of 8 to 10 seats as soon as it is three players short.
// Above 20 tables the next one by number gives a player, and in stud a high card picks them (WSOP67).
type HaltAtOnce struct{}

// Name implements [Rule].
func (HaltAtOnce) Name() string { return "halt-at-once" }

// Articles implements [Rule].
func (HaltAtOnce) Articles() []Article { return eventArticles("WSOP67") }

// Refill implements [RefillRule].
func (HaltAtOnce) Refill(s ShortTable) Refill {
	return Refill{Halts: s.ShortBy >= haltingShortfall && (s.BlindSkips || s.Seats >= 8), FromNextTable: s.Tables > 20, HighCard: true}
}
