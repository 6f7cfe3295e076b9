package tournament

import (
	"encoding/json"
	"fmt"
	"time"

	"github.com/croupier/croupier/table"
)

// duration reads a [time.Duration] from nanoseconds, which is how it is written,
// or from a string such as "30s". Each method here lays one over a field of its type.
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

// UnmarshalJSON also takes a duration such as "-90s". It refuses an unknown field.
func (c *AdjustClock) UnmarshalJSON(data []byte) error {
	type command AdjustClock
	return unmarshalStrictly(data, &struct {
		*command
		By *duration `json:"by"`
	}{(*command)(c), (*duration)(&c.By)})
}

// UnmarshalJSON also takes an elapsed time such as "30s". It refuses an unknown field.
func (c *Report) UnmarshalJSON(data []byte) error {
	type command Report
	type incident struct {
		*table.Incident
		Elapsed *duration `json:"elapsed"`
	}
	return unmarshalStrictly(data, &struct {
		*command
		Incident incident `json:"incident"`
	}{(*command)(c), incident{&c.Incident, (*duration)(&c.Incident.Elapsed)}})
}

// UnmarshalJSON also takes a time such as "30s". It refuses an unknown field.
func (c *Decide) UnmarshalJSON(data []byte) error {
	type command Decide
	type decision struct {
		*table.Decision
		Time *duration `json:"time"`
	}
	return unmarshalStrictly(data, &struct {
		*command
		Decision decision `json:"decision"`
	}{(*command)(c), decision{&c.Decision, (*duration)(&c.Decision.Time)}})
}
