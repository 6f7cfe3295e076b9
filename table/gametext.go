package table

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/eval"
	"github.com/croupier/croupier/table/internal/lang"
)

// MarshalText writes the game's name. A game without one is written as the nearest
// that has, and each field that differs, in one word: "holdem/streets=3d,3b,1b,1b/players=9".
func (g Game) MarshalText() ([]byte, error) {
	if !g.Valid() {
		return nil, fmt.Errorf("there is no %v", g)
	}
	return []byte(g.String()), nil
}

// UnmarshalText reads what [Game.MarshalText] wrote, in either letter case.
func (g *Game) UnmarshalText(text []byte) error {
	parts := strings.SplitN(strings.ToLower(string(text)), "/", len(fields)+1)
	var names []string
	for _, named := range namedGames {
		names = append(names, named.name)
	}
	base := slices.Index(names, parts[0])
	switch {
	case base >= 0:
	case isDrawGame(parts[0]):
		return setupError("%.40q is a draw game, and those are not dealt: want %v", text, lang.OneOf(names))
	default:
		return setupError("unknown game %.40q: want %v", text, lang.OneOf(names))
	}
	d := Game(base).Description()
	for _, part := range parts[1:] {
		key, value, _ := strings.Cut(part, "=")
		i := slices.IndexFunc(fields[:], func(f field) bool { return f.key == key })
		if i < 0 {
			return setupError("a game has no field %.40q", key)
		}
		// A value must read back as it was written, so that nothing in it is dropped.
		if fields[i].read(&d, value); fields[i].write(&d) != value {
			return setupError("a game cannot have %.80q", part)
		}
	}
	game, err := d.Game()
	if err == nil {
		*g = game
	}
	return err
}

func isDrawGame(name string) bool {
	signs := []string{"draw", "badugi", "badeucy", "badacey", "deuce", "2-7", "lowball"}
	return slices.ContainsFunc(signs, func(sign string) bool { return strings.Contains(name, sign) })
}

// text returns the shortest way to write d as a named game and its differences.
func (d Description) text() (shortest string) {
	for _, base := range namedGames {
		parts := []string{base.name}
		for _, f := range fields {
			if value := f.write(&d); value != f.write(&base.Description) {
				parts = append(parts, f.key+"="+value)
			}
		}
		if text := strings.Join(parts, "/"); base.Family == d.Family && (shortest == "" || len(text) < len(shortest)) {
			shortest = text
		}
	}
	return shortest
}

// field is the text form of one field of a [Description]. Saved state holds it, so it never changes.
type field struct {
	key   string
	write func(*Description) string
	read  func(*Description, string)
}

var fields = [...]field{
	{"lowest", func(d *Description) string { return d.Lowest.String() }, func(d *Description, s string) { d.Lowest = card.Rank(small(s) - 2) }},
	{"streets", (*Description).writeStreets, (*Description).readStreets},
	{"must-play", func(d *Description) string { return fmt.Sprint(d.MustPlay) }, func(d *Description, s string) { d.MustPlay = small(s) }},
	{"pays", func(d *Description) string { return d.Pays.String() }, func(d *Description, s string) { _ = paysNames.Unmarshal(&d.Pays, []byte(s)) }},
	{"order", (*Description).writeOrder, (*Description).readOrder},
	{"opener", func(d *Description) string { return d.Opener.String() }, func(d *Description, s string) { _ = openerNames.Unmarshal(&d.Opener, []byte(s)) }},
	{"players", func(d *Description) string { return fmt.Sprint(d.Players) }, func(d *Description, s string) { d.Players = small(s) }},
	{"limit", func(d *Description) string { return d.Limit.String() }, func(d *Description, s string) { _ = d.Limit.UnmarshalText([]byte(s)) }},
}

func small(text string) uint8 {
	n, _ := strconv.ParseUint(text, 10, 8)
	return uint8(n)
}

// writeStreets marks each count as down, up or board: "2d1u,1u,1u,1u,1d".
func (d *Description) writeStreets() string {
	var streets []string
	for _, s := range d.Streets {
		if text := strings.NewReplacer("0d", "", "0u", "", "0b", "").Replace(fmt.Sprintf("%dd%du%db", s.Down, s.Up, s.Board)); text != "" {
			streets = append(streets, text)
		}
	}
	return strings.Join(streets, ",")
}

func (d *Description) readStreets(text string) {
	clear(d.Streets[:])
	for i, street := range strings.SplitN(text, ",", len(d.Streets)) {
		count := func(mark string) uint8 {
			at := strings.Index(street, mark)
			return small(street[max(at-1, 0):max(at, 0)])
		}
		d.Streets[i] = StreetCards{Down: count("d"), Up: count("u"), Board: count("b")}
	}
}

func (d *Description) writeOrder() string {
	var names []string
	for i, category := range d.Order {
		if d.Order == (eval.Order{}) {
			category = eval.Pair + eval.Category(i)
		}
		name, _ := category.MarshalText()
		names = append(names, string(name))
	}
	return strings.Join(names, ",")
}

func (d *Description) readOrder(text string) {
	for i, name := range strings.SplitN(text, ",", len(d.Order)) {
		_ = d.Order[i].UnmarshalText([]byte(name))
	}
}
