package tournament_test

import (
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/tournament"
)

const modelSeats = 5

// modelPlayer is what a director would keep on paper about one seat.
type modelPlayer struct {
	stack, fine  table.Chips
	misses       int
	disqualified bool
}

type modelPlayers [modelSeats + 1]modelPlayer

func (p *modelPlayers) occupied() (seats table.SeatSet) {
	for seat, player := range p {
		if player.stack > 0 && !player.disqualified {
			seats |= table.Seat(seat).Set()
		}
	}
	return seats
}

// tableModel drives a lone table beside a plain account of it. Of a hand it
// takes only the final stacks from the table, and checks their total.
type tableModel struct {
	table   *tournament.Table
	events  []table.Event
	players modelPlayers
	chip    table.Chips
	hands   int

	latest       table.Ruling // the ruling that can be overruled, if it has a number
	beforeLatest modelPlayers
}

func (m *tableModel) listen() {
	m.table.Listen(func(e table.Event) { m.events = append(m.events, e) })
}

func (m *tableModel) setChip(chip table.Chips) {
	m.chip = chip
	m.table.SetStakes(table.Stakes{SmallBlind: chip, BigBlind: 2 * chip, Chip: chip})
}

func (m *tableModel) anySeat(t *rapid.T) table.Seat {
	return table.Seat(rapid.IntRange(1, modelSeats).Draw(t, "seat"))
}

func (m *tableModel) anyPlayer(t *rapid.T) table.Seat {
	var seats []table.Seat
	for seat := range m.players.occupied().All() {
		seats = append(seats, seat)
	}
	if len(seats) == 0 {
		t.Skip("the table is empty")
	}
	return rapid.SampledFrom(seats).Draw(t, "player")
}

func (m *tableModel) arrive(t *rapid.T) {
	seat, stack := m.anySeat(t), m.chip*table.Chips(rapid.IntRange(1, 40).Draw(t, "chips"))
	err := m.table.Sit(seat, stack)
	if m.players.occupied().Has(seat) {
		require.Error(t, err)
		return
	}
	require.NoError(t, err)
	m.players[seat], m.latest = modelPlayer{stack: stack}, table.Ruling{}
}

func (m *tableModel) leave(t *rapid.T) {
	seat := m.anyPlayer(t)
	require.NoError(t, m.table.Leave(seat))
	m.players[seat], m.latest = modelPlayer{}, table.Ruling{}
}

func (m *tableModel) changeGame(t *rapid.T) {
	require.NoError(t, m.table.SetGame(rapid.SampledFrom([]table.Game{table.Holdem, table.Razz}).Draw(t, "game")))
	m.latest = table.Ruling{}
}

func (m *tableModel) race(t *rapid.T) {
	if m.chip > 5 || m.players.occupied().Len() < 2 {
		t.Skip("there is nothing to race")
	}
	chip := 5 * m.chip
	_, err := m.table.Race(chip, tournament.RaceCards{})
	require.NoError(t, err)
	for seat := range m.players.occupied().All() {
		p, after := &m.players[seat], m.table.Stacks()[seat]
		whole := p.stack - p.stack%chip
		require.Contains(t, []table.Chips{max(whole, chip), whole + chip}, after, "P25, P27")
		p.stack = after
	}
	m.setChip(chip)
	m.latest = table.Ruling{}
}

func (m *tableModel) playHand(t *rapid.T) {
	m.events = nil
	err := m.table.StartHand(tournament.HandCards{})
	if m.players.occupied().Len() < 2 {
		require.Error(t, err)
		return
	}
	require.NoError(t, err)
	hand, behind := m.table.Hand(), m.table.Stacks()
	start := m.events[0].(table.Started).Stacks
	var fined table.Stacks
	for _, event := range m.events {
		if posted, ok := event.(table.Posted); ok && posted.Kind == table.PostFine {
			fined[posted.Seat] += posted.Amount
		}
	}
	move := rapid.SampledFrom([]table.Move{table.Fold, table.Call, table.AllIn}).Draw(t, "move")
	for m.table.Playing() {
		if hand.Waiting() == table.WaitCards {
			require.NoError(t, hand.Deal())
			continue
		}
		require.Zero(t, m.players[hand.Turn()].misses, "a penalised player never acts (TDA71)")
		action := hand.Legal().Passive()
		if hand.Legal().Can(move) {
			action = table.Action{Move: move}
		}
		require.NoError(t, hand.Act(hand.Turn(), action))
	}
	require.Equal(t, start.Total(), hand.Stacks().Total())
	for seat := range start.Seats().All() {
		p := &m.players[seat]
		require.Equal(t, p.stack, start[seat])
		require.Equal(t, min(p.fine.RoundUp(m.chip), behind[seat]+fined[seat]), fined[seat], "A5")
		*p = modelPlayer{stack: hand.Stacks()[seat], misses: max(p.misses-1, 0)}
	}
	m.hands, m.latest = m.hands+1, table.Ruling{}
}

