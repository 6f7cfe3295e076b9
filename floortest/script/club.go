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
		r.incident.Article = table.Article(strings.ToUpper(p.next()))
	}
	return p.details(r)
}

// ParseOffence reads what follows the seat in the command "offence": a word such as "talk", or a club article's id.
func ParseOffence(seat table.Seat, text string) (table.Incident, error) {
	p := &parser{rest: join(printed(seat), strings.TrimSpace(text)), names: new(names)}
	r, _ := p.offence().(report)
	if !p.done() {
		p.want(theEnd)
	}
	return r.incident, cmp.Or(p.malformed, p.impossible)
}

func spellClubOffence(i table.Incident) string {
	seat := i.Seat
	i.Seat = table.NoSeat
	return join("offence", printed(seat), cmp.Or(string(i.Article), otherWord.String()), incidentDetails.spell(&i, nil))
}
