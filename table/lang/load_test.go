package lang_test

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/eval"
	"github.com/croupier/croupier/table/lang"
)

func header(tag string) string { return "msgid \"\"\nmsgstr \"Language: " + tag + "\\n\"\n" }

func entry(english, translation string) string {
	return fmt.Sprintf("msgid %q\nmsgstr %q\n", english, translation)
}

func load(t *testing.T, text string) lang.Language {
	t.Helper()
	language, err := lang.Load(strings.NewReader(text))
	require.NoError(t, err)
	return language
}

// joinedFrench loads all the built-in files, end to end, as a user's language.
func joinedFrench(t *testing.T) lang.Language {
	t.Helper()
	var all []byte
	for _, name := range slices.Concat(must(filepath.Glob("fr/*.po")), must(filepath.Glob("fr/*/*.po"))) {
		all = append(all, must(os.ReadFile(name))...)
	}
	return load(t, strings.Replace(string(all), "Language: fr", "Language: fr-CH", 1))
}

func TestTheCatalogueNamesCardsAndHandsAsTheirFrenchMethodsDo(t *testing.T) {
	french, shuffler := joinedFrench(t), card.Seeded(1)
	same := func(value interface{ French() string }) { require.Equal(t, value.French(), french.Sprint(value)) }
	same(card.List{card.Unknown})
	same(card.All)
	same(&card.DuplicateError{Card: card.New(card.King, card.Spades)})
	same(eval.HighRank(0))
	for category := range eval.StraightFlush + 1 {
		same(category)
	}
	for _, text := range []string{"AsKsQsJsTs", "QsJsTs9s8s", "As2s3s4s5s", "AsAhAdAc2s", "6s6h6d6c2s"} {
		same(eval.High(must(card.ParseSet(text))))
	}
	for range 5000 {
		deck := shuffler.Deck()
		same(eval.High(deck.Cards()[:7].Set()))
		same(eval.Low(deck.Cards()[:5].Set()))
	}
}

func TestEveryErrorOfPackageCardIsInFrench(t *testing.T) {
	for text, want := range map[string]string{
		"Zz": "une carte commence par sa valeur", "Az": "la valeur est suivie", "As Kd": "il faut une carte, et non 2",
		strings.Repeat("??", 53): "plus de 52 cartes", strings.Repeat(" ", 5000): "dépasse 4096 octets",
	} {
		assert.Contains(t, lang.French.Sprint(errorOf(card.Parse(text))), want)
	}
	assert.Contains(t, lang.French.Sprint(errorOf(card.ParseSet("??"))), "carte inconnue")
}

func TestPluralsFollowTheLanguage(t *testing.T) {
	hands := lang.Phrase("%v {hand|hands}")
	polish := load(t, header("pl")+entry(string(hands), "%v {rozdanie|rozdania|rozdań}"))
	canadian := load(t, header("fr-CA")+entry(string(hands), "%v coup{|s}"))
	for n, want := range map[any]string{
		0: "hands rozdań coup", 1: "hand rozdanie coup", uint8(2): "hands rozdania coups", 12: "hands rozdań coups",
		"1,022": "hands rozdania coups", int64(1e15 + 1): "hands rozdań coups",
	} {
		var got []string
		for _, language := range []lang.Language{lang.English, polish, canadian} {
			got = append(got, strings.Fields(language.Sprintf(string(hands), n))[1])
		}
		assert.Equal(t, want, strings.Join(got, " "), n)
	}
	assert.Equal(t, "are 100% of 3 {1: 5}", lang.English.Sprintf("{[1]is|are} 100%% of %d {1: 5}", 3))
}

func TestFrenchElidesAndContracts(t *testing.T) {
	for player, want := range map[any]string{
		"Olivier": "d'Olivier", "Émile": "d'Émile", "Yves": "d'Yves", "Yann": "de Yann", "Hugo": "de Hugo", "Bo": "de Bo", "A": "de A",
		"Hélène": "d'Hélène", "HENRI": "d'HENRI", "Hans": "de Hans", "O'Neil": "d'O'Neil",
		"le Goff": "de le Goff", "%d {a|b}": "de %d {a|b}", lang.Format("seat %d", 3): "du siège 3",
	} {
		assert.Equal(t, "la main "+want+" est morte", lang.French.Sprintf("%s's hand is dead", player))
	}
}

