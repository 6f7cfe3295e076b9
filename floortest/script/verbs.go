package script

import (
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/tournament"
)

func sections() []section {
	return []section{
		{word("setup", "table"), phrase{"Setting up", "Préparer la table"}, setupVerbs()},
		{word("dealing", "donner"), phrase{"Dealing", "Donner les cartes"}, cardVerbs()},
		{word("playing", "jouer"), phrase{"Playing (leave N out for the seat on turn; amounts are totals for the street)", "Jouer (sans N, c'est le joueur de parole ; les montants sont les totaux du tour)"}, playVerbs()},
		{word("gestures", "gestes"), phrase{"Gestures, on which the house rules, in or out of turn", "Gestes, que le règlement tranche, à son tour ou non"}, gestureVerbs()},
		{word("incidents", "incidents"), phrase{"Incidents (where cards are typed in, add: seen CARDS, replacement CARD)", "Incidents (si les cartes sont saisies, ajoutez : vu CARTES, remplacement CARTE)"}, incidentVerbs()},
		{word("decisions", "décisions"), phrase{"The director's decisions", "Les décisions du directeur"}, directorVerbs()},
		{word("expecting", "vérifications"), phrase{"Expecting", "Vérifier"}, expectVerbs()},
		{word("console", "console"), phrase{"At the console", "À la console"}, consoleVerbs()},
	}
}

func newVerb(english, french string, read func(*parser) command, synonyms ...string) verb {
	return verb{usage: phrase{english, french}, read: read, synonyms: synonyms}
}

func (v verb) means(english, french string) verb {
	v.meaning = phrase{english, french}
	return v
}

// always returns the reader of a command that is one word.
func always(cmd command) func(*parser) command { return func(*parser) command { return cmd } }

func setupVerbs() []verb {
	return []verb{
		newVerb("case NAME", "cas NOM", (*parser).newCase).
			means("start afresh: the default house, no-limit Hold'em, nobody seated", "repartir de zéro : règlement par défaut, Hold'em no-limit, table vide"),
		newVerb("house partouche|tda2024|aemb", "règlement partouche|tda2024|aemb", (*parser).house, "maison").
			means("choose the rules; aemb sets its own blinds", "choisir le règlement ; aemb fixe ses propres blindes"),
		newVerb("rule NAME", "règle NOM", (*parser).rule).
			means("swap a built-in rule into the house", "substituer une règle fournie à celle du règlement"),
		newVerb("game holdem no-limit|pot-limit|limit", "jeu holdem no-limit|pot-limit|limite", (*parser).game).
			means("choose the game; or: game razz", "choisir le jeu ; ou bien : jeu razz"),
		newVerb("blinds SB BB", "blindes PB GB", (*parser).blinds).
			means("the blinds, from the next hand", "les blindes, dès le prochain coup"),
		newVerb("ante X", "ante X", (*parser).ante).
			means("every player's ante", "l'ante de chaque joueur"),
		newVerb("bb-ante X", "ante-gb X", (*parser).bigBlindAnte).
			means("the ante that the big blind pays for the table", "l'ante que la grosse blinde paie pour la table"),
		newVerb("limits SMALL BIG", "limites PETITE GROSSE", (*parser).limits).
			means("the bets of fixed limit and Razz", "les mises en limite fixe et au Razz"),
		newVerb("bring-in X", "ouverture X", (*parser).bringIn).
			means("Razz's forced opening bet", "la mise d'ouverture forcée du Razz"),
		newVerb("chip X", "jeton X", (*parser).chip).
			means("the smallest chip", "le plus petit jeton"),
		newVerb("stacks 500 - 300", "caves 500 - 300", (*parser).stacks).
			means("seat players with these chips in seats 1, 2, 3…; - is an empty seat", "asseoir des joueurs aux sièges 1, 2, 3… ; - est un siège vide"),
		newVerb("names Ann - Bob", "noms Anne - Paul", (*parser).nameAll).
			means("name the players in seats 1, 2, 3…; a name then stands for its seat", "nommer les joueurs des sièges 1, 2, 3… ; un nom vaut alors son siège"),
		newVerb("name N NAME", "nom N NOM", (*parser).nameOne).
			means("name one player", "nommer un joueur"),
		newVerb("seat N STACK [NAME]", "siège N CAVE [NOM]", (*parser).sit).
			means("a player arrives, between hands", "un joueur arrive, entre deux coups"),
		newVerb("leave N", "départ N", (*parser).leave).
			means("a player is moved away, between hands; it is no elimination", "un joueur change de table, entre deux coups ; il n'est pas éliminé"),
		newVerb("away N", "absent N", presence(tournament.Away)).
			means("he is absent, from the next deal", "il est absent, dès la prochaine donne"),
		newVerb("standing N", "debout N", presence(tournament.Standing)).
			means("he is by his chair, but not in it", "il est près de sa chaise, mais pas assis"),
		newVerb("back N", "retour N", presence(tournament.Seated)).
			means("he is seated again", "il est de nouveau assis"),
		newVerb("button N", "bouton N", (*parser).button).
			means("the first hand's button; otherwise drawn by lot", "le bouton du premier coup ; sinon tiré au sort"),
		newVerb("race X [CARDS]", "course X [CARTES]", (*parser).race).
			means("race off the smallest chip, and make X the smallest", "retirer le plus petit jeton par une course ; X devient le plus petit"),
		newVerb("undo", "annule", always(undo{}), "annuler").
			means("take back the last command that changed anything", "annuler la dernière commande qui a changé quelque chose"),
	}
}

