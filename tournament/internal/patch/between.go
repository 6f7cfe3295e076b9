package patch

import (
	"cmp"
	"encoding"
	"encoding/json"
	"reflect"
	"slices"
	"strings"
	"sync"
)

// Between returns the patch from the JSON of one value to that of another, or
// nil if they are equal. Either may be nil, for a member that is not there.
//
// It compares the Go values and encodes only the fields that differ, which is
// many times as fast as encoding both. A field that has become zero is removed,
// so the result must be decoded into a zero value.
func Between[T any](from, to *T) ([]byte, error) {
	return between(reflect.ValueOf(from), reflect.ValueOf(to))
}

func between(from, to reflect.Value) ([]byte, error) {
	if from.Kind() == reflect.Pointer && !from.IsNil() && !to.IsNil() {
		// Copied once here, their fields need not each be copied to be compared.
		from, to = reflect.ValueOf(from.Elem().Interface()), reflect.ValueOf(to.Elem().Interface())
	}
	if fields := fieldsOf(from.Type()); fields != nil {
		return betweenStructs(fields, from, to)
	}
	if equal(from, to) {
		return nil, nil
	}
	if to.IsZero() {
		return Null, nil
	}
	text, err := json.Marshal(to.Interface())
	if err != nil || from.IsZero() || !isObject(text) {
		return text, err
	}
	old, err := json.Marshal(from.Interface())
	return diff(old, text), err
}

func equal(a, b reflect.Value) bool {
	if a.Type().Comparable() {
		return a.Interface() == b.Interface()
	}
	return reflect.DeepEqual(a.Interface(), b.Interface())
}

func betweenStructs(fields []field, from, to reflect.Value) ([]byte, error) {
	if from.Type().Comparable() && equal(from, to) {
		return nil, nil
	}
	var room [12]Member
	changed := room[:0]
	for _, f := range fields {
		a, b := from.FieldByIndex(f.index), to.FieldByIndex(f.index)
		if f.scalar && a.Equal(b) {
			continue
		}
		change, err := between(a, b)
		if err != nil {
			return nil, err
		}
		if change != nil {
			changed = append(changed, Member{f.name, change})
		}
	}
	if len(changed) == 0 {
		return nil, nil
	}
	return Join(changed), nil
}

// field is a field of a struct that encoding/json writes.
type field struct {
	name   []byte // in quotes
	index  []int
	scalar bool
}

var fieldsByType sync.Map

// fieldsOf returns nil for a type that is not written as a plain struct.
func fieldsOf(t reflect.Type) []field {
	if t.Kind() != reflect.Struct {
		return nil
	}
	if known, found := fieldsByType.Load(t); found {
		return known.([]field)
	}
	var fields []field
	if !t.Implements(reflect.TypeFor[json.Marshaler]()) && !t.Implements(reflect.TypeFor[encoding.TextMarshaler]()) {
		fields = appendFields(nil, t, nil)
	}
	fieldsByType.Store(t, fields)
	return fields
}

func appendFields(fields []field, t reflect.Type, outer []int) []field {
	for i := range t.NumField() {
		f, index := t.Field(i), slices.Concat(outer, []int{i})
		switch name, _, _ := strings.Cut(f.Tag.Get("json"), ","); {
		case f.Anonymous && name == "" && f.Type.Kind() == reflect.Struct:
			fields = appendFields(fields, f.Type, index)
		case f.IsExported() && name != "-":
			fields = append(fields, field{[]byte(`"` + cmp.Or(name, f.Name) + `"`), index, f.Type.Kind() < reflect.Array})
		}
	}
	return fields
}
