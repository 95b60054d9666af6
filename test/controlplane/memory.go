package controlplane

import (
	"fmt"
	"os"
	"strings"
)

// Memory reads a size in bytes from Linux's status of the process: VmRSS now, or VmHWM at its peak.
func (p *Process) Memory(field string) (int64, error) {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", p.PID()))
	if err != nil {
		return 0, err
	}
	_, rest, _ := strings.Cut(string(status), "\n"+field+":")
	var kibibytes int64
	if _, err := fmt.Sscan(rest, &kibibytes); err != nil {
		return 0, fmt.Errorf("%s of %s: %w", field, p.Cmd.Path, err)
	}
	return kibibytes << 10, nil
}
