package housefile_test

import (
	"bytes"
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/unicode/norm"

	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/rules/housefile"
	"github.com/croupier/croupier/table"
)

var friday = rules.Definition{
	Name: "friday", Base: "partouche", Rules: []string{"full-increment", "raise-cap-3"},
	Articles: []rules.ClubArticle{
		{
			ID: "F1", Text: "A phone that rings during a hand costs a big blind.", Keywords: "ringtone, sonnerie",
			French: "Un téléphone qui sonne pendant un coup coûte une grosse blinde.", Fine: rules.ClubFine{BigBlinds: 1},
		},
		{
			ID: "F2", Text: "Whoever coaches another player sits out a round.",
			Offence: table.Advised, Penalty: table.Penalty{Sanction: table.MissedRounds, Count: 1},
		},
		{ID: "F3", Text: "Drinks stay off the table.", Fine: rules.ClubFine{Chips: 50}},
	},
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func read(t *testing.T, text string) rules.Definition {
	t.Helper()
	house, err := housefile.Read(strings.NewReader(text))
	require.NoError(t, err, text)
	return must(house.Definition())
}

func TestAFileReadsHoweverItWasSaved(t *testing.T) {
	clean := string(must(os.ReadFile("testdata/friday.toml")))
	requote := func(with string) string { return regexp.MustCompile(`"(.*?)"`).ReplaceAllString(clean, with) }
	for name, text := range map[string]string{
		"clean":           clean,
		"BOM and CRLF":    "\ufeff" + strings.ReplaceAll(clean, "\n", "\r\n"),
		"in a fence":      "```toml\n" + clean + "```\n",
		"CR":              strings.ReplaceAll(clean, "\n", "\r"),
		"UTF-16":          must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)),
		"Windows-1252":    must(charmap.Windows1252.NewEncoder().String(requote("“$1”"))),
		"two encodings":   clean + "# caf\xe9\n",
		"decomposed":      norm.NFD.String(clean),
		"smart quotes":    requote("“$1”"),
		"single ones":     requote("‘$1’"),
		"French quotes":   requote("«\u00a0$1\u00a0»"),
		"no-break spaces": strings.ReplaceAll(clean, " = ", "\u00a0=\u00a0"),
		"capitals":        strings.NewReplacer("name", "Name", "articles", "ARTICLES", "partouche", "Partouche", "full-increment", "Full Increment", `"advice`, `"Advice`).Replace(clean),
		"French words":    strings.NewReplacer("1 big blind", "1 grosse blinde", "1 round", "1 tour", "advice", "conseille", "50", `"50 jetons"`).Replace(clean),
		"a wrapped text":  strings.Replace(clean, `"Drinks stay off the table."`, "\"\"\"\nDrinks stay\n  off the table.\n\"\"\"", 1),
	} {
		assert.Equal(t, friday, read(t, text), name)
	}
}

func TestAFaultIsRefusedAtItsLine(t *testing.T) {
	const (
		head    = "name = 'x'\nbase = 'aemb'\n"
		article = head + "[[articles]]\nid = 'F1'\ntext = 'One.'\noffence = 'talk'\nfine = 5\n[[articles]]\nid = 'F2'\ntext = 'fine = 1'\n"
	)
	for text, want := range map[string]string{
		"":                                  "line 1: the house needs a name",
		"name = 'x'":                        "line 1: the house needs a base",
		"name = 'x'\n\nbase = 'partuche'":   `line 3: unknown base "partuche": the nearest is "partouche"`,
		"name = \"\\u001b[2J\"":             "line 1: a house's name has",
		"Our rules\n" + head:                "line 1: not TOML",
		"n\x00a\x00":                        "line 1: this is not plain text",
		head + "# r\x8fgles de Zo\x8e":      "line 3: the accents are in neither",
		head + "rule = []":                  `line 3: unknown key "rule": the nearest is "rules"`,
		head + "règles = []":                `line 3: unknown key "règles": the nearest is "rules"`,
		head + "Name = 'y'":                 `line 1: the key "name" is given twice`,
		head + "name = 'y'":                 "line 3: not TOML: this is already given above",
		head + "rules = [full-increment]":   "line 3: not TOML",
		head + "rules = [true]":             "line 3: rules takes text",
		head + "rules = ['raise-cap--1']":   "line 3: unknown rule",
		head + "\n[[article]]\nid = 'F1'":   `line 4: unknown key "article": the nearest is "articles"`,
		head + "articles = ['No phones']":   "line 3: each article begins",
		head + "[[articles]]\nid = 'A4'":    "line 4: the house already has an article A4",
		head + "[[articles]]\nid = 'phone'": "line 4: an article's id has a digit",
		head + "[[articles]]\nid = 'F1'":    "line 4: article F1 needs a text",
		article + "[[articles]]":            "line 11: an article needs an id",
		article + "[[articles]]\nid = 'f1'": "line 12: the house already has an article f1",
		article + "fien = 3":                `line 11: unknown key "fien": the nearest is "fine"`,
		article + "rules = []":              `line 11: an article has no key "rules"`,
		article + "offence = 'tlak'":        `line 11: unknown offence "tlak": the nearest is "talk"`,
		article + "offence = 'talked'":      "line 11: article F1 already answers",
		article + "fine = -5":               "line 11: a fine is like",
		article + "fine = 0":                "line 11: a fine is like",
		article + "fine = 1.5":              "line 11: fine takes text",
		article + "fine = '1.5 bb'":         "line 11: a fine is like",
		article + "fine = '5 euros'":        "line 11: a fine is like",
		article + "fine = '2000 bb'":        "line 11: a fine is either",
		article + "penalty = 2":             "line 11: a penalty is like",
		article + "french = \"\\u202e\"":    "line 11: a text cannot hold the control character U+202E",

		article + "fine = 5\npenalty = '1 hand'":                                 "line 12: article F2 has a fine or a penalty",
		head + "rules = [\n'ante-first', # 'raise-cpa-3'\n\n'raise-cpa-3',\n]\n": `line 6: unknown rule "raise-cpa-3": the nearest is "raise-cap-3"`,
		head + strings.Repeat("a = 1\n", 6000):                                   "line 1: a house file has at most",
	} {
		_, err := housefile.Read(strings.NewReader(text))
		var fault *housefile.Error
		require.ErrorAs(t, err, &fault, want)
		require.ErrorContains(t, err, want)
		assert.True(t, strings.HasPrefix(fault.Text(table.French), fmt.Sprint("ligne ", fault.Line)), fault.Text(table.French))
	}
}

