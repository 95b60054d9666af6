package simulation

import (
	"bytes"
	"io"
	"net/http"
	"slices"
	"strconv"
	"testing/synctest"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/sparkwarden/sparkwarden/reconcile/kube"
)

// change is one entry in the API server's log. The log has one for each version of the store.
type change struct {
	typ kube.Type
	// role is the one label that changes are selected by.
	role  string
	event []byte
}

func (w *world) logChange(h *header) {
	if !w.following {
		return
	}
	what := "MODIFIED"
	if h.gone {
		what = "DELETED"
	}
	partial := header{APIVersion: "meta.k8s.io/v1", Kind: "PartialObjectMetadata", metadata: h.metadata}
	w.changes = append(w.changes, change{h.typ, h.Labels[roleLabel], encode(document{"type": what, "object": partial})})
}

// stream is one open request for changes.
type stream struct {
	at       address
	selector labels.Selector
	// version is that of the last change that it was offered.
	version int
	// heldUntil is a step of the history.
	heldUntil int
	body      *io.PipeWriter
	events    chan []byte
	done      chan struct{}
}

func (x *wire) openStream(r *http.Request, at address) (status int, body io.ReadCloser) {
	query := r.URL.Query()
	// A loop opens many at once, so at the usual rate of faults it would hardly ever follow changes.
	if !x.in.yield() || x.in.w.trouble(x.in.w.cuts) {
		x.in.w.reach("a request for changes was refused with 410 Gone")
		return http.StatusGone, io.NopCloser(bytes.NewReader(tooOld))
	}
	selector, _ := labels.Parse(query.Get("labelSelector"))
	version, _ := strconv.Atoi(query.Get("resourceVersion"))
	s := &stream{at: at, selector: selector, version: version, events: make(chan []byte, 1024), done: make(chan struct{})}
	body, s.body = io.Pipe()
	x.streams = append(x.streams, s)
	go s.send(r, time.After(30*time.Minute))
	return http.StatusOK, body
}

// send ends the response as a real server and transport would. A nil event ends it early.
func (s *stream) send(r *http.Request, timeout <-chan time.Time) {
	defer close(s.done)
	defer func() { _ = s.body.CloseWithError(r.Context().Err()) }()
	for {
		select {
		case <-r.Context().Done():
			return
		case <-timeout:
			return
		case event := <-s.events:
			if event == nil {
				return
			}
			_, _ = s.body.Write(event)
		}
	}
}

func (s *stream) ended() bool {
	select {
	case <-s.done:
		return true
	default:
		return false
	}
}

var tooOld = func() []byte {
	status := apierrors.NewResourceExpired("too old resource version").Status()
	status.APIVersion, status.Kind = "v1", "Status"
	return encode(status)
}()

// tellChanges sends each stream what is new, unless a fault hits it. It reports whether it lost a change without saying so.
func (x *wire) tellChanges() (dropped bool) {
	w := x.in.w
	x.streams = slices.DeleteFunc(x.streams, (*stream).ended)
	for _, s := range x.streams {
		for s.version < w.version && (w.calm || w.steps >= s.heldUntil) && !s.ended() {
			c := w.changes[s.version]
			if !s.at.has(c.typ) || c.role == "" && !s.selector.Empty() {
				s.version++
				continue
			}
			switch {
			case w.trouble(w.delays):
				w.reach("a change was delayed")
				s.heldUntil = w.steps + 1 + w.random.IntN(80)
				continue
			case w.trouble(w.drops):
				w.reach("a change was dropped")
				dropped = true
			case w.trouble(w.cuts):
				w.reach("changes were cut off with 410 Gone")
				s.events <- slices.Concat([]byte(`{"type":"ERROR","object":`), tooOld, []byte("}"))
				s.events <- nil
			case w.trouble(w.cuts):
				w.reach("a request for changes ended early")
				s.events <- nil
			default:
				s.events <- c.event
			}
			s.version++
			synctest.Wait()
		}
	}
	return dropped
}
