package lang

import (
	"fmt"
	"go/ast"
	"go/constant"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	core "github.com/croupier/croupier/table/internal/lang"
)

const (
	module = "github.com/croupier/croupier/"
	self   = module + "table/internal/lang"
)

// mayHoldFrench lists the files with French of their own: the French methods of
// the packages below this one, and the words that people type or say.
var mayHoldFrench = []string{"examples/internal/sheet/column.go", "table/spelling/encoding.go",
	"card/errors.go", "eval/category.go", "eval/describe.go", "table/speech.go", "table/number.go", "floortest/script/lexer.go", "table/internal/lang/grammar.go", "ultimate/odds.go"}

// source is the module's code, without its tests.
type source struct {
	types.Info
	positions *token.FileSet
	files     []*ast.File
	// formats says which argument of a function, named in full, is a message.
	formats map[string]int
}

var readSource = sync.OnceValues(func() (*source, error) {
	s := &source{
		Info:      types.Info{Types: map[ast.Expr]types.TypeAndValue{}, Defs: map[*ast.Ident]types.Object{}, Uses: map[*ast.Ident]types.Object{}},
		positions: token.NewFileSet(),
		formats:   map[string]int{"(" + self + ".Language).Sprintf": 0, self + ".Errorf": 0, module + "card.errorf": 0},
	}
	listing, err := exec.Command("go", "list", "-export", "-deps", "-f", `{{.ImportPath}}|{{.Export}}|{{.Dir}}|{{join .GoFiles " "}}`, "../../...").Output()
	if err != nil {
		return nil, err
	}
	exports := map[string]string{}
	config := types.Config{Importer: importer.ForCompiler(s.positions, "gc", func(path string) (io.ReadCloser, error) { return os.Open(exports[path]) })}
	for line := range strings.Lines(string(listing)) {
		fields := strings.Split(line, "|")
		if exports[fields[0]] = fields[1]; strings.HasPrefix(fields[0], module) {
			if err := s.addPackage(&config, fields[0], fields[2], strings.Fields(fields[3])); err != nil {
				return nil, err
			}
		}
	}
	for known := 0; known < len(s.formats); {
		known = len(s.formats)
		s.findWrappers()
	}
	return s, nil
})

