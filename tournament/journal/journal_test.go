package journal_test

import (
	"bytes"
	"fmt"
	"hash/crc32"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/tournament"
	"github.com/croupier/croupier/tournament/journal"
)

func drawTerms(t *rapid.T) tournament.Config {
	config := terms(rapid.SampledFrom([]table.Game{table.Holdem, table.Razz}).Draw(t, "game"), rapid.Uint64().Draw(t, "seed"))
	config.House = rapid.SampledFrom([]rules.House{rules.Partouche(), rules.TDA2024()}).Draw(t, "house")
	return config
}

// unrecorded gives the commands that stand to a plain tournament.
func unrecorded(t require.TestingT, config tournament.Config, history []journal.Entry) *tournament.Tournament {
	event, err := tournament.New(config)
	require.NoError(t, err)
	for _, entry := range history {
		if !entry.Undone {
			_, err := event.Apply(entry.At, entry.Command)
			require.NoError(t, err)
		}
	}
	return event
}

func TestReopeningAtAnyStepChangesNothingThatFollows(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		const steps = 150
		config, players, stop := drawTerms(t), rapid.IntRange(2, 9).Draw(t, "players"), rapid.IntRange(0, steps).Draw(t, "stop")
		var unbroken, broken journal.Memory
		whole := open(t, &unbroken, config)
		play(t, whole, players, steps)

		play(t, open(t, &broken, config), players, stop)
		resumed := open(t, &broken, config)
		play(t, resumed, players, steps-stop)

		require.Equal(t, string(text(&unbroken)), string(text(&broken)))
		require.Equal(t, state(t, whole), state(t, resumed))
		require.Equal(t, state(t, unrecorded(t, config, whole.History())), state(t, whole))
	})
}

func TestACryptographicShuffleReplays(t *testing.T) {
	config := terms(table.Holdem, 0)
	config.Shuffler = card.Shuffler{}
	var one, other journal.Memory
	j := open(t, &one, config)
	play(t, j, 9, math.MaxInt16)
	require.True(t, j.Clock(evening).Finished)
	assert.Equal(t, state(t, j), state(t, open(t, &one, config)))
	assert.Contains(t, string(text(&one)), `"shuffler":"secure:`)

	open(t, &other, config)
	assert.False(t, bytes.HasPrefix(text(&one), text(&other)), "two journals have one key")
}

func TestOtherTermsAreRefusedByName(t *testing.T) {
	var storage journal.Memory
	play(t, open(t, &storage, terms(table.Holdem, 1)), 3, 10)
	before := text(&storage)
	for cause, change := range map[string]func(*tournament.Config){
		`house "partouche", not "tda2024"`: func(c *tournament.Config) { c.House = rules.TDA2024() },
		"another seed":                     func(c *tournament.Config) { c.Shuffler = card.Seeded(2) },
		`"seats"`:                          func(c *tournament.Config) { c.Seats, c.FinalTable = 3, 4 },
		`"lateLevels"`:                     func(c *tournament.Config) { c.LateLevels = 2 },
	} {
		config := terms(table.Holdem, 1)
		change(&config)
		_, err := journal.Open(&storage, config)
		var refused *table.RestoreError
		require.ErrorAs(t, err, &refused)
		assert.Contains(t, refused.Cause, cause)
	}
	assert.Equal(t, before, text(&storage))
}

func TestReopenNeedsAHouseOfOnesOwn(t *testing.T) {
	var storage journal.Memory
	_, err := journal.Reopen(&storage)
	require.ErrorIs(t, err, journal.ErrEmpty)

	house, err := rules.Partouche().With(lookAlike{})
	require.NoError(t, err)
	config := terms(table.Holdem, 1)
	config.House = house.Named("ours")
	open(t, &storage, config)

	_, err = journal.Reopen(&storage)
	require.ErrorContains(t, err, `"ours"`)
	_, err = journal.Reopen(&storage, house.Named("theirs"))
	require.ErrorContains(t, err, `"ours"`)
	_, err = journal.Reopen(&storage, config.House)
	require.NoError(t, err)
}

