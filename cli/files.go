package cli

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"slices"

	"github.com/sparkwarden/sparkwarden/reconcile/cluster"
	"github.com/sparkwarden/sparkwarden/reconcile/kube"
	"github.com/sparkwarden/sparkwarden/reconcile/kueue"
	"github.com/sparkwarden/sparkwarden/reconcile/snapshot"
	"github.com/sparkwarden/sparkwarden/reconcile/spark"
)

// readFiles fills the dump too, if there is one.
func (c *command) readFiles(dump *cluster.Dump) (*snapshot.Snapshot, error) {
	only := c.config.Namespaces
	files := snapshot.Files{Namespace: "default"}
	if len(only) == 1 {
		files.Namespace = only[0]
	}
	if dump != nil {
		dump.Namespace = files.Namespace
	}
	for _, name := range c.files {
		if err := c.readFile(&files, dump, name); err != nil {
			return nil, err
		}
	}
	for _, note := range files.Skipped() {
		c.say(note)
	}
	s := files.Snapshot()
	elsewhere := func(namespace string) bool { return len(only) > 0 && !slices.Contains(only, namespace) }
	s.Jobs = slices.DeleteFunc(s.Jobs, func(job *spark.Job) bool { return elsewhere(job.Namespace) })
	s.Governed = slices.DeleteFunc(s.Governed, func(pod *spark.GovernedPod) bool { return elsewhere(pod.Namespace) })
	// These would otherwise look abandoned by the pods just left out.
	s.Workloads = slices.DeleteFunc(s.Workloads, func(w *kueue.Workload) bool { return elsewhere(w.Namespace) })
	s.PDBs = slices.DeleteFunc(s.PDBs, func(b *kube.PDB) bool { return elsewhere(b.Namespace) })
	return s, nil
}

func (c *command) readFile(into *snapshot.Files, dump *cluster.Dump, name string) error {
	input := c.Stdin
	if name == "-" {
		name = "standard input"
	} else {
		file, err := os.Open(name)
		if err != nil {
			return err
		}
		defer func() { _ = file.Close() }()
		input = file
	}
	var text bytes.Buffer
	if dump != nil {
		input = io.TeeReader(input, &text)
	}
	before := into.Objects()
	if err := into.Read(input); err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	if into.Objects() == before {
		c.say(name + " holds no objects")
	}
	if dump != nil {
		return dump.Read(&text)
	}
	return nil
}
