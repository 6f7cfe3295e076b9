package script

import (
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/table/lang"
	"github.com/croupier/croupier/tournament"
)

func (p *parser) race() command {
	chip, dealt := p.amount(), p.cardsIfAny()
	return between(func(s *Session) error {
		if s.typed && len(dealt) == 0 && len(s.next.top) == 0 {
			if err := s.askForRaceCards(chip); err != nil {
				return err
			}
		}
		account, err := s.table.Race(chip, tournament.RaceCards{Top: s.next.top, Cards: dealt})
		s.next.top, s.race, s.said.articles = nil, &account, account.Articles
		return err
	})
}

// askForRaceCards refuses a race whose cards must be typed in, and says who is to get how many.
func (s *Session) askForRaceCards(chip table.Chips) error {
	account, err := s.table.Clone().Race(chip, tournament.RaceCards{})
	if err != nil || account.ByLot || account.Draws() == 0 {
		return err
	}
	var draws lang.Text
	for _, player := range account.Players {
		if player.Draws > 0 {
			draws = lang.Format("%s, %d to seat %d", draws, player.Draws, player.Seat)
		}
	}
	return refusedf("deal the race's cards%s, and type them after the amount", draws)
}
