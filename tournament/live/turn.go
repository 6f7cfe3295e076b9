package live

import (
	"slices"
	"strconv"
	"time"

	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/tournament"
	"github.com/croupier/croupier/tournament/journal"
)

// Token names one turn. It is no secret: the whole table is told it.
type Token string

// Turn is a decision that a table is waiting for.
type Turn struct {
	Token  Token               `json:"token"`
	Player tournament.PlayerID `json:"player"`
	Legal  table.Legal         `json:"legal"`

	Limit   time.Time `json:"limit"`   // when the player starts to spend their time bank
	Expires time.Time `json:"expires"` // when the room acts for them
}

// Choice is an action, and the turn at which the player chose it.
type Choice struct {
	Turn   Token        `json:"turn"`
	Action table.Action `json:"action"`
}

// answersKept is how many of a player's latest actions can be retried.
const answersKept = 100

type answer struct {
	Choice
	acted table.Acted
}

// turns is where a dealer has got to in a round of betting.
type turns struct {
	token Token // of the next decision, even while that cannot be taken
	turn  *Turn // never changed in place: the feeds share it

	street  table.Street
	history []*Turn // on this street
	lastBet int     // how many of those came before the bet last changed
}

// Act takes a player's action on their turn, and returns it as it was taken. A
// retry of one of their last 100 gets the same answer, and does nothing. Any other
// action for a turn that has passed, or is somebody else's, is [table.Untimely].
func (r *Room) Act(id tournament.PlayerID, choice Choice) (acted table.Acted, err error) {
	err = r.withPlayer(id, func(p *player, d *dealer) error {
		var found bool
		if acted, found = p.answerTo(choice); found {
			return nil
		}
		switch {
		case d.turn == nil || d.turn.Token != choice.Turn:
			return refuse(table.Untimely, "that turn has passed")
		case d.turn.Player != id:
			return refuse(table.Untimely, "that turn is another player's")
		}
		if err := d.act(p, choice.Action, journal.Note{noteTurn: string(choice.Turn)}, 0); err != nil {
			return err
		}
		if acted, found = p.answerTo(choice); !found { // the house's clock ran out first
			return refuse(table.Untimely, "that turn has passed")
		}
		return nil
	})
	return acted, err
}

func (p *player) answerTo(choice Choice) (table.Acted, bool) {
	if i := slices.IndexFunc(p.answers, func(a answer) bool { return a.Choice == choice }); i >= 0 {
		return p.answers[i].acted, true
	}
	return table.Acted{}, false
}

// act takes an action for the player on turn, who has then timed out so many times in a row.
func (d *dealer) act(p *player, action table.Action, note journal.Note, timeouts int) error {
	if over := time.Since(d.turn.Limit); over > 0 && p.bank > 0 {
		note[noteBank] = max(p.bank-over, 0).String()
	}
	if timeouts != p.timeouts {
		note[noteTimeouts] = strconv.Itoa(timeouts)
	}
	err := d.apply(tournament.Act{Table: d.table, Seat: d.turn.Legal.Seat, Action: action}, note, Event{TimedOut: timeouts > 0})
	if err != nil && !isRefusal(err) { // the server's fault must not cost the player their time
		d.turn = d.newTurn(p, d.turn.Legal)
	}
	return err
}

func (d *dealer) newTurn(p *player, legal table.Legal) *Turn {
	limit := time.Now().Add(d.room.options.Limit)
	return &Turn{Token: d.token, Player: p.id, Legal: legal, Limit: limit, Expires: limit.Add(min(p.bank, d.room.mostBank))}
}

// stepTurn acts for the player on turn if they have a plan, sit out or are out of time.
func (d *dealer) stepTurn() error {
	p, legal := d.room.players[d.turn.Player], d.turn.Legal
	if plan := p.plan; plan.Move != table.NoMove {
		switch {
		case plan.Move == table.Fold:
			plan = checkOrFold(legal)
		case plan.Move == table.Call && (legal.Can(table.Call) || legal.Can(table.Check)):
			plan = legal.Passive()
		}
		err := d.act(p, plan, journal.Note{}, 0)
		if !isRefusal(err) {
			return err
		}
		p.plan = table.Action{}
		p.feed.push(&Event{At: time.Now(), Table: d.table, Lapsed: true})
	}
	switch left := time.Until(d.turn.Expires); {
	case p.away:
		return d.act(p, checkOrFold(legal), journal.Note{}, 0)
	case left <= 0:
		return d.act(p, checkOrFold(legal), journal.Note{}, p.timeouts+1)
	default:
		d.wakeIn(left)
		return nil
	}
}

// checkOrFold puts in no chip that it need not. At a showdown it shows, so that no winning hand is lost.
func checkOrFold(legal table.Legal) table.Action {
	if legal.Can(table.Fold) && !legal.Can(table.Check) && !legal.Can(table.BringIn) {
		return table.Action{Move: table.Fold}
	}
	return legal.Passive()
}

