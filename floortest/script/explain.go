package script

import (
	"errors"
	"fmt"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/table"
)

// Explain puts the error of a command, or of reading a script, into that language.
func Explain(err error, language table.Language) string {
	var (
		own     *commandError
		advised *advisedError
		refusal interface{ Text(table.Language) string }
		badCard interface{ French() string }
	)
	switch {
	case language != table.French:
		return err.Error()
	case errors.As(err, &own):
		return own.text.french
	case errors.Is(err, ErrLongLine):
		return fmt.Sprintf("une ligne compte au plus %d octets", MaxLine)
	case errors.Is(err, ErrNotText):
		return "la ligne contient un octet nul : ce n'est pas du texte, ou c'est de l'UTF-16 sans marque d'ordre"
	case errors.As(err, &advised):
		return advised.refusal.Text(language) + ". " + advised.french
	case errors.As(err, &refusal):
		return refusal.Text(language)
	case errors.As(err, &badCard):
		return badCard.French()
	}
	return fmt.Sprintf("refusé (%v)", err)
}

// advisedError is a refusal of the library's, and what to type about it in French.
type advisedError struct {
	refusal *table.RefusedError
	french  string
}

func (e *advisedError) Error() string { return e.refusal.Error() }
func (e *advisedError) Unwrap() error { return e.refusal }

// advise adds any advice to err, if that refuses input as impossible.
func advise(err error, french string) error {
	var refusal *table.RefusedError
	if french == "" || !errors.As(err, &refusal) || refusal.Kind != table.Impossible {
		return err
	}
	return &advisedError{refusal, french}
}

// advice says how to name the typed-in cards that the report needs, if it leaves any out.
func (r report) advice(s *Session) string {
	hand, in := s.hand(), r.incident
	if hand == nil || !s.HandTyped() {
		return ""
	}
	flopUnnamed := hand.Street() == table.Flop && (len(in.Seen) == 0 || in.Replacement == card.Unknown)
	switch {
	case in.Kind == table.FourCardFlop && flopUnnamed:
		return "Ajoutez « vu » et la quatrième carte du flop, puis « remplacement » et la carte écartée"
	case in.Kind == table.UnburntFlop && flopUnnamed:
		return "Ajoutez « vu » et la carte brûlée, puis « remplacement » et la nouvelle"
	case in.Kind == table.CardExposed && hand.Street() == table.Third && len(in.Seen) == 0 && (in.Nth == 1 || in.Nth == 2):
		return "Ajoutez « vu CARTE »"
	}
	return ""
}
