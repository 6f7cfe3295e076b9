package script_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/floortest/script"
	"github.com/croupier/croupier/table"
)

const threeDealt = "blinds 50 100; stacks 5000 5000 5000; button 3; cards 1 As Ah; deal"

// after returns a session that has run one line.
func after(tb testing.TB, line string) *script.Session {
	tb.Helper()
	s := script.NewSession(seed(1))
	for _, text := range script.Split(line) {
		_, err := s.Do(text)
		require.NoError(tb, err, text)
	}
	return s
}

func runText(text string) error {
	cases, err := script.Read("t.txt", strings.NewReader(text))
	for _, c := range cases {
		err = errors.Join(err, c.Run(seed(1)))
	}
	return err
}

func eventsOf(s *script.Session) []table.Event {
	var events []table.Event
	for _, hand := range s.Played() {
		events = append(events, hand.Events...)
	}
	return events
}

// snapshot is all that can be known of a session, the cards to come included.
func snapshot(tb testing.TB, s *script.Session) string {
	tb.Helper()
	saved, err := s.Table().Save()
	require.NoError(tb, err)
	return fmt.Sprint(string(saved), s.View(), s.Names(), s.NextTyped(), s.Script(), len(eventsOf(s)))
}
