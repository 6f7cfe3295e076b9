package rules

import "github.com/croupier/croupier/table"

// FirstButtonRule places the button at a table that has had no hand.
type FirstButtonRule interface {
	Rule
	// FirstButton returns one of the occupied seats, or [table.NoSeat] to have it drawn by lot.
	FirstButton(occupied table.SeatSet) table.Seat
	// RedrawsButton reports whether every button is drawn again when a broken table leaves so many.
	RedrawsButton(tables int) bool
}

// FirstButton asks the house's [FirstButtonRule].
func (h House) FirstButton(occupied table.SeatSet) (table.Seat, error) {
	answer, err := ask(h, TopicFirstButton, func(r *hooks) table.Seat { return r.firstButton.FirstButton(occupied) })
	if err == nil && answer != table.NoSeat && !occupied.Has(answer) {
		return 0, faulty(h.Rule(TopicFirstButton), "picks seat %d, which is not among seats %v", answer, occupied)
	}
	return answer, err
}

// RedrawsButton asks the house's [FirstButtonRule].
func (h House) RedrawsButton(tables int) (bool, error) {
	return ask(h, TopicFirstButton, func(r *hooks) bool { return r.firstButton.RedrawsButton(tables) })
}

// ButtonByLot draws the first button by lot (TDA1).
type ButtonByLot struct{}

// Name implements [Rule].
func (ButtonByLot) Name() string { return "button-by-lot" }

// Articles implements [Rule].
func (ButtonByLot) Articles() []Article { return articles("TDA1") }

// FirstButton implements [FirstButtonRule].
func (ButtonByLot) FirstButton(table.SeatSet) table.Seat { return table.NoSeat }

// RedrawsButton implements [FirstButtonRule].
func (ButtonByLot) RedrawsButton(int) bool { return false }

// ButtonOnTheRight starts the button in the highest occupied seat, and has it drawn
// at three, two and one tables (WSOP85).
type ButtonOnTheRight struct{}

// Name implements [Rule].
func (ButtonOnTheRight) Name() string { return "button-on-the-right" }

// Articles implements [Rule].
func (ButtonOnTheRight) Articles() []Article { return eventArticles("WSOP85") }

// FirstButton implements [FirstButtonRule].
func (ButtonOnTheRight) FirstButton(occupied table.SeatSet) (highest table.Seat) {
	for seat := range occupied.All() {
		highest = seat
	}
	return highest
}

// RedrawsButton implements [FirstButtonRule].
func (ButtonOnTheRight) RedrawsButton(tables int) bool { return tables <= 3 }

// FinalTableRule sizes the final table, if the event's terms do not.
type FinalTableRule interface {
	Rule
	// FinalTable returns the number of players at which tables of so many seats merge.
	FinalTable(seats int) int
}

// FinalTable asks the house's [FinalTableRule].
func (h House) FinalTable(seats int) (int, error) {
	answer, err := ask(h, TopicFinalTable, func(r *hooks) int { return r.finalTable.FinalTable(seats) })
	if err == nil && answer < seats {
		return 0, faulty(h.Rule(TopicFinalTable), "merges tables of %d at %d players", seats, answer)
	}
	return answer, err
}

// OddFinalTable merges tables of 6 at 7 players, and tables of 8 at 9 (TDA-RP9).
type OddFinalTable struct{}

// Name implements [Rule].
func (OddFinalTable) Name() string { return "odd-final-table" }

// Articles implements [Rule].
func (OddFinalTable) Articles() []Article { return eventArticles("TDA-RP9") }

// FinalTable implements [FinalTableRule].
func (OddFinalTable) FinalTable(seats int) int {
	if seats == 6 || seats == 8 {
		return seats + 1
	}
	return seats
}

// OneMoreAtFinalTable merges tables of 6 to 9 at one player more (WSOP68).
type OneMoreAtFinalTable struct{}

// Name implements [Rule].
func (OneMoreAtFinalTable) Name() string { return "one-more-at-final-table" }

// Articles implements [Rule].
func (OneMoreAtFinalTable) Articles() []Article { return eventArticles("WSOP68") }

// FinalTable implements [FinalTableRule].
func (OneMoreAtFinalTable) FinalTable(seats int) int {
	if seats >= 6 && seats <= 9 {
		return seats + 1
	}
	return seats
}

// RedrawRule says when every seat is drawn again, before the final table.
type RedrawRule interface {
	Rule
	// Redraws is asked when the players left of a field first fit at so many tables.
	Redraws(tables, field int) bool
}

// Redraws asks the house's [RedrawRule].
func (h House) Redraws(tables, field int) (bool, error) {
	return ask(h, TopicRedraw, func(r *hooks) bool { return r.redraw.Redraws(tables, field) })
}

// NoRedraw redraws only for the final table (TDA-RP9).
type NoRedraw struct{}

// Name implements [Rule].
func (NoRedraw) Name() string { return "no-redraw" }

// Articles implements [Rule].
func (NoRedraw) Articles() []Article { return eventArticles("TDA-RP9") }

// Redraws implements [RedrawRule].
func (NoRedraw) Redraws(_, _ int) bool { return false }

// LargeFieldRedraws redraws at three tables if 100 or more entered, and at two if 51 or more did (WSOP67).
type LargeFieldRedraws struct{}

// Name implements [Rule].
func (LargeFieldRedraws) Name() string { return "large-field-redraws" }

// Articles implements [Rule].
func (LargeFieldRedraws) Articles() []Article { return eventArticles("WSOP67") }

// Redraws implements [RedrawRule].
func (LargeFieldRedraws) Redraws(tables, field int) bool {
	return tables == 3 && field >= 100 || tables == 2 && field >= 51
}

// BreakOrderRule says which table breaks next.
type BreakOrderRule interface {
	Rule
	// BreaksAtRandom reports whether it is drawn by lot. Otherwise it is the highest.
	BreaksAtRandom() bool
}

// BreaksAtRandom asks the house's [BreakOrderRule].
func (h House) BreaksAtRandom() (bool, error) {
	return ask(h, TopicBreakOrder, func(r *hooks) bool { return r.breakOrder.BreaksAtRandom() })
}

// HighestTableBreaks breaks the highest table first (TDA1).
type HighestTableBreaks struct{}

// Name implements [Rule].
func (HighestTableBreaks) Name() string { return "highest-table-breaks" }

// Articles implements [Rule].
func (HighestTableBreaks) Articles() []Article { return articles("TDA1") }

// BreaksAtRandom implements [BreakOrderRule].
func (HighestTableBreaks) BreaksAtRandom() bool { return false }

// RandomTableBreaks draws the table to break by lot (TDA-RP19).
type RandomTableBreaks struct{}

// Name implements [Rule].
func (RandomTableBreaks) Name() string { return "random-table-breaks" }

// Articles implements [Rule].
func (RandomTableBreaks) Articles() []Article { return eventArticles("TDA-RP19") }

// BreaksAtRandom implements [BreakOrderRule].
func (RandomTableBreaks) BreaksAtRandom() bool { return true }
