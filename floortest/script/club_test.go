package script

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/rules/housefile"
	"github.com/croupier/croupier/table"
)

func TestAHouseFileTakesEveryWordForAnOffence(t *testing.T) {
	for kind := table.NoIncident + 1; kind.Valid(); kind++ {
		if !kind.Offence() || kind == table.ClubOffence {
			continue
		}
		for _, word := range spell(offences, kind).spellings() {
			file := fmt.Sprintf("name='x'\nbase='aemb'\n[[articles]]\nid='F1'\ntext='No.'\noffence=%q", word)
			house, err := housefile.Read(strings.NewReader(file))
			require.NoError(t, err, "add it to scriptWords in package housefile")
			assert.Equal(t, kind, house.ClubArticles()[0].Offence, word)
		}
	}
}
