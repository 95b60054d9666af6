package rules

import (
	"time"

	"github.com/sparkwarden/sparkwarden/reconcile/kueue"
	"github.com/sparkwarden/sparkwarden/reconcile/spark"
)

// ReleaseOrphan is for a Workload of ours that has no owner and no job, as after `kubectl delete --cascade=orphan`.
// Kubernetes never collects it. The live pods that may be its job's keep it, until it is evicted.
func ReleaseOrphan(w *kueue.Workload, pods []*spark.Pod) (writes []Write) {
	if len(pods) == 0 && !w.Deleting() {
		return []Write{EndingEviction(w, version(w).Deleting(Tidying, "its job is gone, and has left it without an owner"))}
	}
	for _, pod := range pods {
		if w.Reserved() && w.Revoked() && !pod.Deleting() {
			writes = append(writes, podVersion(pod).Deleting(Evicting, "its job is gone, and "+w.WhyRevoked()).While(version(w)))
		}
	}
	return writes
}

// ReleaseUnsent is for MultiKueue's copy of a Workload that is evicted while it waits for this cluster's checks.
// Its job comes only with an admission, so nothing else would give its quota back.
func ReleaseUnsent(w *kueue.Workload, now time.Time) []Write {
	if !w.Reserved() || !w.Is(kueue.Evicted) || w.Is(kueue.Admitted) {
		return nil
	}
	return []Write{EndingEviction(w, version(w).Patching(Change{Status: w.ReleaseInPlace(now)}, Evicting, "release in place: "+w.WhyRevoked()))}
}
