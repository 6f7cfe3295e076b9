// Package docs_test runs the manual. Each page runs from top to bottom, in a folder of its own.
//
//   - A block of sh holds commands, which must succeed. So must a command within a sentence.
//   - In a block of console, "$ " begins a command and "> " a line that is typed into it.
//     The rest is its output, in which "…" stands for anything. A block that begins
//     with "> " starts the last such command again.
//   - A block with a name after its language is a file, which a later block must use.
//   - A block of go is a whole file. Its tests are run. So is its main, if the next block is text: the output.
//   - A block of script is run by the dealer. Blocks of data without a name only illustrate.
//
// A comment above a block can say <!-- fails --> of its last command, <!-- varies: REGEXP -->
// of its output, <!-- slow --> to leave it to -tags exhaustive, or <!-- runBy: FILE --> to leave
// it to another test that reads the page. [shell.putOff] has the commands that need no such mark.
package docs_test

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// exhaustive is set by the build tag of that name.
var exhaustive bool

func TestManual(t *testing.T) {
	if _, err := exec.LookPath("sh"); err != nil || filepath.Separator != '/' {
		t.Skip("the manual's commands are for a Unix shell")
	}
	// The test cache knows only the files that this process has seen, and not those that it has Go build.
	require.NoError(t, filepath.WalkDir(root, func(_ string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Name() == ".git" && entry.IsDir() {
			return fs.SkipDir
		}
		return err
	}))
	c := newCheckout(t)
	for path, text := range pages(t) {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			p, s := parse(t, path, text), newShell(t, c)
			for i, b := range p.blocks {
				s.runBlock(fmt.Sprintf("%s:%d", filepath.Base(path), b.line), b, p.blocks[i+1:])
			}
		})
	}
}

func (s *shell) runBlock(where string, b block, later []block) {
	switch {
	case b.runBy != "":
		test, err := os.ReadFile(filepath.Join(root, b.runBy))
		require.NoError(s.t, err, where)
		name, _, _ := strings.Cut(where, ":")
		assert.Contains(s.t, string(test), name, "%s: %s does not read the page", where, b.runBy)
	case b.slow && !exhaustive:
		s.t.Logf("%s runs under -tags exhaustive", where)
	case b.file != "":
		assert.True(s.t, slices.ContainsFunc(later, b.isUsedBy), "%s: nothing uses %s", where, b.file)
		s.write(b.file, b.text)
	case b.language == "sh" || b.language == "console":
		for _, st := range b.steps() {
			s.run(where, st)
		}
	case b.language == "script":
		s.write("block.txt", b.text)
		s.run(where, step{command: "dealer block.txt", shown: anyLines, fails: b.fails})
	case b.language == "go":
		s.runGo(where, b, later)
	default:
		assert.Contains(s.t, []string{"text", "json", "toml", "csv", "po"}, b.language, "%s: no test runs such a block", where)
		for line := range strings.Lines(b.text) {
			assert.False(s.t, command.MatchString(strings.TrimPrefix(line, "$ ")), "%s: a command belongs in sh or console", where)
		}
	}
}

func (b block) isUsedBy(later block) bool {
	if filepath.Ext(b.file) == ".go" {
		return regexp.MustCompile(`\bgo (test|run|build) `).MatchString(later.text)
	}
	return strings.Contains(later.text, b.file)
}

// runGo makes the block a package of the checkout by an overlay. Its path is
// then the same at each run, so that Go's cache spares most of the work.
func (s *shell) runGo(where string, b block, later []block) {
	file, verb, st := "block.go", "list -export", step{shown: anyLines, fails: b.fails} // compiles, and does not link
	if i := slices.IndexFunc(later, func(b block) bool { return !b.inline }); i >= 0 && later[i].language == "text" && later[i].file == "" {
		verb, st.shown, st.varies = "run", later[i].text, later[i].varies
	}
	if strings.Contains(b.text, "\nfunc Test") {
		file, verb = "block_test.go", "test -vet=off" // vet cannot enter a folder that only an overlay has
		st.shown = anyLines + st.shown + anyLines
	}
	overlay, err := json.Marshal(map[string]map[string]string{
		"Replace": {filepath.Join(s.dir, "docs", "block", file): filepath.Join(s.folder, ".block")},
	})
	require.NoError(s.t, err)
	s.write(".block", b.text)
	s.write(".overlay", string(overlay))
	st.command = fmt.Sprintf("go %s -overlay .overlay %sdocs/block", verb, module)
	if file == "block_test.go" {
		st.command += " -c -o .test && ./.test"
	}
	s.run(where, st)
}

func TestShownOutputIsComparedStrictly(t *testing.T) {
	p := parse(t, "page", "Type `go doc\n./rules`.\n<!-- varies: \\d\\d:\\d\\d -->\n```console\n$ dealer # starts\n> deal\nat 19:30\n…\nSeat … wins\n```\n")
	require.Len(t, p.blocks, 2)
	assert.Equal(t, "go doc ./rules", p.blocks[0].text)
	st := p.blocks[1].steps()[0]
	assert.Equal(t, "dealer", st.command)
	assert.Equal(t, "deal\n", st.typed)
	for output, want := range map[string]bool{
		"at 20:15\nSeat 2 wins\n":             true,
		"at 20:15 \n\none\ntwo\nSeat 2 wins":  true,
		"on 20:15\nSeat 2 wins\n":             false,
		"first\nat 20:15\nSeat 2 wins\n":      false,
		"at 20:15\nSeat 2 wins\nand a line\n": false,
		"at 20:15\nSeat 2\n wins\n":           false,
	} {
		assert.Equal(t, want, st.matches(output), "%q", output)
	}
}
