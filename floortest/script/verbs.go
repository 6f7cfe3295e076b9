package script

import (
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/tournament"
)

func sections() []section {
	return []section{
		{word("setup"), "Setting up", setupVerbs()},
		{word("dealing"), "Dealing", cardVerbs()},
		{word("playing"), "Playing (leave N out for the seat on turn; amounts are totals for the street)", playVerbs()},
		{word("gestures"), "Gestures, on which the house rules, in or out of turn", gestureVerbs()},
		{word("incidents"), "Incidents (where cards are typed in, add: seen CARDS, replacement CARD)", incidentVerbs()},
		{word("decisions"), "The director's decisions", directorVerbs()},
		{word("expecting"), "Expecting", expectVerbs()},
		{word("console"), "At the console", consoleVerbs()[GiveHelp:]},
	}
}

// always returns the reader of a command that is one word.
func always(cmd command) func(*parser) command { return func(*parser) command { return cmd } }

func setupVerbs() []verb {
	return []verb{
		{"case NAME", (*parser).newCase, "start afresh: the default house, no-limit Hold'em, nobody seated"},
		{"house partouche|tda2024|wsop2026|aemb|FILE.toml", (*parser).house, "choose the rules; aemb sets its own blinds"},
		{"rule NAME", (*parser).rule, "swap a built-in rule into the house"},
		{"game holdem no-limit|pot-limit|limit", (*parser).game, "choose the game; or: omaha, omaha-hi-lo, short-deck, stud, stud-hi-lo, razz"},
		{"blinds SB BB", (*parser).blinds, "the blinds, from the next hand"},
		{"ante X", (*parser).ante, "every player's ante"},
		{"bb-ante X", (*parser).bigBlindAnte, "the ante that the big blind pays for the table"},
		{"limits SMALL BIG", (*parser).limits, "the bets of fixed limit"},
		{"bring-in X", (*parser).bringIn, "the forced opening bet of stud and Razz"},
		{"chip X", (*parser).chip, "the smallest chip"},
		{"stacks 500 - 300", (*parser).stacks, "seat players with these chips in seats 1, 2, 3…; - is an empty seat"},
		{"names Ann - Bob", (*parser).nameAll, "name the players in seats 1, 2, 3…; a name then stands for its seat"},
		{"name N NAME", (*parser).nameOne, "name one player"},
		{"seat N STACK [NAME]", (*parser).sit, "a player arrives, between hands"},
		{"leave N", (*parser).leave, "a player is moved away, between hands; it is no elimination"},
		{"away N", presence(tournament.Away), "they are absent, from the next deal"},
		{"standing N", presence(tournament.Standing), "they are by their chair, but not in it"},
		{"back N", presence(tournament.Seated), "they are seated again"},
		{"button N", (*parser).button, "the first hand's button; otherwise drawn by lot"},
		{"race X [CARDS]", (*parser).race, "race off the smallest chip, and make X the smallest"},
		{"undo", always(undo{}), "take back the last command that changed anything"},
	}
}

func cardVerbs() []verb {
	return []verb{
		{"deal", always(effect(dealNext)), "begin the next hand, or redeal a misdeal"},
		{"dealing shuffled|typed", (*parser).dealing, "deal from the program's deck, or type in the cards of a real one"},
		{"CARDS", nil, "type in the cards awaited: the board's, the upcards from seat 1, or a hand shown"},
		{"flop CARDS", streetCards(table.Flop), "type in the flop"},
		{"turn CARD", streetCards(table.Turn), "type in the turn"},
		{"river CARD", streetCards(table.River), "type in the river"},
		{"reveal N CARDS", (*parser).reveal, "name down cards that were unknown, without showing them"},
		{"deck CARDS", (*parser).deck, "the top of the next deal's or race's deck"},
		{"cards N CARDS", (*parser).seatCards, "the cards that they get in the next deal, in order"},
		{"board CARDS", (*parser).board, "the next deal's final board"},
		{"seed K", (*parser).seed, "fix every shuffle and lot, before anybody is seated"},
		{"single [positions BUTTON SB BB] [post N KIND X] [players-left K] [seed K]", (*parser).single, "begin one hand apart from the table, whose streets each wait for deal"},
		{"deal-street [N CARDS]… [board CARDS]", (*parser).dealStreet, "deal the one street that is due, with these cards"},
	}
}

