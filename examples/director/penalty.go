package main

import (
	"strconv"
	"strings"

	"github.com/croupier/croupier/examples/internal/sheet"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/table/lang"
	"github.com/croupier/croupier/tournament"
)

// penalise gives a warning, or hands or rounds to miss, which "hand" counts down.
func (d *director) penalise(args string) error {
	parts := strings.SplitN(args, ";", 3)
	if len(parts) < 3 || strings.TrimSpace(parts[2]) == "" {
		return errUsage
	}
	_, at, err := d.seatedPlayer(parts[0])
	if err != nil {
		return err
	}
	penalty, err := parsePenalty(strings.TrimSpace(parts[1]))
	if err != nil {
		return err
	}
	outcome := table.Outcome{Remedy: table.Penalise, Penalty: penalty}
	return d.apply(tournament.Decide{Table: at.Table, Decision: table.Decision{Seat: at.Seat, Outcome: outcome, Reason: strings.TrimSpace(parts[2])}})
}

func parsePenalty(text string) (table.Penalty, error) {
	number, unit, _ := strings.Cut(text, " ")
	switch count, err := strconv.Atoi(number); {
	case sheet.Means(text, "{penalty words}warning"):
		return table.Penalty{Sanction: table.Warning}, nil
	case sheet.Means(text, "{penalty words}disqualification"):
		return table.Penalty{Sanction: table.Disqualification}, nil
	case err == nil && sheet.Means(unit, "{penalty words}hand|hands"):
		return table.Penalty{Sanction: table.MissedHands, Count: count}, nil
	case err == nil && sheet.Means(unit, "{penalty words}round|rounds"):
		return table.Penalty{Sanction: table.MissedRounds, Count: count}, nil
	}
	return table.Penalty{}, lang.Errorf("{web}want a penalty such as warning, 2 hands or 1 round")
}

// penalty describes one that leaves the player in the event.
func (d describer) penalty(c tournament.Decide) string {
	name := d.name(d.seated(tournament.Spot{Table: c.Table, Seat: min(c.Decision.Seat, table.MaxSeats)}))
	switch penalty := c.Decision.Penalty; penalty.Sanction {
	case table.MissedHands:
		return d.Sprintf("{web}%s misses %d {hand|hands} (%s)", name, penalty.Count, c.Decision.Reason)
	case table.MissedRounds:
		return d.Sprintf("{web}%s misses %d {round|rounds} (%s)", name, penalty.Count, c.Decision.Reason)
	}
	return d.Sprintf("{web}warn %s (%s)", name, c.Decision.Reason)
}
