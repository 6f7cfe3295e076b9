package ultimate

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/croupier/croupier/table/enum"
	"github.com/croupier/croupier/table/lang"
)

// SideBet is a bet of the house's own, paid from a table on one hand of the
// round (U15). Like Trips, it stays live after a fold. The zero SideBet is none.
type SideBet struct {
	// Name is up to 24 letters, digits, spaces and the marks + - ' and &.
	Name string
	On   SideHand
	Pays SideTable
}

// SideTable is what a [SideBet] pays on each hand. It lists hands from the best
// down, with no gap and no rise, and loses on the others, whose odds are zero.
// Nothing beats a royal flush, so a table for a beaten hand starts at the straight flush.
type SideTable struct {
	Royal, StraightFlush, Quads, FullHouse, Flush, Straight, Trips, TwoPair, Pair Odds
}

// SideHand is the hand that a [SideBet] is paid on.
type SideHand uint8

// The hands, which in text are "player", "bank", "flop", "beaten" and "player-beaten".
const (
	OnPlayer       SideHand = iota // the player's best five cards
	OnBank                         // the bank's
	OnFlop                         // the player's hole and the flop
	OnBeaten                       // the worse of the player's and the bank's; a tie loses
	OnPlayerBeaten                 // the player's, if the bank beats it
)

var sideHandNames = enum.New[SideHand]("side bet's hand", "player", "bank", "flop", "beaten", "player-beaten")

func (h SideHand) String() string { return sideHandNames.String(h) }

func (h SideHand) beaten() bool { return h == OnBeaten || h == OnPlayerBeaten }

// firstRow is the row of the best hand that can be paid, counted from the royal flush.
func (h SideHand) firstRow() int {
	if h.beaten() {
		return 1
	}
	return 0
}

// BadBeat returns the bet that wins when three of a kind or better is beaten,
// be it the player's or the bank's: 7500, 500, 50, 30, 20 and 9 from the straight flush down.
func BadBeat() SideBet {
	return SideBet{"Bad Beat", OnBeaten, SideTable{
		StraightFlush: Odds{7500, 1}, Quads: Odds{500, 1}, FullHouse: Odds{50, 1}, Flush: Odds{30, 1}, Straight: Odds{20, 1}, Trips: Odds{9, 1},
	}}
}

const sideRows = 9

// rows returns the table down to the last hand that it lists.
func (b SideBet) rows() rows {
	t := &b.Pays
	r := rows{t.Royal, t.StraightFlush, t.Quads, t.FullHouse, t.Flush, t.Straight, t.Trips, t.TwoPair, t.Pair}
	for len(r) > 0 && r[len(r)-1] == (Odds{}) {
		r = r[:len(r)-1]
	}
	if len(r) > 0 && b.On.beaten() {
		r[0] = Odds{0, 1} // never reached
	}
	return r
}

var sideNameSyntax = regexp.MustCompile(`^[\pL\pN](?:[\pL\pM\pN +'’&-]{0,22}[\pL\pM\pN+])?$`)

func (b SideBet) validate() error {
	switch {
	case !sideNameSyntax.MatchString(b.Name):
		return lang.Errorf("a side bet's name is 1 to 24 letters, digits and spaces, not %.40q", b.Name)
	case !sideHandNames.Has(b.On):
		return lang.Errorf("a side bet is paid on player, bank, flop, beaten or player-beaten, not %.40q", b.On.String())
	case b.On.beaten() && b.Pays.Royal != (Odds{}), len(b.rows()) == 0:
		return b.wrongLength()
	}
	r := b.rows()
	if err := validateRows(b.Name, r); err != nil {
		return err
	}
	// This also stops "7,500" being read as two lines.
	for i := b.On.firstRow() + 1; i < len(r); i++ {
		if r[i].Win*r[i-1].Stake > r[i-1].Win*r[i].Stake {
			return rowError(b.Name, i, lang.Errorf("%v is more than the hand above pays; write thousands with no mark", r[i].String()))
		}
	}
	return nil
}

func (b SideBet) wrongLength() error {
	first := b.On.firstRow()
	return lang.Errorf("the %s table needs 1 to %d odds, and starts at: %v", b.Name, sideRows-first, royal-grade(first))
}

// String returns the name, the hand and the odds from the best hand down, such
// as "Bad Beat=beaten:7500,500,50,30,20,9".
func (b SideBet) String() string {
	if b == (SideBet{}) {
		return ""
	}
	r := b.rows()
	return b.Name + "=" + b.On.String() + ":" + r[min(len(r), b.On.firstRow()):].String()
}

// MarshalText writes the bet as [SideBet.String] does.
func (b SideBet) MarshalText() ([]byte, error) { return []byte(b.String()), nil }

// UnmarshalText reads what [SideBet.String] writes, with odds separated as for
// [BlindTable.UnmarshalText]. It also reads "bad-beat" as [BadBeat], and no text as no bet.
func (b *SideBet) UnmarshalText(text []byte) error {
	var read SideBet
	var err error
	switch line := strings.TrimSpace(strings.TrimPrefix(string(text), "\ufeff")); {
	case len(line) > maxTableText:
		err = lang.Errorf("a side bet is at most %d bytes long, not %d", maxTableText, len(line))
	case slices.Contains([]string{"bad-beat", "bad beat", "badbeat"}, strings.ToLower(line)):
		read = BadBeat()
	case line != "":
		read, err = parseSideBet(line)
	}
	if err == nil {
		*b = read
	}
	return err
}

func parseSideBet(text string) (b SideBet, err error) {
	name, rest, _ := strings.Cut(text, "=")
	hand, odds, found := strings.Cut(rest, ":")
	if !found {
		return b, lang.Errorf("write a side bet as in %q, not %.40q", BadBeat().String(), text)
	}
	b.Name, hand = strings.TrimSpace(name), strings.ToLower(strings.TrimSpace(hand))
	if sideHandNames.Unmarshal(&b.On, []byte(hand)) != nil {
		return b, lang.Errorf("a side bet is paid on player, bank, flop, beaten or player-beaten, not %.40q", hand)
	}
	first, fields := b.On.firstRow(), splitRows(odds)
	if first+len(fields) > sideRows {
		return b, b.wrongLength()
	}
	var r [sideRows]Odds
	for i, field := range fields {
		if bad := r[first+i].UnmarshalText([]byte(field)); bad != nil {
			err = cmp.Or(err, rowError(b.Name, first+i, bad))
		}
	}
	b.Pays = SideTable{r[0], r[1], r[2], r[3], r[4], r[5], r[6], r[7], r[8]}
	return b, cmp.Or(err, b.validate())
}
