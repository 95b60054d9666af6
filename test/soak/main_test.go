// Package soak runs Sparkwarden behind a proxy that injects faults: each fault
// alone, and all of them at length among kills and restarts.
package soak

import (
	"testing"

	"github.com/sparkwarden/sparkwarden/test/harness"
)

var cluster *harness.Cluster

func TestMain(m *testing.M) { harness.Main(m, &cluster, harness.Options{}) }
