package journal

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/croupier/croupier/tournament"
)

// writer is the part of a journal that runs ahead of the disk.
//
// Commands are applied one at a time to a tournament that no query sees, and
// their lines are queued. One of the waiting callers then writes the whole queue
// with a single sync, and makes the same changes to the durable tournament.
type writer struct {
	undoing  sync.RWMutex  // commands share it; an undo waits until none is in flight
	arriving atomic.Int32  // callers who wait for queueing
	turn     chan struct{} // holds a value while somebody is writing
	crowded  bool          // the last write had more than one line

	queueing sync.Mutex // guards the rest
	ahead    tracked
	next     position // after the queue
	queue    []*pending

	sinceCheckpoint, checkpointSize int // in bytes
}

type tracked struct {
	*tournament.Tournament
	tracker *tournament.Tracker
}

// pending is a line that is not yet durable.
type pending struct {
	line   []byte
	end    position
	record *record // nil for a checkpoint or a piece
	change tournament.Change

	done chan struct{}
	err  error
}

func (p *pending) finish(err error) {
	p.err = err
	close(p.done)
}

func (j *Journal) startWriting() {
	j.turn = make(chan struct{}, 1)
	j.rollBack()
	j.sinceCheckpoint, j.checkpointSize = j.latest.size, len(j.latest.checkpoint)
}

func (w *writer) last() *pending {
	if len(w.queue) == 0 {
		return nil
	}
	return w.queue[len(w.queue)-1]
}

// enqueue queues the lines of a record or a checkpoint, and returns the last.
func (w *writer) enqueue(object, changes []byte) *pending {
	for _, object := range inPieces(object, changes) {
		line := w.next.seal(escapeControls(object))
		w.queue = append(w.queue, &pending{line: line, end: w.next, done: make(chan struct{})})
	}
	return w.last()
}

// queueRecord queues what has just been done to the tournament ahead, after a
// checkpoint if one is due.
func (j *Journal) queueRecord(f *fields[tournament.Outcome]) *pending {
	f.Number = j.next.records + 1
	text, err := json.Marshal(f)
	if err != nil {
		return j.abandon(err)
	}
	outdated := j.next.version < version || j.amended != nil && !j.next.checkpointed
	if outdated || j.sinceCheckpoint >= spacing(j.checkpointSize) {
		before, err := j.ahead.tracker.Parts()
		if err != nil {
			return j.abandon(err)
		}
		j.queueCheckpoint(before)
	}
	change, err := j.ahead.tracker.Change()
	if err != nil {
		return j.abandon(err)
	}
	// A note's key must not pass for the checksum in a line that is torn.
	p := j.enqueue(bytes.ReplaceAll(text, []byte(`"crc":`), []byte(`"\u0063rc":`)), change.Patch)
	j.next.records++
	p.end, p.change, p.record = j.next, change, &record{text: text, line: j.next.lines, undo: f.Undo, before: change.Before}
	j.sinceCheckpoint += len(text) + len(change.Patch)
	return p
}

// spacing returns the bytes of records between checkpoints of that size. They must never
// take most of the journal. Every command waits while one is made, so they come more
// seldom still, as long as the records after one stay quick to read.
func spacing(checkpointSize int) int {
	const least, quickToRead = 2 << 20, 16 << 20
	return max(least, 2*checkpointSize, min(5*checkpointSize, quickToRead))
}

func (j *Journal) queueCheckpoint(state tournament.Parts) *pending {
	if j.next.version == 1 {
		j.old.addFootprints(state)
	}
	text, _ := json.Marshal(checkpoint{j.next.records, version, j.amended}) // numbers and texts cannot fail
	whole := asChanges(state)
	p := j.enqueue(text, whole)
	j.next.version, j.next.checkpointed, j.sinceCheckpoint, j.checkpointSize = version, true, 0, len(whole)
	p.end = j.next
	return p
}

// abandon gives up a command that was applied but cannot be written. Its place
// in the queue fails, which takes it back with whatever follows it.
func (j *Journal) abandon(why error) *pending {
	p := &pending{done: make(chan struct{}), err: why}
	j.queue = append(j.queue, p)
	return p
}

// await returns once p is durable or has failed, and writes the queue if nobody else is.
func (j *Journal) await(p *pending) error {
	for p != nil {
		select {
		case <-p.done:
			return p.err
		case j.turn <- struct{}{}:
			j.takeTurn(p)
		}
	}
	return nil
}

func (j *Journal) takeTurn(own *pending) {
	defer func() { <-j.turn }()
	select {
	case <-own.done:
		return
	default:
	}
	group := j.gather()
	err := errors.New("the storage panicked")
	defer func() { j.settle(group, err) }()
	err = j.write(group)
}

// gather returns the lines to write next. In a busy room it first lets the
// commands that are already on their way join, but never waits for a clock.
func (j *Journal) gather() []*pending {
	const largestGroup = 256
	_, grouped := j.groupWriter()
	for seen := 0; ; runtime.Gosched() {
		j.queueing.Lock()
		queue := slices.Clip(j.queue)
		j.queueing.Unlock()
		growing := j.arriving.Load() > 0 || j.crowded && len(queue) > seen
		if !grouped {
			return queue[:1]
		}
		if abandoned := slices.IndexFunc(queue, func(p *pending) bool { return p.line == nil }); abandoned >= 0 {
			queue, growing = queue[:max(abandoned, 1)], false
		}
		if seen = len(queue); !growing || seen >= largestGroup {
			j.crowded = seen > 1
			return queue
		}
	}
}

// groupWriter returns the storage's way to write several lines at once, if it has one.
func (j *Journal) groupWriter() (func(first int, lines [][]byte) error, bool) {
	switch storage := j.storage.(type) {
	case *File: // not a GroupStorage, or a type that embeds it would have its own Append passed over
		return storage.appendGroup, true
	case GroupStorage:
		return storage.AppendGroup, true
	}
	return nil, false
}

func (j *Journal) write(group []*pending) error {
	first := group[0]
	if first.line == nil {
		return first.err
	}
	if len(group) == 1 {
		return j.storage.Append(first.end.lines, first.line)
	}
	lines := make([][]byte, len(group))
	for i, p := range group {
		lines[i] = p.line
	}
	appendGroup, _ := j.groupWriter()
	return appendGroup(first.end.lines, lines)
}

// settle answers those who wait for a group that has been written, or has failed.
func (j *Journal) settle(group []*pending, err error) {
	if err == nil {
		j.publish(group)
	}
	j.queueing.Lock()
	if err == nil {
		j.queue = j.queue[len(group):]
		if len(j.queue) == 0 {
			j.queue = nil // so that its lines can be freed
		}
	} else {
		// The rest of the queue was applied on top of the group, so it fails too.
		group, err = j.queue, fmt.Errorf("%w: %w", ErrNotRecorded, err)
		j.rollBack()
	}
	j.queueing.Unlock()
	for _, p := range group {
		p.finish(err)
	}
}

func (j *Journal) publish(group []*pending) {
	j.mu.Lock()
	defer j.mu.Unlock()
	for _, p := range group {
		if j.end = p.end; p.record != nil {
			_ = p.change.CopyTo(j.durable) // the tournament ahead has been through it
			j.add(*p.record)
		}
	}
}

// rollBack drops the queue, and takes the writer back to what is durable.
func (j *Journal) rollBack() {
	t := j.durable.Clone()
	j.ahead, j.next, j.queue = tracked{t, tournament.Track(t)}, j.end, nil
}
