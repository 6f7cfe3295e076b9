package docs_test

import (
	"cmp"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// linesToType returns the code spans in the columns of those headings, in each table that has a column "Type".
func (p page) linesToType(headings ...string) (lines []string) {
	var header []string
	for row := range strings.Lines(p.prose) {
		cells := strings.Split(strings.Trim(row, "| \n"), " | ")
		switch {
		case !strings.HasPrefix(row, "|"):
			header = nil
		case header == nil:
			header = cells
		case slices.Contains(header, "Type"):
			for i, cell := range cells {
				if slices.Contains(headings, header[i]) {
					for _, span := range codeSpan.FindAllStringSubmatch(cell, -1) {
						lines = append(lines, span[1])
					}
				}
			}
		}
	}
	return lines
}

func readPage(t *testing.T, name string) page {
	t.Helper()
	path := filepath.Join(root, "docs", name)
	return parse(t, path, pages(t)[path])
}

// typeInto runs a program in an empty folder, and returns what it printed.
func (c *checkout) typeInto(t *testing.T, typed, name string, args ...string) (string, error) {
	t.Helper()
	out, err := c.build[name]()
	require.NoError(t, err, "%s", out)
	cmd := exec.CommandContext(t.Context(), filepath.Join(c.bin, name), args...)
	cmd.Dir, cmd.Stdin = t.TempDir(), strings.NewReader(typed)
	out, err = cmd.CombinedOutput()
	return string(out), err
}

// firstWord is the command of a line, after any seat that it is for.
func firstWord(line string) string {
	words := strings.Fields(line)
	if len(words) > 2 && slices.Contains([]string{"seat", "siège"}, words[0]) {
		return words[2]
	}
	return words[0]
}

func TestTheDirectorTakesTheLinesInItsTables(t *testing.T) {
	const (
		started = "add Ana\nadd Bo\nadd Cy\nadd Flo\nadd Gil\nadd Hal\nadd Ivy\nadd Kate\nstart\n"
		five    = started + "bust flo\nbust gil\nbust hal\nbust ivy\nbust kate\n"
	)
	evenings := map[string]string{
		"agree":     five + "level 5\ncount ana 40000; bo 25000; cy 15000\n",
		"reinstate": started + "bust ana\n",
		"swap":      started + "bust ana\n",
		"place":     started + "bust ana\nbust bo\n",
		"reopen":    five + "bust cy\nbust bo\n",
	}
	c := newCheckout(t)
	lines := readPage(t, "director.md").linesToType("Type")
	require.Greater(t, len(lines), 20)
	for _, line := range lines {
		if !strings.Contains(line, " ") {
			continue // the name of a command, in a sentence
		}
		line = strings.Replace(line, "FILE", filepath.Join(c.dir, "examples", "director", "structure.csv"), 1)
		out, err := c.typeInto(t, cmp.Or(evenings[firstWord(line)], started)+line, "director",
			"-journal", "night.jsonl", "-buy-in", "125", "-prizes", "50/30/20", "-rebuy", "5000/10")
		assert.NoError(t, err, "%s:\n%s", line, out)
	}
}

func TestUltimateTakesTheLinesInItsTable(t *testing.T) {
	const river = "deal\ncheck\ncheck\ncheck\ncheck\ncheck\n2h 5h 9s\ncheck\ncheck\ncheck\ncheck\ncheck\nJs 3d\n"
	rounds := map[string]string{"fold": river, "se": river, "hint": river + "Th 4c\n", "conseil": river + "Th 4c\n"}
	for _, betweenRounds := range []string{"ante", "mise", "off", "part", "deal", "donner"} {
		rounds[betweenRounds] = "trips 10\n"
	}
	c := newCheckout(t)
	lines := readPage(t, "ultimate.md").linesToType("Type", "In French")
	require.Greater(t, len(lines), 40)
	for _, line := range lines {
		out, err := c.typeInto(t, cmp.Or(rounds[firstWord(line)], "deal\n")+line, "ultimate", "play", "-typed", "-seats", "5", "-side", "bad-beat")
		require.NoError(t, err, line)
		assert.NotRegexp(t, "Refused|Type one of those words", out, line)
	}
}
