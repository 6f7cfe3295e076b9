package main

import (
	"fmt"
	"os"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/floortest/script"
	"github.com/croupier/croupier/rules"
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
func runFiles(names []string, house rules.House, seed uint64, say voice) int {
	held, failed, unread := 0, 0, 0
	for _, name := range names {
		cases, err := readScript(name)
		if err != nil {
			unread++
			say.line(say.explain(err))
		} else if len(cases) == 0 {
			say.sentencef("%s holds no command", name)
		}
		for _, c := range cases {
			if err := c.Run(script.Options{House: house, Shuffler: card.Seeded(seed)}); err != nil {
				failed++
				say.line(say.explain(err))
			} else {
				held++
			}
		}
	}
	summary := say.text("%d {case|cases}: %d passed, %d failed", held+failed, held, failed)
	if unread > 0 {
		summary += say.text("; %d of %d files not read", unread, len(names))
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
