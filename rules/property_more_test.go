package rules_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/holdem"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/tournament"
)

// C1: the smallest raise is a whole number of chips, whatever a house's own rule asks for.
func TestPropertyC1SmallestRaiseIsRoundedUpToAChip(t *testing.T) {
	house, err := rules.Partouche().With(oneMore{})
	require.NoError(t, err)
	rapid.Check(t, func(t *rapid.T) {
		chip := table.Chips(rapid.IntRange(1, 25).Draw(t, "chip"))
		bigBlind := chip * table.Chips(rapid.IntRange(2, 9).Draw(t, "big blind"))
		hand, err := holdem.New(holdem.Setup{
			House: house, Stakes: table.Stakes{SmallBlind: chip, BigBlind: bigBlind, Chip: chip},
			Stacks: table.Stacks{1: 100 * chip, 2: 100 * chip},
		})
		require.NoError(t, err)
		require.NoError(t, hand.Deal())
		require.Equal(t, bigBlind+chip, hand.Legal().MinRaise)
	})
}

// oneMore allows a raise of any size.
type oneMore struct{ rules.DoubleTotal }

func (oneMore) Name() string                         { return "one-more" }
func (oneMore) MinRaise(b rules.Betting) table.Chips { return b.ToMatch + 1 }

// P7, TDA47: an all-in for exactly the smallest raise is a full raise, and re-opens
// the betting. That holds however the two books are mixed.
func TestPropertyP7TDA47AllInForTheSmallestRaiseReopens(t *testing.T) {
	inAnyOf(t, tdaBook, func(d *dealer) {
		d.swaps("half-in-reopens")
		d.setBlinds()
		raise := 2*d.bigBlind + d.chips("more", 0, 5)
		smallest := raise + raise - d.bigBlind
		if d.swaps("double-total") {
			smallest = raise + raise
		}
		d.do("stacks %[1]d %[1]d %[1]d %[2]d; button 4; deal; 3 raise %[3]d; 4 all-in; 1 call; 2 fold", deepStack, smallest, raise)
		d.accept("3 all-in")
	})
}

// TDA65, TDA47: a raise that is given back with a killed hand has re-opened nothing.
func TestPropertyTDA65RefundedRaiseDoesNotReopen(t *testing.T) {
	inAnyOf(t, tdaBook, func(d *dealer) {
		d.setBlinds()
		raise := 2*d.bigBlind + d.chips("more", 0, 5)
		d.do("stacks %[1]d %[1]d %[1]d %[2]d; button 4; deal; 3 raise %[3]d; 4 all-in", deepStack, raise+d.chip, raise)
		d.do("1 raise %d; killed 1; 2 call", 4*raise)
		d.expect("turn 3; call %d", raise+d.chip)
		d.refuse("3 all-in")
	})
}

// TDA37: however many hole cards a game has, the button is given a card only if one short.
func TestPropertyTDA37ButtonIsGivenOneCardInAnyGame(t *testing.T) {
	inAnyOf(t, tdaBook, func(d *dealer) {
		due := d.number("hole cards", 2, 5)
		d.do("game holdem/streets=%dd,3b,1b,1b/players=6", due)
		order, held := d.dealDeep(3, 4), d.number("held", 1, due-1)
		if d.do("miscount %d %d", order[len(order)-1], held); held == due-1 {
			d.expect("remedy give-card")
		} else {
			d.expect("street misdeal")
		}
	})
}

// P37: however many hole cards a game has, only a player's first can be a misdeal by itself.
func TestPropertyP37LaterHoleCardIsReplacedInAnyGame(t *testing.T) {
	inAnyOf(t, everyBook, func(d *dealer) {
		due := d.number("hole cards", 2, 5)
		d.do("game holdem/streets=%dd,3b,1b,1b/players=6", due)
		d.do("exposed %d %d", oneOf(d, "seat", d.dealDeep(2, 4)...), d.number("card", 2, due))
		d.expect("remedy replace-card")
	})
}

// WSOP88: a down card that is exposed on the first deal is a misdeal, until substantial action.
func TestPropertyWSOP88MisdealUntilSubstantialAction(t *testing.T) {
	inAnyOf(t, tdaBook, func(d *dealer) {
		d.do("rule down-card-is-misdeal")
		for deal := range d.earlyAction(razzLimit) {
			d.suppose(func() {
				if d.do("%s %d %d", deal.slip, deal.someLiveSeat(), d.number("card", 1, 2)); deal.substantial() {
					d.expect("remedy play-on")
				} else {
					deal.expectMisdeal("WSOP88")
				}
			})
		}
	})
}

