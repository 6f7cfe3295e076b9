package main

import (
	"errors"
	"slices"
	"strings"

	"github.com/croupier/croupier/examples/internal/cmdline"
	"github.com/croupier/croupier/examples/internal/sheet"
	"github.com/croupier/croupier/table/lang"
	"github.com/croupier/croupier/tournament"
)

// verb is a command of the console. Its name in any language works in all.
type verb struct {
	usage, purpose lang.Phrase // a usage begins with the name
	aliases        lang.Phrase
	run            func(d *director, args string) error
}

func (v verb) name(language lang.Language) string {
	name, _, _ := strings.Cut(language.Sprint(v.usage), " ")
	return name
}

// spellings returns the command's names and aliases in every language.
func (v verb) spellings() []string {
	return append(sheet.Spellings(v.aliases), v.name(lang.English), v.name(lang.French))
}

// verb finds the command that a word names. Where two languages clash, the
// console's own wins: in French "retire" is "retirer", and not the English word.
func (w words) verb(word string) (verb, error) {
	all, folded := slices.Concat(verbs()...), sheet.Fold(word)
	isWord := func(name string) bool { return name == word || folded != "" && sheet.Fold(name) == folded }
	isForm := func(name string) bool { return folded != "" && stem(sheet.Fold(name)) == stem(folded) }
	for _, matches := range []func(verb) bool{
		func(v verb) bool { return isForm(v.name(w.Language)) },
		func(v verb) bool { return slices.ContainsFunc(v.spellings(), isWord) },
		func(v verb) bool { return slices.ContainsFunc(v.spellings(), isForm) },
	} {
		if i := slices.IndexFunc(all, matches); i >= 0 {
			return all[i], nil
		}
	}
	for _, v := range all {
		name := v.name(w.Language)
		if slices.ContainsFunc(append(v.spellings(), name), func(each string) bool { return oneTypoApart(folded, sheet.Fold(each)) }) {
			return verb{}, lang.Errorf(`there is no command %.40q: did you mean %q?`, word, name)
		}
	}
	return verb{}, lang.Errorf(`there is no command %.40q: "help" lists them`, word)
}

// stem makes one word of a French verb's infinitive and imperative: "ajouter" and "ajoute".
func stem(word string) string {
	if strings.HasSuffix(word, "er") {
		return strings.TrimSuffix(word, "r")
	}
	return word
}

