package docs_test

import (
	"go/ast"
	"go/doc"
	"go/doc/comment"
	"go/parser"
	"go/token"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// libraries returns the documentation of every package that a user can import, by import path.
func libraries(t *testing.T) map[string]*doc.Package {
	t.Helper()
	all := map[string]*doc.Package{}
	const format = `{{if and .GoFiles (ne .Name "main")}}{{.ImportPath}} {{join .GoFiles " "}}{{end}}`
	for line := range strings.Lines(goCommand(t, "list", "-f", format, "./...")) {
		fields := strings.Fields(line)
		if slices.Contains(strings.Split(fields[0], "/"), "internal") {
			continue
		}
		positions := token.NewFileSet()
		var files []*ast.File
		for _, name := range fields[1:] {
			name = filepath.Join(root, strings.TrimPrefix(fields[0]+"/", module), name)
			file, err := parser.ParseFile(positions, name, nil, parser.ParseComments|parser.SkipObjectResolution)
			require.NoError(t, err)
			files = append(files, file)
		}
		pkg, err := doc.NewFromFiles(positions, files, fields[0])
		require.NoError(t, err)
		all[fields[0]] = pkg
	}
	return all
}

// topNames returns the types and functions of a package.
func topNames(pkg *doc.Package) (names []string) {
	functions := slices.Clone(pkg.Funcs)
	for _, typ := range pkg.Types {
		names, functions = append(names, typ.Name), append(functions, typ.Funcs...)
	}
	for _, function := range functions {
		names = append(names, function.Name)
	}
	return names
}

func TestEveryPackageSaysWhatItIsForAndWhereToStart(t *testing.T) {
	for importPath, pkg := range libraries(t) {
		assert.Regexp(t, "^Package "+path.Base(importPath)+" ", pkg.Doc)
		paragraphs := strings.SplitN(pkg.Doc, "\n\n", 3)
		opening := strings.Join(paragraphs[:min(2, len(paragraphs))], " ")
		assert.Regexp(t, `Start\swith\s`, opening, importPath)
	}
}

func TestEveryPackagesOverviewNamesOnlyWhatExists(t *testing.T) {
	all := libraries(t)
	page := regexp.MustCompile(`docs/[\w/-]+\.md`)
	for importPath, pkg := range all {
		for _, name := range page.FindAllString(pkg.Doc, -1) {
			assert.FileExists(t, filepath.Join(root, name), importPath)
		}
		// A link that leads nowhere is printed with its brackets.
		prose := pkg.Parser().Parse(pkg.Doc)
		prose.Content = slices.DeleteFunc(prose.Content, func(block comment.Block) bool {
			_, code := block.(*comment.Code)
			return code
		})
		assert.NotRegexp(t, `\[\*?[\w.]+\]`, string(pkg.Printer().Text(prose)), importPath)
	}
}

// An overview's Go is cut from code that runs: the package's tests, or a program of the manual.
func TestEveryPackagesOverviewShowsCodeThatRuns(t *testing.T) {
	manual := slices.Collect(maps.Values(pages(t)))
	for importPath, pkg := range libraries(t) {
		sources := slices.Clone(manual)
		tests, err := filepath.Glob(filepath.Join(root, strings.TrimPrefix(importPath+"/", module), "*_test.go"))
		require.NoError(t, err)
		for _, name := range tests {
			text, err := os.ReadFile(name)
			require.NoError(t, err)
			sources = append(sources, string(text))
		}
		for _, block := range pkg.Parser().Parse(pkg.Doc).Content {
			if code, ok := block.(*comment.Code); ok && goCall.MatchString(code.Text) {
				assert.True(t, slices.ContainsFunc(sources, excerptOf(code.Text).MatchString), "%s:\n%s", importPath, code.Text)
			}
		}
	}
}

var goCall = regexp.MustCompile(`\w\.[A-Z]\w*\(`)

// excerptOf matches a text that has the lines of code in order, with or without others between them.
func excerptOf(code string) *regexp.Regexp {
	var lines []string
	for line := range strings.Lines(code) {
		if line = strings.TrimSpace(line); line != "…" {
			lines = append(lines, regexp.QuoteMeta(line))
		}
	}
	return regexp.MustCompile("(?s)" + strings.Join(lines, ".*"))
}

func TestTheIndexOfRulesHasEveryName(t *testing.T) {
	rules := libraries(t)[module+"rules"]
	for _, name := range topNames(rules) {
		assert.True(t, strings.Contains(rules.Doc, "["+name+"]") || strings.Contains(rules.Doc, "[*"+name+"]"), name)
	}
}
