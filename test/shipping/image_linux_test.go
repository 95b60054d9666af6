package shipping

import (
	"debug/elf"
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/matryer/is"
	appsv1 "k8s.io/api/apps/v1"

	"github.com/sparkwarden/sparkwarden/test/harness"
)

// instruction returns the submatches of a line of the Dockerfile.
func instruction(t *testing.T, pattern string) []string {
	t.Helper()
	match := regexp.MustCompile("(?m)^" + pattern + "$").FindStringSubmatch(read(t, "Dockerfile"))
	if match == nil {
		t.Fatalf("the Dockerfile has no line like %s", pattern)
	}
	return match[1:]
}

// buildAsTheDockerfile runs its build line on what .dockerignore lets through.
func buildAsTheDockerfile(t *testing.T, version string) string {
	is := is.New(t)
	is.True(strings.Contains(read(t, "go.mod"), "\ngo "+instruction(t, `FROM .*golang:(\S+) AS build`)[0]))
	instruction(t, `ARG VERSION=.*`)
	entries, err := os.ReadDir(inRepo("."))
	is.NoErr(err)
	context, ignored := t.TempDir(), strings.Fields(read(t, ".dockerignore"))
	for _, entry := range entries {
		if !slices.Contains(ignored, entry.Name()) {
			run(t, command(t, "cp", "-R", entry.Name(), context))
		}
	}
	build := command(t, "sh", "-c", instruction(t, `RUN (.*go build.*)`)[0])
	build.Dir = context
	build.Env = append(build.Env, "VERSION="+version, "TARGETARCH="+runtime.GOARCH)
	run(t, build)
	return filepath.Join(context, instruction(t, `COPY --from=build /src/(\S+) /sparkwarden`)[0])
}

// There is no container engine here: the image is a folder, and the container a chroot.
func TestImage(t *testing.T) {
	t.Parallel()
	is := is.New(t)
	instruction(t, `FROM scratch`)
	entrypoint := instruction(t, `ENTRYPOINT \["(\S+)"\]`)[0]
	pod := find[appsv1.Deployment](t, render(t, "deploy/deployment"), "Deployment").Spec.Template.Spec.SecurityContext
	instruction(t, fmt.Sprintf("USER %d:%d", *pod.RunAsUser, *pod.RunAsGroup))
	binary := buildAsTheDockerfile(t, "v1.2.3-image")

	program, err := elf.Open(binary)
	is.NoErr(err)
	defer program.Close()
	is.Equal(program.Section(".interp"), nil) // it is static

	root := t.TempDir()
	is.NoErr(os.Chmod(root, 0o755))
	is.NoErr(os.Rename(binary, filepath.Join(root, entrypoint)))
	// What a kubelet adds to a container.
	account := filepath.Join(root, "var/run/secrets/kubernetes.io/serviceaccount")
	is.NoErr(os.MkdirAll(account, 0o755))
	is.NoErr(os.WriteFile(filepath.Join(account, "token"), []byte(cluster().Shipped.BearerToken), 0o644))
	is.NoErr(os.WriteFile(filepath.Join(account, "ca.crt"), cluster().Shipped.CAData, 0o644))
	server, err := url.Parse(cluster().Shipped.Host)
	is.NoErr(err)
	env := cluster().NewEnv(t, harness.Quota{CPU: 3})
	container := func(args ...string) *exec.Cmd {
		cmd := command(t, entrypoint, args...)
		cmd.Dir = "/"
		cmd.Env = env.Settings("KUBERNETES_SERVICE_HOST="+server.Hostname(), "KUBERNETES_SERVICE_PORT="+server.Port())
		cmd.SysProcAttr = confined(t, root, int(*pod.RunAsUser), int(*pod.RunAsGroup))
		return cmd
	}

	is.True(strings.Contains(run(t, container("version")), "v1.2.3-image"))
	job := env.Submit(harness.Spec{Kind: harness.ApacheApplication, Name: "job"})
	run(t, container("once"))
	job.WaitRunning(2)
}

// confined changes the root and the user. Anyone but root needs a user namespace for that.
func confined(t *testing.T, root string, uid, gid int) *syscall.SysProcAttr {
	attributes := &syscall.SysProcAttr{Chroot: "/", Credential: &syscall.Credential{Uid: uint32(uid), Gid: uint32(gid)}}
	if os.Geteuid() != 0 {
		attributes.Cloneflags = syscall.CLONE_NEWUSER
		attributes.UidMappings = []syscall.SysProcIDMap{{ContainerID: uid, HostID: os.Geteuid(), Size: 1}}
		attributes.GidMappings = []syscall.SysProcIDMap{{ContainerID: gid, HostID: os.Getegid(), Size: 1}}
	}
	probe := exec.Command("true")
	probe.SysProcAttr = attributes
	if err := probe.Run(); err != nil {
		harness.Missing(t, "this test needs the right to chroot, or user namespaces: %v", err)
	}
	attributes.Chroot = root
	return attributes
}
