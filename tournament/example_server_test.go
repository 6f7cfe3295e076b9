package tournament_test

import (
	"encoding/json"
	"errors"
	"fmt"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/tournament"
)

// A server is one table without its network. With several goroutines it needs a lock.
type server struct {
	table  *tournament.Table
	unsent []table.Event
	saved  []byte // stands for a file
}

func newServer(t *tournament.Table) *server {
	s := &server{table: t}
	// A sink must not call the table, so this one only collects.
	t.Listen(func(event table.Event) { s.unsent = append(s.unsent, event) })
	return s
}

// receive plays a message. The seat is that of the connection, never one that the client names.
func (s *server) receive(seat table.Seat, message string) error {
	var request struct {
		Action  table.Action   `json:"action"`
		Gesture *table.Gesture `json:"gesture"`
	}
	err := json.Unmarshal([]byte(message), &request)
	switch {
	case err != nil:
	case request.Gesture != nil:
		_, err = s.table.Hand().Gesture(seat, *request.Gesture) // the ruling is among the events
	default:
		err = s.table.Hand().Act(seat, request.Action)
	}
	if err != nil {
		return err
	}
	return s.advance()
}

// advance deals, from hand to hand, until a player must act or only one is left. Then it saves.
func (s *server) advance() (err error) {
	for t := s.table; err == nil; {
		switch {
		case t.Playing() && t.Hand().Waiting() == table.WaitCards:
			err = t.Hand().Deal()
		case !t.Playing() && t.Occupied().Len() > 1:
			err = t.StartHand(tournament.HandCards{})
		default:
			s.saved, err = t.Save()
			return err
		}
	}
	return err
}

// send prints the new events as one player gets them. Send only what has been saved.
func (s *server) send(seat table.Seat) {
	for _, event := range s.unsent {
		message, err := table.MarshalEvent(table.Conceal(event, seat))
		check(err)
		fmt.Printf("%s\n", message)
	}
}

// A table server takes JSON, sends each player what they may know, and carries on after a restart in mid-hand.
func Example_server() {
	t := tournament.NewTable(card.Seeded(1)) // for real play, card.Shuffler{}
	t.SetStakes(table.Stakes{SmallBlind: 5, BigBlind: 10})
	check(errors.Join(t.Sit(1, 500), t.Sit(2, 500), t.SetButton(1)))
	s := newServer(t)
	check(s.advance())
	check(s.receive(1, `{"action":{"move":"raise","to":30}}`))
	s.send(2)

	t, err := tournament.RestoreTable(rules.Partouche(), s.saved)
	check(err)
	s = newServer(t)
	view := t.Hand().View(2) // past events are not saved, so a client starts again from its view
	legal, err := json.Marshal(view.Legal)
	check(err)
	fmt.Printf("restarted: %v, %s\n", view.Seat(2).Cards, legal)

	fmt.Println(s.receive(2, `{"action":{"move":"raise","to":40}}`))
	check(s.receive(2, `{"gesture":{"motions":[{"chips":[25,5,5,5]}]}}`))
	s.send(1)
	// Output:
	// {"type":"started","event":{"game":"holdem","stakes":{"limit":"no-limit","smallBlind":5,"bigBlind":10,"smallBet":10,"bigBet":20,"chip":1},"positions":{"button":1,"smallBlind":1,"bigBlind":2},"stacks":{"1":500,"2":500}}}
	// {"type":"posted","event":{"seat":1,"kind":"small-blind","amount":5,"due":5}}
	// {"type":"posted","event":{"seat":2,"kind":"big-blind","amount":10,"due":10}}
	// {"type":"dealt","event":{"street":"preflop","seat":2,"down":"5s Qh"}}
	// {"type":"dealt","event":{"street":"preflop","seat":1,"down":"?? ??"}}
	// {"type":"acted","event":{"street":"preflop","seat":1,"action":{"move":"raise","to":30}}}
	// restarted: 5s Qh, {"seat":2,"moves":["fold","call","raise","all-in"],"call":30,"minRaise":60,"maxRaise":500}
	// seat 2 must raise to at least 60, P3
	// {"type":"ruled","event":{"ruling":{"number":1,"seat":2,"remedy":"take-action","action":{"move":"raise","to":60},"owed":10,"articles":["P4","P10"]}}}
	// {"type":"acted","event":{"street":"preflop","seat":2,"action":{"move":"raise","to":60}}}
}
