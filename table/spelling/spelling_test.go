package spelling_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/croupier/croupier/table/spelling"
)

func TestPlain(t *testing.T) {
	assert.Equal(t, "l-as-en-tete-a-tete-2", spelling.Plain(" L’AS, en TE\u0302TE–à-tête\u00a02 !"))
}

func TestNearest(t *testing.T) {
	for word, want := range map[string]struct {
		best string
		slip bool
	}{"riase": {"raise", true}, "chec": {"check", true}, "REGLE": {"règle", true}, "chxxxxk": {"check", false}} {
		best, slip := spelling.Nearest(word, []string{"chef", "raise", "check", "règle"})
		assert.Equal(t, want.best, best, word)
		assert.Equal(t, want.slip, slip, word)
	}
	_, slip := spelling.Nearest("", nil)
	assert.False(t, slip)
}
