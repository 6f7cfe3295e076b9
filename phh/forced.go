package phh

import (
	"slices"

	"github.com/croupier/croupier/table"
)

// SeatOf returns the seat in which a replay puts that player, counted from 1:
// their own if Seats gives the players seats of our table in their order, and
// else the seat of their number.
func (h *History) SeatOf(player int) table.Seat {
	if player < 1 || player > min(len(h.StartingStacks), table.MaxSeats) {
		return table.NoSeat
	}
	if h.ownSeats() {
		return table.Seat(h.Seats[player-1])
	}
	return table.Seat(player)
}

// ownSeats reports whether Seats goes once round the table, and with upcards starts at the dealer.
func (h *History) ownSeats() bool {
	if len(h.Seats) != len(h.StartingStacks) || slices.Min(h.Seats) < 1 || slices.Max(h.Seats) > table.MaxSeats {
		return false
	}
	laps := 0
	for i, seat := range h.Seats {
		if h.Seats[(i+1)%len(h.Seats)] <= seat {
			laps++
		}
	}
	return laps == 1 && (h.Game.HasBlinds() || slices.IsSorted(h.Seats))
}

// listed returns the index in Antes and Blinds of the player with that index, and the other way round.
func (h *History) listed(index int) int {
	if len(h.StartingStacks) == 2 {
		return 1 - index
	}
	return index
}

func (h *History) listedSeat(index int) table.Seat { return h.SeatOf(h.listed(index) + 1) }

// forced returns the hand's forced bets.
func (h *History) forced() Forced {
	if h.Forced != nil {
		return *h.Forced
	}
	f := Forced{Ante: slices.Min(h.Antes)}
	var blinds []table.Post
	if h.Game.HasBlinds() {
		blinds = h.placeBlinds(&f)
	}
	for i, ante := range h.Antes {
		if ante > f.Ante {
			f.Posts = append(f.Posts, table.Post{Seat: h.listedSeat(i), Kind: table.PostAnte, Amount: ante - f.Ante})
		}
	}
	if len(f.Posts) == 1 && f.Posts[0].Seat == f.Positions.BigBlind {
		f.BigBlindAnte, f.Posts = f.Posts[0].Amount, nil
	}
	f.Posts = append(f.Posts, blinds...)
	return f
}

// played returns the game with the blinds that the history has. Short deck may
// have a lone big blind elsewhere than on the button, or none (D5).
func (h *History) played(f Forced) table.Game {
	d := h.Game.Description()
	onButton := f.Positions == table.Positions{Button: f.Positions.Button, BigBlind: f.Positions.Button}
	if d.Opener != table.LeftOfButton || f.SmallBlind > 0 || f.BigBlind > 0 && onButton {
		return h.Game
	}
	return withOrdinaryBlinds(h.Game)
}

func withOrdinaryBlinds(game table.Game) table.Game {
	d := game.Description()
	d.Opener = table.LeftOfBlinds
	game, _ = d.Game() // either opener suits any game with a board
	return game
}

// placeBlinds finds the two blinds, and returns the straddles and late posts.
func (h *History) placeBlinds(f *Forced) []table.Post {
	f.Positions.Button = h.SeatOf(len(h.Blinds))
	f.Positions.BigBlind = f.Positions.Button // with no blind at all, p1 acts first
	switch first := slices.IndexFunc(h.Blinds, func(blind table.Chips) bool { return blind > 0 }); {
	case h.Blinds[0] >= 0 && h.Blinds[1] > 0 && h.Blinds[0] <= h.Blinds[1]:
		f.Positions.SmallBlind, f.SmallBlind = h.listedSeat(0), h.Blinds[0]
		f.Positions.BigBlind, f.BigBlind = h.listedSeat(1), h.Blinds[1]
	case first >= 0:
		f.Positions.BigBlind, f.BigBlind = h.listedSeat(first), h.Blinds[first]
	}
	var posts []table.Post
	for i, blind := range h.Blinds {
		switch seat := h.listedSeat(i); {
		case blind < 0:
			posts = append(posts, table.Post{Seat: seat, Kind: table.PostLate, Amount: -blind})
		case blind > 0 && seat != f.Positions.SmallBlind && seat != f.Positions.BigBlind:
			posts = append(posts, table.Post{Seat: seat, Kind: table.PostStraddle, Amount: blind})
		}
	}
	if h.bigBlindOpens() { // a straddle of no more chips moves the action, and nothing else
		posts = append(posts, table.Post{Seat: f.Positions.SmallBlind, Kind: table.PostStraddle, Amount: f.BigBlind})
	}
	return posts
}

