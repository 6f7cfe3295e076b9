package main

import (
	"bytes"
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"

	"github.com/croupier/croupier/floortest/script"
	"github.com/croupier/croupier/phh"
	"github.com/croupier/croupier/table/lang"
)

// save writes the play so far in the format that the file's name asks for, or with no name prints the script.
func (d *dealer) save(name string, overwrite bool) error {
	switch {
	case name == "" && overwrite:
		return lang.Errorf("expected a file's name")
	case name == "":
		d.line(strings.TrimSuffix(d.session.Script(), "\n"))
		return nil
	}
	if inHome, ok := strings.CutPrefix(name, "~/"); ok {
		if home, err := os.UserHomeDir(); err == nil {
			name = filepath.Join(home, inHome)
		}
	}
	var (
		data []byte
		err  error
	)
	format := strings.ToLower(filepath.Ext(name))
	isScript := format != ".phh" && format != ".phhs"
	if isScript {
		data = []byte(d.session.Script())
	} else if data, err = d.histories(format == ".phh"); err != nil {
		return err
	}
	if _, err := os.Lstat(name); err == nil && !overwrite && !d.ours[name] {
		return lang.Errorf("that file exists: choose another name, or type overwrite %s", name)
	}
	if err := writeWhole(name, data); err != nil {
		if cause := errors.Unwrap(err); cause != nil {
			err = cause // without the temporary file's path, which the dealer never typed
		}
		return lang.Errorf("cannot write %s: %v", name, err)
	}
	d.ours[name] = true
	// Only a script can be carried on from, and a .phh leaves the earlier hands out.
	partial := !isScript && d.session.Table().Playing() || format == ".phh" && len(d.session.Played()) > 1
	d.unsaved = d.unsaved && partial
	switch {
	case isScript:
		d.sentencef("Saved as a script. To carry on from it later: dealer -resume %s", name)
	case format == ".phh":
		d.sentencef("Saved the last hand as PHH. A name that ends in .phhs takes every hand.")
	default:
		d.sentencef("Saved every hand as PHH.")
	}
	return nil
}

// histories returns the last hand as a .phh file, or all of them as a .phhs.
func (d *dealer) histories(lastOnly bool) ([]byte, error) {
	hands := d.session.Played()
	if len(hands) == 0 {
		return nil, lang.Errorf("no hand has been dealt")
	}
	if lastOnly {
		history, err := record(hands[len(hands)-1], len(hands))
		if err != nil {
			return nil, err
		}
		return history.MarshalText()
	}
	var file bytes.Buffer
	writer := phh.NewWriter(&file)
	for i, hand := range hands {
		history, err := record(hand, i+1)
		if err == nil {
			err = writer.Write(history)
		}
		if err != nil {
			return nil, lang.Errorf("hand %d: %v", i+1, err)
		}
	}
	return file.Bytes(), nil
}

func record(hand script.Played, number int) (*phh.History, error) {
	recorder := phh.NewRecorder(hand.House)
	recorder.Names = hand.Names
	for _, event := range hand.Events {
		recorder.Record(event)
	}
	history, err := recorder.History()
	if err == nil {
		history.SetNumber("hand", number)
	}
	return history, err
}

// writeWhole leaves either the old file or all of the new one, which only its owner may read.
func writeWhole(name string, data []byte) error {
	if target, err := filepath.EvalSymlinks(name); err == nil {
		name = target
	}
	if info, err := os.Stat(name); err == nil && !info.Mode().IsRegular() {
		return lang.Errorf("it is not an ordinary file")
	}
	file, err := os.CreateTemp(filepath.Dir(name), ".dealer-*")
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	if err = cmp.Or(err, file.Sync(), file.Close()); err == nil {
		err = os.Rename(file.Name(), name)
	}
	if err != nil {
		_ = os.Remove(file.Name()) // the first error is the one to report
		return err
	}
	return syncFolder(filepath.Dir(name))
}

// syncFolder makes a rename outlast a power cut. It is a variable for a test to watch.
var syncFolder = func(name string) error {
	folder, err := os.Open(name)
	if err == nil {
		err = cmp.Or(folder.Sync(), folder.Close())
	}
	// Windows, some file systems, and a folder that we may not read have nothing to sync.
	if errors.Is(err, fs.ErrPermission) || errors.Is(err, syscall.EINVAL) || errors.Is(err, errors.ErrUnsupported) {
		return nil
	}
	return err
}
