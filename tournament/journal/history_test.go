package journal_test

import (
	"bufio"
	"bytes"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/tournament"
	"github.com/croupier/croupier/tournament/journal"
)

func TestHistoryGivesEachOutcomeAndNoteAgain(t *testing.T) {
	var storage journal.Memory
	j := open(t, &storage, terms(table.Holdem, 1))
	var want []journal.Record
	for n := 1; n <= 60; n++ {
		command, note := nextCommand(j, 3, n), journal.Note{"by": "Zoé\u202e", "changes": `,"changes":{`}
		outcome, err := j.ApplyWithNote(timeOf(n), command, note)
		require.NoError(t, err)
		entry := journal.Entry{Number: n, At: timeOf(n), Command: command, Footprint: outcome.Footprint, Note: note}
		want = append(want, journal.Record{Entry: entry, Outcome: outcome})
	}
	require.NoError(t, j.UndoWithNote(evening, 60, journal.Note{"request": "7"}))
	want[59].Undone, want[59].Footprint = true, tournament.Footprint{}
	want = append(want, journal.Record{Entry: journal.Entry{Number: 61, At: evening, Note: journal.Note{"request": "7"}}, Undoes: 60})

	again := open(t, &storage, terms(table.Holdem, 1))
	assert.Equal(t, want, slices.Collect(again.HistoryFrom(-1)))
	assert.Equal(t, want[49:], slices.Collect(again.HistoryFrom(50)))
	assert.Empty(t, slices.Collect(again.HistoryFrom(62)))
	assert.Equal(t, want[7].Entry, again.History()[7])
}

func TestABadNoteIsRefused(t *testing.T) {
	j := open(t, new(journal.Memory), clubNight)
	for _, note := range []journal.Note{{"by": "\xff"}, {"by": strings.Repeat("x", 4095)}} {
		_, err := j.ApplyWithNote(evening, tournament.Register{Name: "Ada"}, note)
		require.ErrorContains(t, err, "at most 4096 bytes")
	}
	assert.Empty(t, j.History())
}

// silent is rules that fail whenever they are asked.
type silent struct{ ownArticle }

func (silent) Name() string                                           { return "silent" }
func (silent) Blinds(rules.Progress) table.Stakes                     { panic("asked") }
func (silent) MoveButton(table.Positions, table.SeatSet) rules.Lineup { panic("asked") }
func (silent) ComparePlaces(_, _ rules.Bust) int                      { panic("asked") }
func (silent) MinRaise(rules.Betting) table.Chips                     { panic("asked") }
func (silent) MustShow(rules.Showdown) bool                           { panic("asked") }

func TestOpeningNeedsNoRule(t *testing.T) {
	var storage journal.Memory
	j := open(t, &storage, terms(table.Holdem, 1))
	house, err := rules.Partouche().With(silent{})
	require.NoError(t, err)
	random := rand.New(rand.NewPCG(1, 1))
	for range 5 {
		playRoughly(j, random, 50)
		again, err := journal.Reopen(&storage, house.Named("partouche"))
		require.NoError(t, err)
		require.Equal(t, asLeft(j), asLeft(again))
	}
}

