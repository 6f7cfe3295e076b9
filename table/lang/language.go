package lang

import (
	"embed"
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
	//go:embed fr/*.po
	libraryFiles embed.FS
	// The linker drops these from a program that does not ask for them.
	//go:embed fr/examples/*.po
	exampleFiles embed.FS

	// loaded replaces builtIn after the first change. Writers hold loading.
	loaded  atomic.Pointer[[]catalogue]
	loading sync.Mutex
	builtIn = sync.OnceValue(func() []catalogue {
		french := sync.OnceValue(func() *grammar { return mustParse(libraryFiles, "fr/grammar.po").grammar })
		return []catalogue{
			English: {tag: "en", grammar: func() *grammar { return nil }, templates: new(templates)},
			French:  {tag: "fr", grammar: french, files: lazily(libraryFiles, "fr"), templates: new(templates)},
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

func fileNames(files embed.FS, folder string) []string {
	names, _ := fs.Glob(files, folder+"/*.po") // the pattern is sound
	return names
}

func lazily(files embed.FS, folder string) (parsers []func() messages) {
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
func mustParse(files embed.FS, name string) *poFile {
	text, readErr := files.ReadFile(name)
	file, err := parse(string(text))
	if err := errors.Join(readErr, err); err != nil {
		panic(fmt.Sprintf("lang: %s: %v", name, err))
	}
	return file
}

// Load reads a gettext PO file of at most 4 MiB, and returns the language that
// its header names. If that language is already known, as French is, the file's
// messages are added to it, and win. A file that is refused changes nothing,
// and the error gives the line and the cause.
//
// Load is safe for concurrent use, but belongs at the start of a program: an
// error is worded when it is made, in the languages known by then.
func Load(r io.Reader) (Language, error) {
	file, err := read(r)
	if err != nil {
		return English, err
	}
	added := file.messages()
	return extend(file.grammar.tag.String(), file.grammar, func() messages { return added })
}

// LoadExamples adds the French of the programs in this module's examples folder.
func LoadExamples() {
	examplesOnce.Do(func() {
		_, _ = extend("fr", nil, lazily(exampleFiles, "fr/examples")...) // French is known, so there is room
	})
}

var examplesOnce sync.Once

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

// WriteTemplate writes a PO file for a translator to fill in. It has every
// message of the library and of the example programs, each under its French.
func WriteTemplate(w io.Writer) error {
	var out strings.Builder
	out.WriteString(`# Put the code of your language, such as de or pt-BR, after "Language:".
msgid ""
msgstr ""
"Language: \n"
"Content-Type: text/plain; charset=UTF-8\n"
`)
	write := func(files embed.FS, folder string) {
		for _, name := range fileNames(files, folder) {
			for _, e := range mustParse(files, name).entries {
				if e.context == "typed" {
					continue // commands are typed in English or French alone
				}
				fmt.Fprintf(&out, "\n#. %s: %s\n", name, quote(e.translation))
				if e.context != "" {
					fmt.Fprintf(&out, "msgctxt %s\n", quote(e.context))
				}
				fmt.Fprintf(&out, "msgid %s\nmsgstr \"\"\n", quote(e.english))
			}
		}
	}
	write(libraryFiles, "fr")
	write(exampleFiles, "fr/examples")
	_, err := io.WriteString(w, out.String())
	return err
}
