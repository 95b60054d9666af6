package controlplane

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"time"
)

// prebuiltKubernetes is the conda-forge release that spares the source build.
const prebuiltKubernetes = "1.34.3"

// Binaries says where the control plane's programs and manifests are.
type Binaries struct {
	Etcd, APIServer, ControllerManager, Scheduler, Kueue, Kubeflow string
	// KueueSource and KubeflowSource are module folders, which hold the CRDs.
	KueueSource, KubeflowSource string
}

// Prepare returns the binaries, and first builds those that the user's cache
// lacks. Concurrent callers wait for each other.
func Prepare(ctx context.Context) (Binaries, error) {
	root, err := Root()
	if err != nil {
		return Binaries{}, err
	}
	cache, err := os.UserCacheDir()
	if err != nil {
		return Binaries{}, err
	}
	b := builder{tools: filepath.Join(root, "test", "tools"), cache: filepath.Join(cache, "sparkwarden")}
	lock, err := b.lock()
	if err != nil {
		return Binaries{}, err
	}
	defer lock.Close()

	var bin Binaries
	if bin.Etcd, _, err = b.build(ctx, "etcd", "go.etcd.io/etcd/server/v3", ""); err != nil {
		return bin, err
	}
	for name, binary := range map[string]*string{"kube-apiserver": &bin.APIServer, "kube-controller-manager": &bin.ControllerManager, "kube-scheduler": &bin.Scheduler} {
		if *binary, err = b.kubernetes(ctx, name); err != nil {
			return bin, err
		}
	}
	// Kueue needs newer Kubernetes libraries than the other programs, so a module of its own pins it.
	kueue := builder{tools: filepath.Join(b.tools, "kueue"), cache: b.cache}
	if bin.Kueue, bin.KueueSource, err = kueue.build(ctx, "kueue-local", "sigs.k8s.io/kueue", "/cmd/kueue"); err != nil {
		return bin, err
	}
	bin.Kubeflow, bin.KubeflowSource, err = b.kubeflow(ctx)
	return bin, err
}

// Root finds the checkout from the working directory.
func Root() (string, error) {
	dir, err := os.Getwd()
	if err != nil {
		return "", err
	}
	for ; dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if exists(filepath.Join(dir, "test", "tools", "go.mod")) {
			return dir, nil
		}
	}
	return "", errors.New("run this from inside a checkout of Sparkwarden")
}

// GoBuild compiles a package of the module in dir into the file out.
func GoBuild(ctx context.Context, dir, pkg, out, ldflags string) error {
	cmd := exec.CommandContext(ctx, "go", "build", "-ldflags", "-s -w "+ldflags, "-o", out, pkg)
	cmd.Dir = dir
	cmd.Env = append(os.Environ(), "CGO_ENABLED=0")
	if output, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("go build %s: %w\n%s", pkg, err, output)
	}
	return nil
}

type builder struct{ tools, cache string }

// lock holds the cache until the returned file is closed.
func (b builder) lock() (*os.File, error) {
	if err := os.MkdirAll(b.cache, 0o755); err != nil {
		return nil, err
	}
	file, err := os.Create(filepath.Join(b.cache, "lock"))
	if err != nil {
		return nil, err
	}
	if syscall.Flock(int(file.Fd()), syscall.LOCK_EX|syscall.LOCK_NB) == nil {
		return file, nil
	}
	return file, withProgress("waiting for another build", func() error {
		return syscall.Flock(int(file.Fd()), syscall.LOCK_EX)
	})
}

// kubernetes returns one of Kubernetes' own programs.
func (b builder) kubernetes(ctx context.Context, name string) (string, error) {
	if os.Getenv("SPARKWARDEN_TEST_FROM_SOURCE") == "" {
		bin, err := b.prebuilt(ctx)
		if err == nil {
			return filepath.Join(bin, name), nil
		}
		if !errors.Is(err, exec.ErrNotFound) {
			fmt.Fprintf(os.Stderr, "no prebuilt %s, so it is built from source: %v\n", name, err)
		}
	}
	binary, _, err := b.build(ctx, name, "k8s.io/kubernetes", "/cmd/"+name)
	return binary, err
}

// prebuilt returns the folder of conda-forge's Kubernetes binaries.
func (b builder) prebuilt(ctx context.Context) (string, error) {
	prefix := filepath.Join(b.cache, "kubernetes-"+prebuiltKubernetes)
	bin := filepath.Join(prefix, "bin")
	if exists(bin) {
		return bin, nil
	}
	micromamba, err := exec.LookPath("micromamba")
	if err != nil {
		return "", err
	}
	return bin, publish(prefix, "fetching Kubernetes "+prebuiltKubernetes, func(partial string) error {
		output, err := exec.CommandContext(ctx, micromamba, "create", "--yes", "--quiet", "--prefix", partial,
			"--override-channels", "--channel", "conda-forge", "kubernetes-server="+prebuiltKubernetes).CombinedOutput()
		if err != nil {
			return fmt.Errorf("micromamba: %w\n%s", err, output)
		}
		return nil
	})
}

type pinnedModule struct{ Version, Dir string }

// download fetches a module at the version that test/tools pins.
func (b builder) download(ctx context.Context, module string) (pinned pinnedModule, err error) {
	download := exec.CommandContext(ctx, "go", "mod", "download", "-json", module)
	download.Dir = b.tools
	download.Stderr = os.Stderr
	output, err := download.Output()
	if err != nil {
		return pinned, fmt.Errorf("go mod download %s: %w\n%s", module, err, output)
	}
	err = json.Unmarshal(output, &pinned)
	return pinned, err
}

// build compiles a program of a pinned module.
func (b builder) build(ctx context.Context, name, module, pkg string) (binary, source string, err error) {
	pinned, err := b.download(ctx, module)
	if err != nil {
		return "", "", err
	}
	binary = filepath.Join(b.cache, name+"-"+pinned.Version)
	if exists(binary) {
		return binary, pinned.Dir, nil
	}
	var stamp string
	if module == "k8s.io/kubernetes" { // Kueue exits when the API server reports no version.
		stamp = fmt.Sprintf("-X %[1]s.gitVersion=%[2]s -X %[1]s.gitMajor=1 -X %[1]s.gitMinor=%[3]s",
			"k8s.io/component-base/version", pinned.Version, strings.Split(pinned.Version, ".")[1])
	}
	if module == "sigs.k8s.io/kueue" { // No setting moves its visibility server's certificate out of /visibility.
		stamp = "-X sigs.k8s.io/kueue/pkg/visibility.certDir=."
	}
	return binary, pinned.Dir, publish(binary, "building "+name+" "+pinned.Version, func(partial string) error {
		return GoBuild(ctx, b.tools, module+pkg, partial, stamp)
	})
}

// publish makes path appear whole or not at all, so an interrupted build is redone.
func publish(path, doing string, create func(partial string) error) error {
	partial := path + ".partial"
	if err := os.RemoveAll(partial); err != nil {
		return err
	}
	fmt.Fprintf(os.Stderr, "%s into %s (needed once)\n", doing, filepath.Dir(path))
	if err := withProgress(doing, func() error { return create(partial) }); err != nil {
		return err
	}
	return os.Rename(partial, path)
}

func withProgress(doing string, work func() error) error {
	done := make(chan error)
	go func() { done <- work() }()
	began, tick := time.Now(), time.Tick(15*time.Second)
	for {
		select {
		case err := <-done:
			return err
		case <-tick:
			fmt.Fprintf(os.Stderr, "  still %s (%s)\n", doing, time.Since(began).Round(time.Second))
		}
	}
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
