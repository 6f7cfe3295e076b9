// Package floortest is for tests: of a house with rules of your own, and of
// programs built on this library. The library's own property tests are these.
//
// Start with [Check]. It plays random hands of every game under a house, with
// gestures, incidents and the director's decisions, and fails the test if one of
// them breaks a [Property]:
//
//	func TestSaturday(t *testing.T) {
//		house, err := rules.Partouche().With(tripleRaise{})
//		if err != nil {
//			t.Fatal(err)
//		}
//		floortest.Check(t, house)
//	}
//
// To check a game of your own, pass it to [Search] in the [Options].
//
// A failure is shrunk to a short table script. Keep it in a file, and
// [RunScripts] makes it a test. [Search] looks further, or with other seeds.
//
// # Checking a rule
//
// [CheckRule] holds one rule to the laws of its topic, such as that the smallest
// raise does not fall as the bet rises. It needs no house.
//
// # Testing your own code
//
// [Setups] and [Plays] generate whole hands for [rapid], as a [Setup] and each
// [Step] made on it. [Actions], [Gestures], [Incidents] and [Decisions] generate
// one step's worth for a hand of your own. A [Bot] plays plausibly, and [Deck]
// stacks the cards.
package floortest
