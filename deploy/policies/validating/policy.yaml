# For clusters without MutatingAdmissionPolicy: refuses a job that names a queue
# and is not created suspended.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: sparkwarden-suspend
spec:
  failurePolicy: Fail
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
      # The refusal of a run shows only in the operator's log, so the schedule's
      # author is told first.
      - apiGroups: [sparkoperator.k8s.io]
        apiVersions: ["*"]
        operations: [CREATE, UPDATE]
        resources: [scheduledsparkapplications]
    objectSelector:
      matchExpressions:
        - key: kueue.x-k8s.io/queue-name
          operator: Exists
        - key: kueue.x-k8s.io/queue-name
          operator: NotIn
          values: [""]
  matchConditions:
    # Removing a finalizer is an update, and must not be refused.
    - name: not-being-deleted
      expression: "!has(object.metadata.deletionTimestamp)"
  variables:
    - name: scheduled
      expression: request.resource.resource == "scheduledsparkapplications"
  validations:
    - expression: variables.scheduled || dyn(object).?spec.?suspend.orValue(false)
      message: >-
        a job with the label kueue.x-k8s.io/queue-name must be created with spec.suspend: true
        (if it was, the Spark operator's CRD is too old to have that field)
    - expression: "!variables.scheduled || dyn(object).?spec.?template.?suspend.orValue(false)"
      message: >-
        a schedule with the label kueue.x-k8s.io/queue-name must have spec.template.suspend: true
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: sparkwarden-suspend
spec:
  policyName: sparkwarden-suspend
  validationActions: [Deny]
