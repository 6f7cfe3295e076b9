package floortest

import (
	"slices"
	"time"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

const everySeat table.SeatSet = 1<<(table.MaxSeats+1) - 2

// house picks a built-in house, with some rules swapped if mixed.
func (c chance) house(mixed bool) rules.House {
	const mostSwaps = 24
	house := pick(c, rules.Houses()...)
	if !mixed {
		return house
	}
	all := append(rules.Builtin(), rules.RaiseCap{Raises: 1}, rules.RaiseCap{Raises: 3}, rules.FoldingClock{Limit: time.Second})
	for range c.between(1, mostSwaps) {
		// A single built-in rule can neither clash nor leave a gap.
		house, _ = house.With(pick(c, all...))
	}
	return house.Named("mixture")
}

func (c chance) setup(house rules.House, game table.Game) Setup {
	s := Setup{Game: game, House: house, Stakes: c.stakes(game)}
	most := int(game.Description().Players)
	seats := c.seats(everySeat, min(pick(c, 2, 3, 3, 4, 4, 5, 6, c.between(2, most), most), most))
	if game.HasBlinds() {
		if buttonPosts, _ := house.ButtonPosts(game, s.Stakes); !buttonPosts {
			game = table.Holdem
		}
		s.Positions, seats = c.positions(game, seats)
	}
	bet := max(s.Stakes.BigBlind, s.Stakes.SmallBet)
	depth := pick(c, 20*bet, 100*bet, 6*bet, 2*bet)
	for seat := range seats.All() {
		s.Stacks[seat] = c.stack(depth, bet, s.Stakes.Chip)
	}
	if c.oneIn(6) {
		s.Posts = c.posts(&s, bet)
	}
	if c.oneIn(12) {
		s.Away = c.seats(seats, pick(c, 1, 1, 2, seats.Len()))
	}
	if c.oneIn(16) {
		s.Standing = c.seats(seats&^s.Away, 1)
	}
	if c.oneIn(4) {
		s.PlayersLeft = seats.Len() + pick(c, 0, 50)
	}
	s.Typed = c.oneIn(5)
	if !s.Typed {
		s.Deck = c.deck(s.Game)
	}
	return s
}

func (c chance) stakes(game table.Game) table.Stakes {
	chip := pick[table.Chips](c, 1, 1, 5, 25, 100)
	bet := chip * pick[table.Chips](c, 2, 4, 10, 20, 100, 3, 1)
	half := max(bet/2/chip, 1) * chip
	s := table.Stakes{Chip: chip, Ante: pick(c, 0, 0, 0, chip, half, 2*bet)}
	if game.HasUpcards() {
		s.Limit, s.SmallBet, s.BigBet = table.FixedLimit, bet, pick(c, 0, 0, 3*bet, bet)
		s.Ante, s.BringIn = pick(c, chip, chip, half, s.Ante), pick(c, 0, 0, chip, bet)
		return s
	}
	s.Limit = pick(c, table.NoLimit, table.PotLimit, table.FixedLimit)
	s.SmallBlind, s.BigBlind = pick(c, half, half, half, chip, bet, 0), bet
	if game.Description().Opener == table.LeftOfButton && !c.oneIn(4) {
		s.SmallBlind = 0
	}
	if c.oneIn(5) {
		s.BigBlindAnte = pick(c, bet, half)
	}
	return s
}

// positions places the button, and now and then empties its seat or the small blind's.
func (c chance) positions(game table.Game, seats table.SeatSet) (table.Positions, table.SeatSet) {
	p := game.Positions(seats, c.seat(seats))
	if seats.Len() > 3 && p.SmallBlind != table.NoSeat && c.oneIn(6) {
		seats &^= pick(c, p.Button, p.SmallBlind).Set()
	}
	return p, seats
}

// stack is from one chip to a tenth of all that a table may hold.
func (c chance) stack(depth, bet, chip table.Chips) table.Chips {
	switch c.below(12) {
	case 0, 1, 2, 3:
		return depth
	case 4, 5, 6, 7:
		return c.amount(chip, 2*depth, chip)
	case 8, 9:
		return c.amount(bet, 4*bet, chip)
	case 10:
		return c.amount(chip, bet, chip)
	default:
		return pick(c, chip, 10_000*bet, table.MaxChips/table.MaxSeats)
	}
}

func (c chance) posts(s *Setup, bet table.Chips) []table.Post {
	var posts []table.Post
	seats := s.Stacks.Seats()
	blinds := table.Seats(s.Positions.SmallBlind, s.Positions.BigBlind)
	for seat := range c.seats(seats, c.between(1, 2)).All() {
		post := table.Post{Seat: seat, Kind: pick(c, table.PostFine, table.PostAnte), Amount: pick(c, bet, s.Stakes.Chip)}
		switch {
		case s.Game.HasUpcards() || blinds.Has(seat) || c.oneIn(3):
		case c.oneIn(3):
			post.Kind, post.Amount = table.PostLate, bet
		default:
			post.Kind, post.Amount = table.PostStraddle, bet*table.Chips(2<<len(posts))
		}
		posts = append(posts, post)
	}
	return posts
}

// deck is fair, or has a few neighbouring ranks on top, which makes for split pots and tied boards.
func (c chance) deck(game table.Game) card.Deck {
	deck := shuffled(c.seed())
	if !c.oneIn(3) {
		return deck
	}
	ranks := card.Rank(c.between(5, 7))
	top := slices.DeleteFunc(deck.Cards(), func(each card.Card) bool {
		if game.Description().Pays != table.PaysHigh {
			return each.Rank() != card.Ace && each.Rank() >= ranks-1
		}
		return each.Rank() <= card.Ace-ranks
	})
	for _, each := range top {
		deck.Put(each)
	}
	return deck
}
