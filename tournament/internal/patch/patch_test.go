package patch_test

import (
	"encoding/json"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/croupier/croupier/floortest/seeded"
	"github.com/croupier/croupier/tournament/internal/patch"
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

type inner struct {
	Count int       `json:"count"`
	Seen  time.Time `json:"seen,omitzero"`
}

type outer struct {
	inner
	Named   inner                      `json:"named,omitzero"`
	Next    *inner                     `json:"next,omitempty"`
	List    []int                      `json:"list,omitempty"`
	Members map[string]json.RawMessage `json:"members,omitempty"`
	Plain   bool
	Skipped int `json:"-"`
}

func outers() *rapid.Generator[outer] {
	inners := rapid.Custom(func(t *rapid.T) inner {
		return inner{rapid.IntRange(0, 2).Draw(t, "count"), rapid.SampledFrom([]time.Time{{}, time.Unix(1, 0).UTC()}).Draw(t, "seen")}
	})
	return rapid.Custom(func(t *rapid.T) outer {
		return outer{
			inners.Draw(t, "inner"), inners.Draw(t, "named"), rapid.Ptr(inners, true).Draw(t, "next"), rapid.SliceOfN(rapid.IntRange(0, 1), 0, 2).Draw(t, "list"),
			map[string]json.RawMessage{"m": objects(2).Draw(t, "members")}, rapid.Bool().Draw(t, "plain"), rapid.Int().Draw(t, "skipped"),
		}
	})
}

func TestPatchesKeepTheJSONInStepWithTheValue(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var last *outer
		var text []byte
		for _, value := range rapid.SliceOfN(outers(), 1, 4).Draw(t, "values") {
			change, err := patch.Between(last, &value)
			require.NoError(t, err)
			if last = &value; change != nil {
				text, err = patch.Apply(text, change)
				require.NoError(t, err)
			}
			var read outer
			require.NoError(t, json.Unmarshal(text, &read))
			want, _ := json.Marshal(value)
			got, _ := json.Marshal(read)
			require.JSONEq(t, string(want), string(got))
		}
	})
}

func TestAPatchHoldsOnlyWhatChanged(t *testing.T) {
	from := outer{inner: inner{Count: 1}, Named: inner{Count: 1}, List: []int{1}, Members: map[string]json.RawMessage{"a": []byte("1"), "b": []byte("2")}}
	to := outer{Named: inner{Count: 2}, List: []int{1}, Members: map[string]json.RawMessage{"a": []byte("1")}, Skipped: 1}
	change, err := patch.Between(&from, &to)
	require.NoError(t, err)
	require.JSONEq(t, `{"count":null,"named":{"count":2},"members":{"b":null}}`, string(change))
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