func TestAMessageThatALanguageLacksIsWhollyEnglish(t *testing.T) {
	dutch := load(t, header("nl")+entry("the bank", "de bank")+entry("%s wins", "")+"#, fuzzy\n"+entry("%s loses", "%d"))
	assert.Equal(t, "the bank wins", dutch.Sprintf("%s wins", lang.Phrase("the bank")))
	assert.Equal(t, "the bank loses", dutch.Sprintf("%s loses", lang.Phrase("the bank")))
	assert.Equal(t, "(de bank)", dutch.Sprintf("(%s)", lang.Phrase("the bank")))

	var named lang.Language
	require.NoError(t, named.UnmarshalText([]byte("NL")))
	assert.Equal(t, dutch, named)
	assert.Equal(t, dutch, load(t, header("nl")+entry("the bank", "het huis")))
	assert.Equal(t, "het huis", dutch.Sprintf("the bank"))
}

func TestErrorfWraps(t *testing.T) {
	err := lang.Errorf("%s: %w", "x", fs.ErrNotExist)
	require.EqualError(t, err, "x: file does not exist")
	assert.ErrorIs(t, err, fs.ErrNotExist)
}

func TestAFileAsEditorsSaveIt(t *testing.T) {
	text := "\ufeff# A title\n\n#, fuzzy\n" + header("DE") + "\"Plural-Forms: nplurals=2;\\n\"\n\n" +
		"#, fuzzy\n#~ msgid \"old\"\n\n  msgid \"\"\n\"the \"\n\"bank\"  \nmsgstr\t\"die \\\"Bank\\\"\""
	assert.Equal(t, `die "Bank"`, load(t, strings.ReplaceAll(text, "\n", "\r\n")).Sprintf("the bank"))
}

func TestABadFileIsRefusedWithItsLineAndCause(t *testing.T) {
	it := header("it")
	for text, want := range map[string]string{
		"":                                    "line 1: the header is missing",
		"seat,posto":                          `line 1: want msgid, not "seat,posto"`,
		header("Italian"):                     `line 2: the header needs a code such as de`,
		header("en"):                          "line 2: en is the language of the keys",
		it + it:                               "line 4: the file has a second header",
		it + "msgid \"a\"":                    "line 3: the file ends before the msgstr",
		it + "msgid \"a\"\nmsgid \"b\"":       `line 4: want msgstr, not "msgid"`,
		it + "msgid \"a\"\nmsgstr \"b\"c\"":   "line 4: want one text between straight double quotes",
		it + "msgid \"a\"\nmsgstr “b”":        "line 4: want one text between straight double quotes",
		it + "msgid \"a\"\nmsgid_plural \"\"": "line 4: write plurals inside the msgstr",
		it + "msgid \"citt\xe0\"":             "line 3: this is not UTF-8",
		it + entry("a", "b") + entry("a", ""): `line 6: "a" is already translated on line 4`,
		it + entry("a %d", "b %s"):            "line 4: the translation prints [%[1]s], but the English prints [%[1]d]",
		it + entry("a %d %d", "b %d"):         "line 4: the translation prints [%[1]d], but",
		it + entry("a %d", "%d {b|c|d}"):      "line 4: a plural in it has 2 forms",
		it + entry("a", "{b|c}"):              "line 4: {b|c} has no number",
		it + entry("a", "\x1b[2J"):            "line 4: the translation holds a control character",
		it + strings.Repeat("#", 4<<20):       "larger than 4 MiB",
	} {
		_, err := lang.Load(strings.NewReader(text))
		require.ErrorContains(t, err, want)
	}
	require.Error(t, errorOf(lang.Load(nil)))
	assert.Error(t, new(lang.Language).UnmarshalText([]byte("it")), "a refused file adds no language")
}
