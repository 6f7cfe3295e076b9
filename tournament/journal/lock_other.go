//go:build !windows && (!unix || aix)

package journal

import (
	"errors"
	"fmt"
	"os"
)

func lock(*os.File) error {
	return fmt.Errorf("this platform cannot lock a file, so a journal needs another Storage: %w", errors.ErrUnsupported)
}

func unlock(*os.File) error { return nil }

func syncDirectory(string) error { return nil }
