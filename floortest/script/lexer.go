package script

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Split returns the commands of one line, without its comment. A ";" or "#"
// between double quotes is text, and a case's name runs to the line's end.
func Split(line string) []string {
	var commands []string
	for {
		line = strings.TrimFunc(line, isBlank)
		end := commandEnd(line)
		if first, _ := cutToken(line[:end]); caseWord.is(plain(first)) {
			end = len(line)
		}
		if command := strings.TrimFunc(line[:end], isBlank); command != "" {
			commands = append(commands, command)
		}
		if end == len(line) || line[end] == '#' {
			return commands
		}
		line = line[end+1:]
	}
}

func commandEnd(line string) int {
	quoted := false
	for i := 0; i < len(line); i++ {
		switch c := line[i]; {
		case c == '"':
			quoted = !quoted
		case quoted && c == '\\':
			i++
		case !quoted && (c == ';' || c == '#'):
			return i
		}
	}
	return len(line)
}

// isBlank includes the invisible marks that editors and chat programs leave in text.
func isBlank(r rune) bool { return unicode.IsSpace(r) || r == '\ufeff' || r == '\u200b' }

// cutToken splits text, which starts with no blank, after its first word.
func cutToken(text string) (token, rest string) {
	end := strings.IndexFunc(text, isBlank)
	if end < 0 {
		return text, ""
	}
	return text[:end], strings.TrimLeftFunc(text[end:], isBlank)
}

// plain returns the spelling under which a word is looked up: lower case, with
// no accents and no typographer's signs.
func plain(token string) string {
	const accented, bare = "àâäçéèêëîïôöùûü×’‐‑–—−", "aaaceeeeiioouuux'-----"
	return strings.Map(func(r rune) rune {
		r = unicode.ToLower(r)
		if r < utf8.RuneSelf {
			return r
		}
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		if before, _, found := strings.Cut(accented, string(r)); found {
			return rune(bare[utf8.RuneCountInString(before)])
		}
		return r
	}, token)
}

// quote writes free text so that it reads back the same, with quotes only if it needs them.
func quote(text string) string {
	quoted := strconv.Quote(text)
	if text == "" || quoted[1:len(quoted)-1] != text || strings.ContainsAny(text, ";#") || strings.TrimSpace(text) != text {
		return quoted
	}
	return text
}
