package phh

import (
	"encoding"
	"fmt"
	"reflect"
	"strconv"
	"strings"

	"github.com/croupier/croupier/table"
)

// codec converts between a history and TOML values, in either direction, so
// that each key is described once. It keeps its first error.
type codec struct {
	h       *History
	writing bool
	err     error
	amounts []unscaled // read so far
}

// unscaled is an amount that waits until the hand's decimals are known.
type unscaled struct {
	decimal
	key string
	to  *table.Chips
}

// converter reads v into x or, if the codec is writing, x into v.
type converter[T any] func(c *codec, v *value, x *T)

func (c *codec) fail(format string, args ...any) {
	if c.err == nil {
		c.err = fmt.Errorf(format, args...)
	}
}

// is reports whether v is of one of the kinds, which errors call want.
func (c *codec) is(v *value, want string, kinds kind) bool {
	if v.kind&kinds == 0 {
		c.fail("%s: want %s, not %.40s", v.key, want, v)
	}
	return v.kind&kinds != 0
}

// required adds key to the table keys, or takes it out.
func required[T any](c *codec, keys *value, key string, x *T, convert converter[T]) {
	v := keys.take(key)
	if !c.writing && v.kind == 0 {
		c.fail("%s is missing", key)
		return
	}
	if convert(c, &v, x); c.writing {
		keys.add(key, v)
	}
}

// optional is required for a key that is left out when it is zero or empty.
func optional[T any](c *codec, keys *value, key string, x *T, convert converter[T]) {
	present := indexOfKey(keys.items, key) >= 0
	if v := reflect.ValueOf(x).Elem(); c.writing {
		present = !v.IsZero() && (v.Kind() != reflect.Slice || v.Len() > 0)
	}
	if present {
		required(c, keys, key, x, convert)
	}
}

func asText(c *codec, v *value, text *string) {
	if c.writing {
		*v = stringValue(*text)
	} else if c.is(v, "a string", stringKind) {
		*text = v.text
	}
}

func asFlag(c *codec, v *value, flag *bool) {
	if c.writing {
		*v = boolValue(*flag)
	} else if c.is(v, "true or false", boolKind) {
		*flag = v.text == "true"
	}
}

func asNumber(c *codec, v *value, n *int) {
	if c.writing {
		*v = intValue(*n)
	} else if c.is(v, "a whole number", integerKind) {
		parsed, err := strconv.ParseInt(v.text, 10, 32)
		if *n = int(parsed); err != nil {
			c.fail("%s: %s is out of range", v.key, v)
		}
	}
}

func asSeat(c *codec, v *value, seat *table.Seat) {
	n := int(*seat)
	if asNumber(c, v, &n); n < 0 || n > table.MaxSeats {
		c.fail("%s: there is no seat %d", v.key, n)
	} else if !c.writing {
		*seat = table.Seat(n)
	}
}

// asWord converts the name of one of the library's enumerated values.
func asWord[T encoding.TextMarshaler, P interface {
	*T
	encoding.TextUnmarshaler
}](c *codec, v *value, word *T) {
	text, err := (*word).MarshalText()
	if c.writing {
		*v = stringValue(string(text))
	} else if c.is(v, "a string", stringKind) {
		err = P(word).UnmarshalText([]byte(v.text))
	}
	if err != nil {
		c.fail("%s: %w", v.key, err)
	}
}

// asAmount leaves an amount that it reads for [codec.scale] to store.
func asAmount(c *codec, v *value, amount *table.Chips) {
	if c.writing {
		*v = value{kind: floatKind, text: c.h.spell(*amount)}
	} else if c.is(v, "an amount", numberKinds) {
		parsed, err := parseDecimal(v.text)
		if c.amounts = append(c.amounts, unscaled{parsed, v.key, amount}); err != nil {
			c.fail("%s: %w", v.key, err)
		}
	}
}

func asStack(c *codec, v *value, stack *table.Chips) {
	switch {
	case c.writing && *stack == UnknownStack:
		*v = value{kind: floatKind, text: "inf"}
	case v.kind == floatKind && strings.TrimPrefix(v.text, "+") == "inf":
		*stack = UnknownStack
	default:
		if asAmount(c, v, stack); !c.writing && c.err == nil && c.amounts[len(c.amounts)-1].digits < 0 {
			c.fail("%s: %.40s is negative", v.key, v.text)
		}
	}
}

func listOf[T any](convert converter[T]) converter[[]T] {
	return func(c *codec, v *value, list *[]T) {
		if c.writing {
			v.kind, v.items = arrayKind, make([]value, len(*list))
		} else if c.is(v, "an array", arrayKind) && len(v.items) > 0 {
			*list = make([]T, len(v.items))
		}
		for i := 0; i < len(*list) && c.err == nil; i++ {
			v.items[i].key = v.key
			convert(c, &v.items[i], &(*list)[i])
		}
	}
}

// tableOf converts one of the library's own tables. It refuses an unknown key,
// since to ignore one would replay a different hand from the one written.
func tableOf[T any](convertKeys converter[T]) converter[T] {
	return func(c *codec, v *value, x *T) {
		if c.writing {
			v.kind = tableKind
		}
		if !c.is(v, "a table", tableKind) {
			return
		}
		if convertKeys(c, v, x); !c.writing && len(v.items) > 0 {
			c.fail("%s: unknown key %s", v.key, excerpt(v.items[0].key))
		}
	}
}
