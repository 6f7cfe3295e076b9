package main

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestFoundChipsAreChangedOrLeavePlay(t *testing.T) {
	c := newClub(t)
	c.do("add Ada\nadd Bo\nstart")
	assert.Contains(t, c.refuse("found Ada 125"), "raced off")
	assert.Contains(t, c.refuse("found"), "found [NAME] CHIPS")
	c.do("count Ada 9875\nchips 19875\nrace 1 to 100 draw") // 75 odd rounds up to a chip
	out := c.do("found Ada 125")
	assert.Contains(t, out, "Ada gets 100, and 25 is not paid.\nChips in play: 20,000.")
	assert.Contains(t, out, "The counts come to the chips in play.")
	assert.Contains(t, c.do("retrouvé 1 000", "-lang", "fr"), "19 000")
	assert.Regexp(t, `(?s)change 125 in raced-off chips for Ada.*take 1,000 in stray chips`, c.do("history"))
	assert.Contains(t, c.do("undo\nchips"), "Chips in play: 20,000.")
}

func TestADeclaredRebuyAndOrbitForOrbit(t *testing.T) {
	c := newClub(t, "-seats", "3", "-rebuy", "5000/10")
	out := c.do(sixPlayers + "start\ndeclare Ada\nchips\norbits on\nhand 1\norbits off")
	for _, want := range []string{"rebuy declared by Ada", "Chips in play: 65,000.", "Each table plays 3 hands", "end orbit-for-orbit play"} {
		assert.Contains(t, out, want)
	}
	assert.Contains(t, c.refuse("orbits"), "orbits on|off")
	out = c.do("annoncer Bo\ntours oui\nretirage", "-lang", "fr")
	for _, want := range []string{"recave annoncée par Bo", "Chaque table joue 3 coups", "retirer tous les sièges au sort"} {
		assert.Contains(t, out, want)
	}
}

func TestAStackIsGivenUpOnlyWithTheFlagAndWhenTheHouseAllows(t *testing.T) {
	const night = sixPlayers + "start\ncount Ada 500; Bo 19500\n"
	plain := newClub(t)
	assert.Contains(t, plain.refuse(night+"reenter Ada"), "still in")
	assert.Contains(t, plain.refuse("", "-surrender"), "another -surrender")

	c := newClub(t, "-surrender", "-house", "wsop2026", "-late", "2")
	assert.Contains(t, c.refuse(night+"reenter Ada"), "WSOP13")
	assert.Regexp(t, `(?s)They give up 500,.*Chips in play: 69,500`, c.do("level 2\nreenter Ada\nchips"))
}

func TestWSOP67ARedrawIsProposedInWords(t *testing.T) {
	var night strings.Builder
	for i := range 51 {
		fmt.Fprintf(&night, "add Player %c%c\n", 'A'+i/26, 'a'+i%26)
	}
	night.WriteString("start\n")
	for i := range 51 - 18 {
		fmt.Fprintf(&night, "bust #%d\n", i+1)
	}
	out := newClub(t, "-house", "wsop2026").do(night.String() + "ok")
	assert.Regexp(t, `(?s)Proposal: draw all the seats again.*Table 1: 9 of 9 seats.*Table 2: 9 of 9 seats`, out)
}