// P23: those who bust as hand-for-hand is announced are placed by their stacks, like any others.
func TestPropertyP23BubbleIsPlacedByStacks(t *testing.T) {
	atAnEvent(t, partoucheBook, func(e *event) {
		e.do(tournament.HandForHand{On: true})
		e.expectPlacedByStacks(e.playRound())
	})
}

// TDA-RP8: all who bust on the hand during which hand-for-hand is announced share
// their places, at any table and with any stack. On the next hand, stacks count again.
func TestPropertyTDARP8AnnouncedHandSharesThePlaces(t *testing.T) {
	atAnEvent(t, tdaAlone, func(e *event) {
		e.do(tournament.HandForHand{On: true})
		if rapid.Bool().Draw(e.t, "nobody busts on the announced hand") {
			for _, id := range e.Tables() {
				e.play(id, 0, table.NoSeat)
			}
			e.expectPlacedByStacks(e.playRound())
			return
		}
		busted := e.playRound()
		for player := range busted {
			require.Equal(e.t, e.entrants-len(busted)+1, e.player(player).Place)
		}
	})
}

// P19: a player who is moved may be given any free seat, the small blind's too.
func TestPropertyP19MovedPlayerTakesAnySeat(t *testing.T) {
	atAnEvent(t, partoucheBook, func(e *event) {
		move, smallBlind := e.drawMove()
		e.do(move)
		require.Equal(e.t, move.To, e.player(move.Player).Spot)
		require.Equal(e.t, smallBlind, e.status(1).Positions.SmallBlind)
	})
}

// TDA11: a player who is moved is not given the next small blind's seat while another is free.
func TestPropertyTDA11NobodyIsMovedIntoTheSmallBlind(t *testing.T) {
	atAnEvent(t, tdaBook, func(e *event) {
		move, smallBlind := e.drawMove()
		want, free := e.player(move.Player).Spot, eventSeats&^e.status(1).Occupied
		if _, err := e.Apply(evening, move); move.To.Seat == smallBlind && free.Len() > 1 {
			var refused *tournament.RefusedError
			require.ErrorAs(e.t, err, &refused)
			require.Equal(e.t, tournament.SmallBlindSeat, refused.Reason)
		} else {
			require.NoError(e.t, err)
			want = move.To
		}
		require.Equal(e.t, want, e.player(move.Player).Spot)
	})
}

// TDA11: to balance, the player who is due for the big blind goes to the free seat
// that takes it soonest. That is never the small blind's, in any house.
func TestPropertyTDA11BalancingMovesTheBigBlindToTheWorstSeat(t *testing.T) {
	atAnEvent(t, everyBook, func(e *event) {
		last := e.play(1, 0, table.NoSeat)
		for range 2 {
			e.do(tournament.Decide{Table: 1, Decision: table.Decision{
				Seat: e.anyOf("leaver", e.status(1).Occupied), Reason: "cheating",
				Outcome: table.Outcome{Remedy: table.Penalise, Penalty: table.Penalty{Sanction: table.Disqualification}},
			}})
		}
		full := e.status(2)
		require.Equal(e.t, tournament.Move{
			Player: full.Players[full.Positions.BigBlind],
			To:     tournament.Spot{Table: 1, Seat: clockwise(eventSeats&^e.status(1).Occupied, last.BigBlind)[0]},
		}, e.Proposal(evening))
	})
}

// event is a tournament of two tables of six seats, each with five or six players.
type event struct {
	*tournament.Tournament
	t        *rapid.T
	entrants int
}

const eventSeats = table.SeatSet(1<<7 - 2)

var evening = time.Date(2026, time.March, 6, 20, 0, 0, 0, time.UTC)

