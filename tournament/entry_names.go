package tournament

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

const longestName = 200

// spelling makes names equal that differ only in letter case or spacing.
func spelling(name string) string { return strings.ToLower(strings.Join(strings.Fields(name), " ")) }

// nameKey makes names equal that look the same, however their accents are encoded.
func nameKey(name string) string {
	name = spelling(name)
	if key := norm.NFKC.String(strings.Map(dropInvisible, name)); key != name {
		return spelling(key)
	}
	return name
}

func dropInvisible(r rune) rune {
	const blankBraille = '\u2800'
	if r >= ' ' && r <= '~' {
		return r
	}
	if r == blankBraille || unicode.In(r, unicode.Cc, unicode.Cf, unicode.Other_Default_Ignorable_Code_Point, unicode.Variation_Selector) {
		return -1
	}
	return r
}

// nameIndex finds players by their nameKey. A stored event may have several
// under one key. Clones share the lists, so none is changed in place.
type nameIndex map[string][]PlayerID

func (x nameIndex) add(name string, id PlayerID) {
	key := nameKey(name)
	x[key] = append(slices.Clip(x[key]), id)
}

func (x nameIndex) remove(name string, id PlayerID) {
	key := nameKey(name)
	if x[key] = without(x[key], id); x[key] == nil {
		delete(x, key)
	}
}

// without returns a list less one player, in memory of its own, or nil if that leaves none.
func without(ids []PlayerID, id PlayerID) (rest []PlayerID) {
	for _, other := range ids {
		if other != id {
			rest = append(rest, other)
		}
	}
	return rest
}

// named returns the player whose name looks like this one, or 0. The same spelling comes first.
func (t *Tournament) named(name string) (id PlayerID, sameSpelling bool) {
	key := nameKey(name)
	alike := t.byName[key]
	if i := slices.IndexFunc(alike, func(id PlayerID) bool { return spelling(t.entrants[id-1].Name) == spelling(name) }); i >= 0 {
		return alike[i], true
	}
	if len(alike) == 0 || key == "" {
		return 0, false
	}
	return slices.Min(alike), false
}

// checkStoredName refuses a name that no release has accepted.
func (t *Tournament) checkStoredName(player PlayerID, name string) error {
	if len(name) > longestName || !utf8.ValidString(name) {
		return refuse(BadName, "a name is at most %d bytes of UTF-8", longestName)
	}
	if spelling(name) == "" {
		return refuse(BadName, "a player needs a name")
	}
	if id, same := t.named(name); same && id != player {
		return refuse(NameTaken, "%q is already registered", t.entrants[id-1].Name)
	}
	return nil
}

// checkName also refuses a name that shows nothing, or looks like another player's.
func (t *Tournament) checkName(player PlayerID, name string) error {
	if err := t.checkStoredName(player, name); err != nil || t.replay != nil {
		return err
	}
	if !strings.ContainsFunc(nameKey(name), func(r rune) bool { return !unicode.IsMark(r) && r != ' ' }) {
		return refuse(BadName, "a player needs a name")
	}
	if id, _ := t.named(name); id != 0 && id != player {
		return refuse(NameTaken, "%q is already registered", t.entrants[id-1].Name)
	}
	return nil
}

// Find returns the player of that name, whatever its letter case, its spacing and the encoding of its accents.
func (t *Tournament) Find(name string) (PlayerID, bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	id, _ := t.named(name)
	return id, id != 0
}

// Rename corrects a player's name, at any time. The old one is then free.
type Rename struct {
	Player PlayerID `json:"player"`
	Name   string   `json:"name"`
}

func (c Rename) apply(t *Tournament) error {
	if _, err := t.registered(c.Player); err != nil {
		return err
	}
	if err := t.checkName(c.Player, c.Name); err != nil {
		return err
	}
	t.rename(c.Player, c.Name)
	return nil
}

func (t *Tournament) rename(id PlayerID, name string) {
	t.byName.remove(t.entrants[id-1].Name, id)
	t.byName.add(name, id)
	t.entrants[id-1].Name = name
	t.touchPlayer(id)
}

// SwapNames is for two people who were taken for each other. Each gets all that
// was recorded for the other: the ID, the seat, the place and the money.
type SwapNames struct {
	A PlayerID `json:"a"`
	B PlayerID `json:"b"`
}

func (c SwapNames) apply(t *Tournament) error {
	a, err := t.registered(c.A)
	if err != nil {
		return err
	}
	b, err := t.registered(c.B)
	switch {
	case err != nil:
		return err
	case a == b:
		return refuse(BadCommand, "%q is named twice", a.Name)
	}
	name := a.Name
	t.rename(c.A, b.Name)
	t.rename(c.B, name)
	return nil
}
