# Metrics only: no writes, and no right to make any.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - ../deployment
configMapGenerator:
  - name: sparkwarden
    namespace: sparkwarden
    behavior: merge
    literals:
      - SPARKWARDEN_DRY_RUN=true
patches:
  - patch: |
      $patch: delete
      apiVersion: rbac.authorization.k8s.io/v1
      kind: ClusterRole
      metadata:
        name: sparkwarden-write
  - patch: |
      $patch: delete
      apiVersion: rbac.authorization.k8s.io/v1
      kind: ClusterRoleBinding
      metadata:
        name: sparkwarden-write
