package simulation

import (
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// The model follows Kueue's Workload controller. scheduler_test.go has its scheduler.
const (
	podsReadyTimeout = 25 * time.Second
	backoffBase      = 10 * time.Second
	backoffLimit     = 1
	ticketKey        = "example.com/ticket"
)

func (w *world) setCondition(wl *workload, name string, status metav1.ConditionStatus, reason string) {
	meta.SetStatusCondition(&wl.Status.Conditions, metav1.Condition{
		Type: name, Status: status, Reason: reason, Message: reason, LastTransitionTime: metav1.NewTime(w.now),
	})
}

func (w *world) runKueue() bool {
	if w.chance(0.5) && w.schedule() {
		return true
	}
	return oneOf(w, w.workloads, w.reconcileWorkload) || w.schedule()
}

func (w *world) reconcileWorkload(wl *workload) bool {
	requeued, requeue := wl.condition("Requeued"), &wl.Status.Requeue
	switch {
	case wl.is("Finished"):
		return false
	case !wl.active():
		return w.finishDeactivation(wl)
	case wl.is("DeactivationTarget"):
		wl.job.everDeactivated = true
		return w.setActive(wl, false, "deactivated by Kueue")
	case w.now.Before(requeue.At):
		return false
	case requeued.Status == "False" && slices.Contains([]string{"Deactivated", "PodsReadyTimeout", "AdmissionCheck"}, requeued.Reason):
		requeue.At = time.Time{}
		w.setCondition(wl, "Requeued", "True", "BackoffFinished")
		return w.save(wl, "requeued")
	case wl.admission != nil && wl.admission.overtime && wl.is("Admitted"):
		// Kueue does this again and again while the Workload stays admitted, evicted or not.
		wl.Status.PastSeconds = 0
		w.setCondition(wl, "DeactivationTarget", "True", "MaximumExecutionTimeExceeded")
		return w.save(wl, "to be deactivated: its time is up")
	case wl.admission == nil || wl.is("Evicted"):
		return false
	case wl.checkSays("Rejected"):
		w.setCondition(wl, "DeactivationTarget", "True", "AdmissionCheck")
		return w.save(wl, "to be deactivated: its check was rejected")
	case wl.checkSays("Retry"):
		return w.evict(wl, "AdmissionCheck")
	case wl.checkSays("Pending"):
		return w.answerCheck(wl)
	case !wl.is("Admitted"):
		w.setCondition(wl, "Admitted", "True", "Admitted")
		return w.save(wl, "admitted")
	case w.patient || wl.is("PodsReady") || w.now.Before(wl.readyBy()):
		return false
	case requeue.Count >= backoffLimit:
		w.reach("the backoff limit deactivated a Workload")
		w.setCondition(wl, "DeactivationTarget", "True", "RequeuingLimitExceeded")
		return w.save(wl, "to be deactivated: too many timeouts")
	}
	requeue.At = w.now.Add(backoffBase << requeue.Count)
	requeue.Count++
	return w.evict(wl, "PodsReadyTimeout")
}

// readyBy is short, so that it passes in many histories. Only a driver that idles gets Kueue's real half hour:
// one that is held by gate does not say that it may, and so counts as ready only after some minutes.
func (wl *workload) readyBy() time.Time {
	admitted, j := wl.condition("Admitted").LastTransitionTime, wl.job
	if wl.byGate() && !wl.growth() && j.running() && j.attempt.wanted == 0 {
		return admitted.Add(30 * time.Minute)
	}
	return admitted.Add(podsReadyTimeout)
}

func (w *world) setActive(wl *workload, active bool, what string) bool {
	wl.Spec.Active = &active
	wl.Generation++
	return w.save(wl, what)
}

func (w *world) finishDeactivation(wl *workload) bool {
	if wl.is("Evicted") && !wl.is("DeactivationTarget") && wl.Status.Requeue.Count == 0 && wl.Status.Requeue.At.IsZero() {
		return false
	}
	reason := "Deactivated"
	if wl.is("DeactivationTarget") {
		reason += "DueTo" + wl.condition("DeactivationTarget").Reason
	}
	meta.RemoveStatusCondition(&wl.Status.Conditions, "DeactivationTarget")
	wl.Status.Requeue.Count, wl.Status.Requeue.At = 0, time.Time{}
	if wl.is("Evicted") {
		return w.save(wl, "its backoff is forgotten")
	}
	return w.evict(wl, reason)
}

// evict leaves Admitted and QuotaReserved true: releasing the quota is up to whoever made the Workload.
func (w *world) evict(wl *workload, reason string) bool {
	w.reach("eviction: " + reason)
	w.setCondition(wl, "Evicted", "True", reason)
	wl.Status.Stats.Evictions = append(wl.Status.Stats.Evictions, evictionCount{reason, 1})
	for i := range wl.Status.Checks {
		wl.Status.Checks[i].State, wl.Status.Checks[i].Updates = "Pending", nil
	}
	return w.save(wl, "evicted: "+reason)
}

func (w *world) answerCheck(wl *workload) bool {
	check := &wl.Status.Checks[0]
	switch {
	case w.trouble(0.15):
		return w.retryCheck(wl)
	case w.trouble(0.04):
		check.State = "Rejected"
		return w.save(wl, "its check says Rejected")
	}
	check.State, wl.admission.ticket = "Ready", "t"+wl.ResourceVersion
	ticket := map[string]string{ticketKey: wl.admission.ticket}
	for _, set := range wl.Spec.PodSets {
		check.Updates = append(check.Updates, podSetUpdate{Name: set.Name, Labels: ticket, Annotations: ticket})
	}
	if !wl.growth() && w.trouble(0.06) || wl.growth() && w.trouble(0.03) {
		check.Updates[0].NodeSelector = map[string]string{"pool": "neither"}
	}
	return w.save(wl, "its check says Ready")
}

// retryCheck keeps the quota held, and Evicted unset, until the delay is over.
func (w *world) retryCheck(wl *workload) bool {
	wl.Status.Checks[0].State, wl.Status.Requeue.At = "Retry", w.now.Add(w.seconds(6))
	return w.save(wl, "its check says Retry")
}
