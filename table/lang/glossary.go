package lang

import "sync"

// glossary holds the French for the values that refusals name, by their type and
// then their String. The types are named, because their packages import this one.
var glossary = sync.OnceValue(func() map[string]map[string]string {
	return map[string]map[string]string{
		"table.Game":  {"holdem": "hold'em", "razz": "razz"},
		"table.Limit": {"no-limit": "no-limit", "pot-limit": "pot-limit", "fixed-limit": "à limite fixe"},

		// A street follows "les cartes" or "lors", and so brings its own "du".
		"table.Street": {
			"none": "d'aucun tour", "preflop": "du préflop", "flop": "du flop", "turn": "du tournant", "river": "de la rivière",
			"third": "de la troisième", "fourth": "de la quatrième", "fifth": "de la cinquième", "sixth": "de la sixième",
			"seventh": "de la septième", "showdown": "de l'abattage", "over": "de la fin du coup", "misdeal": "de la maldonne",
		},
		"table.PostKind": {
			"ante": "une ante", "straddle": "un straddle", "late-post": "une blinde d'entrée", "fine": "une amende",
			"small-blind": "une petite blinde", "big-blind": "une grosse blinde", "big-blind-ante": "une ante de grosse blinde",
			"forfeit": "une mise abandonnée", "correction": "un complément de mise",
		},
		"table.Move": {
			"none": "ne rien faire", "fold": "passer", "check": "faire parole", "call": "suivre", "raise": "relancer",
			"all-in": "faire tapis", "bring-in": "poser le bring-in", "show": "montrer ses cartes", "muck": "jeter ses cartes",
			"announce": "annoncer sa main",
		},
		"ultimate.Action": {
			"none": "ne rien faire", "fold": "passer", "check": "faire parole",
			"bet1x": "miser 1 ante", "bet2x": "miser 2 antes", "bet3x": "miser 3 antes", "bet4x": "miser 4 antes",
		},
		"table.Remedy": {
			"play-on": "continuer le jeu", "deny": "refuser la demande", "take-action": "imposer une action",
			"must-raise": "obliger à relancer", "no-raise": "interdire de relancer", "no-fold": "interdire de passer",
			"fold-and-forfeit": "faire passer en laissant la mise", "let-stand": "maintenir la mise", "correct-bet": "corriger la mise",
			"kill-hand": "tuer la main", "kill-and-refund": "tuer la main et rembourser", "void-hand": "déclarer maldonne",
			"award-pot": "attribuer le pot", "fine": "mettre à l'amende", "penalise": "pénaliser",
			"start-clock": "lancer le chronomètre", "count-stack": "compter le tapis", "show-hand": "montrer la main",
			"replace-card": "remplacer la carte", "turn-card-up": "retourner la carte", "give-card": "donner la carte manquante",
			"burn-early-card": "brûler la carte sortie trop tôt", "set-aside": "écarter les cartes", "reshuffle": "rebattre le talon",
			"reshuffle-with-muck": "rebattre le talon avec les cartes jetées", "redraw-flop": "refaire le flop",
		},
		"table.IncidentKind": {
			"none": "aucun", "clock-called": "temps demandé", "time-passed": "temps écoulé", "count-asked": "compte demandé",
			"away": "joueur absent", "standing": "joueur debout", "skipped": "joueur sauté",
			"asked-to-see": "demande à voir une main", "discarded": "main repoussée", "shown-to-one": "main montrée à un seul",
			"rabbit-hunt": "demande à voir les cartes à venir", "card-exposed": "carte exposée", "card-dropped": "carte tombée",
			"card-flashed": "carte aperçue", "burn-exposed": "carte brûlée exposée", "miscount": "mauvais nombre de cartes",
			"boxed-cards": "cartes retournées dans le paquet", "wrong-seat": "donne au mauvais siège", "foreign-card": "carte étrangère",
			"fouled-deck": "paquet faussé", "premature": "cartes données trop tôt", "four-card-flop": "flop de quatre cartes",
			"unburnt-flop": "flop sans carte brûlée", "stub-dropped": "talon tombé", "hand-killed": "main tuée par le donneur",
			"wrong-bet": "mauvaise mise", "wrong-bet-noticed": "mauvaise mise remarquée", "wrong-bring-in": "bring-in du mauvais joueur",
			"showed-hand": "main montrée", "talked": "propos sur le coup", "advised": "conseil donné", "peeked": "regard sur une autre main",
			"passed-chips": "jetons donnés", "hid-chips": "jetons cachés", "conditional": "annonce conditionnelle",
			"dodged-blind": "blinde esquivée", "left-live-hand": "main quittée en cours de coup",
		},
	}
})
