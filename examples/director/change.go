package main

import (
	"flag"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/croupier/croupier/examples/internal/cmdline"
	"github.com/croupier/croupier/examples/internal/sheet"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/table/lang"
	"github.com/croupier/croupier/tournament"
	"github.com/croupier/croupier/tournament/journal"
)

// prizeFlags are the flags that make up the prize table.
var prizeFlags = []string{"prizes", "round", "guarantee", "added", "fixed-prizes", "min-prizes", "bubble-prize", "seat-prize", "by-entries", "flight"}

// readChange reads a change of terms. Most are named and written as their flags are.
func (d *director) readChange(args string) (tournament.Command, error) {
	word, value, _ := strings.Cut(args, " ")
	switch word = strings.ToLower(strings.TrimLeft(word, "-")); {
	case value == "":
		return nil, errUsage
	case sheet.Means(word, "{any of}level"):
		return d.readNewLevel(value)
	case sheet.Means(word, "{any of}structure"):
		return d.readNewStructure(strings.Trim(value, `"'`))
	case sheet.Unit(word) == time.Minute:
		if length, ok := sheet.Duration(value, time.Minute); ok && length > 0 {
			return newLengths(d.event, d.now(), length), nil
		}
		return nil, lang.Errorf("%.40q is not a clear length of time: write the minutes, as in 20", value)
	case sheet.Means(word, "{any of}prizes"):
		word = "prizes"
	case sheet.Means(word, "{any of}guarantee"):
		word = "guarantee"
	}
	return d.readNewTerm(word, value)
}

func (d *director) readNewTerm(name, value string) (tournament.Command, error) {
	changeable := slices.Concat([]string{"late", "tables"}, prizeFlags)
	if !slices.Contains(changeable, name) {
		return nil, lang.Errorf("%.40q cannot be changed: want level, minutes, structure, %v", name, lang.OneOf(changeable))
	}
	var terms tournament.Config
	flags := flag.NewFlagSet("", flag.ContinueOnError)
	declareTerms(flags, &terms)
	terms = d.event.Config()
	if err := flags.Set(name, value); err != nil {
		return nil, lang.Errorf("invalid value %.200q for flag -%s: %w", value, name, err)
	}
	switch name {
	case "late":
		return tournament.Amend{LateLevels: &terms.LateLevels}, nil
	case "tables":
		return tournament.Amend{Tables: &terms.Tables}, nil
	}
	return tournament.Amend{Prizes: &terms.Prizes}, nil
}

// readNewLevel reads "7 400/800/100 15", as a row of a structure is read.
func (d *director) readNewLevel(args string) (tournament.Command, error) {
	misused := lang.Errorf(`write it as "change level 7 400/800", or with an ante and the minutes, "change level 7 400/800/100 15"`)
	fields := append(strings.Fields(args), "0")
	number, err := strconv.Atoi(fields[0])
	if err != nil || len(fields) < 3 || len(fields) > 4 {
		return nil, misused
	}
	length, ok := sheet.Duration(fields[2], time.Minute)
	var amounts [3]table.Chips
	parts := strings.Split(fields[1], "/")
	if !ok || len(parts) < 2 || len(parts) > len(amounts) {
		return nil, misused
	}
	for i, part := range parts {
		if amounts[i], err = parseChips(part); err != nil {
			return nil, misused
		}
	}
	terms := d.event.Config()
	stakes := table.Stakes{SmallBlind: amounts[0], BigBlind: amounts[1], Ante: amounts[2]}
	switch games := cmdline.Games(&terms); {
	case slices.ContainsFunc(games, table.Game.HasUpcards) && slices.ContainsFunc(games, table.Game.HasBlinds):
		return nil, lang.Errorf(`these games have two sets of stakes: type "change structure FILE"`)
	case terms.Game.HasUpcards():
		stakes = table.Stakes{SmallBet: amounts[0], BigBet: amounts[1], Ante: amounts[2]}
	case slices.ContainsFunc(terms.Levels, func(l tournament.Level) bool { return l.Stakes.BigBlindAnte > 0 }):
		stakes.Ante, stakes.BigBlindAnte = 0, stakes.Ante
	}
	return newLevel(d.event, number, stakes, length)
}

func (d *director) readNewStructure(path string) (tournament.Command, error) {
	if err := d.checkPath(path); err != nil {
		return nil, err
	}
	s, notices, err := (&options{structure: path}).readStructure(d.event.Config())
	if err == nil {
		d.notify(notices)
	}
	return tournament.Amend{Levels: s.levels}, err
}

// amendedFlags returns the flags whose terms have been changed since the journal
// was begun. The command line that began it must still carry on with it.
func amendedFlags(history []journal.Entry) (flags []string) {
	for _, entry := range history {
		c, _ := entry.Command.(tournament.Amend)
		if entry.Undone {
			continue
		}
		if c.Prizes != nil {
			flags = append(flags, prizeFlags...)
		}
		if c.Levels != nil {
			flags = append(flags, "structure", "hours")
		}
		if c.LateLevels != nil {
			flags = append(flags, "late")
		}
		if c.Tables != nil {
			flags = append(flags, "tables")
		}
	}
	return flags
}
