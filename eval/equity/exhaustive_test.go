//go:build exhaustive

package equity

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestPercentagesFollowExactEquityAgainstAnyHand(t *testing.T) {
	names, better := strings.Fields(byStrength), 1.0
	require.Len(t, names, 169)
	for _, name := range names {
		got, err := Holdem{Players: ranges(t, name, "random")}.Compute(t.Context(), Options{Method: Exact})
		require.NoError(t, err)
		require.Less(t, got.Players[0].Equity, better, name)
		better = got.Players[0].Equity
	}
}
