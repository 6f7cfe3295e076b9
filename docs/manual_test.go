package docs_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// pages returns the text of the README and of each page of the manual, by path.
func pages(t *testing.T) map[string]string {
	t.Helper()
	paths, err := filepath.Glob(filepath.Join(root, "docs", "*.md"))
	require.NoError(t, err)
	texts := map[string]string{}
	for _, path := range append(paths, filepath.Join(root, "README.md")) {
		text, err := os.ReadFile(path)
		require.NoError(t, err)
		texts[path] = strings.ReplaceAll(string(text), "\r\n", "\n")
	}
	return texts
}

// Each block of Go is a whole file. An overlay makes it a package of this
// module, without writing into the checkout.
func TestTheManualsCodeCompilesAndPrintsWhatItSays(t *testing.T) {
	block := regexp.MustCompile("(?s)```go\n(.*?)```\n(?:\n```text\n(.*?)```)?")
	here, err := os.Getwd()
	require.NoError(t, err)
	for path, text := range pages(t) {
		for i, match := range block.FindAllStringSubmatch(text, -1) {
			t.Run(fmt.Sprintf("%s#%d", filepath.Base(path), i+1), func(t *testing.T) {
				code, output, scratch := match[1], match[2], t.TempDir()
				source, overlay := filepath.Join(scratch, "block.go"), filepath.Join(scratch, "overlay.json")
				mapping, err := json.Marshal(map[string]map[string]string{"Replace": {filepath.Join(here, "block", "block.go"): source}})
				require.NoError(t, err)
				require.NoError(t, os.WriteFile(source, []byte(code), 0o600))
				require.NoError(t, os.WriteFile(overlay, mapping, 0o600))

				if output == "" {
					goCommand(t, here, "build", "-overlay", overlay, "-o", os.DevNull, "./block")
					return
				}
				assert.Equal(t, output, goCommand(t, here, "run", "-overlay", overlay, "./block"))
			})
		}
	}
}

func TestTheManualsLinksLeadSomewhere(t *testing.T) {
	link := regexp.MustCompile(`\]\(([^)#:]+)(?:#[^)]*)?\)`)
	all := pages(t)
	for path, text := range all {
		for _, match := range link.FindAllStringSubmatch(text, -1) {
			_, err := os.Stat(filepath.Join(filepath.Dir(path), match[1]))
			require.NoError(t, err, path)
		}
		if name := filepath.Base(path); name != "README.md" {
			assert.Contains(t, all[filepath.Join(root, "README.md")], "(docs/"+name+")")
		}
	}
}
