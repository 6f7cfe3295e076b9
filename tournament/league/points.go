package league

import (
	"math"

	"github.com/croupier/croupier/tournament"
)

// Finish is what a [Formula] knows of one player's night.
type Finish struct {
	Place, Players int
	BuyIn          tournament.Money // one entry's price in cents, without its fee
	Spent          tournament.Money // on entries, rebuys and add-ons, likewise
}

// Formula gives the points for a place. A club can write its own.
type Formula func(Finish) float64

// Neau is Dr. Neau's formula, sqrt(players × buy-in² / spent) / (place + 1), with
// money in whole units of the currency. A free entry counts as a buy-in of 1.
func Neau(f Finish) float64 {
	buyIn, spent := units(f.BuyIn), units(max(f.Spent, f.BuyIn))
	if f.BuyIn == 0 {
		buyIn, spent = 1, spent+1
	}
	return math.Sqrt(float64(f.Players)*buyIn*buyIn/spent) / float64(f.Place+1)
}

// Stars is the PokerStars formula, 10 × sqrt(players / place) × (1 + log10(buy-in + 0.25)).
// That site scores only the top 15%: for that, set [Scoring.TopPercent].
func Stars(f Finish) float64 {
	return 10 * math.Sqrt(float64(f.Players)/float64(f.Place)) * (1 + math.Log10(units(f.BuyIn)+0.25))
}

// Reverse gives the last place one point, and each better place one more.
func Reverse(f Finish) float64 { return float64(f.Players - f.Place + 1) }

// ByPlace returns a club's own table, from first place down. Later places get nothing.
func ByPlace(points ...float64) Formula {
	points = append([]float64(nil), points...)
	return func(f Finish) float64 {
		if f.Place < 1 || f.Place > len(points) {
			return 0
		}
		return points[f.Place-1]
	}
}

func units(cents tournament.Money) float64 { return float64(cents) / 100 }

// Scoring is how a night's results become points. The zero Scoring is [Reverse] alone.
type Scoring struct {
	Formula    Formula
	TopPercent int     // only this share of the field, rounded up, scores for its place; zero means all
	Knockout   float64 // points for each player put out
	Attendance float64 // points for taking part
}

// Points returns the points of each of a night's results, unrounded. Players who
// tie average the points of the places that they cover. One who has no place yet gets none.
func (s Scoring) Points(night Night) []float64 {
	formula, players := s.Formula, len(night.Results)
	if formula == nil {
		formula = Reverse
	}
	scored := players
	if s.TopPercent > 0 {
		scored = (players*min(s.TopPercent, 100) + 99) / 100
	}
	tied := map[int]int{}
	for _, r := range night.Results {
		tied[r.Place]++
	}
	points := make([]float64, players)
	for i, r := range night.Results {
		if r.Place < 1 {
			continue
		}
		for place := r.Place; place < r.Place+tied[r.Place] && place <= scored; place++ {
			points[i] += formula(Finish{place, players, night.BuyIn, r.Spent})
		}
		points[i] = points[i]/float64(tied[r.Place]) + s.Knockout*float64(r.Knockouts) + s.Attendance
	}
	return points
}
