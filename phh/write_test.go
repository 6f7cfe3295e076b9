package phh_test

import (
	"strings"
	"testing"

	"github.com/pelletier/go-toml/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/croupier/croupier/phh"
	"github.com/croupier/croupier/table"
)

func TestUnknownKeysAreKept(t *testing.T) {
	text := steal + "time = 12:30:00\nhand = 7\n'odd key' = [1.50, {a = true}]\n_by.name = \"it's\"\n[_more]\nx = 1\n"
	h := readOne(t, text)
	for key, want := range map[string]string{"time": "12:30:00", "hand": "7", "odd key": "[1.50, {a = true}]", "_more": "{x = 1}"} {
		got, ok := h.Field(key)
		assert.True(t, ok)
		assert.Equal(t, want, got)
	}
	var before, after map[string]any
	require.NoError(t, toml.Unmarshal([]byte(text), &before))
	require.NoError(t, toml.Unmarshal([]byte(marshal(t, h)), &after))
	assert.Equal(t, before, after)
}

func TestUnknownKeysKeepTheirOrderAndDigits(t *testing.T) {
	const kept = `_z = {year = 1.50, b = [1.5, 1e3, -inf, nan], 'a.b' = 0.1000000000000000000001}
month = 3
year = 2026
_dotted = {y = 1, x = 2}
_when = [2026-01-02, 2026-01-02T03:04:05, 2026-01-02T03:04:05+01:00]
_rows = [{n = 1, m = [{}, {}]}, {m = 2, n = 3}]
`
	text := edited("finishing", "#") + strings.NewReplacer(
		"_dotted = {y = 1, x = 2}", "_dotted.y = 1 # year = 1.500",
		"_rows = [{n = 1, m = [{}, {}]}, {m = 2, n = 3}]", "_dotted.'x' = 2\n[[1._rows]]\nn = 1\n[[1._rows.m]]\n[[1._rows.m]]\n[[1._rows]]\nm = 2\nn = 3",
	).Replace(kept)
	assert.Equal(t, edited("finishing_stacks = [99, 98, 103]\n", kept), marshal(t, readOne(t, "[1]\n"+text)))
}

func TestAHandInCentsKeepsItsPoints(t *testing.T) {
	want := edited("[0, 0, 0]", "[0.00, 0.00, 0.00]", "[1, 2, 0]", "[1.00, 2.00, 0.00]", "= 2", "= 2.00",
		"100", "100.00", "cbr 6", "cbr 6.00", "[99, 98, 103]", "[99.00, 98.00, 103.00]")
	assert.Equal(t, want, marshal(t, readOne(t, edited("100", "100.0"))))
}

func TestOptionalFieldsAreWrittenAndChecked(t *testing.T) {
	for _, c := range []struct {
		keys, text, spelt string
		wrong             []string
	}{
		{
			"author event url venue address city region postal_code country time_zone time_zone_abbreviation currency currency_symbol",
			"75001", "'75001'", []string{"1", "['a']"},
		},
		{"day month year level seat_count", "7", "7", []string{"'soon'", "'7.5'", "7.0"}},
		{"hand table", "7", "'7'", []string{"7.5", "true"}},
		{"time", "20:00:00", "20:00:00", []string{"'evening'", "2026-01-02T20:00:00"}},
		{"time_limit", "inf", "inf", []string{"'-30'", "-1", "nan"}},
		{"winnings time_banks", "[0, 3, 2.50]", "[0, 3, 2.50]", []string{"[1]", "'[1]'", "[]", "3", "[0, 0, '3']", "[0, 0, -3]"}},
	} {
		for key := range strings.FieldsSeq(c.keys) {
			h := readOne(t, steal)
			h.SetText(key, c.text)
			text := marshal(t, h)
			assert.Contains(t, text, "\n"+key+" = "+c.spelt+"\n")
			got, _ := readOne(t, text).Field(key)
			assert.Equal(t, c.text, got)
			quoted := readOne(t, steal+key+" = '"+c.text+"'") // as the first release wrote it
			got, _ = quoted.Field(key)
			assert.Equal(t, c.text, got)
			assert.Contains(t, marshal(t, quoted), "\n"+key+" = "+c.spelt+"\n")
			for _, wrong := range c.wrong {
				_, errs := readAll(steal + key + " = " + wrong)
				require.Len(t, errs, 1, "%s = %s", key, wrong)
				assert.ErrorContains(t, errs[0], ": "+key)
			}
		}
	}
}

