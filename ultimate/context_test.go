package ultimate_test

import (
	"context"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/ultimate"
)

func TestANilContextIsRefused(t *testing.T) {
	var none context.Context
	solver, err := ultimate.NewSolver(ultimate.DefaultBlindTable())
	require.NoError(t, err)
	_, analysed := solver.Analyse(none)
	_, advised := solver.Advise(none, ultimate.Spot{})
	_, best := solver.Best(none, ultimate.Spot{})
	_, edge := ultimate.DefaultTripsTable().HouseEdge(none)
	for _, err := range []error{analysed, advised, best, edge} {
		assert.EqualError(t, err, "the context is nil")
	}
}