func (s *source) addPackage(config *types.Config, path, dir string, names []string) error {
	first := len(s.files)
	for _, name := range names {
		text, err := os.ReadFile(filepath.Join(dir, name))
		if err != nil {
			return err
		}
		file, err := parser.ParseFile(s.positions, strings.TrimPrefix(path, module)+"/"+name, text, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		s.files = append(s.files, file)
	}
	_, err := config.Check(path, s.positions, s.files[first:], &s.Info)
	return err
}

// nodes calls visit for every node of the files, but for those in or under except.
func (s *source) nodes(except []string, visit func(decl ast.Decl, node ast.Node, place token.Position)) {
	for _, file := range s.files {
		name := s.positions.Position(file.Pos()).Filename
		if slices.ContainsFunc(except, func(prefix string) bool { return strings.HasPrefix(name, prefix) }) {
			continue
		}
		for _, decl := range file.Decls {
			for node := range ast.Preorder(decl) {
				visit(decl, node, s.positions.Position(node.Pos()))
			}
		}
	}
}

// findWrappers notes the functions that pass a parameter on as a message.
func (s *source) findWrappers() {
	s.nodes(nil, func(decl ast.Decl, node ast.Node, _ token.Position) {
		if fn, i := s.parameter(decl, s.format(node)); i >= 0 {
			s.formats[fn.FullName()] = i
		}
	})
}

// parameter returns the function that decl declares, and which of its parameters expr is, or -1.
func (s *source) parameter(decl ast.Decl, expr ast.Expr) (*types.Func, int) {
	name, isName := expr.(*ast.Ident)
	if declared, ok := decl.(*ast.FuncDecl); ok && isName {
		fn := s.Defs[declared.Name].(*types.Func)
		return fn, slices.IndexFunc(slices.Collect(fn.Signature().Params().Variables()), func(v *types.Var) bool { return v == s.Uses[name] })
	}
	return nil, -1
}

// format returns the message of a call, if it takes one.
func (s *source) format(node ast.Node) ast.Expr {
	call, ok := node.(*ast.CallExpr)
	if !ok {
		return nil
	}
	name, _ := call.Fun.(*ast.Ident)
	if selector, ok := call.Fun.(*ast.SelectorExpr); ok {
		name = selector.Sel
	}
	if fn, ok := s.Uses[name].(*types.Func); ok {
		if i, ok := s.formats[fn.Origin().FullName()]; ok {
			return call.Args[i]
		}
	}
	return nil
}

func (s *source) is(expr ast.Expr, typeName string) bool {
	return fmt.Sprint(types.Unalias(s.TypeOf(expr))) == typeName
}

type key struct{ context, english string }

func keyOf(message string) key {
	english := Phrase(message).String()
	return key{strings.Trim(strings.TrimSuffix(message, english), "{}"), english}
}

// keys returns each message in the source, and a place where it stands.
func (s *source) keys(t *testing.T) map[key]token.Position {
	t.Helper()
	keys := map[key]token.Position{}
	s.nodes(nil, func(decl ast.Decl, node ast.Node, place token.Position) {
		message := s.format(node)
		if expr, ok := node.(ast.Expr); ok && s.Types[expr].Value != nil && s.is(expr, self+".Phrase") {
			message = expr
		}
		if expr, ok := node.(ast.Expr); ok && s.Types[expr].Value != nil && s.is(expr, module+"floortest/script.typed") {
			if text := constant.StringVal(s.Types[expr].Value); text != "" && text != "{typed}" {
				keys[key{"typed", text}] = place
			}
		}
		if value := s.Types[message].Value; value != nil {
			if k := keyOf(constant.StringVal(value)); k.english != "" && (!strings.HasPrefix(place.Filename, "examples/") || keys[k].Line == 0) {
				keys[k] = place
			}
		} else if _, i := s.parameter(decl, message); message != nil && i < 0 {
			conversion, ok := message.(*ast.CallExpr)
			if !ok || len(conversion.Args) != 1 || !s.is(conversion.Args[0], self+".Phrase") {
				t.Errorf("%v: a message is a constant, a parameter that is passed on, or string(phrase)", place)
			}
		}
	})
	return keys
}

func mustReadSource(t *testing.T) *source {
	t.Helper()
	s, err := readSource()
	require.NoError(t, err)
	return s
}

// namesValues reports whether a context holds words that are looked up by value,
// and so stand nowhere in the source. Other tests check those.
func namesValues(context string) bool {
	return strings.Contains(context, ".") || context == "hand" || context == "error"
}

func TestTheCatalogueHoldsJustWhatTheSourceSays(t *testing.T) {
	keys := mustReadSource(t).keys(t)
	files := map[key]string{}
	for _, e := range entries() {
		k := key{e.Context, e.English}
		if _, used := keys[k]; !used && !namesValues(e.Context) {
			t.Errorf("%s:%d: nothing says %q", e.File, e.Line, e.English)
		}
		if e.French == "" || files[k] != "" {
			t.Errorf("%s:%d: %q is empty, fuzzy, or also in %q", e.File, e.Line, e.English, files[k])
		}
		files[k] = e.File
	}
	for k, place := range keys {
		if files[k] == "" && core.HasWords(k.english) {
			t.Errorf("%v: no French for %q", place, k)
		}
		if strings.Contains(files[k], "examples") && !strings.HasPrefix(place.Filename, "examples/") {
			t.Errorf("%v: the library says %q, so move it out of %s", place, k, files[k])
		}
	}
}

func TestNoFrenchIsOutsideTheCatalogue(t *testing.T) {
	french := regexp.MustCompile(`[àâçéèêëîïôùûœÀÉ]|« |\b(le|la|les|des|du|une|est|pas|et|ou|au|aux|pour|dans|sur) \pL|\b[dln]'[aeiou]`)
	s := mustReadSource(t)
	s.nodes(mayHoldFrench, func(_ ast.Decl, node ast.Node, place token.Position) {
		if literal, ok := node.(*ast.BasicLit); ok && literal.Kind == token.STRING && french.MatchString(literal.Value) {
			t.Errorf("%v: %s looks French", place, literal.Value)
		}
	})
}

// A message in a package's variable would parse the catalogue at start-up, and
// miss the languages that are loaded later.
func TestNothingIsWordedAtStartUp(t *testing.T) {
	s := mustReadSource(t)
	for _, file := range s.files {
		ast.Inspect(file, func(node ast.Node) bool {
			switch node.(type) {
			case *ast.FuncDecl, *ast.FuncLit:
				return false
			}
			if s.format(node) != nil {
				t.Errorf("%v: word it in a function, or keep a Phrase", s.positions.Position(node.Pos()))
			}
			return true
		})
	}
}

func TestEveryRefusalIsBuiltInEveryLanguage(t *testing.T) {
	s, built := mustReadSource(t), 0
	s.nodes(nil, func(_ ast.Decl, node ast.Node, place token.Position) {
		literal, ok := node.(*ast.CompositeLit)
		if !ok || !s.is(literal, module+"table.RefusedError") && !s.is(literal, module+"table.SetupError") {
			return
		}
		built++
		var set []string
		for _, element := range literal.Elts {
			if field, ok := element.(*ast.KeyValueExpr); ok {
				set = append(set, types.ExprString(field.Key))
			}
		}
		assert.Subset(t, set, []string{"Cause", "French", "Others"}, place)
	})
	assert.Positive(t, built)
}