func TestUsersTextStaysText(t *testing.T) {
	fragments := []string{"'", `"`, "'''", `"""`, `\`, "\n[2]\n", "\r", "#", "\x00", "\x1b[2J", "\x7f", "\u2028", "é", "\U000e0001", " = "}
	texts := rapid.OneOf(rapid.String(), rapid.Map(rapid.SliceOf(rapid.SampledFrom(fragments)), func(s []string) string { return strings.Join(s, "") }))
	rapid.Check(t, func(rt *rapid.T) {
		text := texts.Draw(rt, "text")
		h := readOne(t, steal)
		h.Players = []string{text, "", "c"}
		h.SetText("_x"+text, text)
		h.Actions[3].Commentary = text
		var file strings.Builder
		require.NoError(rt, phh.NewWriter(&file).Write(h))

		var others map[string]map[string]any
		require.NoError(rt, toml.Unmarshal([]byte(file.String()), &others))
		assert.Len(rt, others, 1)
		assert.Equal(rt, text, others["1"]["_x"+text])
		assert.NotContains(rt, file.String(), "\x1b")

		again := readOne(t, file.String())
		assert.Equal(rt, h.Players, again.Players)
		assert.Equal(rt, strings.TrimSpace(text), again.Actions[3].Commentary)
	})
}

func TestAHistoryThatWouldNotReadBackIsNotWritten(t *testing.T) {
	for want, spoil := range map[string]func(*phh.History){
		"a hand has 2 to 10 players, not 0":  func(h *phh.History) { *h = phh.History{} },
		"players has 1 entries":              func(h *phh.History) { h.Players = []string{"a"} },
		"actions: an array has at most":      func(h *phh.History) { h.Actions = make([]phh.Action, 50_001) },
		"month: want a whole number":         func(h *phh.History) { h.SetText("month", "1\nyear = 2") },
		"winnings has 1 entries":             func(h *phh.History) { h.SetText("winnings", "[1]") },
		"there is no p9":                     func(h *phh.History) { h.Actions[0].Player = 9 },
		"the key min_bet has its own field":  func(h *phh.History) { h.SetNumber("min_bet", 1) },
		"the key _house has its own field":   func(h *phh.History) { h.SetText("_house", "x") },
		"_forced: there is no seat 11":       func(h *phh.History) { h.Forced = &phh.Forced{Posts: []table.Post{{Seat: 11}}} },
		"_floor entry 1: there is no seat":   func(h *phh.History) { h.Floor = []phh.Step{{Seat: 11}} },
		"amounts have 0 to 8 decimals":       func(h *phh.History) { h.Decimals = 30 },
		"a hand takes at most 1048576 bytes": func(h *phh.History) { h.SetText("event", strings.Repeat("x", 1<<20)) },
	} {
		h := readOne(t, steal)
		spoil(h)
		var file strings.Builder
		w := phh.NewWriter(&file)
		require.ErrorContains(t, w.Write(h), want)
		require.NoError(t, w.Write(readOne(t, steal)))
		assert.Equal(t, "[1]\n"+steal+"\n", file.String())
	}
}

func TestOptionalNumbersThatCannotBeAreRefused(t *testing.T) {
	for fields, want := range map[string]string{
		"month = 13":                       "month: want 1 to 12, not 13",
		"month = '0'":                      "month: want 1 to 12, not 0",
		"day = 32":                         "day: want 1 to 31, not 32",
		"day = 31\nmonth = 4":              "day: want 1 to 30, not 31",
		"day = 29\nmonth = 2\nyear = 2026": "day: want 1 to 28, not 29",
		"year = 20_260":                    "year: want 1 to 9999, not 20260",
		"level = -1":                       "level: want 0 or more, not -1",
		"seat_count = 2":                   "seat_count: want 3 or more, not 2",
	} {
		_, errs := readAll(steal + fields)
		require.Len(t, errs, 1, fields)
		require.ErrorContains(t, errs[0], want)
	}
	for _, fields := range []string{"day = 29\nmonth = 2", "day = 29\nmonth = 2\nyear = 2028", "day = 31\nmonth = 0xC", "level = 0\nseat_count = 3"} {
		_, errs := readAll(steal + fields)
		assert.Empty(t, errs, fields)
	}
}

func TestTheZeroWriterIsRefused(t *testing.T) {
	assert.ErrorContains(t, new(phh.Writer).Write(readOne(t, steal)), "NewWriter")
}
