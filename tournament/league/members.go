package league

import "github.com/croupier/croupier/table/lang"

// Member is a person whom a club lists, to join names that differ by more than
// spelling, or to keep apart two whose names are alike.
type Member struct {
	Name    string
	Aliases []string
}

// identity is one person. A listed member has their number, from 1, and anybody
// else the key of their name. The spelling is set only where that would join two people.
type identity struct {
	member        int
	key, spelling string
}

// roll says who each name is.
type roll struct {
	bySpelling map[string]int // the member's number
	byKey      map[string]int // likewise, or severalMembers
	split      map[identity]bool
}

const severalMembers = -1

func newRoll(members []Member) (*roll, error) {
	r := &roll{map[string]int{}, map[string]int{}, map[identity]bool{}}
	for i, member := range members {
		for _, name := range append([]string{member.Name}, member.Aliases...) {
			switch other := r.bySpelling[spelling(name)]; {
			case spelling(name) == "":
				return nil, lang.Errorf("member %d has an empty name or alias", i+1)
			case other != 0 && other != i+1:
				return nil, lang.Errorf("%.60q is given to two members, %.60q and %.60q", name, members[other-1].Name, member.Name)
			}
			r.bySpelling[spelling(name)] = i + 1
			if other := r.byKey[key(name)]; other != 0 && other != i+1 {
				r.byKey[key(name)] = severalMembers
			} else {
				r.byKey[key(name)] = i + 1
			}
		}
	}
	return r, nil
}

func (r *roll) identify(name string) identity {
	who := identity{member: r.bySpelling[spelling(name)]}
	if who.member == 0 {
		who.member = max(r.byKey[key(name)], 0)
	}
	if who.member == 0 {
		who.key = key(name)
	}
	if r.split[who] {
		who.spelling = spelling(name)
	}
	return who
}

// splitNamesakes keeps apart, all season, two names that would be one person's
// but that played on the same night. It returns a notice for each pair.
func (r *roll) splitNamesakes(nights []Night) (notices []Notice) {
	for _, night := range nights {
		seen := map[identity]string{}
		for _, result := range night.Results {
			who := r.identify(result.Name)
			if other, twice := seen[who]; twice && who.spelling == "" {
				r.split[who] = true
				notices = append(notices, Notice{Kind: Namesakes, Names: [2]string{other, result.Name}, Night: night.Name})
			}
			seen[who] = result.Name
		}
	}
	return notices
}