func TestARefusedCommandIsNotRecorded(t *testing.T) {
	var storage journal.Memory
	j := open(t, &storage, terms(table.Holdem, 1))
	play(t, j, 3, 6)
	before, lines := state(t, j), text(&storage)
	ace := card.New(card.Ace, card.Spades)
	for _, command := range []tournament.Command{
		nil, (*tournament.Start)(nil), tournament.Start{},
		tournament.Act{Table: 1, Seat: 1, Action: table.Action{Move: 200}},
		// The hand ignores these cards, but a replay could not read them.
		tournament.Report{Table: 1, Incident: table.Incident{Kind: table.ClockCalled, Seen: card.List{ace, ace}}},
	} {
		_, err := j.Apply(timeOf(7), command)
		var refused *table.RefusedError
		require.ErrorAs(t, err, &refused)
	}
	assert.Equal(t, before, state(t, j))
	assert.Equal(t, lines, text(&storage))
}

func TestNamesStayText(t *testing.T) {
	const name = "=SUM(A1) \"x\"\n\x1b[2J\u009b\u202e,\"crc\":\"00000000\"}"
	var storage journal.Memory
	_, err := open(t, &storage, terms(table.Holdem, 1)).Apply(evening, tournament.Register{Name: name})
	require.NoError(t, err)
	assert.Regexp(t, `^([ -~]+\n){2}$`, string(text(&storage)))
	assert.Equal(t, name, open(t, &storage, terms(table.Holdem, 1)).Standings()[0].Name)
}

func TestADirectorsReasonReplaysWhateverItHolds(t *testing.T) {
	var storage journal.Memory
	j, at := club(t, &storage)
	p, err := j.Player(at[1][0])
	require.NoError(t, err)
	give(t, j, tournament.Decide{Table: 1, Decision: table.Decision{
		Seat:    p.Spot.Seat,
		Outcome: table.Outcome{Remedy: table.Penalise, Penalty: table.Penalty{Sanction: table.Disqualification}},
		Reason:  "<&>\u2028\x7f\u0085\xff\\\",\"effects\":{}",
	}})
	assert.Equal(t, state(t, j), reopened(t, &storage))
}

// reseal gives edited lines the checksums that docs/journal.md describes.
func reseal(content string) []byte {
	var sealed []byte
	sum := crc32.New(crc32.MakeTable(crc32.Castagnoli))
	for line := range strings.Lines(content) {
		body, _, _ := strings.Cut(strings.TrimSpace(line), `,"crc":"`)
		fmt.Fprint(sum, body)
		sealed = fmt.Appendf(sealed, "%s,\"crc\":\"%08x\"}\n", body, sum.Sum32())
	}
	return sealed
}

func TestWhatPassesTheChecksumIsStillChecked(t *testing.T) {
	var storage journal.Memory
	j := open(t, &storage, terms(table.Holdem, 1))
	play(t, j, 3, 8)
	type edit struct{ old, edited, want string }
	either := []edit{
		{`"version":`, `"version":3`, "is of version 3"},
		{`"seats":4`, `"seats":40`, "line 1 "},
		{`"shuffler"`, `"other"`, "line 1 "},
		{`"n":2`, `"n":3`, "line 3 "},
		{`"type":"start"`, `"type":"launch"`, "line 5 "},
		{`"type":"start"`, `"undo":4`, "line 5 "},
		{`"type":"start"`, `"kind":"start"`, "line 5 "},
		{`"at":"2026-03-06T20:00:04Z"`, `"at":"Friday"`, "line 5 "},
	}
	for sound, edits := range map[string][]edit{
		inVersion1(t, terms(table.Holdem, 1), j): {
			{`"Bot 2"`, `"Bot 1"`, "line 3 "},
			{`"registered":2`, `"registered":5`, "line 3 "},
			{`"stacks":{"`, `"stacks":{"10":25,"`, "line 6 "},
			{`"down":"`, `"down":"?? `, "line 7 "},
		},
		string(text(&storage)): {
			{`"changes":{"event":{`, `"changes":{"event":{{`, "line 2 "},
			{`"player 2":{"name":"Bot 2"}`, `"player 2":{"name":"Bot 1"}`, "already registered"},
			{`"player 1":`, `"waiter 1":`, "no such part"},
			{`"pool":60`, `"pool":70`, "the pool is 70"},
		},
	} {
		require.Equal(t, sound, string(reseal(sound)))
		for _, c := range append(edits, either...) {
			require.Contains(t, sound, c.old)
			_, err := journal.Reopen(journal.NewDisk(reseal(strings.Replace(sound, c.old, c.edited, 1))).File())
			assert.ErrorContains(t, err, c.want, c.edited)
		}
	}
}

