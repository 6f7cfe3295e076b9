package script

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/table"
)

// Any text is read or refused, and whatever is read prints as a command that can be read again.
func FuzzRead(f *testing.F) {
	for _, topic := range append(Help("", table.English), Help("", table.French)...) {
		for _, entry := range topic.Entries {
			f.Add(strings.NewReplacer(" N", " 2", " X", " 1,500", " K", " 1", " CARDS", " As 10♦", "[", "", "]", "").Replace(entry.Usage))
		}
	}
	f.Add(`ann leaves 2x25 and mumbles relance à 1 500 abrégé then splashes 3×100 # note`)
	f.Add("\xff\xfec\x00a\x00s\x00\r\x00")
	f.Add(`overrule 2 seat 3 penalise 2 rounds time 1m because "a;\"b"; exposed 2 1 seen ?? replacement Kd`)
	f.Fuzz(func(t *testing.T, text string) {
		cases, _ := Read("fuzz", strings.NewReader(text)) // a refusal gives no cases
		for _, c := range cases {
			for _, each := range c.Commands {
				cmd, err := parse(each.Text, &names{1: "Ann"})
				if err != nil {
					require.NotEmpty(t, table.French.Sprint(err))
					continue
				}
				if again := reprint(cmd); again != "" && len(again) < 1000 {
					_, err := parse(again, new(names))
					require.NoError(t, err, again)
				}
			}
		}
	})
}

func reprint(cmd command) string {
	switch cmd := cmd.(type) {
	case act:
		return FormatAction(cmd.seat, cmd.action)
	case gesture:
		if cmd.gesture.Validate(1) == nil {
			return FormatGesture(cmd.seat, cmd.gesture)
		}
	case report:
		return FormatIncident(cmd.incident)
	case decide:
		return FormatDecision(cmd.decision)
	}
	return ""
}
