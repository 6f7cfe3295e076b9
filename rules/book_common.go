package rules

// commonBook holds the articles that every house shares, Razz's among them.
var commonBook = []bookEntry{
	{"C1", "Every wager is a whole number of the smallest chips in play."},
	{"C2", "Cards go out one at a time, clockwise, and one is burnt before each later street."},
	{"C3", "A short stack posts what it has, and the others still owe the full blind."},
	{"C4", "A round ends when everybody with chips has acted and matched the bet."},
	{"C5", "Nobody bets or raises unless an opponent could call some of it."},
	{"C6", "A bet is at least the big blind unless it is all-in, and in pot-limit at most the pot."},
	{"C7", "A live player takes back whatever nobody matched."},
	{"C8", "An all-in player wins from each opponent only as much as they put in themselves."},
	{"C9", "Each pot is split on its own, and the last hand with a claim wins it unseen."},
	{"C10", "In fixed limit bets have a set size, raises are capped, and half a bet counts as a full one."},
	{"C11", "An irregular gesture is taken as the nearest action that the player may make."},
	{"C12", "The best five of the seven cards win, and suits never break a tie."},
	{"R1", "The lowest five cards win, with aces low and no straights or flushes."},
	{"R2", "Everybody antes, and gets two cards down, four up and a last one down."},
	{"R3", "The highest upcard must bring in, and cannot fold instead."},
	{"R4", "The first raise over the bring-in completes it to one small bet."},
	{"R5", "From fourth street on, the lowest board acts first."},
	{"R6", "The highest card and then its suit settle tied boards and odd chips."},
	{"R7", "A down card exposed on the first deal becomes the upcard, and the third goes down."},
	{"R8", "If the stub runs short, the burns are shuffled in or one card serves everybody."},
}
