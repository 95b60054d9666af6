// Package parallel runs independent work side by side.
package parallel

import "sync"

// Each calls do for every item, in order, with at most workers calls at a time, and waits for them all.
func Each[T any](workers int, items []T, do func(index int, item T)) {
	var group sync.WaitGroup
	slots := make(chan struct{}, workers)
	for index, item := range items {
		slots <- struct{}{}
		group.Go(func() {
			defer func() { <-slots }()
			do(index, item)
		})
	}
	group.Wait()
}
