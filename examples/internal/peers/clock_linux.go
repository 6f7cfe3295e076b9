package main

import (
	"time"

	"golang.org/x/sys/unix"
)

func cpuTime() time.Duration {
	var now unix.Timespec
	_ = unix.ClockGettime(unix.CLOCK_PROCESS_CPUTIME_ID, &now) // fails only for an unknown clock
	return time.Duration(now.Nano())
}
