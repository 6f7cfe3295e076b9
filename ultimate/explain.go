package ultimate

import (
	"strings"

	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/table/lang"
)

// articleTexts holds the articles that rulings cite.
var articleTexts = map[table.Article]lang.Phrase{
	"U2":  "A player makes one Play bet at most: 3 or 4 antes before the flop, 2 on the flop, or 1 on the river.",
	"U10": "A misdeal voids the round and returns every stake.",
	"U11": "A card that the dealer exposes is a misdeal, unless it is a burn card, or a player's in a house that lets it play. A card that its player shows plays.",
	"U12": "A wrong number of cards is a misdeal. If they are a player's, the house may void that seat alone.",
	"U13": "A Play bet of the wrong size is cut to the largest bet that it covers, or else made up to the smallest.",
	"U14": "A Play bet made before the player's turn stands. One made after their turn has passed goes back.",
}

// Explain words a ruling of [Round.Report] or [Round.PutOut]: a line for what
// happens, and a line for each article.
func Explain(ruling table.Ruling, language table.Language) string {
	lines := []string{describeRemedy(ruling, language)}
	for _, article := range ruling.Articles {
		if wording, known := articleTexts[article]; known {
			lines = append(lines, language.Sprintf("%s: %s", string(article), wording))
		}
	}
	return strings.Join(lines, "\n")
}

func describeRemedy(r table.Ruling, l table.Language) string {
	switch {
	case r.Remedy == table.VoidHand:
		return l.Sprintf("{ultimate}It is a misdeal.")
	case r.Remedy == table.KillAndRefund:
		return l.Sprintf("Seat %d is out of the round, and its stakes go back.", r.Seat)
	case r.Remedy == table.Deny:
		return l.Sprintf("Seat %d may not bet now, and takes back %d.", r.Seat, r.Returned)
	case r.Remedy != table.TakeAction:
		return l.Sprintf("The round goes on.")
	case r.Owed > 0:
		return l.Sprintf("The Play bet of seat %d is %d: the player adds %d.", r.Seat, r.Action.To, r.Owed)
	case r.Returned > 0:
		return l.Sprintf("The Play bet of seat %d is %d: the player takes back %d.", r.Seat, r.Action.To, r.Returned)
	}
	return l.Sprintf("The Play bet of seat %d stands at %d.", r.Seat, r.Action.To)
}