// atAnEvent checks a property after a few hands, which make the stacks uneven.
func atAnEvent(t *testing.T, houses []string, property func(*event)) {
	t.Helper()
	rapid.Check(t, func(t *rapid.T) {
		house, err := rules.HouseByName(rapid.SampledFrom(houses).Draw(t, "house"))
		require.NoError(t, err)
		e := &event{t: t, entrants: 2 * rapid.IntRange(5, 6).Draw(t, "players at a table")}
		e.Tournament, err = tournament.New(tournament.Config{
			House: house, Seats: eventSeats.Len(), Shuffler: card.Seeded(rapid.Uint64().Draw(t, "seed")),
			Levels: []tournament.Level{{Stakes: table.Stakes{SmallBlind: 10, BigBlind: 20}}},
			Entry:  tournament.Purchase{Chips: 1000, Price: 60},
		})
		require.NoError(t, err)
		for n := range e.entrants {
			e.do(tournament.Register{Name: fmt.Sprint("Player ", n+1)})
		}
		e.do(tournament.Start{})
		for _, id := range e.Tables() {
			for range rapid.IntRange(0, 3).Draw(t, "hands") {
				e.play(id, 0, table.NoSeat)
			}
		}
		property(e)
	})
}

func (e *event) do(command tournament.Command) tournament.Outcome {
	outcome, err := e.Apply(evening, command)
	require.NoError(e.t, err, "%#v", command)
	return outcome
}

func (e *event) status(id tournament.TableID) tournament.TableStatus {
	status, err := e.Status(id)
	require.NoError(e.t, err)
	return status
}

func (e *event) player(id tournament.PlayerID) tournament.Player {
	player, err := e.Player(id)
	require.NoError(e.t, err)
	return player
}

func (e *event) anyOf(label string, seats table.SeatSet) table.Seat {
	return rapid.SampledFrom(slices.Collect(seats.All())).Draw(e.t, label)
}

// play has these players lose all their chips to the winner, who covers them, while the
// others fold. With no winner, the big blind gets a walk. It returns the hand's positions.
func (e *event) play(id tournament.TableID, out table.SeatSet, winner table.Seat) table.Positions {
	e.do(tournament.StartHand{Table: id, HandCards: tournament.HandCards{Typed: true}})
	outcome, positions := e.do(tournament.DealCards{Table: id}), e.status(id).Positions
	for outcome.Waiting == table.WaitAction {
		view, err := e.View(id, outcome.Turn)
		require.NoError(e.t, err)
		action := view.Legal.Passive()
		if !out.Has(outcome.Turn) && outcome.Turn != winner {
			action.Move, action.To = table.Fold, 0
		} else if view.Legal.Can(table.AllIn) {
			action = table.Action{Move: table.AllIn}
		}
		outcome = e.do(tournament.Act{Table: id, Seat: outcome.Turn, Action: action})
	}
	if out != 0 {
		award := table.Outcome{Remedy: table.AwardPot, Winners: winner.Set()}
		e.do(tournament.Decide{Table: id, Decision: table.Decision{Outcome: award, Reason: "the cards say so"}})
	}
	return positions
}

// playRound has the chip leader of each table bust one or two players.
// It returns the stacks with which they began the hand.
func (e *event) playRound() map[tournament.PlayerID]table.Chips {
	busted := map[tournament.PlayerID]table.Chips{}
	for _, id := range e.Tables() {
		before := e.status(id)
		leader := table.Seat(slices.Index(before.Stacks[:], slices.Max(before.Stacks[:])))
		others := before.Occupied &^ leader.Set()
		out := e.anyOf("out", others).Set() | e.anyOf("out too", others).Set()
		for seat := range out.All() {
			busted[before.Players[seat]] = before.Stacks[seat]
		}
		e.play(id, out, leader)
	}
	return busted
}

func (e *event) expectPlacedByStacks(busted map[tournament.PlayerID]table.Chips) {
	for player, stack := range busted {
		place := e.entrants - len(busted) + 1
		for _, other := range busted {
			if other > stack {
				place++
			}
		}
		require.Equal(e.t, place, e.player(player).Place, "player %d of %v", player, busted)
	}
}

// drawMove busts somebody at table 1, and draws a move from table 2 to a free seat
// there. It also returns the next small blind's seat, which is the last big blind's (P20).
func (e *event) drawMove() (tournament.Move, table.Seat) {
	before, from := e.status(1), e.status(2)
	leader := table.Seat(slices.Index(before.Stacks[:], slices.Max(before.Stacks[:])))
	last := e.play(1, e.anyOf("out", before.Occupied&^leader.Set()).Set(), leader)
	to := tournament.Spot{Table: 1, Seat: e.anyOf("free seat", eventSeats&^e.status(1).Occupied)}
	return tournament.Move{Player: from.Players[e.anyOf("mover", from.Occupied)], To: to}, last.BigBlind
}
