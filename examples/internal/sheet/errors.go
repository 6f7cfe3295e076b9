package sheet

import (
	"fmt"
	"strings"

	"github.com/croupier/croupier/table"
)

// Cause is why a file cannot be read.
type Cause uint8

// The causes.
const (
	Empty Cause = iota
	TooLarge
	TooManyRows
	LongLine
	Workbook
	NotText
	UnknownEncoding
	NoHeader
	SecondHeader
	ColumnTwice
	OtherSeparator
	BadQuote
	ExtraCells
)

var causes = [...][2]string{
	Empty:       {"the file is empty", "le fichier est vide"},
	TooLarge:    {"the file is larger than 16 MiB", "le fichier dépasse 16 Mio"},
	TooManyRows: {"there are more than 100,000 rows", "il y a plus de 100 000 lignes"},
	LongLine:    {"the line is longer than 64 KiB", "la ligne dépasse 64 Kio"},
	Workbook:    {"this is a workbook: save it as CSV", "c'est un classeur : enregistrez-le en CSV"},
	NotText:     {"this is not text: save it as CSV", "ce n'est pas du texte : enregistrez-le en CSV"},
	UnknownEncoding: {
		"the accents are in neither UTF-8 nor Windows-1252: save the file as CSV UTF-8",
		"les accents ne sont ni en UTF-8 ni en Windows-1252 : enregistrez le fichier en CSV UTF-8"},
	NoHeader: {
		"there is no header: add a first row that names the columns, such as %.60q",
		"il n'y a pas d'en-tête : ajoutez une première ligne qui nomme les colonnes, par exemple %.60q"},
	SecondHeader: {
		"this looks like a second header: keep one table, with one header",
		"cela ressemble à un second en-tête : gardez un seul tableau, avec un seul en-tête"},
	OtherSeparator: {
		"the rows are not divided as the header is: give each column a heading, with the same separator",
		"les lignes ne sont pas découpées comme l'en-tête : donnez un titre à chaque colonne, avec le même séparateur"},
	ColumnTwice: {
		"the column %.60q repeats another: remove or rename one",
		"la colonne %.60q en répète une autre : supprimez ou renommez l'une des deux"},
	BadQuote: {
		"a quotation mark is not closed, or text follows it: quote the whole cell, and double the marks inside",
		"un guillemet n'est pas fermé, ou du texte le suit : entourez toute la cellule de guillemets, et doublez ceux qu'elle contient"},
	ExtraCells: {
		"there are more cells than headings, up to %.60q: quote any name or number that holds the separator",
		"il y a plus de cellules que de colonnes, jusqu'à %.60q : mettez entre guillemets tout nom ou nombre qui contient le séparateur"},
}

// Error reports a file that cannot be read for certain.
type Error struct {
	Line  int
	Cause Cause
	Text  string // the cell at fault, for some causes
}

func (e *Error) Error() string { return fmt.Sprintf("line %d: %s", e.Line, e.Explain(table.English)) }

// Explain returns the cause, without the line, in English or French.
func (e *Error) Explain(language table.Language) string {
	format := causes[e.Cause][language]
	if !strings.Contains(format, "%") {
		return format
	}
	return fmt.Sprintf(format, e.Text)
}
