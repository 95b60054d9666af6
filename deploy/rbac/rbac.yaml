# The rights come in three roles, so that the exporter-only install can drop
# one and the namespaced install can bind two of them in its namespaces alone.
apiVersion: v1
kind: Namespace
metadata:
  name: sparkwarden
  labels:
    pod-security.kubernetes.io/enforce: restricted
    pod-security.kubernetes.io/warn: restricted
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: sparkwarden
  namespace: sparkwarden
---
# What every install reads at cluster scope.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: sparkwarden-read-classes
rules:
  - apiGroups: [kueue.x-k8s.io]
    resources: [resourceflavors, workloadpriorityclasses]
    verbs: [list]
  - apiGroups: [scheduling.k8s.io]
    resources: [priorityclasses]
    verbs: [list]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: sparkwarden-read
rules:
  - apiGroups: [sparkoperator.k8s.io]
    resources: [sparkapplications]
    verbs: [list]
  - apiGroups: [spark.apache.org]
    resources: [sparkapplications, sparkclusters]
    verbs: [list]
  - apiGroups: [kueue.x-k8s.io]
    resources: [workloads]
    verbs: [list]
  - apiGroups: [""]
    resources: [pods, events]
    verbs: [list]
  - apiGroups: [policy]
    resources: [poddisruptionbudgets]
    verbs: [list]
  # Queues are cluster-scoped: a RoleBinding does not grant them, and a
  # namespaced install does not read them.
  - apiGroups: [scheduling.volcano.sh]
    resources: [podgroups, queues]
    verbs: [list]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: sparkwarden-write
rules:
  - apiGroups: [sparkoperator.k8s.io]
    resources: [sparkapplications]
    verbs: [get, patch]
  - apiGroups: [spark.apache.org]
    resources: [sparkapplications, sparkclusters]
    verbs: [get, patch]
  - apiGroups: [kueue.x-k8s.io]
    resources: [workloads]
    verbs: [get, create, patch, delete]
  - apiGroups: [kueue.x-k8s.io]
    resources: [workloads/status]
    verbs: [patch]
  # Elastic executors: patch lifts the scheduling gate, and delete takes back
  # the executors of an evicted Workload.
  - apiGroups: [""]
    resources: [pods]
    verbs: [patch, delete]
  - apiGroups: [""]
    resources: [events]
    verbs: [create, patch]
  - apiGroups: [policy]
    resources: [poddisruptionbudgets]
    verbs: [create, patch, delete]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: sparkwarden-read-classes
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: sparkwarden-read-classes
subjects:
  - kind: ServiceAccount
    name: sparkwarden
    namespace: sparkwarden
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: sparkwarden-read
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: sparkwarden-read
subjects:
  - kind: ServiceAccount
    name: sparkwarden
    namespace: sparkwarden
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: sparkwarden-write
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: sparkwarden-write
subjects:
  - kind: ServiceAccount
    name: sparkwarden
    namespace: sparkwarden
