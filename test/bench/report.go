package main

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"text/tabwriter"
	"time"
)

// section is one comparison.
type section struct {
	title   string
	figures []figure
	targets []target
}

type figure struct{ name, value string }

// target is a measurement and the most that it may be.
type target struct {
	name      string
	got, most float64
	// format prints either number, with its unit.
	format string
}

func (s *section) note(name, format string, args ...any) {
	s.figures = append(s.figures, figure{name, fmt.Sprintf(format, args...)})
}

func (s *section) atMost(name string, got, most float64, format string) {
	s.targets = append(s.targets, target{name, got, most, format})
}

func (t target) met() bool { return t.got <= t.most }

func (t target) String() string {
	verdict := "met"
	if !t.met() {
		verdict = "MISSED by " + fmt.Sprintf(t.format, t.got-t.most)
		if t.most > 0 {
			verdict += fmt.Sprintf(" (%.0f%%)", 100*(t.got/t.most-1))
		}
	} else if t.got < t.most {
		verdict += " with " + fmt.Sprintf(t.format, t.most-t.got) + " to spare"
	}
	return fmt.Sprintf(t.format+", target at most "+t.format+": %s", t.got, t.most, verdict)
}

func printSections(sections []section) {
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	for _, s := range sections {
		fmt.Fprintf(table, "\n%s\n", s.title)
		for _, f := range s.figures {
			fmt.Fprintf(table, "  %s\t%s\n", f.name, f.value)
		}
		for _, t := range s.targets {
			fmt.Fprintf(table, "  %s\t%s\n", t.name, t)
		}
	}
	table.Flush()
}

func printSummary(sections []section) {
	var missed strings.Builder
	met, all := 0, 0
	for _, s := range sections {
		for _, t := range s.targets {
			if all++; t.met() {
				met++
			} else {
				fmt.Fprintf(&missed, "  %s: %s %s\n", s.title, t.name, t)
			}
		}
	}
	fmt.Printf("\n%d of %d targets met.\n%s", met, all, &missed)
}

// samples are repeated timings of one thing. There must be at least one.
type samples []time.Duration

func (s samples) median() time.Duration {
	sorted := slices.Sorted(slices.Values(s))
	return (sorted[(len(s)-1)/2] + sorted[len(s)/2]) / 2
}

func (s samples) String() string {
	return fmt.Sprintf("median %.3g s of %d, from %.3g to %.3g", s.median().Seconds(), len(s), slices.Min(s).Seconds(), slices.Max(s).Seconds())
}

func ratio(a, b time.Duration) float64 { return a.Seconds() / b.Seconds() }
