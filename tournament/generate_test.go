package tournament_test

import (
	"fmt"
	"math/rand/v2"
	"time"

	"pgregory.net/rapid"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/game/bot"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/tournament"
)

// anyTerms are for a short tournament in which everything can happen.
func anyTerms(t *rapid.T) tournament.Config {
	game := rapid.SampledFrom([]table.Game{table.Holdem, table.Holdem, table.Razz}).Draw(t, "game")
	config := tournament.Config{
		House:       rapid.SampledFrom(rules.Houses()).Draw(t, "house"),
		Game:        game,
		Seats:       rapid.IntRange(2, 10-2*int(game)).Draw(t, "seats"),
		ResultsOnly: rapid.SampledFrom([]bool{false, false, false, true}).Draw(t, "results only"),
		Shuffler:    card.Seeded(rapid.Uint64().Draw(t, "seed")),
		Prizes:      tournament.PrizeTable{Unit: rapid.SampledFrom([]tournament.Money{1, 20, 50}).Draw(t, "unit")},
		LateLevels:  rapid.IntRange(0, 3).Draw(t, "late levels"),
	}
	if rapid.IntRange(0, 5).Draw(t, "against stalling") == 5 {
		config.House = withRules(t, rules.ShotClock{Limit: 10 * time.Second}, rules.RandomTableBreaks{})
	}
	if rapid.IntRange(0, 2).Draw(t, "mixed") == 2 {
		config.Game, config.Seats = 0, min(config.Seats, 8)
		config.Mix.Games = rapid.SliceOfN(rapid.SampledFrom(table.Games()[:table.ShortDeck]), 1, 3).Draw(t, "games")
		config.Mix.Hands = rapid.IntRange(0, 2).Draw(t, "hands of each")
		config.Mix.ByLevel = config.Mix.Hands == 0 && rapid.Bool().Draw(t, "by level")
	}
	return withEverything(config)
}

func withEverything(config tournament.Config) tournament.Config {
	config.Chip, config.Reentries, config.Rebuys = 5, 1, 2
	config.Surrender = true
	config.Entry = tournament.Purchase{Chips: 205, Price: 33}
	config.Rebuy = tournament.Purchase{Chips: 110, Price: 10}
	config.AddOn = tournament.Purchase{Chips: 55, Price: 7}
	config.Levels = []tournament.Level{
		{Stakes: table.Stakes{SmallBlind: 15, BigBlind: 30, Ante: 5}, Duration: 3 * time.Minute, Hands: 2},
		{Break: true, Duration: time.Minute, Race: 25},
		{Stakes: blinds(25), Duration: 3 * time.Minute, Eliminations: 2},
		{Stakes: table.Stakes{SmallBlind: 100, BigBlind: 200, Ante: 100}, Duration: 5 * time.Minute, Race: 100},
		{Stakes: table.Stakes{SmallBlind: 300, BigBlind: 600, Ante: 200}},
	}
	return config
}

// whim picks commands for a night: mostly those that keep it going, with the
// tables interleaved in mid-hand, and otherwise any at all.
type whim struct {
	*night
	IntN        func(n int) int // the source of every choice
	resultsOnly bool
}

func newWhim(n *night, seed uint64) whim {
	return whim{n, rand.New(rand.NewPCG(seed, 0)).IntN, n.Config().ResultsOnly}
}

// anyNight draws the terms and the players, and then every choice, so that a failing run shrinks.
func anyNight(t *rapid.T) whim {
	n := register(t, anyTerms(t), rapid.IntRange(2, 24).Draw(t, "players"))
	return whim{n, func(n int) int {
		// rapid favours small numbers, so a large one is scattered. Zero stays zero.
		return int(rapid.Uint32().Draw(t, "choice")*2654435761>>8) % n
	}, n.Config().ResultsOnly}
}

// run applies commands a few seconds apart, and reports the accepted ones.
// Each is one step of rapid's, which can drop it from a failing run.
func (w whim) run(t *rapid.T, accepted func(tournament.Command, tournament.Outcome)) {
	for range 10 { // one Repeat takes about thirty steps
		t.Repeat(map[string]func(*rapid.T){"command": func(*rapid.T) {
			w.wait(3 * time.Second)
			command := w.command()
			if outcome, err := w.Apply(w.now, command); err == nil {
				t.Logf("%s %+v", tournament.CommandName(command), command)
				accepted(command, outcome)
			}
		}})
	}
}

func (w whim) command() tournament.Command {
	tables := w.Tables()
	if len(tables) == 0 || w.IntN(5) == 4 {
		return w.anything(tournament.TableID(w.IntN(len(tables) + 2)))
	}
	if proposal := w.Proposal(w.now); proposal != nil && w.IntN(2) == 0 {
		return proposal
	}
	switch clock := w.Clock(w.now); {
	case !clock.Started:
		return tournament.Start{}
	case clock.Paused:
		return tournament.Resume{}
	}
	return w.play(w.status(tables[w.IntN(len(tables))]))
}

