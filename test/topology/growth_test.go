package topology

import (
	"testing"

	"github.com/sparkwarden/sparkwarden/test/harness"
)

var elastic = &harness.Range{Min: 1, Max: 20}

func TestGrowthStaysInTheDriversZone(t *testing.T) {
	eachWay(t, func(t *testing.T, submit way) {
		s := newScene(t, "a2 a2", zone, host)
		s.Run()
		job := submit(s, elastic)
		s.waitIn(job, "map[a:2]", 0)

		s.addNodes("b1 b9")
		job.Scale(5)
		s.waitIn(job, "map[a:4]", 2)
		s.waitTurnedAway(job)

		s.addNodes("a2")
		s.waitIn(job, "map[a:6]", 0)
	}, applications)
}

func TestAClientsExecutorsStayWithTheFirst(t *testing.T) {
	t.Parallel()
	s := newScene(t, "a4 b5", zone, host)
	s.Run()
	s.Govern()
	app := s.StartClient(harness.AppSpec{Name: "notebook", Executors: 7, Template: oneZone})
	s.waitIn(app, "map[a:4]", 3)
	s.waitTurnedAway(app)
}

// The template sends these pods to Kueue's ungater, which knows of no place for them.
func TestAStaticJobsFurtherExecutorsStayInItsZone(t *testing.T) {
	t.Parallel()
	s := newScene(t, "a3 a2", zone, host)
	s.Run()
	job := asGovernedResource(s, nil)
	s.waitIn(job, "map[a:4]", 0)
	s.addNodes("b1 b9")
	job.Scale(5)
	s.waitIn(job, "map[a:5]", 1)
}

// Kueue ignores node selectors in such a topology, and picks the zone with the least room.
func TestGrowthStaysInTheZoneOfATopologyWithoutHosts(t *testing.T) {
	t.Parallel()
	s := newScene(t, "a9", zone)
	s.Run()
	job := asResource(harness.ApacheApplication)(s, elastic)
	s.waitIn(job, "map[a:2]", 0)
	s.addNodes("b3")
	job.Scale(6)
	s.waitIn(job, "map[a:7]", 0)
}

func TestWithoutTheRightToListNodesGrowthWaitsAndSaysWhy(t *testing.T) {
	t.Parallel()
	s := newScene(t, "a4 b9", zone, host)
	s.Run(cluster.RightsOf(t, harness.Format1))
	job := s.Submit(harness.Spec{Kind: harness.ApacheApplication, Name: "job", Dynamic: elastic, Template: oneZone})
	s.waitIn(job, "map[a:2]", 0)
	job.Scale(3)
	job.WaitEvent("DomainUnknown", "may not list Nodes")
	s.waitIn(job, "map[a:2]", 2)
	s.is.Equal(len(job.Workloads()), 1)
}
