package reconcile_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/matryer/is"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/sparkwarden/sparkwarden/reconcile"
	"github.com/sparkwarden/sparkwarden/reconcile/plan"
)

type writerFunc func(plan.Action) error

func (writerFunc) Check(context.Context, plan.Guard) error             { return nil }
func (w writerFunc) Write(_ context.Context, action plan.Action) error { return w(action) }

func in(namespace, name string) plan.Action {
	return plan.Action{Target: plan.Target{Namespace: namespace, Name: name}}
}

func TestAnOptionalWriteWithoutTheRightIsSkipped(t *testing.T) {
	optional := func(namespace string) plan.Action {
		action := in(namespace, "group")
		action.Optional = true
		return action
	}
	var tried, skipped []string
	applier := reconcile.Applier{
		Workers: 1, Done: func(plan.Action, error) {},
		Skipped: func(action plan.Action, _ error) { skipped = append(skipped, action.Namespace) },
		Writer: writerFunc(func(action plan.Action) error {
			tried = append(tried, action.Namespace)
			return map[string]error{
				"denied": apierrors.NewForbidden(schema.GroupResource{}, action.Name, errors.New("no")),
				"down":   errors.New("timeout"),
			}[action.Namespace]
		}),
	}
	outcome := applier.Apply(t.Context(), chain(plan.Tidying,
		optional("denied"), event("unsaid", true, false), optional("denied"), optional("allowed"), optional("down"), in("denied", "required")), time.Hour)
	is.New(t).Equal(tried, []string{"denied", "allowed", "down", "denied"})
	is.New(t).Equal(skipped, []string{"denied"})
	is.New(t).Equal(outcome, reconcile.Outcome{Applied: 1, Failed: 2})
}

func TestANamespaceWhoseWritesHangDelaysOthersOnlyBriefly(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const webhookTimeout = 10 * time.Second
		var chains []plan.Chain
		for i := range 100 {
			chains = append(chains, chain(plan.Starting, in("broken", fmt.Sprint(i)))...)
		}
		chains = slices.Concat(chains, chain(plan.Queueing, in("healthy", "job")))

		var mu sync.Mutex
		tried := map[plan.Target]time.Time{}
		applier := reconcile.Applier{Workers: 8, Done: func(plan.Action, error) {}, Writer: writerFunc(func(action plan.Action) error {
			mu.Lock()
			tried[action.Target] = time.Now()
			mu.Unlock()
			if action.Namespace == "healthy" {
				return nil
			}
			time.Sleep(webhookTimeout)
			return errors.New("the webhook timed out")
		})}
		is, began := is.New(t), time.Now()
		outcome := applier.Apply(t.Context(), chains, time.Second)
		is.Equal(tried[in("healthy", "job").Target].Sub(began), webhookTimeout)
		is.Equal(time.Since(began), 2*webhookTimeout)
		is.Equal(outcome, reconcile.Outcome{Applied: 1, Failed: 16, Deferred: 84})

		for len(tried) < len(chains) && time.Since(began) < 24*time.Hour {
			applier.Apply(t.Context(), chains, time.Second)
		}
		is.Equal(len(tried), len(chains)) // each job has its turn
	})
}
