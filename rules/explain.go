package rules

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/table/lang"
)

// Explain puts a ruling into two sentences that a dealer could say aloud: what
// happens, and why.
//
//	Seat 3 calls 100, and takes back 25. Only the first motion counts … (P5, P10).
//
// A director's reason is quoted, with anything unprintable escaped.
func (h House) Explain(r table.Ruling, language table.Language) string {
	return Wording{Language: language}.Explain(h, r)
}

// Describe puts one outcome for seat into a phrase, such as an option of a referral.
func Describe(seat table.Seat, outcome table.Outcome, language table.Language) string {
	return Wording{Language: language}.Describe(seat, outcome)
}

// Wording puts rulings into words that call the players by their names.
type Wording struct {
	Language table.Language
	Names    map[table.Seat]string // printed as they are; a seat with none goes by its number
}

// Explain is [House.Explain] with names.
func (w Wording) Explain(h House, r table.Ruling) string {
	say, what := w.Language, w.outcome(&r)
	if r.AllIn {
		what = say.Sprintf("%s, all-in", what)
	}
	if r.OutOfTurn {
		what = say.Sprintf("when their turn comes, and if the bet has not changed, %s", what)
	}
	carried := r.NextHand && r.Amount > 0
	if carried {
		what = say.Sprintf("%s of the next hand", what)
	}
	if r.Owed > 0 {
		what = say.Sprintf("%s, and must add %d", what, r.Owed)
	}
	if r.Returned > 0 {
		what = say.Sprintf("%s, and takes back %d", what, r.Returned)
	}
	if r.Forfeited > 0 && r.Remedy != table.Fine && r.Remedy != table.FoldAndForfeit && r.Remedy != table.ForfeitChips {
		what = say.Sprintf("%s, which costs them %d", what, r.Forfeited)
	}
	if len(r.Referral) > 0 {
		what = say.Sprintf("%s, unless the director decides otherwise", what)
	}
	if name := w.Names[r.Seat]; name == "" || !strings.HasPrefix(what, name) {
		what = lang.Capitalise(what)
	}
	what += ". " + h.grounds(&r, say) + "."
	if carried {
		return say.Sprintf("%s A short stack pays what its forced bets leave.", what)
	}
	return what
}

// Describe is the function [Describe] with names.
func (w Wording) Describe(seat table.Seat, outcome table.Outcome) string {
	return w.outcome(&table.Ruling{Seat: seat, Outcome: outcome})
}

// outcome says what happens, without the chips that change hands.
func (w Wording) outcome(r *table.Ruling) string {
	phrase, n := phraseFor(r)
	phrase = cmp.Or(phrase, remedyPhrases[table.PlayOn])
	return w.Language.Sprintf(string(phrase), w.player(r.Seat), n, r.Action.Category, w.to(r.Winners))
}

// player returns a name, or else a message, which unlike a name may contract: "du siège 3".
func (w Wording) player(seat table.Seat) any {
	if name := w.Names[seat]; name != "" {
		return name
	}
	return lang.Format("seat %d", seat)
}

// to says to whom a pot goes: "to seats 1, 2 and 5", or "to Ana and to seat 2".
func (w Wording) to(winners table.SeatSet) string {
	var each []string
	named := false
	for seat := range winners.All() {
		each, named = append(each, w.Language.Sprintf("to %s", w.player(seat))), named || w.Names[seat] != ""
	}
	list := func(items []string) string {
		last := len(items) - 1
		return w.Language.Sprintf("%s and %s", strings.Join(items[:last], ", "), items[last])
	}
	switch {
	case len(each) < 2:
		return strings.Join(each, "")
	case named:
		return list(each)
	}
	return w.Language.Sprintf("to seats %s", list(strings.Fields(winners.String())))
}

func (h House) grounds(r *table.Ruling, say table.Language) string {
	why := say.Sprintf("The floor so rules")
	cited := make([]string, len(r.Articles))
	for i, id := range r.Articles {
		cited[i] = string(id)
		if article, ok := h.Article(id); ok && i == 0 {
			why = strings.TrimSuffix(article.Text(say), ".")
		}
	}
	if r.Reason != "" {
		why = say.Sprintf("The director so decides: %q", r.Reason)
	}
	switch {
	case len(cited) == 0:
		return why
	case r.Fallback:
		return say.Sprintf("%s (%s; borrowed, as the house's book is silent)", why, strings.Join(cited, ", "))
	}
	return fmt.Sprintf("%s (%s)", why, strings.Join(cited, ", "))
}
