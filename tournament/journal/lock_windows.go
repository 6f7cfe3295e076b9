package journal

import (
	"errors"
	"math"
	"os"

	"golang.org/x/sys/windows"
)

func lock(file *os.File) error {
	// A Windows lock bars readers too, so it is put on a byte that no journal reaches.
	farOut := windows.Overlapped{OffsetHigh: math.MaxInt32}
	const flags = windows.LOCKFILE_EXCLUSIVE_LOCK | windows.LOCKFILE_FAIL_IMMEDIATELY
	err := windows.LockFileEx(windows.Handle(file.Fd()), flags, 0, 1, 0, &farOut)
	if errors.Is(err, windows.ERROR_LOCK_VIOLATION) {
		return ErrLocked
	}
	return err
}

// unlock has nothing to do: no child inherits the file, so closing it unlocks it.
func unlock(*os.File) error { return nil }

// syncDirectory has nothing to do: syncing a file also syncs its name.
func syncDirectory(string) error { return nil }
