package rules

import (
	"slices"

	"github.com/croupier/croupier/table"
)

// eventBook holds the articles that span hands or tables, in our own words. Where
// another book has the same number, this text adds to it what these rules decide.
var eventBook = []bookEntry{
	{"TDA8", "If the event allows it, a player may give up their stack to re-enter, and those chips leave play."},
	{"TDA11", "The next big blind moves to the worst open seat, never into the small blind, a table three players short halts at the blinds, and in mixed games the button is frozen during stud."},
	{"TDA22", "A reading may be disputed until the next hand begins, a miscounted pot until substantial action in it, and in a break either for one minute."},
	{"TDA27", "A declared rebuy must be made, and the player misses no hand."},
	{"TDA64", "Chips with no owner leave play, and raced-off chips that turn up are changed at par, with nothing paid for the remainder."},
	{"TDA-RP8", "Hand-for-hand, those who go out on the announced hand share the places, and a called all-in stays face down until the floor says so."},
	{"TDA-RP9", "Tables of nine or eight merge at nine players, and tables of seven or six at seven."},
	{"TDA-RP19", "Against stalling, the house may use a shot clock, break tables at random, or play orbit for orbit."},
	{"WSOP13", "A player may give up their stack to re-enter only as registration closes."},
	{"WSOP67", "A table three players short halts, the next big blind or in stud a high card moves to its worst seat, the button is frozen during stud, and a large field redraws at three and two tables."},
	{"WSOP68", "Tables of six to nine merge at one player more."},
	{"WSOP85", "The button starts on the dealer's right and is redrawn at three, two and one tables, and the big blind always moves on."},
	{"WSOP126", "Hand-for-hand, all-ins stay face down, and players who go out together tie across tables and are placed by their stacks at one table."},
}

func eventArticles(ids ...table.Article) (found []Article) {
	for _, id := range ids {
		found = append(found, eventBook[slices.IndexFunc(eventBook, func(e bookEntry) bool { return e.id == id })].article())
	}
	return found
}
