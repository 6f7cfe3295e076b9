package phh_test

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/phh"
	"github.com/croupier/croupier/rules"
)

// outsideHands are histories with their results, which are no part of the project.
const outsideHands = "../../shared/hands"

func eachOutsideFile(t *testing.T, pattern string, check func(t *testing.T, hands []*phh.History, errs []error)) {
	t.Helper()
	files, err := filepath.Glob(filepath.Join(outsideHands, pattern))
	require.NoError(t, err)
	if len(files) == 0 {
		t.Skipf("there are no hand histories in %s", outsideHands)
	}
	for _, name := range files {
		t.Run(filepath.Base(name), func(t *testing.T) {
			text, err := os.ReadFile(name)
			require.NoError(t, err)
			hands, errs := readAll(string(text))
			check(t, hands, errs)
		})
	}
}

func TestOutsideHandsMatch(t *testing.T) {
	for _, pattern := range []string{"*.phhs", "games/*.phhs", "awkward/[pw]*.phh"} {
		eachOutsideFile(t, pattern, func(t *testing.T, hands []*phh.History, errs []error) {
			t.Helper()
			require.Empty(t, errs)
			for _, h := range hands {
				replayed, err := h.Replay(rules.TDA2024(), nil)
				require.NoError(t, err)
				require.Equal(t, phh.Match, replayed.Verdict, h.Location)
			}
		})
	}
}

// TestPlainHandsAreWrittenAsOthersWriteThem records televised hands afresh, and
// expects what their transcribers wrote.
func TestPlainHandsAreWrittenAsOthersWriteThem(t *testing.T) {
	check := func(t *testing.T, hands []*phh.History, _ []error) {
		t.Helper()
		for _, h := range hands {
			recorder := phh.NewRecorder(rules.TDA2024())
			_, err := h.Replay(rules.TDA2024(), recorder.Record)
			require.NoError(t, err)
			ours, err := recorder.History()
			require.NoError(t, err)
			assert.Equal(t, h.Game, ours.Game, h.Location)
			assert.Equal(t, h.Antes, ours.Antes, h.Location)
			assert.Equal(t, h.Blinds, ours.Blinds, h.Location)
			assert.Equal(t, withoutShows(h.Actions), withoutShows(ours.Actions), h.Location)
			assert.Nil(t, ours.Forced, h.Location)
			assert.Empty(t, ours.Floor, h.Location)
		}
	}
	eachOutsideFile(t, "wsop.phhs", check)
	eachOutsideFile(t, "games/wsop-games.phhs", check)
}

// withoutShows leaves out what writers are free to put in any order.
func withoutShows(actions []phh.Action) []phh.Action {
	return slices.DeleteFunc(actions, func(a phh.Action) bool { return a.Verb == phh.Show })
}

func TestRakedAndHalvedPotsReachTheirWholeResults(t *testing.T) {
	for file, key := range map[string]string{
		"handhq-raked.phhs":       "_finishing_stacks_before_rake",
		"dataset-quirks.phhs":     "_finishing_stacks_before_rake",
		"pluribus-half-chip.phhs": "_tda_finishing_stacks",
	} {
		eachOutsideFile(t, "awkward/"+file, func(t *testing.T, hands []*phh.History, errs []error) {
			t.Helper()
			require.Empty(t, errs)
			for _, h := range hands {
				want, ok := h.Field(key)
				if !ok {
					continue
				}
				replayed, err := h.Replay(rules.TDA2024(), nil)
				require.NoError(t, err)
				assert.Equal(t, phh.Differ, replayed.Verdict, h.Location)
				for i, text := range strings.Split(strings.Trim(want, "[]"), ", ") {
					stack, err := strconv.ParseFloat(text, 64)
					require.NoError(t, err)
					assert.InDelta(t, 100*stack, float64(replayed.Stacks[i]), 0.01, h.Location)
				}
			}
		})
	}
}

func TestDrawGamesAreRefusedByName(t *testing.T) {
	eachOutsideFile(t, "awkward/wsop-other-variants.phhs", func(t *testing.T, hands []*phh.History, errs []error) {
		t.Helper()
		assert.Len(t, hands, 49)
		assert.NotEmpty(t, errs)
		for _, err := range errs {
			assert.ErrorContains(t, err, "is not supported")
		}
	})
}

func TestAwkwardHandsGetTheirVerdicts(t *testing.T) {
	for file, want := range map[string][]string{
		"dwan-ivey-2009.phh": {"unchecked"},
		"dataset-quirks.phhs": {
			"match", "differ", "differ", "match", "match", "unchecked",
			"unchecked the history shows too few hands to tell who wins",
			"unchecked the history stops when it is p3's turn to act",
			"it is p8's turn to act",
		},
	} {
		eachOutsideFile(t, "awkward/"+file, func(t *testing.T, hands []*phh.History, _ []error) {
			t.Helper()
			var got []string
			for _, h := range hands {
				if replayed, err := h.Replay(rules.TDA2024(), nil); err != nil {
					got = append(got, errors.Unwrap(err).Error())
				} else {
					got = append(got, strings.TrimSpace(replayed.Verdict.String()+" "+replayed.Unfinished))
				}
			}
			assert.Equal(t, want, got)
		})
	}
}
