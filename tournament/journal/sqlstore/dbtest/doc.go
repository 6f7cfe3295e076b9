// Package dbtest tests sqlstore against real databases. It is a module of its
// own so that users of the library never download the drivers.
//
// The PostgreSQL tests connect to the URL in CROUPIER_POSTGRES, where each makes
// and drops a schema. Without it they are skipped, or fail if CI is set.
// .ci/with-postgres runs a command with a private server.
package dbtest
