// Package script runs the table script: the small language of the dealer's
// console, the rule tests and bug reports. docs/script.md is its manual.
//
// Start with [Read], which splits a file into cases, and [Case.Run], which plays
// one. To build a console, give each command of a line ([Split]) to [Session.Do],
// unless [ParseRequest] says that the console must answer it. The Format
// functions go the other way, from a call of the library to its command.
//
// Errors are in English. [table.Language.Sprint] gives them in another language.
package script
