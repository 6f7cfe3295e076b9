package phh

import (
	"cmp"
	"slices"
	"strings"

	"github.com/croupier/croupier/table"
)

// drawVariants are those of the PHH specification that the library does not deal.
var drawVariants = map[string]string{
	"N2L1D": "no-limit deuce-to-seven single draw",
	"F2L3D": "deuce-to-seven triple draw",
	"FB":    "badugi",
}

func decode(keys value, location Location) (*History, error) {
	h := &History{Location: location}
	c := codec{h: h}
	hasChip := indexOfKey(keys.items, "_chip") >= 0
	c.hand(&keys, &h.Chip)
	h.fields = keys.items
	if played := c.scale(); !hasChip {
		h.Chip = unit(h.Decimals - played)
	}
	if c.err == nil {
		c.err = h.validate()
	}
	if c.err != nil {
		return nil, h.fault(c.err)
	}
	return h, nil
}

// scale sets the hand's decimals, and stores the amounts that were read. It returns the
// decimals in which pots split: those of the currency, or cents once an amount in play
// has a point. A result in half chips does not count, nor does 100.0 in whole yen.
func (c *codec) scale() (played int) {
	played, named := currencyDecimals(c.h.fields)
	whole := named && played == 0
	c.h.Decimals = played
	for _, amount := range c.amounts {
		if amount.decimals > 0 || amount.pointed && !whole {
			c.h.Decimals = max(c.h.Decimals, centDecimals, amount.decimals)
			if amount.key != "finishing_stacks" && amount.key != "_chip" {
				played = max(played, centDecimals, amount.decimals)
			}
		}
	}
	for _, amount := range c.amounts {
		var err error
		if *amount.to, err = amount.scale(c.h.Decimals); err != nil {
			c.fail("%s: %w", amount.key, err)
		}
	}
	return played
}

func (h *History) encode() (keys value, err error) {
	// A key that the reader would take for one of History's must not be among the other fields.
	rest := value{items: slices.Clone(h.fields)}
	(&codec{h: &History{Game: h.Game, Limit: h.Limit}}).hand(&rest, new(table.Chips))
	c := codec{h: h, writing: true}
	for _, field := range h.fields {
		if indexOfKey(rest.items, field.key) < 0 {
			c.fail("the key %s has its own field in History", excerpt(field.key))
		}
	}
	chip := cmp.Or(h.Chip, 1)
	decimals, named := currencyDecimals(h.fields)
	if chip == 1 && (h.Decimals == decimals || !named && h.Decimals == centDecimals) {
		chip = 0 // which a reader will infer
	}
	c.hand(&keys, &chip)
	return keys, c.err
}

// hand converts the keys that have a field in History, in the order in which they are written.
func (c *codec) hand(keys *value, chip *table.Chips) {
	h := c.h
	required(c, keys, "variant", h, asVariant)
	c.limit(keys)
	optional(c, keys, "ante_trimming_status", &h.TrimAntes, asFlag)
	required(c, keys, "antes", &h.Antes, listOf(asAmount))
	if h.Game.HasUpcards() {
		required(c, keys, "bring_in", &h.BringIn, asAmount)
	} else {
		required(c, keys, "blinds_or_straddles", &h.Blinds, listOf(asAmount))
	}
	fixed := h.Limit == table.FixedLimit
	if fixed {
		required(c, keys, "small_bet", &h.SmallBet, asAmount)
		required(c, keys, "big_bet", &h.BigBet, asAmount)
	} else {
		required(c, keys, "min_bet", &h.SmallBet, asAmount)
	}
	c.codesBets(keys)
	required(c, keys, "starting_stacks", &h.StartingStacks, listOf(asStack))
	required(c, keys, "actions", &h.Actions, asActions)
	if c.writing {
		for _, field := range h.fields {
			keys.items = append(keys.items, field.typed())
		}
	}
	optional(c, keys, "seats", &h.Seats, listOf(asNumber))
	optional(c, keys, "players", &h.Players, listOf(asText))
	optional(c, keys, "finishing_stacks", &h.FinishingStacks, listOf(asStack))
	optional(c, keys, "_chip", chip, asAmount)
	optional(c, keys, "_house", &h.HouseName, asText)
	optional(c, keys, "_swaps", &h.Swaps, listOf(asText))
	optional(c, keys, "_forced", &h.Forced, tableOf(forcedKeys))
	optional(c, keys, "_floor", &h.Floor, listOf(tableOf(stepKeys)))
	optional(c, keys, "_overruled", &h.Overruled, listOf(asText))
}

// variant is a PHH code, and what it stands for.
type variant struct {
	code  string
	game  table.Game
	limit table.Limit
}

