// Package league scores a club's season.
//
// Start with [ReadNights], which reads a folder of journals. [League.Season] then turns
// those nights into a table, by the league's [Scoring]. Nothing is stored, so a night
// that is corrected in its journal corrects the table. docs/league.md is the manual.
package league
