// Package enum gives small integer types their text forms. Start with [New], and
// have the type's String, MarshalText and UnmarshalText call what it returns.
package enum

import (
	"fmt"
	"strings"
)

// Names spells the values of T, which count up from zero.
type Names[T ~uint8] struct {
	kind  string
	names []string
}

// New returns the names of the values 0, 1, 2, … of the type that errors call kind.
func New[T ~uint8](kind string, names ...string) Names[T] { return Names[T]{kind, names} }

// Has reports whether v has a name.
func (n Names[T]) Has(v T) bool { return int(v) < len(n.names) }

// String returns the name of v.
func (n Names[T]) String(v T) string {
	if !n.Has(v) {
		return fmt.Sprintf("%s(%d)", n.kind, uint8(v))
	}
	return n.names[v]
}

// Marshal returns the name of v, and refuses a value that has none.
func (n Names[T]) Marshal(v T) ([]byte, error) {
	if !n.Has(v) {
		return nil, fmt.Errorf("there is no %s", n.String(v))
	}
	return []byte(n.names[v]), nil
}

// Unmarshal sets v to the value named by text, in either letter case.
func (n Names[T]) Unmarshal(v *T, text []byte) error {
	for i, name := range n.names {
		if strings.EqualFold(name, string(text)) {
			*v = T(i)
			return nil
		}
	}
	return fmt.Errorf("unknown %s %.40q: want one of %s", n.kind, text, strings.Join(n.names, ", "))
}
