package spelling_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/charmap"

	"github.com/croupier/croupier/table/spelling"
)

var (
	words = strings.Fields(`Zoé Anaïs Noël Éloi Hélène Benoît Jérôme François Müller Jäger Björn Håkan Søren Muñoz López Raúl João
		pénalité règle égalité été coûte tête dîner côté où bâton déjà`)
	sentences = []string{"3 relance à 300", "name 1 Zoé; name 2 Raúl", "Le téléphone est interdit à table."}
	// typography is what a word processor adds, which DOS lacks.
	typography = []string{"l’article", "text = “No phones”", "text = « Silence »", "text = «\u00a0Silence\u00a0»", "wait… then fold", "one – two", "20 €"}
)

func saved(t *testing.T, as *charmap.Charmap, text string) string {
	t.Helper()
	bytes, err := as.NewEncoder().String(text)
	require.NoError(t, err, text)
	return bytes
}

func TestProseInWindows1252IsRead(t *testing.T) {
	others := []string{
		"MILOŠ", "Tomáš", "Žofia", "Božena", "Lœb", "cœur", "œil", "ÉTÉ", "CAFÉ", "À table", "Ça va", "no talk—ever", "pages 3–5", "well…maybe", "n° 3", "2×100",
		"see §3", "• one", "£20", "Club™", "don’t", "‘fold’", "¿Qué?", "1½ rounds", "créée", "Weiß", "blinds 25, 50, … 400",
	}
	for _, list := range [][]string{words, sentences, typography, others} {
		for _, text := range list {
			for _, line := range []string{text, saved(t, charmap.Windows1252, text)} {
				got, ok := spelling.DecodeProse(line)
				assert.True(t, ok, text)
				assert.Equal(t, text, got)
			}
		}
	}
}

func TestProseInAnotherEncodingIsRefused(t *testing.T) {
	for as, lists := range map[*charmap.Charmap][][]string{
		charmap.Macintosh:   {words, sentences, typography},
		charmap.CodePage850: {sentences[1:], {"Zoé", "Anaïs", "Noël", "Éloi", "règle", "François", "Müller", "Björn", "tête", "côté"}},
		charmap.Windows1251: {{"Иван"}},
	} {
		for _, list := range lists {
			for _, text := range list {
				got, ok := spelling.DecodeProse(saved(t, as, text))
				assert.False(t, ok, "%s in %v is read as %s", text, as, got)
			}
		}
	}
}

func TestAnotherReadingIsOfferedOnlyIfItCouldBeAName(t *testing.T) {
	reading, ok := spelling.OtherReading("Raœl", true)
	assert.True(t, ok)
	assert.Equal(t, "Raúl", reading)
	_, ok = spelling.OtherReading("Tomáš", true) // which a Mac would show as Tom·ö
	assert.False(t, ok)
}
