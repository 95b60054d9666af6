# Manages the namespace "default" alone. docs/install.md shows how to name others.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - ../deployment
  - rolebindings.yaml
configMapGenerator:
  - name: sparkwarden
    namespace: sparkwarden
    behavior: merge
    literals:
      - SPARKWARDEN_NAMESPACES=default
patches:
  - patch: |
      $patch: delete
      apiVersion: rbac.authorization.k8s.io/v1
      kind: ClusterRoleBinding
      metadata:
        name: sparkwarden-read
  - patch: |
      $patch: delete
      apiVersion: rbac.authorization.k8s.io/v1
      kind: ClusterRoleBinding
      metadata:
        name: sparkwarden-write
