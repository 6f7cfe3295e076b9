package housefile

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/table/lang"
	"github.com/croupier/croupier/table/spelling"
)

var (
	houseKeys   = []string{"name", "base", "rules", "articles"}
	articleKeys = []string{"id", "text", "french", "keywords", "offence", "fine", "penalty"}
)

// reader takes a document apart, one table after another, and keeps the first fault.
type reader struct {
	*document
	err error

	table   map[string]any
	written map[string]string // the table's keys as they are written, by their plain spelling
	earlier map[string]int    // how often the tables before it use each key
}

func (d *document) definition() (rules.Definition, error) {
	r := reader{document: d, earlier: map[string]int{}}
	r.enter(d.values, houseKeys)
	def := rules.Definition{Name: r.name(), Base: r.base(), Rules: r.rules()}
	house, err := def.House()
	r.check("rules", err)
	articles := r.list("articles")
	if slices.ContainsFunc(articles, func(item any) bool { _, ok := item.(map[string]any); return !ok }) {
		r.check("articles", lang.Errorf("each article begins with the line [[articles]]"))
	}
	for i, item := range articles {
		if r.err != nil {
			break
		}
		r.enter(item.(map[string]any), articleKeys)
		if len(r.table) == 0 {
			r.err = &Error{d.line("articles", i, 0), lang.Errorf("an article needs an id and a text")}
		}
		def.Articles = append(def.Articles, r.article(house, def.Articles))
	}
	return def, r.err
}

// enter moves on to a table, which may have only these keys.
func (r *reader) enter(values map[string]any, keys []string) {
	for key := range r.table {
		r.earlier[key]++
	}
	r.table, r.written = values, map[string]string{}
	for _, key := range slices.Sorted(maps.Keys(values)) {
		plain := strings.Replace(spelling.Plain(key), "offense", "offence", 1)
		_, twice := r.written[plain]
		r.written[plain] = key
		switch {
		case twice:
			r.check(plain, lang.Errorf("the key %.40q is given twice", plain))
		case slices.Contains(keys, plain):
		case slices.Contains(houseKeys, plain):
			r.check(plain, lang.Errorf("an article has no key %q: the house's goes above the first [[articles]]", plain))
		case slices.Contains(articleKeys, plain):
			r.check(plain, lang.Errorf("each article begins with the line [[articles]]"))
		default:
			near, _ := spelling.Nearest(key, keys)
			r.check(plain, lang.Errorf("unknown key %.40q: the nearest is %q", key, near))
		}
	}
}

// check notes err, if it is the first, at the line of key.
func (r *reader) check(key string, err error) { r.checkItem(key, 0, err) }

func (r *reader) checkItem(key string, item int, err error) {
	if err == nil || r.err != nil {
		return
	}
	written, ok := r.written[key]
	if !ok && len(r.written) > 0 { // a missing key is reported at one that is there
		written = cmp.Or(r.written["name"], r.written["id"], slices.Min(slices.Collect(maps.Keys(r.table))))
	}
	r.err = &Error{r.line(written, r.earlier[written], item), err}
}

// list returns a key's values. One alone need not be in brackets.
func (r *reader) list(key string) []any {
	switch value := r.table[r.written[key]].(type) {
	case nil:
		return nil
	case []any:
		return value
	default:
		return []any{value}
	}
}

// texts returns a key's values, each on one line.
func (r *reader) texts(key string) (texts []string) {
	for _, value := range r.list(key) {
		switch value := value.(type) {
		case string:
			words := strings.FieldsFunc(norm.NFC.String(value), func(r rune) bool { return r == ' ' || r == '\n' || r == '\t' })
			texts = append(texts, strings.TrimSpace(strings.Join(words, " ")))
		case int64:
			texts = append(texts, strconv.FormatInt(value, 10))
		default:
			r.check(key, lang.Errorf("%s takes text in quotes, or a whole number", key))
		}
	}
	return texts
}

