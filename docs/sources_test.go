package docs_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/rules"
)

// declaredNames returns the module's test functions by name, and its types,
// functions and properties as package.Name.
func declaredNames(t *testing.T) map[string]bool {
	t.Helper()
	declaration := regexp.MustCompile(`(?m)^(?:type|func) (\w+)|^\t(\w+) +Property =`)
	names := map[string]bool{}
	require.NoError(t, filepath.WalkDir(root, func(path string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(path) != ".go" {
			return err
		}
		text, err := os.ReadFile(path)
		for _, match := range declaration.FindAllStringSubmatch(string(text), -1) {
			name := match[1] + match[2]
			if !strings.HasSuffix(path, "_test.go") {
				names[filepath.Base(filepath.Dir(path))+"."+name] = true
			} else if strings.HasPrefix(name, "Test") {
				names[name] = true
			}
		}
		return err
	}))
	return names
}

func TestTheSourcesPageNamesRealRulesAndProperties(t *testing.T) {
	page, declared := pages(t)[filepath.Join(root, "docs", "sources.md")], declaredNames(t)
	named := regexp.MustCompile("`((?:[a-z]+\\.)?[A-Z]\\w+)`").FindAllStringSubmatch(page, -1)
	require.NotEmpty(t, named)
	for _, match := range named {
		assert.True(t, declared[match[1]] || declared["rules."+match[1]], "there is no %s", match[1])
	}
}

func TestTheSourcesPageTracesEveryFrenchArticle(t *testing.T) {
	page, french := pages(t)[filepath.Join(root, "docs", "sources.md")], regexp.MustCompile(`^[PA]\d+$`)
	for _, house := range rules.Houses() {
		for _, article := range house.Articles() {
			if id := string(article.ID); french.MatchString(id) {
				assert.True(t, regexp.MustCompile(`[|,] `+id+`\b`).MatchString(page), "no row has %s", id)
			}
		}
	}
}
