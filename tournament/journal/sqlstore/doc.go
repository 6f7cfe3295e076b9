// Package sqlstore keeps the journals of many tournaments in one SQLite or
// PostgreSQL database.
//
// Start with [Open], and give it a [sql.DB] that you have opened with a driver of
// your choice. [Store.TakeOver] then returns one tournament's storage, for
// [journal.Open].
//
// A tournament has one writer: whoever last called TakeOver. That call shuts out
// the writer before it, and loses nothing that was acknowledged, so it is also how
// a server fails over. [Store.Read] disturbs nobody.
//
// The schema, the durability settings and a server that fails over are in
// docs/database.md.
package sqlstore
