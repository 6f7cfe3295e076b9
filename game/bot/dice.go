package bot

import "github.com/croupier/croupier/table"

// dice is the state of a SplitMix64 stream, which is sound from any seed and
// costs nothing to start: each decision starts its own.
type dice uint64

// dice returns the luck of one decision.
func (b Bot) dice(v *table.View, me *table.SeatView) dice {
	d := dice(b)
	for _, fact := range [...]uint64{uint64(me.Cards.Set()), uint64(v.Board.Set()), uint64(v.Pot), uint64(me.Stack)} {
		d = dice(d.next() ^ fact)
	}
	return d
}

func (d *dice) next() uint64 {
	*d += 0x9e3779b97f4a7c15
	z := uint64(*d)
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// roll returns a number from 0 to sides-1.
func (d *dice) roll(sides int) int { return int(d.next() >> 32 * uint64(sides) >> 32) }