var variants = []variant{
	{"NT", table.Holdem, table.NoLimit}, {"FT", table.Holdem, table.FixedLimit}, {"NS", table.ShortDeck, table.NoLimit},
	{"PO", table.Omaha, table.PotLimit}, {"FO/8", table.OmahaHiLo, table.FixedLimit},
	{"F7S", table.Stud, table.FixedLimit}, {"F7S/8", table.StudHiLo, table.FixedLimit}, {"FR", table.Razz, table.FixedLimit},
}

// variant returns the history's own variant, or else the first of its game, which
// _limit then corrects. It is zero if PHH has none for the game.
func (h *History) variant() (nearest variant) {
	if _, err := h.Limit.MarshalText(); err != nil || h.Game.HasUpcards() && h.Limit != table.FixedLimit {
		return variant{}
	}
	for _, v := range variants {
		if v.game == h.Game && (v.limit == h.Limit || nearest.code == "") {
			nearest = v
		}
	}
	return nearest
}

func asVariant(c *codec, v *value, h *History) {
	const want = "want NT, FT, NS, PO, FO/8, F7S, F7S/8 or FR"
	code := h.variant().code
	asText(c, v, &code)
	code = strings.ToUpper(strings.TrimSpace(code))
	switch i := slices.IndexFunc(variants, func(v variant) bool { return v.code == code }); {
	case c.writing:
	case i >= 0:
		h.Game, h.Limit = variants[i].game, variants[i].limit
	case drawVariants[code] != "":
		c.fail("the variant %s, %s, is not supported: %s", code, drawVariants[code], want)
	default:
		c.fail("the variant %.20q is unknown: %s", code, want)
	}
}

// limit converts _limit, the betting structure of a hand that has no code of its own.
func (c *codec) limit(keys *value) {
	stated := c.h.variant()
	if c.writing && c.h.Limit == stated.limit || !c.writing && indexOfKey(keys.items, "_limit") < 0 {
		return
	}
	required(c, keys, "_limit", &c.h.Limit, asWord)
	switch v := c.h.variant(); {
	case v.code == "":
		c.fail("_limit: there is no %v %v", c.h.Limit, c.h.Game)
	case v != stated:
		c.fail("_limit: %v %v is the variant %s", c.h.Limit, c.h.Game, v.code)
	}
}

// codesBets adds the bet sizes that other readers require of the variant's code,
// where _limit has put others in their place. In reading, it drops them.
func (c *codec) codesBets(keys *value) {
	var missing []string
	switch stated := c.h.variant().limit; {
	case stated != table.FixedLimit && c.h.Limit == table.FixedLimit:
		missing = []string{"min_bet"}
	case stated == table.FixedLimit && c.h.Limit != table.FixedLimit:
		missing = []string{"small_bet", "big_bet"}
	}
	for _, key := range missing {
		if keys.take(key); c.writing {
			required(c, keys, key, &c.h.SmallBet, asAmount)
		}
	}
}

func asActions(c *codec, v *value, actions *[]Action) {
	count := 0
	listOf(func(c *codec, v *value, a *Action) {
		if count++; c.writing {
			*v = stringValue(a.notation(c.h.spell))
		} else if c.is(v, "a string", stringKind) {
			action, to, err := parseAction(v.text)
			if *a = action; err != nil {
				c.err = &Error{Location: c.h.Location, Action: count, Text: v.text, Err: err}
			} else if a.Verb == Raise {
				c.amounts = append(c.amounts, unscaled{to, v.key, &a.To})
			}
		}
	})(c, v, actions)
}

func forcedKeys(c *codec, keys *value, forced **Forced) {
	if !c.writing {
		*forced = &Forced{}
	}
	f := *forced
	optional(c, keys, "small_blind", &f.SmallBlind, asAmount)
	optional(c, keys, "big_blind", &f.BigBlind, asAmount)
	optional(c, keys, "ante", &f.Ante, asAmount)
	optional(c, keys, "big_blind_ante", &f.BigBlindAnte, asAmount)
	optional(c, keys, "bring_in", &f.BringIn, asAmount)
	optional(c, keys, "button_seat", &f.Positions.Button, asSeat)
	optional(c, keys, "small_blind_seat", &f.Positions.SmallBlind, asSeat)
	optional(c, keys, "big_blind_seat", &f.Positions.BigBlind, asSeat)
	optional(c, keys, "posts", &f.Posts, listOf(tableOf(func(c *codec, keys *value, post *table.Post) {
		required(c, keys, "seat", &post.Seat, asSeat)
		required(c, keys, "kind", &post.Kind, asWord)
		required(c, keys, "amount", &post.Amount, asAmount)
	})))
}
