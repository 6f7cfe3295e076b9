package tournament

import (
	"cmp"

	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

// seats returns how many players a table may now hold.
func (t *Tournament) seats() int {
	if t.open.size == 1 {
		return t.config.FinalTable
	}
	return t.config.Seats
}

// free returns the seats at which one more player may sit.
func (t *Tournament) free(s *eventTable) table.SeatSet {
	if s.Closed || s.headcount >= t.seats() {
		return 0
	}
	return firstSeats(t.seats()) &^ s.occupied()
}

// tablesFor returns how many tables so many players need.
func (t *Tournament) tablesFor(players int) int {
	if players <= t.config.FinalTable {
		return 1
	}
	return (players + t.config.Seats - 1) / t.config.Seats
}

func (t *Tournament) newTable() *eventTable {
	s := &eventTable{tableState: tableState{house: t.config.House, game: t.config.Game, sink: t.record}, id: TableID(len(t.tables) + 1)}
	t.tables = append(t.tables, s)
	return s
}

// openTable opens the table after the highest open one, which is thus the first to break.
func (t *Tournament) openTable() {
	n := t.open.last() + 1
	if int(n) > len(t.tables) {
		t.newTable().shuffler = t.Decks.Split()
	}
	s := t.tableAt(n)
	if t.Started {
		t.Chip = t.chipAt(t.Timer)
	}
	s.tableProgress = tableProgress{Chip: t.Chip, Due: t.inStep()}
	s.placeButton(table.NoSeat)
	t.touch(s)
}

func (t *Tournament) seat(player chair, from, to Spot) {
	s := t.tableAt(to.Table)
	if s.taken.Has(to.Seat) {
		s.settle()
	}
	s.sit(to.Seat, player)
	t.entrants[player.Player-1].Spot = to
	t.touch(s)
	t.touchPlayer(player.Player)
	t.outcome.Seatings = append(t.outcome.Seatings, Seating{player.Player, from, to})
}

// unseat takes a player from a table that is between hands.
func (t *Tournament) unseat(spot Spot) chair {
	s := t.tableAt(spot.Table)
	s.settle()
	player := s.stand(spot.Seat)
	s.Vacated = spot.Seat
	t.touch(s)
	return player
}

// drawSpot draws a free seat at one of the shortest tables, which must have one.
func (t *Tournament) drawSpot() Spot {
	shortest := &t.bySize[t.fewest()]
	n := shortest.nth(below(shortest.size, &t.Lots))
	return Spot{n, drawSeat(t.free(t.tableAt(n)), &t.Lots)}
}

// admit seats a player who has just bought in.
func (t *Tournament) admit(player chair, wish Spot) {
	if wish.Table == 0 || !t.free(t.tableAt(wish.Table)).Has(wish.Seat) {
		if t.fewest() >= t.seats() {
			t.openTable()
		}
		wish = t.drawSpot()
	}
	wish = t.seatOf(player.Player, wish)
	t.seat(player, Spot{}, wish)
	t.tableAt(wish.Table).drawButton()
	t.HeadsUpHands = 0
}

// scatter seats players by lot, in an order drawn by lot (TDA10).
func (t *Tournament) scatter(players []chair) {
	for i, n := 0, len(players); i < n; i++ {
		j := i + below(n-i, &t.Lots)
		players[i], players[j] = players[j], players[i]
		t.seat(players[i], t.entrants[players[i].Player-1].Spot, t.seatOf(players[i].Player, t.drawSpot()))
	}
}

// DrawSeats opens as few tables as will do, and draws every seat and each first button by lot.
type DrawSeats struct{}

func (DrawSeats) apply(t *Tournament) error {
	switch {
	case t.Drawn:
		return refuse(AlreadyDrawn, "the seats have already been drawn")
	case t.field < 2:
		return refuse(TooFewPlayers, "a tournament needs two players, and has %d", t.field)
	}
	t.drawSeats()
	return nil
}

func (t *Tournament) drawSeats() {
	players := make([]chair, 0, t.field)
	for i, e := range t.entrants {
		if !e.Withdrawn {
			players = append(players, chair{Player: PlayerID(i + 1), Stack: t.config.Entry.Chips})
		}
	}
	for range t.tablesFor(t.field) {
		t.openTable()
	}
	t.scatter(players)
	for _, s := range t.tables {
		s.drawButton()
	}
	t.Drawn = true
}

// rearranging refuses a change of seats before the draw, or after the end.
func (t *Tournament) rearranging() error {
	switch {
	case !t.Drawn:
		return refuse(NotDrawn, "the seats have not been drawn")
	case t.finished():
		return refuse(Finished, "the tournament is over")
	}
	return nil
}

// Move takes a player who is between hands to a free seat. If that table is
// playing, they join its next hand. With no seat given they get the worst (TDA11).
type Move struct {
	Player PlayerID `json:"player"`
	To     Spot     `json:"to"`
}

func (c Move) apply(t *Tournament) error {
	if err := t.rearranging(); err != nil {
		return err
	}
	e, from, err := t.resting(c.Player)
	if err != nil {
		return err
	}
	to, err := t.find(c.To.Table)
	if err != nil {
		return err
	}
	free := t.free(to)
	if to == from {
		free = firstSeats(t.seats()) &^ to.occupied()
	}
	c.To = t.seatOf(c.Player, Spot{to.id, cmp.Or(c.To.Seat, to.worstSeat(free))})
	switch {
	case free == 0:
		return refuse(TableFull, "table %d is full", to.id)
	case !free.Has(c.To.Seat) || c.To.Table != to.id:
		return refuse(SeatTaken, "seat %d is not free at table %d, which has %v", c.To.Seat, to.id, free)
	case from.Chip != to.Chip:
		return refuse(RaceDue, "tables %d and %d have different chips until both have raced", from.id, to.id)
	}
	if to != from && c.To.Seat != to.worstSeat(free) {
		if err := t.unlessReplayed(to.spareSmallBlind(c.To.Seat)); err != nil {
			return err
		}
	}
	t.seat(t.unseat(e.Spot), e.Spot, c.To)
	return nil
}

// spareSmallBlind refuses a seat that is the next small blind, if the house does.
func (s *eventTable) spareSmallBlind(seat table.Seat) error {
	allowed, err := s.house.MovesIntoSmallBlind()
	if err != nil || allowed || s.occupied() == 0 {
		return err
	}
	next, err := s.lineup(s.occupied() | seat.Set())
	if err == nil && next.SmallBlind == seat {
		return refuse(SmallBlindSeat, "seat %d is the next small blind at table %d", seat, s.id).citing(s.house.Cite(rules.TopicBalancing))
	}
	return err
}

// BreakTable closes a table that is between hands. Its players draw for seats at the shortest others.
type BreakTable struct {
	Table TableID `json:"table"`
}

func (c BreakTable) apply(t *Tournament) error {
	if err := t.merging(); err != nil {
		return err
	}
	s, err := t.findIdle(c.Table)
	if err != nil {
		return err
	}
	if t.tablesFor(t.left()) >= t.open.size {
		return refuse(TooManyPlayers, "%d players do not fit at %d tables", t.left(), t.open.size-1)
	}
	t.scatter(t.clear(s, true))
	return nil
}

// FinalTable redraws every seat and the button at the lowest open table, and
// closes the others. Every table must be between hands.
type FinalTable struct{}

func (FinalTable) apply(t *Tournament) error {
	if err := t.merging(); err != nil {
		return err
	}
	switch {
	case t.left() > t.config.FinalTable:
		return refuse(TooManyPlayers, "%d players are left, and the final table seats %d", t.left(), t.config.FinalTable)
	case t.playing.size > 0:
		return refuse(HandInPlay, "table %d is playing a hand", t.playing.first())
	}
	final := t.tableAt(t.open.first())
	var players []chair
	for n := range t.open.all() {
		players = append(players, t.clear(t.tableAt(n), n != final.id)...)
	}
	t.scatter(players)
	final.placeButton(table.NoSeat)
	final.drawButton()
	return nil
}

func (t *Tournament) merging() error {
	if err := t.rearranging(); err != nil {
		return err
	}
	switch {
	case t.open.size == 1:
		return refuse(LastTable, "only one table is left")
	case t.racing(t.chipAt(t.Timer)) && t.Started:
		return refuse(RaceDue, "table %d has yet to race", t.unraced.first())
	}
	return nil
}

// clear takes every player from a table that is between hands.
func (t *Tournament) clear(s *eventTable, closed bool) []chair {
	s.settle()
	var players []chair
	for seat := range s.taken.All() {
		players = append(players, s.stand(seat))
	}
	s.Closed, s.hand = closed, nil
	t.touch(s)
	return players
}

// SetButton puts a table's next button on a seat, with the blinds after it.
type SetButton struct {
	Table TableID    `json:"table"`
	Seat  table.Seat `json:"seat"`
}

func (c SetButton) apply(t *Tournament) error {
	s, err := t.findIdle(c.Table)
	if err != nil {
		return err
	}
	if !(firstSeats(t.seats()) | s.occupied()).Has(c.Seat) {
		return refuse(NoSuchSeat, "table %d has no seat %d", s.id, c.Seat)
	}
	s.settle()
	s.placeButton(c.Seat)
	t.touch(s)
	return nil
}

// SetPresence records where a player is, for the hands and races from now on.
type SetPresence struct {
	Player   PlayerID `json:"player"`
	Presence Presence `json:"presence"`
}

func (c SetPresence) apply(t *Tournament) error {
	e, s, err := t.seated(c.Player)
	if err != nil {
		return err
	}
	if !presenceNames.Has(c.Presence) {
		return refuse(BadCommand, "there is no %v", c.Presence)
	}
	s.chairs[e.Spot.Seat].Presence = c.Presence
	t.touch(s)
	t.touchPlayer(c.Player)
	return nil
}
