package main

import (
	"bytes"
	"errors"
	"fmt"
	"go/format"
	"math/rand/v2"
	"slices"
)

// A pattern's key is the sum of a random weight for each card's rank. The top
// bits of the key choose a bucket, and the bucket's salt turns the low bits
// into a slot. There are more patterns than slots, which works because
// patterns of equal value may share one.
const (
	bucketBits = 15
	slotCount  = 1 << 16
)

type perfectHash struct {
	weights [rankCount]uint32
	salts   [1 << bucketBits]uint16
	values  [slotCount]uint32
	taken   [slotCount]bool
}

type entry struct {
	slot  uint16 // before salting
	value uint32
}

func (h *perfectHash) key(p pattern) (key uint32) {
	for rank, n := range p {
		key += uint32(n) * h.weights[rank]
	}
	return key
}

// fill places every pattern, the fullest buckets first, and reports whether all fitted.
func (h *perfectHash) fill(all []pattern) bool {
	buckets := make([][]entry, len(h.salts))
	for _, p := range all {
		key := h.key(p)
		b := key >> (32 - bucketBits)
		buckets[b] = append(buckets[b], entry{uint16(key), p.value()})
	}
	order := make([]int, len(buckets))
	for b := range order {
		order[b] = b
	}
	slices.SortStableFunc(order, func(a, b int) int { return len(buckets[b]) - len(buckets[a]) })

	holding := map[uint32][]uint16{} // the slots that hold each value
	for _, b := range order {
		salt, ok := h.findSalt(buckets[b], holding)
		if !ok {
			return false
		}
		h.salts[b] = salt
		for _, e := range buckets[b] {
			slot := e.slot ^ salt
			if h.taken[slot] && h.values[slot] != e.value {
				return false // two patterns have one key
			}
			h.values[slot], h.taken[slot] = e.value, true
			holding[e.value] = append(holding[e.value], slot)
		}
	}
	return true
}

// findSalt prefers a salt that lands an entry on a slot with its own value.
func (h *perfectHash) findSalt(bucket []entry, holding map[uint32][]uint16) (uint16, bool) {
	for _, e := range bucket {
		for _, slot := range holding[e.value] {
			if salt := slot ^ e.slot; h.fits(bucket, salt) {
				return salt, true
			}
		}
	}
	for salt := range slotCount {
		if h.fits(bucket, uint16(salt)) {
			return uint16(salt), true
		}
	}
	return 0, false
}

func (h *perfectHash) fits(bucket []entry, salt uint16) bool {
	return !slices.ContainsFunc(bucket, func(e entry) bool {
		return h.taken[e.slot^salt] && h.values[e.slot^salt] != e.value
	})
}

func findHash() (*perfectHash, error) {
	const attempts = 100
	all, random := patterns(), rand.NewPCG(1, 1)
	for range attempts {
		h := new(perfectHash)
		for rank := range h.weights {
			h.weights[rank] = uint32(random.Uint64())
		}
		if h.fill(all) {
			return h, nil
		}
	}
	return nil, errors.New("no weights give a perfect hash")
}

// suitKeys gives each suit's ranks their part of the key, above their value as a flush.
func (h *perfectHash) suitKeys() []uint64 {
	keys := make([]uint64, allRanks+1)
	for ranks := range keys {
		var p pattern
		for rank := range p {
			p[rank] = ranks >> rank & 1
		}
		keys[ranks] = uint64(h.key(p))<<32 | uint64(flushValue(uint16(ranks)))
	}
	return keys
}

func lowestFives() []uint16 {
	fives := make([]uint16, allRanks+1)
	for ranks := range fives {
		fives[ranks] = lowestFive(uint16(ranks))
	}
	return fives
}

// tables returns the source of the tables behind eval.High and eval.Low.
func tables() ([]byte, error) {
	h, err := findHash()
	if err != nil {
		return nil, err
	}
	var b bytes.Buffer
	fmt.Fprintf(&b, "%s\npackage eval\n\nconst bucketBits = %d\n", header, bucketBits)
	writeArray(&b, "suitKeys", "uint64", h.suitKeys())
	writeArray(&b, "bucketSalts", "uint16", h.salts[:])
	writeArray(&b, "unsuitedRanks", "HighRank", h.values[:])
	writeArray(&b, "lowestFives", "uint16", lowestFives())
	return format.Source(b.Bytes())
}

func writeArray[T uint16 | uint32 | uint64](b *bytes.Buffer, name, element string, values []T) {
	const perLine = 32
	fmt.Fprintf(b, "\nvar %s = [%d]%s{\n", name, len(values), element)
	for line := range slices.Chunk(values, perLine) {
		for _, v := range line {
			fmt.Fprintf(b, "%d,", v)
		}
		b.WriteByte('\n')
	}
	b.WriteString("}\n")
}
