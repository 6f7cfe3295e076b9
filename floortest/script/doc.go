// Package script runs the table script, the one language of the dealer's
// console, the rule tests and bug reports. docs/script.md is its manual.
//
// [Read] splits a file into cases, and [Case.Run] plays one. A [Session] takes
// commands one at a time, and can undo them. The Format functions go the other
// way, from a call of the library to the command that makes it.
//
// A script drives a tournament.Table through the library's public API alone, so
// whatever it shows, any program can do.
package script
