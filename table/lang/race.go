package lang

// raceCauses are those of package chiprace.
var raceCauses = []entry{
	// The chips.
	{"cannot race chips of %d into chips of %d: a chip is worth 1 to %d", "impossible de changer des jetons de %d en jetons de %d : un jeton vaut de 1 à %d"},
	{"the new chip, %d, must be worth more than the old, %d", "le nouveau jeton, %d, doit valoir plus que l'ancien, %d"},
	{"chips of %d do not divide chips of %d", "les jetons de %d ne divisent pas ceux de %d"},
	{"there is no seat 0", "il n'y a pas de siège 0"},
	{"seat %d has %d chips: want 0 to %d", "le siège %d a %d en jetons : il faut de 0 à %d"},
	{"seat %d's stack of %d cannot be made of chips of %d", "le tapis du siège %d, %d, ne peut pas se faire en jetons de %d"},
	{"seat %d: there is no chip of %d where the smallest is %d", "siège %d : il n'y a pas de jeton de %d quand le plus petit vaut %d"},
	{"seat %d: chips of %d do not divide chips of %d", "siège %d : les jetons de %d ne divisent pas ceux de %d"},
	{"seat %d cannot have %d chips of %d: a stack is 0 to %d", "le siège %d ne peut pas avoir %d jetons de %d : un tapis va de 0 à %d"},
	{"seat %d's chips count to %d, but his stack is %d", "les jetons du siège %d font %d, mais son tapis est de %d"},
	{"nobody at the table has chips", "personne à la table n'a de jetons"},
	{"the race could leave more than %d chips on the table", "le chip race pourrait laisser plus de %d en jetons sur la table"},
	{"no player is at the table to witness the race", "aucun joueur n'est à la table pour assister au chip race"},

	// The draw.
	{"this race is dealt with %d cards, not drawn by lot", "ce chip race se donne avec %d cartes, et ne se tire pas au sort"},
	{"the race needs %d cards, and the deck has %d", "le chip race demande %d cartes, et le paquet en compte %d"},
	{"the race needs %d cards, not %d", "le chip race demande %d cartes, et non %d"},
	{"the cards of a race are dealt face up, so none can be unknown", "les cartes d'un chip race se donnent face visible, donc aucune ne peut être inconnue"},
	{"this race needs %d cards, more than a deck holds, so it is drawn by lot",
		"ce chip race demande %d cartes, plus que n'en compte un paquet, donc il se tire au sort"},
	{"a race by lot needs a full deck, not %d cards", "un chip race tiré au sort demande un paquet complet, et non %d cartes"},
	{"there is no lot %d: they run from 1 to %d", "il n'y a pas de numéro %d : ils vont de 1 à %d"},
	{"lot %d is one too many: the %d chips are already won", "le numéro %d est de trop : les %d jetons sont déjà gagnés"},
	{"the lots give out %d of the %d chips: draw more", "les numéros tirés attribuent %d des %d jetons : tirez-en d'autres"},
}
