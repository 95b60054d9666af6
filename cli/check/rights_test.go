package check

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/matryer/is"
	rbacv1 "k8s.io/api/rbac/v1"

	"github.com/sparkwarden/sparkwarden/reconcile/kube"
	"github.com/sparkwarden/sparkwarden/reconcile/snapshot"
)

func TestCheckAsksForTheRightsThatWeShip(t *testing.T) {
	is := is.New(t)
	file, err := os.Open("../../deploy/rbac/rbac.yaml")
	is.NoErr(err)
	defer file.Close()
	var shipped []string
	is.NoErr(snapshot.EachObject(file, func(found *snapshot.Manifest) error {
		var role rbacv1.ClusterRole
		err := kube.Decode(found.JSON, &role)
		for _, rule := range role.Rules {
			for _, name := range rule.Resources {
				resource, subresource, _ := strings.Cut(name, "/")
				for _, verb := range rule.Verbs {
					shipped = append(shipped, right{Type: kube.Type{APIVersion: rule.APIGroups[0] + "/v", Resource: resource}, subresource: subresource, verb: verb}.String())
				}
			}
		}
		return err
	}))
	// The first is checked in governed namespaces alone, and an install for some namespaces goes without the others.
	checked := []string{"get configmaps", "get queues.scheduling.volcano.sh", "list queues.scheduling.volcano.sh", "watch queues.scheduling.volcano.sh"}
	for _, r := range ourRights() {
		checked = append(checked, r.String())
	}
	is.Equal(slices.Compact(slices.Sorted(slices.Values(shipped))), slices.Sorted(slices.Values(checked))) // ourRights must follow deploy/rbac
}