func cardVerbs() []verb {
	return []verb{
		newVerb("deal", "donne", always(effect(dealNext))).
			means("begin the next hand, or redeal a misdeal", "commencer le coup suivant, ou redonner après une maldonne"),
		newVerb("dealing shuffled|typed", "distribution battue|saisie", (*parser).dealing).
			means("deal from the program's deck, or type in the cards of a real one", "donner avec le paquet du programme, ou saisir les cartes d'un vrai paquet"),
		newVerb("CARDS", "CARTES", nil).
			means("type in the cards awaited: the board's, the upcards from seat 1, or a hand shown", "saisir les cartes attendues : le tableau, les cartes visibles depuis le siège 1, ou une main montrée"),
		newVerb("flop CARDS", "flop CARTES", streetCards(table.Flop)).
			means("type in the flop", "saisir le flop"),
		newVerb("turn CARD", "tournant CARTE", streetCards(table.Turn)).
			means("type in the turn", "saisir le tournant"),
		newVerb("river CARD", "rivière CARTE", streetCards(table.River)).
			means("type in the river", "saisir la rivière"),
		newVerb("reveal N CARDS", "révèle N CARTES", (*parser).reveal).
			means("name down cards that were unknown, without showing them", "nommer des cartes cachées inconnues, sans les montrer"),
		newVerb("deck CARDS", "paquet CARTES", (*parser).deck).
			means("the top of the next deal's or race's deck", "le dessus du paquet de la prochaine donne ou course"),
		newVerb("cards N CARDS", "cartes N CARTES", (*parser).seatCards).
			means("the cards that he gets in the next deal, in order", "les cartes qu'il reçoit à la prochaine donne, dans l'ordre"),
		newVerb("board CARDS", "tableau CARTES", (*parser).board).
			means("the next deal's final board", "le tableau final de la prochaine donne"),
		newVerb("seed K", "graine K", (*parser).seed).
			means("fix every shuffle and lot, before anybody is seated", "fixer tous les battages et tirages, avant que quiconque soit assis"),
		newVerb("single [positions BUTTON SB BB] [post N KIND X] [players-left K] [seed K]", "isolé [positions BOUTON PB GB] [pose N SORTE X] [joueurs-restants K] [graine K]", (*parser).single).
			means("begin one hand apart from the table, whose streets each wait for deal", "commencer un coup à part de la table, dont chaque tour attend donne"),
		newVerb("deal-street [N CARDS]… [board CARDS]", "distribue [N CARTES]… [tableau CARTES]", (*parser).dealStreet).
			means("deal the one street that is due, with these cards", "distribuer le seul tour attendu, avec ces cartes"),
	}
}

