package card

import (
	cryptorand "crypto/rand"
	"crypto/sha512"
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"math/bits"
	"strings"
)

// Shuffler is a stream of randomness that yields shuffled decks. It is a flat
// value, so a copy repeats the original's decks, and it is a [math/rand/v2.Source].
//
// The zero Shuffler is cryptographic: it keys itself from the operating system
// when first used. [Seeded] gives a faster one that anybody can predict.
type Shuffler struct {
	kind  shufflerKind
	state [4]uint64 // a secret key, or a SplitMix64 counter in the first word
}

type shufflerKind uint8

const (
	unkeyed shufflerKind = iota
	secure
	seeded
)

// Seeded returns a shuffler that gives the same decks for the same seed, on
// every platform. It is for tests and simulations, never for real stakes: its
// 64 bits of state reach at most 2^64 of a deck's orders, which are about 2^226.
func Seeded(seed uint64) Shuffler {
	s := Shuffler{kind: seeded, state: [4]uint64{seed}}
	s.state[0] = s.splitMix() // so that nearby seeds do not share a stream
	return s
}

// Shuffled returns a full deck in a cryptographically random order.
func Shuffled() Deck {
	var s Shuffler
	return s.Deck()
}

var freshCards = [DeckSize]Card(All.List())

// Deck returns a full, shuffled deck. With a cryptographic shuffler every order
// is equally likely. A [Seeded] one cannot reach them all.
func (s *Shuffler) Deck() (d Deck) {
	d.cards, d.size, d.shuffler = freshCards, DeckSize, s.Split()
	d.Shuffle()
	return d
}

// Split returns an independent shuffler of the same kind, such as one for each table.
func (s *Shuffler) Split() Shuffler {
	if s.kind == seeded {
		return Shuffler{kind: seeded, state: [4]uint64{s.splitMix()}}
	}
	return Shuffler{kind: secure, state: s.secureWords()}
}

// Uint64 returns 64 random bits.
func (s *Shuffler) Uint64() uint64 {
	if s.kind == seeded {
		return s.splitMix()
	}
	return s.secureWords()[0]
}

func (s *Shuffler) splitMix() uint64 {
	s.state[0] += 0x9e3779b97f4a7c15
	z := s.state[0]
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// secureWords hashes the key. Half of the hash is returned and half replaces
// the key, so that the state left behind says nothing of what was drawn. A
// rand.ChaCha8 would do as well, but always escapes to the heap.
func (s *Shuffler) secureWords() (words [4]uint64) {
	var key [32]byte
	if s.kind == unkeyed {
		_, _ = cryptorand.Read(key[:]) // documented never to fail
	} else {
		for i, word := range s.state {
			binary.LittleEndian.PutUint64(key[8*i:], word)
		}
	}
	hash := sha512.Sum512(key[:])
	s.kind = secure
	for i := range words {
		s.state[i] = binary.LittleEndian.Uint64(hash[8*i:])
		words[i] = binary.LittleEndian.Uint64(hash[len(key)+8*i:])
	}
	return words
}

func (s *Shuffler) shuffle(cards []Card) {
	for len(cards) > 1 {
		if s.kind == seeded {
			cards = placeCards(cards, s.splitMix())
			continue
		}
		for _, word := range s.secureWords() {
			cards = placeCards(cards, word)
		}
	}
}

const stepsPerWord = 9 // 52!/43! is under 2^51, so rejections are rare

// wordOrders[n] is the number of outcomes of one word's steps on n cards.
var wordOrders = func() (orders [DeckSize + 1]uint64) {
	for n := range orders {
		orders[n] = 1
		for i := n; i > max(n-stepsPerWord, 1); i-- {
			orders[n] *= uint64(i)
		}
	}
	return orders
}()

// placeCards runs several steps of a Fisher-Yates shuffle on one random word,
// and returns the cards still to be placed. The word is read as a fraction in
// a mixed radix; the few words that would favour some orders place nothing.
func placeCards(cards []Card, word uint64) []Card {
	orders := wordOrders[len(cards)]
	if low := word * orders; low < orders && low < -orders%orders {
		return cards
	}
	for range min(stepsPerWord, len(cards)-1) {
		var j uint64
		j, word = bits.Mul64(word, uint64(len(cards)))
		last := len(cards) - 1
		cards[j], cards[last] = cards[last], cards[j]
		cards = cards[:last]
	}
	return cards
}

var shufflerKindNames = [...]string{unkeyed: "unkeyed", secure: "secure", seeded: "seeded"}

// MarshalText writes the shuffler's kind and state. The state is a secret:
// it foretells every deck to come.
func (s Shuffler) MarshalText() ([]byte, error) {
	var state []byte
	for _, word := range s.state {
		state = binary.BigEndian.AppendUint64(state, word)
	}
	return hex.AppendEncode([]byte(shufflerKindNames[s.kind]+":"), state), nil
}

// UnmarshalText reads what [Shuffler.MarshalText] wrote.
func (s *Shuffler) UnmarshalText(text []byte) error {
	name, digits, _ := strings.Cut(string(text), ":")
	state, err := hex.DecodeString(digits)
	for kind, kindName := range shufflerKindNames {
		if name == kindName && err == nil && len(state) == 8*len(s.state) {
			s.kind = shufflerKind(kind)
			for i := range s.state {
				s.state[i] = binary.BigEndian.Uint64(state[8*i:])
			}
			return nil
		}
	}
	return fmt.Errorf(`a shuffler is "unkeyed", "secure" or "seeded", a colon and 64 hex digits, not %.10q`, text)
}