func (w whim) play(status tournament.TableStatus) tournament.Command {
	switch id := status.Table; {
	case w.resultsOnly && w.IntN(3) > 0:
		return tournament.HandPlayed{Table: id}
	case w.resultsOnly:
		return tournament.Bust{Players: w.stacks()}
	case status.Waiting == table.WaitNothing:
		return tournament.StartHand{Table: id}
	case status.Waiting == table.WaitCards:
		return tournament.Deal{Table: id}
	}
	view, bot := w.view(status.Table, status.Turn), bot.Bot(w.IntN(1<<20))
	if gesture, ok := bot.Gesture(view, 8); ok {
		return tournament.Gesture{Table: status.Table, Seat: status.Turn, Gesture: gesture}
	}
	return tournament.Act{Table: status.Table, Seat: status.Turn, Action: bot.Action(view)}
}

func (w whim) anyPlayer() tournament.PlayerID {
	return tournament.PlayerID(w.IntN(w.Clock(w.now).Players + 2))
}

func (w whim) stacks() []tournament.Stack {
	stacks := make([]tournament.Stack, 1+w.IntN(2))
	for i := range stacks {
		stacks[i] = tournament.Stack{Player: w.anyPlayer(), Chips: table.Chips(100 * w.IntN(4))}
	}
	return stacks
}

func (w whim) anything(id tournament.TableID) tournament.Command {
	player, seat := w.anyPlayer(), table.Seat(w.IntN(w.Config().FinalTable+1))
	var deal tournament.Agree
	if w.IntN(10) == 0 && w.Clock(time.Time{}).PlayersLeft <= table.MaxSeats { // a larger deal is sampled, which is slow
		deal, _ = w.ICMDeal()
	}
	commands := []tournament.Command{
		tournament.Register{Name: fmt.Sprint("Player ", w.IntN(60))},
		tournament.Rename{Player: player, Name: fmt.Sprint("Player ", w.IntN(60))},
		tournament.Withdraw{Player: player}, tournament.Reenter{Player: player},
		tournament.Rebuy{Player: player}, tournament.AddOn{Player: player},
		tournament.DrawSeats{}, tournament.Start{}, tournament.Pause{}, tournament.Resume{},
		tournament.AdjustClock{By: time.Duration(w.IntN(5)-3) * time.Minute}, tournament.SetLevel{Index: w.IntN(7)},
		tournament.Move{Player: player, To: tournament.Spot{Table: id, Seat: seat}},
		tournament.BreakTable{Table: id}, tournament.FinalTable{}, tournament.SetButton{Table: id, Seat: seat},
		tournament.SetPresence{Player: player, Presence: tournament.Presence(w.IntN(3))},
		tournament.StartHand{Table: id, Waive: true}, tournament.DealCards{Table: id},
		tournament.Reveal{Table: id, Seat: seat, Cards: cards("As")},
		tournament.Act{Table: id, Seat: seat, Action: table.Action{Move: table.AllIn}},
		tournament.Report{Table: id, Incident: table.Incident{Kind: table.Talked, Seat: seat}},
		tournament.Report{Table: id, Incident: table.Incident{Kind: table.HandKilled, Seat: seat}},
		w.decision(id, seat), w.decision(id, seat), w.decision(id, seat), w.decision(id, seat), w.decision(id, seat),
		tournament.Bust{Players: w.stacks()}, tournament.Count{Stacks: w.stacks()}, tournament.HandPlayed{Table: id},
		tournament.Race{Table: id, Chip: table.Chips(25 * w.IntN(3))}, tournament.HandForHand{On: w.IntN(3) > 0}, deal,
		tournament.DeclareRebuy{Player: player}, tournament.Redraw{}, tournament.TurnUp{Table: id}, tournament.OrbitForOrbit{On: w.IntN(2) > 0},
		tournament.CorrectPot{From: player, To: w.anyPlayer(), Chips: 100}, tournament.FoundChips{Player: player, Chips: 35},
		tournament.Report{Table: id, Incident: table.Incident{Kind: table.ClockCalled}},
	}
	return commands[w.IntN(len(commands))]
}

func (w whim) decision(id tournament.TableID, seat table.Seat) tournament.Command {
	outcomes := []table.Outcome{
		{Remedy: table.PlayOn},
		{Remedy: table.VoidHand},
		{Remedy: table.KillHand},
		{Remedy: table.AwardPot, Winners: seat.Set()},
		{Remedy: table.Fine, Amount: 100},
		{Remedy: table.Penalise, Penalty: table.Penalty{Sanction: table.Sanction(w.IntN(4)), Count: 1}},
	}
	decision := table.Decision{Seat: seat, Outcome: outcomes[w.IntN(len(outcomes))], Overrules: max(w.IntN(5)-2, 0), Reason: "whim"}
	return tournament.Decide{Table: id, Decision: decision}
}
