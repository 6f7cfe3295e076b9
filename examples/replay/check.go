package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"

	"github.com/croupier/croupier/phh"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

type checker struct {
	match, differ, refused, unchecked int

	stdin    io.Reader
	out      io.Writer
	house    *rules.House // nil leaves it to each hand
	verbose  bool
	language *table.Language
}

func (c *checker) checkFile(name string) {
	in := c.stdin
	if name != "-" {
		file, err := os.Open(name)
		if err != nil {
			c.refuse(err)
			return
		}
		defer file.Close() //nolint:errcheck // it is only read
		in = file
	}
	for history, err := range phh.Read(name, in) {
		if err == nil {
			err = c.checkHand(history)
		}
		if err != nil {
			c.refuse(err)
		}
		if c.verbose {
			c.say("")
		}
	}
}

func (c *checker) refuse(err error) {
	if system := (*fs.PathError)(nil); errors.As(err, &system) {
		err = system // which names the file itself, and can be translated
	}
	c.refused++
	c.say(c.language.Sprintf("refused: %v", err))
}

func (c *checker) checkHand(h *phh.History) error {
	house, err := c.houseOf(h)
	if err != nil {
		return err
	}
	replayed, err := c.replay(h, house)
	if err != nil {
		return err
	}
	reached := c.language.Sprintf("the replay ends with %s", stacks(h, replayed.Stacks))
	if replayed.Unfinished != "" {
		reached = c.language.Sprintf("%s, with stacks of %s", replayed.Unfinished, stacks(h, replayed.Stacks))
	}
	switch replayed.Verdict {
	case phh.Differ:
		c.differ++
		c.say(c.language.Sprintf("differs: %v: %s, but finishing_stacks is %s%s", h.Location, reached, stacks(h, h.FinishingStacks), c.rake(h, replayed)))
	case phh.Unchecked:
		c.unchecked++
		c.say(c.language.Sprintf("unchecked: %v: %s, and the file gives no stack to compare", h.Location, reached))
	case phh.Match:
		if c.match++; c.verbose {
			c.say(c.language.Sprintf("matches: %v: %s", h.Location, reached))
		}
	}
	return nil
}

func (c *checker) houseOf(h *phh.History) (rules.House, error) {
	if c.house != nil {
		return *c.house, nil
	}
	return h.House()
}

func (c *checker) replay(h *phh.History, house rules.House) (phh.Replayed, error) {
	if !c.verbose {
		return h.Replay(house, nil)
	}
	c.say(fmt.Sprintf("%v (%v)", h.Location, house))
	for _, key := range []string{"event", "venue"} {
		if text, ok := h.Field(key); ok {
			c.say("  " + text)
		}
	}
	s := newStory(h, *c.language, func(line string) { c.say("  " + line) })
	defer s.comment()
	return h.Walk(house, s.event, s.action)
}

func stacks(h *phh.History, amounts []table.Chips) string {
	each := make([]string, len(amounts))
	for i, amount := range amounts {
		each[i] = h.FormatAmount(amount)
	}
	return "[" + strings.Join(each, ", ") + "]"
}

// rake names the usual cause of a difference: chips that left the table.
func (c *checker) rake(h *phh.History, replayed phh.Replayed) string {
	var missing table.Chips
	for i, stack := range replayed.Stacks {
		if stack == phh.UnknownStack || h.FinishingStacks[i] == phh.UnknownStack {
			return ""
		}
		missing += stack - h.FinishingStacks[i]
	}
	if missing <= 0 || replayed.Unfinished != "" {
		return ""
	}
	return " " + c.language.Sprintf("(%s less in all: a rake?)", h.FormatAmount(missing))
}
