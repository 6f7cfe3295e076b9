package rules

import (
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/table/lang"
)

// gamesBook holds the articles of Omaha, hi-lo, stud and short deck, which every house shares.
var gamesBook = []bookEntry{
	{"O1", "In Omaha everybody gets four cards down, and the blinds, board and rounds are Hold'em's."},
	{"O2", "An Omaha hand is exactly two hole cards and three from the board."},
	{"O3", "An Omaha player shows all four cards, and any other number is a wrong one."},
	{"O4", "The pot-limit maximum is the bet plus the pot after calling, antes included."},
	{"O5", "Before the flop a short or dead blind counts in full in the pot, and after it only real chips do."},
	{"H1", "A low needs five different ranks of eight or under, with aces low, and is compared from the top card down."},
	{"H2", "In hi-lo the cards speak, and each hand plays both ways with whichever cards suit it."},
	{"H3", "The best high and the best low take half the pot each, and with no low the high takes all."},
	{"H4", "Each pot is halved on its own, among the hands with a claim to it."},
	{"H5", "The odd chip of a halved pot goes to the high half."},
	{"H6", "Tied hands share their half, so two equal lows get a quarter each."},
	{"H7", "Within a half, odd chips go one to a winner, from the left of the button or in stud by the cards."},
	{"H8", "A player who ties both ways may get the odd chip of each half."},
	{"S1", "Stud is dealt and bet as Razz is, and the best five of seven cards win."},
	{"S2", "In stud the lowest upcard must bring in, with the ace high and clubs lowest, and cannot fold instead."},
	{"S3", "If the player who must bring in is short or all-in, the others still have the whole bring-in to call."},
	{"S4", "From fourth street the highest board acts first, and straights and flushes do not count."},
	{"S5", "Among equal boards, the one whose highest card has the best suit leads."},
	{"S6", "An open pair on fourth street does not double the bet."},
	{"S7", "In stud, odd chips go by the highest of the five winning cards, and then by its suit."},
	{"S8", "A community card on seventh street plays in every hand, both ways, and does not count for the lead."},
	{"D1", "Short deck is Hold'em for up to nine players, with the 36 cards from six to ace."},
	{"D2", "In short deck the ace also plays below the six, in the lowest straight."},
	{"D3", "In short deck a flush beats a full house."},
	{"D4", "In short deck a straight beats three of a kind."},
	{"D5", "In short deck all ante and the button posts the only blind, unless the stakes have two."},
	{"D6", "With a button blind every round starts left of the button, which is never dead."},
	{"D7", "Over a button blind, the smallest raise doubles the blind alone."},
}

// ownArticle is the article of a rule that no house uses. It takes the place of any with that number.
func ownArticle(id table.Article, text lang.Phrase) []Article {
	return []Article{bookEntry{id, text}.article()}
}
