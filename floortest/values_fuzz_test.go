package floortest_test

import (
	"encoding"
	"encoding/json"
	"fmt"
	"reflect"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/eval"
	"github.com/croupier/croupier/eval/equity"
	"github.com/croupier/croupier/floortest/script"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/tournament"
	"github.com/croupier/croupier/tournament/live"
)

// textValues has an example of each type that reads itself from text.
func textValues(tb testing.TB) []any {
	tb.Helper()
	hands, err := equity.ParseRange("QQ+,AKs:0.5,AhKd")
	require.NoError(tb, err)
	pineapple := table.Holdem.Description()
	pineapple.Streets[0].Down, pineapple.Players = 3, 9
	game, err := pineapple.Game()
	require.NoError(tb, err)
	ace := card.New(card.Ace, card.Spades)
	return []any{
		ace, card.List{ace, card.Unknown}, ace.Set(), card.Seeded(1), eval.Flush, hands, equity.Exact, game, table.French, table.PotLimit,
		table.WordCall, table.Raise, table.River, table.WaitAction, table.Illegal, table.Penalise, table.Warning, table.ShowedHand,
		tournament.Away, tournament.NotStarted, live.Digest{1},
	}
}

// Text is refused and changes nothing, or else gives a value that is written and read back as itself.
func FuzzText(f *testing.F) {
	examples := textValues(f)
	for i, example := range examples {
		text, err := example.(encoding.TextMarshaler).MarshalText()
		require.NoError(f, err)
		f.Add(uint8(i), text)
	}
	f.Fuzz(func(t *testing.T, which uint8, text []byte) {
		example := examples[int(which)%len(examples)]
		read := func(text []byte) (any, error) {
			value := reflect.New(reflect.TypeOf(example))
			value.Elem().Set(reflect.ValueOf(example))
			err := value.Interface().(encoding.TextUnmarshaler).UnmarshalText(text)
			return value.Elem().Interface(), err
		}
		value, err := read(text)
		if err != nil {
			require.Equal(t, example, value)
			require.NotContains(t, table.French.Sprint(err), "%!(")
			return
		}
		written, err := value.(encoding.TextMarshaler).MarshalText()
		require.NoError(t, err)
		again, err := read(written)
		require.NoError(t, err, "%s", written)
		require.Equal(t, value, again, "%s", written)
	})
}

// playedSession has a hand with a ruling behind it, and another under way.
func playedSession(tb testing.TB) *script.Session {
	tb.Helper()
	s := script.NewSession(script.Options{Shuffler: card.Seeded(1)})
	for _, text := range script.Split("blinds 5 10; stacks 500 90 500; button 3; deal; 3 says raise 15; 1 all-in; 2 call; 3 fold; checkdown; deal") {
		_, err := s.Do(text)
		require.NoError(tb, err, text)
	}
	return s
}

// Whatever JSON is read can be written, and what is written reads back to the same JSON.
func FuzzJSON(f *testing.F) {
	s := playedSession(f)
	house, err := rules.TDA2024().With(rules.RaiseCap{Raises: 3})
	require.NoError(f, err)
	shuffler := card.Seeded(1)
	examples := []any{
		shuffler.Deck(), table.Stacks{1: 500, 3: 20}, table.Seat(2).Set(), table.Fold.Set(), table.Events(s.Played()[0].Events), s.View(),
		house, tournament.HORSE(), live.Choice{Action: table.Action{Move: table.Raise, To: 40}}, live.Seed{Deck: live.Digest{1}},
		tournament.Config{House: house, Seats: 6, Levels: []tournament.Level{{Duration: 1, Stakes: table.Stakes{BigBlind: 2}}}},
	}
	for i, example := range examples {
		text, err := json.Marshal(example)
		require.NoError(f, err)
		f.Add(uint8(i), text)
	}
	f.Add(uint8(len(examples)-1), []byte(`{"house":"aemb","levels":[{"duration":"1h30m"}]}`))
	f.Fuzz(func(t *testing.T, which uint8, text []byte) {
		kind := reflect.TypeOf(examples[int(which)%len(examples)])
		value, again := reflect.New(kind).Interface(), reflect.New(kind).Interface()
		if json.Unmarshal(text, value) != nil {
			return
		}
		written, err := json.Marshal(value)
		require.NoError(t, err)
		require.NoError(t, json.Unmarshal(written, again), "%s", written)
		rewritten, err := json.Marshal(again)
		require.NoError(t, err)
		require.JSONEq(t, string(written), string(rewritten))
	})
}

// A rule's name gives that same rule when it is read again, and a house that has it can be saved and read.
func FuzzRuleName(f *testing.F) {
	for _, rule := range rules.Builtin() {
		f.Add(rule.Name())
	}
	f.Fuzz(func(t *testing.T, name string) {
		rule, err := rules.RuleByName(name)
		if err != nil {
			return
		}
		again, err := rules.RuleByName(rule.Name())
		require.NoError(t, err)
		require.Equal(t, rule, again)
		house, err := rules.Partouche().With(rule)
		require.NoError(t, err)
		text, err := json.Marshal(house)
		require.NoError(t, err)
		var read rules.House
		require.NoError(t, json.Unmarshal(text, &read), "%s", text)
		require.Equal(t, fmt.Sprint(house.Identity()), fmt.Sprint(read.Identity()))
	})
}

// A saved table that is accepted can be saved again, and restored to the same.
func FuzzRestoreTable(f *testing.F) {
	saved, err := playedSession(f).Table().Save()
	require.NoError(f, err)
	f.Add(saved)
	f.Fuzz(func(t *testing.T, data []byte) {
		var texts [2][]byte
		for i := range texts {
			restored, err := tournament.RestoreTable(rules.Partouche(), data)
			if i == 0 && err != nil {
				return
			}
			require.NoError(t, err)
			data, err = restored.Save()
			require.NoError(t, err)
			texts[i] = data
		}
		require.JSONEq(t, string(texts[0]), string(texts[1]))
	})
}