func playVerbs() []verb {
	return []verb{
		newVerb("N fold|check|call|all-in|bring-in", "N passe|parole|suit|tapis|ouverture", nil).
			means("a strict action: refused unless it is legal and in turn", "une action stricte : refusée si elle est illégale ou hors tour"),
		newVerb("N bet|raise X", "N mise|relance X", nil).
			means("bet, raise or complete, to X", "miser, relancer ou compléter, à X"),
		newVerb("N show [CARDS]", "N montre [CARTES]", nil).
			means("show at the showdown; cards that are typed in follow", "montrer à l'abattage ; les cartes saisies suivent"),
		newVerb("N muck", "N jette", nil).
			means("give up at the showdown, unseen", "abandonner à l'abattage, sans montrer"),
		newVerb("N announces [CATEGORY]", "N annonce [COMBINAISON]", nil).
			means("high-card, pair, two-pair, trips, straight, flush, full-house, quads or straight-flush", "carte-haute, paire, double-paire, brelan, quinte, couleur, full, carré ou quinte-flush"),
		newVerb("checkdown", "abattage", always(effect(checkdown))).
			means("everybody checks to the end, and shows", "tous font parole jusqu'au bout, et montrent"),
	}
}

func gestureVerbs() []verb {
	return []verb{
		newVerb("N says WORDS [shorthand]", "N dit MOTS [abrégé]", nil).
			means("fold, check, call, bet X, raise, raise X, all-in, pot, or a bare X", "passe, parole, suivi, mise X, relance, relance X, tapis, pot, ou X seul"),
		newVerb("N mumbles WORDS", "N marmonne MOTS", nil).
			means("words that not everybody heard", "des mots que tous n'ont pas entendus"),
		newVerb("N pushes 500 2x100", "N pousse 500 2x100", nil).
			means("chips added in one motion", "des jetons ajoutés d'un seul geste"),
		newVerb("N splashes 100 100", "N égrène 100 100", nil).
			means("chips dropped one by one", "des jetons lâchés un à un"),
		newVerb("N throws cards", "N lance cartes", nil).
			means("he throws his cards away", "il jette ses cartes"),
		newVerb("N leaves|withdraws CHIPS", "N laisse|retire JETONS", nil).
			means("of the chips that he already had out, those that stay and those taken back", "des jetons déjà misés, ceux qui restent et ceux qu'il reprend"),
		newVerb("N gathers", "N rassemble", nil).
			means("he picks those up, and pushes them with the new", "il les ramasse, et les pousse avec les nouveaux"),
		newVerb("N STEP then|and STEP", "N GESTE puis|et GESTE", nil).
			means("several of these, in sequence or at the same moment", "plusieurs de ces gestes, à la suite ou en même temps"),
	}
}

