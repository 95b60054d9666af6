# The account with which the manager's Kueue sends jobs to this cluster.
apiVersion: v1
kind: ServiceAccount
metadata:
  name: sparkwarden-multikueue
  namespace: kueue-system
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: sparkwarden-multikueue
rules:
  - apiGroups: [sparkoperator.k8s.io]
    resources: [sparkapplications]
    verbs: [get, list, watch, create, delete]
  - apiGroups: [spark.apache.org]
    resources: [sparkapplications, sparkclusters]
    verbs: [get, list, watch, create, delete]
  - apiGroups: [kueue.x-k8s.io]
    resources: [workloads]
    verbs: [get, list, watch, create, delete, update]
  - apiGroups: [kueue.x-k8s.io]
    resources: [workloads/status]
    verbs: [get, patch, update]
  # The manager watches every kind that it has enabled, and connects to no worker that refuses one.
  - apiGroups: [batch]
    resources: [jobs]
    verbs: [get, list, watch, create, delete]
  - apiGroups: [""]
    resources: [pods]
    verbs: [get, list, watch, create, delete]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: sparkwarden-multikueue
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: sparkwarden-multikueue
subjects:
  - kind: ServiceAccount
    name: sparkwarden-multikueue
    namespace: kueue-system
