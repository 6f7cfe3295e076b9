package card

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	fixedseed "github.com/croupier/croupier/floortest/seeded"
)

func TestMain(m *testing.M) { fixedseed.Main(m) }

func list(t *testing.T, text string) List {
	t.Helper()
	cards, err := ParseList(text)
	require.NoError(t, err)
	return cards
}

func TestEachCardHasItsRankSuitBitAndName(t *testing.T) {
	for s, suit := range "cdhs" {
		for r, rank := range "23456789TJQKA" {
			c := New(Rank(r), Suit(s))
			assert.Equal(t, Rank(r), c.Rank())
			assert.Equal(t, Suit(s), c.Suit())
			assert.Equal(t, Set(1)<<(16*s+r), c.Set())
			assert.Equal(t, string(rank)+string(suit), c.String())
			assert.Equal(t, List{c}, list(t, c.String()))
			assert.Equal(t, List{c}, list(t, c.French()))
		}
	}
}

func TestEveryOtherByteIsNoCard(t *testing.T) {
	known := 0
	for b := range 256 {
		c := Card(b)
		if c.Known() {
			known++
			continue
		}
		assert.Zero(t, c.Set())
		assert.Equal(t, "??", c.String())
		assert.Equal(t, "??", c.French())
		_, err := c.MarshalText()
		assert.Equal(t, c == Unknown, err == nil)
		assert.Equal(t, c == Unknown, List{c}.Validate() == nil)
		_, err = List{c}.MarshalText()
		assert.Equal(t, c == Unknown, err == nil)
	}
	assert.Equal(t, DeckSize, known)
	assert.Equal(t, Unknown, New(Ace+1, Clubs))
	assert.Equal(t, Unknown, New(Two, Spades+1))
	assert.Equal(t, "????", (Ace+1).String()+(Ace+1).French()+(Spades+1).String()+(Spades+1).Symbol())
}

func TestASetListsItsCardsFromTheHighestDown(t *testing.T) {
	set := list(t, "2c Qd ?? As Qs Th").Set()
	assert.Equal(t, 5, set.Len())
	assert.Equal(t, "As Qs Qd Th 2c", set.String())
	assert.Equal(t, "A♠ D♠ D♦ 10♥ 2♣", set.French())
	assert.False(t, set.Has(Unknown))
	assert.Equal(t, All.List(), (^Set(0)).List(), "stray bits are no cards")
	for c := range set.Cards() {
		assert.Equal(t, New(Ace, Spades), c)
		break
	}
}

func TestCardsAreTextInJSON(t *testing.T) {
	type record struct {
		Card Card
		List List
		Set  Set
	}
	const text = `{"Card":"Td","List":"2c ?? As","Set":"Kh 3s"}`
	want := record{New(Ten, Diamonds), list(t, "2c??As"), list(t, "3sKh").Set()}
	data, err := json.Marshal(want)
	require.NoError(t, err)
	assert.JSONEq(t, text, string(data))

	var got record
	require.NoError(t, json.Unmarshal(data, &got))
	for _, bad := range []string{`{"Card":"AsKs"}`, `{"List":"As As"}`, `{"Set":"??"}`} {
		require.Error(t, json.Unmarshal([]byte(bad), &got))
	}
	assert.Equal(t, want, got)
}