func incidentVerbs() []verb {
	return []verb{
		newVerb("clock [by N|outsider]", "chrono [par N|extérieur]", incident(table.ClockCalled)).
			means("the clock is called on the seat on turn", "le temps est demandé contre le joueur de parole"),
		newVerb("wait SECONDS", "attente SECONDES", incident(table.TimePassed)).
			means("time passes", "le temps passe"),
		newVerb("count-asked N [by N]", "compte-demandé N [par N]", incident(table.CountAsked)).
			means("somebody asks for a count of his all-in", "on demande le compte de son tapis"),
		newVerb("was-away N", "était-absent N", incident(table.Away)).
			means("he was away when this deal ended", "il était absent à la fin de cette donne"),
		newVerb("was-standing N", "était-debout N", incident(table.Standing)).
			means("he was by his chair, but not in it", "il était près de sa chaise, mais pas assis"),
		newVerb("skipped", "sauté", incident(table.Skipped)).
			means("the seat on turn had time to speak, and let others act behind him", "le joueur de parole a laissé jouer après lui sans rien dire"),
		newVerb("exposed N K", "exposée N K", (*parser).exposed).
			means("the dealer exposed his Kth card; or: exposed burn", "le donneur a exposé sa K-ième carte ; ou bien : exposée brûlée"),
		newVerb("dropped N K", "tombée N K", incident(table.CardDropped)).
			means("his Kth card fell on the floor", "sa K-ième carte est tombée par terre"),
		newVerb("flashed N K", "retournée N K", incident(table.CardFlashed)).
			means("he turned his Kth card over himself", "il a lui-même retourné sa K-ième carte"),
		newVerb("miscount N K", "mécompte N K", incident(table.Miscount)).
			means("he is found to hold K cards", "on lui trouve K cartes"),
		newVerb("boxed-cards K", "cartes-à-l'envers K", incident(table.BoxedCards)).
			means("K cards were face up in the deck", "K cartes étaient face visible dans le paquet"),
		newVerb("wrong-seat", "mauvais-siège", incident(table.WrongSeat)).
			means("the deal began on the wrong seat, or a seat was wrongly dealt in or out", "la donne a commencé au mauvais siège, ou a servi ou oublié un siège à tort"),
		newVerb("foreign-card", "carte-étrangère", incident(table.ForeignCard)).
			means("a card that is not of the game turned up", "une carte étrangère au jeu est sortie"),
		newVerb("fouled-deck", "paquet-faussé", incident(table.FouledDeck)).
			means("the deck holds a card twice", "le paquet contient une carte en double"),
		newVerb("premature [STREET] [K] [acted] [substantial] [mixed]", "prématuré [TOUR] [K] [joué] [substantiel] [mélangé]", (*parser).premature, "prematuree").
			means("K cards came early; somebody has acted on them; the stub is in the muck", "K cartes sont venues trop tôt ; on a joué dessus ; le talon est mêlé aux cartes jetées"),
		newVerb("four-card-flop", "flop-de-quatre", incident(table.FourCardFlop)).
			means("the flop had a fourth card", "le flop avait une quatrième carte"),
		newVerb("unburnt-flop", "flop-sans-brûler", incident(table.UnburntFlop)).
			means("the flop was dealt with no burn", "le flop a été donné sans brûler"),
		newVerb("stub-dropped [mixed]", "talon-tombé [mélangé]", incident(table.StubDropped)).
			means("the stub lost its order", "le talon a perdu son ordre"),
		newVerb("killed N", "ramassée N", incident(table.HandKilled)).
			means("the dealer mucked his unprotected hand", "le donneur a ramassé sa main non protégée"),
		newVerb("wrong-bet X", "mauvaise-mise X", incident(table.WrongBet)).
			means("the seat on turn bet an illegal X, and nobody noticed", "le joueur de parole a misé X à tort, et personne ne l'a vu"),
		newVerb("wrong-bet-noticed", "mauvaise-mise-vue", incident(table.WrongBetNoticed)).
			means("somebody now has", "quelqu'un vient de le voir"),
		newVerb("wrong-bring-in N [acted]", "mauvaise-ouverture N [joué]", incident(table.WrongBringIn)).
			means("he brought in out of place", "il a ouvert à la place d'un autre"),
		newVerb("asked-to-see N [by N] [consent]", "demande-à-voir N [par N] [accord]", incident(table.AskedToSee)).
			means("somebody asks to see his hand", "on demande à voir sa main"),
		newVerb("discarded N", "repoussée N", incident(table.Discarded)).
			means("at the showdown he pushed his cards away, still identifiable", "à l'abattage il a repoussé ses cartes, encore identifiables"),
		newVerb("shown-to-one N", "montrée-à-un N", incident(table.ShownToOne)).
			means("after the hand he showed his cards to a neighbour", "après le coup il a montré ses cartes à un voisin"),
		newVerb("rabbit-hunt", "voir-la-suite", incident(table.RabbitHunt)).
			means("somebody asks for the undealt cards", "on demande à voir les cartes non données"),
		newVerb("offence N KIND", "infraction N SORTE", (*parser).offence, "offense").
			means("shows-hand, talk, advice, peek, passes-chips, hides-chips, conditional, dodges-blind or leaves-hand", "montre-sa-main, parle, conseille, regarde, donne-des-jetons, cache-ses-jetons, conditionnel, esquive-sa-blinde ou quitte-sa-main"),
	}
}

