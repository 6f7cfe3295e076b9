package script

import (
	"fmt"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/table"
)

// refusalOf runs a line up to the command that fails.
func refusalOf(line string) error {
	s := NewSession(Options{Shuffler: card.Seeded(1)})
	for _, text := range Split(line) {
		if _, err := s.Do(text); err != nil {
			return err
		}
	}
	return fmt.Errorf("nothing in %q was refused", line)
}

const dealtLine = "blinds 5 10; stacks 500 500 500; button 3; cards 1 As Ah; deal; "

func TestRefusalsInFrench(t *testing.T) {
	for command, want := range map[string]string{
		"raise 15":               "le siège 3 doit relancer à 20 au moins (P3)",
		"1 fold":                 "c'est au siège 3 de parler",
		"says raise; call":       "une décision oblige le siège 3 à relancer ou faire tapis",
		"flashed 1 2 seen Ks":    "la carte 2 du siège 1 n'est pas R♠ (C11)",
		"fold; kill 3 because x": "on ne peut pas tuer la main : aucune main en jeu n'est concernée (C11)",
		"deck Qh Qh":             "la carte D♥ figure deux fois",
	} {
		assert.Equal(t, want, table.French.Sprint(refusalOf(dealtLine+command)))
	}
}

func TestAdviceFollowsTheRefusalThatItAnswers(t *testing.T) {
	const (
		typed = "dealing typed; blinds 5 10; stacks 500 500 500; button 3; deal; "
		flop  = typed + "call; call; check; 2c 3c 4c; "
		razz  = "dealing typed; game razz; limits 10 20; stacks 500 500 500; deal; 2c 3c 4c; "
	)
	for line, advice := range map[string]string{
		"deck Ks; " + typed:     "« paquet aucun »",
		razz + "exposed 1 1":    "(C11). Ajoutez « vu CARTE »",
		flop + "four-card-flop": "« remplacement » et la carte écartée",
		flop + "unburnt-flop":   "« remplacement » et la nouvelle",
	} {
		assert.Contains(t, table.French.Sprint(refusalOf(line)), advice)
	}
	for _, line := range []string{typed + "unburnt-flop", razz + "exposed 1 3", flop + "four-card-flop seen 5c replacement 6c"} {
		assert.NotContains(t, table.French.Sprint(refusalOf(line)), "Ajoutez", line)
	}
}

func TestNoEnglishIsLeftInAFrenchRefusal(t *testing.T) {
	const (
		holdem   = dealtLine
		typed    = "dealing typed; blinds 5 10; stacks 500 500 500; button 3; deal; "
		razz     = "game razz; limits 10 20; stacks 500 500 500; deal; "
		river    = holdem + "fold; call; check; check; check; check; check; "
		showdown = river + "check; check; "
	)
	english := regexp.MustCompile(`\b(the|seat|is|not|of|to|cards?|fold|check|call|raise|river|hand|holdem)\b|%!`)
	for _, line := range []string{
		holdem + "1 fold",
		showdown + "2 show",
		holdem + "fold; fold; 1 call",
		holdem + "exposed 1 1; 1 call",
		typed + "call; call; check; 1 check",
		typed + "all-in; call; fold; board 2c 3c 4c 5c 6c; 1 check",
		holdem + "asked-to-see 1",
		holdem + "deal",
		"clock",
		"stacks 5; kill 1 because x",
		"stacks 5; overrule 7 play-on because x",
		"house aemb; " + showdown + "1 show",
		showdown + "check",
		holdem + "show",
		razz + "fold",
		holdem + "says raise; call",
		holdem + "check",
		holdem + "call; call; call",
		holdem + "raise 501",
		"blinds 5 10; stacks 50 500; button 1; deal; all-in; raise 200",
		"game holdem limit; " + holdem + "raise; raise; raise; raise; raise 60",
		"blinds 5 10; stacks 25 500 500; button 3; deal; raise 20; all-in; call; raise 90",
		holdem + "raise 15",
		holdem + "call; call; check; bet 5",
		"game holdem limit; " + holdem + "raise 30",
		"game holdem limit; " + holdem + "call; call; check; bet 30",
		"chip 5; " + holdem + "raise 32",
		"leave 1",
		"stacks 5; seat 1 5",
		holdem + "7 says fold",
		holdem + "fold; 3 says call",
		"seat 1 0",
		"deal",
		"game razz; limits 2 4; stacks 9 9 9 9 9 9 9 9 9; deal",
		"stacks 5 5; deal",
		"bring-in 15; " + razz + "deal",
		"blinds 5 10; stacks 52 50; chip 5; deal",
		"chip 5; " + holdem + "pushes 12",
		holdem + "pushes 1000",
		holdem + "call; leaves 1 and pushes 25",
		holdem + "gathers",
		"deck Ks Ks",
		typed + "reveal 1 Ks; reveal 2 Ks",
		holdem + "reveal 1 Ks",
		holdem + "exposed 1 3",
		holdem + "flashed 1 1 seen Ks",
		razz + "exposed 1 3",
		typed + "flashed 1 1 seen Ks Kh",
		typed + "call; call; check; ?? ?? ??",
		"dealing typed; " + razz + "?? ?? ??",
		"deck Ks; " + typed + "deal",
		"dealing typed; " + razz + "2c 3c 4c; exposed 1 1",
		typed + "call; call; check; 2c 3c 4c; four-card-flop",
		typed + "call; call; check; 2c 3c 4c; unburnt-flop",
		typed + "call; call; check; 2c 3c 4c; four-card-flop seen 5c replacement 6c",
		holdem + "exposed burn; call; call; check; unburnt-flop",
		holdem + "unburnt-flop",
		river + "premature",
		river + "stub-dropped",
		holdem + "premature flop 4",
		holdem + "miscount 1 53",
		holdem + "miscount 1 2",
		holdem + "count-asked 1",
		holdem + "discarded 1",
		holdem + "wrong-bring-in 1",
		holdem + "call; was-away 3",
		holdem + "all-in; wrong-bet 600",
		holdem + "wrong-bet 600",
		holdem + "wrong-bet 20",
		holdem + "director 1 replace-card because x",
		holdem + "fold; kill 3 because x",
		holdem + "director fine 10 because x",
		holdem + "all-in; director 3 call because x",
		holdem + "award 1 7 because x",
		holdem + "award 1 pot 1 because x",
		showdown + "award 1 pot 2 because x",
		holdem + "director correct-bet because x",
		holdem + "overrule 7 play-on because x",
		holdem + "penalty 1 0 hands because x",
		"race 5",
		"stacks 7; away 1; race 5",
		"stacks 7; race 1",
		"chip 25; stacks 50; race 60",
		"stacks 7 8; race 5 Ks",
	} {
		assert.NotRegexp(t, english, table.French.Sprint(refusalOf(line)), line)
	}
}