func playVerbs() []verb {
	return []verb{
		{"N fold|check|call|all-in|bring-in", nil, "a strict action: refused unless it is legal and in turn"},
		{"N bet|raise X", nil, "bet, raise or complete, to X"},
		{"N show [CARDS]", nil, "show at the showdown; cards that are typed in follow"},
		{"N muck", nil, "give up at the showdown, unseen"},
		{"N announces [CATEGORY]", nil, "high-card, pair, two-pair, trips, straight, flush, full-house, quads or straight-flush"},
		{"checkdown", always(effect(checkdown)), "everybody checks to the end, and shows"},
	}
}

func gestureVerbs() []verb {
	return []verb{
		{"N says WORDS [shorthand]", nil, "fold, check, call, bet X, raise, raise X, all-in, pot, or a bare X"},
		{"N mumbles WORDS", nil, "words that not everybody heard"},
		{"N pushes 500 2x100", nil, "chips added in one motion"},
		{"N splashes 100 100", nil, "chips dropped one by one"},
		{"N throws cards", nil, "they throw their cards away"},
		{"N leaves|withdraws CHIPS", nil, "of the chips that they already had out, those that stay and those taken back"},
		{"N gathers", nil, "they pick those up, and push them with the new"},
		{"N prompted and STEP", nil, "the dealer asked them to act"},
		{"N STEP then|and STEP", nil, "several of these, in sequence or at the same moment"},
	}
}

func incidentVerbs() []verb {
	return []verb{
		{"clock [by N|outsider]", incident(table.ClockCalled), "the clock is called on the seat on turn"},
		{"wait SECONDS", incident(table.TimePassed), "time passes"},
		{"count-asked N [by N]", incident(table.CountAsked), "somebody asks for a count of their all-in"},
		{"was-away N", incident(table.Away), "they were away when this deal ended"},
		{"was-standing N", incident(table.Standing), "they were by their chair, but not in it"},
		{"skipped", incident(table.Skipped), "the seat on turn had time to speak, and let others act behind them"},
		{"exposed N K", (*parser).exposed, "the dealer exposed their Kth card; or: exposed burn"},
		{"dropped N K", incident(table.CardDropped), "their Kth card fell on the floor"},
		{"flashed N K", incident(table.CardFlashed), "they turned their Kth card over themselves"},
		{"miscount N K", incident(table.Miscount), "they are found to hold K cards"},
		{"boxed-cards K", incident(table.BoxedCards), "K cards were face up in the deck"},
		{"wrong-seat", incident(table.WrongSeat), "the deal began on the wrong seat, or a seat was wrongly dealt in or out"},
		{"foreign-card", incident(table.ForeignCard), "a card that is not of the game turned up"},
		{"fouled-deck", incident(table.FouledDeck), "the deck holds a card twice"},
		{"premature [STREET] [K] [acted] [substantial] [mixed]", (*parser).premature, "K cards came early; somebody has acted on them; the stub is in the muck"},
		{"four-card-flop", incident(table.FourCardFlop), "the flop had a fourth card"},
		{"unburnt-flop", incident(table.UnburntFlop), "the flop was dealt with no burn"},
		{"stub-dropped [mixed]", incident(table.StubDropped), "the stub lost its order"},
		{"killed N", incident(table.HandKilled), "the dealer mucked their unprotected hand"},
		{"wrong-bet X", incident(table.WrongBet), "the seat on turn bet an illegal X, and nobody noticed"},
		{"wrong-bet-noticed", incident(table.WrongBetNoticed), "somebody now has"},
		{"wrong-bring-in N [acted]", incident(table.WrongBringIn), "they brought in out of place"},
		{"asked-to-see N [by N] [consent]", incident(table.AskedToSee), "somebody asks to see their hand"},
		{"discarded N", incident(table.Discarded), "at the showdown they pushed their cards away, still identifiable"},
		{"shown-to-one N", incident(table.ShownToOne), "after the hand they showed their cards to a neighbour"},
		{"rabbit-hunt", incident(table.RabbitHunt), "somebody asks for the undealt cards"},
		{"pot-asked [by N]", incident(table.PotAsked), "somebody asks for a count of the pot"},
		{"chips-behind N X, hidden-chips, hidden-chip", incident(table.ChipsBehind), "X of their called all-in was out of sight, and has turned up"},
		{"missed-burn, no-burn, burn-missed", incident(table.BurnMissed), "this street was dealt with no burn"},
		{"double-burn, burn-doubled", incident(table.BurnDoubled), "this street was dealt after two burns"},
		{"old-level, wrong-level", incident(table.OldLevel), "the hand was begun at the old level by mistake"},
		{"missed-deal N", incident(table.MissedDeal), "they were away for the misdeal that this hand deals again"},
		{"fouled-hand N [identifiable], fouled", incident(table.HandFouled), "their cards have mixed with another hand"},
		{"joker N [acted]", incident(table.Joker), "they hold a joker"},
		{"picked-up N", incident(table.PickedUpCards), "in stud, they picked their upcards up"},
		{"token-pushed, bounty-chip", incident(table.TokenPushed), "the seat on turn pushed a bounty chip or a clock token as a bet"},
		{"offence N KIND, offense", (*parser).offence, "shows-hand, talk, advice, peek, passes-chips, hides-chips, conditional, dodges-blind, leaves-hand, soft-play, " +
			"collusion, phone, device, strategy-tool, miscall, disclosure, delay, touching, abuse, chatter, " +
			"card-off-table, bets-fouled-deck, token-chip, out-of-turn, says-pot, folds-early, exposes-card or mucks-unshown"},
	}
}

