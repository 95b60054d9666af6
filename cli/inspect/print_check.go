package inspect

import (
	"fmt"

	"github.com/sparkwarden/sparkwarden/cli/check"
)

// Findings gives each a line, and each remedy another.
func (p *Page) Findings(findings []check.Finding) {
	for _, finding := range findings {
		p.hanging(fmt.Sprintf("%-9s", finding.Result), finding.Subject()+": "+finding.Detail)
		if finding.Remedy != "" {
			p.hanging("         remedy: ", finding.Remedy)
		}
	}
}
