package patch_test

import (
	"bytes"
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/tournament/internal/patch"
)

// asWritten returns an object as encoding/json writes it, and its members.
func asWritten(t *testing.T, text []byte) (written []byte, members map[string]any) {
	t.Helper()
	decoder := json.NewDecoder(bytes.NewReader(text))
	if decoder.UseNumber(); decoder.Decode(&members) != nil || members == nil || bytes.Count(text, []byte("{")) > 30 {
		t.Skip("not an object, or too deep")
	}
	written, err := json.Marshal(members)
	require.NoError(t, err)
	return written, members
}

// mergeMaps applies a patch to a decoded value. What is new is taken whole, with any null inside it.
func mergeMaps(value, change any) any {
	members, isObject := value.(map[string]any)
	changes, isPatch := change.(map[string]any)
	if !isObject || !isPatch {
		return change
	}
	for name, each := range changes {
		if members[name] = mergeMaps(members[name], each); each == nil {
			delete(members, name)
		}
	}
	return members
}

func FuzzApplyAgreesWithEncodingJSON(f *testing.F) {
	f.Add([]byte(`{"a":{"b":1,"c\"":[{"}":"]\\"}]},"d":2}`), []byte(`{"a":{"b":null,"e":{"f":","}},"d":{"g":1e3}}`))
	f.Fuzz(func(t *testing.T, value, change []byte) {
		value, members := asWritten(t, value)
		change, changes := asWritten(t, change)
		patched, err := patch.Apply(value, change)
		require.NoError(t, err)
		var got map[string]any
		decoder := json.NewDecoder(bytes.NewReader(patched))
		decoder.UseNumber()
		require.NoError(t, decoder.Decode(&got))
		require.Equal(t, mergeMaps(members, changes), got)
	})
}
