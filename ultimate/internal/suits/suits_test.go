package suits_test

import (
	"math/bits"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/ultimate/internal/suits"
)

func TestClassesCoverTheDeck(t *testing.T) {
	for n, want := range map[int]struct {
		classes int
		sets    int64
	}{2: {169, 1326}, 3: {1755, 22_100}, 5: {134_459, 2_598_960}} {
		classes := suits.Classes(card.All, n)
		var sets int64
		for _, class := range classes {
			sets += class.Size
		}
		assert.Len(t, classes, want.classes)
		assert.Equal(t, want.sets, sets)
	}
}

func TestAClassIsTheRenamingsOfItsSet(t *testing.T) {
	renamings := suits.Renamings()
	assert.Len(t, renamings, 24)
	for _, class := range suits.Classes(card.All, 3) {
		members := map[card.Set]bool{}
		for _, r := range renamings {
			members[r.Apply(class.Cards)] = true
		}
		assert.Len(t, members, int(class.Size))
	}
}

func TestFamiliesAndTheirFlushesCoverTheBoards(t *testing.T) {
	families := suits.Families(card.All, 5)
	assert.Len(t, families, 6175)
	var boards int64
	bySuited := map[int]int64{}
	for _, family := range families {
		boards += family.Size
		for flush := range suits.Flushes(family, 3) {
			bySuited[bits.OnesCount16(suits.Ranks(flush.Cards, card.Clubs))] += flush.Size
		}
	}
	assert.Equal(t, int64(2_598_960), boards)
	// A suit, so many of its 13 cards, and the rest from the other 39.
	assert.Equal(t, map[int]int64{3: 4 * 286 * 741, 4: 4 * 715 * 39, 5: 4 * 1287}, bySuited)
}
