package razz

import (
	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/internal/engine"
	"github.com/croupier/croupier/table"
)

// mend carries out the remedies for stud's own dealing errors.
func mend(m *engine.Machine, seat table.Seat, incident table.Incident, outcome table.Outcome) error {
	exposure := incident.Kind == table.CardExposed || incident.Kind == table.CardDropped
	switch {
	case outcome.Remedy == table.TurnCardUp && exposure && m.Street == table.Third:
		return turnCardUp(m, seat, incident.Nth)
	case outcome.Remedy == table.ReplaceCard && exposure && m.Street == table.Seventh:
		return replaceCard(m, seat, incident)
	case outcome.Remedy == table.SetAside && incident.Kind == table.Premature:
		setAside(m, incident)
	case outcome.Remedy == table.LetStand && incident.Kind == table.WrongBringIn:
		callBringIn(m, seat)
		m.TakeBringIn(seat)
	default:
		return engine.WrongRemedy()
	}
	return nil
}

// turnCardUp makes the exposed card the upcard, which may move the bring-in
// while nobody has acted by choice (R7).
func turnCardUp(m *engine.Machine, seat table.Seat, nth int) error {
	const upcard = 2
	cards := m.Hands[seat].Cards()
	if cards[nth-1] == card.Unknown {
		return engine.Impossible(seat, "name the exposed card: it becomes seat %d's upcard", seat)
	}
	cards[nth-1], cards[upcard] = cards[upcard], cards[nth-1]
	m.Floor.Exposed |= seat.Set()
	m.TellRedealt(seat)

	// An absent player's dead hand still counts: it pays the bring-in (TDA-RP10).
	owes := bringsIn(m, m.DealtIn)
	if owes == m.Leader || m.Waiting != table.WaitAction || m.Floor.Round.Actions > 0 {
		return nil
	}
	m.GiveBack(m.Leader, min(m.Round.Wagers[m.Leader], m.Stakes.BringIn))
	m.Round.Acted, m.Round.Closed, m.Round.Pending = 0, 0, m.Live
	callBringIn(m, owes)
	if !m.Live.Has(owes) && m.Round.Wagers[owes] == 0 {
		m.PostLive(table.Post{Seat: owes, Kind: table.PostForfeit, Amount: m.Stakes.BringIn})
	}
	return nil
}

// replaceCard deals a new seventh card, from the burns if the stub is down to
// its last card (TDA-RP10).
func replaceCard(m *engine.Machine, seat table.Seat, incident table.Incident) error {
	if m.Stub.Len() < 2 {
		m.Stub.ReturnBurns()
		m.Reshuffle(0)
	}
	if m.Stub.Len() == 0 {
		return engine.Impossible(seat, "no card is left to replace seat %d's", seat)
	}
	exposed, err := m.Replace(seat, incident.Nth, incident.Replacement)
	if err == nil {
		m.Stub.SetAside(exposed)
	}
	return err
}

// setAside puts a whole round of cards out of play, so that later ones fall as
// they would have. A stub that cannot spare them is reshuffled instead.
func setAside(m *engine.Machine, incident table.Incident) {
	m.Stub.Burn()
	if spare := m.Stub.Len() - m.CardsNeeded(); spare < m.Live.Len()+undealt {
		m.Reshuffle(0)
		return
	}
	m.DiscardEarly(incident.Seen, m.Live.Len())
	m.Stub.SetBurnAside()
}
