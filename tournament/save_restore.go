package tournament

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/croupier/croupier/table"
)

// validCounts reports whether no value is negative, or so large that it could overflow.
func validCounts(values ...int) bool {
	return slices.Min(values) >= 0 && slices.Max(values) < math.MaxInt32/2
}

func within(amount, low, high table.Chips) bool { return amount >= low && amount <= high }

func (t *Tournament) restoreTable(saved *savedEventTable[json.RawMessage]) (*eventTable, error) {
	if at := saved.Mix; at.Index >= t.config.gameCount() || !validCounts(at.Index, at.Until) {
		return nil, errors.New("its place in the mix of games is impossible")
	}
	tbl := &eventTable{tableState: tableState{house: t.config.House, game: t.config.gameAt(saved.Mix.Index)}, tableProgress: saved.tableProgress}
	return tbl, tbl.restore(&saved.savedTableState)
}

func (t *Tournament) restoreSaved(saved *savedTournament[json.RawMessage]) error {
	p := &parts{event: saved.eventState, payout: saved.Payout}
	for i := range saved.Players {
		p.players = append(p.players, numbered[entrant]{i + 1, &saved.Players[i]})
	}
	for i, out := range saved.Exits {
		if i > 0 && out.Round < saved.Exits[i-1].Round {
			return fmt.Errorf("the place of player %d is out of order", out.Player)
		}
		if i == 0 || out.Round != saved.Exits[i-1].Round {
			p.rounds = append(p.rounds, numbered[[]exit]{out.Round, new([]exit)})
		}
		round := p.rounds[len(p.rounds)-1].value
		*round = append(*round, out)
	}
	for i := range saved.Tables {
		tbl, err := t.restoreTable(&saved.Tables[i])
		if err != nil {
			return fmt.Errorf("table %d: %w", i+1, err)
		}
		p.tables = append(p.tables, numbered[eventTable]{i + 1, tbl})
	}
	return t.restore(p)
}

// restore installs parts that were read, and refuses a state that play cannot reach.
func (t *Tournament) restore(p *parts) error {
	if err := t.install(p); err != nil {
		return err
	}
	for _, check := range []func() error{t.checkProgress, t.checkCarried, t.payout.check, t.checkPurchases, t.checkBounties, t.checkWaiting, t.checkExits, t.checkLockedDeal, t.checkDeclared} {
		if err := check(); err != nil {
			return err
		}
	}
	for _, tbl := range t.tables {
		if err := t.checkTable(tbl); err != nil {
			return fmt.Errorf("table %d: %w", tbl.id, err)
		}
	}
	if err := cmp.Or(t.checkSeats(), t.checkChips()); err != nil || t.Agreed == nil {
		return err
	}
	if !t.Started || t.playing.Len() > 0 || t.playersLeft() < 2 || t.Bagged {
		return errors.New("no deal can have been agreed")
	}
	return t.checkShares(t.Agreed, 0)
}

func (t *Tournament) checkProgress() error {
	tm, b := t.Timer, t.Bubble
	switch {
	case t.Started && !t.Drawn, !t.Started && (tm != timer{Now: tm.Now} || len(t.exits) > 0 || b != bubble{}):
		return errors.New("play has begun before the start or the draw")
	case tm.Index < 0 || tm.Index >= len(t.schedule):
		return fmt.Errorf("the structure has no index %d", tm.Index)
	case tm.Elapsed < -longestLevel || tm.Elapsed > longestLevel || tm.SinceBubble < 0 || tm.SinceBubble > announcedHand || !validCounts(tm.Stint, tm.Outs+MaxPlayers):
		return errors.New("the clock is impossible")
	case !validCounts(t.Rounds, t.Eliminations-len(t.exits), t.HeadsUpHands, b.Until, b.Waived) || t.Hands < 0:
		return errors.New("a count of hands or eliminations is impossible")
	case !validCounts(b.Round, b.Shared, t.Rounds-b.Round, t.Rounds-b.Shared) || b.On != (b.Round > 0) || b.On && b.Orbits:
		return errors.New("the round of hand-for-hand is impossible")
	case !within(t.Chip, 1, table.MaxChips) || t.Chip%t.config.Chip != 0 || !t.Started && t.Chip != t.config.Chip:
		return fmt.Errorf("no race leads to chips of %d", t.Chip)
	}
	return t.checkLaterRaces(t.Chip)
}

