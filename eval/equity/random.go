package equity

import "math/bits"

// A generator is the state of wyrand, Wang Yi's random number generator. Unlike
// a card.Shuffler, it is passed by value, and so stays in a register.
type generator uint64

func (g generator) next() generator { return g + 0xa0761d6478bd642f }

// word returns this state's 64 random bits.
func (g generator) word() uint64 {
	high, low := bits.Mul64(uint64(g), uint64(g)^0xe7037ed1a0b428db)
	return high ^ low
}

// numbers returns the two halves of this state's word.
func (g generator) numbers() (x, y number) {
	word := g.word()
	return number(word), number(word >> 32)
}

// A number is 32 random bits.
type number uint32

// below scales x to less than n. Its bias, n in 2^32, is far below the least
// error that can be asked for.
func (x number) below(n int) int { return int(uint64(x) * uint64(n) >> 32) }

// shuffle moves a random choice of n elements to the front of s, in random order.
func shuffle[T any](random generator, s []T, n int) generator {
	for i := range n {
		random = random.next()
		x, _ := random.numbers()
		j := i + x.below(len(s)-i)
		s[i], s[j] = s[j], s[i]
	}
	return random
}
