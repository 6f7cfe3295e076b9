package main

import (
	"bufio"
	"cmp"
	"os"

	"github.com/croupier/croupier/phh"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/tournament"
)

// histories writes every hand to a .phhs file as it ends. This director never goes back on one.
type histories struct {
	file      *os.File
	buffer    *bufio.Writer
	writer    *phh.Writer
	house     rules.House
	recorders map[tournament.TableID]*phh.Recorder // of the hands being played
	hands     int
}

func createHistories(path string, house rules.House) (*histories, error) {
	file, err := os.Create(path)
	if err != nil {
		return nil, err
	}
	buffer := bufio.NewWriter(file)
	return &histories{file: file, buffer: buffer, writer: phh.NewWriter(buffer), house: house, recorders: map[tournament.TableID]*phh.Recorder{}}, nil
}

func (h *histories) watch(s *step) error {
	if len(s.Events) == 0 {
		return nil
	}
	n := s.Tables[0]
	if _, starts := s.command.(tournament.StartHand); starts {
		h.recorders[n] = phh.NewRecorder(h.house)
		h.recorders[n].Names = map[table.Seat]string{}
		for seat, id := range s.Seated {
			if id != 0 {
				h.recorders[n].Names[table.Seat(seat)] = s.name(id)
			}
		}
	}
	recorder := h.recorders[n]
	for _, event := range s.Events {
		recorder.Record(event)
	}
	if s.Waiting != table.WaitNothing {
		return nil
	}
	delete(h.recorders, n)
	history, err := recorder.History()
	if err != nil {
		return err
	}
	h.hands++
	history.SetNumber("hand", h.hands)
	history.SetNumber("table", int(n))
	history.SetNumber("level", s.event.Clock(s.at).Number)
	return h.writer.Write(history)
}

func (h *histories) close() error { return cmp.Or(h.buffer.Flush(), h.file.Close()) }
