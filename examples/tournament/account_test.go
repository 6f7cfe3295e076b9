package main

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestWSOP67TheAccountTellsOfARedraw(t *testing.T) {
	const redraw = "every seat is drawn again, at 2 tables"
	account := strings.Join(strings.Fields(output(t, "-players", "51", "-house", "wsop2026")), " ")
	assert.Equal(t, 1, strings.Count(account, redraw))
	assert.Equal(t, 3, strings.Count(account, "The button is drawn again"), "once for each of three tables (WSOP85)")
}
