package narrate

import "github.com/croupier/croupier/table"

// phrasebook is one language's formats. A player is only ever the subject of a
// sentence, or an item in a list, so that no French article has to contract.
type phrasebook struct {
	holdem      map[table.Limit]string
	streets     map[table.Street]string
	studStreets map[table.Street]string
	posts       map[table.PostKind]string
	moves       map[table.Move]string

	seat, and, allIn, opens, completes, announces, pot   string
	started, razz, blinds, bets, button, deadButton      string
	dealt, faceUp, holds, board, redrawn, community      string
	exposed, stubExposed, reshuffled, reshuffledWithMuck string
	returned, shows, killed, ruled, rewound              string
	wins, sidePot, with, ended, misdeal                  string
}

var english = phrasebook{
	holdem: map[table.Limit]string{
		table.NoLimit: "No-limit Hold'em", table.PotLimit: "Pot-limit Hold'em", table.FixedLimit: "Fixed-limit Hold'em",
	},
	streets: map[table.Street]string{table.Flop: "Flop", table.Turn: "Turn", table.River: "River"},
	studStreets: map[table.Street]string{
		table.Fourth: "Fourth street.", table.Fifth: "Fifth street.", table.Sixth: "Sixth street.", table.Seventh: "Seventh street.",
	},
	posts: map[table.PostKind]string{
		table.PostAnte:         "antes %s",
		table.PostStraddle:     "straddles for %s",
		table.PostLate:         "posts %s to come in",
		table.PostFine:         "pays a fine of %s",
		table.PostSmallBlind:   "posts the small blind of %s",
		table.PostBigBlind:     "posts the big blind of %s",
		table.PostBigBlindAnte: "antes %s for the table",
		table.PostForfeit:      "forfeits %s",
		table.PostCorrection:   "adds %s to put the bet right",
	},
	moves: map[table.Move]string{
		table.Fold:     "folds",
		table.Check:    "checks",
		table.Call:     "calls %s",
		table.Raise:    "raises to %s",
		table.BringIn:  "brings in for %s",
		table.Muck:     "mucks",
		table.Announce: "announces %s",
	},
	seat:               "seat %d",
	and:                " and ",
	allIn:              " and is all-in",
	announces:          "announces the hand",
	opens:              "bets %s",
	completes:          "completes to %s",
	pot:                "The pot is %s.",
	started:            "%s. Stacks: %s.",
	razz:               "Razz",
	blinds:             "blinds %s/%s",
	bets:               "bets %s/%s",
	button:             "%s has the button",
	deadButton:         "dead button on seat %d",
	dealt:              "%s is dealt %s.",
	faceUp:             "%s face up",
	holds:              "%s now holds %s.",
	board:              "%s: %s.",
	redrawn:            "%s, drawn again: %s.",
	community:          "Community card",
	exposed:            "%s has %s exposed.",
	stubExposed:        "Everybody sees %s.",
	reshuffled:         "The stub is shuffled.",
	reshuffledWithMuck: "The stub is shuffled with the muck.",
	returned:           "%s takes back %s.",
	shows:              "%s shows %s.",
	killed:             "%s has a dead hand.",
	ruled:              "Ruling %d%s: %s",
	rewound:            "Ruling %d is overruled, and play backs up to it.",
	wins:               "%s wins %s",
	sidePot:            " from side pot %d",
	with:               ": %s (%s)",
	ended:              "Stacks: %s.",
	misdeal:            "Misdeal: all chips go back. Stacks: %s.",
}

var french = phrasebook{
	holdem: map[table.Limit]string{
		table.NoLimit: "Hold'em sans limite", table.PotLimit: "Hold'em limité au pot", table.FixedLimit: "Hold'em à limite fixe",
	},
	streets: map[table.Street]string{table.Flop: "Flop", table.Turn: "Tournant", table.River: "Rivière"},
	studStreets: map[table.Street]string{
		table.Fourth: "Quatrième carte.", table.Fifth: "Cinquième carte.", table.Sixth: "Sixième carte.", table.Seventh: "Septième carte.",
	},
	posts: map[table.PostKind]string{
		table.PostAnte:         "pose une ante de %s",
		table.PostStraddle:     "prend l'option à %s",
		table.PostLate:         "pose %s pour entrer",
		table.PostFine:         "verse une amende de %s",
		table.PostSmallBlind:   "pose la petite blinde de %s",
		table.PostBigBlind:     "pose la grosse blinde de %s",
		table.PostBigBlindAnte: "pose une ante de %s pour la table",
		table.PostForfeit:      "abandonne %s",
		table.PostCorrection:   "ajoute %s pour corriger la mise",
	},
	moves: map[table.Move]string{
		table.Fold:     "passe",
		table.Check:    "fait parole",
		table.Call:     "suit à %s",
		table.Raise:    "relance à %s",
		table.BringIn:  "pose le bring-in de %s",
		table.Muck:     "jette ses cartes",
		table.Announce: "annonce : %s",
	},
	seat:               "le siège %d",
	and:                " et ",
	allIn:              " et fait tapis",
	announces:          "annonce sa main",
	opens:              "mise %s",
	completes:          "complète à %s",
	pot:                "Le pot est de %s.",
	started:            "%s. Tapis : %s.",
	razz:               "Razz",
	blinds:             "blindes %s/%s",
	bets:               "mises %s/%s",
	button:             "%s a le bouton",
	deadButton:         "bouton mort au siège %d",
	dealt:              "%s reçoit %s.",
	faceUp:             "%s face visible",
	holds:              "%s a maintenant %s.",
	board:              "%s : %s.",
	redrawn:            "%s, nouveau tirage : %s.",
	community:          "Carte commune",
	exposed:            "%s a laissé voir %s.",
	stubExposed:        "Tout le monde voit %s.",
	reshuffled:         "Le talon est rebattu.",
	reshuffledWithMuck: "Le talon est rebattu avec les cartes jetées.",
	returned:           "%s reprend %s.",
	shows:              "%s montre %s.",
	killed:             "%s a une main morte.",
	ruled:              "Décision %d%s : %s",
	rewound:            "La décision %d est annulée, et le jeu reprend à ce point.",
	wins:               "%s gagne %s",
	sidePot:            " du pot extérieur %d",
	with:               " : %s (%s)",
	ended:              "Tapis : %s.",
	misdeal:            "Maldonne : chacun reprend ses jetons. Tapis : %s.",
}
