# Suspends a job that names a queue as it is created, so that its operator
# cannot start it before Kueue admits it. Updates are left alone: a re-applied
# manifest must not suspend a job that has started.
#
# A ScheduledSparkApplication's runs inherit its labels, and are suspended one
# by one. Its own spec.suspend pauses the schedule, and is not touched.
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingAdmissionPolicy
metadata:
  name: sparkwarden-suspend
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
        - key: kueue.x-k8s.io/queue-name
          operator: Exists
        - key: kueue.x-k8s.io/queue-name
          operator: NotIn
          values: [""]
  mutations:
    # An apply configuration would be an error on a CRD that has no spec.suspend.
    - patchType: JSONPatch
      jsonPatch:
        expression: >-
          has(object.spec)
          ? [JSONPatch{op: "add", path: "/spec/suspend", value: true}]
          : [JSONPatch{op: "add", path: "/spec", value: {"suspend": true}}]
---
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingAdmissionPolicyBinding
metadata:
  name: sparkwarden-suspend
spec:
  policyName: sparkwarden-suspend
