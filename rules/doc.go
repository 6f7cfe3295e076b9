// Package rules holds the floor's rules as values, and the houses made of them.
//
// A [House] has one [Rule] for each question that the machines may ask. Four
// are built in: [Partouche], the default, [TDA2024], [WSOP2026] and [AEMB]. Any
// other is one of those with some rules swapped:
//
//	house, err := rules.Partouche().With(rules.FullIncrement{}, rules.RaiseCap{Raises: 3})
//
// A [ClubArticle] adds a club's own text, with its fine or penalty. A house that needs
// no rule written in Go has a [Definition], and so can be kept in JSON, in a
// journal, or in a TOML file (package housefile).
//
// # Writing a rule
//
// A rule is a small type with a name, the text of its articles, and the methods
// of at least one hook: an interface whose name ends in Rule, such as
// [MinRaiseRule] or [IncidentRule]. [Topic] lists the hooks. A hook takes and
// returns small values and never touches a hand, so no rule can move a chip:
// it answers, the house checks the answer, and the machine carries it out.
// Yours has every power that the built-in ones have. Package floortest checks
// a rule against the laws of its topic, and a house against the properties that
// ours keep.
//
// Each [Article] needs a number and both texts; if you have no French, repeat
// the English. Saved state and hand histories hold only a rule's name, so put
// its parameters in that name, and supply the rule again to restore or replay.
//
// # Explaining a ruling
//
// A [table.Ruling] is data. [House.Explain] puts it into English or French, and
// [House.Articles] lists the book. Package rulebook searches it, prints it, and
// compares two.
package rules
