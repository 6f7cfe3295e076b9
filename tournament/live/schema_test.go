package live_test

import (
	"cmp"
	"encoding"
	"encoding/json"
	"flag"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/tournament"
	"github.com/croupier/croupier/tournament/live"
)

const schemaFile = "../../docs/wire.schema.json"

var update = flag.Bool("update", false, "rewrite docs/wire.schema.json")

func TestTheSchemaIsCurrent(t *testing.T) {
	want, err := json.MarshalIndent(generate(t), "", " ")
	require.NoError(t, err)
	if *update {
		require.NoError(t, os.WriteFile(schemaFile, append(want, '\n'), 0o644))
	}
	got, err := os.ReadFile(schemaFile)
	require.NoError(t, err)
	if strings.TrimSpace(strings.ReplaceAll(string(got), "\r", "")) != string(want) {
		t.Fatal("the schema is stale: run go test ./tournament/live -run SchemaIsCurrent -update")
	}
}

// schema is as much of JSON Schema as the wire needs.
type schema struct {
	Dialect    string             `json:"$schema,omitempty"`
	Title      string             `json:"title,omitempty"`
	Ref        string             `json:"$ref,omitempty"`
	Type       string             `json:"type,omitempty"`
	Format     string             `json:"format,omitempty"`
	Pattern    string             `json:"pattern,omitempty"`
	Enum       []string           `json:"enum,omitempty"`
	Items      *schema            `json:"items,omitempty"`
	Properties map[string]*schema `json:"properties,omitempty"`
	Required   []string           `json:"required,omitempty"`
	Others     *schema            `json:"additionalProperties,omitempty"`
	AnyOf      []*schema          `json:"anyOf,omitempty"`
	Defs       map[string]*schema `json:"$defs,omitempty"`
}

type generator struct {
	t    *testing.T
	defs map[string]*schema
}

func generate(t *testing.T) *schema {
	t.Helper()
	g := generator{t, map[string]*schema{}}
	root := &schema{Dialect: "https://json-schema.org/draft/2020-12/schema", Title: "Croupier's wire", Defs: g.defs}
	for _, value := range []any{
		new(live.Event), new(live.View), new(live.Choice), new(live.Seed), new(table.Acted), new(table.RefusedError),
		new(tournament.Command), new(tournament.Outcome), new(tournament.Config), new(tournament.RefusedError),
	} {
		root.AnyOf = append(root.AnyOf, g.of(reflect.TypeOf(value).Elem()))
	}
	return root
}

// of returns a type's schema, or for a named one a reference to it.
func (g generator) of(t reflect.Type) *schema {
	if t.PkgPath() == "" {
		return g.define(t)
	}
	if name := t.String(); g.defs[name] == nil {
		g.defs[name] = new(schema)
		*g.defs[name] = *g.define(t)
	}
	return &schema{Ref: "#/$defs/" + t.String()}
}

// special returns the schema of a type that writes its own JSON, or else nil.
func (g generator) special(t reflect.Type) *schema {
	const oneCard = `([2-9TJQKA][cdhs]|\?\?)`
	switch reflect.New(t).Interface().(type) {
	case *time.Time:
		return &schema{Type: "string", Format: "date-time"}
	case *time.Duration:
		return &schema{AnyOf: []*schema{{Type: "integer"}, {Type: "string", Pattern: `^[-+]?(0|(([0-9]+\.?[0-9]*|\.[0-9]+)(ns|us|µs|ms|s|m|h))+)$`}}}
	case *card.Card:
		return &schema{Type: "string", Pattern: "^" + oneCard + "$"}
	case *card.List, *card.Set:
		return &schema{Type: "string", Pattern: "^(" + oneCard + "( " + oneCard + ")*)?$"}
	case *live.Digest:
		return &schema{Type: "string", Pattern: "^[0-9a-f]{64}$"}
	case *rules.House:
		return &schema{AnyOf: []*schema{{Type: "string"}, g.of(reflect.TypeFor[rules.Definition]()), g.of(reflect.TypeFor[rules.Identity]())}}
	case *table.Stacks:
		return &schema{Type: "object", Others: g.of(reflect.TypeFor[table.Chips]())}
	case *table.SeatSet:
		return &schema{Type: "array", Items: g.of(reflect.TypeFor[table.Seat]())}
	case *table.MoveSet:
		return &schema{Type: "array", Items: g.of(reflect.TypeFor[table.Move]())}
	case *table.Events:
		return &schema{Type: "array", Items: g.of(reflect.TypeFor[table.Event]())}
	case *table.Event:
		return g.union("../../table", "event", func(text []byte) (any, error) { return table.UnmarshalEvent(text) })
	case *tournament.Command:
		return g.union("..", "command", func(text []byte) (any, error) { return tournament.UnmarshalCommand(text) })
	case json.Marshaler:
		g.t.Fatalf("%v writes its own JSON: add its schema here", t)
	case encoding.TextMarshaler:
		return &schema{Type: "string", Enum: names(t)}
	}
	return nil
}

