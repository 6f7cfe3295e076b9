package rules

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/table/lang"
)

// ClubArticle is an article that a club adds to its house with [House.With], and
// what it costs to break it. A breach is reported as a [table.ClubOffence] with the
// article's ID, or as the article's Offence.
//
// It outranks every other rule on that offence, and only a ClubArticle with
// the same ID or Offence takes its place.
type ClubArticle struct {
	// ID has a digit and no space, such as "F1", in at most 16 characters.
	ID table.Article `json:"id"`
	// Text is one line of at most 500 characters. French, if set, replaces it in French.
	Text   string `json:"text"`
	French string `json:"french,omitzero"`
	// Keywords are more words by which a search finds the article.
	Keywords string `json:"keywords,omitzero"`

	// Offence is the built-in offence that the article answers, if any.
	Offence table.IncidentKind `json:"offence,omitzero"`

	// An article has a Fine, or a Penalty above a warning, or neither. With neither
	// the player is warned, and the director may choose a heavier penalty.
	Fine    ClubFine      `json:"fine,omitzero"`
	Penalty table.Penalty `json:"penalty,omitzero"`
}

// ClubFine is a number of chips, or of small blinds, or of big blinds. A game
// with no blinds counts in bring-ins and small bets.
type ClubFine struct {
	Chips       table.Chips `json:"chips,omitzero"`
	SmallBlinds int         `json:"smallBlinds,omitzero"`
	BigBlinds   int         `json:"bigBlinds,omitzero"`
}

const (
	maxClubArticles = 200
	maxClubText     = 500
	maxBlindsFined  = 1000
)

var clubID = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[\pL\d][\pL\d.-]{0,15}$`) })

// Validate refuses an article that no house can take.
func (a ClubArticle) Validate() error {
	counted := a.Penalty.Sanction == table.MissedHands || a.Penalty.Sanction == table.MissedRounds
	switch {
	case !clubID().MatchString(string(a.ID)) || !strings.ContainsAny(string(a.ID), "0123456789"):
		return lang.Errorf("an article's id has a digit, no space and at most 16 characters, as F1 has, unlike %.40q", a.ID)
	case strings.TrimSpace(a.Text) == "":
		return lang.Errorf("article %s needs a text", a.ID)
	case a.Offence != table.NoIncident && (!a.Offence.Offence() || a.Offence == table.ClubOffence):
		return lang.Errorf("%v is not an offence that an article can answer", a.Offence)
	case a.Fine != ClubFine{} && a.Penalty != table.Penalty{}:
		return lang.Errorf("article %s has a fine or a penalty, but not both", a.ID)
	case !counted && a.Penalty.Count != 0:
		return lang.Errorf("only missed hands and rounds have a count")
	}
	return cmp.Or(checkLine(a.Text), checkLine(a.French), checkLine(a.Keywords), a.Fine.validate(), table.Outcome{Penalty: a.Penalty}.Validate())
}

// checkLine keeps out whatever could act on a terminal, or break a line of a file.
func checkLine(text string) error {
	if !utf8.ValidString(text) || utf8.RuneCountInString(text) > maxClubText {
		return lang.Errorf("a text is at most %d characters of UTF-8", maxClubText)
	}
	for _, r := range text {
		if unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp) {
			return lang.Errorf("a text cannot hold the control character %U", r)
		}
	}
	return nil
}

func (f ClubFine) validate() error {
	units := []int64{int64(f.Chips), int64(f.SmallBlinds), int64(f.BigBlinds)}
	if slices.Sort(units); units[0] != 0 || units[1] != 0 || f.Chips > table.MaxChips || max(f.SmallBlinds, f.BigBlinds) > maxBlindsFined {
		return lang.Errorf("a fine is either 1 to %d chips or 1 to %d blinds", table.MaxChips, maxBlindsFined)
	}
	return nil
}

// Name implements [Rule].
func (a ClubArticle) Name() string { return "article-" + string(a.ID) }

// Articles implements [Rule].
func (a ClubArticle) Articles() []Article {
	return []Article{{ID: a.ID, English: a.Text, French: cmp.Or(a.French, a.Text)}}
}

// Covers implements [IncidentRule].
func (a ClubArticle) Covers(_ table.Game, kind table.IncidentKind) bool {
	return kind.Valid() && kind == a.Offence
}

// Judge implements [IncidentRule].
func (a ClubArticle) Judge(incident table.Incident, s Situation) Verdict {
	switch {
	case incident.Kind == table.ShowedHand && (s.Shown.Has(incident.Seat) || !s.running()):
		return verdict(table.PlayOn, a.ID)
	case a.Fine != ClubFine{}:
		small, big := cmp.Or(s.Stakes.SmallBlind, s.Stakes.BringIn), cmp.Or(s.Stakes.BigBlind, s.Stakes.SmallBet)
		return fine(min(a.Fine.Chips+table.Chips(a.Fine.SmallBlinds)*small+table.Chips(a.Fine.BigBlinds)*big, table.MaxChips), a.ID)
	case a.Penalty == table.Penalty{}:
		return referPenalty(a.ID)
	}
	v := verdict(table.Penalise, a.ID)
	v.Penalty = a.Penalty
	return v
}

// ClubArticles returns the club's own articles, in the order in which they were added.
func (h House) ClubArticles() []ClubArticle { return slices.Clone(h.parts().club) }

// admitClub adds a club's article, in place of any with the same ID or offence.
// Like any two rules, two that are added together must not clash.
func (c *composition) admitClub(a ClubArticle, addedBefore []Rule) error {
	if err := a.Validate(); err != nil {
		return err
	}
	rivals := func(b ClubArticle) bool { return b.hasID(a.ID) || b.Covers(table.Holdem, a.Offence) }
	for _, rule := range addedBefore {
		if b, ok := rule.(ClubArticle); ok && rivals(b) {
			return lang.Errorf("articles %s and %s have the same id, or answer the same offence", b.ID, a.ID)
		}
	}
	if c.club = append(slices.DeleteFunc(slices.Clone(c.club), rivals), a); len(c.club) > maxClubArticles {
		return lang.Errorf("a club has at most %d articles of its own", maxClubArticles)
	}
	return nil
}

func (a ClubArticle) hasID(id table.Article) bool { return strings.EqualFold(string(a.ID), string(id)) }

// judgeClubOffence rules on a breach of the club's article that the incident names.
func (h House) judgeClubOffence(incident table.Incident, s Situation) (Verdict, error) {
	for _, a := range h.parts().club {
		if a.hasID(incident.Article) {
			return a.Judge(incident, s), nil
		}
	}
	why := lang.Format("the club has no article %.40q of its own", incident.Article)
	return Verdict{}, &table.RefusedError{Kind: table.Impossible, Seat: incident.Seat, Cause: why.English, French: why.French, Others: why.Others}
}
