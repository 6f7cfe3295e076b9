package rules_test

import (
	"fmt"
	"iter"
	"slices"

	"pgregory.net/rapid"

	"github.com/croupier/croupier/table"
)

// The games, as a script names them.
const (
	noLimit    = "holdem no-limit"
	potLimit   = "holdem pot-limit"
	fixedLimit = "holdem limit"
	razzLimit  = "razz"
)

// turn is a player's turn to act, as a director who watched the hand would describe it.
type turn struct {
	tda     bool
	players int // left in the event
	game    string
	seat    table.Seat

	street  int           // 0 is the first
	live    table.SeatSet // all-in or not
	allIn   table.SeatSet
	acted   table.SeatSet // on this street
	wagers  table.Stacks
	earlier table.Stacks // antes and earlier streets
	toMatch table.Chips
	beneath table.Chips // what toMatch was before the last bet or raise
	pot     table.Chips // with the blinds counted in full before the flop

	bet         table.Chips   // the big blind, or this street's fixed bet
	biggestStep table.Chips   // the most that one bet or raise has added, and at least bet
	lastFull    table.Chips   // in fixed limit, the last full wager,
	fullWagers  int           // how many there have been,
	answered    table.SeatSet // and who have acted on it

	reach     table.Chips // the player's total if they go all-in
	contested bool        // an opponent could put in more than toMatch

	command string // what the player goes on to do
	raises  bool
}

func (s *turn) wager() table.Chips { return s.wagers[s.seat] }
func (s *turn) fixed() bool        { return s.game == fixedLimit || s.game == razzLimit }

// couldRaise reports whether the stacks allow a raise, whatever the rules say of it.
func (s *turn) couldRaise() bool { return s.contested && s.reach > s.toMatch }

// mayRaise reports whether the stacks and the rules both do.
func (s *turn) mayRaise() bool { return s.couldRaise() && s.open() }

// largestRaise is the most that the structure allows, whatever the player has.
func (s *turn) largestRaise() table.Chips {
	switch s.game {
	case noLimit:
		return table.MaxChips
	case potLimit:
		potAfterCall := s.pot + s.toMatch - s.wager()
		return s.toMatch + potAfterCall
	}
	return s.smallestRaise()
}

// turns plays a hand of one of the games, and stops before each action.
//
// The hand is planned before anybody sits down. A player whom the plan sends
// all-in is then given exactly that stack, so all-ins land on the boundaries.
func (d *dealer) turns(games ...string) iter.Seq[*turn] {
	plan := d.planHand(oneOf(d, "game", games...))
	return func(yield func(*turn) bool) {
		for _, s := range plan {
			d.expect("turn %d", s.seat)
			if !yield(s) || s.raises && !s.contested {
				return
			}
			d.do("%d %s", s.seat, s.command)
		}
	}
}

// planner holds a hand that is being planned.
type planner struct {
	turn
	d       *dealer
	paid    table.Stacks // on all streets
	pending table.SeatSet
	plan    []*turn
}

func (d *dealer) planHand(game string) []*turn {
	d.do("game %s", game)
	d.setBlinds()
	players := oneOf(d, "players", 4, 5, 3, 2, 6)
	seats := d.drawSeats(players, players)
	p := &planner{d: d, turn: turn{tda: d.followsTDA(), game: game, players: seats.Len(), live: seats}}
	if d.sometimes("ante", 4) {
		ante := d.chips("ante", 1, 3)
		d.do("ante %d", ante)
		for seat := range seats.All() {
			p.paid[seat] = ante
		}
	}
	first := d.anyOf("button or bring-in", seats)
	if game == razzLimit {
		p.planThirdStreet(first)
	} else {
		p.planHoldem(first)
	}
	p.seatAndDeal(seats, first)
	return p.plan
}

func (p *planner) planHoldem(button table.Seat) {
	d, positions := p.d, firstPositions(p.live, button)
	lively := oneOf(d, "street of the all-ins", 1, 0, 0, 1, 0, 2, 3)
	p.openStreet(d.bigBlind)
	p.postBlind(positions.SmallBlind, d.smallBlind)
	p.postBlind(positions.BigBlind, d.bigBlind)
	p.toMatch, p.lastFull, p.fullWagers, p.beneath = d.bigBlind, d.bigBlind, 1, 0
	p.planStreet(positions.BigBlind, lively == 0)
	for p.street < lively && (p.live&^p.allIn).Len() > 1 {
		p.street++
		if p.fixed() && p.street >= 2 {
			p.openStreet(2 * d.bigBlind)
		} else {
			p.openStreet(d.bigBlind)
		}
		p.planStreet(button, p.street >= lively)
	}
}

// planThirdStreet gives the bring-in the worst card there is.
func (p *planner) planThirdStreet(seat table.Seat) {
	d := p.d
	bringIn := oneOf(d, "bring-in", d.chip, d.smallBlind, d.bigBlind)
	d.do("limits %d %d; bring-in %d; cards %d ?? ?? Ks", d.bigBlind, 2*d.bigBlind, bringIn, seat)
	p.openStreet(d.bigBlind)
	p.seat, p.toMatch = seat, bringIn
	if bringIn == d.bigBlind {
		p.lastFull, p.fullWagers = bringIn, 1
	}
	p.put(bringIn)
	p.hasActed()
	p.planStreet(seat, true)
}

func (p *planner) openStreet(bet table.Chips) {
	p.turn = turn{tda: p.tda, game: p.game, players: p.players, street: p.street, live: p.live, allIn: p.allIn, earlier: p.paid}
	p.pot, p.bet, p.biggestStep, p.pending = p.paid.Total(), bet, bet, p.live
}

