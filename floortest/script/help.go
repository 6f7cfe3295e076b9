package script

import (
	"slices"
	"strings"

	"github.com/croupier/croupier/table"
)

// Topic is a group of commands, as help lists them.
type Topic struct {
	Name    string // the word that asks for it
	Title   string
	Entries []Entry
}

// Entry is one command: how it is written, and what it does.
type Entry struct {
	Usage, Meaning string
}

// Help returns the commands in that language: those of the topic that about
// names, or else those that have it among their words. With nothing asked it returns all.
func Help(about string, language table.Language) []Topic {
	about = plain(about)
	var topics []Topic
	for _, s := range grammar().sections {
		topic := Topic{Name: s.in(language), Title: language.Sprint(s.title)}
		for _, v := range s.verbs {
			words := strings.FieldsFunc(plain(v.usage.in(table.English)+" "+v.usage.in(table.French)), func(r rune) bool { return strings.ContainsRune(" |[]", r) })
			if about == "" || s.is(about) || slices.Contains(words, about) {
				topic.Entries = append(topic.Entries, Entry{v.usage.in(language), language.Sprint(v.meaning)})
			}
		}
		if len(topic.Entries) > 0 {
			topics = append(topics, topic)
		}
	}
	return topics
}
