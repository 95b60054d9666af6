# Keeps the scheduling gate, and the labels by which a pod is counted, from
# everyone who could not admit a Workload anyway. That right, "patch" on
# workloads/status, is Sparkwarden's, Kueue's and a cluster administrator's.
#
# It applies in every namespace, since elastic executors have the gate too.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: sparkwarden-guard
  labels:
    app.kubernetes.io/name: sparkwarden
spec:
  failurePolicy: Fail
  matchConstraints:
    resourceRules:
      # A write to the status can change labels too.
      - apiGroups: [""]
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [pods, pods/status]
    # An update is selected by its labels before or after.
    objectSelector:
      matchExpressions:
        - {key: spark-role, operator: Exists}
  variables:
    - name: created
      expression: request.operation == "CREATE"
    - name: before
      expression: oldObject.metadata.?labels.orValue({})
    - name: after
      expression: object.metadata.?labels.orValue({})
    - name: counted
      expression: >-
        "sparkwarden.io/queue" in variables.before || "sparkwarden.io/workload" in variables.before ||
        namespaceObject.metadata.?labels[?"sparkwarden.io/queue"].orValue("") != ""
    - name: identity
      expression: >-
        ["spark-role", "spark-app-selector", "sparkoperator.k8s.io/app-name", "sparkoperator.k8s.io/connect-name",
        "spark.operator/spark-app-name", "spark.operator/spark-cluster-name"]
    # Its owner may move a pod to another queue for as long as it waits at the gate.
    - name: moved
      expression: >-
        oldObject.spec.?schedulingGates.orValue([]).exists(gate, gate.name == "sparkwarden.io/quota") &&
        "sparkwarden.io/queue" in variables.before && variables.after[?"sparkwarden.io/queue"].orValue("") != ""
    - name: relabelled
      expression: >-
        (["sparkwarden.io/queue", "sparkwarden.io/workload"] + (variables.counted ? variables.identity : []))
        .filter(key, variables.before[?key] != variables.after[?key] && !(key == "sparkwarden.io/queue" && variables.moved))
    - name: lifted
      expression: >-
        oldObject.spec.?schedulingGates.orValue([]).exists(gate, gate.name == "sparkwarden.io/quota") &&
        !object.spec.?schedulingGates.orValue([]).exists(gate, gate.name == "sparkwarden.io/quota")
    - name: trusted
      expression: >-
        authorizer.group("kueue.x-k8s.io").resource("workloads").subresource("status")
        .namespace(request.namespace).check("patch").allowed()
  validations:
    - expression: '!variables.created || !("sparkwarden.io/workload" in variables.after)'
      reason: Forbidden
      message: a pod must not be created with the label sparkwarden.io/workload, which Sparkwarden sets as it lets the pod in
    - expression: variables.created || !variables.lifted || variables.trusted
      reason: Forbidden
      message: only Sparkwarden may lift the scheduling gate sparkwarden.io/quota; "sparkwarden status" says what the pod waits for
    - expression: variables.created || size(variables.relabelled) == 0 || variables.trusted
      reason: Forbidden
      messageExpression: '"only Sparkwarden may change the label " + variables.relabelled[0] + " of a Spark pod"'
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: sparkwarden-guard
  labels:
    app.kubernetes.io/name: sparkwarden
spec:
  policyName: sparkwarden-guard
  validationActions: [Deny]
---
# The API server can copy a Binding's labels to its pod, past the policy above.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: sparkwarden-guard-scheduling
  labels:
    app.kubernetes.io/name: sparkwarden
spec:
  failurePolicy: Fail
  matchConstraints:
    resourceRules:
      - apiGroups: [""]
        apiVersions: [v1]
        operations: [CREATE]
        resources: [pods/binding, bindings]
  validations:
    - expression: >-
        !object.metadata.?labels.orValue({}).exists(key, key in ["sparkwarden.io/queue", "sparkwarden.io/workload",
        "spark-role", "spark-app-selector", "sparkoperator.k8s.io/app-name", "sparkoperator.k8s.io/connect-name",
        "spark.operator/spark-app-name", "spark.operator/spark-cluster-name"])
      reason: Forbidden
      message: a Binding must not carry the labels by which Sparkwarden counts a Spark pod
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: sparkwarden-guard-scheduling
  labels:
    app.kubernetes.io/name: sparkwarden
spec:
  policyName: sparkwarden-guard-scheduling
  validationActions: [Deny]
  matchResources:
    namespaceSelector:
      matchExpressions:
        - {key: sparkwarden.io/queue, operator: Exists}
        - {key: sparkwarden.io/queue, operator: NotIn, values: [""]}
