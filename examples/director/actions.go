package main

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/text/unicode/norm"

	"github.com/croupier/croupier/examples/internal/sheet"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/table/lang"
	"github.com/croupier/croupier/tournament"
)

func (d *director) add(args string) error {
	if name, rest, found := cutWord(args, "{any of}with"); found {
		if chips, err := parseChips(rest); err == nil && chips > 0 {
			return d.register(name, chips)
		}
	}
	return d.register(args, 0)
}

func (d *director) register(name string, chips table.Chips) error {
	if name == "" {
		return errUsage
	}
	words := sheet.Words(name)
	similar := slices.DeleteFunc(d.everybody(), func(p tournament.Player) bool {
		theirs := sheet.Words(p.Name)
		return len(words) == 0 || slices.ContainsFunc(words, func(word string) bool { return !slices.Contains(theirs, word) })
	})
	if err := d.apply(tournament.Register{Name: norm.NFC.String(name), Chips: chips}); err != nil {
		return err
	}
	if len(similar) > 0 {
		d.say(`There was already %s. If that is the same player, "undo".`, listPlayers(similar))
	}
	return nil
}

func (d *director) applyTo(name string, command func(tournament.PlayerID) tournament.Command) error {
	id, err := d.player(name)
	if err != nil {
		return err
	}
	return d.apply(command(id))
}

func (d *director) rename(args string) error {
	old, name, _ := strings.Cut(args, ";")
	if name = norm.NFC.String(strings.TrimSpace(name)); name == "" {
		return errUsage
	}
	err := d.applyTo(strings.TrimSpace(old), func(id tournament.PlayerID) tournament.Command { return tournament.Rename{Player: id, Name: name} })
	if refused := (*tournament.RefusedError)(nil); errors.As(err, &refused) {
		return &refused.RefusedError // without the advice to re-enter, which is for "add"
	}
	return err
}

// forPlayer is the action of a command that takes only a player.
func forPlayer[C interface {
	tournament.Command
	tournament.Reenter | tournament.Rebuy | tournament.AddOn | tournament.Retire | tournament.Admit
}](d *director, name string) error {
	return d.applyTo(name, func(id tournament.PlayerID) tournament.Command { return C(tournament.AddOn{Player: id}) })
}

func (d *director) bust(args string) error {
	bust, err := d.readBust(args)
	if err != nil {
		return err
	}
	if err := d.apply(bust); err != nil {
		return err
	}
	stacks := bust.Players
	if d.event.Config().Entry.Bounty > 0 && len(bust.Knockouts) < len(stacks) && !d.clock().Finished {
		d.say(`A bounty is unclaimed, and goes to the winner unless you type "knockout NAME by NAME".`)
	}
	if len(stacks) > 1 && slices.ContainsFunc(stacks, func(s tournament.Stack) bool { return s.Chips == 0 }) {
		d.say(`Their order goes by the last counts. If those are old, "undo", and give each one's stack before the hand.`)
	}
	return nil
}

func (d *director) count(args string) error {
	stacks, err := d.stacks(args, false)
	if err != nil {
		return err
	}
	return d.apply(tournament.Count{Stacks: stacks})
}

func (d *director) disqualify(args string) error {
	name, reason, _ := strings.Cut(args, ";")
	if reason = strings.TrimSpace(reason); reason == "" {
		return errUsage
	}
	_, at, err := d.seatedPlayer(name)
	if err != nil {
		return err
	}
	penalty := table.Outcome{Remedy: table.Penalise, Penalty: table.Penalty{Sanction: table.Disqualification}}
	return d.apply(tournament.Decide{Table: at.Table, Decision: table.Decision{Seat: at.Seat, Outcome: penalty, Reason: reason}})
}

// seatOf asks the tables, because the standings give the winner a place and no seat.
func (d *director) seatOf(id tournament.PlayerID) (tournament.Spot, bool) {
	for _, n := range d.event.Tables() {
		status, _ := d.event.Status(n)
		for seat := range status.Occupied.All() {
			if status.Players[seat] == id {
				return tournament.Spot{Table: n, Seat: seat}, true
			}
		}
	}
	return tournament.Spot{}, false
}

func (d *director) adjustClock(args string) error {
	length, off := strings.CutPrefix(args, "-")
	length, on := strings.CutPrefix(length, "+")
	if minutes, seconds, asShown := strings.Cut(strings.TrimSpace(length), ":"); asShown {
		length = fmt.Sprintf("0:%02s:%s", minutes, seconds)
	}
	by, ok := sheet.Duration(length, time.Minute)
	if !ok || on == off {
		return errUsage
	}
	if off {
		by = -by
	}
	return d.apply(tournament.AdjustClock{By: by})
}

func (d *director) setLevel(args string) error {
	levels := d.event.Config().Levels
	if args == "" || sheet.Means(args, "{any of}next") {
		if next := d.clock().Index + 1; next < len(levels) {
			return d.apply(tournament.SetLevel{Index: next})
		}
		return lang.Errorf("this is the last level")
	}
	number, err := strconv.Atoi(args)
	if err != nil {
		return errUsage
	}
	index := slices.Index(levelNumbers(levels), number)
	if index < 0 || number == 0 {
		return lang.Errorf("there is no level %d", number)
	}
	return d.apply(tournament.SetLevel{Index: index})
}

// levelNumbers returns the number of each level, and zero for each break.
func levelNumbers(levels []tournament.Level) []int {
	numbers, played := make([]int, len(levels)), 0
	for i, level := range levels {
		if !level.Break {
			played++
			numbers[i] = played
		}
	}
	return numbers
}

// confirm gives the proposal that was shown, and never one that has since taken its place.
func (d *director) confirm(string) error {
	switch proposal := d.event.Proposal(d.now()); {
	case proposal == nil && d.clock().CountDue:
		return countDue(d.event.Ledger())
	case proposal == nil:
		return lang.Errorf("nothing is proposed")
	case !reflect.DeepEqual(proposal, d.proposed):
		return lang.Errorf("the proposal has changed")
	}
	return d.apply(d.proposed)
}

func (d *director) move(args string) error {
	id, rest, err := d.playerThen(args, func(rest string) bool { _, ok := spot(rest); return ok })
	if err != nil {
		return err
	}
	to, _ := spot(rest)
	return d.apply(tournament.Move{Player: id, To: to})
}

// forTable is the action of a command that takes only a table.
func forTable[C interface {
	tournament.Command
	tournament.BreakTable | tournament.HandPlayed
}](d *director, args string) error {
	at, ok := spot(args)
	if !ok || at.Seat != table.NoSeat {
		return errUsage
	}
	return d.apply(C(tournament.BreakTable{Table: at.Table}))
}

func (d *director) setButton(args string) error {
	at, ok := spot(args)
	if !ok || at.Seat == table.NoSeat {
		return errUsage
	}
	return d.apply(tournament.SetButton(at))
}

func (d *director) bubble(args string) error {
	on := sheet.Means(args, "{any of}on")
	if !on && !sheet.Means(args, "{any of}off") {
		return errUsage
	}
	return d.apply(tournament.HandForHand{On: on})
}
