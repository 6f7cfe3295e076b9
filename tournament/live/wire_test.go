package live_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/tournament"
	"github.com/croupier/croupier/tournament/live"
)

// validate holds JSON to one of the schema's definitions. It is stricter than the
// schema in one way: it refuses a member that the schema does not list.
func (root *schema) validate(name string, text []byte) error {
	var value any
	if err := json.Unmarshal(text, &value); err != nil {
		return err
	}
	return root.check(root.Defs[name], value)
}

func (root *schema) check(s *schema, value any) error {
	switch {
	case s == nil:
		return errors.New("the schema does not list it")
	case s.Ref != "":
		return root.check(root.Defs[strings.TrimPrefix(s.Ref, "#/$defs/")], value)
	case slices.ContainsFunc(s.AnyOf, func(option *schema) bool { return root.check(option, value) == nil }):
		return nil
	}
	var fits bool
	var errs []error
	switch value := value.(type) {
	case nil:
		fits = s.Type == "null"
	case bool:
		fits = s.Type == "boolean"
	case float64:
		fits = s.Type == "number" || s.Type == "integer" && value == float64(int64(value))
	case string:
		fits = slices.Contains(s.Enum, value) || s.Type == "string" && s.Enum == nil && regexp.MustCompile(s.Pattern).MatchString(value)
	case []any:
		fits = s.Type == "array"
		for _, item := range value {
			errs = append(errs, root.check(s.Items, item))
		}
	case map[string]any:
		fits = s.Type == "object" && !slices.ContainsFunc(s.Required, func(name string) bool { _, found := value[name]; return !found })
		errs = root.checkMembers(s, value)
	}
	if !fits {
		return fmt.Errorf("%v does not fit", value)
	}
	return errors.Join(errs...)
}

func (root *schema) checkMembers(s *schema, object map[string]any) (errs []error) {
	for name, member := range object {
		rule := s.Others
		if rule == nil {
			rule = s.Properties[name]
		}
		if err := root.check(rule, member); err != nil {
			errs = append(errs, fmt.Errorf("%s: %w", name, err))
		}
	}
	return errs
}

func TestWhatGoesOverTheWireFitsTheSchemaAndReadsBack(t *testing.T) {
	root := generate(t)
	fits := func(t *testing.T, name string, value any) []byte {
		t.Helper()
		text, err := json.Marshal(value)
		require.NoError(t, err)
		require.NoError(t, root.validate(name, text), "%s", text)
		return text
	}
	for name, config := range games(t) {
		config.Seats, config.Entry.Chips, config.Levels[1].Race = 3, 3000, 100
		t.Run(name, func(t *testing.T) {
			inRoom(t, 5, config, live.Options{Rest: time.Second, Bank: time.Second}, func(r *rig) {
				feed := r.listen(1)
				for id := range tournament.PlayerID(5) {
					r.playAsBot(id+1, func(live.Event, *live.Verdict) {})
				}
				r.start()
				fits(r.t, "live.View", r.view(1))
				pass(time.Minute)
				for _, event := range feed.all() {
					var back live.Event
					text := fits(r.t, "live.Event", event)
					require.NoError(r.t, json.Unmarshal(text, &back))
					assert.Equal(r.t, text, fits(r.t, "live.Event", back))
				}
				fits(r.t, "tournament.Config", r.journal.Config())
				for record := range r.journal.HistoryFrom(1) {
					command, err := tournament.MarshalCommand(record.Command)
					require.NoError(r.t, err)
					fits(r.t, "tournament.Command", json.RawMessage(command))
					fits(r.t, "tournament.Outcome", record.Outcome)
				}
			})
		})
	}
}

func TestTheSchemaRefusesWhatIsWrong(t *testing.T) {
	root := generate(t)
	for _, text := range []string{
		`{"type":"dance","command":{}}`, `{"type":"deal","command":{}}`, `{"type":"deal","command":{"table":"2"}}`,
		`{"type":"adjust-clock","command":{"by":"30"}}`, `{"type":"start-hand","command":{"table":1,"top":"1s"}}`,
		`{"type":"act","command":{"table":1,"seat":1,"action":{"move":"dance"}}}`,
	} {
		require.Error(t, root.validate("tournament.Command", []byte(text)), text)
	}
}

// Each example in the manual follows a line that ends with its definition's name and a colon.
func TestTheManualsExamplesFitTheSchema(t *testing.T) {
	page, err := os.ReadFile("../../docs/wire.md")
	require.NoError(t, err)
	blocks := regexp.MustCompile("(?s)`(\\w+\\.\\w+)`:\\s+```json\\s+(.*?)```").FindAllStringSubmatch(string(page), -1)
	require.Len(t, blocks, strings.Count(string(page), "```json"))
	root := generate(t)
	for _, block := range blocks {
		for line := range strings.Lines(block[2]) {
			require.NoError(t, root.validate(block[1], []byte(line)), line)
		}
	}
}