func TestAJournalHasEveryMethodOfATournament(t *testing.T) {
	plain, recorded := reflect.ValueOf(new(tournament.Tournament)), reflect.ValueOf(new(journal.Journal))
	for i := range plain.NumMethod() {
		name := plain.Type().Method(i).Name
		method := recorded.MethodByName(name)
		require.True(t, method.IsValid(), name)
		require.Equal(t, plain.Method(i).Type(), method.Type(), name)

		var zeros []reflect.Value
		for in := range method.Type().NumIn() {
			zeros = append(zeros, reflect.Zero(method.Type().In(in)))
		}
		assert.NotPanics(t, func() { method.Call(zeros) }, "%s of the zero Journal", name)
	}
}

func TestAJournalRecordsPlayAndRefusesPlayHands(t *testing.T) {
	j := open(t, new(journal.Memory), terms(table.Holdem, 1))
	for _, command := range []tournament.Command{tournament.Register{Name: "Ann"}, tournament.Register{Name: "Bob"}, tournament.Start{}} {
		_, err := j.Apply(timeOf(0), command)
		require.NoError(t, err)
	}
	_, err := j.PlayHands(timeOf(0), j.Tables(), func(*tournament.Batch) { t.Error("a batch was played") })
	require.ErrorContains(t, err, "through Apply")
	for _, other := range []tournament.Command{tournament.Pause{}, &tournament.StartHand{Table: 1}, nil} {
		_, want := j.Clone().Play(timeOf(0), other)
		_, err = j.Play(timeOf(0), other)
		require.Error(t, err)
		assert.Equal(t, want, err)
	}

	want, err := j.Clone().Play(timeOf(0), tournament.StartHand{Table: 1})
	require.NoError(t, err)
	outcome, err := j.Play(timeOf(0), tournament.StartHand{Table: 1})
	require.NoError(t, err)
	assert.Equal(t, want, outcome)
	recorded := slices.Collect(j.HistoryFrom(4))
	require.Len(t, recorded, 1)
	assert.NotEmpty(t, recorded[0].Outcome.Events)
}

// FuzzReopen reads each input as it is, and again with its checksums made good.
func FuzzReopen(f *testing.F) {
	for _, game := range []table.Game{table.Holdem, table.Razz} {
		var storage journal.Memory
		j := open(f, &storage, terms(game, 1))
		play(f, j, 2, 8)
		require.NoError(f, j.Undo(timeOf(9), 8))
		f.Add(text(&storage))
		f.Add([]byte(inVersion1(f, terms(game, 1), j)))
	}
	f.Add([]byte(`{"format":"croup`))
	f.Fuzz(func(t *testing.T, content []byte) {
		for _, content := range [][]byte{content, reseal(string(content))} {
			disk := journal.NewDisk(content)
			j, err := journal.Reopen(disk.File())
			if err != nil {
				require.Equal(t, string(content), string(disk.Data))
				continue
			}
			_ = j.Undo(evening, len(j.History()))
			_, _ = j.Apply(evening, tournament.Pause{}) // taken or refused, memory and disk must agree
			require.Equal(t, state(t, j), reopened(t, disk.File()))
		}
	})
}

func TestEveryTermThatDiffersIsNamed(t *testing.T) {
	var storage journal.Memory
	config := terms(table.Holdem, 1)
	config.Seats = 9
	open(t, &storage, config)
	config.Seats = 6
	_, err := journal.Open(&storage, config)
	assert.ErrorContains(t, err, `they differ in "finalTable", "seats"`)
}