func TestWhatIsWrittenReadsBack(t *testing.T) {
	awkward := rules.Definition{Name: `“a” = 'b' "c" \ # d`, Base: "tda2024", Rules: []string{"folding-clock-1.5s"}, Articles: []rules.ClubArticle{
		{ID: "1", Text: `''' """ ] [[articles]] “x”, «` + "\u00a0y\u00a0" + `» \n %d {a|b}`, Fine: rules.ClubFine{SmallBlinds: 2}},
		{ID: "2.1", Text: "Out.", Penalty: table.Penalty{Sanction: table.Disqualification}},
	}}
	for kind := table.NoIncident + 1; kind.Valid(); kind++ {
		if kind.Offence() && kind != table.ClubOffence {
			awkward.Articles = append(awkward.Articles, rules.ClubArticle{
				ID: table.Article(fmt.Sprintf("K%d", kind)), Text: "No.", Offence: kind, Penalty: table.Penalty{Sanction: table.MissedHands, Count: 2},
			})
		}
	}
	all := []rules.Definition{friday, awkward}
	for _, house := range rules.Houses() {
		all = append(all, rules.Definition{Name: house.Name(), Base: house.Name()})
	}
	for _, want := range all {
		var file bytes.Buffer
		require.NoError(t, housefile.Write(&file, must(want.House())))
		assert.Equal(t, want, read(t, file.String()))
	}
}

type ownRule struct{ rules.NoRaiseCap }

func TestAHouseThatNoFileCanHoldIsNotWritten(t *testing.T) {
	for _, house := range []rules.House{must(rules.Partouche().With(ownRule{})), rules.AEMB().Named("a\x1bb")} {
		var file bytes.Buffer
		require.Error(t, housefile.Write(&file, house))
		assert.Empty(t, file.String())
	}
}

func TestASyntaxErrorInFrenchHoldsNoEnglish(t *testing.T) {
	_, err := housefile.Read(strings.NewReader("name = \n"))
	require.ErrorContains(t, err, "unexpected character")
	assert.Regexp(t, `^ligne 1 : ce n'est pas du TOML.* par #$`, table.French.Sprint(err))
}

func TestOpenTakesANameOrAPath(t *testing.T) {
	assert.Equal(t, rules.TDA2024(), must(housefile.Open("testdata", "TDA2024")))
	assert.Equal(t, friday, must(must(housefile.Open("testdata", "friday.toml")).Definition()))
	_, err := housefile.Open("", "tda2042")
	require.ErrorContains(t, err, "the nearest is tda2024")
	_, err = housefile.Open("", "friday.toml")
	assert.ErrorIs(t, err, os.ErrNotExist)
}

func FuzzRead(f *testing.F) {
	f.Add(must(os.ReadFile("testdata/friday.toml")))
	f.Fuzz(func(t *testing.T, data []byte) {
		if house, err := housefile.Read(bytes.NewReader(data)); err == nil {
			var file bytes.Buffer
			require.NoError(t, housefile.Write(&file, house))
			assert.Equal(t, must(house.Definition()), read(t, file.String()))
		}
	})
}