// bigBlindOpens reports whether p1 acts first heads-up over equal blinds, where
// either player is left of the largest.
func (h *History) bigBlindOpens() bool {
	if len(h.Blinds) != 2 || h.Blinds[0] != h.Blinds[1] || h.Blinds[0] <= 0 || len(h.Floor) > 0 {
		return false
	}
	first := slices.IndexFunc(h.Actions, func(a Action) bool { return a.Verb != NoVerb && a.Verb != DealHole })
	return first >= 0 && h.Actions[first].Player == 1 && slices.Contains([]Verb{Fold, CheckOrCall, Raise}, h.Actions[first].Verb)
}

// forcedBy returns the forced bets of a hand that started so, and then took these posts.
// A big-blind ante or a fine is what was paid, so that a short stack fares alike
// whether a reader takes it before the blind or after.
func forcedBy(started table.Started, posts []table.Posted) Forced {
	stakes := started.Stakes
	f := Forced{Ante: stakes.Ante, Positions: started.Positions}
	if started.Game.HasBlinds() {
		f.SmallBlind, f.BigBlind = stakes.SmallBlind, stakes.BigBlind
	}
	var anted table.SeatSet
	var wagers table.Stacks
	for _, posted := range posts {
		post := table.Post{Seat: posted.Seat, Kind: posted.Kind, Amount: posted.Due}
		switch post.Kind {
		case table.PostBigBlindAnte:
			f.BigBlindAnte = posted.Amount
		case table.PostFine:
			if posted.Amount > 0 {
				f.Posts = append(f.Posts, posted.Post)
			}
		case table.PostSmallBlind, table.PostBigBlind:
			wagers[post.Seat] += posted.Amount
		case table.PostStraddle, table.PostLate: // what was due only topped the wager up
			post.Amount += wagers[post.Seat]
			wagers[post.Seat] += posted.Amount
			f.Posts = append(f.Posts, post)
		default:
			if post.Kind == table.PostAnte && f.Ante > 0 && !anted.Has(post.Seat) {
				anted |= post.Seat.Set()
			} else {
				f.Posts = append(f.Posts, post)
			}
		}
	}
	return f
}

// setForced says as much of f as Antes and Blinds can, and sets Forced unless that is all of it.
func (h *History) setForced(f Forced) {
	antes, blinds := f.bySeat()
	for i := range h.StartingStacks {
		h.Antes = append(h.Antes, antes[h.listedSeat(i)])
		if h.Game.HasBlinds() {
			h.Blinds = append(h.Blinds, blinds[h.listedSeat(i)])
		}
	}
	// Over equal blinds heads-up PokerKit starts with p1, unless the button's is a post, which moves no action.
	straddled := slices.ContainsFunc(f.Posts, func(post table.Post) bool { return post.Kind == table.PostStraddle })
	if len(h.Blinds) == 2 && h.Blinds[0] == h.Blinds[1] && !straddled {
		h.Blinds[0] = -h.Blinds[0]
	}
	if !h.forced().equal(f) {
		h.Forced = &f
	}
}

func (f Forced) bySeat() (antes, blinds table.Stacks) {
	for seat := range antes {
		antes[seat] = f.Ante
	}
	antes[f.Positions.BigBlind] = min(f.Ante+f.BigBlindAnte, table.MaxChips)
	blinds[f.Positions.SmallBlind], blinds[f.Positions.BigBlind] = f.SmallBlind, f.BigBlind
	for _, post := range f.Posts {
		switch {
		case post.Kind == table.PostStraddle:
			blinds[post.Seat] = post.Amount
		case post.Kind == table.PostLate && blinds[post.Seat] == 0:
			blinds[post.Seat] = -post.Amount
		case post.Kind != table.PostLate: // to other readers a fine is an ante
			antes[post.Seat] = min(antes[post.Seat]+post.Amount, table.MaxChips)
		}
	}
	return antes, blinds
}

func (f Forced) equal(g Forced) bool {
	return f.SmallBlind == g.SmallBlind && f.BigBlind == g.BigBlind && f.Ante == g.Ante &&
		f.BigBlindAnte == g.BigBlindAnte && f.Positions == g.Positions && slices.Equal(f.Posts, g.Posts)
}
