package patch_test

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/croupier/croupier/floortest/seeded"
	"github.com/croupier/croupier/tournament/journal/internal/patch"
)

func TestMain(m *testing.M) { seeded.Main(m) }

func objects(depth int) *rapid.Generator[json.RawMessage] {
	values := rapid.SampledFrom([]json.RawMessage{[]byte(`1`), []byte(`9007199254740993`), []byte(`"a,\"}\\"`), []byte(`[{"a":1},"]"]`), []byte(`{}`)})
	if depth > 0 {
		values = rapid.OneOf(values, objects(depth-1))
	}
	return rapid.Map(rapid.MapOfN(rapid.SampledFrom([]string{"a", "b", `c":`, "d"}), values, 0, 4), func(m map[string]json.RawMessage) json.RawMessage {
		text, _ := json.Marshal(m)
		return text
	})
}

func TestApplyingTheDiffGivesTheTarget(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		from, to := objects(2).Draw(t, "from"), objects(2).Draw(t, "to")
		got := []byte(from)
		if diff := patch.Diff(from, to); diff != nil {
			var err error
			got, err = patch.Apply(from, diff)
			require.NoError(t, err)
		}
		require.JSONEq(t, string(to), string(got))
		require.Nil(t, patch.Diff(got, to), "the order of members is no difference")
	})
}

func TestAPatchHoldsOnlyWhatChanged(t *testing.T) {
	diff := patch.Diff([]byte(`{"a":{"b":1,"c":[1,2]},"gone":1,"same":"x"}`), []byte(`{"a":{"b":1,"c":[1,3]},"same":"x","new":{"d":1}}`))
	require.Equal(t, `{"a":{"c":[1,3]},"new":{"d":1},"gone":null}`, string(diff)) //nolint:testifylint // the order counts
}

func FuzzApply(f *testing.F) {
	f.Add([]byte(`{"a":{"b":1}}`), []byte(`{"a":{"b":null,"c":"\`))
	f.Add([]byte(`{"a"}`), []byte(`{"a":}`))
	f.Fuzz(func(t *testing.T, value, change []byte) {
		patched, err := patch.Apply(value, change)
		if err == nil && json.Valid(value) && json.Valid(change) {
			require.True(t, json.Valid(patched), "%s", patched)
		}
	})
}
