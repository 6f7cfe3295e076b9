package journal_test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/tournament"
	"github.com/croupier/croupier/tournament/journal"
)

func marshal[T any](value T) string {
	text, err := json.Marshal(value)
	check(err)
	return string(text)
}

// inVersion1 writes a journal's records again as docs/journal.md describes version 1.
func inVersion1(t require.TestingT, config tournament.Config, j *journal.Journal) string {
	terms := j.Config()
	terms.House = rules.House{} // version 1 has it only beside the terms
	lines := []string{fmt.Sprintf(`{"format":"croupier-journal","version":1,"house":%s,"config":%s,"shuffler":%s`,
		marshal(config.House.Identity()), marshal(terms), marshal(config.Shuffler))}
	for r := range j.HistoryFrom(1) {
		line := fmt.Sprintf(`{"n":%d,"at":%s,`, r.Number, marshal(r.At))
		if r.Undoes != 0 {
			lines = append(lines, line+fmt.Sprint(`"undo":`, r.Undoes))
			continue
		}
		line += fmt.Sprintf(`"type":%q,"command":%s`, tournament.CommandName(r.Command), marshal(r.Command))
		o := r.Outcome
		kept := struct {
			tournament.Outcome
			Eliminated []tournament.PlayerID `json:"eliminated,omitempty"`
		}{Outcome: tournament.Outcome{Registered: o.Registered, Seatings: o.Seatings, Reinstated: o.Reinstated, Race: o.Race, Change: o.Change}}
		for _, event := range o.Events {
			switch event.(type) {
			case table.Posted, table.Acted, table.Returned, table.Shown, table.Awarded:
			default:
				kept.Events = append(kept.Events, event)
			}
		}
		for _, e := range o.Eliminations {
			kept.Eliminated = append(kept.Eliminated, e.Player)
		}
		if effects := marshal(kept); effects != "{}" {
			line += `,"effects":` + effects
		}
		lines = append(lines, line)
	}
	require.NotEmpty(t, lines)
	return string(reseal(strings.Join(lines, "\n")))
}

// asLeft is what players and the director can see of a tournament, less what today's rules offer next.
func asLeft(j *journal.Journal) string {
	left := fmt.Sprintln(j.Ledger(), j.Standings())
	for _, id := range j.Tables() {
		if hand, err := j.Hand(id); err == nil {
			view := hand.OpenView()
			left += fmt.Sprintln(id, view.Positions, view.Stakes, view.Street, view.Live, view.Pot, view.Board)
			for _, s := range view.Seats {
				left += fmt.Sprintln(s.Seat, s.Stack, s.Wager, s.Cards)
			}
		}
	}
	return left
}

// withChipsBehind returns the standings as the first release gave them, less what is bet in a hand in play.
func withChipsBehind(j *journal.Journal) []tournament.Player {
	standings := j.Standings()
	seated := 0
	for i, p := range standings {
		if status, err := j.Status(p.Spot.Table); err == nil {
			standings[i].Stack, seated = status.Stacks[p.Spot.Seat], i+1
		}
	}
	slices.SortFunc(standings[:seated], func(a, b tournament.Player) int {
		return cmp.Or(cmp.Compare(b.Stack, a.Stack), cmp.Compare(a.ID, b.ID))
	})
	return standings
}

// These files are never written again: every release must open them as they are.
func TestTheJournalsOfEveryVersionOpen(t *testing.T) {
	paths, err := filepath.Glob("../../testdata/journal/v[0-9]-*.jsonl")
	require.NoError(t, err)
	require.NotEmpty(t, paths)
	for _, path := range paths {
		content, err := os.ReadFile(path)
		require.NoError(t, err)
		want, err := os.ReadFile(strings.TrimSuffix(path, ".jsonl") + "-standings.json")
		require.NoError(t, err)
		disk := journal.NewDisk(content)
		j, err := journal.Reopen(disk.File())
		require.NoError(t, err, path)
		var standings []tournament.Player
		require.NoError(t, json.Unmarshal(want, &standings))
		assert.Equal(t, standings, withChipsBehind(j), path)
		assert.Equal(t, content, disk.Data, "looking at a short journal leaves it as it was")

		give(t, j, tournament.Rename{Player: 1, Name: "Renamed"})
		assert.Equal(t, state(t, j), reopened(t, disk.File()), path)
	}
}

