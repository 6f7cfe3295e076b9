package script

import (
	"github.com/croupier/croupier/table"
)

var streets = options[table.Street]{
	{word("preflop", "préflop", "pre-flop"), table.Preflop},
	{word("flop", "flop"), table.Flop},
	{word("turn", "tournant"), table.Turn},
	{word("river", "rivière"), table.River},
	{word("third", "troisième"), table.Third},
	{word("fourth", "quatrième"), table.Fourth},
	{word("fifth", "cinquième"), table.Fifth},
	{word("sixth", "sixième"), table.Sixth},
	{word("seventh", "septième"), table.Seventh},
	{word("showdown", "abattage"), table.Showdown},
	{word("over", "fini"), table.Over},
	{word("misdeal", "maldonne"), table.Misdeal},
}

// quoted names a street in a message, where French would otherwise need its gender.
func quoted(street table.Street) phrase {
	return phrase{`"%s"`, "« %s »"}.with(spell(streets, street).phrase)
}

// StreetName returns the word for a street.
func StreetName(street table.Street, language table.Language) string {
	return spell(streets, street).in(language)
}
