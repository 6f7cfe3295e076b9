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

// histories writes every hand to a .phhs file. One recorder is enough, because
// the tables take turns and this director never goes back on a hand.
type histories struct {
	file     *os.File
	buffer   *bufio.Writer
	writer   *phh.Writer
	recorder *phh.Recorder
	hands    int
}

func createHistories(path string, house rules.House) (*histories, error) {
	file, err := os.Create(path)
	if err != nil {
		return nil, err
	}
	buffer := bufio.NewWriter(file)
	return &histories{file: file, buffer: buffer, writer: phh.NewWriter(buffer), recorder: phh.NewRecorder(house)}, nil
}

func (h *histories) watch(s *step) error {
	if start, ok := s.command.(tournament.StartHand); ok {
		status, _ := s.event.Status(start.Table) // a hand has just begun there
		h.recorder.Names = map[table.Seat]string{}
		for seat := range status.Occupied.All() {
			h.recorder.Names[seat] = s.name(status.Players[seat])
		}
	}
	for _, event := range s.Events {
		h.recorder.Record(event)
	}
	if len(s.Events) == 0 || s.Waiting != table.WaitNothing {
		return nil
	}
	history, err := h.recorder.History()
	if err != nil {
		return err
	}
	h.hands++
	history.SetNumber("hand", h.hands)
	history.SetNumber("table", int(s.Tables[0]))
	history.SetNumber("level", s.event.Clock(s.at).Number)
	return h.writer.Write(history)
}

func (h *histories) close() error { return cmp.Or(h.buffer.Flush(), h.file.Close()) }
