package console

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/croupier/croupier/table/lang"
)

func TestWrap(t *testing.T) {
	assert.Equal(t, []string{"  é 日本", "ab cd ef", "unbreakable"}, Wrap("  é 日本 ab cd ef unbreakable", 8))
}

func TestNumbersAndPlaces(t *testing.T) {
	lang.LoadExamples()
	for n, want := range map[int]string{1: "1st 1er", 2: "2nd 2e", 3: "3rd 3e", 4: "4th 4e", 11: "11th 11e", 22: "22nd 22e", 113: "113th 113e", 1001: "1,001st 1 001e"} {
		assert.Equal(t, want, Place(lang.English, n)+" "+Place(lang.French, n))
	}
	assert.Equal(t, "-123,456", Grouped(lang.English, -123456))
}
