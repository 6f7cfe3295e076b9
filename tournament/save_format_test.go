package tournament_test

import (
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/tournament"
)

// The file was saved with six players at two tables of three. Table 1's seat 2
// had just lost all to seat 1, and table 2 had been dealt a hand at 5/10 with
// its button on seat 3.
func TestVersion1StaysReadable(t *testing.T) {
	saved, err := os.ReadFile("testdata/tournament-v1.json")
	require.NoError(t, err)
	restored, err := tournament.Restore(rules.Partouche(), saved)
	require.NoError(t, err)
	n := &night{restored, t, evening}
	assert.Equal(t, 6, n.Standings()[5].Place)
	assert.Equal(t, table.Stacks{1: 2000, 3: 1000}, n.status(1).Stacks)
	n.finish(2, folds)
	assert.Equal(t, table.Stacks{1: 995, 2: 1005, 3: 1000}, n.status(2).Stacks)
}
