package lang

// Glossary returns the English words that the library's French has under each type's name.
func Glossary() map[string][]string {
	byType := map[string][]string{}
	for _, name := range fileNames(libraryFiles, "fr") {
		for _, e := range mustParse(libraryFiles, name).entries {
			if namesValues(e.context) {
				byType[e.context] = append(byType[e.context], e.english)
			}
		}
	}
	return byType
}
