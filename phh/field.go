package phh

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/text/currency"
)

// fieldType is what the PHH specification allows in an optional field.
type fieldType struct {
	want      string
	kinds     kind
	perPlayer bool // an array with one such value for each player
}

var (
	textField    = fieldType{want: "a string", kinds: stringKind}
	integerField = fieldType{want: "a whole number", kinds: integerKind}
	nameField    = fieldType{want: "a string or a whole number", kinds: stringKind | integerKind}
	listField    = fieldType{want: "a number", kinds: numberKinds, perPlayer: true}
)

// optionalFields are those of the specification that have no field in History.
var optionalFields = map[string]fieldType{
	"author": textField, "event": textField, "url": textField, "venue": textField, "address": textField,
	"city": textField, "region": textField, "postal_code": textField, "country": textField,
	"time_zone": textField, "time_zone_abbreviation": textField, "currency": textField, "currency_symbol": textField,
	"day": integerField, "month": integerField, "year": integerField, "level": integerField, "seat_count": integerField,
	"hand": nameField, "table": nameField, "winnings": listField, "time_banks": listField,
	"time":       {want: "a time such as 20:00:00", kinds: timeKind},
	"time_limit": {want: "a number", kinds: numberKinds},
}

// Field returns a key that has no field in History, such as "event" or "hand":
// a string as its text, and anything else as TOML spells it.
func (h *History) Field(key string) (text string, ok bool) {
	i := indexOfKey(h.fields, key)
	if i < 0 {
		return "", false
	}
	if h.fields[i].kind == stringKind {
		return h.fields[i].text, true
	}
	return h.fields[i].String(), true
}

// SetText sets a key that has no field in History, such as "event", to a string.
// Keys of your own should begin with an underscore.
//
// Where PHH gives the key another type, text is the value as TOML spells it, and
// as [History.Field] returns it: "20:00:00" for "time", or "[0, 3, 2.50]" for
// "winnings". A history with a value of the wrong type or length is refused when
// it is written or replayed.
func (h *History) SetText(key, text string) { h.set(key, stringValue(text)) }

// typed returns a field with the type that PHH gives its key, if it is a string
// that spells such a value. The first release wrote those in quotes.
func (v value) typed() value {
	if field, ok := optionalFields[v.key]; ok && v.kind == stringKind && field.kinds&stringKind == 0 {
		if parsed, err := parseTable([]byte(v.key+" = "+v.text), nil); err == nil && len(parsed.items) == 1 {
			return parsed.items[0]
		}
	}
	return v
}

// SetNumber is [History.SetText] for an integer, such as "hand" or "level".
func (h *History) SetNumber(key string, n int) {
	if optionalFields[key] == textField {
		h.SetText(key, strconv.Itoa(n))
	} else {
		h.set(key, intValue(n))
	}
}

func (h *History) set(key string, v value) {
	v.key = key
	h.fields = slices.Clone(h.fields) // a copy of the history keeps its own
	if i := indexOfKey(h.fields, key); i >= 0 {
		h.fields[i] = v
	} else {
		h.fields = append(h.fields, v)
	}
}

func (h *History) validateFields() error {
	var c codec
	for _, v := range h.fields {
		field, ok := optionalFields[v.key]
		if !ok {
			continue
		}
		v = v.typed()
		values := []value{v}
		if field.perPlayer && c.is(&v, "an array", arrayKind) {
			if values = v.items; len(values) != len(h.StartingStacks) {
				c.fail("%s has %d entries for %d players", v.key, len(values), len(h.StartingStacks))
			}
		}
		for _, item := range values {
			item.key = v.key
			if c.is(&item, field.want, field.kinds) && field.kinds == numberKinds {
				if n, _ := strconv.ParseFloat(item.text, 64); n < 0 || item.text == "nan" {
					c.fail("%s: want zero or more, not %.40s", v.key, item.text)
				}
			}
		}
	}
	if c.err != nil {
		return c.err
	}
	return h.validateRanges()
}

// validateRanges refuses a date, a level or a number of seats that there cannot be.
func (h *History) validateRanges() (err error) {
	within := func(key string, least, most, otherwise int) int {
		i := indexOfKey(h.fields, key)
		if i < 0 || err != nil {
			return otherwise
		}
		n, _ := strconv.ParseInt(h.fields[i].typed().text, 0, 64) // it is one of TOML's integers
		switch {
		case n < int64(least) && most == math.MaxInt:
			err = fmt.Errorf("%s: want %d or more, not %d", key, least, n)
		case n < int64(least) || n > int64(most):
			err = fmt.Errorf("%s: want %d to %d, not %d", key, least, most, n)
		}
		return int(n)
	}
	const leapYear, longMonth = 2000, 1
	year, month := within("year", 1, 9999, leapYear), within("month", 1, 12, longMonth)
	lastDay := time.Date(year, time.Month(month)+1, 0, 0, 0, 0, 0, time.UTC).Day()
	within("day", 1, lastDay, 0)
	within("level", 0, math.MaxInt, 0)
	within("seat_count", len(h.StartingStacks), math.MaxInt, 0)
	return err
}

// currencyDecimals returns the decimals of the currency that these fields name,
// if they name one. A currency that it does not know has cents.
func currencyDecimals(fields []value) (decimals int, named bool) {
	if i := indexOfKey(fields, "currency"); i >= 0 {
		if unit, err := currency.ParseISO(strings.TrimSpace(fields[i].text)); err == nil {
			decimals, _ = currency.Standard.Rounding(unit)
			return decimals, true
		}
		named = true
	}
	if i := indexOfKey(fields, "currency_symbol"); i >= 0 {
		if strings.ContainsAny(fields[i].text, "¥￥円₩￦원₫₲") && !strings.HasPrefix(fields[i].text, "CN") { // yen, won, dong, guaraní
			return 0, true
		}
		named = true
	}
	if named {
		return centDecimals, true
	}
	return 0, false
}
