package league

import (
	"time"

	"github.com/croupier/croupier/tournament"
)

// Night is the results of one event. It may also be filled in from a club's old records.
type Night struct {
	Name    string // of its file
	Began   time.Time
	BuyIn   tournament.Money // one entry's price, without its fee or bounty
	Results []Result         // one for each player, however often they entered
}

// Result is one player's night.
type Result struct {
	Name      string
	Place     int // those who tie share the better one
	Knockouts int

	Spent  tournament.Money // into the pool
	Extras tournament.Money // on fees and bounties
	Won    tournament.Money // bounties included
}

// Event is a [tournament.Tournament], or a journal of one.
type Event interface {
	Config() tournament.Config
	Results() []tournament.Result
}

// NightOf returns an event's results so far, in the order of its standings, with no Name or Began.
func NightOf(event Event) Night {
	night := Night{BuyIn: event.Config().Entry.Price}
	for _, r := range event.Results() {
		night.Results = append(night.Results, Result{r.Name, r.Place, r.Knockouts, r.Staked, r.Spent - r.Staked, r.Won()})
	}
	return night
}
