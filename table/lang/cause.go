// Package lang words the library's refusals in English and French.
//
// A refusal is written in English alone, as a format for package fmt. That
// format is the key to its French, as in gettext. A test reads the source, and
// fails if a format has no French, if the verbs of the two differ, or if some
// French is no longer used.
package lang

import (
	"fmt"
	"slices"
	"sync"
)

// Text is one cause in both languages.
type Text struct{ English, French string }

func (t Text) String() string { return t.English }

// Phrase is an argument of [Format] that is itself in the catalogue, such as
// "the meter". A plain string, such as a player's name, is never translated.
type Phrase string

// Format fills in a format and its French. In the French it translates each
// argument that is a [Text], a [Phrase], an error from [Errorf], a word of the
// glossary, or anything with a French method, such as a card.
func Format(format string, args ...any) Text {
	translated := make([]any, len(args))
	for i, arg := range args {
		translated[i] = translate(arg)
	}
	return Text{fmt.Sprintf(format, args...), fmt.Sprintf(french(format), translated...)}
}

// Errorf is [Format] for a check whose error may become the cause of a refusal.
func Errorf(format string, args ...any) error { return &textError{Format(format, args...)} }

type textError struct{ text Text }

func (e *textError) Error() string  { return e.text.English }
func (e *textError) French() string { return e.text.French }

// OneOf lists choices: "fold, call or raise", and "passer, suivre ou relancer".
func OneOf[T fmt.Stringer](choices []T) (list Text) {
	for i, choice := range choices {
		var joint Text
		switch i {
		case 0:
		case len(choices) - 1:
			joint = Text{" or ", " ou "}
		default:
			joint = Text{", ", ", "}
		}
		list.English += joint.English + choice.String()
		list.French += joint.French + fmt.Sprint(translate(choice))
	}
	return list
}

func translate(arg any) any {
	switch arg := arg.(type) {
	case Text:
		return arg.French
	case Phrase:
		return french(string(arg))
	case interface{ French() string }:
		return arg.French()
	case fmt.Stringer:
		if word, ok := glossary()[fmt.Sprintf("%T", arg)][arg.String()]; ok {
			return word
		}
	}
	return arg
}

func french(english string) string {
	if french, ok := catalogue()[english]; ok {
		return french
	}
	return english
}

// entry is a format or a phrase, and its French.
type entry struct{ english, french string }

func entries() []entry {
	return slices.Concat(handCauses, raceCauses, tournamentCauses, ultimateCauses)
}

// catalogue is built at the first refusal, so that it costs nothing at start-up.
var catalogue = sync.OnceValue(func() map[string]string {
	byEnglish := map[string]string{}
	for _, e := range entries() {
		byEnglish[e.english] = e.french
	}
	return byEnglish
})
