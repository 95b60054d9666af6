// Command prepare fills the cache of control plane binaries. Tests do so too,
// but go test hides their progress.
package main

import (
	"context"
	"log"

	"github.com/sparkwarden/sparkwarden/test/controlplane"
)

func main() {
	if _, err := controlplane.Prepare(context.Background()); err != nil {
		log.Fatal(err)
	}
}
