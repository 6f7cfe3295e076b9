package script

import (
	"strings"

	"github.com/croupier/croupier/table"
)

// Request is a command that a console answers, and that changes nothing at the
// table. A script may hold none, so running one never writes a file.
type Request uint8

// The requests.
const (
	NoRequest Request = iota
	GiveHelp
	Draw
	Compare
	ListRules
	ReadArticle
	Save
	Overwrite
	Quit
)

func consoleVerbs() []verb {
	request := func(r Request, english, french string, synonyms ...string) verb {
		v := newVerb(english, french, func(p *parser) command {
			p.usage = phrase{}
			p.fail(malformedf("that command is for the console alone", "cette commande est réservée à la console"))
			return nil
		}, synonyms...)
		v.request = r
		return v
	}
	return []verb{
		request(GiveHelp, "help [WORD]", "aide [MOT]", "?").
			means("explain a command, a group of them, or all", "expliquer une commande, un groupe, ou tout"),
		request(Draw, "draw", "affiche").
			means("draw the table again", "afficher de nouveau la table"),
		request(Compare, "compare GESTURE|INCIDENT", "compare GESTE|INCIDENT").
			means("say how each house would rule on it here, and change nothing", "dire ce que chaque règlement en déciderait ici, sans rien changer"),
		request(ListRules, "rules", "règles").
			means("list the rules in force, and those that can be swapped in", "énumérer les règles en vigueur, et celles qu'on peut substituer"),
		request(ReadArticle, "article ID", "article NUMÉRO").
			means("read an article out", "lire un article"),
		request(Save, "save [FILE]", "enregistre [FICHIER]", "sauve", "enregistrer").
			means("write the play as a script, every hand as .phhs, or the last as .phh", "écrire la partie en script, tous les coups en .phhs, ou le dernier en .phh"),
		request(Overwrite, "overwrite FILE", "écrase FICHIER").
			means("the same, over a file that exists", "de même, par-dessus un fichier existant"),
		request(Quit, "quit", "quitte", "exit", "quitter").
			means("leave the console", "sortir de la console"),
	}
}

// ParseRequest returns the request that a command makes, if any, and the rest
// of its text, which may have been in double quotes.
func ParseRequest(text string) (request Request, argument string) {
	first, argument := cutToken(text)
	v := grammar().byWord[plain(first)]
	if v == nil {
		return NoRequest, ""
	}
	// No escapes are read, because a Windows path is full of backslashes.
	if inner, ok := strings.CutPrefix(argument, `"`); ok {
		argument = strings.TrimSuffix(inner, `"`)
	}
	return v.request, argument
}

// IsBet reports whether text is a strict betting action, which a gesture could stand in for.
func (s *Session) IsBet(text string) bool {
	cmd, _ := parse(text, &s.names) // nil if it is malformed
	a, ok := cmd.(act)
	return ok && a.action.Move < table.BringIn
}
