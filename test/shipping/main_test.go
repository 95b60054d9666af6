// Package shipping tests what is shipped beside the code: the manifests, the
// image, the alerts, the dashboard, and the commands in the docs.
//
// The tests share one cluster. Those that change its RBAC or its policies are
// not parallel, and put them back.
package shipping

import (
	"flag"
	"sync"
	"testing"

	"github.com/sparkwarden/sparkwarden/test/controlplane"
	"github.com/sparkwarden/sparkwarden/test/harness"
)

// cluster starts on first use, so that checks of files alone need none.
var cluster func() *harness.Cluster

func TestMain(m *testing.M) {
	_ = flag.Set("test.parallel", "4") // These tests mostly wait. The command line still overrides it.
	harness.Script(func(t harness.T) {
		cluster = sync.OnceValue(func() *harness.Cluster {
			return harness.Start(t, harness.Options{ControlPlane: controlplane.Options{Volcano: true}})
		})
		if m.Run() != 0 {
			t.Fatalf("some tests failed")
		}
	})
}
