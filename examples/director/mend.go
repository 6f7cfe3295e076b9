package main

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/croupier/croupier/examples/internal/sheet"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/table/lang"
	"github.com/croupier/croupier/tournament"
)

// reads returns the action of a verb that reads its arguments into one command.
func reads(read func(*director, string) (tournament.Command, error)) func(*director, string) error {
	return func(d *director, args string) error {
		command, err := read(d, args)
		if err != nil {
			return err
		}
		return d.apply(command)
	}
}

// cutWord splits text at the last word that is one of a list's.
func cutWord(text string, list lang.Phrase) (before, after string, found bool) {
	parts := regexp.MustCompile(`(?i)^(?:(.*) )?` + anyOf(list) + `(?: (.*))?$`).FindStringSubmatch(text)
	if parts == nil {
		return text, "", false
	}
	return parts[1], parts[2], true
}

// signedChips reads chips that may have a sign.
func signedChips(text string) (table.Chips, bool) {
	digits, negative := strings.CutPrefix(text, "-")
	n, ok := sheet.Whole(strings.TrimPrefix(digits, "+"))
	if negative {
		n = -n
	}
	return table.Chips(n), ok
}

func (d *director) readWithdrawal(name string) (tournament.Command, error) {
	id, err := d.player(name)
	if err != nil {
		return nil, err
	}
	return withdrawal(d.event, d.now(), id), nil
}

func (d *director) readReinstatement(args string) (tournament.Command, error) {
	stacks, err := d.stacks(args, true)
	if err != nil {
		return nil, err
	}
	if len(stacks) != 1 {
		return nil, errUsage
	}
	return tournament.Reinstate{Player: stacks[0].Player, Chips: stacks[0].Chips}, nil
}

func (d *director) readSwap(args string) (tournament.Command, error) {
	ids, err := d.players(args)
	if err != nil {
		return nil, err
	}
	if len(ids) != 2 {
		return nil, errUsage
	}
	return tournament.SwapNames{A: ids[0], B: ids[1]}, nil
}

// players reads a list of players.
func (d *director) players(text string) (ids []tournament.PlayerID, err error) {
	stacks, err := d.stacks(text, true)
	for _, stack := range stacks {
		if stack.Chips != 0 {
			return nil, errUsage
		}
		ids = append(ids, stack.Player)
	}
	return ids, err
}

var ordinal = regexp.MustCompile(`^([1-9]\d{0,6})\pL{0,3}$`)

func (d *director) readPlace(args string) (tournament.Command, error) {
	id, rest, err := d.playerThen(args, ordinal.MatchString)
	if err != nil {
		return nil, err
	}
	place, err := strconv.Atoi(ordinal.FindStringSubmatch(rest)[1])
	return tournament.SetPlace{Player: id, Place: place}, err
}

func (d *director) readBonus(args string) (tournament.Command, error) {
	who, rest, _ := strings.Cut(args, " ")
	if _, named := d.exactly(who); !named && sheet.Means(who, "{any of}all|everybody|everyone") {
		if chips, ok := signedChips(rest); ok {
			return bonusForAll(d.event, chips), nil
		}
	}
	stacks, err := d.stacksBy(args, signedChips)
	return tournament.AddChips{Stacks: stacks}, err
}

// chipsInPlay shows the chips in play, or corrects them to a total or by a signed amount.
func (d *director) chipsInPlay(args string) error {
	if args == "" {
		d.showChipsInPlay()
		return nil
	}
	total, ok := signedChips(args)
	if !ok {
		return errUsage
	}
	if strings.ContainsAny(args, "+-") {
		total += d.event.Ledger().InPlay()
	}
	return d.apply(correction(d.event, total))
}

func (d *director) showChipsInPlay() {
	d.say("Chips in play: %s. Average: %s.", d.chips(d.event.Ledger().InPlay()), d.chips(d.clock().AverageStack))
	d.showCountCheck()
}

// readBust reads "ana 500, cy 300 by bo and di; ed". Between two semicolons,
// those after "by" put out all those before it.
func (d *director) readBust(args string) (bust tournament.Bust, err error) {
	if _, _, found := cutWord(args, "{any of}by"); !found {
		bust.Players, err = d.stacks(args, true)
		return bust, err
	}
	// "ana by bo, cy by di" has a semicolon in mind.
	twoKnockouts := regexp.MustCompile(`(?i)( ` + anyOf("{any of}by") + ` [^;]+?), ([^;,]+? ` + anyOf("{any of}by") + ` )`)
	for twoKnockouts.MatchString(args) {
		args = twoKnockouts.ReplaceAllString(args, "$1; $2")
	}
	for part := range strings.SplitSeq(args, ";") {
		if part = strings.TrimSpace(part); part == "" {
			continue
		}
		losers, by, err := d.readKnockouts(part)
		if err != nil {
			return bust, err
		}
		bust.Players = append(bust.Players, losers...)
		for _, loser := range losers {
			if by != nil {
				bust.Knockouts = append(bust.Knockouts, tournament.Knockout{Player: loser.Player, By: by})
			}
		}
	}
	return bust, nil
}

func (d *director) readKnockouts(text string) (losers []tournament.Stack, by []tournament.PlayerID, err error) {
	before, after, found := cutWord(text, "{any of}by")
	losers, err = d.stacks(text, true)
	isInName := err == nil && slices.ContainsFunc(losers, func(s tournament.Stack) bool {
		_, _, has := cutWord(d.name(s.Player), "{any of}by")
		return has
	})
	if !found || isInName {
		return losers, nil, err
	}
	if losers, err = d.stacks(before, true); err == nil {
		by, err = d.players(after)
	}
	return losers, by, err
}

func (d *director) readKnockout(args string) (tournament.Command, error) {
	losers, by, err := d.readKnockouts(args)
	if err != nil {
		return nil, err
	}
	if len(losers) != 1 || by == nil {
		return nil, errUsage
	}
	return tournament.Knockout{Player: losers[0].Player, By: by}, nil
}

// readReopening reads a re-entry or a rebuy that takes back the end of the tournament.
func (d *director) readReopening(args string) (tournament.Command, error) {
	word, name, _ := strings.Cut(args, " ")
	v, unknown := d.verb(word)
	if unknown != nil {
		return nil, errUsage
	}
	id, err := d.player(name)
	switch v.name(lang.English) {
	case "reenter":
		return tournament.Reopen{Player: id}, err
	case "rebuy":
		return tournament.Reopen{Player: id, Rebuy: true}, err
	}
	return nil, errUsage
}