func (t *Tournament) checkExits() error {
	for i, out := range t.exits {
		e, err := t.entrant(out.Player)
		if err != nil {
			return err
		}
		next := exit{Round: t.Rounds + 1}
		if i+1 < len(t.exits) {
			next = t.exits[i+1]
		}
		if out.Round < 1 || out.Round > t.Rounds || out.TiesNext && out.Round != next.Round {
			return fmt.Errorf("the place of %q is out of order", e.Name)
		}
	}
	return nil
}

func (t *Tournament) checkTable(tbl *eventTable) error {
	switch {
	case tbl.taken&^firstSeats(t.config.FinalTable) != 0 || tbl.Closed && tbl.taken != 0:
		return fmt.Errorf("it cannot have players in seats %v", tbl.taken)
	case tbl.Open && (!t.Started || t.config.ResultsOnly):
		return errors.New("no hand can have been dealt")
	case tbl.Chip < 1 || t.Chip%tbl.Chip != 0:
		return fmt.Errorf("no race leads from its chips of %d to those of %d", tbl.Chip, t.Chip)
	case !validCounts(tbl.OrbitEnd, tbl.LevelSerial, tbl.LevelHands, tbl.Round, t.Rounds-tbl.Round) || tbl.Vacated > table.MaxSeats:
		return errors.New("its counts are impossible")
	case tbl.AllIn > allInShown || !tbl.running() && (tbl.AllIn == allInHeld || !tbl.ClockCalled.IsZero() || !tbl.TurnBegan.IsZero()):
		return errors.New("it holds an all-in or runs a clock with no hand in play")
	case tbl.Counted != tbl.played() || !slices.Equal(tbl.AppliedBusts, tbl.busts()):
		return errors.New("what was booked of its hand is not what happened")
	}
	for seat := range tbl.taken.All() {
		c := tbl.chairs[seat]
		e, err := t.entrant(c.Player)
		switch {
		case err != nil:
			return err
		case e.Spot != Spot{tbl.id, seat} || tbl.out().Has(seat) != (e.round != 0):
			return fmt.Errorf("%q does not belong in seat %d", e.Name, seat)
		case c.Stack%tbl.Chip != 0:
			return fmt.Errorf("%q cannot have %d chips where the smallest is %d", e.Name, c.Stack, tbl.Chip)
		}
	}
	return nil
}

// checkSeats refuses a player who has neither a seat nor a place.
func (t *Tournament) checkSeats() error {
	if t.Drawn != (len(t.tables) > 0) || t.Drawn && t.open.Len() == 0 {
		return errors.New("the tables are not those of a draw")
	}
	for i, e := range t.entrants {
		sound := e.Spot == Spot{}
		if t.Drawn && e.inField() {
			sound = e.Spot.Seat.Valid() && e.Spot.Table >= 1 && int(e.Spot.Table) <= len(t.tables) &&
				(e.round != 0 || t.chairOf(PlayerID(i+1)).Player == PlayerID(i+1))
		}
		if !sound {
			return fmt.Errorf("%.80q is not at %v", e.Name, e.Spot)
		}
	}
	return nil
}

// checkChips refuses stacks that the ledger does not account for.
func (t *Tournament) checkChips() error {
	l := t.ledger
	if !within(l.Raced, -table.MaxChips, table.MaxChips) || !within(l.Disqualified, 0, 2*table.MaxChips) ||
		!within(l.Surrendered, 0, 2*table.MaxChips) || !within(l.Found, -2*table.MaxChips, 2*table.MaxChips) ||
		!within(l.Adjusted, -4*table.MaxChips, 2*table.MaxChips) ||
		!within(l.Uncounted, -2*table.MaxChips, 2*table.MaxChips) || l.Uncounted != 0 && !t.config.ResultsOnly {
		return errors.New("the ledger is impossible")
	}
	total := l.Uncounted
	for _, tbl := range t.tables {
		for seat := range tbl.taken.All() {
			total += tbl.chairs[seat].Stack
		}
		for _, b := range tbl.AppliedBusts {
			total -= b.Forfeit
		}
		if total > 2*table.MaxChips {
			break
		}
	}
	for i := 0; i < len(t.entrants) && !t.Drawn && total <= 2*table.MaxChips; i++ {
		if e := &t.entrants[i]; e.inField() {
			total += t.startingStack(e)
		}
	}
	if total != l.InPlay() {
		return fmt.Errorf("the stacks come to %d, and the ledger to %d", total, l.InPlay())
	}
	return nil
}
