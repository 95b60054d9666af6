// Package metrics tells Prometheus what passes saw and did.
package metrics

import (
	"errors"
	"runtime"
	"sync"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"

	"github.com/sparkwarden/sparkwarden/reconcile"
	"github.com/sparkwarden/sparkwarden/reconcile/apply"
	"github.com/sparkwarden/sparkwarden/reconcile/kueue"
	"github.com/sparkwarden/sparkwarden/reconcile/plan"
)

var (
	lastSuccess   = prometheus.NewDesc(prefix+"last_success_timestamp_seconds", "When a pass last read the whole cluster; 0 before the first.", nil, nil)
	failedActions = prometheus.NewDesc(prefix+"failed_actions", "Writes that failed in that pass.", nil, nil)
	buildInfo     = gauge("build_info", "Always 1.", "version", "go_version")
)

// Metrics observes passes. It is a reconcile.Observer.
type Metrics struct {
	version  string
	registry *prometheus.Registry

	admissionLatency, startDelay, quotaRelease *prometheus.HistogramVec
	passDuration                               prometheus.Histogram
	actions                                    *prometheus.CounterVec

	mu sync.Mutex
	// series, succeededAt and failed are from the last pass that read everything.
	series      series
	succeededAt time.Time
	failed      int
	// passBegan is zero between passes.
	passBegan time.Time
	ready     bool
}

// New makes the metrics of one process.
func New(version string) *Metrics {
	registry := prometheus.NewRegistry()
	factory := promauto.With(registry)
	histogram := func(name, help string, buckets []float64, labels ...string) *prometheus.HistogramVec {
		return factory.NewHistogramVec(prometheus.HistogramOpts{Name: prefix + name, Help: help, Buckets: buckets}, labels)
	}
	// Kubernetes stamps conditions in whole seconds, so finer buckets would show nothing.
	waits := []float64{1, 2, 5, 10, 30, 60, 120, 300, 600, 1800, 3600, 2 * 3600, 6 * 3600, 24 * 3600}
	m := &Metrics{
		version: version, registry: registry,
		admissionLatency: histogram("admission_latency_seconds", "Queued to admitted, observed by the instance that starts the job.", waits, "cluster_queue", "kind"),
		startDelay:       histogram("start_delay_seconds", "Admitted to unsuspended.", waits[:9], "kind"),
		quotaRelease:     histogram("quota_release_seconds", "Eviction to the release of the last of its quota.", waits[:11], "cluster_queue", "reason"),
		passDuration: factory.NewHistogram(prometheus.HistogramOpts{
			Name: prefix + "pass_duration_seconds", Help: "Time to read, plan and apply once.", Buckets: prometheus.ExponentialBuckets(0.01, 2, 14),
		}),
		actions: factory.NewCounterVec(prometheus.CounterOpts{Name: prefix + "actions_total", Help: "Writes by result."}, []string{"verb", "kind", "result"}),
	}
	registry.MustRegister(gaugeCollector{m}, collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	return m
}

// Began notes the start of a pass.
func (m *Metrics) Began(at time.Time) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.passBegan = at
}

// Acted counts one write. Only one instance's write can succeed, so each start and release is observed once.
func (m *Metrics) Acted(action plan.Action, err error) {
	result := "applied"
	if errors.Is(err, apply.ErrRaced) {
		result = "raced"
	} else if err != nil {
		result = "failed"
	}
	m.actions.WithLabelValues(string(action.Verb), action.Type.Kind, result).Inc()
	if start := action.Starts; start != nil && err == nil {
		m.admissionLatency.WithLabelValues(start.ClusterQueue, start.Kind.Name).Observe(seconds(start.QueuedAt, start.AdmittedAt))
		m.startDelay.WithLabelValues(start.Kind.Name).Observe(seconds(start.AdmittedAt, time.Now()))
	}
	if hold := action.Releases; hold != nil && err == nil {
		m.quotaRelease.WithLabelValues(hold.Workload.ClusterQueue, hold.Workload.Condition(kueue.Evicted).Reason).Observe(seconds(hold.Since, time.Now()))
	}
}

// Ended replaces the gauges, unless the pass saw only part of the cluster: that would clear alerts.
func (m *Metrics) Ended(report *reconcile.Report) {
	m.passDuration.Observe(report.Took.Seconds())
	m.mu.Lock()
	defer m.mu.Unlock()
	m.passBegan, m.ready = time.Time{}, report.ReadErr == nil
	if m.ready {
		m.series, m.succeededAt, m.failed = seriesOf(&report.Result, report.At), report.At, report.Failed
	}
}

// gaugeCollector makes constant metrics at each scrape, so a series vanishes with its object.
type gaugeCollector struct{ *Metrics }

func (gaugeCollector) Describe(chan<- *prometheus.Desc) {}

func (c gaugeCollector) Collect(out chan<- prometheus.Metric) {
	c.mu.Lock()
	current, succeededAt, failed := c.series, c.succeededAt, c.failed
	c.mu.Unlock()
	current.collect(out)
	out <- prometheus.MustNewConstMetric(lastSuccess, prometheus.GaugeValue, float64(max(succeededAt.UnixMilli(), 0))/1000)
	out <- prometheus.MustNewConstMetric(failedActions, prometheus.GaugeValue, float64(failed))
	out <- prometheus.MustNewConstMetric(buildInfo, prometheus.GaugeValue, 1, c.version, runtime.Version())
}
