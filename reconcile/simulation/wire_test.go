package simulation

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing/synctest"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/client-go/rest"

	"github.com/sparkwarden/sparkwarden/reconcile/cluster"
	"github.com/sparkwarden/sparkwarden/reconcile/kube"
	"github.com/sparkwarden/sparkwarden/reconcile/snapshot"
)

// wire reads with the product's own client, over a transport that ends in the model. It needs a synctest bubble,
// in which it can wait until the client has sent all that it will, and then choose which request to answer.
type wire struct {
	in     *instance
	client *cluster.Cluster

	mu      sync.Mutex
	waiting []*call
	// secondPages are the rests of lists, by their continue tokens.
	secondPages [][]byte
	// stage is the furthest in the read order that the client has got for this snapshot.
	stage int
	// unordered says that it is reading other jobs' Workloads, on which no pod's place rests.
	unordered bool
	streams   []*stream
}

// call is something that the product waits for. Its stage in the read order is 0 if it has none.
type call struct {
	name   string
	stage  int
	serve  func()
	served chan struct{}
}

func newWire(in *instance) *wire {
	x := &wire{in: in}
	client, err := cluster.New(&rest.Config{Host: "http://model.invalid", Transport: x}, cluster.Options{})
	if err != nil {
		panic(err)
	}
	x.client = client
	return x
}

// ask returns once the history has chosen to run serve.
func (x *wire) ask(name string, stage int, serve func()) {
	c := &call{name, stage, serve, make(chan struct{})}
	x.mu.Lock()
	x.waiting = append(x.waiting, c)
	x.mu.Unlock()
	<-c.served
}

var readOrder = map[string]int{"sparkapplications": 1, "sparkclusters": 1, "workloads": 2, "pods": 3}

func (x *wire) RoundTrip(r *http.Request) (*http.Response, error) {
	at, query := parseAddress(r.URL.Path), r.URL.Query()
	response := &http.Response{Header: http.Header{"Content-Type": {"application/json"}}}
	stage := readOrder[at.resource]
	sweeps := strings.Contains(r.Header.Get("Accept"), "PartialObjectMetadataList")
	if query.Has("watch") || sweeps || x.unordered {
		stage = 0
	}
	x.ask(fmt.Sprint(r.URL, sweeps), stage, func() {
		if query.Has("watch") {
			response.StatusCode, response.Body = x.openStream(r, at)
			return
		}
		respond := x.respond
		if sweeps {
			respond = x.respondWithMetadata
		}
		status, body := respond(r, at)
		response.StatusCode, response.Body = status, io.NopCloser(bytes.NewReader(body))
	})
	return response, nil
}

// address is what a request's path names.
type address struct{ apiVersion, resource, name, namespace string }

var inNamespace = regexp.MustCompile(`/namespaces/([^/]*)`)

func parseAddress(path string) address {
	var namespace string
	if match := inNamespace.FindStringSubmatch(path); match != nil {
		namespace = match[1]
	}
	parts := append(strings.Split(inNamespace.ReplaceAllString(path, ""), "/"), "", "", "", "")
	if parts[1] == "api" {
		return address{parts[2], parts[3], parts[4], namespace}
	}
	return address{parts[2] + "/" + parts[3], parts[4], parts[5], namespace}
}

func (at address) has(typ kube.Type) bool {
	return typ.APIVersion == at.apiVersion && typ.Resource == at.resource
}

// Read ignores its context, as Fetch does: a killed instance's requests fail one by one, in an order that the seed decides.
func (x *wire) Read(context.Context, ...snapshot.Scope) (s *snapshot.Snapshot, err error) {
	x.stage, x.secondPages = 0, nil
	x.serveWhile(func() { s, err = x.client.Read(context.Background()) })
	return s, err
}

func (x *wire) Fetch(_ context.Context, s *snapshot.Snapshot, wants []snapshot.Source) (err error) {
	x.serveWhile(func() { err = x.client.Fetch(context.Background(), s, wants) })
	return err
}

func (x *wire) serveWhile(read func()) {
	var reading sync.WaitGroup
	reading.Go(read)
	defer reading.Wait()
	for synctest.Wait(); len(x.waiting) > 0; {
		x.serveOne()
	}
}

// serveOne returns when the product has done all that it can with the answer.
func (x *wire) serveOne() {
	slices.SortFunc(x.waiting, func(a, b *call) int { return cmp.Compare(a.name, b.name) })
	x.judgeOrder()
	next := pick(x.in.w, x.waiting)
	x.waiting = slices.DeleteFunc(x.waiting, func(c *call) bool { return c == next })
	next.serve()
	x.in.w.setClock()
	close(next.served)
	synctest.Wait()
}

