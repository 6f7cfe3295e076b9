package live

import (
	"cmp"
	"slices"
	"time"

	"github.com/croupier/croupier/chiprace"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/tournament"
)

// Event is one entry in a feed: all that one command changed, as the reader may
// know it. Readers share what it points to, and must not change that.
type Event struct {
	// Number is one more than the last event's. An event with a View may jump ahead.
	Number int64              `json:"n"`
	At     time.Time          `json:"at"`
	Table  tournament.TableID `json:"table,omitzero"`

	// View replaces all that the reader knew. It opens a feed, and comes again when a
	// player takes a seat, when the reader has missed events, and at a player's end.
	View *View `json:"view,omitempty"`

	Play     table.Events `json:"play,omitempty"`
	TimedOut bool         `json:"timedOut,omitzero"` // the clock took the action in Play
	Turn     *Turn        `json:"turn,omitempty"`    // the decision that is now awaited
	Lapsed   bool         `json:"lapsed,omitzero"`   // the reader's plan no longer stands
	Held     bool         `json:"held,omitzero"`     // the hands stay face down until every table is done

	Players      []tournament.Player      `json:"players,omitempty"` // the whole table, after a hand or a change
	Eliminations []tournament.Elimination `json:"eliminations,omitempty"`
	Race         *chiprace.Account        `json:"race,omitempty"`
	Closed       bool                     `json:"closed,omitzero"` // the table has been broken
	Clock        *tournament.Clock        `json:"clock,omitempty"` // at a new level, a pause, hand-for-hand and the end

	Commitment *Commitment `json:"commitment,omitempty"` // to the next hand's deck
	Proof      *Proof      `json:"proof,omitempty"`      // for the hand that ends in Play
}

// View is all that a player or a spectator may know at one moment.
type View struct {
	Clock tournament.Clock `json:"clock"`

	// A player's own. A spectator has none.
	Player tournament.Player `json:"player,omitzero"`
	Bank   time.Duration     `json:"bank,omitzero"` // as of their last action
	Plan   table.Action      `json:"plan,omitzero"`

	// Their table, if they have one.
	Table      tournament.TableID  `json:"table,omitzero"`
	Players    []tournament.Player `json:"players,omitempty"`
	Hand       *table.View         `json:"hand,omitempty"`
	Turn       *Turn               `json:"turn,omitempty"`
	Held       bool                `json:"held,omitzero"`
	Commitment *Commitment         `json:"commitment,omitempty"`
}

// View returns what a player may know now.
func (r *Room) View(id tournament.PlayerID) (view View, err error) {
	err = r.withPlayer(id, func(p *player, d *dealer) error {
		view = d.view(p)
		return nil
	})
	return view, err
}

func (d *dealer) viewEvent(p *player) *Event {
	view := d.view(p)
	return &Event{At: time.Now(), Table: view.Table, View: &view}
}

// view returns a player's view, or with nil a spectator's.
func (d *dealer) view(p *player) View {
	r := d.room
	view := View{Clock: r.event.Clock(time.Now())}
	if p == nil || slices.Contains(d.players, p) {
		if hand, err := r.event.View(d.table, d.seatOf(p)); err == nil {
			if view.Hand = &hand; d.held { // nobody has a choice to make
				hand.Turn, hand.Legal = table.NoSeat, table.Legal{}
			}
		}
		view.Table, view.Players, view.Turn, view.Held = d.table, d.roster(), d.turn, d.held
		if d.next != nil {
			view.Commitment = d.next.commitment
		}
	}
	if p != nil {
		view.Player, view.Bank, view.Plan = d.describe(p), p.bank, p.plan
	}
	return view
}

// roster returns the table's players by seat, after any who have just gone out.
func (d *dealer) roster() []tournament.Player {
	var players []tournament.Player
	for _, p := range d.players {
		if described := d.describe(p); described.ID != 0 {
			players = append(players, described)
		}
	}
	slices.SortStableFunc(players, func(a, b tournament.Player) int { return cmp.Compare(a.Spot.Seat, b.Spot.Seat) })
	return players
}

// describe returns a player as everybody may know them, and notes whether they are away.
func (d *dealer) describe(p *player) tournament.Player {
	now, _ := d.room.event.Player(p.id) // one who has withdrawn is nobody
	p.away = now.Presence == tournament.Away
	return now
}
