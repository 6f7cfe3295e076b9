package spelling

import (
	"regexp"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// These are what the letters of another encoding become when they are read as Windows-1252.
const (
	noCharacter   = `[\x{FFFD}\x{80}-\x{9f}ƒ]`                                    // or none that a word has
	strayCapital  = `\p{Ll}[ŠŽŒŸÆÏÕØ]|\pL[ŠŽŒŸÏÕ]\p{Lu}?\p{Ll}`                   // LŽa, but not MILOŠ
	otherAlphabet = `[À-ÿ]{4}|(^|\PL)[À-ÿ]{3}(\PL|$)`                             // Èâàí
	strayQuote    = `\pL[“”¡£©«»]\p{Ll}|\pL‘\P{Lu}|(^|\PL)´\pL`                   // No‘l
	symbolInName  = `\pL[‚„†‡ˆ‰‹›˜™•¾¿§¯¤¦¨¬±³¶¸¹¼½×÷¢¥]|[‚†‡ˆ‰˜™®¯¤¦¬±¶¼½¾¥]\pL` // Ana•s, Pawe³
	dashInName    = `\pL[–—]\p{Ll}|(^|\D)[€…£©]\p{Ll}{2}`                         // L—pez, £ukasz

	// A sentence has dashes and symbols of its own, and words that no name is like.
	symbolInWord = `[‚ˆ˜]|\pL[„†‡‰‹›™•¾¿§¯¤¦¨¬±³¶¸¹¼½÷¢¥]\pL|\p{Ll}{2}[„†‡‰¯¤¦¬±¶¢¥]|[†‡‰¯¤¦¬¥]\p{Ll}`
	dashInWord   = `\p{Lu}\p{Ll}{0,2}[–—]\p{Ll}`                                    // Mu–oz
	strayLetter  = `[^\PLaeiouáíAEIOU][šž]|ožt|\pLœ[^uiUIb]|(^|\PL)Ž[b-df-hj-np-t]` // Bjšrn, cožte, Raœl, Žgal
	macSigns     = `\p{Ll}[ÉÓÈÊ]($|\PL)|(^|\PL)(Ò\pL|Ç[ Ê]|[ÐÑ]($|\PL))|\d ?Û`      // quotes, dashes, an ellipsis and the euro
)

func anyOf(signs ...string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(strings.Join(signs, "|")) })
}

var (
	garbledNames = anyOf(noCharacter, strayCapital, otherAlphabet, strayQuote, symbolInName, dashInName)
	garbledProse = anyOf(noCharacter, strayCapital, otherAlphabet, strayQuote, symbolInWord, dashInWord, strayLetter, macSigns)
)

// DecodeProse returns a line of sentences or commands in UTF-8. It reports false if the line is
// not UTF-8, and its words look wrong as Windows-1252. That is a guess, which a rare word can fool.
func DecodeProse(line string) (string, bool) { return decode(line, garbledProse) }

// DecodeNames is [DecodeProse] for a line of names. It lets through those about which [OtherReading] can warn.
func DecodeNames(line string) (string, bool) { return decode(line, garbledNames) }

func decode(line string, garbled func() *regexp.Regexp) (string, bool) {
	if utf8.ValidString(line) {
		return line, true
	}
	line, err := charmap.Windows1252.NewDecoder().String(line)
	return line, err == nil && !garbled().MatchString(line)
}

// rivals are the encodings whose names can pass for Windows-1252, each with the
// signs of it. A name with such a sign may still be right, as Lœb is.
var rivals = []struct {
	*charmap.Charmap
	sign func() *regexp.Regexp
}{
	{charmap.Macintosh, anyOf(`[^\PLaeiouAEIOU][šž]|\pLœ([^ui]|$)|\pL’\p{Ll}|\pL[—–]($| )|(^| )[åçéêîò]\p{Ll}|\p{Lu}[æ-ô]\p{Lu}`)}, // Raœl
	{charmap.Windows1254, anyOf(`[ðÐþÞÝ]|ý\pL`)}, // Yýlmaz
	{charmap.Windows1250, anyOf(`iæ($| )|IÆ($| )|[Èè][aeiouí]|ø[aáeií]|ì\pL|[aeiouy]ñsk|\pL[ºª]\pL|ª\pL|[õû]($| )`)}, // Dvoøák
	{charmap.CodePage850, anyOf(`\pL[…¡£“”]($| )|(^| )[µà]\p{Ll}`)},                                                  // Niccol…
}

// OtherReading returns a name as it may have been meant, if its accents look like
// those of another encoding. Legacy says that it was read as Windows-1252.
func OtherReading(name string, legacy bool) (string, bool) {
	saved, err := charmap.Windows1252.NewEncoder().String(name)
	if err != nil {
		return "", false
	}
	if utf8.ValidString(saved) { // UTF-8 that was opened as Windows-1252, and saved again: ZoÃ©
		return saved, saved != name
	}
	for _, rival := range rivals {
		if !legacy || !rival.sign().MatchString(name) {
			continue
		}
		if reading, err := rival.NewDecoder().String(saved); err == nil && !strings.ContainsFunc(reading, isSymbol) {
			return reading, reading != name
		}
	}
	return "", false
}

// isSymbol reports whether r is past ASCII, and no name would have it.
func isSymbol(r rune) bool {
	return r > unicode.MaxASCII && !unicode.IsLetter(r) && !unicode.IsSpace(r) && !unicode.Is(unicode.Quotation_Mark, r)
}
