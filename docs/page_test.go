package docs_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

// A page is the README or a page of the manual.
type page struct {
	prose  string // everything outside the fences
	blocks []block
}

// A block is what stands between two fences, or a command within a sentence.
type block struct {
	line     int
	language string
	file     string // the name that follows the language
	text     string
	inline   bool

	// These come from comments above the fence.
	slow, fails bool
	varies      *regexp.Regexp
	runBy       string
}

var (
	fence    = regexp.MustCompile("^( *)```(\\S*) *(\\S*)$")
	mark     = regexp.MustCompile(`^ *<!-- (\w+)(?:: (.+))? -->$`)
	codeSpan = regexp.MustCompile("`([^`]+)`")
	command  = regexp.MustCompile(`^(?:\w+=\S* )*(?:go \w+ \S|\.ci/|\.\./shared/|curl |(?:` + strings.Join(programs, "|") + `) (?:\S+ )*-[a-z])`)
)

// pages returns the text of the README and of each page of the manual, by path.
func pages(t *testing.T) map[string]string {
	t.Helper()
	all := map[string]string{}
	for _, pattern := range []string{"README.md", "docs/*.md", "docs/*/*.md"} {
		paths, err := filepath.Glob(filepath.Join(root, pattern))
		require.NoError(t, err)
		for _, path := range paths {
			text, err := os.ReadFile(path)
			require.NoError(t, err)
			all[path] = strings.ReplaceAll(string(text), "\r\n", "\n")
		}
	}
	return all
}

func parse(t *testing.T, path, text string) page {
	t.Helper()
	var p page
	lines := strings.Split(text, "\n")
	var next block
	for i := 0; i < len(lines); i++ {
		if m := mark.FindStringSubmatch(lines[i]); m != nil {
			require.True(t, next.setMark(m[1], m[2]), "%s:%d: unknown mark", path, i+1)
			continue
		}
		m := fence.FindStringSubmatch(lines[i])
		if m == nil {
			require.Zero(t, next, "%s:%d: a mark belongs just above a fence", path, i)
			require.NotContains(t, lines[i], "```", "%s:%d: a fence takes a language and a file's name", path, i+1)
			p.addProse(i+1, lines[i])
			continue
		}
		next.line, next.language, next.file = i+1, m[2], m[3]
		for i++; i < len(lines) && lines[i] != m[1]+"```"; i++ {
			next.text += strings.TrimPrefix(lines[i], m[1]) + "\n"
		}
		require.Less(t, i, len(lines), "%s:%d: the fence is never closed", path, next.line)
		p.blocks, next = append(p.blocks, next), block{}
	}
	return p
}

func (b *block) setMark(name, value string) (known bool) {
	var err error
	switch name {
	case "slow":
		b.slow = true
	case "fails":
		b.fails = true
	case "runBy":
		b.runBy = value
	case "varies":
		b.varies, err = regexp.Compile(value)
	default:
		return false
	}
	return err == nil
}

// addProse keeps a line of text, and makes a block of each command in it.
func (p *page) addProse(number int, line string) {
	open := "" // a code span may have begun on the line before
	if strings.Count(p.prose, "`")%2 == 1 {
		open = strings.ReplaceAll(p.prose[strings.LastIndex(p.prose, "`"):], "\n", " ")
	}
	p.prose += line + "\n"
	for _, span := range codeSpan.FindAllStringSubmatch(open+line, -1) {
		if command.MatchString(span[1]) {
			p.blocks = append(p.blocks, block{line: number, inline: true, language: "sh", text: strings.ReplaceAll(span[1], `\|`, "|")})
		}
	}
}

// A step is one command, what is typed into it, and what it is shown to print.
type step struct {
	command      string // empty where the block carries on an earlier session
	typed, shown string
	fails        bool
	varies       *regexp.Regexp
}

var shellComment = regexp.MustCompile(`(^|\s+)#( .*)?$`)

// steps splits a block of sh or console into its commands.
func (b block) steps() []step {
	var steps []step
	for line := range strings.Lines(strings.ReplaceAll(b.text, "\\\n", " ")) {
		if text, prompted := strings.CutPrefix(line, "$ "); prompted || b.language == "sh" {
			s := step{command: shellComment.ReplaceAllString(strings.TrimSpace(text), ""), varies: b.varies}
			if b.language == "sh" {
				s.shown = anyLines
			}
			if s.command != "" {
				steps = append(steps, s)
			}
			continue
		}
		if steps == nil {
			steps = []step{{shown: anyLines, varies: b.varies}}
		}
		last := &steps[len(steps)-1]
		if text, typed := strings.CutPrefix(line, "> "); typed && text[0] != ' ' { // the dealer's arrow at a seat has more spaces
			last.typed += text
		} else {
			last.shown += line
		}
	}
	if steps != nil {
		steps[len(steps)-1].fails = b.fails
	}
	return steps
}

// An ellipsis in shown output stands for any text, or if it is alone for any lines.
const (
	ellipsis = "…"
	anyLines = ellipsis + "\n"
)

// matches reports whether output is what the page shows, apart from blank lines and spaces at a line's end.
func (s step) matches(output string) bool {
	pattern := "^"
	for line := range strings.Lines(s.tidy(s.shown)) {
		if strings.TrimSpace(line) == ellipsis {
			pattern += `(?:.*\n)*`
		} else {
			pattern += strings.ReplaceAll(regexp.QuoteMeta(line), ellipsis, ".*")
		}
	}
	return regexp.MustCompile(pattern + "$").MatchString(s.tidy(output))
}

func (s step) tidy(text string) string {
	if s.varies != nil {
		text = s.varies.ReplaceAllString(text, "(varies)")
	}
	var kept strings.Builder
	for line := range strings.Lines(text) {
		if line = strings.TrimRight(line, " \r\n"); line != "" {
			kept.WriteString(line + "\n")
		}
	}
	return kept.String()
}
