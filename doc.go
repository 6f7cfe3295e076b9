// Package croupier deals and referees poker. It has no code of its own.
//
// Start with the package for what you want to do.
//
// # Play one hand
//
//   - [github.com/croupier/croupier/holdem] and [github.com/croupier/croupier/razz] play those two games.
//   - [github.com/croupier/croupier/game] starts a hand of any game, such as Omaha or stud.
//   - [github.com/croupier/croupier/table] has the actions, views, events and rulings that all games share.
//   - [github.com/croupier/croupier/ultimate] plays and solves Ultimate Texas Hold'em.
//
// # Run an event
//
//   - [github.com/croupier/croupier/tournament] runs one table or a whole event.
//   - [github.com/croupier/croupier/tournament/journal] keeps it on disk, with undo.
//   - [github.com/croupier/croupier/tournament/live] runs it for players connected to a server.
//   - [github.com/croupier/croupier/tournament/structure] proposes its blinds.
//   - [github.com/croupier/croupier/tournament/league] scores a season.
//   - [github.com/croupier/croupier/chiprace] races off the smallest chip at one table.
//
// # Choose or write the rules
//
//   - [github.com/croupier/croupier/rules] holds the houses that rule on whatever is irregular.
//   - [github.com/croupier/croupier/rules/housefile] keeps a house in a TOML file.
//   - [github.com/croupier/croupier/floortest] checks a house of your own.
//
// # Analyse hands
//
//   - [github.com/croupier/croupier/card] has cards and decks, and [github.com/croupier/croupier/eval] ranks hands of them.
//   - [github.com/croupier/croupier/eval/equity] works out each player's chances.
//   - [github.com/croupier/croupier/phh] reads, replays and writes hand histories.
package croupier
