// Package league scores a club's season.
//
// [ReadNights] reads a folder of journals, and [League.Season] turns those
// nights into a table. Nothing is stored, so a night that is corrected in its
// journal corrects the table. docs/league.md is the manual.
package league
