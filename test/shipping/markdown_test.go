package shipping

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/sparkwarden/sparkwarden/test/harness"
)

var headingOrCommands = regexp.MustCompile("(?ms)^#{2,} ([^\n]+)$|^(<!-- not run: [^\n]+ -->\n)?```sh\n(.*?)^```$")

// sections returns a page's shell blocks by heading, but for those marked "not run".
func sections(t *testing.T, page string) map[string][]string {
	blocks := map[string][]string{}
	var heading string
	for _, match := range headingOrCommands.FindAllStringSubmatch(read(t, page), -1) {
		switch {
		case match[1] != "":
			heading = match[1]
			blocks[heading] = nil
		case match[2] == "":
			blocks[heading] = append(blocks[heading], match[3])
		}
	}
	return blocks
}

// shell runs documented commands in one Bash, which stops at the first failure.
func shell(t *testing.T, blocks ...string) *exec.Cmd {
	t.Helper()
	if len(blocks) == 0 {
		t.Fatal("the page has no commands under that heading")
	}
	return command(t, harness.Program(t, "bash"), "-euo", "pipefail", "-c", strings.Join(blocks, ""))
}

// follow runs documented commands in dir as the cluster's administrator, with
// sparkwarden on the PATH, and returns their output.
func follow(t *testing.T, dir string, blocks []string, env ...string) string {
	t.Helper()
	harness.Program(t, "kubectl")
	bin := t.TempDir()
	harness.Must(t, os.Symlink(cluster().Binary(t), filepath.Join(bin, "sparkwarden")))
	cmd := asAdministrator(shell(t, blocks...))
	cmd.Dir = dir
	cmd.Env = append(append(cmd.Env, "PATH="+bin+":"+os.Getenv("PATH")), env...)
	return run(t, cmd)
}