func (p *planner) postBlind(seat table.Seat, blind table.Chips) {
	p.seat = seat
	if !p.d.sometimes("short blind", 12) {
		p.put(blind)
		return
	}
	posted := max(blind-p.d.chips("short by", 0, 2), p.d.chip)
	p.put(posted)
	p.pot += blind - posted
	p.allIn |= seat.Set()
}

// planStreet plans a round of betting.
func (p *planner) planStreet(after table.Seat, lively bool) {
	moves := p.drawMoves(lively)
	for p.seat = after; !p.closed(); {
		p.seat = clockwise(p.pending&p.live&^p.allIn, p.seat)[0]
		move := "call"
		if len(moves) > 0 {
			move, moves = moves[0], moves[1:]
		}
		s := p.turn
		p.plan = append(p.plan, &s)
		s.command = p.act(move)
		s.raises = p.toMatch > s.toMatch
	}
}

// drawMoves draws how a round begins. After that everybody checks or calls.
func (p *planner) drawMoves(lively bool) []string {
	d := p.d
	moves := oneOf(d, "opening", []string{"raise"}, []string{"call"}, []string{"raise", "raise"}, []string{}, []string{"raise", "call"})
	switch {
	case !lively:
		return moves
	case d.sometimes("anything goes", 3):
		anyMove := rapid.SampledFrom([]string{"raise", "all-in", "call", "raise", "fold"})
		return append(moves, rapid.SliceOfN(anyMove, 3, 12).Draw(d.t, "moves")...)
	}
	// A run of all-ins, which leaves two players to face them.
	for range (p.live &^ p.allIn).Len() - 2 {
		moves = append(moves, oneOf(d, "move", "all-in", "all-in", "call"))
	}
	return moves
}

// closed reports whether the round is over (C4, C5).
func (p *planner) closed() bool {
	bettors := p.live &^ p.allIn
	if bettors.Len() != 1 || p.pending&bettors == 0 {
		return p.pending&bettors == 0
	}
	for seat := range p.live.All() {
		if p.wagers[seat] > p.wagers[bettors.First()] {
			return false
		}
	}
	return true
}

// act makes the move, or a call if the rules do not allow it, and returns its command.
func (p *planner) act(move string) string {
	defer p.hasActed()
	d, mayRaise := p.d, p.open() && (p.live&^p.allIn).Len() > 1
	switch {
	case move == "fold":
		p.live &^= p.seat.Set()
		return "fold"
	case move == "raise" && mayRaise:
		p.put(min(p.smallestRaise()+oneOf(d, "more", 0, d.chip, p.bet, 3*p.bet+d.chip), p.largestRaise()))
		return fmt.Sprint("raise ", p.toMatch)
	case move == "all-in":
		most := p.toMatch
		if mayRaise && d.sometimes("a full raise", 2) {
			most = p.largestRaise()
		} else if mayRaise {
			most = p.smallestRaise() - d.chip
		}
		if to, ok := d.near(p.wager()+d.chip, most, p.boundaries()...); ok {
			p.put(to)
			p.allIn |= p.seat.Set()
			return "all-in"
		}
	}
	if p.wager() == p.toMatch {
		return "check"
	}
	p.put(p.toMatch)
	return "call"
}

// boundaries are the totals at which an all-in changes somebody's rights.
func (p *planner) boundaries() (totals []table.Chips) {
	if p.fixed() {
		return []table.Chips{p.lastFull + p.bet/2, p.lastFull + p.bet/2, p.toMatch + p.d.chip, p.smallestRaise()}
	}
	for seat := range (p.acted & p.live &^ p.allIn).All() {
		reopens := 2 * p.wagers[seat]
		if p.tda {
			reopens = p.wagers[seat] + p.biggestStep
		}
		if reopens > p.toMatch {
			totals = append(totals, reopens)
		}
	}
	return append(totals, p.toMatch+p.biggestStep/2, p.smallestRaise(), p.toMatch)
}

// put brings the player to a total for the street.
func (p *planner) put(to table.Chips) {
	added := to - p.wager()
	p.wagers[p.seat], p.paid[p.seat], p.pot = to, p.paid[p.seat]+added, p.pot+added
	if to <= p.toMatch {
		return
	}
	p.biggestStep = max(p.biggestStep, to-p.toMatch)
	p.beneath, p.toMatch, p.pending = p.toMatch, to, p.live
	if halfABet := (p.bet + 1) / 2; to >= p.lastFull+halfABet {
		p.lastFull, p.fullWagers, p.answered = to, p.fullWagers+1, 0
	}
}

func (p *planner) hasActed() {
	p.acted |= p.seat.Set()
	p.answered |= p.seat.Set()
	p.pending &^= p.seat.Set()
}

// seatAndDeal gives the all-in players what the plan has them bet, and the others plenty.
func (p *planner) seatAndDeal(seats table.SeatSet, first table.Seat) {
	stacks := p.paid
	for seat := range (seats &^ p.allIn).All() {
		stacks[seat] = (5*slices.Max(p.paid[:]) + 10*p.d.bigBlind).RoundUp(100)
	}
	for _, s := range p.plan {
		for seat := range s.live.All() {
			if reach := stacks[seat] - s.earlier[seat]; seat == s.seat {
				s.reach = reach
			} else if reach > s.toMatch {
				s.contested = true
			}
		}
	}
	p.d.do("stacks %s", spellStacks(stacks, "-"))
	if p.game == razzLimit {
		p.d.do("deal; %d bring-in", first)
	} else {
		p.d.do("button %d; deal", first)
	}
}
