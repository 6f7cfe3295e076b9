package main

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/table/lang"
	"github.com/croupier/croupier/tournament/journal"
)

func TestFrenchIsNotMixedWithEnglish(t *testing.T) {
	c := newClub(t, "-lang", "fr", "-rebuy", "10000/20", "-add-on", "5000/5")
	out := c.do("add Olivier\nadd Bo\nadd Cy\nstart\nrecave Olivier\nadd-on Olivier\nbust Olivier\nreenter Olivier\nrecave Bo")
	for _, want := range []string{"recave d'Olivier", "add-on d'Olivier", "réentrée d'Olivier", "recave de Bo"} {
		assert.Contains(t, out, want)
	}
	for want, args := range map[string][]string{
		`impossible de lire "Zz"`:            {"count Bo 45000\nrace 1 à 100 Zz"},
		"c'est un dossier":                   {"exporter " + c.dir},
		"ce n'est pas un dossier":            {"exporter " + c.path("journal/x")},
		"octet nul":                          {"a\nb\nc\x00"},
		c.dir + " : c'est un dossier":        {"", "-players", c.dir},
		"dossier":                            {"", "-journal", c.dir},
		"fichier ordinaire":                  {"", "-journal", os.DevNull},
		`règlement "x" inconnu`:              {"", "-house", "x"},
		`"x" incorrecte pour l'option -game`: {"", "-game", "x"},
		"-seats : il faut un nombre entier":  {"", "-seats", "x"},
		"option inconnue : -x":               {"", "-x"},
		"il manque la valeur":                {"", "-seats"},
		"le fichier qui enregistre":          {"", "-h"},
	} {
		_, errs, _ := c.try(args[0], args[1:]...)
		assert.Contains(t, errs, want)
		assert.NotRegexp(t, `\b(the|is|of|a card|want|default|invalid|cannot|unknown)\b`, errs)
	}
}

func TestAThirdLanguageIsOneFile(t *testing.T) {
	c := newClub(t)
	german := c.write("de.po", `msgid ""
msgstr "Language: de\n"

msgctxt "director"
msgid "add NAME"
msgstr "anmelden NAME"

msgid "[%d] Done: %s."
msgstr "[%d] Erledigt: %s."

msgid "register %s"
msgstr "%s anmelden"

msgctxt "column"
msgid "name|full name"
msgstr "Spieler"
`)
	out := c.do("anmelden Bo\nadd Cy\ninscrire Di", "-players", c.write("p.csv", "Spieler\nAda\n"), "-lang", german)
	assert.Contains(t, out, "[2] Erledigt: Bo anmelden.\n[3] Erledigt: Cy anmelden.\n[4] Erledigt: Di anmelden.")
}

func TestEveryDependenceHasItsFrench(t *testing.T) {
	lang.LoadExamples()
	for d := journal.SamePlayer; !strings.HasPrefix(d.String(), "dependence("); d++ {
		assert.NotEqual(t, d.String(), lang.French.Sprint(d))
	}
}

func TestAFrenchCommandMayBeConjugated(t *testing.T) {
	out := newClub(t, "-lang", "fr", "-rebuy", "10000/20").do("ajoute Ana\najouter Bo\nstart\nrecaver Ana\nannule")
	assert.Contains(t, out, "Fait : inscrire Ana.")
	assert.Contains(t, out, "Fait : recave d'Ana.")
	assert.Contains(t, out, "[4] recave d'Ana.")
}

func TestRetireIsTheWordOfTheConsolesLanguage(t *testing.T) {
	for language, want := range map[lang.Language]string{lang.English: "leave", lang.French: "withdraw"} {
		v, err := words{language}.verb("retire")
		require.NoError(t, err)
		assert.Equal(t, want, v.name(lang.English))
	}
}
