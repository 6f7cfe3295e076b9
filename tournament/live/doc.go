// Package live runs a tournament for players who are connected to a server. It
// starts the hands, deals, keeps each player's clock, balances the tables, and
// tells everybody what they may know. It holds no transport: the server finds out
// who a player is, and carries values that are ready for encoding/json.
//
// Start with [Open], which makes a [Room] from a tournament, or from a journal if play
// must survive a restart. The director gives commands through [Room.Apply]. A player
// reads [Room.Feed], and answers each [Turn] with [Room.Act]. A client that wants to
// check the shuffle passes its feed through a [Checker].
//
// docs/live.md is the manual, docs/wire.md gives the JSON, and examples/server
// is a whole server.
package live
