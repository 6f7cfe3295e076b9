package sheet

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/unicode/norm"

	"github.com/croupier/croupier/table/spelling"
)

// plainText evens out the line ends, and drops what nobody can see.
var plainText = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n", Mark, "", "\u200B", "", "\x1a", "")

// decode returns a file's text, with "\n" after every line, and whether any was in Windows-1252.
func decode(data []byte) (_ string, legacy bool, _ error) {
	switch {
	case len(data) > MaxBytes:
		return "", false, Errorf(1, "the file is larger than 16 MiB")
	case bytes.HasPrefix(data, []byte("PK\x03\x04")), bytes.HasPrefix(data, []byte("\xd0\xcf\x11\xe0")):
		return "", false, Errorf(1, "this is a workbook: save it as CSV")
	}
	if wide := utf16Of(data); wide != nil {
		var err error
		if data, err = wide.NewDecoder().Bytes(data); err != nil {
			return "", false, Errorf(1, "this is not text: save it as CSV")
		}
	}
	var text strings.Builder
	number := 0
	// Line by line, because a file that two programs have added to can be in both encodings.
	for line := range strings.Lines(plainText.Replace(string(data)) + "\n") {
		number++
		if len(line) > MaxLine {
			return "", false, Errorf(number, "the line is longer than 64 KiB")
		}
		if strings.ContainsAny(line, "\x00"+string(noSeparator)) {
			return "", false, Errorf(number, "this is not text: save it as CSV")
		}
		legacy = legacy || !utf8.ValidString(line)
		line, ok := spelling.DecodeNames(line)
		if !ok {
			return "", false, Errorf(number, "the accents are in neither UTF-8 nor Windows-1252: save the file as CSV UTF-8")
		}
		text.WriteString(line)
	}
	return norm.NFC.String(text.String()), legacy, nil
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
