package tournament_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/tournament"
)

func TestACommandTakesADurationAsTextOrNanoseconds(t *testing.T) {
	const d = 90 * time.Second
	for form, want := range map[string]tournament.Command{
		`{"type":"adjust-clock","command":{"by":%s}}`: tournament.AdjustClock{By: d},
		`{"type":"report","command":{"table":2,"incident":{"kind":"time-passed","elapsed":%s}}}`: tournament.Report{
			Table: 2, Incident: table.Incident{Kind: table.TimePassed, Elapsed: d},
		},
		`{"type":"decide","command":{"table":2,"decision":{"seat":3,"remedy":"start-clock","time":%s,"reason":"slow"}}}`: tournament.Decide{
			Table: 2, Decision: table.Decision{Seat: 3, Outcome: table.Outcome{Remedy: table.StartClock, Time: d}, Reason: "slow"},
		},
	} {
		for _, given := range []string{`"90s"`, `"1m30s"`, `90000000000`} {
			got, err := tournament.UnmarshalCommand(fmt.Appendf(nil, form, given))
			require.NoError(t, err)
			assert.Equal(t, want, got)
		}
		written, err := tournament.MarshalCommand(want)
		require.NoError(t, err)
		assert.JSONEq(t, fmt.Sprintf(form, "90000000000"), string(written))

		for bad, cause := range map[string]string{`"90"`: `"30s"`, `""`: `"30s"`, `1.5`: `"30s"`, `true`: `"30s"`, `1,"colour":1`: "unknown field"} {
			_, err := tournament.UnmarshalCommand(fmt.Appendf(nil, form, bad))
			require.ErrorContains(t, err, cause)
		}
	}
}

func TestAConfigTakesADurationAsTextOrNanoseconds(t *testing.T) {
	var config tournament.Config
	require.NoError(t, json.Unmarshal([]byte(`{"levels":[{"duration":"20m","hands":9},{"break":true,"duration":5000000000},{"duration":null}]}`), &config))
	assert.Equal(t, []tournament.Level{{Duration: 20 * time.Minute, Hands: 9}, {Break: true, Duration: 5 * time.Second}, {}}, config.Levels)
	written, err := json.Marshal(config.Levels[0])
	require.NoError(t, err)
	assert.JSONEq(t, `{"duration":1200000000000,"hands":9}`, string(written))
}

func TestASavedLevelWithAnUnknownKeyIsRefused(t *testing.T) {
	config := tournament.Config{Entry: tournament.Purchase{Chips: 100}, Levels: []tournament.Level{{Stakes: table.Stakes{BigBlind: 2}}}}
	event, err := tournament.New(config)
	require.NoError(t, err)
	saved, err := event.Save()
	require.NoError(t, err)
	_, err = tournament.Restore(config.House, bytes.Replace(saved, []byte(`"levels":[{`), []byte(`"levels":[{"colour":1,`), 1))
	require.ErrorContains(t, err, `unknown field "colour"`)
}
