package phh

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/table/lang"
)

// player returns the name that the history has for seat.
func (r *replayer) player(seat table.Seat) string {
	return fmt.Sprintf("p%d", slices.Index(r.seats[:], seat))
}

// reword puts an error of the engine, which counts seats and smallest units,
// in the history's terms of players and money.
func (r *replayer) reword(err error) error {
	var refused *table.RefusedError
	var badSetup *table.SetupError
	switch {
	case errors.As(err, &refused):
		return r.rewordRefusal(*refused)
	case errors.As(err, &badSetup) && r.Decimals > 0:
		return fmt.Errorf("%w (amounts in units of %s)", err, r.FormatAmount(1))
	}
	return err
}

func (r *replayer) rewordRefusal(refused table.RefusedError) error {
	seat := refused.Seat
	if refused.Kind == table.Untimely && r.hand != nil {
		seat = r.hand.Turn() // it names whom the hand waits for
	}
	cause := lang.Text{English: refused.Cause, French: refused.French, Others: refused.Others}
	cause = lang.Each(func(language table.Language) string {
		text := language.Sprint(cause)
		if player := slices.Index(r.seats[:], seat); player > 0 {
			text = strings.Replace(text, language.Sprintf("{history}seat %d", seat), language.Sprintf("{history}p%d", player), 1)
		}
		if refused.Amount != 0 { // which is now the only number that follows a space
			text = strings.ReplaceAll(text, fmt.Sprintf(" %d", refused.Amount), " "+r.FormatAmount(refused.Amount))
		}
		return text
	})
	refused.Cause, refused.French, refused.Others = cause.English, cause.French, cause.Others
	return &refused
}

// nameRoomHabit adds to the refusal of a what some card rooms allow, and no rule here does.
func (r *replayer) nameRoomHabit(a Action, err error) error {
	view, legal := r.hand.View(table.NoSeat), r.hand.Legal()
	wholeBetOver := func(to table.Chips) bool { return to == view.ToMatch+r.SmallBet || to == view.ToMatch+r.BigBet }
	setByAllIn := slices.ContainsFunc(view.Seats, func(s table.SeatView) bool { return view.AllIn.Has(s.Seat) && s.Wager == view.ToMatch })
	switch own := view.Seat(legal.Seat); {
	case view.Waiting != table.WaitAction || legal.Seat != r.seatOf(a):
	case a.Verb == Fold && legal.Can(table.BringIn):
		return fmt.Errorf("%w: some rooms let the bring-in fold, but no rule here does", err)
	case a.Verb == Raise && r.Limit == table.FixedLimit && a.To <= own.Wager+own.Stack &&
		legal.Can(table.Raise) && setByAllIn && wholeBetOver(a.To) && !wholeBetOver(legal.MaxRaise):
		return fmt.Errorf("%w: some rooms raise on top of an all-in of less than half a bet, but here it can only be completed", err)
	}
	return err
}

// awaited says what the hand needs next.
func (r *replayer) awaited() string {
	switch r.hand.Waiting() {
	case table.WaitNothing:
		return "the hand is over"
	case table.WaitCards:
		return r.cardsDue()
	case table.WaitAction:
		return fmt.Sprintf("it is %s's turn to act", r.player(r.hand.Turn()))
	}
	return "the hand is at its showdown"
}

func (r *replayer) cardsDue() string {
	switch due := r.hand.Due(); {
	case r.Game.HasBlinds():
		return fmt.Sprintf("the %v cards are due", due.Street)
	case due.Board > 0:
		return "the stub is short, and one community card is due (R8)"
	default:
		return fmt.Sprintf("the %v-street cards are due", due.Street)
	}
}
