package lang

// Glossary returns the English words that the library's French has under each type's name.
func Glossary() map[string][]string {
	byType := map[string][]string{}
	for _, e := range entries() {
		if namesValues(e.Context) {
			byType[e.Context] = append(byType[e.Context], e.English)
		}
	}
	return byType
}
