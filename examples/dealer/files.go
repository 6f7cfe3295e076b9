package main

import (
	"fmt"
	"os"
	"strings"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/floortest/script"
)

func readScript(name string) ([]script.Case, error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close() //nolint:errcheck // it was only read
	return script.Read(name, file)
}

// runFiles prints a line for each case that fails, and then a summary.
func runFiles(names []string, seed uint64, say voice) int {
	held, failed, unread := 0, 0, 0
	for _, name := range names {
		cases, err := readScript(name)
		if err != nil {
			unread++
			say.line(say.explain(err))
		} else if len(cases) == 0 {
			say.sentencef("%s holds no command", "%s ne contient aucune commande", name)
		}
		for _, c := range cases {
			if err := c.Run(script.Options{Shuffler: card.Seeded(seed)}); err != nil {
				failed++
				say.line(say.explain(err))
			} else {
				held++
			}
		}
	}
	summary := fmt.Sprintf(say.text("%d cases: %d passed, %d failed", "%d cas : %d sans faute, %d en échec"), held+failed, held, failed)
	if held+failed == 1 {
		summary = strings.Replace(summary, "cases", "case", 1)
	}
	if unread > 0 {
		summary += fmt.Sprintf(say.text("; %d of %d files not read", " ; fichiers non lus : %d sur %d"), unread, len(names))
	}
	if failed > 0 {
		summary += fmt.Sprintf(" (-seed %d)", seed)
	}
	say.line(summary)
	if failed+unread > 0 {
		return someFailed
	}
	return allHeld
}