func (m *tableModel) punish(t *rapid.T) { m.decide(t, m.anyPlayer(t), 0) }

func (m *tableModel) overrule(t *rapid.T) {
	if m.latest.Number == 0 {
		t.Skip("no ruling can be overruled")
	}
	m.players = m.beforeLatest
	m.decide(t, m.latest.Seat, m.latest.Number)
}

func (m *tableModel) decide(t *rapid.T, seat table.Seat, overrules int) {
	m.beforeLatest = m.players
	p, players := &m.players[seat], m.players.occupied().Len()
	decision, fine := table.Decision{Seat: seat, Reason: "test"}, table.Chips(0)
	switch count := rapid.IntRange(1, 2).Draw(t, "count"); rapid.IntRange(0, 7).Draw(t, "sanction") {
	case 0:
	case 1:
		decision = penalty(seat, table.Penalty{Sanction: table.Warning})
	case 2:
		decision = penalty(seat, table.Penalty{Sanction: table.MissedHands, Count: count})
		p.misses += count
	case 3:
		decision = penalty(seat, table.Penalty{Sanction: table.MissedRounds, Count: count})
		p.misses += count * players
	case 4:
		decision, p.disqualified = disqualification(seat), true
	default:
		decision.Remedy, decision.Amount = table.Fine, table.Chips(rapid.IntRange(1, 30*int(m.chip)).Draw(t, "fine"))
		fine = min(decision.Amount.RoundUp(m.chip), max(p.stack-p.fine, 0))
		p.fine += fine
	}
	decision.Overrules = overrules
	ruling, err := m.table.Decide(decision)
	require.NoError(t, err)
	require.Equal(t, seat, ruling.Seat)
	require.Equal(t, fine, ruling.Amount, "the ruling announces what the next hand takes")
	m.latest = ruling
}

func (m *tableModel) saveAndRestore(t *rapid.T) {
	saved, err := m.table.Save()
	require.NoError(t, err)
	m.table, err = tournament.RestoreTable(m.table.House(), saved)
	require.NoError(t, err)
	m.table = m.table.Clone()
	m.listen()
}

func (m *tableModel) check(t *rapid.T) {
	var stacks table.Stacks
	for seat := range m.players.occupied().All() {
		stacks[seat] = m.players[seat].stack
		require.Equal(t, m.players[seat].misses, m.table.Misses(seat), "seat %d", seat)
	}
	require.Equal(t, m.players.occupied(), m.table.Occupied())
	require.Equal(t, stacks, m.table.Stacks())
	require.Equal(t, m.hands, m.table.Hands())
}

func TestPropertyALoneTableAgreesWithAPlainModel(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := &tableModel{table: tournament.NewTable(card.Seeded(rapid.Uint64().Draw(t, "seed")))}
		require.NoError(t, m.table.SetHouse(rapid.SampledFrom([]rules.House{rules.Partouche(), rules.TDA2024()}).Draw(t, "house")))
		m.listen()
		m.setChip(1)
		for range 4 {
			m.arrive(t)
		}
		t.Repeat(map[string]func(*rapid.T){
			"": m.check, "arrive": m.arrive, "leave": m.leave, "game": m.changeGame, "race": m.race,
			"hand": m.playHand, "punish": m.punish, "overrule": m.overrule, "restore": m.saveAndRestore,
		})
	})
}
