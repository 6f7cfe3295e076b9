package floortest

import (
	"cmp"
	"errors"
	"fmt"
	"testing"

	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

// Check holds house to every [Property], with the default [Options]. It fails
// the test with a short table script that shows what is broken.
func Check(tb testing.TB, house rules.House) {
	tb.Helper()
	if err := Search(house, Options{}); err != nil {
		tb.Fatal(err)
	}
}

// Options say how far [Search] looks. The same options always play the same hands.
type Options struct {
	Seed  uint64
	Hands int // zero means 2,000
	// One hand in Sample also gets the costly checks, which copy, save and
	// replay it. Zero means 50.
	Sample int
	// Game is played in every hand. Zero means a mixture of the games that have
	// names. In [Search], a house with rules of your own then gets only Hold'em and
	// Razz, as those rules may not be meant for the others.
	Game table.Game

	ownRules bool // the house is more than a built-in one with built-in rules swapped
}

func (o Options) withDefaults() (Options, error) {
	const defaultHands, defaultSample = 2000, 50
	o.Hands, o.Sample = cmp.Or(o.Hands, defaultHands), cmp.Or(o.Sample, defaultSample)
	if o.Hands < 0 || o.Sample < 0 {
		return o, errors.New("the number of hands and the sample cannot be negative")
	}
	return o, nil
}

// Search plays random hands under house, with gestures, incidents
// and the director's decisions. It returns a [*PropertyError] for the first property
// that it finds broken, or nil.
func Search(house rules.House, options Options) error {
	options, err := options.withDefaults()
	if err != nil {
		return err
	}
	if !options.Game.Valid() {
		return fmt.Errorf("there is no %v", options.Game)
	}
	if failure := searchBetweenHands(house, seededChance(options.Seed)); failure != nil {
		return failure
	}
	_, err = house.Definition()
	options.ownRules = err != nil
	if failure := new(audit).search(house, options); failure != nil {
		return failure
	}
	return nil
}

func (a *audit) search(house rules.House, options Options) *PropertyError {
	c := seededChance(options.Seed)
	for n := range options.Hands {
		a.thorough = n%options.Sample == 0
		game := options.Game
		if others := table.Games()[table.Razz+1:]; game == 0 && !options.ownRules && n%3 == 2 {
			game = pick(c, others...)
		}
		if b := a.playRandom(c, house, game); b != nil {
			return a.shrink(b)
		}
	}
	return nil
}

// playRandom plays one hand, which is strict one time in four. With no game given, one in three is Razz.
func (a *audit) playRandom(c chance, house rules.House, game table.Game) *breach {
	setup := c.setup(house, cmp.Or(game, pick(c, table.Holdem, table.Holdem, table.Razz)))
	return a.play(setup, newDriver(c, pick(c, Strict, Irregular, Irregular, Irregular)))
}

func (a *audit) play(setup Setup, d driver) *breach {
	if b := a.start(setup); b != nil {
		return b
	}
	for {
		step, ok := d.next(a.scene())
		if !ok {
			return firstBreach(a.checkEnded(), a.finish())
		}
		if _, b := a.step(&step); b != nil {
			return b
		}
	}
}

func (a *audit) scene() *scene {
	return &scene{view: &a.view, due: a.hand.Due(), typed: a.setup.Typed, rulings: a.rulings}
}

func (a *audit) checkEnded() *breach {
	if a.view.Waiting != table.WaitNothing {
		return broken(HandsEnd, "after %d steps of checking and calling, the hand still waits for %v", closingSteps, a.view.Waiting)
	}
	return nil
}
