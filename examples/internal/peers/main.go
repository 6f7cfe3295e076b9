// Peers times Croupier beside other Go poker libraries, and prints the ratios.
//
//	go run -C examples/internal/peers .
//
// Everything runs on one thread. The jobs take turns, round after round, and
// each keeps its least CPU time, so that a busy machine slows none unfairly.
package main

import (
	"flag"
	"fmt"
	"io"
	"math"
	"os"
	"runtime"
	"slices"
	"text/tabwriter"
)

// A job does some units of work each time it is run.
type job struct {
	name  string
	units int
	run   func() error
	best  float64 // nanoseconds a unit
}

// A contest is one of our jobs and the jobs that it is measured against.
type contest struct {
	ours   *job
	others []*job
}

func main() {
	rounds := flag.Int("rounds", 20, "how many `times` to run each job")
	flag.Parse()
	runtime.GOMAXPROCS(1)
	if err := run(os.Stdout, max(*rounds, 1)); err != nil {
		fmt.Fprintln(os.Stderr, "peers:", err)
		os.Exit(1)
	}
}

func run(out io.Writer, rounds int) error {
	var contests []contest
	for _, setUp := range []func() ([]contest, error){rankContests, gameContests, equityContests, handContests} {
		more, err := setUp()
		if err != nil {
			return err
		}
		contests = append(contests, more...)
	}
	var jobs []*job
	for _, c := range contests {
		for _, j := range append([]*job{c.ours}, c.others...) {
			if !slices.Contains(jobs, j) {
				j.best = math.Inf(1)
				jobs = append(jobs, j)
			}
		}
	}
	for range rounds {
		for _, j := range jobs {
			if err := j.measure(); err != nil {
				return fmt.Errorf("%s: %w", j.name, err)
			}
		}
	}

	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "ours\tns\tagainst\tns\tratio")
	for _, c := range contests {
		for _, other := range c.others {
			fmt.Fprintf(table, "%s\t%.2f\t%s\t%.2f\t%.1f×\n", c.ours.name, c.ours.best, other.name, other.best, other.best/c.ours.best)
		}
	}
	return table.Flush()
}

// measure runs the job twice, since the job before it has emptied the caches.
func (j *job) measure() error {
	runtime.GC()
	for range 2 {
		start := cpuTime()
		if err := j.run(); err != nil {
			return err
		}
		j.best = min(j.best, float64(cpuTime()-start)/float64(j.units))
	}
	return nil
}
