package journal

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// disk is what a [File] needs of the operating system.
type disk interface {
	io.ReaderAt
	io.WriterAt
	io.Closer
	Truncate(size int64) error
	Sync() error
	// Size returns [ErrChanged] if the file is no longer under its name.
	Size() (int64, error)
}

// lockedFile is a real disk.
type lockedFile struct {
	*os.File
	path   string // absolute, and through no link
	opened fs.FileInfo
}

func openDisk(path string) (disk, error) {
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o600)
	if err != nil {
		return nil, err
	}
	f := &lockedFile{File: file}
	if err := f.claim(); err != nil {
		return nil, errors.Join(&fs.PathError{Op: "open", Path: path, Err: err}, file.Close())
	}
	return f, nil
}

func (f *lockedFile) claim() (err error) {
	if f.opened, err = f.Stat(); err != nil {
		return err
	}
	if !f.opened.Mode().IsRegular() {
		return errors.New("a journal must be a regular file")
	}
	if f.path, err = filepath.EvalSymlinks(f.Name()); err != nil {
		return err
	}
	if f.path, err = filepath.Abs(f.path); err != nil {
		return err
	}
	if err := lock(f.File); err != nil {
		return err
	}
	// A process that died may have written a last line and never synced it, and it is about to count.
	if err := f.Sync(); err != nil {
		return errors.Join(err, unlock(f.File))
	}
	// A file's lines are only as durable as its name, and it may be new, or a fresh copy.
	return syncDirectory(filepath.Dir(f.path))
}

// Close unlocks first, since a child process that is just starting holds a copy of the file.
func (f *lockedFile) Close() error { return errors.Join(unlock(f.File), f.File.Close()) }

// Size goes by the name. The lock does not stop an editor from putting another
// file there, and what was then written to this one would be lost.
func (f *lockedFile) Size() (int64, error) {
	named, err := os.Stat(f.path)
	switch {
	case errors.Is(err, fs.ErrNotExist), err == nil && !os.SameFile(named, f.opened):
		return 0, ErrChanged
	case err != nil:
		return 0, err
	}
	return named.Size(), nil
}