// names returns the texts of an enumeration.
func names(t reflect.Type) (texts []string) {
	for n := uint64(0); t.Kind() == reflect.Uint8 && n < 256; n++ {
		value := reflect.New(t)
		value.Elem().SetUint(n)
		if text, err := value.Interface().(encoding.TextMarshaler).MarshalText(); err == nil {
			texts = append(texts, string(text))
		}
	}
	return texts
}

// union finds the types of a tagged union, which its package does not list, by
// offering the decoder each word that is quoted in that package's source.
func (g generator) union(folder, member string, decode func([]byte) (any, error)) *schema {
	files, err := filepath.Glob(filepath.Join(folder, "*.go"))
	require.NoError(g.t, err)
	var words []string
	for _, file := range files {
		source, err := os.ReadFile(file)
		require.NoError(g.t, err)
		words = append(words, regexp.MustCompile(`"[a-z-]+"`).FindAllString(string(source), -1)...)
	}
	slices.Sort(words)
	union := new(schema)
	for _, word := range slices.Compact(words) {
		if value, err := decode([]byte(`{"type":` + word + `,"` + member + `":{}}`)); err == nil {
			union.AnyOf = append(union.AnyOf, &schema{Type: "object", Required: []string{"type", member}, Properties: map[string]*schema{
				"type": {Enum: []string{strings.Trim(word, `"`)}}, member: g.of(reflect.TypeOf(value)),
			}})
		}
	}
	return union
}

func (g generator) define(t reflect.Type) *schema {
	if s := g.special(t); s != nil {
		return s
	}
	switch kind := t.Kind(); {
	case kind == reflect.Pointer:
		return g.of(t.Elem())
	case kind == reflect.Bool:
		return &schema{Type: "boolean"}
	case kind == reflect.String:
		return &schema{Type: "string"}
	case kind >= reflect.Int && kind <= reflect.Uint64:
		return &schema{Type: "integer"}
	case kind == reflect.Float64:
		return &schema{Type: "number"}
	case kind == reflect.Slice || kind == reflect.Array:
		return &schema{Type: "array", Items: g.of(t.Elem())}
	case kind == reflect.Map:
		return &schema{Type: "object", Others: g.of(t.Elem())}
	case kind != reflect.Struct:
		g.t.Fatalf("%v has no schema: add one to special", t)
	}
	object := &schema{Type: "object", Properties: map[string]*schema{}}
	g.addFields(object, t)
	return object
}

func (g generator) addFields(object *schema, t reflect.Type) {
	for i := range t.NumField() {
		field := t.Field(i)
		name, options, _ := strings.Cut(field.Tag.Get("json"), ",")
		if field.Anonymous && name == "" {
			g.addFields(object, field.Type)
			continue
		}
		if name = cmp.Or(name, field.Name); name == "-" || !field.IsExported() {
			continue
		}
		object.Properties[name] = g.of(field.Type)
		if !strings.Contains(options, "omit") {
			object.Required = append(object.Required, name)
			if zero, _ := json.Marshal(reflect.Zero(field.Type).Interface()); string(zero) == "null" {
				object.Properties[name] = &schema{AnyOf: []*schema{object.Properties[name], {Type: "null"}}}
			}
		}
	}
}
