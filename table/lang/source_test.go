package lang

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// source is the module's code, without its tests.
type source struct {
	positions *token.FileSet
	files     []*ast.File
	// keyed says which argument of a function, such as "engine.Impossible", is a key of the catalogue.
	keyed map[string]int
}

func readSource(t *testing.T) *source {
	t.Helper()
	s := &source{positions: token.NewFileSet(), keyed: map[string]int{"lang.Phrase": 0, "lang.Format": 0}}
	require.NoError(t, filepath.WalkDir("../..", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(path) != ".go" || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(s.positions, path, nil, parser.SkipObjectResolution)
		s.files = append(s.files, file)
		return err
	}))
	for known := 0; known < len(s.keyed); {
		known = len(s.keyed)
		for _, file := range s.files {
			s.findKeyed(file)
		}
	}
	return s
}

// findKeyed notes the functions that take a Phrase, or pass a parameter on as a key.
func (s *source) findKeyed(file *ast.File) {
	for _, decl := range file.Decls {
		fn, ok := decl.(*ast.FuncDecl)
		if !ok || fn.Body == nil {
			continue
		}
		var passed []string
		for node := range ast.Preorder(fn.Body) {
			for _, key := range s.keysOf(file, node) {
				passed = append(passed, types.ExprString(key))
			}
		}
		position := 0
		for _, field := range fn.Type.Params.List {
			for _, name := range field.Names {
				if isPhrase(field.Type) || slices.Contains(passed, name.Name) {
					s.keyed[file.Name.Name+"."+fn.Name.Name] = position
				}
				position++
			}
		}
	}
}

func isPhrase(typ ast.Expr) bool { return types.ExprString(typ) == "lang.Phrase" }

// keysOf returns the keys that a call or a list of phrases holds.
func (s *source) keysOf(file *ast.File, node ast.Node) []ast.Expr {
	switch node := node.(type) {
	case *ast.CompositeLit:
		if list, ok := node.Type.(*ast.ArrayType); ok && isPhrase(list.Elt) {
			return node.Elts
		}
	case *ast.CallExpr:
		names := []string{file.Name.Name + "." + types.ExprString(node.Fun)}
		if selector, ok := node.Fun.(*ast.SelectorExpr); ok { // another package's function, or a method of this one
			names = []string{types.ExprString(selector), file.Name.Name + "." + selector.Sel.Name}
		}
		for _, name := range names {
			if i, ok := s.keyed[name]; ok && i < len(node.Args) && !strings.HasPrefix(names[0], "fmt.") {
				return node.Args[i : i+1]
			}
		}
	}
	return nil
}

// keys returns each key in the source, and a place where it stands.
func (s *source) keys(t *testing.T) map[string]token.Position {
	t.Helper()
	keys := map[string]token.Position{}
	for _, file := range s.files {
		for _, decl := range file.Decls {
			for node := range ast.Preorder(decl) {
				for _, key := range s.keysOf(file, node) {
					place := s.positions.Position(key.Pos())
					if text, err := strconv.Unquote(types.ExprString(key)); err == nil {
						keys[text] = place
					} else {
						assert.True(t, isParameter(decl, key), "%v: a key is one literal, or a parameter that is passed on", place)
					}
				}
			}
		}
	}
	return keys
}

func isParameter(decl ast.Decl, key ast.Expr) bool {
	fn, ok := decl.(*ast.FuncDecl)
	return ok && slices.ContainsFunc(fn.Type.Params.List, func(field *ast.Field) bool {
		return slices.ContainsFunc(field.Names, func(name *ast.Ident) bool { return name.Name == types.ExprString(key) })
	})
}

func TestTheCatalogueHoldsJustWhatTheSourceSays(t *testing.T) {
	keys := readSource(t).keys(t)
	for key, place := range keys {
		_, ok := catalogue()[key]
		assert.True(t, ok, "%v: no French for %q", place, key)
	}
	seen := map[string]bool{}
	for _, e := range entries() {
		_, used := keys[e.english]
		assert.True(t, used, "nothing says %q", e.english)
		assert.False(t, seen[e.english], "%q is in the catalogue twice", e.english)
		seen[e.english] = true
	}
}

// A refusal in a package's variable would build the catalogue in every program, at start-up.
func TestNoRefusalIsWordedAtStartUp(t *testing.T) {
	s := readSource(t)
	for _, file := range s.files {
		for _, decl := range file.Decls {
			if _, isFunc := decl.(*ast.FuncDecl); isFunc {
				continue
			}
			ast.Inspect(decl, func(node ast.Node) bool {
				if call, ok := node.(*ast.CallExpr); ok && !isPhrase(call.Fun) {
					assert.Empty(t, s.keysOf(file, call), "%v: word it in a function", s.positions.Position(call.Pos()))
				}
				_, runsLater := node.(*ast.FuncLit)
				return !runsLater
			})
		}
	}
}

// A refusal that is built by hand would get past the catalogue.
func TestEveryRefusalIsGivenItsFrench(t *testing.T) {
	s, built := readSource(t), 0
	for _, file := range s.files {
		for node := range ast.Preorder(file) {
			literal, ok := node.(*ast.CompositeLit)
			if !ok || literal.Type == nil {
				continue
			}
			name := types.ExprString(literal.Type)
			if file.Name.Name == "table" {
				name = "table." + name
			}
			if name == "table.RefusedError" || name == "table.SetupError" {
				built++
				assert.True(t, slices.ContainsFunc(literal.Elts, setsFrench), "%v: no French", s.positions.Position(literal.Pos()))
			}
		}
	}
	assert.Positive(t, built)
}

func setsFrench(element ast.Expr) bool {
	field, ok := element.(*ast.KeyValueExpr)
	return ok && types.ExprString(field.Key) == "French"
}
