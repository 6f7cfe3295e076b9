package docs_test

import (
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const (
	root   = ".."
	module = "github.com/croupier/croupier/"
)

// layers lists the top-level folders. Everything in one may import only from
// that folder and those before it.
var layers = []string{
	"card", "eval", "table", "rules", "internal", "holdem", "razz", "game", "ultimate",
	"chiprace", "tournament", "phh", "floortest", "examples", "docs",
}

func goCommand(t *testing.T, args ...string) string {
	t.Helper()
	var notes strings.Builder // on a new machine, it says what it downloads
	cmd := exec.CommandContext(t.Context(), "go", args...)
	cmd.Dir, cmd.Stderr = root, &notes
	out, err := cmd.Output()
	require.NoError(t, err, "%s", &notes)
	return string(out)
}

// layerOf returns -1 for a package that is in none of our folders.
func layerOf(pkg string) int {
	path, ours := strings.CutPrefix(pkg, module)
	if !ours {
		return -1
	}
	folder, _, _ := strings.Cut(path, "/")
	return slices.Index(layers, folder)
}

func TestImportsFollowTheLayers(t *testing.T) {
	for line := range strings.Lines(goCommand(t, "list", "-f", `{{.ImportPath}} {{join .Deps " "}}`, "./...")) {
		fields := strings.Fields(line)
		pkg, layer := fields[0], layerOf(fields[0])
		if pkg+"/" == module {
			continue
		}
		require.NotEqual(t, -1, layer, "%s has no layer", pkg)
		for _, dep := range fields[1:] {
			assert.LessOrEqual(t, layerOf(dep), layer, "%s imports %s", pkg, dep)
			if layer < slices.Index(layers, "floortest") {
				assert.NotRegexp(t, `^testing($|/)|testify|go-cmp|rapid`, dep, pkg)
			}
		}
	}
}

func TestAHandBringsNoHeavyPackage(t *testing.T) {
	for dep := range strings.FieldsSeq(goCommand(t, "list", "-deps", "./holdem", "./razz")) {
		assert.NotRegexp(t, `(?i)toml|sql|^(net|database|runtime/cgo)($|/)|/x/net/`, dep)
	}
}
