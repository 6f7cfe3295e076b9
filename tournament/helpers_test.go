package tournament_test

import (
	"fmt"
	"runtime"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/floortest/seeded"
	"github.com/croupier/croupier/game/bot"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/tournament"
)

func TestMain(m *testing.M) { seeded.Main(m) }

var evening = time.Date(2026, time.March, 6, 20, 0, 0, 0, time.UTC)

func blinds(small table.Chips) table.Stakes {
	return table.Stakes{SmallBlind: small, BigBlind: 2 * small}
}

// terms fills in what a test does not care about.
func terms(config tournament.Config) tournament.Config {
	if config.Levels == nil {
		config.Levels = []tournament.Level{{Stakes: blinds(5)}}
	}
	if config.Entry.Chips == 0 {
		config.Entry = tournament.Purchase{Chips: 1000, Price: 100}
	}
	if config.Shuffler == (card.Shuffler{}) {
		config.Shuffler = card.Seeded(1)
	}
	return config
}

// night is a tournament with a time of day, whose failures end the test.
type night struct {
	*tournament.Tournament
	t   require.TestingT
	now time.Time
}

func register(t require.TestingT, config tournament.Config, players int) *night {
	event, err := tournament.New(terms(config))
	require.NoError(t, err)
	n := &night{event, t, evening}
	for i := range players {
		n.do(tournament.Register{Name: fmt.Sprint("Player ", i+1)})
	}
	return n
}

func start(t require.TestingT, config tournament.Config, players int) *night {
	n := register(t, config, players)
	n.do(tournament.Start{})
	return n
}

func (n *night) do(command tournament.Command) tournament.Outcome {
	outcome, err := n.Apply(n.now, command)
	if err != nil {
		require.NoError(n.t, err, "%#v", command)
	}
	return outcome
}

func (n *night) saved() string {
	saved, err := n.Save()
	require.NoError(n.t, err)
	return string(saved)
}

// refuses requires that the command is refused for that reason, and changes
// nothing. It returns the article cited.
func (n *night) refuses(reason tournament.Reason, command tournament.Command) table.Article {
	before := n.saved()
	_, err := n.Apply(n.now, command)
	var refused *tournament.RefusedError
	require.ErrorAs(n.t, err, &refused, "%#v", command)
	require.Equal(n.t, reason.String(), refused.Reason.String(), "%v", err)
	require.Equal(n.t, before, n.saved())
	return refused.Article
}

func (n *night) wait(d time.Duration) tournament.Clock {
	n.now = n.now.Add(d)
	return n.Clock(n.now)
}

func (n *night) status(id tournament.TableID) tournament.TableStatus {
	status, err := n.Status(id)
	if err != nil {
		require.NoError(n.t, err)
	}
	return status
}

func (n *night) player(id tournament.PlayerID) tournament.Player {
	player, err := n.Player(id)
	require.NoError(n.t, err)
	return player
}

func (n *night) view(id tournament.TableID, viewer table.Seat) table.View {
	view, err := n.View(id, viewer)
	if err != nil {
		require.NoError(n.t, err)
	}
	return view
}

func (n *night) at(id tournament.TableID, seat table.Seat) tournament.PlayerID {
	return n.status(id).Players[seat]
}

func (n *night) sizes() []int {
	var sizes []int
	for _, id := range n.Tables() {
		sizes = append(sizes, n.status(id).Occupied.Len())
	}
	return sizes
}

// confirm applies every proposal, and returns their names.
func (n *night) confirm() []string {
	var names []string
	for proposal := n.Proposal(n.now); proposal != nil; proposal = n.Proposal(n.now) {
		n.do(proposal)
		names = append(names, tournament.CommandName(proposal))
	}
	return names
}

func disqualification(seat table.Seat) table.Decision {
	return penalty(seat, table.Penalty{Sanction: table.Disqualification})
}

func penalty(seat table.Seat, p table.Penalty) table.Decision {
	return table.Decision{Seat: seat, Outcome: table.Outcome{Remedy: table.Penalise, Penalty: p}, Reason: "test"}
}

// remove empties seats between hands, whether or not hands are dealt.
func (n *night) remove(id tournament.TableID, seats ...table.Seat) {
	for _, seat := range seats {
		n.do(tournament.Decide{Table: id, Decision: disqualification(seat)})
	}
}

func (n *night) bust(players ...tournament.PlayerID) {
	var bust tournament.Bust
	for _, id := range players {
		bust.Players = append(bust.Players, tournament.Stack{Player: id})
	}
	n.do(bust)
}

// finish plays a table's hand to its end.
func (n *night) finish(id tournament.TableID, choose func(table.View) table.Action) {
	status := n.status(id)
	outcome := tournament.Outcome{Waiting: status.Waiting, Turn: status.Turn}
	for outcome.Waiting != table.WaitNothing {
		if outcome.Waiting == table.WaitCards {
			outcome = n.do(tournament.Deal{Table: id})
		} else {
			outcome = n.do(tournament.Act{Table: id, Seat: outcome.Turn, Action: choose(n.view(id, outcome.Turn))})
		}
	}
}

