package docs_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

var (
	link        = regexp.MustCompile(`\]\(([^)#:]*)(?:#([^)]*))?\)`)
	heading     = regexp.MustCompile(`(?m)^#+ (.+)$`)
	punctuation = regexp.MustCompile(`[^\pL\pN _-]`)
)

// anchors returns the names that GitHub gives to the page's headings.
func (p page) anchors() (names []string) {
	for _, m := range heading.FindAllStringSubmatch(p.prose, -1) {
		names = append(names, strings.ReplaceAll(punctuation.ReplaceAllString(strings.ToLower(m[1]), ""), " ", "-"))
	}
	return names
}

func TestLinksLeadSomewhereAndReachEveryPage(t *testing.T) {
	byPath := map[string]page{}
	for path, text := range pages(t) {
		byPath[path] = parse(t, path, text)
	}
	reached := map[string]bool{}
	var follow func(path string)
	follow = func(path string) {
		if reached[path] {
			return
		}
		reached[path] = true
		for _, m := range link.FindAllStringSubmatch(byPath[path].prose, -1) {
			target := path
			if m[1] != "" {
				target = filepath.Join(filepath.Dir(path), m[1])
			}
			_, err := os.Stat(target)
			if assert.NoError(t, err, path) && m[2] != "" {
				assert.Contains(t, byPath[target].anchors(), m[2], "%s links to %s", path, target)
			}
			follow(target)
		}
	}
	follow(filepath.Join(root, "README.md"))
	for path := range byPath {
		assert.True(t, reached[path], "no link leads from the README to %s", path)
	}
}
