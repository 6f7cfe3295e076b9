package main

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/croupier/croupier/examples/internal/sheet"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/table/lang"
	"github.com/croupier/croupier/tournament"
)

func (d *director) name(id tournament.PlayerID) string {
	if p, err := d.event.Player(id); err == nil {
		return p.Name
	}
	for _, p := range d.event.WaitingList() {
		if p.ID == id {
			return p.Name
		}
	}
	return fmt.Sprint("#", id)
}

// everybody returns the standings, and then those who wait for their first seat.
func (d *director) everybody() []tournament.Player {
	players := d.event.Standings()
	for _, p := range d.event.WaitingList() {
		if _, err := d.event.Player(p.ID); err != nil {
			players = append(players, p)
		}
	}
	return players
}

// exactly returns the player with that whole name or that number.
func (d *director) exactly(text string) (tournament.PlayerID, bool) {
	if id, ok := d.event.Find(norm.NFC.String(text)); ok {
		return id, true
	}
	digits, numbered := strings.CutPrefix(text, "#")
	n, err := strconv.ParseInt(digits, 10, 32)
	if !numbered || err != nil {
		return 0, false
	}
	id := tournament.PlayerID(n)
	return id, slices.ContainsFunc(d.everybody(), func(p tournament.Player) bool { return p.ID == id })
}

// player finds the one player whom text can mean. Those who are out count too,
// so that a bust typed twice does not put out somebody with a similar name.
func (d *director) player(text string) (tournament.PlayerID, error) {
	if text == "" {
		return 0, errUsage
	}
	if id, ok := d.exactly(text); ok {
		return id, nil
	}
	if strings.HasPrefix(text, "#") {
		return 0, lang.Errorf("nobody has the number %.60s", text)
	}
	matches := d.matching(text, abbreviates)
	switch {
	case len(matches) == 1:
		return matches[0].ID, nil
	case len(matches) > 1:
		return 0, lang.Errorf("%.60q could be %d players: %s", text, len(matches), listPlayers(matches))
	}
	if near := d.matching(text, func(typed, full string) bool { return abbreviates(typed, full) || oneTypoApart(typed, full) }); len(near) > 0 {
		return 0, lang.Errorf("nobody is called %.60q: did you mean %s?", text, listPlayers(near))
	}
	return 0, lang.Errorf("nobody is called %.60q", text)
}

// matching returns the players in whose name each word of text fits a word of its own.
func (d *director) matching(text string, fits func(typed, full string) bool) []tournament.Player {
	typed := nameWords(text)
	// The longest first, or in "ma martin" the first would take the word that the second needs.
	slices.SortFunc(typed, func(a, b string) int { return len(b) - len(a) })
	return slices.DeleteFunc(d.everybody(), func(p tournament.Player) bool {
		name := nameWords(p.Name)
		for _, word := range typed {
			at := slices.IndexFunc(name, func(full string) bool { return fits(word, full) })
			if at < 0 {
				return true
			}
			name = slices.Delete(name, at, at+1)
		}
		return len(typed) == 0
	})
}

// nameWords leaves "O'Neil" one word.
func nameWords(text string) []string { return sheet.Words(apostrophes.Replace(text)) }

var apostrophes = strings.NewReplacer("'", "", "’", "")

// abbreviates reports whether typed begins full. A number must be whole.
func abbreviates(typed, full string) bool {
	_, notNumber := strconv.Atoi(typed)
	return typed == full || notNumber != nil && strings.HasPrefix(full, typed)
}

// oneTypoApart reports whether a letter added, dropped, changed or swapped turns one word into the other.
func oneTypoApart(typed, meant string) bool {
	const shortest = 3
	a, b := []rune(typed), []rune(meant)
	for len(a) > 0 && len(b) > 0 && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	for len(a) > 0 && len(b) > 0 && a[len(a)-1] == b[len(b)-1] {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	swapped := len(a) == 2 && len(b) == 2 && a[0] == b[1] && a[1] == b[0]
	return len(typed) >= shortest && (swapped || len(a) <= 1 && len(b) <= 1)
}

// listPlayers names the first few players, with their numbers.
func listPlayers(players []tournament.Player) string {
	const listed = 5
	var names []string
	for _, p := range players[:min(len(players), listed)] {
		names = append(names, fmt.Sprintf("#%d %s", p.ID, p.Name))
	}
	if len(players) > listed {
		names = append(names, "…")
	}
	return strings.Join(names, ", ")
}

// playerThen reads a player, followed by what fits accepts. A name may end in
// digits, so whole names are tried first, and long ones before short.
func (d *director) playerThen(text string, fits func(rest string) bool) (id tournament.PlayerID, rest string, err error) {
	const mostWordsAfter = 6
	words := strings.Fields(text)
	var splits [][2]string
	for n := len(words); n > max(len(words)-mostWordsAfter, 0); n-- {
		if rest := strings.Join(words[n:], " "); fits(rest) {
			splits = append(splits, [2]string{strings.Join(words[:n], " "), rest})
		}
	}
	for _, split := range splits {
		if id, ok := d.exactly(split[0]); ok {
			return id, split[1], nil
		}
	}
	err = errUsage
	for _, split := range splits {
		if id, err = d.player(split[0]); err == nil {
			return id, split[1], nil
		}
	}
	return 0, "", err
}

// stacks reads players with their chips, which may be optional, between
// semicolons, or else commas or "and". A name may hold any of those.
func (d *director) stacks(text string, optional bool) ([]tournament.Stack, error) {
	return d.stacksBy(text, func(rest string) (table.Chips, bool) {
		chips, ok := sheet.Whole(rest)
		return table.Chips(chips), ok || optional && rest == ""
	})
}

// stacksBy is [director.stacks] for any way to read the number after each name.
func (d *director) stacksBy(text string, read func(string) (table.Chips, bool)) ([]tournament.Stack, error) {
	fits := func(rest string) bool { _, ok := read(rest); return ok }
	parts := []string{text}
	if id, _, err := d.playerThen(text, fits); err != nil || !regexp.MustCompile("(?i)[,;]|"+andWord()).MatchString(d.name(id)) {
		parts = splitList(text, "")
	}
	var stacks []tournament.Stack
	for _, part := range parts {
		if strings.TrimSpace(part) == "" && len(stacks) > 0 {
			continue
		}
		id, rest, err := d.playerThen(part, fits)
		if err != nil {
			return nil, err
		}
		chips, _ := read(rest)
		stacks = append(stacks, tournament.Stack{Player: id, Chips: chips})
	}
	return stacks, nil
}

func andWord() string { return " (?:&|" + anyOf("{any of}and") + ") " }

// splitList cuts text at semicolons, or if it has none at each comma or "and" that follows the pattern ending.
func splitList(text, ending string) []string {
	if !strings.Contains(text, ";") {
		text = regexp.MustCompile(`(?i)(`+ending+`)(?:,(\D)|`+andWord()+`)`).ReplaceAllString(text, "$1;$2") // "1,500" stays whole
	}
	return strings.Split(text, ";")
}

// spot reads a table's number, and a seat's if one follows.
func spot(text string) (tournament.Spot, bool) {
	tableText, seatText, seated := strings.Cut(text, " ")
	n, badTable := strconv.ParseInt(tableText, 10, 32)
	seat, badSeat := strconv.ParseUint(seatText, 10, 8)
	return tournament.Spot{Table: tournament.TableID(n), Seat: table.Seat(seat)}, badTable == nil && (badSeat == nil || !seated)
}
