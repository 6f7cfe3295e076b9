// Package journal records a tournament in a file or a database, so that it survives
// a crash and a mistake can be undone.
//
// Start with [OpenFile] and [Open]. A [Journal] is used as a [tournament.Tournament]
// is. It writes each command to a [Storage], with what it caused and changed, before
// it returns. Opening the storage again carries on from the state that was left:
//
//	file, err := journal.OpenFile(filepath.Join(dir, "friday.jsonl"))
//	…
//	event, err := journal.Open(file, clubNight)
//	…
//	_, err = event.Apply(time.Now(), tournament.Register{Name: name})
//	…
//	check(file.Close())
//
// # Guarantees
//
// A command that [Journal.Apply] has acknowledged survives a crash or a loss of
// power. One that it has refused has changed nothing, even if the disk was
// full. A last line that a crash cut short is dropped, and [File.TornLine] says
// so; any other damage is a [*DamageError], and the file is left as it was.
//
// The record outranks today's rules: opening gives no command again, so a rule
// may be corrected, or a house changed, and what was ruled and paid stays so.
//
// # Many tables
//
// Commands that goroutines give at the same time share one sync, and queries
// never wait for it. Package sqlstore keeps journals in a database.
//
// # Undo
//
// [Journal.Undo] takes back any command of the [Journal.History], and leaves
// the later ones in force, unless one of them depends on it.
//
// # Secrets
//
// A journal holds the cards dealt and the key to those to come. Players get
// [Journal.View], never the file.
//
// The format is in docs/journal.md.
package journal