func folds(table.View) table.Action { return table.Action{Move: table.Fold} }

func likeBots(view table.View) table.Action { return bot.Bot(view.Turn).Action(view) }

func (n *night) walk(id tournament.TableID) {
	n.do(tournament.StartHand{Table: id})
	n.finish(id, folds)
}

// duel plays a hand in which the winner's aces beat each loser for all their chips.
func (n *night) duel(id tournament.TableID, winner table.Seat, losers ...table.Seat) tournament.Outcome {
	if n.status(id).Waiting == table.WaitNothing {
		n.do(tournament.StartHand{Table: id, HandCards: tournament.HandCards{Typed: true}})
	}
	hands := map[table.Seat]card.List{winner: cards("As Ah")}
	for i, seat := range losers {
		hands[seat] = cards([]string{"Ks Kh", "Qs Qh"}[i])
	}
	outcome := n.do(tournament.DealCards{Table: id, Cards: table.Cards{Seats: hands}})
	for outcome.Waiting == table.WaitAction {
		action := table.Action{Move: table.Fold}
		if legal := n.view(id, outcome.Turn).Legal; outcome.Turn == winner || slices.Contains(losers, outcome.Turn) {
			if action = legal.Passive(); legal.Can(table.Raise) {
				action = table.RaiseTo(legal.MaxRaise)
			}
		}
		outcome = n.do(tournament.Act{Table: id, Seat: outcome.Turn, Action: action})
	}
	for _, street := range []string{"2c 7d 8c", "3d", "Th"} {
		outcome = n.do(tournament.DealCards{Table: id, Cards: table.Cards{Board: cards(street)}})
	}
	return outcome
}

func cards(text string) card.List {
	list, err := card.ParseList(text)
	if err != nil {
		panic(err)
	}
	return list
}

// playOut has bots play to a winner, a hand at each table every two minutes.
func (n *night) playOut() {
	for !n.wait(2 * time.Minute).Finished {
		for _, id := range n.Tables() {
			if n.confirm(); n.Ready(n.now, id) == nil {
				n.do(tournament.StartHand{Table: id})
				n.finish(id, likeBots)
			}
		}
	}
}

func chooseLikeBots(_ tournament.TableID, _ tournament.PlayerID, view *table.View) table.Action {
	return bot.Bot(view.Turn).Action(*view)
}

func (n *night) playHands(tables ...tournament.TableID) tournament.Outcome {
	outcome, err := n.PlayHands(n.now, tables, onEveryCore(chooseLikeBots))
	if err != nil {
		require.NoError(n.t, err)
	}
	return outcome
}

type chooser = func(tournament.TableID, tournament.PlayerID, *table.View) table.Action

func onEveryCore(choose chooser) func(*tournament.Batch) {
	return func(batch *tournament.Batch) {
		var dealers sync.WaitGroup
		for range runtime.GOMAXPROCS(0) {
			dealers.Go(func() { batch.Play(choose) })
		}
		dealers.Wait()
	}
}

// playQuietly has bots play a table's next hand through Play and FillView.
func (n *night) playQuietly(id tournament.TableID, view *table.View) {
	last, err := n.Play(n.now, tournament.StartHand{Table: id})
	for err == nil && last.Waiting != table.WaitNothing {
		if last.Waiting == table.WaitCards {
			last, err = n.Play(n.now, tournament.Deal{Table: id})
		} else if err = n.FillView(view, id, last.Turn); err == nil {
			last, err = n.Play(n.now, tournament.Act{Table: id, Seat: last.Turn, Action: bot.Bot(last.Turn).Action(*view)})
		}
	}
	if err != nil {
		require.NoError(n.t, err)
	}
}

// playOutQuietly plays the hands of playOut with no events.
func (n *night) playOutQuietly() {
	var view table.View
	for !n.wait(2 * time.Minute).Finished {
		for _, id := range n.Tables() {
			if n.confirm(); n.Ready(n.now, id) == nil {
				n.playQuietly(id, &view)
			}
		}
	}
}

// playOutSideBySide has bots play to a winner, with all the tables playing at once.
func (n *night) playOutSideBySide() {
	for !n.wait(2 * time.Minute).Finished {
		n.confirm()
		n.playHands(n.Tables()...)
	}
}

// risingLevels go up by about a third each, from 50/100.
func risingLevels(level tournament.Level) []tournament.Level {
	var levels []tournament.Level
	for small := table.Chips(50); small < 1e11; small = (small * 4 / 3).RoundUp(5) {
		level.Stakes = blinds(small)
		levels = append(levels, level)
	}
	return levels
}
