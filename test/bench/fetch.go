package main

import (
	"bytes"
	"net/http"
	"net/url"
	"path"
	"time"

	"k8s.io/client-go/rest"

	"github.com/sparkwarden/sparkwarden/test/harness"
)

const fetcherAgent = "bench-fetcher"

var fetchedLists = []string{
	"/apis/sparkoperator.k8s.io/v1beta2/sparkapplications",
	"/apis/kueue.x-k8s.io/v1beta2/workloads",
	"/apis/policy/v1/poddisruptionbudgets",
	"/api/v1/pods",
}

// fetcher is the peer of a settled pass. It reads the lists one after another, as JSON, and decodes nothing.
type fetcher struct {
	t      harness.T
	host   string
	client *http.Client
	page   bytes.Buffer
}

type fetched struct {
	took         time.Duration
	pages, bytes int
}

func newFetcher(t harness.T, account *rest.Config) *fetcher {
	config := rest.CopyConfig(account)
	config.UserAgent, config.DisableCompression, config.Timeout = fetcherAgent, true, harness.Patience
	client, err := rest.HTTPClientFor(config)
	harness.Must(t, err)
	return &fetcher{t: t, host: config.Host, client: client}
}

// fetch pages each list as Sparkwarden did in a pass.
func (f *fetcher) fetch(pass []request) (result fetched) {
	pageSizes := map[string]string{}
	for _, r := range pass {
		pageSizes[r.ObjectRef.Resource] = r.pageSize()
	}
	began := time.Now()
	for _, list := range fetchedLists {
		query := url.Values{}
		if size := pageSizes[path.Base(list)]; size != "" {
			query.Set("limit", size)
		}
		for more := true; more; more = query.Get("continue") != "" {
			page := f.get(list + "?" + query.Encode())
			result.pages++
			result.bytes += len(page)
			query.Set("continue", continueToken(page))
		}
	}
	result.took = time.Since(began)
	return result
}

func (f *fetcher) get(uri string) []byte {
	response, err := f.client.Get(f.host + uri)
	harness.Must(f.t, err)
	defer response.Body.Close()
	f.page.Reset()
	_, err = f.page.ReadFrom(response.Body)
	harness.Must(f.t, err)
	if response.StatusCode != http.StatusOK {
		f.t.Fatalf("%s: %s: %s", uri, response.Status, &f.page)
	}
	return f.page.Bytes()
}

// continueToken looks at the ends alone: a list's metadata comes before the items of a built-in kind, and after those of a CRD.
func continueToken(page []byte) string {
	const reach = 1024
	for _, end := range [][]byte{page[:min(reach, len(page))], page[max(0, len(page)-reach):]} {
		if _, rest, found := bytes.Cut(end, []byte(`"continue":"`)); found {
			token, _, _ := bytes.Cut(rest, []byte(`"`))
			return string(token)
		}
	}
	return ""
}
