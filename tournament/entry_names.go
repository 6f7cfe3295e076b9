package tournament

import (
	"hash/maphash"
	"maps"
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

// nameIndex finds players by a hash of their nameKey, which takes far less memory than the key.
type nameIndex struct {
	one map[nameHash]PlayerID
	// others holds any more whose hash is the same. Clones share the lists, so none is changed in place.
	others map[nameHash][]PlayerID
}

type nameHash uint32

// nameSeed keeps anybody from choosing names whose hashes collide. No result depends on it.
var nameSeed = maphash.MakeSeed()

func hashOf(key string) nameHash { return nameHash(maphash.String(nameSeed, key)) }

func newNameIndex() nameIndex { return nameIndex{map[nameHash]PlayerID{}, map[nameHash][]PlayerID{}} }

func (x nameIndex) clone() nameIndex { return nameIndex{maps.Clone(x.one), maps.Clone(x.others)} }

func (x nameIndex) add(name string, id PlayerID) {
	if hash := hashOf(nameKey(name)); x.one[hash] == 0 {
		x.one[hash] = id
	} else {
		x.others[hash] = append(slices.Clip(x.others[hash]), id)
	}
}

func (x nameIndex) remove(name string, id PlayerID) {
	if hash := hashOf(nameKey(name)); x.one[hash] == id {
		delete(x.one, hash)
	} else if x.others[hash] = without(x.others[hash], id); x.others[hash] == nil {
		delete(x.others, hash)
	}
}

// candidates returns every player who has that key, and perhaps some who do not.
func (x nameIndex) candidates(key string) []PlayerID {
	hash := hashOf(key)
	if id := x.one[hash]; id != 0 {
		return append(slices.Clip(x.others[hash]), id)
	}
	return x.others[hash]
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

// named returns the player whose name looks like this one, or 0.
func (t *Tournament) named(name string) PlayerID {
	id, _ := t.lookUp(name, nameKey(name))
	return id
}

// lookUp is named for a name whose key is known. A stored event may have several players
// with one key. The same spelling then comes first, and after that the first to register.
func (t *Tournament) lookUp(name, key string) (id PlayerID, sameSpelling bool) {
	for _, candidate := range t.byName.candidates(key) {
		switch other := t.entrants[candidate-1].Name; {
		case spelling(other) == spelling(name):
			return candidate, true
		case key != "" && nameKey(other) == key && (id == 0 || candidate < id):
			id = candidate
		}
	}
	return id, false
}

// checkName refuses a name that is taken, or that no release has accepted. Unless it was
// stored, it also refuses one that shows nothing, or looks like another player's.
func (t *Tournament) checkName(player PlayerID, name string, stored bool) error {
	if len(name) > longestName || !utf8.ValidString(name) {
		return refuse(BadName, "a name is at most %d bytes of UTF-8", longestName)
	}
	key := nameKey(name)
	id, same := t.lookUp(name, key)
	taken := id != 0 && id != player
	shows := strings.ContainsFunc(key, func(r rune) bool { return !unicode.IsMark(r) && r != ' ' })
	looksTaken := taken && !stored && shows
	switch {
	case taken && same, looksTaken:
		return refuse(NameTaken, "%q is already registered", t.entrants[id-1].Name)
	case strings.TrimSpace(name) == "", !stored && !shows:
		return refuse(BadName, "a player needs a name")
	}
	return nil
}

// Find returns the player of that name, whatever its letter case, its spacing and the encoding of its accents.
func (t *Tournament) Find(name string) (PlayerID, bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	id := t.named(name)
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
	if err := t.checkName(c.Player, c.Name, t.replay != nil); err != nil {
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
