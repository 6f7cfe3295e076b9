package narrate

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Text returns somebody else's text so that a terminal shows it and obeys none
// of it: control characters, line breaks, changes of direction and bytes that
// are not UTF-8 are spelt out as Go spells them.
func Text(text string) string {
	var safe strings.Builder
	for len(text) > 0 {
		r, size := utf8.DecodeRuneInString(text)
		switch {
		case r == utf8.RuneError && size == 1:
			fmt.Fprintf(&safe, `\x%02x`, text[0])
		case unicode.IsGraphic(r) || unicode.Is(unicode.Join_Control, r): // Persian and emoji need the joiners
			safe.WriteRune(r)
		default:
			safe.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		}
		text = text[size:]
	}
	return safe.String()
}
