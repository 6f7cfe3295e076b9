package main

import (
	"errors"
	"io"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/charmap"

	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/tournament"
)

var playerLists = []string{
	"Name\nZoé Roi\nBo Dame\n",
	"\uFEFFJOUEUR\r\n\r\nZoé Roi\r\nBo  Dame \r\nTotal : 2 joueurs\r\n",
	"Tournoi du vendredi;;\n;;\nN°;NOM;Pr\xe9nom\n1;Roi;Zo\xe9\n2;Dame;Bo\n3;;\n",
	"Player,First name,Last name,Paid\n1,Zoé,Roi,20\n2,Bo,Dame,20\nTOTAL,,,40\n",
	"sep=;\nNom du joueur;Prénom du joueur\nRoi;Zoé\nDame;Bo\n",
	"Name,Surname\nZoé,Roi\nBo,Dame\n",
	"Last,First\nRoi,Zoé\nDame,Bo\n",
	"Full name,First name\nZoé Roi,Zoé\nBo Dame,Bo\n",
	"Joueurs;2\n\nNom / Name;Club\nZoé\u00a0Roi;Lyon\nBo Dame;Nice\n",
}

func TestPlayerListsReadAlike(t *testing.T) {
	for _, text := range playerLists {
		names, err := new(sheetReader).players(strings.NewReader(text))
		require.NoError(t, err, text)
		assert.Equal(t, []string{"Zoé Roi", "Bo Dame"}, names, text)
	}
}

func TestBadPlayerLists(t *testing.T) {
	for text, want := range map[string]string{
		"Ada\nBo\n":                         "line 1: there is no header",
		"Name\nAda\n#N/A\n":                 `line 3: "#N/A" is a formula's error`,
		"Nom;Prénom\n#REF!;Ada\n":           `line 2: "Ada #REF!" is a formula's error`,
		"Title\nName\n":                     "line 2: there is no player",
		"Name,Club\nAda,x\n,y\n":            "line 3: the player has no name",
		"Name\n" + strings.Repeat("x", 201): "line 2: a name has at most 200 bytes",
	} {
		_, err := new(sheetReader).players(strings.NewReader(text))
		assert.ErrorContains(t, err, want)
	}
}

func TestWhatIsDoubtfulInAListGetsANotice(t *testing.T) {
	for text, want := range map[string]string{
		"Name,Present\nAda,no\n":              "line 1: these columns are not read: Present",
		"Name\nAda\nTotal\n":                  `line 3: "Total" is passed over`,
		"Name\nAda\n\nPrinted on 6 March\n":   `line 4: "Printed on 6 March" is read as a player`,
		"Name\nAda\n12\n":                     `line 3: "12" is read as a player`,
		"First,Last\nAda,A\n\nWaiting list\n": `line 4: "Waiting list" is read as a player`,
		"Name\nZoÃ©\n":                        `line 2: "ZoÃ©" would be "Zoé"`,
		"Name\n?ukasz\n":                      `line 2: "?ukasz" seems to have lost a letter`,
		"Name\nZo\uFFFD\n":                    "seems to have lost a letter",
		"Name,\nAda,Roi\nBo,Dame\n":           `line 2: the column of "Roi" has no heading`,
		",Name\nAda,Roi\n":                    `line 2: the column of "Ada" has no heading`,
		",Name\n1,Ada\n,-----\n":              `line 3: "-----" is passed over`,
		"| Name |\n|:---|\n| Ada |\n":         `line 2: ":---" is passed over`,
		"Name\n1. Ada\n":                      `line 2: "1. Ada" is read as it stands`,
		"Name\n<b>Ada</b>\n":                  `line 2: "<b>Ada</b>" is read as it stands`,
		"Name\nZoé\nZoe\n":                    `line 3: "Zoe" is much like the name on line 2`,
	} {
		var r sheetReader
		_, err := r.players(strings.NewReader(text))
		require.NoError(t, err, text)
		require.Len(t, r.notices, 1, text)
		assert.ErrorContains(t, r.notices[0], want)
	}
}

