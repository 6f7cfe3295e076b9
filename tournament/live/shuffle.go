package live

import (
	"bytes"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"encoding/json"
	"slices"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/tournament"
)

// Digest is 32 bytes: a SHA-256 hash, a seed or a salt. In JSON it is 64 hex digits.
type Digest [sha256.Size]byte

// MarshalText implements [encoding.TextMarshaler].
func (d Digest) MarshalText() ([]byte, error) { return hex.AppendEncode(nil, d[:]), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (d *Digest) UnmarshalText(text []byte) error {
	decoded, err := hex.AppendDecode(nil, text)
	if err != nil || len(decoded) != len(d) {
		return refuse(table.Impossible, "a digest is 64 hex digits, not %.70q", string(text))
	}
	*d = Digest(decoded)
	return nil
}

// Commitment binds the server to a deck, and the players to their seeds, before
// any of them knows the others'. docs/live.md gives the scheme.
type Commitment struct {
	Deck    Digest   `json:"deck"`              // the hash of a Proof's Sealed
	Pledges []Digest `json:"pledges,omitempty"` // the hash of each seed that may be mixed in
}

// Seed is a player's part in the shuffle. A [Checker] makes them.
type Seed struct {
	Deck  Digest `json:"deck,omitzero"`  // of the commitment that this answers
	Value Digest `json:"value,omitzero"` // the seed that the player pledged in it, if they did
	Next  Digest `json:"next,omitzero"`  // their pledge for the next commitment
}

// Proof opens the cards of a hand that one reader saw, and no others.
type Proof struct {
	Sealed []Digest  `json:"sealed"`          // each card of the committed deck, hashed with its salt
	Seeds  []Digest  `json:"seeds,omitempty"` // one for each pledge; zero if it was not given in time
	Opened []Opening `json:"opened,omitempty"`
}

// Opening is one card of a committed deck.
type Opening struct {
	Card card.Card `json:"card"`
	Salt Digest    `json:"salt"`
}

func (o Opening) seal() Digest {
	return sha256.Sum256(append(o.Salt[:], o.Card.String()...))
}

func hashAll(digests ...Digest) Digest {
	text := make([]byte, 0, len(digests)*sha256.Size)
	for _, d := range digests {
		text = append(text, d[:]...)
	}
	return sha256.Sum256(text)
}

// order returns the numbers below 52, sorted by the hash of key and each one's byte.
func order(key Digest) []int {
	var hashes [card.DeckSize]Digest
	numbers := make([]int, len(hashes))
	for i := range hashes {
		numbers[i], hashes[i] = i, sha256.Sum256(append(key[:], byte(i)))
	}
	slices.SortFunc(numbers, func(a, b int) int { return bytes.Compare(hashes[a][:], hashes[b][:]) })
	return numbers
}

// mix returns where each card to be dealt, from the top down, lies in the committed deck.
func mix(deck Digest, seeds []Digest) []int {
	return order(hashAll(append([]Digest{deck}, seeds...)...))
}

// shuffle is the server's side of one hand's deck. Its JSON is stored in a note.
type shuffle struct {
	Secret Digest   `json:"secret"`
	Seeds  []Digest `json:"seeds,omitempty"`

	cards      []Opening
	sealed     []Digest
	commitment *Commitment
}

// derive works out the committed deck from the secret.
func (s *shuffle) derive() {
	mac := hmac.New(sha256.New, s.Secret[:])
	derived := func(n int) (d Digest) {
		mac.Reset()
		mac.Write([]byte{byte(n)})
		return Digest(mac.Sum(d[:0]))
	}
	fresh := card.All.List()
	for i, n := range order(derived(card.DeckSize)) {
		s.cards = append(s.cards, Opening{fresh[n], derived(i)})
		s.sealed = append(s.sealed, s.cards[i].seal())
	}
	s.commitment = &Commitment{Deck: hashAll(s.sealed...)}
}

// deck returns the cards that a game uses, from the top down.
func (s *shuffle) deck(used card.Set) (deck card.List) {
	for _, i := range mix(s.commitment.Deck, s.Seeds) {
		if c := s.cards[i].Card; used.Has(c) {
			deck = append(deck, c)
		}
	}
	return deck
}

func (s *shuffle) note() string {
	text, _ := json.Marshal(s) // digests cannot fail
	return string(text)
}

// commit makes the next hand's deck. It uses up the players' pledges, since a seed serves once.
func (d *dealer) commit() *Commitment {
	s := new(shuffle)
	for i := 0; i < len(s.Secret); i += 8 {
		binary.BigEndian.PutUint64(s.Secret[i:], d.shuffler.Uint64())
	}
	s.derive()
	for _, p := range d.players {
		if p.pledge != (Digest{}) && len(s.Seeds) < table.MaxSeats {
			s.commitment.Pledges, s.Seeds, p.pledge = append(s.commitment.Pledges, p.pledge), append(s.Seeds, Digest{}), Digest{}
		}
	}
	d.next = s
	return s.commitment
}

// Seed mixes a player's seed into their table's next deck, and takes their pledge
// for the one after. A seed for a deck that has been dealt is too late, and is ignored.
func (r *Room) Seed(id tournament.PlayerID, seed Seed) error {
	return r.withPlayer(id, func(p *player, d *dealer) error {
		s := d.next
		switch {
		case seed.Deck == (Digest{}):
		case s == nil || s.commitment.Deck != seed.Deck: // its pledge may have been used since
			return nil
		case seed.Value != (Digest{}):
			pledge := hashAll(seed.Value)
			if !slices.Contains(s.commitment.Pledges, pledge) {
				return refuse(table.Impossible, "that seed was not pledged for this deck")
			}
			for i := range s.Seeds { // another player may have copied the pledge
				if s.commitment.Pledges[i] == pledge {
					s.Seeds[i] = seed.Value
				}
			}
		}
		p.pledge = seed.Next
		return nil
	})
}

// prover returns what makes each seat's proof of a hand, or nil if the room did not shuffle for it.
func prover(note string, hand table.Events) func(table.Seat) *Proof {
	var s shuffle
	if json.Unmarshal([]byte(note), &s) != nil {
		return nil
	}
	s.derive()
	return func(viewer table.Seat) *Proof {
		seen := conceal(hand, viewer)
		open := unusedCards(seen)
		for _, dealt := range trace(seen) {
			open |= dealt.card.Set()
		}
		proof := &Proof{Sealed: s.sealed, Seeds: s.Seeds}
		for _, opening := range s.cards {
			if open.Has(opening.Card) {
				proof.Opened = append(proof.Opened, opening)
			}
		}
		return proof
	}
}
