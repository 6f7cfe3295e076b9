package sheet

import (
	"bytes"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/unicode/norm"
)

var (
	// plainText evens out the line ends, and drops what nobody can see.
	plainText = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n", Mark, "", "\u200B", "", "\x1a", "")

	// misdecoded matches what the accents of an old Mac or DOS file become when
	// read as Windows-1252: no character at all, or an unlikely one after a letter.
	misdecoded = regexp.MustCompile(`[\x{FFFD}\x{80}-\x{9f}]|\pL[Ž‚ƒ„†‡ˆ‰Š‹™]`)
)

// decode returns a file's text, with "\n" after every line.
func decode(data []byte) (string, error) {
	switch {
	case len(data) > MaxBytes:
		return "", &Error{Line: 1, Cause: TooLarge}
	case bytes.HasPrefix(data, []byte("PK\x03\x04")), bytes.HasPrefix(data, []byte("\xd0\xcf\x11\xe0")):
		return "", &Error{Line: 1, Cause: Workbook}
	}
	if wide := utf16Of(data); wide != nil {
		var err error
		if data, err = wide.NewDecoder().Bytes(data); err != nil {
			return "", &Error{Line: 1, Cause: NotText}
		}
	}
	var text strings.Builder
	number := 0
	// Line by line, because a file that two programs have added to can be in both encodings.
	for line := range strings.Lines(plainText.Replace(string(data)) + "\n") {
		number++
		if len(line) > MaxLine {
			return "", &Error{Line: number, Cause: LongLine}
		}
		if strings.ContainsAny(line, "\x00"+string(noSeparator)) {
			return "", &Error{Line: number, Cause: NotText}
		}
		if !utf8.ValidString(line) {
			var err error
			if line, err = charmap.Windows1252.NewDecoder().String(line); err != nil || misdecoded.MatchString(line) {
				return "", &Error{Line: number, Cause: UnknownEncoding}
			}
		}
		text.WriteString(line)
	}
	return norm.NFC.String(text.String()), nil
}

// utf16Of returns the UTF-16 that data starts in, with or without a mark, or nil.
func utf16Of(data []byte) encoding.Encoding {
	switch {
	case len(data) < 2:
		return nil
	case data[0] == 0xff && data[1] == 0xfe, data[0] != 0 && data[1] == 0:
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case data[0] == 0xfe && data[1] == 0xff, data[0] == 0 && data[1] != 0:
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	}
	return nil
}
