// Package lang holds every message of the library, in every language.
//
// Start with [WriteTemplate] to add a language: fill in the file that it writes, and
// pass that to [Load]. The [Language] that comes back goes wherever table.French
// does. What the file lacks is said in English. docs/languages.md is the manual.
//
// A message is written in English where it is used, and that text is the key to
// its translations, as in gettext. [table.Language.Sprintf] words it in one language,
// and [Format] and [Errorf] in all, for code that does not know its reader.
// It is a format of package fmt, with two additions:
//
//	"%d {hand|hands}"     a plural, which agrees with the argument before it
//	"{[2]is|are} %s %d"   or with the argument of that number
//	"{keyword}fold"       a context, never printed, which tells two uses apart
package lang
