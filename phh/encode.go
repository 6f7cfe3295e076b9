package phh

import (
	"cmp"
	"slices"
	"strings"

	"github.com/croupier/croupier/table"
)

// ownKeys are those that every variant keeps in a field of History.
var ownKeys = []string{
	"variant", "ante_trimming_status", "antes", "starting_stacks", "actions", "finishing_stacks", "players", "seats",
	"_chip", "_house", "_swaps", "_forced", "_floor", "_overruled",
}

func (h *History) isOwnKey(field value) bool {
	stakes := value{}
	h.encodeStakes(&stakes)
	return slices.Contains(ownKeys, field.key) || indexOfKey(stakes.items, field.key) >= 0 ||
		field.key == "_limit" && h.Limit != table.FixedLimit
}

func (h *History) encode() value {
	keys := value{kind: tableKind}
	keys.add("variant", stringValue(h.variant()))
	if h.TrimAntes {
		keys.add("ante_trimming_status", boolValue(true))
	}
	h.encodeStakes(&keys)
	keys.add("starting_stacks", arrayOf(h.StartingStacks, h.stackValue))
	keys.add("actions", arrayOf(h.Actions, func(a Action) value { return stringValue(a.notation(h.spell)) }))
	keys.items = append(keys.items, h.fields...)
	keys.addList("seats", arrayOf(h.Seats, intValue))
	keys.addList("players", arrayOf(h.Players, stringValue))
	keys.addList("finishing_stacks", arrayOf(h.FinishingStacks, h.stackValue))

	if h.Limit == table.PotLimit {
		keys.add("_limit", stringValue(h.Limit.String()))
	}
	if chip := cmp.Or(h.Chip, 1); chip != h.impliedChip() {
		keys.add("_chip", h.amountValue(chip))
	}
	if h.HouseName != "" {
		keys.add("_house", stringValue(h.HouseName))
	}
	keys.addList("_swaps", arrayOf(h.Swaps, stringValue))
	if h.Forced != nil {
		keys.add("_forced", h.forcedValue())
	}
	keys.addList("_floor", arrayOf(h.Floor, h.stepValue))
	keys.addList("_overruled", arrayOf(h.Overruled, stringValue))
	return keys
}

func (h *History) variant() string {
	switch {
	case h.Game == table.Razz:
		return "FR"
	case h.Limit == table.FixedLimit:
		return "FT"
	}
	return "NT"
}

func (h *History) encodeStakes(keys *value) {
	keys.add("antes", arrayOf(h.Antes, h.amountValue))
	if h.Game == table.Razz {
		keys.add("bring_in", h.amountValue(h.BringIn))
	} else {
		keys.add("blinds_or_straddles", arrayOf(h.Blinds, h.amountValue))
	}
	if h.Limit == table.FixedLimit {
		keys.add("small_bet", h.amountValue(h.SmallBet))
		keys.add("big_bet", h.amountValue(h.BigBet))
	} else {
		keys.add("min_bet", h.amountValue(h.SmallBet))
	}
}

// impliedChip returns the smallest chip that a reader is sure to infer, or 0.
func (h *History) impliedChip() table.Chips {
	decimals, named := currencyDecimals(h.fields)
	if !named && h.hasFractions() {
		decimals = centDecimals
	}
	if h.Decimals == decimals {
		return 1
	}
	return 0
}

func (h *History) forcedValue() value {
	keys, f := value{kind: tableKind}, h.Forced
	h.addAmount(&keys, "small_blind", f.SmallBlind)
	h.addAmount(&keys, "big_blind", f.BigBlind)
	h.addAmount(&keys, "ante", f.Ante)
	h.addAmount(&keys, "big_blind_ante", f.BigBlindAnte)
	keys.addNumber("button_seat", int(f.Positions.Button))
	keys.addNumber("small_blind_seat", int(f.Positions.SmallBlind))
	keys.addNumber("big_blind_seat", int(f.Positions.BigBlind))
	keys.addList("posts", arrayOf(f.Posts, func(post table.Post) value {
		keys := value{kind: tableKind}
		keys.add("seat", intValue(int(post.Seat)))
		keys.add("kind", stringValue(post.Kind.String()))
		keys.add("amount", h.amountValue(post.Amount))
		return keys
	}))
	return keys
}

// addList adds an array unless it is empty.
func (v *value) addList(key string, array value) {
	if len(array.items) > 0 {
		v.add(key, array)
	}
}

// addNumber adds a number unless it is zero.
func (v *value) addNumber(key string, n int) {
	if n != 0 {
		v.add(key, intValue(n))
	}
}

// addAmount adds an amount unless it is zero.
func (h *History) addAmount(keys *value, key string, amount table.Chips) {
	if amount != 0 {
		keys.add(key, h.amountValue(amount))
	}
}

func (h *History) amountValue(amount table.Chips) value {
	return value{kind: floatKind, text: h.spell(amount)}
}

func (h *History) stackValue(stack table.Chips) value {
	if stack == UnknownStack {
		return value{kind: floatKind, text: "inf"}
	}
	return h.amountValue(stack)
}

// hasFractions reports whether a pot may be split into fractions, such as cents.
func (h *History) hasFractions() bool { return cmp.Or(h.Chip, 1)%unit(h.Decimals) != 0 }

// spell returns an amount for a file. Where pots split into fractions even a
// whole amount has a point, which is how other readers know.
func (h *History) spell(amount table.Chips) string {
	text := formatAmount(amount, h.Decimals)
	if h.hasFractions() && !strings.Contains(text, ".") {
		text += "." + strings.Repeat("0", h.Decimals)
	}
	return text
}
