// Package razz deals and referees one hand of Razz: seven-card stud for the
// lowest hand, in fixed limit, for two to eight players.
//
// Start with [New], which takes a [Setup] and posts the antes. The [Hand] is played
// exactly as in package holdem, through the methods of [table.Hand] and under the
// same houses. What differs is what the hand offers and asks for: the highest
// upcard is offered [table.BringIn], a [table.View] shows everybody's upcards, and
// when too few cards are left for seventh street [Hand.Due] asks for one community card.
//
// The stakes are an ante, a bring-in and two sizes of bet. Only the small bet is
// needed: [table.Stakes] gives the defaults.
//
// TDA 2024 decides tied boards, odd chips and dealing errors. Robert's Rules
// can be swapped in: [rules.FirstSeatLeads], [rules.LowCardOddChip],
// [rules.ExposedIsMisdeal] and [rules.SetAsideEarlyCards].
package razz
