// Package sqlstore keeps the journals of many tournaments in one SQLite or
// PostgreSQL database. The program imports the driver and opens the [sql.DB].
//
// A tournament has one writer: whoever last called [Store.TakeOver]. That call
// fences off the writer before it, and loses nothing that was acknowledged, so
// it is also how a server fails over. [Store.Read] disturbs nobody.
//
// The schema, the durability settings and a server that fails over are in
// docs/database.md.
package sqlstore
