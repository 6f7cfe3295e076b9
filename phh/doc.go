// Package phh reads, replays and writes Poker Hand History files, the open format
// in which poker programs exchange hands: .phh for one hand and .phhs for many.
// It takes Hold'em, short deck, Omaha, Omaha hi-lo, stud, stud hi-lo and Razz,
// and refuses the draw games.
//
// Start with [Read] and [History.Replay] to check the hands of a file, or with
// [NewRecorder] and [NewWriter] to save the hands that you deal.
//
// # Reading and replaying
//
// [Read] yields a file's hands one at a time, each a [History] or an [*Error]
// that names the file, the hand and the action at fault. [History.Replay] plays
// a history through the engine, and compares the stacks that it reaches with
// those on file:
//
//	for history, err := range phh.Read("evening.phhs", strings.NewReader(file)) {
//		…
//		house, err := history.House()
//		…
//		replayed, err := history.Replay(house, nil)
//	}
//
// [History.Walk] does the same, and shows the caller the hand before each
// action. [History.UnmarshalText] reads a text of one hand.
//
// The engine has no lenient mode. Where the format is looser than the rulebook,
// as in the order of a showdown, the replay takes the strict action that the
// history stands for, or swaps one of the house's rules.
//
// Amounts are read exactly, from their text. A hand with decimals is played in
// cents, and one with a currency in its smallest unit: see [History.FormatAmount].
// [History.Field] and [History.SetText] read and set the optional fields, such
// as "event", "time" and "winnings".
//
// # Recording and writing
//
// A [Recorder] is a sink that builds a history from a hand's events, and a
// [Writer] adds histories to a file. A plain hand is plain PHH. What the format
// cannot say, such as pot-limit, a dead button or a killed hand, goes into keys
// that begin with an underscore, so that every hand replays to the same stacks.
// docs/phh.md lists them, and what is restated for readers who ignore them.
//
// Events do not name the house, so give [NewRecorder] the hand's own.
// In a tournament, keep a recorder for each table, and give it the events of
// every outcome there. It must see a hand from its first event.
package phh
