package journal

import (
	"bytes"
	"errors"
	"slices"
)

// OnSync has every sync of the file call hook too.
func (f *File) OnSync(hook func()) { f.disk = watchedDisk{f.disk, hook} }

type watchedDisk struct {
	disk
	hook func()
}

func (d watchedDisk) Sync() error {
	d.hook()
	return d.disk.Sync()
}

// ErrDisk is what a faulty [Disk] returns.
var ErrDisk = errors.New("no space left on the test disk")

// Disk is a file in memory that can fail, and that knows what has been synced.
type Disk struct {
	Data, Synced []byte

	// Room, if above zero, is the size past which a write stops short.
	Room int
	// BadSyncs and BadTruncates are how many of the next calls fail.
	BadSyncs, BadTruncates int
	// Fault, if set, is asked before each write, sync and truncation. If it
	// returns an error the call fails, and a write gets only half way.
	Fault func() error
}

// NewDisk returns a disk that holds data.
func NewDisk(data []byte) *Disk { return &Disk{Data: slices.Clone(data), Synced: slices.Clone(data)} }

// File opens the disk.
func (d *Disk) File() *File { return &File{disk: d} }

func (d *Disk) ReadAt(p []byte, at int64) (int, error) { return bytes.NewReader(d.Data).ReadAt(p, at) }
func (d *Disk) Size() (int64, error)                   { return int64(len(d.Data)), nil }
func (d *Disk) Close() error                           { return nil }

func (d *Disk) WriteAt(p []byte, at int64) (n int, err error) {
	if d.Room > 0 && int(at)+len(p) > d.Room {
		p, err = p[:max(d.Room-int(at), 0)], ErrDisk
	}
	if fault := d.fault(); fault != nil {
		p, err = p[:len(p)/2], fault
	}
	d.Data = append(d.Data, make([]byte, max(int(at)+len(p)-len(d.Data), 0))...)
	return copy(d.Data[at:], p), err
}

func (d *Disk) Truncate(size int64) error {
	if d.BadTruncates > 0 {
		d.BadTruncates--
		return ErrDisk
	}
	if err := d.fault(); err != nil {
		return err
	}
	d.Data = d.Data[:size]
	return nil
}

func (d *Disk) fault() error {
	if d.Fault == nil {
		return nil
	}
	return d.Fault()
}

func (d *Disk) Sync() error {
	if err := d.fault(); err != nil {
		return err
	}
	d.Synced = slices.Clone(d.Data) // a sync that fails may still have written
	if d.BadSyncs > 0 {
		d.BadSyncs--
		return ErrDisk
	}
	return nil
}