// Rules that a house may have had, and has no longer.
type (
	ownArticle   struct{}
	tinyRaises   struct{ ownArticle }
	lastOddChip  struct{ ownArticle }
	doubleBlind  struct{ ownArticle }
	skipsAButton struct{ ownArticle }
	smallestWins struct{ ownArticle }
)

func (ownArticle) Articles() []rules.Article {
	return []rules.Article{{ID: "X1", English: "Ours.", French: "Le notre."}}
}

func (tinyRaises) Name() string                         { return "tiny-raises" }
func (tinyRaises) MinRaise(b rules.Betting) table.Chips { return b.ToMatch + 1 }

func (lastOddChip) Name() string { return "last-odd-chip" }
func (lastOddChip) NextOddChip(winners table.SeatSet, button table.Seat) (last table.Seat) {
	for last = range winners.LeftOf(button) {
		continue
	}
	return last
}

func (doubleBlind) Name() string { return "double-blind" }
func (doubleBlind) Blinds(p rules.Progress) table.Stakes {
	p.Level.BigBlind *= 2
	return p.Level
}

func (skipsAButton) Name() string { return "skips-a-button" }
func (skipsAButton) MoveButton(last table.Positions, seated table.SeatSet) rules.Lineup {
	return rules.Lineup{Positions: seated.Positions(seated.After(seated.After(last.Button))), DealtIn: seated}
}

func (smallestWins) Name() string { return "smallest-wins" }
func (smallestWins) ComparePlaces(a, b rules.Bust) int {
	return rules.StartingStacks{}.ComparePlaces(b, a)
}

// A journal is written under one house, and opened under another of the same
// name, as if every rule that differs had been corrected in between.
func TestTheRecordOutranksTodaysRules(t *testing.T) {
	odd, err := rules.TDA2024().With(tinyRaises{}, lastOddChip{}, doubleBlind{}, skipsAButton{}, smallestWins{}, rules.NoRaiseCap{},
		rules.NoForcedShow{}, rules.FirstSeatLeads{}, rules.LowCardOddChip{}, rules.ExposedIsMisdeal{})
	require.NoError(t, err)
	houses := []rules.House{rules.Partouche(), rules.TDA2024(), rules.AEMB(), odd}
	for seed := range uint64(rounds(24)) {
		then, today := houses[seed%4], houses[(seed+1+seed/4%3)%4]
		config := terms([]table.Game{table.Holdem, table.Razz}[seed/12%2], seed)
		config.House, config.LateLevels, config.Reentries = then.Named("club"), 1, 1
		var storage journal.Memory
		j, random := open(t, &storage, config), rand.New(rand.NewPCG(seed, 0))
		playRoughly(j, random, 60+random.IntN(300))

		// The header names no rule, so that the record alone must stand for the old ones.
		unnamed := regexp.MustCompile(`"rules":\[.*?\]`).ReplaceAllString(inVersion1(t, config, j), `"rules":[]`)
		for version, content := range map[int]string{1: string(reseal(unnamed)), 2: string(text(&storage))} {
			about := fmt.Sprintf("seed %d, version %d, from %.12s to %.12s", seed, version, then, today)
			disk := journal.NewDisk([]byte(content))
			again, err := journal.Reopen(disk.File(), today.Named("club"))
			require.NoError(t, err, about)
			require.Equal(t, asLeft(j), asLeft(again), about)
			require.Equal(t, j.History(), again.History(), about)

			playRoughly(again, rand.New(rand.NewPCG(seed, 1)), 30)
			later, err := journal.Reopen(disk.File(), then.Named("club"))
			require.NoError(t, err, about)
			require.Equal(t, asLeft(again), asLeft(later), about)
		}
	}
}

// ruledCall returns a journal at two tables in which one silent chip was ruled a call at the first.
func ruledCall(t *testing.T) (content string, j *journal.Journal, seat table.Seat) {
	t.Helper()
	j = open(t, new(journal.Memory), terms(table.Holdem, 1))
	play(t, j, 8, 9)
	give(t, j, tournament.StartHand{Table: 2})
	give(t, j, tournament.StartHand{Table: 1})
	give(t, j, tournament.Deal{Table: 1})
	status, err := j.Status(1)
	require.NoError(t, err)
	give(t, j, tournament.Gesture{Table: 1, Seat: status.Turn, Gesture: table.Pushes(500)})
	return inVersion1(t, terms(table.Holdem, 1), j), j, status.Turn
}

func reopenEdited(t *testing.T, content, pattern, replacement string) *journal.Journal {
	t.Helper()
	require.Regexp(t, pattern, content)
	j, err := journal.Reopen(journal.NewDisk(reseal(regexp.MustCompile(pattern).ReplaceAllString(content, replacement))).File())
	require.NoError(t, err, replacement)
	return j
}

