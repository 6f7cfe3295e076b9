package journal

import (
	"time"

	"github.com/croupier/croupier/chiprace"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/tournament"
)

// shown returns the durable tournament. It is never handed out, because a command
// given to it would go unrecorded: these methods read it instead.
func (j *Journal) shown() *tournament.Tournament {
	if j.durable == nil {
		return new(tournament.Tournament)
	}
	return j.durable
}

// Config is [tournament.Tournament.Config].
func (j *Journal) Config() tournament.Config { return j.shown().Config() }

// Clock is [tournament.Tournament.Clock].
func (j *Journal) Clock(at time.Time) tournament.Clock { return j.shown().Clock(at) }

// Proposal is [tournament.Tournament.Proposal].
func (j *Journal) Proposal(at time.Time) tournament.Command { return j.shown().Proposal(at) }

// Ready is [tournament.Tournament.Ready].
func (j *Journal) Ready(at time.Time, n tournament.TableID) error { return j.shown().Ready(at, n) }

// Tables is [tournament.Tournament.Tables].
func (j *Journal) Tables() []tournament.TableID { return j.shown().Tables() }

// Status is [tournament.Tournament.Status].
func (j *Journal) Status(n tournament.TableID) (tournament.TableStatus, error) {
	return j.shown().Status(n)
}

// Game is [tournament.Tournament.Game].
func (j *Journal) Game(at time.Time, n tournament.TableID) (tournament.TableGame, error) {
	return j.shown().Game(at, n)
}

// View is [tournament.Tournament.View].
func (j *Journal) View(n tournament.TableID, viewer table.Seat) (table.View, error) {
	return j.shown().View(n, viewer)
}

// FillView is [tournament.Tournament.FillView].
func (j *Journal) FillView(view *table.View, n tournament.TableID, viewer table.Seat) error {
	return j.shown().FillView(view, n, viewer)
}

// Hand is [tournament.Tournament.Hand].
func (j *Journal) Hand(n tournament.TableID) (table.Hand, error) { return j.shown().Hand(n) }

// PlanRace is [tournament.Tournament.PlanRace].
func (j *Journal) PlanRace(at time.Time, race tournament.Race) (chiprace.Account, error) {
	return j.shown().PlanRace(at, race)
}

// Player is [tournament.Tournament.Player].
func (j *Journal) Player(id tournament.PlayerID) (tournament.Player, error) {
	return j.shown().Player(id)
}

// Find is [tournament.Tournament.Find].
func (j *Journal) Find(name string) (tournament.PlayerID, bool) { return j.shown().Find(name) }

// Standings is [tournament.Tournament.Standings].
func (j *Journal) Standings() []tournament.Player { return j.shown().Standings() }

// Prizes is [tournament.Tournament.Prizes].
func (j *Journal) Prizes() tournament.Prizes { return j.shown().Prizes() }

// Ledger is [tournament.Tournament.Ledger].
func (j *Journal) Ledger() tournament.Ledger { return j.shown().Ledger() }

// Results is [tournament.Tournament.Results].
func (j *Journal) Results() []tournament.Result { return j.shown().Results() }

// Account is [tournament.Tournament.Account].
func (j *Journal) Account() tournament.Account { return j.shown().Account() }

// WaitingList is [tournament.Tournament.WaitingList].
func (j *Journal) WaitingList() []tournament.Player { return j.shown().WaitingList() }

// Qualifiers is [tournament.Tournament.Qualifiers].
func (j *Journal) Qualifiers() (tournament.Qualify, error) { return j.shown().Qualifiers() }

// Offer is [tournament.Tournament.Offer].
func (j *Journal) Offer(method tournament.DealMethod, keep tournament.Money) (tournament.Offer, error) {
	return j.shown().Offer(method, keep)
}

// ICMDeal is [tournament.Tournament.ICMDeal].
func (j *Journal) ICMDeal() (tournament.Agree, error) { return j.shown().ICMDeal() }

// ChipCountDeal is [tournament.Tournament.ChipCountDeal].
func (j *Journal) ChipCountDeal() (tournament.Agree, error) { return j.shown().ChipCountDeal() }

// Save is [tournament.Tournament.Save].
func (j *Journal) Save() ([]byte, error) { return j.shown().Save() }

// Clone is [tournament.Tournament.Clone]. What is done to the copy is not recorded.
func (j *Journal) Clone() *tournament.Tournament { return j.shown().Clone() }
