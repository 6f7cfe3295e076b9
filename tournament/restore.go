package tournament

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"

	"github.com/croupier/croupier/game"
	"github.com/croupier/croupier/internal/engine"
	"github.com/croupier/croupier/table"
)

// counts reports whether all are counts that play could reach and go on from.
func counts(values ...int) bool {
	return slices.Min(values) >= 0 && slices.Max(values) < math.MaxInt32/2
}

func within(amount, low, high table.Chips) bool { return amount >= low && amount <= high }

func (f *tableState) restore(saved *savedTableState[json.RawMessage]) error {
	f.shuffler, f.rotation, f.sanctions = saved.Shuffler, saved.rotation, saved.Sanctions
	for _, seat := range slices.Sorted(maps.Keys(saved.Chairs)) {
		c := saved.Chairs[seat]
		switch {
		case !seat.Valid():
			return fmt.Errorf("there is no seat %d", seat)
		case !within(c.Stack, 1, table.MaxChips) || !within(c.Fine, 0, table.MaxChips) || !counts(c.Misses):
			return fmt.Errorf("seat %d has an impossible stack, fine or penalty", seat)
		}
		f.chairs[seat], f.taken = c, f.taken|seat.Set()
	}
	for _, s := range f.sanctions {
		if !f.taken.Has(s.Seat) || !within(s.Fine, 0, table.MaxChips) || !counts(s.Misses, s.Ruling) {
			return fmt.Errorf("the sanction of seat %d is impossible", s.Seat)
		}
	}
	if err := f.checkRotation(); err != nil {
		return err
	}
	if saved.Hand == nil && !f.Open {
		return nil
	}
	hand, err := game.Restore(f.house, saved.Hand)
	if refused := (*table.RestoreError)(nil); errors.As(err, &refused) {
		return fmt.Errorf("its hand: %s", refused.Cause)
	} else if err != nil {
		return fmt.Errorf("its hand: %w", err)
	}
	if !engine.Plays(hand, f.game) {
		return fmt.Errorf("its hand: the hand is of %v, not %v", hand.OpenView().Game, f.game)
	}
	f.hand = hand
	hand.Listen(f.onEvent)
	return f.checkHand()
}

func (f *tableState) checkRotation() error {
	sound := func(p table.Positions) bool {
		buttonBlind := p == table.Positions{Button: p.Button, BigBlind: p.Button}
		return p.Button <= table.MaxSeats && buttonBlind ||
			p.Button.Valid() && p.SmallBlind.Valid() && p.BigBlind.Valid() && p.SmallBlind != p.BigBlind
	}
	switch {
	case f.Button > table.MaxSeats || !sound(f.Last) || !sound(f.Positions), !f.game.HasBlinds() && f.Positions != table.Positions{}:
		return errors.New("the button or the blinds are in impossible seats")
	case !counts(f.Hands, f.Rulings, f.Overrulable.Ruling):
		return errors.New("the count of hands or rulings is impossible")
	case f.Overrulable != reference{} && !f.taken.Has(f.Overrulable.Seat):
		return errors.New("the latest ruling is about an empty seat")
	case f.Redeal && (f.Open || f.DealtIn.Len() < 2 || f.game.HasBlinds() && !f.DealtIn.Has(f.Positions.BigBlind)):
		return errors.New("there is no misdeal to deal again")
	}
	if f.Redeal {
		_, err := f.Stakes.For(f.game)
		return err
	}
	return nil
}

// checkHand refuses an open hand that was not begun from the table's chairs.
func (f *tableState) checkHand() error {
	if !f.Open {
		if f.hand.Waiting() != table.WaitNothing {
			return errors.New("a hand that was made final is still being played")
		}
		return nil
	}
	view := f.hand.View(table.NoSeat)
	var seats table.SeatSet
	var before, now table.Chips
	for _, s := range view.Seats {
		seats, before, now = seats|s.Seat.Set(), before+f.chairs[s.Seat].Stack, now+s.Stack
	}
	if f.running() {
		now += view.Pot
	}
	stakes, err := f.Stakes.For(f.game)
	switch {
	case seats != f.DealtIn || seats&^f.taken != 0:
		return fmt.Errorf("the hand is among seats %v, but %v were dealt in and %v are taken", seats, f.DealtIn, f.taken)
	case before != now:
		return fmt.Errorf("the hand holds %d chips, and its players brought %d", now, before)
	case err != nil || view.Stakes != stakes || view.Positions != f.Positions:
		return errors.New("the hand's stakes or positions are not the table's")
	}
	return nil
}

func (t *Tournament) restoreTable(saved *savedEventTable[json.RawMessage]) (*eventTable, error) {
	s := &eventTable{tableState: tableState{house: t.config.House, game: t.config.Game}, tableProgress: saved.tableProgress}
	return s, s.restore(&saved.savedTableState)
}

func (t *Tournament) restoreSaved(saved *savedTournament[json.RawMessage]) error {
	p := &parts{event: saved.eventState}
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
		s, err := t.restoreTable(&saved.Tables[i])
		if err != nil {
			return fmt.Errorf("table %d: %w", i+1, err)
		}
		p.tables = append(p.tables, numbered[eventTable]{i + 1, s})
	}
	return t.restore(p)
}

