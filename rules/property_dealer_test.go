package rules_test

// The files named property_*_test.go are the rulebook as properties: above each
// test is what its article promises. They play real hands at a real table, and
// work out what must happen without asking the rules.
//
// A failure prints a table script. Save it, and run it with
//
//	go run ./examples/dealer FILE

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/floortest/script"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

// The houses, by the book that they follow.
var (
	partoucheBook = []string{"partouche", "aemb"}
	tdaBook       = slices.Concat(tdaAlone, wsopBook)
	everyBook     = slices.Concat(tdaBook, partoucheBook)
	wsopBook      = []string{"wsop2026"} // held to TDA's book, but where it has a rule of its own
	tdaAlone      = []string{"tda2024"}
)

func TestEveryHouseIsHeldToABook(t *testing.T) {
	for _, house := range rules.Houses() {
		require.Contains(t, everyBook, house.Name())
	}
}

// inHouses checks a property in each of the houses.
func inHouses(t *testing.T, houses []string, property func(*dealer)) {
	t.Helper()
	for _, house := range houses {
		t.Run(house, func(t *testing.T) {
			t.Parallel()
			inAnyOf(t, []string{house}, property)
		})
	}
}

// inAnyOf shares one run of checks among the houses, to keep the package quick.
func inAnyOf(t *testing.T, houses []string, property func(*dealer)) {
	t.Helper()
	rapid.Check(t, func(t *rapid.T) {
		property(newDealer(t, rapid.SampledFrom(houses).Draw(t, "house")))
	})
}

// thrice plays three tables in each check, for a property whose boundaries few hands reach.
func thrice(property func(*dealer)) func(*dealer) {
	return func(d *dealer) {
		property(d)
		property(newDealer(d.t, d.house))
		property(newDealer(d.t, d.house))
	}
}

// dealer runs one table by script, and keeps the lines that would repeat a failure.
type dealer struct {
	t       *rapid.T
	session *script.Session
	lines   []string
	events  []table.Event // of the last command that had any
	told    []table.Event // of every command that stands

	house                string
	chip                 table.Chips
	smallBlind, bigBlind table.Chips
}

func newDealer(t *rapid.T, house string) *dealer {
	d := &dealer{t: t, house: house, chip: 1, session: script.NewSession(script.Options{Shuffler: card.Seeded(0)})}
	d.do("seed %d; house %s", d.number("seed", 1, 1000), house)
	return d
}

// do carries out commands, which must be accepted.
func (d *dealer) do(format string, args ...any) {
	for command := range strings.SplitSeq(fmt.Sprintf(format, args...), "; ") {
		d.run(command)
		d.lines = append(d.lines, command)
	}
}

// expect checks expectations, such as "wager 3 100; turn 4". The WSOP must cite its own number for a TDA rule.
func (d *dealer) expect(format string, args ...any) {
	for expectation := range strings.SplitSeq(fmt.Sprintf(format, args...), "; ") {
		if own, ok := wsopNumbers[strings.TrimPrefix(expectation, "cites ")]; ok && d.atWSOP() {
			expectation = "cites " + own
		}
		d.run("expect " + expectation)
	}
}

// refuse checks that a command is refused, and changes nothing.
func (d *dealer) refuse(format string, args ...any) { d.run("! " + fmt.Sprintf(format, args...)) }

// accept checks that a command is accepted, and takes it back.
func (d *dealer) accept(format string, args ...any) { d.suppose(func() { d.do(format, args...) }) }

// suppose takes back whatever play does, so that one hand can be tried many ways.
func (d *dealer) suppose(play func()) {
	mark, told := len(d.lines), len(d.told)
	play()
	for range d.lines[mark:] {
		d.run("undo")
	}
	d.lines, d.told = d.lines[:mark], d.told[:told]
}

func (d *dealer) run(command string) {
	reply, err := d.session.Do(command)
	if err != nil {
		d.fail(fmt.Sprintf("%s   # %v", command, err))
	}
	if len(reply.Events) > 0 {
		d.events, d.told = reply.Events, append(d.told, reply.Events...)
	}
}

// told returns the event of that type among the latest, which must be there.
func told[E table.Event](d *dealer) (event E) {
	i := slices.IndexFunc(d.events, func(e table.Event) bool { _, ok := e.(E); return ok })
	d.must(i >= 0, "the table was told of no %T", event)
	return d.events[i].(E)
}

// must checks what a script has no expectation for.
func (d *dealer) must(holds bool, format string, args ...any) {
	if !holds {
		d.fail("# " + fmt.Sprintf(format, args...))
	}
}

func (d *dealer) fail(lastLine string) {
	d.t.Fatalf("this script breaks the article:\n%s\n%s", strings.Join(d.lines, "\n"), lastLine)
}

func (d *dealer) view() table.View     { return d.session.Hand().OpenView() }
func (d *dealer) legal() table.Legal   { return d.session.Hand().Legal() }
func (d *dealer) turn() table.Seat     { return d.session.Hand().Turn() }
func (d *dealer) street() table.Street { return d.session.Hand().Street() }
func (d *dealer) stacks() table.Stacks { return d.session.Table().Stacks() }
func (d *dealer) followsTDA() bool     { return slices.Contains(tdaBook, d.house) }
func (d *dealer) atWSOP() bool         { return slices.Contains(wsopBook, d.house) }

// swaps sometimes puts an alternative rule into the house, and reports whether it did.
func (d *dealer) swaps(rule string) bool {
	swapped := d.sometimes(rule, 3)
	if swapped {
		d.do("rule %s", rule)
	}
	return swapped
}