// gives returns an action that applies one fixed command.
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
	return [][]verb{{
		{"{director}add NAME", `register a player; "with 5000" gives a stack`, "{any of}register", (*director).add},
		{"{director}rename NAME; NEW NAME", "{purpose}correct a name", "", (*director).rename},
		{"{director}withdraw NAME", "remove a no-show, with a refund", "{any of}remove", reads((*director).readWithdrawal)},
		{"{director}waiting", "show the waiting list", "{any of}waitlist", shows((*director).showWaitingList)},
		{"{director}admit NAME", "seat a player who is waiting", "", forPlayer[tournament.Admit]},
		{"{director}qualify FILE|NAME CHIPS; … [pool N]", "bring in a flight's stacks and pool", "", reads((*director).readFlight)},
		{"{director}draw", "{purpose}draw the seats", "{any of}seat", gives(tournament.DrawSeats{})},
		{"{director}start", "{purpose}start the clock", "{any of}start", gives(tournament.Start{})},
	}, {
		{"{director}clock", "show the level and the time left", "{any of}status", shows((*director).showClock)},
		{"{director}watch", "run the clock on screen, until Enter", "", (*director).watch},
		{"{director}pause", "{purpose}stop the clock", "", gives(tournament.Pause{})},
		{"{director}resume", "{purpose}start it again", "{any of}resume", gives(tournament.Resume{})},
		{"{director}time +5", "add minutes, or with -5 take them off", "", (*director).adjustClock},
		{"{director}level [N]", "go to the next level or break, or to N", "", (*director).setLevel},
	}, {
		{"{director}bust NAME [CHIPS] [by NAME]; …", "players out in one hand, with prior stacks", "{any of}out|eliminate", (*director).bust},
		{"{director}count NAME CHIPS; …", "{purpose}record stacks", "{any of}stack", (*director).count},
		{"{director}reenter NAME", "enter a player again", "{any of}reentry", forPlayer[tournament.Reenter]},
		{"{director}rebuy NAME", "{purpose}sell a rebuy", "", forPlayer[tournament.Rebuy]},
		{"{director}add-on NAME", "{purpose}sell an add-on", "", forPlayer[tournament.AddOn]},
		{"{director}disqualify NAME; REASON", "put a player and their chips out", "", (*director).disqualify},
		{"{director}leave NAME", "let a player go home, with their place", "{any of}retire|home", forPlayer[tournament.Retire]},
		{"{director}bonus NAME|all CHIPS; …", "give chips, or with -500 take them", "", reads((*director).readBonus)},
	}, {
		{"{director}reinstate NAME [CHIPS]", "put back a player busted by mistake", "{any of}unbust", reads((*director).readReinstatement)},
		{"{director}swap NAME; NAME", "swap two names that were mixed up", "", reads((*director).readSwap)},
		{"{director}place NAME N", "set the place of a player who is out", "", reads((*director).readPlace)},
		{"{director}knockout NAME by NAME", "say who put a player out", "{any of}ko", reads((*director).readKnockout)},
		{"{director}chips [TOTAL]", "show or correct the chips in play", "", (*director).chipsInPlay},
		{"{director}change TERM VALUE", "change prizes, late, level, minutes…", "{any of}set|amend", reads((*director).readChange)},
		{"{director}reopen reenter|rebuy NAME", "sell one although there is a winner", "", reads((*director).readReopening)},
	}, {
		{"{director}next", "show what is proposed", "{any of}propose|balance", shows((*director).showProposal)},
		{"{director}ok", "{purpose}confirm it", "{any of}yes|confirm", (*director).confirm},
		{"{director}move NAME TABLE [SEAT]", "{purpose}move a player", "", (*director).move},
		{"{director}break TABLE", "{purpose}break a table", "", forTable[tournament.BreakTable]},
		{"{director}final", "{purpose}draw the final table", "", gives(tournament.FinalTable{})},
		{"{director}button TABLE SEAT", "say where the next button is", "", (*director).setButton},
		{"{director}hand TABLE", "count a hand played", "", forTable[tournament.HandPlayed]},
		{"{director}race TABLE [to CHIP] [anyway] [CARDS|draw]", "show how to deal a chip race, or run it", "", (*director).race},
		{"{director}bubble on|off", "begin or end hand-for-hand play", "", (*director).bubble},
	}, floorVerbs(), {
		{"{director}tables", "show who sits where", "{any of}seats", shows((*director).showTables)},
		{"{director}standings", "{purpose}show every player", "{any of}players|results", shows((*director).showStandings)},
		{"{director}structure [START]", "show the levels, and their times of day", "{any of}levels|blinds", (*director).showStructure},
		{"{director}prizes", "show what each place wins", "{any of}payouts", shows((*director).showPrizes)},
		{"{director}account", "show all the money, in and out", "{any of}money", shows((*director).showAccount)},
		{"{director}deal [KEEP]", "show the deals, keeping some for the winner", "{any of}icm", (*director).showDeals},
		{"{director}agree icm|chips|even|AMOUNTS [KEEP]", "make one, or type it: 350/330/320", "", (*director).agree},
		{"{director}bag", "end a flight, and keep the stacks", "", gives(tournament.Bag{})},
		{"{director}points [FORMULA]", "show tonight's league points", "", (*director).showPoints},
		{"{director}league [FOLDER]", "show the season's table", "{any of}season", (*director).showSeason},
		{"{director}export [FILE]", "write the results as CSV", "", (*director).export},
	}, {
		{"{director}find WORDS", "find the rule, as in: find string bet", "{any of}search|article|rule", asks(cmdline.Book.Find)},
		{"{director}offence NAME; ARTICLE", "rule on a club article, or on talk, advice…", "{any of}offense", (*director).offence},
		{"{web}penalty NAME; 2 hands; REASON", "{web}warn, or give hands or rounds to miss", "", (*director).penalise},
		{"{director}rulebook [FILE]", "list the articles, or write .html or .toml", "{any of}rules|house", asks(cmdline.Book.Print)},
		{"{director}differences HOUSE [HOUSE]", "list where two houses differ", "{any of}diff", (*director).showDifferences},
	}, {
		{"{director}history [all]", "list the last commands, with their numbers", "{any of}log", (*director).showHistory},
		{"{director}undo [N]", "take back the last command, or number N", "", (*director).undo},
		{"{director}help [COMMAND]", "{purpose}show this list", "{any of}?", (*director).help},
		{"{director}quit", "leave; all is already saved", "{any of}exit", shows(func(d *director) { d.done = true })},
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
	if args == "" || strings.Contains(v.usage.String(), " ") {
		err = v.run(d, args)
	}
	if errors.Is(err, errUsage) {
		return lang.Errorf("write it as: %s", v.usage)
	}
	return err
}

// errUsage is a verb's answer to arguments that it cannot read.
var errUsage = errors.New("misused")

func (d *director) help(word string) error {
	if word != "" {
		v, err := d.verb(word)
		if err == nil {
			d.say("%s: %s.", v.usage, v.purpose)
		}
		return err
	}
	var rows [][]string
	for _, group := range verbs() {
		for _, v := range group {
			rows = append(rows, []string{d.Sprint(v.usage), d.Sprint(v.purpose)})
		}
		rows = append(rows, nil)
	}
	d.tabulate("<<", rows)
	d.say("A NAME is a whole name, the start of its words, or the player's number, as in #12.")
	return nil
}