func (r *reader) text(key string) string {
	texts := r.texts(key)
	if len(texts) > 1 {
		r.check(key, lang.Errorf("%s takes one value, not a list", key))
	}
	return cmp.Or(texts...)
}

func (r *reader) name() string {
	const longest = 200
	name := r.text("name")
	if name == "" {
		r.check("name", lang.Errorf(`the house needs a name, as in: name = "friday"`))
	}
	if utf8.RuneCountInString(name) > longest || strings.ContainsFunc(name, func(r rune) bool { return !unicode.IsGraphic(r) }) {
		r.check("name", lang.Errorf("a house's name has at most %d characters, and no invisible one", longest))
	}
	return name
}

func (r *reader) base() string {
	name := r.text("base")
	house, err := rules.HouseByName(strings.Join(spelling.Words(name), ""))
	if name == "" {
		r.check("base", lang.Errorf("the house needs a base: %v", lang.OneOf(houseNames())))
	} else if err != nil {
		near, _ := spelling.Nearest(name, houseNames())
		r.check("base", lang.Errorf("unknown base %.40q: the nearest is %q", name, near))
	}
	return house.Name()
}

func (r *reader) rules() []string {
	names := r.texts("rules")
	for i, name := range names {
		// Only separators are mended, since a clock's "1.5s" has a meaning as it is.
		names[i] = strings.Map(func(r rune) rune {
			if r == '_' || unicode.In(r, unicode.Pd, unicode.Zs) {
				return '-'
			}
			return r
		}, name)
		if _, err := rules.RuleByName(names[i]); err != nil {
			r.checkItem("rules", i+1, lang.Errorf("unknown rule %.60q: the nearest is %q", name, nearestRule(names[i])))
			break
		}
	}
	return names
}

// nearestRule keeps the parameter that name ends with, where the nearest rule takes one.
func nearestRule(name string) string {
	var names []string
	parameter := name[strings.LastIndex(name, "-")+1:]
	for _, rule := range rules.Builtin() {
		tuned := rule.Name()[:strings.LastIndex(rule.Name(), "-")+1] + parameter
		if _, err := rules.RuleByName(tuned); err == nil {
			names = append(names, tuned)
		}
		names = append(names, rule.Name())
	}
	near, _ := spelling.Nearest(name, names)
	return near
}

// article reads the table as an article of house, which follows those before.
func (r *reader) article(house rules.House, before []rules.ClubArticle) rules.ClubArticle {
	a := rules.ClubArticle{ID: table.Article(r.text("id")), Text: "-"}
	// Each key is checked as it is added, so that a fault is reported at its own line.
	add := func(key string, err error) { r.check(key, cmp.Or(err, a.Validate())) }
	add("id", nil)
	if slices.ContainsFunc(house.Articles(), func(b rules.Article) bool { return strings.EqualFold(string(a.ID), string(b.ID)) }) ||
		slices.ContainsFunc(before, func(b rules.ClubArticle) bool { return strings.EqualFold(string(a.ID), string(b.ID)) }) {
		r.check("id", lang.Errorf("the house already has an article %s: choose another id", a.ID))
	}
	a.Text = r.text("text")
	add("text", nil)
	a.French = r.text("french")
	add("french", nil)
	a.Keywords = strings.Join(r.texts("keywords"), ", ")
	add("keywords", nil)

	var err error
	a.Offence, err = parseOffence(r.text("offence"))
	if i := slices.IndexFunc(before, func(b rules.ClubArticle) bool { return b.Covers(table.Holdem, a.Offence) }); i >= 0 {
		err = lang.Errorf("article %s already answers that offence", before[i].ID)
	}
	add("offence", err)
	a.Fine, err = parseFine(r.text("fine"))
	add("fine", err)
	a.Penalty, err = parsePenalty(r.text("penalty"))
	add("penalty", err)
	return a
}