var structures = []string{
	"level,small blind,big blind,ante,minutes,smallest chip\n1,75,150,0,20,25\nbreak,,,,10,100\n2,1500,3000,200,20,\n",
	"Blinds for Friday\n\nLevel,SB,BB,Ante,Duration (min),Chip\n1,75,150,-,20,25\n,BREAK,,,10,100\n2 (after the break),\"1,500\",\"3,000\",200,20,100\nTotal,,,,50\n",
	"Structure;;;;;\r\nNIVEAU;Petite blinde;Grosse blinde;Ante;Dur\xe9e;Jeton\r\n1;75;150;;20 min;\r\nPause d\xeener;0;0;;10 min;100\r\n;;;;;\r\n2;1\xa0500;3 000;200;0:20;\r\n",
	"Blindes\tAnte\tTemps\tRace\n75 / 150\t\t00:20:00\nPause\t\t00:10:00\t100\n1 500/3 000\t200\t00:20:00\n",
	"Level,Blinds,Ante,Minutes,Chip\n1,(75/150),,2.0E+01\nBreak,,,1.0E+01,1.00E+02\n2,(1500-3000),2.00E+02,20\n",
	"Niveau;Blindes;Durée du niveau;Jeton\n1;75/150;20:00:00\nDîner (10 min);;;100\n2;1,5k / 3k (200);20:00:00\n3;;;\n4;;;\n",
	"Level,\"Small\nblind\",\"Big\nblind\",Ante,Length (seconds),Chip\n1,$75,$150,,1200\nBreak,75,150,,600,100\n2,1500,3000,200,1200\n",
}

func TestStructuresReadAlike(t *testing.T) {
	want := []tournament.Level{
		{Stakes: table.Stakes{SmallBlind: 75, BigBlind: 150}, Duration: 20 * time.Minute},
		{Break: true, Duration: 10 * time.Minute, Race: 100},
		{Stakes: table.Stakes{SmallBlind: 1500, BigBlind: 3000, Ante: 200}, Duration: 20 * time.Minute},
	}
	for _, text := range structures {
		var r sheetReader
		s, err := r.structure(strings.NewReader(text), []table.Game{table.Holdem}, 0)
		require.NoError(t, err, text)
		assert.Equal(t, want, s.levels, text)
		assert.EqualValues(t, 25, s.chip, text)
		assert.Len(t, r.notices, strings.Count(text, "Total"), text)
	}
}

func TestARemarkCanMakeAnotherColumn(t *testing.T) {
	s, err := new(sheetReader).structure(strings.NewReader("SB;BB;Ante (BB);Durée (h)\n25;50;50;0,5\n"), []table.Game{table.Holdem}, 0)
	require.NoError(t, err)
	assert.Equal(t, []tournament.Level{{Stakes: table.Stakes{SmallBlind: 25, BigBlind: 50, BigBlindAnte: 50}, Duration: 30 * time.Minute}}, s.levels)
}

func TestWhatIsDoubtfulInAStructureGetsANotice(t *testing.T) {
	for text, want := range map[string]string{
		"500;1000;20\n1;2;20\n":                 "line 3: the stakes go down, to 1/2",
		"25;50;20\n50;1000;20\n":                "line 3: the blinds are far apart: 50/1,000",
		"25;50;20;50\n50;100;20;100\n":          "line 2: every player pays an ante of 50",
		"25;50;20;;\n50;100;20;;25\n":           `line 3: the column of "25" has no heading`,
		"25;50;0,20\n50;100;20\n":               "line 2: the length is read as 12s",
		"25;50;20\nColour up;;10\n100;200;20\n": "line 3: no race is scheduled",
	} {
		var r sheetReader
		_, err := r.structure(strings.NewReader("sb;bb;minutes;ante;\n"+text), []table.Game{table.Holdem}, 0)
		require.NoError(t, err, text)
		require.Len(t, r.notices, 1, text)
		assert.ErrorContains(t, r.notices[0], want)
	}
}

