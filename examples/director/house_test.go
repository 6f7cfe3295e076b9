package main

import (
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAnEveningKeepsItsHouseWithoutTheFile(t *testing.T) {
	const friday = "name = 'friday'\nbase = 'tda2024'\n[[articles]]\nid = 'F1'\ntext = 'No phones.'\nfrench = 'Pas de téléphone.'\n"
	c := newClub(t)
	file := c.write("friday.toml", friday+"fine = 200")
	c.do("add Ana\nadd Bo\nstart", "-house", file)
	c.do("clock", "-house", file)

	_, errs, _ := c.try("", "-house", c.write("friday.toml", friday+"fine = 300"))
	assert.Contains(t, errs, "begun with another -house")
	require.NoError(t, os.Remove(file))

	out := c.do("find phone\noffence Bo; f1\noffence Ana; talk\nhistory")
	assert.Contains(t, out, "F1: No phones. (fine: 200 chips)")
	assert.Contains(t, out, "Bo pays a fine of 200 into the pot of the next hand. No phones (F1).")
	assert.Contains(t, out, "Ana gets a warning")
	assert.Contains(t, out, "20:00:00 offence by Bo (F1)")
	assert.Contains(t, c.do("chercher telephone", "-lang", "fr"), "Pas de téléphone. (amende : 200 jetons)")

	_, errs, _ = c.try("offence Bo; F2")
	assert.Contains(t, errs, `the club has no article "F2"`)
}