// restore installs parts that were read, and refuses a state that play cannot reach.
func (t *Tournament) restore(p *parts) error {
	if err := t.install(p); err != nil {
		return err
	}
	for _, check := range []func() error{t.checkProgress, t.checkPurchases, t.checkExits} {
		if err := check(); err != nil {
			return err
		}
	}
	for _, s := range t.tables {
		if err := t.checkTable(s); err != nil {
			return fmt.Errorf("table %d: %w", s.id, err)
		}
	}
	if err := cmp.Or(t.checkSeats(), t.checkChips()); err != nil || t.Agreed == nil {
		return err
	}
	if !t.Started || t.playing.size > 0 || t.left() < 2 || t.left() > table.MaxSeats {
		return errors.New("no deal can have been agreed")
	}
	return t.checkShares(t.Agreed)
}

func (t *Tournament) checkProgress() error {
	c, b := t.Timer, t.Bubble
	switch {
	case t.Started && !t.Drawn, !t.Started && (c != timer{Now: c.Now} || len(t.exits) > 0 || b != bubble{}):
		return errors.New("play has begun before the start or the draw")
	case c.Index < 0 || c.Index >= len(t.schedule):
		return fmt.Errorf("the structure has no index %d", c.Index)
	case c.Elapsed < -longestLevel || c.Elapsed > longestLevel || !counts(c.Stint, c.Outs+MaxPlayers):
		return errors.New("the clock is impossible")
	case !counts(t.Rounds, t.Eliminations-len(t.exits), t.HeadsUpHands, b.Until, b.Waived) || t.Hands < 0:
		return errors.New("a count of hands or eliminations is impossible")
	case !counts(b.Round, b.Shared, t.Rounds-b.Round, t.Rounds-b.Shared) || b.On != (b.Round > 0):
		return errors.New("the round of hand-for-hand is impossible")
	case !within(t.Chip, 1, table.MaxChips) || t.Chip%t.config.Chip != 0 || !t.Started && t.Chip != t.config.Chip:
		return fmt.Errorf("no race leads to chips of %d", t.Chip)
	}
	return t.checkLaterRaces(t.Chip)
}

func (t *Tournament) checkPurchases() error {
	var pool Money
	var bought table.Chips
	add := func(p Purchase, times int) bool {
		n := table.Chips(times)
		if n != 0 && (n < 0 || p.Chips == 0 || p.Chips > (table.MaxChips-bought)/n || p.Price > (MaxMoney-pool)/Money(n)) {
			return false
		}
		pool, bought = pool+Money(n)*p.Price, bought+n*p.Chips
		return true
	}
	for _, e := range t.entrants {
		if e.Withdrawn {
			continue
		}
		terms := &t.config
		allowed := e.Reentries <= terms.Reentries && (terms.Rebuys == 0 || e.Rebuys <= terms.Rebuys)
		if !allowed || !add(terms.Entry, 1) || !add(terms.Entry, e.Reentries) || !add(terms.Rebuy, e.Rebuys) || e.AddOn && !add(terms.AddOn, 1) {
			return fmt.Errorf("%q has bought what the terms do not offer", e.Name)
		}
	}
	switch {
	case pool != t.ledger.Pool:
		return fmt.Errorf("the pool is %d, and the players have paid %d", t.ledger.Pool, pool)
	case !within(t.ledger.Bought, bought, table.MaxChips) || !t.Started && t.ledger != Ledger{Bought: bought, Pool: pool}:
		return fmt.Errorf("the ledger has %d chips bought, and the players have bought %d", t.ledger.Bought, bought)
	}
	return nil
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

func (t *Tournament) checkTable(s *eventTable) error {
	switch {
	case s.taken&^firstSeats(t.config.FinalTable) != 0 || s.Closed && s.taken != 0:
		return fmt.Errorf("it cannot have players in seats %v", s.taken)
	case s.Open && (!t.Started || t.config.ResultsOnly):
		return errors.New("no hand can have been dealt")
	case s.Chip < 1 || t.Chip%s.Chip != 0:
		return fmt.Errorf("no race leads from its chips of %d to those of %d", s.Chip, t.Chip)
	case !counts(s.LevelSerial, s.LevelHands, s.Round, t.Rounds-s.Round) || s.Vacated > table.MaxSeats:
		return errors.New("its counts are impossible")
	case s.Counted != s.played() || !slices.Equal(s.Booked, s.busts()):
		return errors.New("what was booked of its hand is not what happened")
	}
	for seat := range s.taken.All() {
		c := s.chairs[seat]
		e, err := t.entrant(c.Player)
		switch {
		case err != nil:
			return err
		case e.Spot != Spot{s.id, seat} || s.out().Has(seat) != (e.round != 0):
			return fmt.Errorf("%q does not belong in seat %d", e.Name, seat)
		case c.Stack%s.Chip != 0:
			return fmt.Errorf("%q cannot have %d chips where the smallest is %d", e.Name, c.Stack, s.Chip)
		}
	}
	return nil
}

// checkSeats refuses a player who has neither a seat nor a place.
func (t *Tournament) checkSeats() error {
	if t.Drawn != (len(t.tables) > 0) || t.Drawn && t.open.size == 0 {
		return errors.New("the tables are not those of a draw")
	}
	for i, e := range t.entrants {
		sound := e.Spot == Spot{}
		if t.Drawn && !e.Withdrawn {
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
		!within(l.Uncounted, -2*table.MaxChips, 2*table.MaxChips) || l.Uncounted != 0 && !t.config.ResultsOnly {
		return errors.New("the ledger is impossible")
	}
	total := l.Uncounted
	for _, s := range t.tables {
		for seat := range s.taken.All() {
			total += s.chairs[seat].Stack
		}
		for _, b := range s.Booked {
			total -= b.Forfeit
		}
		if total > 2*table.MaxChips {
			break
		}
	}
	if t.Drawn && total != l.InPlay() {
		return fmt.Errorf("the stacks come to %d, and the ledger to %d", total, l.InPlay())
	}
	return nil
}