func TestALevelThatLacksACellGetsANotice(t *testing.T) {
	for text, want := range map[string]string{
		"level,sb,bb,ante,minutes\n1,25,50,0,20\n2,50,100,20\n":               "line 3: the row has too few cells, so nothing is under \"minutes\"",
		"level,sb,bb,minutes\n1,25,50,20\nbreak,,,5\n50,100,200\n":            "line 4: the row has too few cells",
		"sb,bb,ante,minutes,note\n25,50,0,20,\n50,100,20,\n":                  "line 3: the row has too few cells",
		"sb,bb,minutes,ante\n25,50,20,5\n50,100,25\n100,200,20,25\n":          "line 3: the row has too few cells, so nothing is under \"ante\"",
		"sb,bb,ante,minutes\n25,50,0,20\n50,100,20,\n":                        "",
		"sb,bb,minutes,ante,chip\n25,50,20\n50,100,20,25,25\n100,200,20,25\n": "",
	} {
		var r sheetReader
		_, err := r.structure(strings.NewReader(text), []table.Game{table.Holdem}, 0)
		require.NoError(t, err, text)
		if want == "" {
			assert.Empty(t, r.notices, text)
		} else {
			assert.ErrorContains(t, errors.Join(r.notices...), want, text)
		}
	}
}

func TestAStackThatMayHaveShiftedGetsANotice(t *testing.T) {
	for text, want := range map[string]string{
		"name,chips,\nAna,25,000\n":                      "line 2: the chips are read as 25. If 25,000 is one number, write 25000",
		"name,chips,note\nAna,25,500\n":                  "line 2: the chips are read as 25.",
		"name,table,chips,seat\nAna,1,500,3\nBo,700,5\n": "line 3: the row has too few cells, so nothing is under \"seat\"",
		"name,chips,no\nAna,2500,101\nBo,500,2\n":        "",
		"name,chips,note\nAna,500,late\nBo,700\n":        "",
	} {
		var r sheetReader
		_, err := r.stacks(strings.NewReader(text))
		require.NoError(t, err, text)
		if want == "" {
			assert.Len(t, r.notices, 1, text) // for the column that is not read
		} else {
			assert.ErrorContains(t, errors.Join(r.notices...), want, text)
		}
	}
}

func TestBadStructures(t *testing.T) {
	const header = "sb,bb,minutes,chip\n"
	for text, want := range map[string]string{
		"sb,minutes\n25,20\n":                          `line 1: the header has no column "big blind"`,
		"sb,bb\n25,50\n":                               `line 1: the header has no column "minutes"`,
		header:                                         "line 1: there is no level",
		"sb (k),bb (k),minutes\n1,2,20\n":              `line 2: under "sb (k)", write each amount in full`,
		"Blindes (x 100);Durée\n1/2;20\n":              "write each amount in full",
		"Blindes (en milliers);Durée\n1/2;20\n":        "write each amount in full",
		"blinds,ante,minutes\n25/50/5,10,20\n":         `line 2: "25/50/5" has 5 where another column has 10`,
		"sb,bb,blinds,minutes\n25,50,50/100,20\n":      `line 2: "50/100" has 50 where another column has 25`,
		header + "25,5O,20\n":                          `line 2: under "bb", "5O" is not a whole number`,
		header + "25,\"1,5\",20\n":                     `line 2: under "bb", "1,5" is not a whole number`,
		header + "1,500,3,000,20\n":                    "line 2: there are more cells than headings",
		header + "25,1.13E+04,20\n":                    `line 2: under "bb", "1.13E+04" may have lost digits`,
		header + "25,50,3:00\n":                        `line 2: "3:00" is not a clear length of time`,
		"min,sb,bb,ante,note\n20,500,1,000\n":          "line 2: 1,000 is split over two cells: write 1000",
		"sb,bb,time\n25,50,19:00\n50,100,19:20\n":      `line 1: "time" seems to hold times of day`,
		"blinds,,min\n25,50,20\n":                      `line 2: "25" is not two blinds`,
		header + "25,50,20\nbreak,,5,25\n100,200,20\n": "line 3: the smallest chip is already 25",
		header + "25,50,soon\n":                        `line 2: "soon" is not a clear length of time`,
		header + "25,50\n50,100\n":                     "line 2: there is no length",
		header + "50,25,20\n":                          "line 2: the small blind, 50, is above",
		header + ",50,20\n":                            `line 2: there is nothing under "small blind"`,
		header + "25,,20\n":                            "line 2: there is no big blind",
		header + "25,50,20\nbreak,,5\n":                "line 3: the structure ends with a break",
		header + "25,50,20,25\n60,60,5,60":             "line 3: chips of 25 cannot be raced into chips of 60",
		header + "25,50,20\n\n50,100,5,100":            "line 4: 50 cannot be paid",
	} {
		_, err := new(sheetReader).structure(strings.NewReader(text), []table.Game{table.Holdem}, 0)
		require.ErrorContains(t, err, want)
		assert.Regexp(t, `^ligne \d : [^%]+$`, table.French.Sprint(err))
	}
}

