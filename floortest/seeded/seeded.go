// Package seeded makes a package's property tests repeatable.
//
// Start with [Main], which the package's TestMain calls.
package seeded

import (
	"flag"
	"fmt"
	"os"
	"testing"
)

// Main runs the tests with rapid's seed fixed. The -rapid.seed flag still
// overrides it, and -rapid.seed=0 draws a fresh one, as .ci/long does.
func Main(m *testing.M) {
	for name, value := range map[string]string{"rapid.seed": "2011", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			fmt.Fprintln(os.Stderr, "seeded:", err)
			os.Exit(2)
		}
	}
	os.Exit(m.Run())
}
