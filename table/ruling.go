package table

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/croupier/croupier/table/internal/lang"
)

// Article is the number of an article of a rulebook, such as "P4" or "TDA45".
type Article string

// Ruling is the floor's answer to a gesture, an incident or the director's
// decision. It holds no cards, so everybody may see it. A house puts it into
// words with Explain.
type Ruling struct {
	Number int  `json:"number"`        // from 1 within the hand
	Seat   Seat `json:"seat,omitzero"` // whom it concerns, if anybody
	Outcome

	Incident  IncidentKind `json:"incident,omitzero"`  // what it answers, if that is an incident
	OutOfTurn bool         `json:"outOfTurn,omitzero"` // the outcome is held until the seat's turn
	Opening   bool         `json:"opening,omitzero"`   // a Raise here is the street's first bet
	Completes bool         `json:"completes,omitzero"` // and it brings a bring-in up to a whole bet
	AllIn     bool         `json:"allIn,omitzero"`     // the Action takes their last chips
	NextHand  bool         `json:"nextHand,omitzero"`  // no hand is running, so a Fine goes into the next pot

	Owed      Chips `json:"owed,omitzero"`      // what they must add to the chips that they put out
	Returned  Chips `json:"returned,omitzero"`  // what they take back
	Forfeited Chips `json:"forfeited,omitzero"` // what the ruling costs them
	Choices   Legal `json:"choices,omitzero"`   // what they may still do, if they are on turn afterwards

	// Articles are the grounds, the deciding one first.
	Articles []Article `json:"articles"`
	// Fallback is set if the house's own book is silent, and TDA 2024 supplied the answer.
	Fallback bool `json:"fallback,omitzero"`
	// Referral lists the director's options where the book leaves the choice to
	// them. The first is the default, and has been applied; they take another by
	// overruling.
	Referral []Outcome `json:"referral,omitempty"`

	Reason    string `json:"reason,omitzero"`    // the director's, if the decision is theirs
	Overrules int    `json:"overrules,omitzero"` // the Number of the ruling that it replaces
}

// Cites reports whether the ruling rests on article.
func (r Ruling) Cites(article Article) bool { return slices.Contains(r.Articles, article) }

// Decision is an order of the director, who may decide anything (P1):
// [KillHand], [VoidHand], [AwardPot], [Penalise], [Fine] and so on.
type Decision struct {
	Seat Seat `json:"seat,omitzero"` // whom it concerns, if anybody
	Outcome

	// Overrules is the Number of one of the hand's last eight rulings, or 0.
	// Outcome takes that ruling's place, for the same seat. Unless both leave the
	// play alone, as penalties do, play first backs up to just before it: cards
	// dealt since are shuffled back, and penalties, fines and kills are made again.
	// It cannot back up past a ruling that replaced, turned up or redrew a card.
	Overrules int `json:"overrules,omitzero"`

	Reason string `json:"reason"` // required, and at most 1,000 bytes
}

// Validate refuses a decision that has no reason, or makes sense in no hand.
func (d Decision) Validate() error {
	const longestReason = 1000
	if strings.TrimSpace(d.Reason) == "" {
		return lang.Errorf("the director's decision needs their reason")
	}
	if len(d.Reason) > longestReason || !utf8.ValidString(d.Reason) {
		return lang.Errorf("a reason is at most %d bytes of UTF-8", longestReason)
	}
	return d.Outcome.Validate()
}
