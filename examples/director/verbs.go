package main

import (
	"errors"
	"slices"
	"strings"

	"github.com/croupier/croupier/examples/internal/sheet"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/tournament"
)

// verb is a command of the console. Either language's name works in both.
type verb struct {
	usage, purpose [2]string // by language; a usage begins with the name
	aliases        string
	run            func(d *director, args string) error
}

func (v verb) name(language table.Language) string {
	name, _, _ := strings.Cut(v.usage[language], " ")
	return name
}

func (v verb) names() []string {
	return append(strings.Fields(v.aliases), v.name(table.English), v.name(table.French))
}

// verb finds the command that a word names.
func (w words) verb(word string) (verb, error) {
	folded, near := sheet.Fold(word), ""
	for _, v := range slices.Concat(verbs()...) {
		for _, name := range v.names() {
			if name == word || folded != "" && sheet.Fold(name) == folded {
				return v, nil
			}
			if near == "" && oneSlipApart(folded, sheet.Fold(name)) {
				near = v.name(w.language)
			}
		}
	}
	if near != "" {
		return verb{}, w.errorf(`there is no command %.40q: did you mean %q?`, `il n'y a pas de commande %.40q : voulez-vous dire %q ?`, word, near)
	}
	return verb{}, w.errorf(`there is no command %.40q: "help" lists them`, `il n'y a pas de commande %.40q : "aide" les liste`, word)
}

func (v verb) takesArguments() bool { return strings.Contains(v.usage[0], " ") }

// gives returns a verb's action that gives one fixed command.
func gives(command tournament.Command) func(*director, string) error {
	return func(d *director, _ string) error { return d.apply(command) }
}

// shows returns a verb's action that only prints.
func shows(show func(*director)) func(*director, string) error {
	return func(d *director, _ string) error {
		show(d)
		return nil
	}
}

