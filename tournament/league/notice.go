package league

import "github.com/croupier/croupier/table/lang"

// NoticeKind is what a [Notice] says of its two names.
type NoticeKind uint8

// The kinds of notice.
const (
	Joined    NoticeKind = iota + 1 // they differ in accents, spacing or punctuation, and count as one person
	NearMiss                        // they are alike and never played together, and count as two
	Namesakes                       // they would count as one, but played on the same night
)

// Notice is a guess about two names, which the club should check.
type Notice struct {
	Kind  NoticeKind
	Names [2]string
	Night string // on which Namesakes both played
}

// Text words the notice.
func (n Notice) Text(language lang.Language) string {
	switch n.Kind {
	case Joined:
		return language.Sprintf("%q and %q count as one member. If they are two, list each as a member", n.Names[0], n.Names[1])
	case Namesakes:
		return language.Sprintf("%q and %q both played in %s, so they count as two members, each by that exact spelling", n.Names[0], n.Names[1], n.Night)
	}
	return language.Sprintf("%q and %q count as two members. If they are one, list one name as an alias of the other", n.Names[0], n.Names[1])
}

func (n Notice) String() string { return n.Text(lang.English) }