func directorVerbs() []verb {
	return []verb{
		newVerb("overrule [R] option K because REASON", "révise [R] option K car MOTIF", nil).
			means("take another option of ruling R, or of the latest referral", "prendre une autre option de la décision R, ou du dernier renvoi"),
		newVerb("overrule [R] OUTCOME because REASON", "révise [R] ISSUE car MOTIF", (*parser).overrule).
			means("put an action or a remedy in place of ruling R, or of the latest", "mettre une action ou un remède à la place de la décision R, ou de la dernière"),
		newVerb("kill N because REASON", "tue N car MOTIF", orderFor(table.KillHand)).
			means("kill his hand", "déclarer sa main morte"),
		newVerb("misdeal because REASON", "maldonne car MOTIF", order(table.VoidHand)).
			means("void the hand, and return all chips", "annuler le coup, et rendre tous les jetons"),
		newVerb("award SEATS [pot K] because REASON", "attribue SIÈGES [pot K] car MOTIF", order(table.AwardPot)).
			means("give them every pot, or the Kth; 1 is the main pot", "leur donner tous les pots, ou le K-ième ; 1 est le pot principal"),
		newVerb("penalty N SANCTION because REASON", "pénalité N SANCTION car MOTIF", orderFor(table.Penalise)).
			means("warning, K hands, K rounds or disqualification", "avertissement, K mains, K tours ou disqualification"),
		newVerb("fine N X because REASON", "amende N X car MOTIF", orderFor(table.Fine)).
			means("he pays X into the pot", "il verse X au pot"),
		newVerb("director [N] OUTCOME because REASON", "directeur [N] ISSUE car MOTIF", (*parser).director).
			means("order any other action or remedy", "ordonner toute autre action ou tout autre remède"),
	}
}

