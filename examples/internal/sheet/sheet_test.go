package sheet_test

import (
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"github.com/croupier/croupier/examples/internal/sheet"
	"github.com/croupier/croupier/table"
)

var (
	name  = &sheet.Column{Names: "{column}name|full name", Weak: "player|players"}
	chips = &sheet.Column{Names: "chips|jetons"}
)

func read(text string) ([]string, error) {
	s, err := sheet.Read(strings.NewReader(text), name, chips)
	var cells []string
	for _, row := range s.Rows {
		cells = append(cells, row.Cell(name), row.Cell(chips))
	}
	return cells, err
}

const clean = "name,chips\nZoé,10\nLœb,20\n"

var sameAsClean = map[string]string{
	"clean":                clean,
	"no last line end":     strings.TrimSpace(clean),
	"BOM and CRLF":         "\uFEFF" + strings.ReplaceAll(clean, "\n", "\r\n"),
	"CR":                   strings.ReplaceAll(clean, "\n", "\r"),
	"semicolons":           strings.ReplaceAll(clean, ",", ";"),
	"tabs":                 strings.ReplaceAll(clean, ",", "\t"),
	"separator hint":       "sep=;\n" + strings.ReplaceAll(clean, ",", ";"),
	"Windows-1252":         "NOM;Jetons\nZo\xe9;10\nL\x9cb;20\n",
	"mixed encodings":      "NOM;Jetons\nZo\xe9;10\nLœb;20\n",
	"decomposed accents":   strings.ReplaceAll(clean, "é", "e\u0301"),
	"titles and blanks":    "Friday, 8 pm;;\n\"Spring\" cup\n;;\n;Nom;Jetons (total)\n\n;Zoé;10\n;;\n;Lœb;20;;\n",
	"a title that fits":    "Players\n\n" + clean,
	"other columns":        "Player,chips,Name,mail\n1,10,Zoé\n2,20,Lœb,\"a\nb\"\n",
	"padding and quotes":   " Name , \"Chips\"\n \"Zoé\", 10 \nLœb\u00a0,\"20\"\n",
	"a title with a count": "Players;2\n\nNom;Club;Jetons\nZoé;Player;10\nLœb;Player;20\n",
	"wordy headings":       "Nom du joueur;Chips per player\nZoé;10\nLœb;20\n",
	"two languages":        "Nom / Name;Jetons/Chips\nZoé;10\nLœb;20\n",
	"wrapped headings":     "\"Player\nname\",\"Chips\n(total)\"\nZoé,10\nLœb,20\n",
	"header on every page": "name,chips\nZoé,10\nname,chips\nLœb,20\n",
}

func TestSavedFormsReadLikeTheCleanFile(t *testing.T) {
	want := []string{"Zoé", "10", "Lœb", "20"}
	for form, text := range sameAsClean {
		cells, err := read(text)
		require.NoError(t, err, form)
		assert.Equal(t, want, cells, form)
	}
	for _, order := range []unicode.Endianness{unicode.LittleEndian, unicode.BigEndian} {
		for _, mark := range []unicode.BOMPolicy{unicode.UseBOM, unicode.IgnoreBOM} {
			text, err := unicode.UTF16(order, mark).NewEncoder().String(clean)
			require.NoError(t, err)
			cells, err := read(text)
			require.NoError(t, err)
			assert.Equal(t, want, cells)
		}
	}
}

func TestOneColumnKeepsItsCommasAndQuotes(t *testing.T) {
	cells, err := read("Players\nNom\nDupont, Jo\nJo \"Ace\" Smith\n\"A; B\"\nC;\n")
	require.NoError(t, err)
	assert.Equal(t, []string{"Dupont, Jo", "", `Jo "Ace" Smith`, "", "A; B", "", "C", ""}, cells)
}

func TestATitleIsNotTheHeaderAndNorIsARow(t *testing.T) {
	for _, text := range []string{
		"Players;2\n\nNom;Club\nZoé;Lyon\nBo;Nice\n",
		"Players\n\nNorth club\nFriday\n\nRoom 2\nNom\nZoé\nBo\n",
		"Player;Role\nZoé;Player\nBo;Player\n",
	} {
		cells, err := read(text)
		require.NoError(t, err, text)
		assert.Equal(t, []string{"Zoé", "", "Bo", ""}, cells, text)
	}
}

func TestRefusalsNameTheLine(t *testing.T) {
	for text, want := range map[string]string{
		"\n;;\n":               `1: the file is empty`,
		"PK\x03\x04":           `1: this is a workbook`,
		"name\nA\x00":          `2: this is not text`,
		"name\nA\nZo\x8e\n":    `3: the accents`,
		"\nAda\nBo\n":          `2: there is no header.*"name / nom"`,
		"player;player\nA;B\n": `1: the column.*"player"`,
		"Name;Cup\nDate;6 March\n\nPlayer;Club\nA;B\n":    `4: this looks like a second header`,
		"name\n\nAda;Lyon\nBo;Nice\n":                     `3: the rows are not divided`,
		"name;chips\nAda,10\nBo,20\n":                     `2: the rows are not divided`,
		"name,\"a\nb\"\nAda,1,2\n":                        `3: there are more cells.*"2"`,
		"name\n" + strings.Repeat("a\n", sheet.MaxRows+1): `100002: there are more than 100,000`,
		"name\n" + strings.Repeat(",", sheet.MaxLine):     `2: the line is longer`,
		"x\nname,Nom\n":                                   `2: the column.*"Nom"`,
		"x\nname\n\n\"Ada\nBo\n":                          `4: a quotation mark`,
		"name\nA\"da\n\"Bo\nCy\n":                         `3: a quotation mark`,
		"name,chips\nAda,1,500\n":                         `2: there are more cells.*"500"`,
		strings.Repeat("a", sheet.MaxBytes+1):             `1: the file is larger`,
	} {
		_, err := read(text)
		require.Error(t, err)
		assert.Regexp(t, "^line "+want, err.Error())
		assert.Regexp(t, `^ligne \d+ : [^%]+$`, table.French.Sprint(err))
	}
}