// setClock brings the bubble's clock, which a loop goes by, up to the world's.
func (w *world) setClock() {
	if w.following && time.Now().Before(w.now) {
		time.Sleep(time.Until(w.now))
		synctest.Wait()
	}
}

// judgeOrder wants each stage to be answered in full before a request of the next is sent.
func (x *wire) judgeOrder() {
	for _, c := range x.waiting {
		x.stage = max(x.stage, c.stage)
	}
	for _, c := range x.waiting {
		if c.stage > 0 && c.stage < x.stage {
			x.in.w.violate(orderedReads, nil, "%s is read too late", c.name)
		}
	}
}

func (x *wire) respond(r *http.Request, at address) (status int, body []byte) {
	w, query := x.in.w, r.URL.Query()
	selector, err := labels.Parse(query.Get("labelSelector"))
	types := slices.DeleteFunc(append(w.types(), configMapType), func(typ kube.Type) bool { return !at.has(typ) })
	switch {
	case err != nil:
		return http.StatusBadRequest, nil
	case r.URL.Path == "/apis":
		return http.StatusOK, encode(w.discovery())
	case r.URL.Path == "/api":
		return http.StatusOK, encode(metav1.APIVersions{Versions: []string{"v1"}})
	case len(types) == 0 && at.name != "":
		return http.StatusNotFound, nil
	case len(types) == 0:
		// Nothing in this history can tell when such a list was read.
		return http.StatusOK, encode(document{"items": []object{}})
	case at.name != "":
		return x.respondWithOne(types[0], at.name)
	case query.Has("continue"):
		if x.in.awaitRead() != nil {
			w.reach("a list failed on its second page")
			return http.StatusGone, nil
		}
		page, _ := strconv.Atoi(query.Get("continue"))
		return http.StatusOK, x.secondPages[page]
	}
	items, err := x.in.list(at.has, selector)
	if err != nil {
		return http.StatusInternalServerError, nil
	}
	items = slices.DeleteFunc(items, func(item object) bool { return at.namespace != "" && at.namespace != item.head().Namespace })
	if half := len(items) / 2; half > 0 && w.trouble(0.3) {
		x.secondPages = append(x.secondPages, encode(document{"items": items[half:]}))
		return http.StatusOK, encode(document{"items": items[:half], "metadata": metav1.ListMeta{Continue: strconv.Itoa(len(x.secondPages) - 1)}})
	}
	return http.StatusOK, encode(document{"items": items})
}

// respondWithMetadata answers a sweep, on which no write may rest.
func (x *wire) respondWithMetadata(r *http.Request, at address) (status int, body []byte) {
	w := x.in.w
	if !x.in.yield() || w.trouble(w.cuts) {
		return http.StatusInternalServerError, nil
	}
	selector, _ := labels.Parse(r.URL.Query().Get("labelSelector"))
	items := []header{}
	for _, item := range w.everything() {
		if h := item.head(); at.has(h.typ) && selector.Matches(labels.Set(h.Labels)) {
			items = append(items, header{APIVersion: "meta.k8s.io/v1", Kind: "PartialObjectMetadata", metadata: h.metadata})
		}
	}
	return http.StatusOK, encode(document{
		"apiVersion": "meta.k8s.io/v1", "kind": "PartialObjectMetadataList", "items": items, "metadata": metav1.ListMeta{ResourceVersion: strconv.Itoa(w.version)},
	})
}

func (x *wire) respondWithOne(typ kube.Type, name string) (status int, body []byte) {
	switch item, err := x.in.get(typ, name); {
	case errors.Is(err, errDenied):
		return http.StatusForbidden, nil
	case err != nil:
		return http.StatusInternalServerError, nil
	case item == nil:
		return http.StatusNotFound, nil
	default:
		return http.StatusOK, encode(item)
	}
}

// types are those that this history can have objects of.
func (w *world) types() []kube.Type {
	types := []kube.Type{workloadType, flavorType, classType, podType, eventType, budgetType}
	for _, k := range w.kinds {
		if !k.byGate {
			types = append(types, k.Type)
		}
	}
	return types
}

func (w *world) discovery() (list metav1.APIGroupList) {
	for _, typ := range w.types() {
		list.Groups = append(list.Groups, metav1.APIGroup{Versions: []metav1.GroupVersionForDiscovery{{GroupVersion: typ.APIVersion}}})
	}
	return list
}
