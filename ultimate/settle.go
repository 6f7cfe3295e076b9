package ultimate

import (
	"slices"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/eval"
	"github.com/croupier/croupier/table"
)

// Result says how each bet ended. It is refused until the round is over or void.
func (r *Round) Result() (Result, error) {
	if r.street != table.Over && r.street != table.Misdeal {
		return Result{}, r.untimely(table.NoSeat)
	}
	return r.settle(), nil
}

func (r *Round) settle() Result {
	result := Result{Misdeal: r.street == table.Misdeal, Board: r.boardList(), BankHand: r.describe(Bank), Jackpot: r.jackpot}
	result.Qualified = result.BankHand.Category >= eval.Pair
	if !result.Misdeal {
		result.Transfers = result.Jackpot.settle(r.claims())
	}
	for seat := range r.seated.All() {
		s := SeatResult{Seat: seat, Hand: r.describe(seat), Bets: r.stakes(&r.players[seat])}
		for i := range s.Bets {
			r.settleBet(&s.Bets[i], seat, result.Transfers)
		}
		r.house.capPayout(s.Bets)
		for _, bet := range s.Bets {
			s.Net += bet.Net
			if bet.Bet != Progressive {
				result.BankNet -= bet.Net
			}
		}
		result.Seats = append(result.Seats, s)
	}
	result.BankNet += result.Jackpot.bankNet() - r.jackpot.bankNet()
	return result
}

func (r *Round) describe(seat table.Seat) eval.Description {
	if !r.shown().Has(seat) {
		return eval.Description{}
	}
	description, _ := eval.DescribeHigh(r.seven(seat)) // it refuses only more than seven cards
	return description
}

func (r *Round) seven(seat table.Seat) card.Set { return r.hole(seat) | card.SetOf(r.board[:]...) }

// stakes lists the bets that a player made.
func (r *Round) stakes(p *player) []Settlement {
	bets := []Settlement{{Bet: Ante, Stake: p.Ante}, {Bet: Blind, Stake: p.Ante}, {Bet: Play, Stake: p.play()}, {Bet: Trips, Stake: p.Trips}}
	if p.Progressive {
		bets = append(bets, Settlement{Bet: Progressive, Stake: r.jackpot.stake()})
	}
	if p.Side > 0 {
		bets = append(bets, Settlement{Bet: Side, Stake: p.Side})
	}
	return slices.DeleteFunc(bets, func(s Settlement) bool { return s.Stake == 0 })
}

// settleBet applies the first article that fits.
func (r *Round) settleBet(s *Settlement, seat table.Seat, transfers []Transfer) {
	hand, bank := eval.High(r.seven(seat)), eval.High(r.seven(Bank))
	switch {
	case r.street == table.Misdeal:
		s.giveBack("U10")
	case r.players[seat].void:
		s.giveBack("U12")
	case s.Bet == Progressive && r.progressiveLive(&r.players[seat]):
		r.settleProgressive(s, seat, transfers)
	case s.Bet == Trips:
		s.payOrLose(r.house.Trips.rows(), gradeOf(hand), r.house.Chip, "U7")
	case s.Bet == Side:
		s.payOrLose(r.house.Side.rows(), r.sideGrade(seat, hand, bank), r.house.Chip, "U15")
	case r.players[seat].final == Fold:
		s.lose("U3")
	case hand == bank:
		s.giveBack("U4")
	case s.Bet == Ante && bank.Category() < eval.Pair:
		s.giveBack("U5")
	case hand < bank:
		s.lose("U4")
	case s.Bet == Blind:
		odds, _ := r.house.Blind.rows().odds(gradeOf(hand))
		s.pay(odds, r.house.Chip, "U6")
	default:
		s.pay(Odds{1, 1}, r.house.Chip, "U4")
	}
}

// sideGrade returns the hand that a seat's side bet is paid on.
func (r *Round) sideGrade(seat table.Seat, hand, bank eval.HighRank) grade {
	switch on := r.house.Side.On; {
	case on == OnFlop:
		return gradeOf(eval.High(r.hole(seat) | card.SetOf(r.board[:flopCards]...)))
	case on == OnPlayer, on.beaten() && hand < bank:
		return gradeOf(hand)
	case on == OnBank, on == OnBeaten && bank < hand:
		return gradeOf(bank)
	}
	return unpaid
}

func (s *Settlement) payOrLose(pays rows, hand grade, chip table.Chips, article table.Article) {
	if odds, listed := pays.odds(hand); listed {
		s.pay(odds, chip, article)
	} else {
		s.lose(article)
	}
}

func (s *Settlement) lose(article table.Article) {
	s.Outcome, s.Net, s.Article = Lost, -s.Stake, article
}

func (s *Settlement) giveBack(article table.Article) { s.Outcome, s.Article = Returned, article }

func (s *Settlement) pay(odds Odds, chip table.Chips, article table.Article) {
	if odds.Win == 0 {
		s.giveBack(article)
		return
	}
	s.Winnings = odds.pay(s.Stake) / chip * chip
	s.Outcome, s.Net, s.Article = Won, s.Winnings, article
}

func (r *Round) settleProgressive(s *Settlement, seat table.Seat, transfers []Transfer) {
	s.lose("U8")
	for _, t := range transfers {
		if t.Seat == seat && (t.Kind == PaidByMeter || t.Kind == PaidByBank) {
			s.Outcome = Won
			s.Winnings += t.Amount
			s.Net += t.Amount
		}
	}
	switch reached := r.line(seat); {
	case reached == wholeMeter && wholeHits(r.claims()) > 1,
		reached == quarterMeter && s.Winnings == r.jackpot.Terms.Table.fixed(reached):
		s.Article = "U9"
	}
}

// line returns the Progressive's line for a seat. A forfeited stake reaches none.
func (r *Round) line(seat table.Seat) line {
	if !r.progressiveLive(&r.players[seat]) {
		return 0
	}
	return lineOf(r.hole(seat) | card.SetOf(r.board[:flopCards]...))
}

func (r *Round) claims() (claims []claim) {
	for seat := range r.inPlay().All() {
		if r.players[seat].Progressive {
			claims = append(claims, claim{seat, r.line(seat)})
		}
	}
	return claims
}

// capPayout cuts one seat's winnings to the house's maximum.
func (h *House) capPayout(bets []Settlement) {
	if h.MaxPayout == 0 {
		return
	}
	left := h.MaxPayout
	for _, bet := range [...]Bet{Play, Ante, Blind, Trips, Side} {
		for i := range bets {
			if s := &bets[i]; s.Bet == bet {
				s.Withheld = max(0, s.Winnings-left)
				s.Winnings -= s.Withheld
				s.Net -= s.Withheld
				left -= s.Winnings
			}
		}
	}
}