// article returns the number that the house's own book gives to a rule that both books have.
func (d *dealer) article(partouche, tda string) string {
	if d.followsTDA() {
		return tda
	}
	return partouche
}

func (d *dealer) number(label string, least, most int) int {
	return rapid.IntRange(least, most).Draw(d.t, label)
}

// chips draws an amount of from least to most smallest chips.
func (d *dealer) chips(label string, least, most int) table.Chips {
	return d.chip * table.Chips(d.number(label, least, most))
}

// sometimes is true about once in n times, and shrinks to false.
func (d *dealer) sometimes(label string, n int) bool { return d.number(label, 1, n) == n }

func oneOf[T any](d *dealer, label string, choices ...T) T {
	return rapid.SampledFrom(choices).Draw(d.t, label)
}

// near draws an amount from least to most that is within one chip of a boundary, if there is one.
func (d *dealer) near(least, most table.Chips, boundaries ...table.Chips) (table.Chips, bool) {
	var amounts []table.Chips
	for _, boundary := range boundaries {
		at := boundary.RoundUp(d.chip)
		amounts = append(amounts, at-d.chip, at, at+d.chip)
	}
	amounts = slices.DeleteFunc(amounts, func(n table.Chips) bool { return n < least || n > most })
	if len(amounts) == 0 {
		return 0, false
	}
	return oneOf(d, "amount", amounts...), true
}

// setBlinds draws the smallest chip and the blinds. The club sets its own (A1).
func (d *dealer) setBlinds() {
	d.chip = oneOf[table.Chips](d, "chip", 1, 1, 1, 5, 25)
	d.do("chip %d", d.chip)
	if d.house == "aemb" {
		d.smallBlind, d.bigBlind = table.Chips(10).RoundUp(d.chip), table.Chips(20).RoundUp(d.chip)
		return
	}
	d.bigBlind = d.chips("big blind", 2, 21)
	d.smallBlind = oneOf(d, "small blind", (d.bigBlind / 2).RoundUp(d.chip), d.chip, d.bigBlind)
	d.do("blinds %d %d", d.smallBlind, d.bigBlind)
}

// drawSeats draws from least to most seats, often with gaps between them.
func (d *dealer) drawSeats(least, most int) (seats table.SeatSet) {
	for range d.number("players", least, most) {
		seats |= d.anyOf("seat", allSeats&^seats).Set()
	}
	return seats
}

const allSeats = table.SeatSet(1<<(table.MaxSeats+1) - 2)

func (d *dealer) anyOf(label string, seats table.SeatSet) table.Seat {
	return oneOf(d, label, slices.Collect(seats.All())...)
}

// deepStack is more than any property's betting uses, in chips of any size.
const deepStack table.Chips = 100_000

// sitDeep seats players whom no ordinary bet puts all-in.
func (d *dealer) sitDeep(seats table.SeatSet) {
	var stacks table.Stacks
	for seat := range seats.All() {
		stacks[seat] = deepStack
	}
	d.do("stacks %s", spellStacks(stacks, "-"))
}

// dealDeep deals Hold'em to deep stacks, and returns the players from the left of the button.
func (d *dealer) dealDeep(least, most int) []table.Seat {
	d.setBlinds()
	seats := d.drawSeats(least, most)
	d.sitDeep(seats)
	button := d.anyOf("button", seats)
	d.do("button %d; deal", button)
	return clockwise(seats, button)
}

// callTo has everybody check or call until the street is reached.
func (d *dealer) callTo(street table.Street) {
	for d.street() < street {
		d.callRound()
	}
}

// foldRound ends the hand with a walk for the last player.
func (d *dealer) foldRound() {
	for d.turn() != table.NoSeat {
		d.do("%d fold", d.turn())
	}
}

// callRound has everybody check or call to the end of the street.
func (d *dealer) callRound() {
	for street := d.street(); d.street() == street; {
		d.do("%d %v", d.turn(), d.legal().Passive().Move)
	}
}

// callDown has everybody check or call to the end of the hand, and show.
func (d *dealer) callDown() {
	d.callRound()
	d.do("checkdown")
}

func (d *dealer) expectStacks(stacks table.Stacks) { d.expect("stacks %s", spellStacks(stacks, "0")) }

func spellStacks(stacks table.Stacks, empty string) string {
	last := table.MaxSeats
	for last > 1 && stacks[last] == 0 {
		last--
	}
	words := make([]string, last)
	for i := range words {
		if words[i] = empty; stacks[i+1] > 0 {
			words[i] = fmt.Sprint(stacks[i+1])
		}
	}
	return strings.Join(words, " ")
}

// clockwise lists seats from the left of one, which comes last if it is among them.
// It counts round the table itself, since the library's way of doing so is under test.
func clockwise(seats table.SeatSet, from table.Seat) (order []table.Seat) {
	for range table.MaxSeats {
		if from = from%table.MaxSeats + 1; seats.Has(from) {
			order = append(order, from)
		}
	}
	return order
}

// firstPositions are those of a table's first hand, with a player on the button.
func firstPositions(seats table.SeatSet, button table.Seat) table.Positions {
	order := clockwise(seats, button)
	if len(order) == 2 {
		return table.Positions{Button: button, SmallBlind: button, BigBlind: order[0]}
	}
	return table.Positions{Button: button, SmallBlind: order[0], BigBlind: order[1]}
}