func TestBlindsThatBecameADateAreRefused(t *testing.T) {
	read := func(blinds string) error {
		_, err := new(sheetReader).structure(strings.NewReader("level,blinds,minutes\n1,"+blinds+",20\n2,50/100,20\n"), []table.Game{table.Holdem}, 0)
		return err
	}
	for _, date := range []string{"05/10/2026", "5/10/2026", "5/10/26", "10/20/2026", "10/30/26", "01/02/01", "5-10-2026", "2026-10-05", "05.10.2026", "10-May", "46301",
		"2026/10/05", "05-oct.", "Oct-25", "5 octobre 2026", "01/10/50", "10/1/1950", "5/10/2026 0:00", "2026-10-05T00:00:00", "5.10."} {
		require.ErrorContains(t, read(date), `line 2: "`+date+`" looks like a date`)
	}
	for _, text := range []string{"46300", "0.5", "-25/50", "/25/50"} {
		require.ErrorContains(t, read(text), "is not two blinds", text)
	}
	for _, blinds := range []string{"5/10", "5/10/1", "5/10/10", "10/20/20", "10/25/25", "25/50/5", "5/10 (25)"} {
		require.NoError(t, read(blinds), blinds)
	}
}

func saveList(t *testing.T, as *charmap.Charmap, name string) io.Reader {
	t.Helper()
	text, err := as.NewEncoder().String("Name\n" + name + "\n")
	require.NoError(t, err)
	return strings.NewReader(text)
}

var accentedNames = strings.Fields(`Anaïs Noël Éloi Zoé Zoë Hélène Benoît Jérôme François Müller Jäger Björn Håkan Søren Muñoz López García Raúl
	João Simões Nicolò Özil Ümit Åsa Álvaro Óscar Weiß NOËL ANAÏS RENÉ MÜLLER Çelik Miró Díaz D’Arc Lecœur`)

func TestAListInWindows1252IsRead(t *testing.T) {
	for _, name := range append(strings.Fields("MILOŠ Miloš DUŠAN Dušan Šárka ANŽE Žiga LŒB O’Neil O‘Neil GUIMARÃES SIMÕES"), accentedNames...) {
		var r sheetReader
		names, err := r.players(saveList(t, charmap.Windows1252, name))
		require.NoError(t, err, name)
		assert.Equal(t, []string{name}, names)
		assert.Empty(t, r.notices, name)
	}
}

func TestAListInMacRomanIsRefusedOrNotedWithTheRightName(t *testing.T) {
	for i, name := range accentedNames {
		var r sheetReader
		_, err := r.players(saveList(t, charmap.Macintosh, name))
		if err != nil || i < 4 {
			require.ErrorContains(t, err, "line 2: the accents", name)
		} else {
			assert.ErrorContains(t, errors.Join(r.notices...), `would be "`+name, name)
		}
	}
}

