package phh

import (
	"strings"

	"github.com/croupier/croupier/table"
)

// otherVariants are those of the PHH specification that the library does not deal.
var otherVariants = map[string]string{
	"NS":    "no-limit short-deck hold'em",
	"PO":    "pot-limit Omaha",
	"FO/8":  "fixed-limit Omaha high-low",
	"F7S":   "seven-card stud",
	"F7S/8": "seven-card stud high-low",
	"N2L1D": "no-limit deuce-to-seven single draw",
	"F2L3D": "deuce-to-seven triple draw",
	"FB":    "badugi",
}

func decode(keys value, location Location) (*History, error) {
	h := &History{Location: location}
	var d decoder
	d.variant(&keys, h)
	d.stakes(&keys, h)
	h.StartingStacks = listOf(&d, d.required(keys.take("starting_stacks")), d.stack)
	h.Actions = d.actions(d.required(keys.take("actions")), location)
	h.Forced = d.forced(keys.take("_forced"))
	h.Floor = listOf(&d, keys.take("_floor"), d.step)

	// The currency and the amounts in play say how pots split. A result in half chips does not.
	played, named := currencyDecimals(keys.items)
	whole := named && played == 0
	played = d.decimals(played, whole)
	chip := keys.take("_chip")
	d.amount(chip, &h.Chip)
	h.FinishingStacks = listOf(&d, keys.take("finishing_stacks"), d.stack)
	h.Decimals = d.decimals(played, whole)
	d.scale(h.Decimals)
	if !chip.present() {
		h.Chip = unit(h.Decimals - played)
	}

	h.Players = d.texts(keys.take("players"))
	h.Seats = d.numbers(keys.take("seats"))
	h.HouseName = d.text(keys.take("_house"))
	h.Swaps = d.texts(keys.take("_swaps"))
	h.Overruled = d.texts(keys.take("_overruled"))
	h.fields = keys.items

	if d.err == nil {
		d.err = h.validate()
	}
	if d.err != nil {
		return nil, h.fault(d.err)
	}
	return h, nil
}

// decimals returns as many as the amounts so far need: cents, once any has a
// point. In a currency of whole units, such as the yen, 100.0 has none.
func (d *decoder) decimals(least int, whole bool) int {
	for _, amount := range d.amounts {
		if amount.decimals > 0 || amount.pointed && !whole {
			least = max(least, centDecimals, amount.decimals)
		}
	}
	return least
}

func (d *decoder) variant(keys *value, h *History) {
	code := strings.ToUpper(strings.TrimSpace(d.text(d.required(keys.take("variant")))))
	switch code {
	case "NT":
		d.word(keys.take("_limit"), &h.Limit)
		if h.Limit == table.FixedLimit {
			d.fail("_limit: fixed-limit hold'em is the variant FT")
		}
	case "FT":
		h.Limit = table.FixedLimit
	case "FR":
		h.Game, h.Limit = table.Razz, table.FixedLimit
	default:
		if name, known := otherVariants[code]; known {
			d.fail("the variant %s, %s, is not supported: want NT, FT or FR", code, name)
		}
		d.fail("the variant %.20q is unknown: want NT, FT or FR", code)
	}
}

func (d *decoder) stakes(keys *value, h *History) {
	h.TrimAntes = d.flag(keys.take("ante_trimming_status"))
	h.Antes = listOf(d, d.required(keys.take("antes")), d.amount)
	if h.Game == table.Razz {
		d.amount(d.required(keys.take("bring_in")), &h.BringIn)
	} else {
		h.Blinds = listOf(d, d.required(keys.take("blinds_or_straddles")), d.amount)
	}
	if h.Limit == table.FixedLimit {
		d.amount(d.required(keys.take("small_bet")), &h.SmallBet)
		d.amount(d.required(keys.take("big_bet")), &h.BigBet)
	} else {
		d.amount(d.required(keys.take("min_bet")), &h.SmallBet)
	}
}

func (d *decoder) actions(v value, location Location) []Action {
	count := 0
	return listOf(d, v, func(item value, to *Action) {
		count++
		action, amount, err := parseAction(d.text(item))
		*to = action
		if err != nil && d.err == nil {
			d.err = &Error{Location: location, Action: count, Text: item.text, Err: err}
		}
		if action.Verb == Raise {
			d.amounts = append(d.amounts, unscaled{amount, item.key, &to.To})
		}
	})
}

func (d *decoder) forced(v value) *Forced {
	if !v.present() {
		return nil
	}
	keys, f := d.table(v), &Forced{}
	d.amount(keys.take("small_blind"), &f.SmallBlind)
	d.amount(keys.take("big_blind"), &f.BigBlind)
	d.amount(keys.take("ante"), &f.Ante)
	d.amount(keys.take("big_blind_ante"), &f.BigBlindAnte)
	f.Positions = table.Positions{
		Button:     d.seat(keys.take("button_seat")),
		SmallBlind: d.seat(keys.take("small_blind_seat")),
		BigBlind:   d.seat(keys.take("big_blind_seat")),
	}
	f.Posts = listOf(d, keys.take("posts"), func(item value, post *table.Post) {
		keys := d.table(item)
		post.Seat = d.seat(d.required(keys.take("seat")))
		d.word(d.required(keys.take("kind")), &post.Kind)
		d.amount(d.required(keys.take("amount")), &post.Amount)
		d.refuseRest(keys)
	})
	d.refuseRest(keys)
	return f
}

// refuseRest refuses the keys left in one of the library's own tables. Ignoring
// them would replay a different hand from the one written.
func (d *decoder) refuseRest(keys *value) {
	if len(keys.items) > 0 {
		d.fail("%s: unknown key %s", keys.key, excerpt(keys.items[0].key))
	}
}
