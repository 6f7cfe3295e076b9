package main

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestEachGameHasABuiltInStructure(t *testing.T) {
	for game, want := range map[string]string{
		"omaha":        "Level 1, 25/50,",
		"omaha-hi-lo":  "Level 1, 75/150,",
		"stud-hi-lo":   "Level 1, bets 150/300 ante 25 bring-in 50,",
		"short-deck":   "Level 1, 0/25 ante 25,",
		"holdem,omaha": "Level 1, 25/50,",
		"HORSE":        "Level 1, 75/150; stud bets 150/300 ante 25 bring-in 50,",
	} {
		c := newClub(t, "-game", game)
		assert.Contains(t, c.do("clock"), want)
		assert.Contains(t, c.do("clock"), want, "the same flags carry on")
		assert.Contains(t, c.refuse("clock", "-game", "razz,stud"), "another -game")
	}
}

func TestAMixedEvening(t *testing.T) {
	c := newClub(t, "-game", "holdem:limit,razz", "-change", "2")
	structure := c.write("levels.csv", "blinds,ante,bring-in,small bet,minutes\n50/100,25,50,200,20\n")
	out := c.do("add Ann\nadd Bob\ndraw\nstart\nclock\ntables\nhand 1\nhand 1\ntables", "-structure", structure)
	assert.Contains(t, out, "Level 1, 50/100; stud bets 200/400 ante 25 bring-in 50")
	assert.Regexp(t, `(?s)2 of 8 seats, \S+ Hold'em for 2 more hands.*2 of 8 seats, Razz for 2 more hands`, out)

	byLevel := newClub(t, "-game", "stud,razz", "-change", "level")
	assert.Regexp(t, `(?s)Level 1, Stud, bets.*Level 2, Razz, bets`, byLevel.do("add Ann\nadd Bob\ndraw\nstart\nclock\nlevel 2\nclock"))
}
