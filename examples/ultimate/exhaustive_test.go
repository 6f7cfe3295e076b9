//go:build exhaustive

package main

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestEdge(t *testing.T) {
	out := output(t, "", "edge", "-side", "bad-beat")
	for _, want := range []string{
		"50643648973/2317817502000 = 2.18497%", "22717/367540 = 6.18082%", "8182000/11 = 743818.18 dh", "12852431056/86918156325 = 14.78682%",
		"\n  Q 4 4 4 4 4 4 4 4 4 . . . .\n",
	} {
		assert.Contains(t, out, want)
	}
}

func TestSimulationAgreesWithTheExactFigure(t *testing.T) {
	assert.Contains(t, output(t, "", "simulate", "-rounds", "500000", "-seed", "1"), "-50643648973/2317817502000, inside the interval")
}

func TestCard(t *testing.T) {
	assertInOrder(t, output(t, "", "card"), "\n  Q 4 4 4 4 4 4 4 4 4 . . . .\n", "bet2x", "two pair or better", "bet1x", "at most 20 unseen cards", "fold")
}
