package script

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/croupier/croupier/table"
)

// gesture is what a player really did. With no seat it is the seat on turn's.
type gesture struct {
	seat    table.Seat
	gesture table.Gesture
}

// step is one thing that a player does in a gesture.
type step uint8

const (
	says step = iota
	mumbles
	pushes
	splashes
	throws
	leaves
	withdraws
	gathers
	prompted
)

var steps = options[step]{
	{word("says, say"), says},
	{word("mumbles"), mumbles},
	{word("pushes, push"), pushes},
	{word("splashes, splash"), splashes},
	{word("throws"), throws},
	{word("leaves"), leaves},
	{word("withdraws"), withdraws},
	{word("gathers"), gathers},
	{word("prompted"), prompted},
}

var (
	thenWord      = word("then")
	andWord       = word("and")
	shorthandWord = word("shorthand")
	theirWord     = word("their, his, her, the")
	cardsWord     = word("cards")
)

// maxPile is the most chips that a command may name, which is all that a gesture may hold.
const maxPile = 10_000

func (p *parser) gesture() table.Gesture {
	var (
		g      table.Gesture
		motion table.Motion
		room   = maxPile
	)
	for more := true; more; {
		p.step(&g, &motion, &room)
		if p.accept(andWord) && !thenWord.is(p.peek()) {
			continue
		}
		if !motion.Says.Silent() || len(motion.Chips) > 0 || motion.ThrowsCards {
			g.Motions = append(g.Motions, motion)
		}
		motion, more = table.Motion{}, p.accept(thenWord)
	}
	return g
}

func (p *parser) endOfStep() bool { return p.done() || thenWord.is(p.peek()) || andWord.is(p.peek()) }

func (p *parser) step(g *table.Gesture, motion *table.Motion, room *int) {
	switch kind := steps.read(p); kind {
	case says, mumbles:
		motion.Says = p.together(motion.Says, p.speech())
		motion.Says.Unclear = motion.Says.Unclear || kind == mumbles
	case pushes, splashes:
		motion.Chips = append(motion.Chips, p.pile(room)...)
		motion.Splash = motion.Splash || kind == splashes
	case throws:
		p.accept(theirWord)
		p.accept(cardsWord)
		motion.ThrowsCards = true
	case leaves:
		g.Left = append(g.Left, p.pile(room)...)
	case withdraws:
		g.Withdrawn = append(g.Withdrawn, p.pile(room)...)
	case gathers:
		g.Gathered = true
	case prompted:
		g.Prompted = true
	}
}

// together joins what is said in one breath, which holds one word and one amount.
func (p *parser) together(a, b table.Speech) table.Speech {
	both := table.Speech{
		Word: cmp.Or(a.Word, b.Word), Amount: cmp.Or(a.Amount, b.Amount), Shorthand: a.Shorthand || b.Shorthand, Unclear: a.Unclear,
	}
	if both.Word != cmp.Or(b.Word, a.Word) || both.Amount != cmp.Or(b.Amount, a.Amount) {
		p.refuse(refusedf(`they cannot say both at once: join the two by "then"`))
	}
	return both
}

// andInNumber reports whether the next word is an "and" that begins no step, as in "two hundred and fifty".
func (p *parser) andInNumber() bool {
	ahead := *p
	return ahead.accept(andWord) && ahead.amountInWords() > 0
}

func (p *parser) speech() table.Speech {
	var words []string
	for (!p.endOfStep() || p.andInNumber()) && !shorthandWord.is(p.peek()) {
		words = append(words, plain(p.next()))
	}
	text := strings.Trim(strings.Join(words, " "), `"“”«» `)
	speech, err := table.ParseSpeech(text)
	if err != nil {
		p.fail(malformedf("expected the words fold, check, call, bet, raise, all-in or pot, or an amount, not %.40q", text))
	}
	speech.Shorthand = p.accept(shorthandWord) || speech.Shorthand
	return speech
}

// pile reads chips by their values, such as "500 2x100". Room is how many more the command may name.
func (p *parser) pile(room *int) []table.Chips {
	var pile []table.Chips
	for first := true; first || !p.endOfStep(); first = false {
		count, value, many := strings.Cut(strings.Replace(p.peek(), "*", "x", 1), "x")
		if !many {
			count, value = "1", count
		}
		if !isInteger(count) || !isInteger(value) {
			p.want("chips by their values, such as 500 2x100")
			break
		}
		p.next()
		n, chip := int(p.integer(count, maxPile)), table.Chips(p.integer(value, int64(table.MaxChips)))
		*room -= n
		if *room < 0 {
			p.refuse(refusedf("a gesture has at most %d chips", maxPile))
			*room, n = 0, 0
		}
		pile = append(pile, slices.Repeat([]table.Chips{chip}, n)...)
	}
	return pile
}

// FormatGesture returns the command by which seat makes a gesture.
func FormatGesture(seat table.Seat, g table.Gesture) string {
	var before, moments []string
	if len(g.Left) > 0 {
		before = append(before, "leaves "+spellPile(g.Left))
	}
	if len(g.Withdrawn) > 0 {
		before = append(before, "withdraws "+spellPile(g.Withdrawn))
	}
	if g.Gathered {
		before = append(before, "gathers")
	}
	if g.Prompted {
		before = append(before, "prompted")
	}
	if len(before) > 0 {
		moments = append(moments, strings.Join(before, " and "))
	}
	for _, motion := range g.Motions {
		moments = append(moments, spellMotion(motion))
	}
	return fmt.Sprintf("%d %s", seat, strings.Join(moments, " then "))
}

func spellMotion(m table.Motion) string {
	var parts []string
	if !m.Says.Silent() {
		verb, words := "says ", m.Says.String()
		if m.Says.Unclear {
			verb = "mumbles "
		}
		if heard, err := table.ParseSpeech(words); err == nil && m.Says.Shorthand && !heard.Shorthand {
			words += " shorthand"
		}
		parts = append(parts, verb+words)
	}
	switch {
	case len(m.Chips) > 0 && m.Splash:
		parts = append(parts, "splashes "+spellPile(m.Chips))
	case len(m.Chips) > 0:
		parts = append(parts, "pushes "+spellPile(m.Chips))
	}
	if m.ThrowsCards {
		parts = append(parts, "throws cards")
	}
	return strings.Join(parts, " and ")
}

func spellPile(pile []table.Chips) string {
	var runs []string
	for len(pile) > 0 {
		n := 1
		for n < len(pile) && pile[n] == pile[0] {
			n++
		}
		runs = append(runs, strings.TrimPrefix(fmt.Sprintf("%dx%d", n, pile[0]), "1x"))
		pile = pile[n:]
	}
	return strings.Join(runs, " ")
}
