package main

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/croupier/croupier/floortest/script"
	"github.com/croupier/croupier/rules"
)

const (
	englishTour = `A first hand:
  stacks 500 500 500; blinds 5 10; deal  seat three players, and deal
  call      raise 40       2 fold        the seat on turn, or the one named
  3 pushes 100 25    1 says raise        what he really did: the house rules
  exposed 2 1        clock               an incident: it rules on that too
  compare 3 pushes 2x100                 how each house would rule
  undo      save game.txt  quit
With a real deck, type "dealing typed" first, and then the cards as they are seen: Ah 7d 2c`

	frenchTour = `Un premier coup :
  caves 500 500 500; blindes 5 10; donne  asseoir trois joueurs, et donner
  suit        relance 40      2 passe     le joueur de parole, ou un autre
  3 pousse 100 25     1 dit relance       le vrai geste : le règlement tranche
  exposée 2 1         chrono              un incident : il tranche aussi
  compare 3 pousse 2x100                  ce que dirait chaque règlement
  annule      enregistre partie.txt       quitte
Avec un vrai paquet, tapez d'abord « distribution saisie », puis les cartes vues : Ah 7d 2c
Couleurs : s pique, h cœur, d carreau, c trèfle. Figures : V, D, R, ou J, Q, K.`
)

func (d *dealer) help(about string) error {
	if about == "" {
		var names []string
		for _, topic := range script.Help("", d.language) {
			names = append(names, topic.Name)
		}
		for line := range strings.Lines(d.text(englishTour, frenchTour)) {
			if line = strings.TrimSuffix(line, "\n"); strings.HasPrefix(line, " ") {
				d.line(line)
			} else {
				d.sentence(line)
			}
		}
		d.sentencef("For more, type help and then a command, all, or one of: %s.",
			"Pour la suite, tapez aide puis une commande, tout, ou bien : %s.", strings.Join(names, ", "))
		return nil
	}
	if strings.EqualFold(about, "all") || strings.EqualFold(about, "tout") {
		about = ""
	}
	topics := script.Help(about, d.language)
	if len(topics) == 0 {
		return d.problemf(`no command has that word: "help all" lists them`, "aucune commande n'a ce mot : « aide tout » les énumère")
	}
	for _, topic := range topics {
		d.sentence(topic.Title)
		for _, entry := range topic.Entries {
			d.define(entry.Usage, entry.Meaning)
		}
	}
	return nil
}

// define prints a term, and its meaning in a column beside or below it.
func (d *dealer) define(term, meaning string) {
	const column = 31
	if term = "  " + term; utf8.RuneCountInString(term)+2 > column {
		d.sentence(term)
		term = ""
	}
	d.hang(fmt.Sprintf("%-*s", column, term), meaning, column)
}

func (d *dealer) listRules() {
	house := d.session.Table().House()
	inForce := house.Rules()
	others := slices.DeleteFunc(rules.Builtin(), func(rule rules.Rule) bool { return slices.Contains(inForce, rule) })
	list := func(all []rules.Rule) string {
		var names []string
		for _, rule := range all {
			names = append(names, fmt.Sprintf("%s\u00a0(%s)", rule.Name(), rule.Articles()[0].ID))
		}
		return strings.Join(names, ", ")
	}
	d.sentencef("In force in %s: %s.", "En vigueur dans %s : %s.", house.Name(), list(inForce))
	d.sentencef("To swap in with rule NAME: %s.", "À substituer avec règle NOM : %s.", list(others))
}

// readArticle looks in the house first, and then wherever a built-in rule cites the article.
func (d *dealer) readArticle(id string) error {
	articles := d.session.Table().House().Articles()
	for _, rule := range rules.Builtin() {
		articles = append(articles, rule.Articles()...)
	}
	i := slices.IndexFunc(articles, func(a rules.Article) bool { return strings.EqualFold(string(a.ID), id) })
	if i < 0 {
		return d.problemf("expected an article such as P4 or TDA45, not %.40q", "il faut un article comme P4 ou TDA45, et non %.40q", id)
	}
	d.sentencef("%s: %s", "%s : %s", articles[i].ID, articles[i].Text(d.language))
	return nil
}
