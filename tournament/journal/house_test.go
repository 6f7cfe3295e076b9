package journal_test

import (
	"encoding/json"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/tournament"
	"github.com/croupier/croupier/tournament/journal"
)

// fridayTerms are those of a club that fines so many chips for a phone.
func fridayTerms(t *testing.T, fine table.Chips, more ...rules.Rule) tournament.Config {
	t.Helper()
	phone := rules.ClubArticle{ID: "F1", Text: `No phones,"changes":{ <b>`, Fine: rules.ClubFine{Chips: fine}}
	house, err := rules.Partouche().With(append(more, rules.FullIncrement{}, phone)...)
	require.NoError(t, err)
	return tournament.Config{
		House: house.Named("friday"), ResultsOnly: true, Entry: tournament.Purchase{Chips: 1000},
		Levels: []tournament.Level{{Stakes: table.Stakes{SmallBlind: 10, BigBlind: 20}}},
	}
}

func beginFriday(t *testing.T, terms tournament.Config) *journal.Memory {
	t.Helper()
	storage := new(journal.Memory)
	event, err := journal.Open(storage, terms)
	require.NoError(t, err)
	for _, command := range []tournament.Command{tournament.Register{Name: "Ana"}, tournament.Register{Name: "Bo"}, tournament.Start{}} {
		_, err := event.Apply(time.Unix(1e9, 0), command)
		require.NoError(t, err)
	}
	return storage
}

// fineOnReopening returns what a phone costs, in the journal as it reopens with no house given.
func fineOnReopening(t *testing.T, storage journal.Storage) table.Chips {
	t.Helper()
	event, err := journal.Reopen(storage)
	require.NoError(t, err)
	assert.Equal(t, rules.FullIncrement{}, event.Config().House.Rule(rules.TopicMinRaise))
	ana, _ := event.Player(1)
	phone := table.Incident{Kind: table.ClubOffence, Seat: ana.Spot.Seat, Article: "F1"}
	outcome, err := event.Apply(time.Unix(1e9, 0), tournament.Report{Table: ana.Spot.Table, Incident: phone})
	require.NoError(t, err)
	assert.Equal(t, []table.Article{"F1"}, outcome.Ruling.Articles)
	return outcome.Ruling.Amount
}

func TestAJournalHoldsItsHouseAndAnyChangeToIt(t *testing.T) {
	storage := beginFriday(t, fridayTerms(t, 50))
	assert.EqualValues(t, 50, fineOnReopening(t, storage))

	for _, fine := range []table.Chips{60, 70} { // so that two checkpoints follow one another
		_, err := journal.Open(storage, fridayTerms(t, fine))
		require.NoError(t, err)
	}
	assert.EqualValues(t, 70, fineOnReopening(t, storage))

	event, err := journal.Reopen(storage)
	require.NoError(t, err)
	for _, number := range []int{5, 4} {
		require.NoError(t, event.Undo(time.Unix(1e9, 0), number))
	}
	assert.EqualValues(t, 70, fineOnReopening(t, storage), "an undo does not take the change back")
}

// lookAlike has a built-in rule's name.
type lookAlike struct{ rules.NoRaiseCap }

func TestAHouseWithAUsersRuleMustBeGiven(t *testing.T) {
	own := fridayTerms(t, 50, lookAlike{})
	gained := beginFriday(t, fridayTerms(t, 50))
	_, err := journal.Open(gained, own)
	require.NoError(t, err)

	for _, storage := range []journal.Storage{beginFriday(t, own), gained} {
		_, err := journal.Reopen(storage)
		require.ErrorContains(t, err, `the house "friday", which was not given`)
		event, err := journal.Reopen(storage, own.House)
		require.NoError(t, err)
		assert.Equal(t, own.House, event.Config().House)
	}
}

func TestTermsKeepTheirHouseThroughJSON(t *testing.T) {
	var back tournament.Config
	require.NoError(t, json.Unmarshal([]byte(`{"house":"tda2024"}`), &back))
	assert.Equal(t, rules.TDA2024(), back.House)

	terms := fridayTerms(t, 50)
	text, err := json.Marshal(terms)
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(text, &back))
	assert.Equal(t, terms.House.Rules(), back.House.Rules())

	text, err = json.Marshal(fridayTerms(t, 50, lookAlike{}))
	require.NoError(t, err)
	assert.ErrorContains(t, json.Unmarshal(text, &back), "only the program that wrote it")
}
