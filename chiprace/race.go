package chiprace

import (
	"slices"

	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/table/lang"
)

// Run races off the old chips at one table. It returns a [*table.SetupError]
// for chips or cards that cannot be so, and a [*table.RefusedError] if the house
// wants a witness and there is none. A faulty rule gives a [*rules.Error].
func Run(setup Setup) (Account, error) {
	account, err := Plan(setup)
	if err != nil {
		return Account{}, err
	}
	limit, err := setup.House.RaceLimit()
	if err != nil {
		return Account{}, err
	}
	if account.ByLot {
		err = account.drawLots(&setup, limit)
	} else {
		err = account.dealCards(&setup, limit)
	}
	if err != nil {
		return Account{}, err
	}
	account.settle()
	account.cite(setup.House)
	return account, nil
}

// Plan returns the account as it stands before the draw: who gets how many
// cards, who is served first, and how many chips are raced for. A dealer needs
// it to deal the cards that they will type in. After, Change and Articles are zero.
func Plan(setup Setup) (Account, error) {
	held, err := setup.holdings()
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
		p, err := setup.enter(table.Seat(seat), h)
		if err != nil {
			return Account{}, err
		}
		if p.Rescued || p.RoundedUp {
			served++
		}
		a.Players = append(a.Players, p)
		a.OddTotal += h.small % a.New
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

// enter changes up a player's chips, and settles how they take part in the draw.
func (s *Setup) enter(seat table.Seat, h holding) (Player, error) {
	p := Player{Seat: seat, Before: h.total, ChangedUp: int64(h.small / s.New), Odd: int64(h.small % s.New / s.Old)}
	if p.Odd == 0 {
		return p, nil
	}
	cards, err := s.House.RaceCards(p.Odd, int64(s.New/s.Old))
	if err != nil {
		return Player{}, err
	}
	rescuesFirst, err := s.House.RescuesFirst()
	switch {
	case cards == 0:
		p.RoundedUp = true
	case rescuesFirst && h.total < s.New:
		p.Rescued = true
	default:
		p.Draws = cards
	}
	return p, err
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
		return &table.RefusedError{
			Kind: table.Illegal, Cause: why.English, French: why.French, Others: why.Others,
			Article: s.House.Cite(rules.TopicRaceWitness),
		}
	}
	return err
}

// settle pays the winners, and rescues whoever is still left with nothing.
func (a *Account) settle() {
	for i := range a.Players {
		p := &a.Players[i]
		p.After = p.Before - p.Before%a.New + table.Chips(p.wins())*a.New
		if p.After == 0 && !p.Rescued && !p.RoundedUp {
			p.Rescued = true
			a.Added++
		}
		if p.Rescued || p.RoundedUp {
			p.After += a.New
		}
		a.Change += p.After - p.Before
	}
}

// cite lists the articles of the rules that had a say.
func (a *Account) cite(house rules.House) {
	topics := []rules.Topic{rules.TopicRaceDeal}
	raced := a.Draws() > 0 || !slices.ContainsFunc(a.Players, func(p Player) bool { return p.RoundedUp })
	if raced {
		topics = append(topics, rules.TopicRaceOrder, rules.TopicRaceLimit)
	}
	// TDA24 covers the whole race. Stored journals have it only for the rounding and the rescue.
	topics = slices.DeleteFunc(topics, func(t rules.Topic) bool { return house.Cite(t) == "TDA24" })
	if raced {
		topics = append(topics, rules.TopicRaceRounding)
	}
	if slices.ContainsFunc(a.Players, func(p Player) bool { return p.Rescued }) {
		topics = append(topics, rules.TopicRaceRescue)
	}
	for _, topic := range topics {
		if id := house.Cite(topic); !slices.Contains(a.Articles, id) {
			a.Articles = append(a.Articles, id)
		}
	}
}
