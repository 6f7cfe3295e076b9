// Package lang is the machinery behind the public package of the same name,
// which has its documentation. It lies below package table, whose errors need it.
package lang

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
)

// Language is [English], [French], or a language that [Load] returned. The
// number of a loaded language holds only within the process: store its text form.
type Language uint8

// The built-in languages.
const (
	English Language = iota
	French
)

// catalogue is all that is known of one language. Loading a file replaces it.
type catalogue struct {
	tag     string
	grammar func() *grammar
	// files are searched in order. A built-in one is parsed when a search first
	// reaches it, so that a program pays only for what it says.
	files     []func() messages
	templates *templates
}

var (
	// Files holds the folder fr. Package table sets it and TextOf as it starts.
	Files fs.FS
	// TextOf calls a value's method Text(table.Language), a type that this package cannot name.
	TextOf func(value any, l Language) (text string, ok bool)

	// loaded replaces builtIn after the first change. Writers hold loading.
	loaded  atomic.Pointer[[]catalogue]
	loading sync.Mutex
	builtIn = sync.OnceValue(func() []catalogue {
		french := sync.OnceValue(func() *grammar { return mustParse(Files, "fr/grammar.po").grammar })
		return []catalogue{
			English: {tag: "en", grammar: func() *grammar { return nil }, templates: new(templates)},
			French:  {tag: "fr", grammar: french, files: lazily(Files, "fr"), templates: new(templates)},
		}
	})
)

func catalogues() []catalogue {
	if all := loaded.Load(); all != nil {
		return *all
	}
	return builtIn()
}

// catalogue returns English for a value that is no language.
func (l Language) catalogue() *catalogue {
	all := catalogues()
	if int(l) >= len(all) {
		l = English
	}
	return &all[l]
}

func (l Language) lookUp(k key) (translation string, found bool) {
	for _, file := range l.catalogue().files {
		if translation, found = file()[k]; found {
			return translation, true
		}
	}
	return k.english, false
}

func fileNames(files fs.FS, folder string) []string {
	names, _ := fs.Glob(files, folder+"/*.po") // the pattern is sound
	return names
}

func lazily(files fs.FS, folder string) (parsers []func() messages) {
	names := fileNames(files, folder)
	if i := slices.Index(names, "fr/hand.po"); i > 0 {
		names[1], names[i] = names[i], names[1] // most searches end here, or in the articles before it
	}
	for _, name := range names {
		parsers = append(parsers, sync.OnceValue(func() messages { return mustParse(files, name).messages() }))
	}
	return parsers
}

// mustParse reads a built-in file, which a test has found to be sound.
func mustParse(files fs.FS, name string) *poFile {
	text, readErr := fs.ReadFile(files, name)
	file, err := parse(string(text))
	if err := errors.Join(readErr, err); err != nil {
		panic(fmt.Sprintf("lang: %s: %v", name, err))
	}
	return file
}

// Load adds the messages of a PO file to the language that its header names.
func Load(r io.Reader) (Language, error) {
	file, err := read(r)
	if err != nil {
		return English, err
	}
	added := file.messages()
	return extend(file.grammar.tag.String(), file.grammar, func() messages { return added })
}

// AddFrench adds a folder of built-in files to the French.
func AddFrench(files fs.FS, folder string) {
	_, _ = extend("fr", nil, lazily(files, folder)...) // French is known, so there is room
}

func extend(tag string, g *grammar, files ...func() messages) (Language, error) {
	loading.Lock()
	defer loading.Unlock()
	all := slices.Clone(catalogues())
	i := slices.IndexFunc(all, func(c catalogue) bool { return c.tag == tag })
	if i < 0 {
		if i = len(all); i > math.MaxUint8 {
			return English, fmt.Errorf("there is no room for more than %d languages", i)
		}
		all = append(all, catalogue{tag: tag})
	}
	if all[i].grammar == nil || g != nil && len(g.elisions)+len(g.contractions) > 0 {
		all[i].grammar = func() *grammar { return g }
	}
	all[i].files, all[i].templates = append(files, all[i].files...), new(templates)
	loaded.Store(&all)
	return Language(i), nil
}

// String returns the language's tag, such as "fr" or "pt-BR".
func (l Language) String() string {
	if all := catalogues(); int(l) < len(all) {
		return all[l].tag
	}
	return fmt.Sprintf("language(%d)", uint8(l))
}

// MarshalText writes the language's tag.
func (l Language) MarshalText() ([]byte, error) {
	if int(l) >= len(catalogues()) {
		return nil, fmt.Errorf("there is no %s", l.String())
	}
	return []byte(l.String()), nil
}

// UnmarshalText reads the tag of a built-in or loaded language, in either letter case.
func (l *Language) UnmarshalText(text []byte) error {
	var tags []string
	for i, c := range catalogues() {
		if strings.EqualFold(c.tag, string(text)) {
			*l = Language(i)
			return nil
		}
		tags = append(tags, c.tag)
	}
	return Errorf("unknown language %.40q: want one of %s", text, strings.Join(tags, ", "))
}

// Entry is a built-in message, and where it stands.
type Entry struct {
	File                     string
	Line                     int
	Context, English, French string
}

// Entries lists a folder of built-in files.
func Entries(files fs.FS, folder string) (all []Entry) {
	for _, name := range fileNames(files, folder) {
		file := mustParse(files, name)
		usable := file.messages()
		for _, e := range file.entries {
			all = append(all, Entry{name, e.line, e.context, e.english, usable[e.key]})
		}
	}
	return all
}
