package main

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAnArticleThatTheLibraryLacks(t *testing.T) {
	for id, want := range map[string]string{
		"TDA6": "TDA 2024 has a rule TDA6, but the library does not hold it", "tda-rp20": "has a rule TDA-RP20,",
		"TDA72": "TDA 2024 has no rule TDA72", "TDA47-A": "TDA47: ", "TDA0": "expected an article", "TDA45": "TDA45: ",
		"tda 45": "TDA45: ", "TDA rule 6": "has a rule TDA6,", "RP-9": "TDA-RP9: ", "P 4": "P4: ", "wsop 40": "holds no article WSOP40",
	} {
		output, _ := dealerSays("article " + id)
		assert.Contains(t, output, want)
	}
}

func TestARulingNamesThePlayer(t *testing.T) {
	output, _ := dealerSays(threeDealt + "compare Cy says call; Cy says call")
	assert.Contains(t, output, "  Cy calls 100,")
	assert.Contains(t, output, "Ruling 1 (Cy): Cy calls 100,")
	assert.NotContains(t, output, "Seat 3 calls")
}

func TestARefusalNamesThePlayer(t *testing.T) {
	const dealt = "blinds 50 100; stacks 5000 5000 5000; names Ana - Élie; button 3; deal\n"
	output, _ := dealerSays(dealt + "1 fold\n3 raise 120")
	assert.Contains(t, output, "1 fold: it is Élie's turn")
	assert.Contains(t, output, "3 raise 120: Élie must")
	output, _ = dealerSays(dealt+"1 fold\n3 fold\n3 show\n1 call\n1 check", "-lang", "fr")
	assert.Contains(t, output, "c'est à Élie de parler")
	assert.Contains(t, output, "la main d'Élie est morte")
	assert.Contains(t, output, "c'est au siège 2 de parler")
}

func TestTheSystemsErrorsAreInFrench(t *testing.T) {
	usage, _ := dealerSays("", "-seed", "x", "-lang", "fr")
	assert.NotRegexp(t, `invalid|\bthe\b`, usage)
	folder := t.TempDir()
	output, _ := dealerSays("", "-lang", "fr", folder)
	assert.Contains(t, output, folder+" : c'est un dossier\n")
	output, _ = dealerSays("écrase "+folder+"\nenregistre "+filepath.Join(folder, "a", "b"), "-lang", "fr")
	assert.Contains(t, output, " : ce n'est pas un fichier ordinaire\n")
	assert.Contains(t, output, "b : fichier introuvable\n")
}

func TestASaveIsAnnouncedOnlyOnceItsFolderIsSynced(t *testing.T) {
	name, sync := filepath.Join(t.TempDir(), "s.txt"), syncFolder
	t.Cleanup(func() { syncFolder = sync })
	syncFolder = func(folder string) error {
		assert.Equal(t, filepath.Dir(name), folder)
		assert.FileExists(t, name, "the rename comes first")
		return errors.New("the disk has gone")
	}
	output, status := dealerSays(threeDealt + "save " + name)
	assert.Contains(t, output, "the disk has gone")
	assert.NotContains(t, output, "Saved")
	assert.Equal(t, someFailed, status)
}

func TestTheTemplateFilledInIsALanguage(t *testing.T) {
	template, status := dealerSays("", "-template")
	require.Equal(t, allHeld, status)
	name := filepath.Join(t.TempDir(), "es.po")
	filled := strings.NewReplacer(`Language: \n`, `Language: es\n`, "\"Board: %s\"\nmsgstr \"", "\"Board: %s\"\nmsgstr \"Mesa: %s")
	require.NoError(t, os.WriteFile(name, []byte(filled.Replace(template)), 0o600))
	output, _ := dealerSays(threeDealt+"call; call; check", "-lang", name)
	assert.Contains(t, output, "Mesa: 2c 7d 8c\n")
	assert.Contains(t, output, "Ann (seat 1) to act")
}