func TestCheckpointsSpareOpeningThePastButHideNoDamage(t *testing.T) {
	var storage journal.Memory
	j := open(t, &storage, deepStacks())
	play(t, j, 18, 19)
	early := give(t, j, tournament.Rename{Player: 1, Name: "Ada"})
	for checkpoints := 0; checkpoints < 2; checkpoints = bytes.Count(text(&storage), []byte(`{"checkpoint":`)) {
		for range 50 { // long notes bring the checkpoints on
			_, err := j.ApplyWithNote(evening, passive(j, 1), journal.Note{"": strings.Repeat("x", 4000)})
			require.NoError(t, err)
		}
	}
	content := string(text(&storage))
	lines := strings.SplitAfter(content, "\n")
	last := slices.IndexFunc(lines, func(line string) bool {
		return line != "" && strings.HasPrefix(content[strings.LastIndex(content, `{"checkpoint":`):], line)
	})

	spoilt := strings.Replace(content, `"changes":{"event":`, `"changes":{"nonsense":`, 1)
	_, err := journal.Reopen(journal.NewDisk([]byte(spoilt)).File())
	require.ErrorContains(t, err, "line 2 ")
	assert.Equal(t, state(t, j), reopened(t, journal.NewDisk(reseal(spoilt)).File()), "changes from before the checkpoints are not applied")

	// The latest commands are undone across the checkpoint, and the early one from the storage.
	again := open(t, journal.NewDisk([]byte(strings.Join(lines[:last+2], ""))).File(), deepStacks())
	for range 3 {
		latest, _ := again.Last()
		require.NoError(t, again.Undo(evening, latest.Number))
	}
	require.Greater(t, len(again.History()), early+500)
	require.NoError(t, again.Undo(evening, early))
	assert.Equal(t, state(t, unrecorded(t, deepStacks(), again.History())), state(t, again))
}

func TestEveryCommandCanBeUndoneFromTheLastBack(t *testing.T) {
	for seed := range uint64(rounds(4)) {
		var storage journal.Memory
		config := terms([]table.Game{table.Holdem, table.Razz}[seed%2], seed)
		config.LateLevels, config.Reentries = 2, 1
		j, random := open(t, &storage, config), rand.New(rand.NewPCG(seed, 2))
		playRoughly(j, random, 200)
		for last, found := j.Last(); found; last, found = j.Last() {
			require.NoError(t, j.Undo(evening, last.Number))
			if random.IntN(20) == 0 {
				j = open(t, &storage, config)
				require.Equal(t, state(t, unrecorded(t, config, j.History())), state(t, j))
			}
		}
		assert.Equal(t, state(t, unrecorded(t, config, nil)), reopened(t, &storage))
	}
}

func TestATornNoteCannotPassForAChecksum(t *testing.T) {
	var storage journal.Memory
	note := journal.Note{"by": "Bo", "crc": "00000000"}
	_, err := open(t, &storage, clubNight).ApplyWithNote(evening, tournament.Register{Name: "Ada"}, note)
	require.NoError(t, err)
	assert.Equal(t, note, open(t, &storage, clubNight).History()[0].Note)
	content := text(&storage)
	assert.Empty(t, open(t, journal.NewDisk(content[:len(content)-30]).File(), clubNight).History())
}

// A user's storage may well read with a bufio.Scanner, which stops at 64 KiB.
func TestLongChangesComeInPiecesThatCountOnlyTogether(t *testing.T) {
	var storage journal.Memory
	j := open(t, &storage, deepStacks())
	play(t, j, 900, 900)
	registered, unstarted := len(text(&storage)), state(t, j)
	play(t, j, 900, 1)
	content := text(&storage)
	require.Greater(t, len(content)-registered, bufio.MaxScanTokenSize)

	upgraded := journal.NewDisk([]byte(inVersion1(t, deepStacks(), j)))
	require.NoError(t, open(t, upgraded.File(), deepStacks()).Undo(evening, 901))
	assert.Equal(t, j.History()[:900], open(t, upgraded.File(), deepStacks()).History()[:900])
	for line := range bytes.Lines(slices.Concat(content, upgraded.Data)) {
		require.Less(t, len(line), bufio.MaxScanTokenSize)
	}

	crashed := journal.NewDisk(content[:bytes.LastIndex(content, []byte(`{"n":901`))])
	again := open(t, crashed.File(), deepStacks())
	require.Equal(t, unstarted, state(t, again))
	require.NoError(t, again.Undo(evening, give(t, again, tournament.Rename{Player: 1, Name: "Ada"})))
	give(t, again, tournament.Start{})
	assert.Equal(t, state(t, again), reopened(t, crashed.File()))
	assert.Equal(t, state(t, j), reopened(t, &storage))
}

