apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - ../rbac
  - cronjob.yaml
# Settings. Add to them from an overlay with "behavior: merge".
configMapGenerator:
  - name: sparkwarden
    namespace: sparkwarden
    literals:
      - SPARKWARDEN_LOG_LEVEL=info