func TestNumbers(t *testing.T) {
	for _, text := range []string{"1500", "1 500", "1\u00a0500", "1\u202f500", "1,500", "1.500", "1'500", "1500.0", "1 500,00", "1,500.00", "1.5k", "1,5 K", "0.0015M", "$1,500", "1 500 €", "1.500E+03", "1,50000e3"} {
		n, ok := sheet.Whole(text)
		assert.True(t, ok, text)
		assert.EqualValues(t, 1500, n, text)
	}
	for _, text := range []string{"", "-5", "1,5", "15 00", "0,500", "1,500 000", "1500,000", "1e3", "1.5E+03", "1.500E+00", "1.5001E+03", "12a", "99999999999999999999"} {
		_, ok := sheet.Whole(text)
		assert.False(t, ok, text)
	}
}

func TestDurations(t *testing.T) {
	for text, want := range map[string]time.Duration{
		"20": 20 * time.Minute, "20 Min": 20 * time.Minute, "20'": 20 * time.Minute, "0:20": 20 * time.Minute,
		"20:00": 20 * time.Minute, "00:20:00": 20 * time.Minute, "1:00": time.Hour, "1h30": 90 * time.Minute, "7,5": 450 * time.Second,
		"20:00:00": 20 * time.Minute, "2.0E+01": 20 * time.Minute, "7.5E+00": 450 * time.Second, "90 s": 90 * time.Second, "1,5 heures": 90 * time.Minute, "2h": 2 * time.Hour,
	} {
		d, ok := sheet.Duration(text, time.Minute)
		assert.True(t, ok, text)
		assert.Equal(t, want, d, text)
	}
	for _, text := range []string{"", "soon", "-1", "1441", "25h", "1:60", "3:00", "20:00:30", "20 days"} {
		_, ok := sheet.Duration(text, time.Minute)
		assert.False(t, ok, text)
	}
}

func TestWrittenCellsStayText(t *testing.T) {
	names := []string{"=SUM(A1)", "+33", "-1", "@x", "'=x", `a "b"; c, d`, "O'Neil"}
	rows, want := [][]string{{"name", "chips"}}, []string{}
	for _, text := range names {
		rows, want = append(rows, []string{text, "1"}), append(want, text, "1")
	}
	for language, start := range map[table.Language]string{
		table.English: "\uFEFFname,chips\r\n'=SUM(A1),1\r\n'+33,1\r\n'-1,1\r\n'@x,1\r\n",
		table.French:  "\uFEFFname;chips\r\n'=SUM(A1);1\r\n",
	} {
		file := sheet.Mark + sheet.Format(language, rows, 1)
		assert.Equal(t, start, file[:len(start)])
		cells, err := read(file)
		require.NoError(t, err)
		assert.Equal(t, want, cells)
	}
}

// However a spreadsheet splits the file, no cell of it starts a formula, and every name reads back.
func TestNoSeparatorUncoversAFormula(t *testing.T) {
	for _, text := range []string{"a;=1+1;b", "x,=2+2,y", `a;"=1";b`, "a; @x", "a|-1", "a;'=1", "=a,=b;=c", "1;=2"} {
		for _, language := range []table.Language{table.English, table.French} {
			file := sheet.Format(language, [][]string{{"name", "chips"}, {text, "1"}}, 1)
			for cell := range strings.FieldsFuncSeq(file, func(r rune) bool { return strings.ContainsRune(",;|\t\n", r) }) {
				assert.NotRegexp(t, `^[" ]*[-=+@]`, cell, file)
			}
			cells, err := read(file)
			require.NoError(t, err)
			assert.Equal(t, []string{text, "1"}, cells)
		}
	}
}

func TestNamesThatLookLikeValuesStayText(t *testing.T) {
	for guard, names := range map[string][]string{
		"'": {"007", "1/2", "1-2", "1e5", "12:30", "8 pm", "50%", "$5", "(5)", "1.5", "TRUE", "Vrai", "May 5", "3 déc", "#N/A", "'007", "００７", "5 EUR", "1er mai", "2026-03-06T20:00Z"},
		"":  {"50 Cent", "R2D2", "Player 1", "May", "O'Neil", "Trueman"},
	} {
		for _, text := range names {
			file := sheet.Format(table.English, [][]string{{"name", "chips"}, {text, "1"}}, 1)
			assert.Equal(t, "name,chips\r\n"+guard+text+",1\r\n", file)
			cells, err := read(file)
			require.NoError(t, err)
			assert.Equal(t, []string{text, "1"}, cells)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, text := range sameAsClean {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		cells, err := read(text)
		if err != nil {
			require.Regexp(t, `^line [1-9]`, err.Error())
		}
		for _, cell := range cells {
			require.True(t, utf8.ValidString(cell))
			require.NotContains(t, cell, "\n")
			if n, ok := sheet.Whole(cell); ok {
				require.GreaterOrEqual(t, n, int64(0))
			}
			if d, ok := sheet.Duration(cell, time.Minute); ok {
				require.True(t, d >= 0 && d <= 24*time.Hour)
			}
		}
	})
}