// correctedSince plays commands at one table of three under a house, and reopens under another of its name.
func correctedSince(t *testing.T, then, today rules.House, version int, play func(*journal.Journal)) *journal.Journal {
	t.Helper()
	var storage journal.Memory
	config := tournament.Config{
		House: then.Named("club"), Shuffler: card.Seeded(1), Entry: tournament.Purchase{Chips: 1500},
		Levels: []tournament.Level{{Stakes: table.Stakes{SmallBlind: 50, BigBlind: 100}}, {Stakes: table.Stakes{SmallBlind: 500, BigBlind: 1000, BigBlindAnte: 1000}}},
	}
	j := open(t, &storage, config)
	for _, name := range []string{"Ada", "Bo", "Cy"} {
		give(t, j, tournament.Register{Name: name})
	}
	give(t, j, tournament.Start{})
	play(j)
	content := text(&storage)
	if version == 1 {
		content = []byte(inVersion1(t, config, j))
	}
	again, err := journal.Reopen(journal.NewDisk(content).File(), today.Named("club"))
	require.NoError(t, err)
	require.Equal(t, asLeft(j), asLeft(again))
	return again
}

func TestAnUndoNeverRepostsTheBlindsOtherwise(t *testing.T) {
	anteFirst, err := rules.Partouche().With(rules.AnteFirst{})
	require.NoError(t, err)
	for version := 1; version <= 2; version++ {
		var rename int
		j := correctedSince(t, rules.Partouche(), anteFirst, version, func(j *journal.Journal) {
			give(t, j, tournament.SetLevel{Index: 1})
			rename = give(t, j, tournament.Rename{Player: 1, Name: "Ana"})
			give(t, j, tournament.StartHand{Table: 1})
		})
		var dependent *journal.DependentError
		require.ErrorAs(t, j.Undo(evening, rename), &dependent)
		assert.Equal(t, journal.RuledOtherwise, dependent.Dependence)
	}
}

func TestTheLatestCommandCanBeUndoneBehindAnUndoAndACorrection(t *testing.T) {
	j := correctedSince(t, rules.TDA2024(), rules.Partouche(), 2, func(j *journal.Journal) {
		give(t, j, tournament.StartHand{Table: 1})
		give(t, j, tournament.Deal{Table: 1})
		rename := give(t, j, tournament.Rename{Player: 1, Name: "Ana"})
		for _, action := range []table.Action{table.RaiseTo(300), table.RaiseTo(500), {Move: table.Fold}} { // P3 would want 600
			status, _ := j.Status(1)
			give(t, j, tournament.Act{Table: 1, Seat: status.Turn, Action: action})
		}
		require.NoError(t, j.Undo(evening, rename))
	})
	for _, toMatch := range []table.Chips{500, 300, 100} {
		last, _ := j.Last()
		require.NoError(t, j.Undo(evening, last.Number))
		view, _ := j.View(1, table.NoSeat)
		assert.Equal(t, toMatch, view.ToMatch)
	}
}

func TestPrizesStayAsTheyWereIfThePoolWouldNowBeDividedOtherwise(t *testing.T) {
	var storage journal.Memory
	config := terms(table.Holdem, 1)
	config.Prizes.Shares = []int64{70, 30}
	j := open(t, &storage, config)
	play(t, j, 5, 6)
	require.Equal(t, tournament.Prizes{70, 30}, j.Prizes())
	assert.Equal(t, j.Prizes(), reopenEdited(t, string(text(&storage)), `"shares":\[70,30\]`, `"shares":[50,50]`).Prizes())
}

func TestAChangedHouseOpensAJournalThatCannotBeWrittenTo(t *testing.T) {
	config, disk := terms(table.Holdem, 1), journal.NewDisk(nil)
	config.House = rules.Partouche().Named("club")
	open(t, disk.File(), config)
	disk.Room, config.House = len(disk.Data), rules.TDA2024().Named("club")
	j := open(t, disk.File(), config)
	disk.Room = 0
	give(t, j, tournament.Register{Name: "Ada"})
	again, err := journal.Reopen(disk.File())
	require.NoError(t, err)
	assert.Equal(t, config.House.Identity(), again.Config().House.Identity())
}
