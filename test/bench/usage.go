package main

import (
	"fmt"
	"time"

	"github.com/prometheus/procfs"

	"github.com/sparkwarden/sparkwarden/test/controlplane"
	"github.com/sparkwarden/sparkwarden/test/harness"
)

// cost is seconds of CPU, and what was read from files and sockets.
type cost struct{ cpu, megabytes float64 }

func (c cost) minus(earlier cost) cost {
	return cost{c.cpu - earlier.cpu, c.megabytes - earlier.megabytes}
}

// usage is a process's cost so far, as Linux counts it.
func usage(t harness.T, process *controlplane.Process) cost {
	proc, err := procfs.NewProc(process.PID())
	harness.Must(t, err)
	stat, err := proc.Stat()
	harness.Must(t, err)
	io, err := proc.IO()
	harness.Must(t, err)
	return cost{stat.CPUTime(), float64(io.RChar) / 1e6}
}

func costOf(t harness.T, process *controlplane.Process, window time.Duration) cost {
	before := usage(t, process)
	time.Sleep(window)
	return usage(t, process).minus(before)
}

func (c cost) String() string { return fmt.Sprintf("%.2f s of CPU, %.1f MB read", c.cpu, c.megabytes) }
