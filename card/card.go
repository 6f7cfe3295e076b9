package card

// Rank is a card's face value. Ranks compare with the ace high.
type Rank uint8

// The thirteen ranks. Each is its bit's position in a lane of a [Set].
const (
	Two Rank = iota
	Three
	Four
	Five
	Six
	Seven
	Eight
	Nine
	Ten
	Jack
	Queen
	King
	Ace
)

// Suit is a card's suit. Where suits break a tie, the greater wins.
type Suit uint8

// The four suits. Each is its lane's position in a [Set].
const (
	Clubs Suit = iota
	Diamonds
	Hearts
	Spades
)

const (
	rankLetters       = "23456789TJQKA"
	frenchRankLetters = "23456789TVDRA"
	suitLetters       = "cdhs"
	laneBits          = 16
)

var suitSymbols = [...]string{"♣", "♦", "♥", "♠"}

// String returns the rank's character, one of "23456789TJQKA".
func (r Rank) String() string {
	if r > Ace {
		return "?"
	}
	return rankLetters[r : r+1]
}

// French returns the rank as French cards print it: 10, V, D, R, A.
func (r Rank) French() string {
	switch {
	case r > Ace:
		return "?"
	case r == Ten:
		return "10"
	}
	return frenchRankLetters[r : r+1]
}

// String returns the suit's letter, one of "cdhs".
func (s Suit) String() string {
	if s > Spades {
		return "?"
	}
	return suitLetters[s : s+1]
}

// Symbol returns one of "♣♦♥♠".
func (s Suit) Symbol() string {
	if s > Spades {
		return "?"
	}
	return suitSymbols[s]
}

// Card is one of the 52 cards, or [Unknown].
type Card uint8

// Unknown is a card that was dealt but not seen. It is the zero Card.
const Unknown Card = 0

// New returns the card of that rank and suit, or [Unknown] if there is none.
func New(r Rank, s Suit) Card {
	if r > Ace || s > Spades {
		return Unknown
	}
	return Card(s)*laneBits + Card(r) + 1
}

// Known reports whether c is one of the 52 cards.
func (c Card) Known() bool { return c.Set() != 0 }

// Rank returns the rank of a known card.
func (c Card) Rank() Rank { return Rank((c - 1) % laneBits) }

// Suit returns the suit of a known card.
func (c Card) Suit() Suit { return Suit((c - 1) / laneBits) }

// Set returns the set that holds only c, which is empty for an unknown card.
func (c Card) Set() Set { return Set(1) << (c - 1) & All }

// String returns two characters, such as "Ks", or "??" for an unknown card.
func (c Card) String() string {
	if !c.Known() {
		return "??"
	}
	return c.Rank().String() + c.Suit().String()
}

// French returns the card with its French rank, such as "R♠". The suit is a
// symbol because a French reader would take "c" for cœur.
func (c Card) French() string {
	if !c.Known() {
		return "??"
	}
	return c.Rank().French() + c.Suit().Symbol()
}

// MarshalText writes the card as [Card.String] does.
func (c Card) MarshalText() ([]byte, error) {
	if err := c.validate(); err != nil {
		return nil, err
	}
	return []byte(c.String()), nil
}

func (c Card) validate() error {
	if c != Unknown && !c.Known() {
		return errorf("%d is not a card", uint8(c))
	}
	return nil
}

// UnmarshalText reads the card as [Parse] does.
func (c *Card) UnmarshalText(text []byte) error {
	parsed, err := Parse(string(text))
	if err == nil {
		*c = parsed
	}
	return err
}