// openTurn returns the decision that the hand waits for, and starts its clock if it is new.
func (d *dealer) openTurn(hand table.View) *Turn {
	last := d.turn
	if d.turn = nil; d.held || hand.Waiting != table.WaitAction && hand.Waiting != table.WaitShow {
		return nil
	}
	d.turn = d.newTurn(d.room.players[d.seats[hand.Turn]], hand.Legal)
	if last != nil && last.Token == d.token && last.Player == d.turn.Player {
		d.turn.Limit, d.turn.Expires = last.Limit, last.Expires
	}
	if called := time.Now().Add(hand.Clock - hand.Elapsed); hand.Clock > 0 && called.Before(d.turn.Expires) {
		if d.turn.Expires = called; called.Before(d.turn.Limit) {
			d.turn.Limit = called
		}
	}
	if last == nil || *last != *d.turn || d.lastBet == len(d.history) {
		d.history = append(d.history, d.turn)
	}
	return d.turn
}

// Plan chooses a player's next action on this street ahead of their turn. Its
// token is that of the latest turn that they have seen, whoever's it was.
//
// A Fold means "check or fold", and stands whatever is bet. A Check, Call, Raise or
// AllIn lapses when the bet changes, or if it proves illegal: the player's feed says
// so, and the turn is theirs as usual. The zero Action withdraws a plan.
func (r *Room) Plan(id tournament.PlayerID, choice Choice) error {
	return r.withPlayer(id, func(p *player, d *dealer) error {
		action := choice.Action
		if action == (table.Action{}) {
			p.plan = action
			return nil
		}
		hand, _ := r.event.View(d.table, table.NoSeat)
		own := hand.Seat(d.seatOf(p))
		switch {
		case action.Move < table.Fold || action.Move > table.AllIn:
			return refuse(table.Illegal, "only a fold, a check, a call, a raise or an all-in can be chosen ahead")
		case d.turn == nil || !d.current(p, choice):
			return refuse(table.Untimely, "play has moved on since that turn")
		case hand.Waiting != table.WaitAction || !(hand.Live &^ hand.AllIn).Has(own.Seat):
			return refuse(table.Untimely, "the player has no more betting to do in this hand")
		case action.Move == table.Call && !slices.Contains([]table.Chips{0, hand.ToMatch, min(hand.ToMatch, own.Stack+own.Wager)}, action.To):
			return refuse(table.Illegal, "the bet is %d, not %d", hand.ToMatch, action.To)
		}
		p.plan = action
		d.wakeIn(0)
		return nil
	})
}

// current reports whether a plan that was chosen at some turn would still stand.
func (t *turns) current(p *player, choice Choice) bool {
	for i, turn := range slices.Backward(t.history) {
		switch {
		case turn.Player == p.id && turn.Token != t.token, i < t.lastBet && choice.Action.Move != table.Fold:
			return false
		case turn.Token == choice.Turn:
			return true
		}
	}
	return false
}

// lapsePlans drops the plans that the events have used or overtaken, and returns whose were overtaken.
func (d *dealer) lapsePlans(events table.Events, street table.Street) (lapsed []*player) {
	var acted table.SeatSet
	newBet := has[table.Ruled](events)
	for _, event := range events {
		if event, ok := event.(table.Acted); ok {
			acted |= event.Seat.Set()
			newBet = newBet || event.Action.Move == table.Raise || event.Action.Move == table.BringIn
		}
	}
	newStreet := street != d.street || has[table.Rewound](events)
	if newStreet {
		d.street, d.history = street, nil
	}
	if newStreet || newBet {
		d.lastBet = len(d.history)
	}
	for _, p := range d.players {
		switch {
		case p.plan.Move == table.NoMove:
		case acted.Has(d.seatOf(p)):
			p.plan = table.Action{}
		case newStreet || newBet && p.plan.Move != table.Fold:
			p.plan, lapsed = table.Action{}, append(lapsed, p)
		}
	}
	return lapsed
}

// SitOut has a player check or fold at once in this hand, and be away for the
// next ones: they pay their blinds, and the house rules on their hand (P17).
func (r *Room) SitOut(id tournament.PlayerID) error {
	return r.withPlayer(id, func(p *player, d *dealer) error { return d.setPresence(p, tournament.Away) })
}

// SitIn brings back a player who sat out, or whose timeouts sat them out.
func (r *Room) SitIn(id tournament.PlayerID) error {
	return r.withPlayer(id, func(p *player, d *dealer) error { return d.setPresence(p, tournament.Seated) })
}

func (d *dealer) setPresence(p *player, presence tournament.Presence) error {
	if now, _ := d.room.event.Player(p.id); now.Spot.Table != 0 && now.Presence == presence {
		p.timeouts = 0
		d.wakeIn(0)
		return nil
	}
	return d.apply(tournament.SetPresence{Player: p.id, Presence: presence}, nil, Event{})
}
