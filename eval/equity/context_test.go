package equity

import (
	"context"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/card"
)

func TestANilContextIsRefused(t *testing.T) {
	var none context.Context
	aces, err := ParseRange("AA")
	require.NoError(t, err)
	_, err = Holdem{Players: []Range{aces, aces}}.Compute(none, Options{})
	require.EqualError(t, err, "the context is nil")
	_, err = Razz{Players: make([]card.Set, 2)}.Compute(none, Options{})
	require.EqualError(t, err, "the context is nil")
}