func expectVerbs() []verb {
	return []verb{
		newVerb("! COMMAND", "! COMMANDE", nil).
			means("the command is well formed, is refused, and changes nothing", "la commande est bien écrite, est refusée, et ne change rien"),
		newVerb("expect turn N|none", "vérifie tour N|aucun", (*parser).expectTurn).
			means("that seat is to act or show", "ce siège doit parler ou montrer"),
		newVerb("expect call X", "vérifie suivre X", (*parser).expectCall).
			means("calling brings the seat on turn to X", "suivre porte le joueur de parole à X"),
		newVerb("expect check", "vérifie parole", (*parser).expectCheck).
			means("there is nothing to call", "il n'y a rien à suivre"),
		newVerb("expect bring-in X", "vérifie ouverture X", (*parser).expectBringIn).
			means("he must bring in, for X at least", "il doit ouvrir, de X au moins"),
		newVerb("expect raise MIN MAX|none", "vérifie relance MIN MAX|aucune", (*parser).expectRaise).
			means("he may bet or raise in that range", "il peut miser ou relancer entre ces bornes"),
		newVerb("expect wager N X", "vérifie mise N X", (*parser).expectWager).
			means("he has X in on this street", "il a misé X à ce tour"),
		newVerb("expect pot X", "vérifie pot X", (*parser).expectPot).
			means("all the chips put in come to X", "tous les jetons misés font X"),
		newVerb("expect stacks 500 0 300", "vérifie tapis 500 0 300", (*parser).expectStacks, "caves").
			means("those are the chips behind; seats left out have none", "ce sont les tapis ; les sièges omis n'ont rien"),
		newVerb("expect street STREET", "vérifie étape TOUR", (*parser).expectStreet).
			means("preflop, flop, turn, river, third to seventh, showdown, over or misdeal", "préflop, flop, tournant, rivière, troisième à septième, abattage, fini ou maldonne"),
		newVerb("expect waiting WHAT", "vérifie attend QUOI", (*parser).expectWaiting).
			means("the hand waits for cards, action, show, reveal or nothing", "le coup attend : cartes, action, abattage, révélation ou rien"),
		newVerb("expect live SEATS", "vérifie en-jeu SIÈGES", (*parser).expectLive).
			means("exactly those hands are live", "ces mains, et elles seules, sont en jeu"),
		newVerb("expect shown SEATS|none", "vérifie montrées SIÈGES|aucune", (*parser).expectShown).
			means("exactly those hands are face up", "ces mains, et elles seules, sont montrées"),
		newVerb("expect board CARDS", "vérifie tableau CARTES", (*parser).expectBoard).
			means("that is the board, with the flop in any order", "c'est le tableau, le flop dans un ordre quelconque"),
		newVerb("expect cards N CARDS", "vérifie cartes N CARTES", (*parser).expectCards).
			means("those are his cards, in any order", "ce sont ses cartes, dans un ordre quelconque"),
		newVerb("expect up N CARDS", "vérifie visibles N CARTES", (*parser).expectUp).
			means("those of his cards are face up", "ce sont ses cartes visibles"),
		newVerb("expect positions BUTTON SB BB", "vérifie positions BOUTON PB GB", (*parser).expectPositions).
			means("those are this hand's seats; - if no small blind is posted", "ce sont les sièges de ce coup ; - s'il n'y a pas de petite blinde"),
		newVerb("expect blinds SB BB", "vérifie blindes PB GB", (*parser).expectBlinds).
			means("those are this hand's blinds", "ce sont les blindes de ce coup"),
		newVerb("expect place N K|none", "vérifie place N K|aucune", (*parser).expectPlace).
			means("the player who sat there finished Kth", "le joueur de ce siège a fini K-ième"),
		newVerb("expect misses N K", "vérifie manque N K", (*parser).expectMisses).
			means("he has K hands of a penalty to serve", "il lui reste K mains de pénalité"),
		newVerb("expect ruling [none]", "vérifie décision [aucune]", (*parser).expectRuling).
			means("the last command got a ruling", "la dernière commande a reçu une décision"),
		newVerb("expect cites ARTICLE", "vérifie cite ARTICLE", (*parser).expectCites).
			means("its rulings, or its refusal, cite that article", "ses décisions, ou son refus, citent cet article"),
		newVerb("expect remedy OUTCOME", "vérifie remède ISSUE", (*parser).expectRemedy).
			means("a ruling has that remedy or move, and those particulars if any are written", "une décision a ce remède ou cette action, et ces précisions s'il y en a"),
		newVerb("expect denied", "vérifie refusée", (*parser).expectDenied).
			means("the request was turned down", "la demande a été rejetée"),
		newVerb("expect owed X", "vérifie dû X", (*parser).expectOwed).
			means("he must add X to the chips that he put out", "il doit ajouter X aux jetons avancés"),
		newVerb("expect returned X", "vérifie rendu X", (*parser).expectReturned).
			means("he takes X back", "il reprend X"),
		newVerb("expect forfeited X", "vérifie perdu X", (*parser).expectForfeited).
			means("the ruling costs him X", "la décision lui coûte X"),
		newVerb("expect referral [none|OUTCOME or OUTCOME…]", "vérifie renvoi [aucun|ISSUE ou ISSUE…]", (*parser).expectReferral).
			means("the director has a choice, of just those options, the default first", "le directeur a le choix, entre ces options, la première par défaut"),
		newVerb("expect fallback [none]", "vérifie supplétif [aucun]", (*parser).expectFallback).
			means("the house's book is silent, and another supplied the answer", "le règlement est muet, et un autre a fourni la réponse"),
	}
}
