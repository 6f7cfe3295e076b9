package bot

import "github.com/croupier/croupier/table"

// Gesture returns the bot's choice as a careless player might make it: a string
// bet, a splash, one big chip or a short raise. The floor's ruling need not be
// what the bot meant. It reports true for about one in every oneIn calls and
// raises; otherwise the bot takes its strict [Bot.Action].
func (b Bot) Gesture(view table.View, oneIn int) (table.Gesture, bool) {
	if view.Waiting != table.WaitAction || oneIn < 1 {
		return table.Gesture{}, false
	}
	me := view.Seat(view.Turn)
	luck := (^b).dice(&view, &me)
	if luck.roll(oneIn) != 0 {
		return table.Gesture{}, false
	}
	switch action := b.Action(view); action.Move {
	case table.Call:
		return oneBigChip(action.To-me.Wager, me.Stack, view.Stakes.Chip)
	case table.Raise:
		return sloppyRaise(&view, &me, action.To, &luck)
	default:
		return table.Gesture{}, false
	}
}

func sloppyRaise(v *table.View, me *table.SeatView, to table.Chips, luck *dice) (table.Gesture, bool) {
	chip := max(v.Stakes.Chip, 1)
	added := to - me.Wager
	switch luck.roll(4) {
	case 0:
		first := max(v.ToMatch-me.Wager, (added / 2).RoundUp(chip), chip)
		if first >= added {
			return table.Gesture{}, false
		}
		return table.Pushes(countOut(first, chip)...).Then(table.Pushes(countOut(added-first, chip)...)), true
	case 1:
		chips := countOut(added, chip)
		return table.Gesture{Motions: []table.Motion{{Chips: chips, Splash: true}}}, len(chips) > 1
	case 2:
		return oneBigChip(added, me.Stack, chip)
	default:
		short := (v.ToMatch + (v.Legal.MinRaise-v.ToMatch)*table.Chips(1+luck.roll(3))/4).RoundUp(chip)
		if short <= v.ToMatch || short >= v.Legal.MinRaise {
			return table.Gesture{}, false
		}
		return table.Pushes(countOut(short-me.Wager, chip)...), true
	}
}

// oneBigChip tosses in the least chip worth more than amount, if the stack has that much.
func oneBigChip(amount, stack, smallest table.Chips) (table.Gesture, bool) {
	chip := max(smallest, 1)
	for chip <= amount {
		chip = nextChip(chip)
	}
	if chip > stack {
		return table.Gesture{}, false
	}
	return table.Pushes(chip), true
}

// countOut returns amount as a few chips, the largest first, where smallest is
// the smallest chip in play and divides amount.
func countOut(amount, smallest table.Chips) []table.Chips {
	smallest = max(smallest, 1)
	var chips []table.Chips
	for amount >= smallest {
		chip := smallest
		for nextChip(chip) <= amount {
			chip = nextChip(chip)
		}
		chips = append(chips, chip)
		amount -= chip
	}
	return chips
}

// nextChip climbs the usual colours: 1, 5, 25, 100, 500, 1,000, 5,000 and so on.
// Each is a multiple of the one before, whatever the start.
func nextChip(chip table.Chips) table.Chips {
	leading := chip
	for leading%10 == 0 {
		leading /= 10
	}
	switch {
	case leading == 25:
		return 4 * chip
	case leading == 5 && chip > 5:
		return 2 * chip
	default:
		return 5 * chip
	}
}
