package harness

import (
	"fmt"
	"io"
	"maps"
	"net/http"
	"slices"
	"strings"

	"github.com/prometheus/common/expfmt"
	"github.com/prometheus/common/model"
)

// Metrics is one scrape. A histogram appears as its _bucket, _sum and _count series.
type Metrics model.Vector

// Get fetches a path from a running Sparkwarden.
func (s *Sparkwarden) Get(path string) (status int, body string) {
	s.t.Helper()
	response, err := (&http.Client{Timeout: Patience}).Get(s.URL + path)
	Must(s.t, err)
	defer response.Body.Close()
	content, err := io.ReadAll(response.Body)
	Must(s.t, err)
	return response.StatusCode, string(content)
}

// Metrics scrapes a running Sparkwarden.
func (s *Sparkwarden) Metrics() Metrics {
	s.t.Helper()
	status, body := s.Get("/metrics")
	Must(s.t, Expect(status == http.StatusOK, "/metrics answered %d: %s", status, body))
	metrics, err := ParseMetrics(body)
	Must(s.t, err)
	return metrics
}

// WaitMetric waits until the series that Select picks add up to want.
func (s *Sparkwarden) WaitMetric(want float64, name string, labels ...string) {
	s.t.Helper()
	Eventually(s.t, fmt.Sprintf("%s%v to be %v", name, labels, want), func() error {
		metrics := s.Metrics()
		return Expect(metrics.Sum(name, labels...) == want, "the series are:\n%s", model.Vector(metrics.Select(name)))
	})
}

// ParseMetrics reads Prometheus' text format.
func ParseMetrics(text string) (Metrics, error) {
	parser := expfmt.NewTextParser(model.UTF8Validation)
	families, err := parser.TextToMetricFamilies(strings.NewReader(text))
	if err != nil {
		return nil, err
	}
	samples, err := expfmt.ExtractSamples(&expfmt.DecodeOptions{}, slices.Collect(maps.Values(families))...)
	return Metrics(samples), err
}

// Select returns the series with a name and with labels, each given as label=value.
func (m Metrics) Select(name string, labels ...string) Metrics {
	wanted := append([]string{model.MetricNameLabel + "=" + name}, labels...)
	return slices.DeleteFunc(slices.Clone(m), func(sample *model.Sample) bool {
		return slices.ContainsFunc(wanted, func(pair string) bool {
			label, value, _ := strings.Cut(pair, "=")
			return string(sample.Metric[model.LabelName(label)]) != value
		})
	})
}

// Sum adds up the series that Select picks. With none it is zero.
func (m Metrics) Sum(name string, labels ...string) (sum float64) {
	for _, sample := range m.Select(name, labels...) {
		sum += float64(sample.Value)
	}
	return sum
}