// verbs returns the commands, in the groups in which the help lists them.
func verbs() [][]verb {
	type both = [2]string
	return [][]verb{{
		{both{"add NAME", "inscrire NOM"}, both{"register a player, early or late", "inscrit un joueur, même en retard"}, "register ajouter", (*director).add},
		{both{"rename NAME; NEW NAME", "renommer NOM; NOUVEAU NOM"}, both{"correct a name", "corrige un nom"}, "", (*director).rename},
		{both{"withdraw NAME", "retirer NOM"}, both{"cancel an entry before the start", "désinscrit, avant le départ"}, "remove", (*director).withdraw},
		{both{"draw", "tirage"}, both{"draw the seats", "tire les places"}, "seat", gives(tournament.DrawSeats{})},
		{both{"start", "départ"}, both{"start the clock", "lance l'horloge"}, "démarrer commencer", gives(tournament.Start{})},
	}, {
		{both{"clock", "horloge"}, both{"show the level and the time left", "affiche le niveau et le temps restant"}, "status", shows((*director).showClock)},
		{both{"watch", "afficher"}, both{"run the clock on screen, until Enter", "horloge en continu, jusqu'à Entrée"}, "", (*director).watch},
		{both{"pause", "pause"}, both{"stop the clock", "arrête l'horloge"}, "", gives(tournament.Pause{})},
		{both{"resume", "reprendre"}, both{"start it again", "la relance"}, "reprise", gives(tournament.Resume{})},
		{both{"time +5", "temps +5"}, both{"add minutes, or with -5 take them off", "ajoute des minutes, ou en ôte avec -5"}, "", (*director).adjustClock},
		{both{"level [N]", "niveau [N]"}, both{"go to the next level or break, or to N", "passe à la suite, ou au niveau N"}, "", (*director).setLevel},
	}, {
		{both{"bust NAME [CHIPS]; …", "sortant NOM [JETONS]; …"}, both{"players out in one hand, with prior stacks", "éliminés d'une main, et tapis d'avant"}, "out eliminate éliminer éliminé sortie", (*director).bust},
		{both{"count NAME CHIPS; …", "compte NOM JETONS; …"}, both{"record stacks", "note des tapis"}, "compter tapis stack", (*director).count},
		{both{"reenter NAME", "réentrée NOM"}, both{"enter a player again", "réinscrit un éliminé"}, "reentry réentrer", (*director).reenter},
		{both{"rebuy NAME", "recave NOM"}, both{"sell a rebuy", "vend une recave"}, "", (*director).rebuy},
		{both{"add-on NAME", "add-on NOM"}, both{"sell an add-on", "vend un add-on"}, "", (*director).addOn},
		{both{"disqualify NAME; REASON", "disqualifier NOM; MOTIF"}, both{"put a player and his chips out", "exclut un joueur et ses jetons"}, "", (*director).disqualify},
	}, {
		{both{"next", "suite"}, both{"show what is proposed", "affiche ce qui est proposé"}, "propose balance", shows((*director).showProposal)},
		{both{"ok", "ok"}, both{"confirm it", "le confirme"}, "yes oui confirm", (*director).confirm},
		{both{"move NAME TABLE [SEAT]", "déplacer NOM TABLE [SIÈGE]"}, both{"move a player", "déplace un joueur"}, "", (*director).move},
		{both{"break TABLE", "casser TABLE"}, both{"break a table", "casse une table"}, "", (*director).breakTable},
		{both{"final", "finale"}, both{"draw the final table", "tire la table finale"}, "", gives(tournament.FinalTable{})},
		{both{"button TABLE SEAT", "bouton TABLE SIÈGE"}, both{"say where the next button is", "indique où sera le prochain bouton"}, "", (*director).setButton},
		{both{"hand TABLE", "main TABLE"}, both{"count a hand played", "compte une main jouée"}, "", (*director).handPlayed},
		{both{"race TABLE [to CHIP] [CARDS|draw]", "race TABLE [à JETON] [CARTES|tirage]"}, both{"show how to deal a chip race, or run it", "prépare un chip race, ou le fait"}, "", (*director).race},
		{both{"bubble on|off", "bulle oui|non"}, both{"begin or end hand-for-hand play", "commence ou arrête le main par main"}, "", (*director).bubble},
	}, {
		{both{"tables", "tables"}, both{"show who sits where", "affiche les places"}, "seats", shows((*director).showTables)},
		{both{"standings", "classement"}, both{"show every player", "affiche tous les joueurs"}, "players joueurs results résultats", shows((*director).showStandings)},
		{both{"structure", "structure"}, both{"show the levels", "affiche les niveaux"}, "levels niveaux blinds blindes", shows((*director).showStructure)},
		{both{"prizes", "prix"}, both{"show what each place wins", "affiche le gain de chaque place"}, "gains payouts", shows((*director).showPrizes)},
		{both{"deal", "accord"}, both{"show an ICM and a chip-count deal", "affiche un accord ICM et un aux jetons"}, "icm", (*director).showDeals},
		{both{"agree icm|chips", "conclure icm|jetons"}, both{"end the tournament on one", "termine le tournoi sur l'un d'eux"}, "", (*director).agree},
		{both{"export [FILE]", "exporter [FICHIER]"}, both{"write the results as CSV", "écrit les résultats en CSV"}, "", (*director).export},
	}, {
		{both{"history [all]", "historique [tout]"}, both{"list the last commands, with their numbers", "liste les commandes, numérotées"}, "log", (*director).showHistory},
		{both{"undo [N]", "annuler [N]"}, both{"take back the last command, or number N", "annule la dernière, ou la n° N"}, "", (*director).undo},
		{both{"help [COMMAND]", "aide [COMMANDE]"}, both{"show this list", "affiche cette liste"}, "?", (*director).help},
		{both{"quit", "quitter"}, both{"leave; all is already saved", "quitte ; tout est déjà enregistré"}, "exit", shows(func(d *director) { d.done = true })},
	}}
}

// do carries out one line.
func (d *director) do(line string) error {
	word, args, _ := strings.Cut(strings.Join(strings.Fields(line), " "), " ")
	if word == "" || strings.HasPrefix(word, "#") {
		return nil
	}
	v, err := d.verb(word)
	if err != nil {
		return err
	}
	err = errUsage
	if args == "" || v.takesArguments() {
		err = v.run(d, args)
	}
	if errors.Is(err, errUsage) {
		return d.errorf("write it as: %s", "écrivez : %s", v.usage[d.language])
	}
	return err
}

// errUsage is a verb's answer to arguments that it cannot read.
var errUsage = errors.New("misused")

func (d *director) help(word string) error {
	if word != "" {
		v, err := d.verb(word)
		if err == nil {
			d.say("%s: %s.", "%s : %s.", v.usage[d.language], v.purpose[d.language])
		}
		return err
	}
	var rows [][]string
	for _, group := range verbs() {
		for _, v := range group {
			rows = append(rows, []string{v.usage[d.language], v.purpose[d.language]})
		}
		rows = append(rows, nil)
	}
	d.tabulate("<<", rows)
	d.say("A NAME is a whole name, the start of its words, or the player's number, as in #12.",
		"Un NOM est un nom entier, le début de ses mots, ou le numéro du joueur, comme #12.")
	return nil
}
