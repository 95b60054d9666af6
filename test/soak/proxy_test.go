package soak

import (
	"bytes"
	"encoding/json"
	"encoding/pem"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strconv"
	"strings"
	"testing"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/rest"

	"github.com/sparkwarden/sparkwarden/test/harness"
)

// call is one request on its way to the API server.
type call struct {
	*http.Request
	// resource and name are empty where the path has none.
	resource, name string

	reply    http.ResponseWriter
	upstream http.Handler
}

// proxy serves on loopback until t ends, and returns the setting that points Sparkwarden at it.
// handle must forward or answer each call, and is called concurrently.
func proxy(t *testing.T, handle func(*call)) string {
	target, err := url.Parse(cluster.Shipped.Host)
	harness.Must(t, err)
	// Killed clients and a restarting server are the point here, and not worth a line each.
	silent := log.New(io.Discard, "", 0)
	upstream := httputil.NewSingleHostReverseProxy(target)
	upstream.ErrorLog = silent
	upstream.Transport, err = rest.TransportFor(rest.AnonymousClientConfig(cluster.Shipped))
	harness.Must(t, err)

	server := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		c := &call{Request: r, reply: w, upstream: upstream}
		c.resource, c.name = subject(r.URL.Path)
		handle(c)
	}))
	server.EnableHTTP2, server.Config.ErrorLog = true, silent
	server.StartTLS() // A kubeconfig's token is sent over TLS alone.
	t.Cleanup(server.Close)

	config := rest.CopyConfig(cluster.Shipped)
	config.Host, config.CAData = server.URL, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: server.Certificate().Raw})
	kubeconfig, err := cluster.WriteKubeconfig(config)
	harness.Must(t, err)
	return "KUBECONFIG=" + kubeconfig
}

// subject reads /api/VERSION or /apis/GROUP/VERSION, then perhaps /namespaces/NAME, then /RESOURCE/NAME.
func subject(path string) (resource, name string) {
	parts := append(strings.Split(path, "/"), make([]string, 6)...)
	if parts[1] == "apis" {
		parts = parts[1:]
	}
	if parts = parts[3:]; parts[0] == "namespaces" {
		parts = parts[2:]
	}
	return parts[0], parts[1]
}

func (c *call) writes() bool { return c.Method != http.MethodGet }

func (c *call) lists() bool { return !c.writes() && c.resource != "" && c.name == "" }

func (c *call) forward() { c.upstream.ServeHTTP(c.reply, c.Request) }

// fetch forwards the call, and keeps the answer from the client.
func (c *call) fetch() *httptest.ResponseRecorder {
	answer := httptest.NewRecorder()
	c.upstream.ServeHTTP(answer, c.Request)
	return answer
}

// mentions looks for text in the body, which can still be forwarded.
func (c *call) mentions(text string) bool {
	body, _ := io.ReadAll(c.Body) // A cut body is refused by the API server.
	c.Body = io.NopCloser(bytes.NewReader(body))
	return bytes.Contains(body, []byte(text))
}

// limit shortens a list's pages, so that few objects need a continue token.
func (c *call) limit(items int) {
	if query := c.URL.Query(); query.Has("limit") {
		query.Set("limit", strconv.Itoa(items))
		c.URL.RawQuery = query.Encode()
	}
}

// fail answers as the API server would.
func (c *call) fail(err *apierrors.StatusError) {
	status := err.Status()
	status.TypeMeta = metav1.TypeMeta{APIVersion: "v1", Kind: "Status"}
	if seconds, delayed := apierrors.SuggestsClientDelay(err); delayed {
		c.reply.Header().Set("Retry-After", strconv.Itoa(seconds))
	}
	c.reply.Header().Set("Content-Type", "application/json")
	c.reply.WriteHeader(int(status.Code))
	_ = json.NewEncoder(c.reply).Encode(status) // The client may have been killed.
}

// hang returns when the client gives up.
func (c *call) hang() { <-c.Context().Done() }

// stall sends half of the answer, and hangs.
func (c *call) stall() {
	answer := c.fetch()
	c.reply.Header().Set("Content-Type", answer.Header().Get("Content-Type"))
	_, _ = c.reply.Write(answer.Body.Next(answer.Body.Len() / 2))
	_ = http.NewResponseController(c.reply).Flush()
	c.hang()
}
