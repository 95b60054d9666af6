# Kueue reads each job, and copies its status back from the worker. Its own role lacks the rights.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: sparkwarden-multikueue-manager
rules:
  - apiGroups: [sparkoperator.k8s.io]
    resources: [sparkapplications]
    verbs: [get, list, watch]
  - apiGroups: [sparkoperator.k8s.io]
    resources: [sparkapplications/status]
    verbs: [patch]
  - apiGroups: [spark.apache.org]
    resources: [sparkapplications, sparkclusters]
    verbs: [get, list, watch]
  - apiGroups: [spark.apache.org]
    resources: [sparkapplications/status, sparkclusters/status]
    verbs: [patch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: sparkwarden-multikueue-manager
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: sparkwarden-multikueue-manager
subjects:
  - kind: ServiceAccount
    name: kueue-controller-manager
    namespace: kueue-system
