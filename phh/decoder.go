package phh

import (
	"encoding"
	"fmt"
	"strconv"

	"github.com/croupier/croupier/table"
)

// decoder takes typed values out of a hand's tables. It keeps the first error,
// and gives zero values from then on.
type decoder struct {
	err     error
	amounts []unscaled
}

// unscaled is an amount that waits until the hand's decimals are known.
type unscaled struct {
	decimal
	key string
	to  *table.Chips
}

func (d *decoder) fail(format string, args ...any) {
	if d.err == nil {
		d.err = fmt.Errorf(format, args...)
	}
}

func (d *decoder) required(v value) value {
	if !v.present() {
		d.fail("%s is missing", v.key)
	}
	return v
}

// is reports whether v is there and of one of the kinds, which errors call want.
func (d *decoder) is(v value, want string, kinds kind) bool {
	ok := v.kind&kinds != 0
	if !ok && v.present() {
		d.fail("%s: want %s, not %.40s", v.key, want, v)
	}
	return ok
}

func (d *decoder) text(v value) string {
	d.is(v, "a string", stringKind)
	return v.text
}

func (d *decoder) flag(v value) bool {
	return d.is(v, "true or false", boolKind) && v.text == "true"
}

func (d *decoder) number(v value) int {
	if !d.is(v, "a whole number", integerKind) {
		return 0
	}
	n, err := strconv.ParseInt(v.text, 10, 32)
	if err != nil {
		d.fail("%s: %.40s is out of range", v.key, v.text)
	}
	return int(n)
}

func (d *decoder) seat(v value) table.Seat {
	n := d.number(v)
	if n < 0 || n > table.MaxSeats {
		d.fail("%s: there is no seat %d", v.key, n)
	}
	return table.Seat(n)
}

// word reads the name of one of the library's enumerated values.
func (d *decoder) word(v value, to encoding.TextUnmarshaler) {
	if d.is(v, "a string", stringKind) {
		if err := to.UnmarshalText([]byte(v.text)); err != nil {
			d.fail("%s: %w", v.key, err)
		}
	}
}

func (d *decoder) table(v value) *value {
	if !d.is(v, "a table", tableKind) {
		v.items = nil
	}
	return &v
}

// amount stores v in to, once [decoder.scale] is called.
func (d *decoder) amount(v value, to *table.Chips) {
	if !d.is(v, "an amount", numberKinds) {
		return
	}
	amount, err := parseDecimal(v.text)
	if err != nil {
		d.fail("%s: %w", v.key, err)
	}
	d.amounts = append(d.amounts, unscaled{amount, v.key, to})
}

func (d *decoder) stack(v value, to *table.Chips) {
	if v.kind == floatKind && (v.text == "inf" || v.text == "+inf") {
		*to = UnknownStack
		return
	}
	d.amount(v, to)
	if d.err == nil && d.amounts[len(d.amounts)-1].digits < 0 {
		d.fail("%s: %.40s is negative", v.key, v.text)
	}
}

func (d *decoder) scale(decimals int) {
	for _, amount := range d.amounts {
		var err error
		if *amount.to, err = amount.scale(decimals); err != nil {
			d.fail("%s: %w", amount.key, err)
		}
	}
}

// listOf decodes an array's items in place, so that amounts can be stored later.
func listOf[T any](d *decoder, v value, decode func(item value, to *T)) []T {
	if !d.is(v, "an array", arrayKind) || len(v.items) == 0 {
		return nil
	}
	list := make([]T, len(v.items))
	for i := 0; i < len(list) && d.err == nil; i++ {
		v.items[i].key = v.key
		decode(v.items[i], &list[i])
	}
	return list
}

func (d *decoder) texts(v value) []string {
	return listOf(d, v, func(item value, to *string) { *to = d.text(item) })
}

func (d *decoder) numbers(v value) []int {
	return listOf(d, v, func(item value, to *int) { *to = d.number(item) })
}