// Whatever reads must be playable and come back whole from the page that edits it, and whatever does not must be refused by its line.
func FuzzSheets(f *testing.F) {
	for _, text := range append(playerLists, structures...) {
		f.Add(text)
	}
	f.Add("sb,bb,length\n1,2,20 s\n2,4,67.5 s\n")
	f.Fuzz(func(t *testing.T, text string) {
		for _, game := range []table.Game{table.Holdem, table.Razz} {
			s, err := new(sheetReader).structure(strings.NewReader(text), []table.Game{game}, 0)
			if err != nil {
				require.Regexp(t, `^line [1-9]`, err.Error())
				continue
			}
			_, err = tournament.New(tournament.Config{Game: game, Chip: s.chip, Levels: s.levels, Entry: tournament.Purchase{Chips: s.chip}})
			require.NoError(t, err)
			edited := levelsSheet(tournament.Config{Chip: s.chip, Levels: s.levels})
			again, err := new(sheetReader).structure(strings.NewReader(edited), []table.Game{game}, 0)
			require.NoError(t, err, edited)
			require.Equal(t, s, again, edited)
		}
		names, err := new(sheetReader).players(strings.NewReader(text))
		if err != nil {
			require.Regexp(t, `^line [1-9]`, err.Error())
		}
		require.NotContains(t, names, "")
	})
}

func TestANameInAnotherEncodingIsNeverMisreadInSilence(t *testing.T) {
	readers := map[string]func(*sheetReader, io.Reader) error{
		"players": func(r *sheetReader, file io.Reader) error { _, err := r.players(file); return err },
		"members": func(r *sheetReader, file io.Reader) error { _, err := r.members(file); return err },
		"stacks":  func(r *sheetReader, file io.Reader) error { _, err := r.stacks(file); return err },
	}
	for as, names := range map[*charmap.Charmap]string{
		charmap.Macintosh:   "Anaïs Raúl Maëlle Léa Inès Aimé Chloë Gaëtan Loïc Éric Ève Anaël Günther Jörg Peña Agnès Côme Benoît Ángel Íñigo",
		charmap.CodePage850: "Zoé Hélène François Noël Anaïs Jérôme Müller Jörg Muñoz García López Raúl Éloi Çelik Søren João Álvaro Nicolò",
		charmap.Windows1250: "Łukasz Paweł Wałęsa Dvořák Jiří Čapek Němec Kovačić Petrović Kamiński Bąk Ştefan Gergő",
		charmap.Windows1251: "Иван Лев Ольга",
		charmap.Windows1253: "Νίκος",
		charmap.Windows1254: "Şahin Yılmaz Doğan İpek Ayşe",
		charmap.ISO8859_15:  "Lœb Miloš Žiga",
	} {
		for name := range strings.FieldsSeq(names) {
			text, err := as.NewEncoder().String("Name,Chips\n" + name + ",100\n")
			require.NoError(t, err)
			for list, read := range readers {
				var r sheetReader
				err := read(&r, strings.NewReader(text))
				assert.Regexp(t, `line 2: (the accents|".*" would be "`+name+`")`, errors.Join(append(r.notices, err)...), "%s in %v, among the %s", name, as, list)
			}
		}
	}
}

func TestThreeDecimalsInASharePassForNoThousands(t *testing.T) {
	_, err := parseShares("41.667/33/25")
	require.ErrorContains(t, err, "at most two decimals")
	_, err = parsePoints("1,125")
	require.Error(t, err)
	shares, err := parseShares("1,250/62,5")
	require.NoError(t, err)
	assert.Equal(t, []int64{125_000, 6250}, shares)
}

func TestTypedQualifiersMayStandBetweenCommas(t *testing.T) {
	want := []tournament.Qualifier{{Name: "Roy, Bob", Chips: 61_000}, {Name: "Ana", Chips: 1500}}
	for _, text := range []string{"Roy, Bob 61,000; Ana 1500", "Roy, Bob 61,000, Ana 1,500", "Roy, Bob 61k,Ana 1,5k", "Roy, Bob 61 000 et Ana 1 500"} {
		players, err := typedQualifiers(text)
		require.NoError(t, err, text)
		assert.Equal(t, want, players, text)
	}
}

func TestANameTwiceInAFlightGetsANotice(t *testing.T) {
	var r sheetReader
	_, err := r.stacks(strings.NewReader("Name,Chips\nAna,1000\nANA,2000\n"))
	require.NoError(t, err)
	require.Len(t, r.notices, 1)
	assert.ErrorContains(t, r.notices[0], `line 3: "ANA" is also on line 2`)
}
