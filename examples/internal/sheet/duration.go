package sheet

import (
	"regexp"
	"strconv"
	"strings"
	"time"
)

const longestDuration = 24 * time.Hour

var (
	withUnit = regexp.MustCompile(`^(.*?) ?([a-z'’]*)\.?$`)
	inHours  = regexp.MustCompile(`^(\d{1,2}) ?h ?([0-5]?\d) ?(?:m|mn|min)?$`)
	onAClock = regexp.MustCompile(`^(\d{1,2}):([0-5]\d)(?::([0-5]\d))?$`)
)

// Unit returns the length of time that a word such as "min" or "hours" names, or else zero.
func Unit(word string) time.Duration {
	switch {
	case Means(word, "{any of}s|sec|secs|second|seconds"):
		return time.Second
	case Means(word, "{any of}m|min|mins|minute|minutes|'|’"):
		return time.Minute
	case Means(word, "{any of}h|hr|hrs|hour|hours"):
		return time.Hour
	}
	return 0
}

// Duration reads a length of up to a day: "7,5 min", "90 s", "1h30", "0:20",
// "00:20:00", or a bare number, which counts unit.
func Duration(text string, unit time.Duration) (time.Duration, bool) {
	text = strings.ToLower(strings.Join(strings.Fields(text), " "))
	if parts := inHours.FindStringSubmatch(text); parts != nil {
		d := sumOf(parts[1:], time.Hour)
		return d, d <= longestDuration
	}
	if parts := onAClock.FindStringSubmatch(text); parts != nil {
		return clockLength(parts[1:])
	}
	parts := withUnit.FindStringSubmatch(text)
	if parts[2] != "" {
		unit = Unit(parts[2])
	}
	n, ok := Hundredths(parts[1])
	if !ok || unit == 0 || n > int64(100*longestDuration/unit) {
		return 0, false
	}
	return time.Duration(n) * unit / 100, true
}

// clockLength takes "1:30" for hours and "20:00" for minutes, and so "20:00:00",
// which is what a spreadsheet makes of that. It refuses "3:00", which may be either.
func clockLength(digits []string) (time.Duration, bool) {
	d := sumOf(digits, time.Hour)
	switch {
	case d < 2*time.Hour:
		return d, true
	case d < 4*time.Hour || d%time.Minute != 0:
		return 0, false
	}
	return sumOf(digits, time.Minute), true
}

// sumOf adds up the parts of a time such as 1:30:00, the first of which counts unit. An empty one is zero.
func sumOf(digits []string, unit time.Duration) time.Duration {
	var d time.Duration
	for _, text := range digits {
		if n, err := strconv.Atoi(text); err == nil {
			d += time.Duration(n) * unit
		}
		unit /= 60
	}
	return d
}
