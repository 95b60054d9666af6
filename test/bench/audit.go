package main

import (
	"encoding/json"
	"errors"
	"io"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"github.com/sparkwarden/sparkwarden/test/harness"
)

const auditPolicy = `
apiVersion: audit.k8s.io/v1
kind: Policy
omitStages: [RequestReceived]
rules:
- level: Metadata
  users: ["system:serviceaccount:sparkwarden:sparkwarden"]
`

// auditLog is the API server's own record of Sparkwarden's requests.
type auditLog struct {
	t    harness.T
	file *os.File
}

type request struct {
	Verb, RequestURI, UserAgent string
	ObjectRef                   struct{ Resource string }
}

func (r request) pageSize() string {
	_, query, _ := strings.Cut(r.RequestURI, "?")
	values, _ := url.ParseQuery(query) // The API server has accepted it.
	return values.Get("limit")
}

// newAuditLog also returns the flags that make an API server write it.
func newAuditLog(t harness.T) (*auditLog, []string) {
	dir, err := os.MkdirTemp("", "sparkwarden-audit-")
	harness.Must(t, err)
	t.Cleanup(func() { os.RemoveAll(dir) })
	policy := filepath.Join(dir, "policy.yaml")
	harness.Must(t, os.WriteFile(policy, []byte(auditPolicy), 0o600))
	file, err := os.Create(filepath.Join(dir, "audit.log"))
	harness.Must(t, err)
	t.Cleanup(func() { file.Close() })
	return &auditLog{t, file}, []string{"--audit-policy-file=" + policy, "--audit-log-path=" + file.Name(), "--audit-log-maxsize=100000"}
}

// skip forgets the requests so far.
func (a *auditLog) skip() {
	_, err := a.file.Seek(0, io.SeekEnd)
	harness.Must(a.t, err)
}

// take returns the requests since the last call. The peer uses the same account, and is left out.
func (a *auditLog) take() (requests []request) {
	for decoder := json.NewDecoder(a.file); ; {
		var r request
		err := decoder.Decode(&r)
		if errors.Is(err, io.EOF) {
			return requests
		}
		harness.Must(a.t, err)
		if r.UserAgent != fetcherAgent {
			requests = append(requests, r)
		}
	}
}
