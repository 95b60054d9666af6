# On the manager: gives spec.managedBy to each job that names a queue, in the
# namespaces with the label multikueue.sparkwarden.io/dispatch=true. Every queue
# there must have MultiKueue's check. The field cannot be added to a job later.
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingAdmissionPolicy
metadata:
  name: sparkwarden-managed-by
spec:
  failurePolicy: Fail
  reinvocationPolicy: Never
  matchConstraints:
    resourceRules:
      - apiGroups: [sparkoperator.k8s.io]
        apiVersions: ["*"]
        operations: [CREATE]
        resources: [sparkapplications]
      - apiGroups: [spark.apache.org]
        apiVersions: ["*"]
        operations: [CREATE]
        resources: [sparkapplications, sparkclusters]
    objectSelector:
      matchExpressions:
        - {key: kueue.x-k8s.io/queue-name, operator: Exists}
        - {key: kueue.x-k8s.io/queue-name, operator: NotIn, values: [""]}
  matchConditions:
    - name: names-no-manager
      expression: has(object.spec) && !has(object.spec.managedBy)
  mutations:
    - patchType: JSONPatch
      jsonPatch:
        expression: >-
          [JSONPatch{op: "add", path: "/spec/managedBy", value: "kueue.x-k8s.io/multikueue"},
          JSONPatch{op: "add", path: "/spec/suspend", value: true}]
---
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingAdmissionPolicyBinding
metadata:
  name: sparkwarden-managed-by
spec:
  policyName: sparkwarden-managed-by
  matchResources:
    namespaceSelector:
      matchLabels:
        multikueue.sparkwarden.io/dispatch: "true"
