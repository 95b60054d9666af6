# A RoleBinding grants a ClusterRole's rules in its own namespace only.
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: sparkwarden-read
  namespace: default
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
kind: RoleBinding
metadata:
  name: sparkwarden-write
  namespace: default
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: sparkwarden-write
subjects:
  - kind: ServiceAccount
    name: sparkwarden
    namespace: sparkwarden
