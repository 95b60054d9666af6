package main

import (
	"bytes"
	"encoding/json"
	"io"
	"net/http"

	"github.com/sparkwarden/sparkwarden/test/harness"
)

// etcd is the control plane's store, through its JSON gateway.
type etcd struct {
	t   harness.T
	url string
}

type entry struct {
	Key   []byte `json:"key"`
	Value []byte `json:"value"`
}

// list reads the entries whose key has a prefix.
func (e etcd) list(prefix string) []entry {
	var answer struct{ Kvs []entry }
	harness.Must(e.t, json.Unmarshal(e.post("range", map[string][]byte{"key": []byte(prefix), "range_end": []byte(prefix + "\xff")}), &answer))
	return answer.Kvs
}

// put writes up to 128 entries in one transaction.
func (e etcd) put(entries []entry) {
	var puts []map[string]entry
	for _, stored := range entries {
		puts = append(puts, map[string]entry{"request_put": stored})
	}
	e.post("txn", map[string]any{"success": puts})
}

func (e etcd) post(method string, request any) []byte {
	body, err := json.Marshal(request)
	harness.Must(e.t, err)
	response, err := http.Post(e.url+"/v3/kv/"+method, "application/json", bytes.NewReader(body))
	harness.Must(e.t, err)
	defer response.Body.Close()
	answer, err := io.ReadAll(response.Body)
	harness.Must(e.t, err)
	if response.StatusCode != http.StatusOK {
		e.t.Fatalf("etcd's %s: %s: %s", method, response.Status, answer)
	}
	return answer
}
