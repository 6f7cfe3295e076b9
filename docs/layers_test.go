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

// layers lists the public packages. Each may import only those before it,
// directly or through an internal package.
var layers = []string{
	"table/enum", "table/lang", "card", "eval", "eval/equity", "table", "rules", "holdem", "razz", "game/bot", "game/narrate", "ultimate",
	"chiprace", "tournament", "tournament/journal", "phh", "floortest/seeded", "floortest/script", "floortest", "docs",
}

func goCommand(t *testing.T, dir string, args ...string) string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), "go", args...)
	cmd.Dir = dir
	out, err := cmd.CombinedOutput()
	require.NoError(t, err, "%s", out)
	return string(out)
}

func TestImportsFollowTheLayers(t *testing.T) {
	listing := goCommand(t, root, "list", "-f", `{{.ImportPath}} {{join .Deps " "}}`, "./...")
	for line := range strings.Lines(strings.ReplaceAll(listing, module, "")) {
		fields := strings.Fields(line)
		pkg, deps := fields[0], fields[1:]
		if strings.Contains(pkg, "internal/") || strings.HasPrefix(pkg, "examples/") || pkg+"/" == module {
			continue
		}
		layer := slices.Index(layers, pkg)
		require.NotEqual(t, -1, layer, "%s has no layer", pkg)
		for _, dep := range deps {
			assert.Less(t, slices.Index(layers, dep), layer, "%s imports %s", pkg, dep)
			if !strings.HasPrefix(pkg, "floortest") {
				assert.NotRegexp(t, `^testing$|testify|go-cmp|rapid`, dep, pkg)
			}
			if !strings.HasPrefix(pkg, "floortest") && pkg != "phh" {
				assert.NotContains(t, dep, "toml", pkg)
			}
		}
	}
}
