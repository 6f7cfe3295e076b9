package main

import (
	"bytes"
	"fmt"
	"go/format"
	"math/bits"
	"slices"
)

// omahaTables returns the source of the tables behind eval.OmahaHigh and eval.OmahaLow.
func omahaTables() ([]byte, error) {
	var b bytes.Buffer
	fmt.Fprintf(&b, "%s\npackage eval\n", header)
	writeRows(&b, "highestRanks", "uint16", 4, allRanks+1, highestRanks)
	writeArray(&b, "straightsWithTwo", "uint16", straightsWith(2))
	writeArray(&b, "straightsWithThree", "uint16", straightsWith(3))
	writeArray(&b, "straightsWithFive", "uint16", straightsWith(5))
	writeRows(&b, "omahaLows", "uint8", 1<<8, 1<<8, omahaLow)
	return format.Source(b.Bytes())
}

// highestRanks returns the n highest of a set of ranks.
func highestRanks(n, ranks uint) uint {
	for uint(bits.OnesCount(ranks)) > n {
		ranks &= ranks - 1
	}
	return ranks
}

// straightsWith gives, for each set of ranks, the top rank of every straight
// that has at least n of its five ranks in the set.
func straightsWith(n int) []uint16 {
	const five, ace = 3, rankCount - 1
	tops := make([]uint16, allRanks+1)
	for top := five; top <= ace; top++ {
		var straight uint
		for i := range handSize {
			straight |= 1 << ((top - i + rankCount) % rankCount)
		}
		for ranks := range tops {
			if bits.OnesCount(uint(ranks)&straight) >= n {
				tops[ranks] |= 1 << top
			}
		}
	}
	return tops
}

// omahaLow returns the lowest five ranks, two from the hole and three from the
// board, or 0. In all three sets the ace is bit 0 and the eight is bit 7.
func omahaLow(hole, board uint) (best uint) {
	for two := hole; two != 0; two = (two - 1) & hole {
		for three := board &^ two; three != 0 && bits.OnesCount(two) == 2; three = (three - 1) & (board &^ two) {
			if bits.OnesCount(three) == 3 && (best == 0 || two|three < best) {
				best = two | three
			}
		}
	}
	return best
}

// writeRows writes a table of two dimensions, leaving out the zeros that end a row.
func writeRows(b *bytes.Buffer, name, element string, rows, columns uint, cell func(row, column uint) uint) {
	const perLine = 32
	fmt.Fprintf(b, "\nvar %s = [%d][%d]%s{\n", name, rows, columns, element)
	for row := range rows {
		values := make([]uint, columns)
		for column := range columns {
			values[column] = cell(row, column)
		}
		for len(values) > 0 && values[len(values)-1] == 0 {
			values = values[:len(values)-1]
		}
		b.WriteString("{\n")
		for line := range slices.Chunk(values, perLine) {
			for _, v := range line {
				fmt.Fprintf(b, "%d,", v)
			}
			b.WriteByte('\n')
		}
		b.WriteString("},\n")
	}
	b.WriteString("}\n")
}
