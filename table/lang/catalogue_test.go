package lang

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
)

var verb = regexp.MustCompile(`%([-+# 0-9.]*)(?:\[(\d+)\])?(.?)`)

// verbs returns how a format prints each argument, such as "2 %d", in the order of the arguments.
func verbs(format string) (uses []string) {
	argument := 0
	for _, match := range verb.FindAllStringSubmatch(format, -1) {
		argument++
		if n, err := strconv.Atoi(match[2]); err == nil {
			argument = n
		}
		uses = append(uses, fmt.Sprintf("%d %%%s%s", argument, match[1], match[3]))
	}
	slices.Sort(uses)
	return uses
}

func TestVerbsFollowsIndexes(t *testing.T) {
	assert.Equal(t, []string{"1 %d", "2 %.9q", "3 %v"}, verbs("%.9[2]q, %v and %[1]d"))
}

func TestBothLanguagesPrintTheSameArgumentsAlike(t *testing.T) {
	for _, e := range entries() {
		assert.Equal(t, verbs(e.english), verbs(e.french), e.english)
		assert.NotEmpty(t, e.french, e.english)
	}
}