func TestAJournalOpensThoughTheCodeWouldNowWriteItOtherwise(t *testing.T) {
	content, j, _ := ruledCall(t)
	for pattern, replacement := range map[string]string{
		`"articles":\["P9"\]`:       `"articles":["P99","P9"]`, // a citation
		`"returned":450,`:           ``,                        // a field that is new
		`"type":"ruled","event":\{`: `$0"since":"dropped",`,
		`"dead-button"`:             `"renamed-button","a-rule-since-lost"`,
		`"double-total",`:           ``,
	} {
		assert.Equal(t, asLeft(j), asLeft(reopenEdited(t, content, pattern, replacement)), replacement)
	}
}

func TestARecordedRemedyStandsAndIsNeverUndoneUnseen(t *testing.T) {
	content, _, seat := ruledCall(t)
	j := reopenEdited(t, content, `"action":\{"move":"call","to":50\}`, `"action":{"move":"raise","to":500}`)
	view, err := j.View(1, seat)
	require.NoError(t, err)
	require.Equal(t, table.Chips(500), view.Seat(seat).Wager)
	before := state(t, j)

	const startAtTable2, gesture = 10, 13
	var dependent *journal.DependentError
	require.ErrorAs(t, j.Undo(evening, startAtTable2), &dependent)
	assert.Equal(t, journal.RuledOtherwise, dependent.Dependence)
	assert.Equal(t, gesture, dependent.Later.Number)
	assert.Equal(t, before, state(t, j))

	require.NoError(t, j.Undo(evening, give(t, j, tournament.Deal{Table: 2})))
	assert.Equal(t, before, state(t, j))
	require.NoError(t, j.Undo(evening, gesture))
	view, err = j.View(1, seat)
	require.NoError(t, err)
	assert.Zero(t, view.Seat(seat).Wager)
}

func TestACommandThatWouldNowBeRefusedStands(t *testing.T) {
	j, _ := club(t, new(journal.Memory))
	give(t, j, tournament.Register{Name: "Late"})
	content := inVersion1(t, terms(table.Holdem, 1), j)
	assert.Equal(t, j.Standings(), reopenEdited(t, content, `"lateLevels":2,`, ``).Standings())
}

func TestAHouseMayRenameARuleThatItsOwnNameHolds(t *testing.T) {
	config, storage := terms(table.Holdem, 1), new(journal.Memory)
	config.House, _ = rules.Partouche().With(tinyRaises{})
	open(t, storage, config)
	renamed, err := rules.Partouche().With(lastOddChip{})
	require.NoError(t, err)
	_, err = journal.Reopen(storage, renamed)
	require.NoError(t, err)
	_, err = journal.Reopen(storage)
	require.ErrorContains(t, err, "partouche+tiny-raises", "it must not fall back on the plain house")
}

func TestALongJournalIsUpgradedOnOpeningAndSurvivesBeingKilledMeanwhile(t *testing.T) {
	j := open(t, new(journal.Memory), deepStacks())
	play(t, j, 9, 1001)
	content := []byte(inVersion1(t, deepStacks(), j))
	disk := journal.NewDisk(content)
	first := open(t, disk.File(), deepStacks())
	require.Equal(t, content, disk.Synced[:len(content)], "no line is rewritten")
	require.Regexp(t, `^\{"checkpoint":1001,"version":2,.*\n$`, string(disk.Synced[len(content):]))

	for _, size := range []int{len(content) + 1, len(content) + 300, len(disk.Synced) - 20, len(disk.Synced) - 1, len(disk.Synced)} {
		killed := journal.NewDisk(disk.Synced[:size])
		again := open(t, killed.File(), deepStacks())
		require.Equal(t, state(t, first), state(t, again))
		require.Equal(t, j.History(), again.History())
		require.Equal(t, string(disk.Synced[:len(disk.Synced)-1]), strings.TrimSpace(string(killed.Synced)))
	}

	full := journal.NewDisk(content)
	full.Room = len(content)
	readable := open(t, full.File(), deepStacks())
	require.Equal(t, content, full.Synced)
	full.Room = math.MaxInt
	require.NoError(t, readable.Undo(evening, 1001))
	require.NoError(t, j.Undo(evening, 1001))
	assert.Equal(t, asLeft(j), asLeft(open(t, full.File(), deepStacks())))
}