func directorVerbs() []verb {
	return []verb{
		{"overrule [R] option K because REASON", nil, "take another option of ruling R, or of the latest referral"},
		{"overrule [R] OUTCOME because REASON", (*parser).overrule, "put an action or a remedy in place of ruling R, or of the latest"},
		{"kill N because REASON", order(table.KillHand), "kill their hand"},
		{"misdeal because REASON", order(table.VoidHand), "void the hand, and return all chips"},
		{"award SEATS [pot K] because REASON", order(table.AwardPot), "give them every pot, or the Kth; 1 is the main pot"},
		{"penalty N SANCTION because REASON", order(table.Penalise), "warning, K hands, K rounds or disqualification"},
		{"fine N X because REASON", order(table.Fine), "they pay X into the pot"},
		{"director [N] OUTCOME because REASON", (*parser).director, "order any other action or remedy"},
	}
}

func expectVerbs() []verb {
	return []verb{
		{"! COMMAND", nil, "the command is well formed, is refused, and changes nothing"},
		{"expect turn N|none", (*parser).expectTurn, "that seat is to act or show"},
		{"expect call X", (*parser).expectCall, "calling brings the seat on turn to X"},
		{"expect check", (*parser).expectCheck, "there is nothing to call"},
		{"expect bring-in X", (*parser).expectBringIn, "they must bring in, for X at least"},
		{"expect raise MIN MAX|none", (*parser).expectRaise, "they may bet or raise in that range"},
		{"expect wager N X", (*parser).expectWager, "they have X in on this street"},
		{"expect pot X", (*parser).expectPot, "all the chips put in come to X"},
		{"expect stacks 500 0 300", (*parser).expectStacks, "those are the chips behind; seats left out have none"},
		{"expect street STREET", (*parser).expectStreet, "preflop, flop, turn, river, third to seventh, showdown, over or misdeal"},
		{"expect waiting WHAT", (*parser).expectWaiting, "the hand waits for cards, action, show, reveal or nothing"},
		{"expect live SEATS", (*parser).expectLive, "exactly those hands are live"},
		{"expect shown SEATS|none", (*parser).expectShown, "exactly those hands are face up"},
		{"expect board CARDS", (*parser).expectBoard, "that is the board, with the flop in any order"},
		{"expect cards N CARDS", (*parser).expectCards, "those are their cards, in any order"},
		{"expect up N CARDS", (*parser).expectUp, "those of their cards are face up"},
		{"expect positions BUTTON SB BB", (*parser).expectPositions, "those are this hand's seats; - if no small blind is posted"},
		{"expect blinds SB BB", (*parser).expectBlinds, "those are this hand's blinds"},
		{"expect place N K|none", (*parser).expectPlace, "the player who sat there finished Kth"},
		{"expect misses N K", (*parser).expectMisses, "they have K hands of a penalty to serve"},
		{"expect ruling [none]", (*parser).expectRuling, "the last command got a ruling"},
		{"expect cites ARTICLE", (*parser).expectCites, "its rulings, or its refusal, cite that article"},
		{"expect remedy OUTCOME", (*parser).expectRemedy, "a ruling has that remedy or move, and those particulars if any are written"},
		{"expect denied", (*parser).expectDenied, "the request was turned down"},
		{"expect owed X", (*parser).expectOwed, "they must add X to the chips that they put out"},
		{"expect returned X", (*parser).expectReturned, "they take X back"},
		{"expect forfeited X", (*parser).expectForfeited, "the ruling costs them X"},
		{"expect referral [none|OUTCOME or OUTCOME…]", (*parser).expectReferral, "the director has a choice, of just those options, the default first"},
		{"expect fallback [none]", (*parser).expectFallback, "the house's book is silent, and another supplied the answer"},
	}
}
