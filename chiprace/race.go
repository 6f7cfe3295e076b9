package chiprace

import (
	"slices"

	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/table/lang"
)

// Articles that no rule object varies. A race cites them where the house has them.
const (
	procedureArticle table.Article = "P24"
	oneEachArticle   table.Article = "P25"
)

// Run races off the old chips at one table. It returns a [*table.SetupError]
// for chips or cards that cannot be so, and a [*table.RefusedError] if the house
// wants a witness and there is none.
func Run(setup Setup) (Account, error) {
	account, err := Plan(setup)
	if err != nil {
		return Account{}, err
	}
	if account.ByLot {
		err = account.drawLots(&setup)
	} else {
		err = account.dealCards(&setup)
	}
	if err != nil {
		return Account{}, err
	}
	account.settle(setup.House)
	return account, nil
}

// Plan returns the account as it stands before the draw: who gets how many
// cards, who is served first, and how many chips are raced for. A dealer needs
// it to deal the cards that he will type in. After, Change and Articles are zero.
func Plan(setup Setup) (Account, error) {
	held, err := setup.holdings()
	if err != nil {
		return Account{}, err
	}
	servesFirst, err := setup.House.RescuesFirst()
	if err != nil {
		return Account{}, err
	}
	a := Account{Old: setup.Old, New: setup.New}
	var seats table.SeatSet
	var atMost table.Chips
	served := 0
	for seat, h := range held {
		if h.total == 0 {
			continue
		}
		odd := h.small % a.New
		p := Player{Seat: table.Seat(seat), Before: h.total, ChangedUp: int64(h.small / a.New), Odd: int64(odd / a.Old)}
		if p.Rescued = servesFirst && h.total < a.New; p.Rescued {
			served++
		} else {
			p.Draws = p.Odd
		}
		a.Players = append(a.Players, p)
		a.OddTotal += odd
		seats |= p.Seat.Set()
		atMost += h.total.RoundUp(a.New)
	}
	if err := setup.checkTable(seats, atMost); err != nil {
		return Account{}, err
	}
	if a.Pool, err = setup.House.RaceChips(a.OddTotal, a.New); err != nil {
		return Account{}, err
	}
	a.Raced, a.Added = max(a.Pool-served, 0), max(served-a.Pool, 0)
	a.numberLots()
	return a, nil
}

func (s *Setup) checkTable(seats table.SeatSet, atMost table.Chips) error {
	if seats == 0 {
		return setupError("nobody at the table has chips")
	}
	if atMost > table.MaxChips {
		return setupError("the race could leave more than %d chips on the table", table.MaxChips)
	}
	wanted, err := s.House.NeedsWitness()
	if wanted && seats&^s.Away == 0 {
		why := lang.Format("no player is at the table to witness the race")
		return &table.RefusedError{Kind: table.Illegal, Cause: why.English, French: why.French, Article: s.House.Cite(rules.TopicRaceWitness)}
	}
	return err
}

// settle pays the winners, rescues whoever is still left with nothing, and cites the articles.
func (a *Account) settle(house rules.House) {
	anyRescued := false
	for i := range a.Players {
		p := &a.Players[i]
		p.After = p.Before - p.Before%a.New
		if p.After == 0 && !p.Won && !p.Rescued {
			p.Rescued = true
			a.Added++
		}
		if p.Won || p.Rescued {
			p.After += a.New
		}
		a.Change += p.After - p.Before
		anyRescued = anyRescued || p.Rescued
	}
	grounds := []table.Article{procedureArticle, oneEachArticle, house.Cite(rules.TopicRaceRounding)}
	if anyRescued {
		grounds = append(grounds, house.Cite(rules.TopicRaceRescue))
	}
	for _, id := range grounds {
		if _, inForce := house.Article(id); inForce && !slices.Contains(a.Articles, id) {
			a.Articles = append(a.Articles, id)
		}
	}
}
