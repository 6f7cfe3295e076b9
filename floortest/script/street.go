package script

import (
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/table/lang"
)

var streets = options[table.Street]{
	{word("preflop, pre-flop"), table.Preflop},
	{word("flop"), table.Flop},
	{word("turn"), table.Turn},
	{word("river"), table.River},
	{word("third"), table.Third},
	{word("fourth"), table.Fourth},
	{word("fifth"), table.Fifth},
	{word("sixth"), table.Sixth},
	{word("seventh"), table.Seventh},
	{word("showdown"), table.Showdown},
	{word("over"), table.Over},
	{word("misdeal"), table.Misdeal},
}

// quoted names a street in a message, where French would otherwise need its gender.
func quoted(street table.Street) lang.Text {
	return lang.Format(`"%s"`, spell(streets, street))
}

// StreetName returns the word for a street.
func StreetName(street table.Street, language table.Language) string {
	return spell(streets, street).in(language)
}
