package sheet

import (
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// misdecoded matches what the letters of another encoding become when they are read as Windows-1252.
var misdecoded = regexp.MustCompile(strings.Join([]string{
	`[\x{FFFD}\x{80}-\x{9f}ƒ]`, // no character at all, or none that a name has
	`\pL[‚„†‡ˆ‰‹›˜™•¾¿§¯¤¦¨¬±³¶¸¹¼½×÷¢¥]|[‚†‡ˆ‰˜™®¯¤¦¬±¶¼½¾¥]\pL`,       // a symbol in a word: Ana•s, Pawe³
	`\pL[“”–—¡£©«»]\p{Ll}|\pL‘\P{Lu}|(^|\D)[€…£©]\p{Ll}{2}|(^|\PL)´\pL`, // punctuation in a word: No‘l, £ukasz
	`\p{Ll}[ŠŽŒŸÆÏÕØ]|\pL[ŠŽŒŸÏÕ]\p{Lu}?\p{Ll}`,                         // a capital among small letters: LŽa, but not MILOŠ
	`[À-ÿ]{4}|(^|\PL)[À-ÿ]{3}(\PL|$)`,                                   // another alphabet: Èâàí
}, "|"))

// rivals are the encodings whose names can pass for Windows-1252, each with the
// signs of it. A name with such a sign may still be right, as Lœb is.
var rivals = []struct {
	*charmap.Charmap
	sign *regexp.Regexp
}{
	{charmap.Macintosh, regexp.MustCompile(`[^\PLaeiouAEIOU][šž]|\pLœ([^ui]|$)|\pL’\p{Ll}|\pL[—–]($| )|(^| )[åçéêîò]\p{Ll}|\p{Lu}[æ-ô]\p{Lu}`)}, // Raœl
	{charmap.Windows1254, regexp.MustCompile(`[ðÐþÞÝ]|ý\pL`)},                                                                                   // Yýlmaz
	{charmap.Windows1250, regexp.MustCompile(`iæ($| )|IÆ($| )|[Èè][aeiouí]|ø[aáeií]|ì\pL|[aeiouy]ñsk|\pL[ºª]\pL|ª\pL|[õû]($| )`)},               // Dvoøák
	{charmap.CodePage850, regexp.MustCompile(`\pL[…¡£“”]($| )|(^| )[µà]\p{Ll}`)},                                                                // Niccol…
}

// OtherReading returns a name as it may have been meant, if its accents look
// like those of another encoding than the one in which it was read.
func (s Sheet) OtherReading(name string) (string, bool) {
	saved, err := charmap.Windows1252.NewEncoder().String(name)
	if err != nil {
		return "", false
	}
	if utf8.ValidString(saved) { // UTF-8 that was opened as Windows-1252, and saved again: ZoÃ©
		return saved, saved != name
	}
	for _, rival := range rivals {
		if s.legacy && rival.sign.MatchString(name) {
			reading, err := rival.NewDecoder().String(saved)
			return reading, err == nil && reading != name
		}
	}
	return "", false
}
