package tournament

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"time"

	"github.com/croupier/croupier/table"
)

// duration reads a [time.Duration] from nanoseconds, which is how it is written,
// or from a string such as "30s". The code here lays one over each field of that type.
type duration time.Duration

func (d *duration) UnmarshalJSON(data []byte) error {
	var text string
	if json.Unmarshal(data, (*time.Duration)(d)) == nil {
		return nil
	}
	_ = json.Unmarshal(data, &text) // what is no string is no duration either
	parsed, err := time.ParseDuration(text)
	if err != nil {
		return fmt.Errorf(`a duration is a string such as "30s" or "1h30m", or whole nanoseconds, not %.40q`, data)
	}
	*d = duration(parsed)
	return nil
}

// UnmarshalJSON also takes a duration such as "20m".
func (l *Level) UnmarshalJSON(data []byte) error {
	type level Level
	return json.Unmarshal(data, &struct {
		*level
		Duration *duration `json:"duration"`
	}{(*level)(l), (*duration)(&l.Duration)})
}

// checkLevelKeys refuses an unknown key in a saved tournament's levels. A strict
// decoder does not see one, since a [Level] reads itself.
func checkLevelKeys(saved []byte) error {
	type level Level
	var terms struct {
		Config struct{ Levels []json.RawMessage }
	}
	err := json.Unmarshal(bytes.TrimPrefix(saved, []byte("\ufeff")), &terms)
	for _, text := range terms.Config.Levels {
		err = cmp.Or(err, unmarshalStrictly(text, new(level)))
	}
	return err
}

// withDurations returns what to decode a command into, so that its durations may
// be strings. The commands have no UnmarshalJSON, which a struct that embeds one would inherit.
func withDurations(command any) any {
	switch c := command.(type) {
	case *AdjustClock:
		return &struct {
			*AdjustClock
			By *duration `json:"by"`
		}{c, (*duration)(&c.By)}
	case *Report:
		type incident struct {
			*table.Incident
			Elapsed *duration `json:"elapsed"`
		}
		return &struct {
			*Report
			Incident incident `json:"incident"`
		}{c, incident{&c.Incident, (*duration)(&c.Incident.Elapsed)}}
	case *Decide:
		type decision struct {
			*table.Decision
			Time *duration `json:"time"`
		}
		return &struct {
			*Decide
			Decision decision `json:"decision"`
		}{c, decision{&c.Decision, (*duration)(&c.Decision.Time)}}
	}
	return command
}
