package script

import (
	"cmp"
	"strings"

	"github.com/croupier/croupier/table"
)

// otherWord stands for an offence of the club's own that no article covers.
var otherWord = word("other")

// atClubArticle reports whether the next word is "other" or an article's id, which unlike any offence has a digit.
func (p *parser) atClubArticle() bool {
	return otherWord.is(p.peek()) || strings.ContainsAny(p.peek(), "0123456789")
}

func (p *parser) clubOffence(seat table.Seat) command {
	r := report{incident: table.Incident{Kind: table.ClubOffence, Seat: seat}}
	if !p.accept(otherWord) {
		r.incident.Article = table.Article(p.next())
	}
	return p.details(r)
}

func spellClubOffence(i table.Incident) string {
	seat := i.Seat
	i.Seat = table.NoSeat
	return join("offence", printed(seat), cmp.Or(string(i.Article), otherWord.String()), incidentDetails.spell(&i, nil))
}
