package tournament

import (
	"math/rand/v2"
	"slices"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/table"
)

// tableSize returns how many players a table may now hold.
func (t *Tournament) tableSize() int {
	if t.open.Len() == 1 {
		return t.config.FinalTable
	}
	return t.config.Seats
}

// freeSeats returns the seats at which one more player may sit.
func (t *Tournament) freeSeats(tbl *eventTable) table.SeatSet {
	if tbl.Closed || tbl.headcount >= t.tableSize() {
		return 0
	}
	return firstSeats(t.tableSize()) &^ tbl.occupied()
}

// tablesFor returns how many tables so many players need.
func (t *Tournament) tablesFor(players int) int {
	if players <= t.config.FinalTable {
		return 1
	}
	return (players + t.config.Seats - 1) / t.config.Seats
}

func (t *Tournament) newTable() *eventTable {
	tbl := &eventTable{tableState: tableState{house: t.config.House, game: t.config.Game, sink: t.collectEvent}, id: TableID(len(t.tables) + 1)}
	tbl.hear = tbl.onEvent
	t.tables = append(t.tables, tbl)
	return tbl
}

// openTable opens the table after the highest open one, which is thus the first to break.
func (t *Tournament) openTable() {
	n := t.open.Last() + 1
	for int(n) > len(t.entrants) || t.open.Has(n) { // tables were broken out of order
		n--
	}
	if int(n) > len(t.tables) {
		t.newTable().shuffler = t.Decks.Split()
	}
	tbl := t.tableAt(n)
	if t.Started {
		t.Chip = t.chipAt(t.Timer)
	}
	tbl.tableProgress = tableProgress{Chip: t.Chip, Due: t.syncsTables() || t.Bubble.Orbits}
	tbl.placeButton(table.NoSeat)
	tbl.game, tbl.Positions = t.config.Game, table.Positions{}
	t.touch(tbl)
}

// seat puts a player in a free seat, and adds the move to the outcome.
func (t *Tournament) seat(player chair, from, to Spot) {
	tbl := t.tableAt(to.Table)
	if tbl.taken.Has(to.Seat) {
		tbl.finalize()
	}
	tbl.sit(to.Seat, player)
	t.entrants[player.Player-1].Spot = to
	t.touch(tbl)
	t.touchPlayer(player.Player)
	t.outcome.Seatings = append(t.outcome.Seatings, Seating{player.Player, from, to})
}

// unseat takes a player from a table that is between hands.
func (t *Tournament) unseat(spot Spot) chair {
	tbl := t.tableAt(spot.Table)
	tbl.finalize()
	player := tbl.stand(spot.Seat)
	tbl.Vacated = spot.Seat
	t.touch(tbl)
	return player
}

// drawSpot draws a free seat at one of the shortest tables, which must have one.
func (t *Tournament) drawSpot() Spot {
	shortest := &t.bySize[t.fewestPlayers()]
	n := shortest.Nth(randomBelow(shortest.Len(), &t.Lots))
	return Spot{n, drawSeat(t.freeSeats(t.tableAt(n)), &t.Lots)}
}

// seatNewEntry seats a player who has just bought in.
func (t *Tournament) seatNewEntry(player chair, wish Spot) {
	if wish.Table == 0 || !t.freeSeats(t.tableAt(wish.Table)).Has(wish.Seat) {
		if t.fewestPlayers() >= t.tableSize() {
			t.openTable()
		}
		wish = t.drawSpot()
	}
	wish = t.recordedSpot(player.Player, wish)
	t.seat(player, Spot{}, wish)
	_ = t.tableAt(wish.Table).drawButton() // a faulty rule is reported when a hand starts
	t.HeadsUpHands = 0
	for t.replay == nil && t.open.Len() < t.tablesFor(t.playersLeft()) { // a large final table may become several
		t.openTable()
	}
}

// seatAtRandom draws a seat for each player, in a random order (TDA10).
func (t *Tournament) seatAtRandom(players []chair) {
	for i, n := 0, len(players); i < n; i++ {
		j := i + randomBelow(n-i, &t.Lots)
		players[i], players[j] = players[j], players[i]
		t.seat(players[i], t.entrants[players[i].Player-1].Spot, t.recordedSpot(players[i].Player, t.drawSpot()))
	}
}

// peek returns lots for a proposal, which must change nothing. They hold until the source is next used.
func peek(source card.Shuffler) *card.Shuffler {
	lots := source.Split()
	return &lots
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
	t.entrants = slices.Clone(t.entrants) // without the room that registration left to grow into
	players := make([]chair, 0, t.field)
	for i, e := range t.entrants {
		if e.inField() {
			players = append(players, chair{Player: PlayerID(i + 1), Stack: t.startingStack(&e)})
		}
	}
	for range t.tablesFor(t.field) {
		t.openTable()
	}
	t.seatAtRandom(players)
	for _, tbl := range t.tables {
		_ = tbl.drawButton() // a faulty rule is reported when a hand starts
	}
	t.Drawn = true
}

func drawSeat(among table.SeatSet, lots *card.Shuffler) table.Seat {
	seat := among.After(table.NoSeat)
	for range randomBelow(among.Len(), lots) {
		seat = among.After(seat)
	}
	return seat
}

// randomBelow returns a number below n, the same on every platform.
func randomBelow(n int, lots *card.Shuffler) int { return int(rand.New(lots).Uint64N(uint64(n))) }
