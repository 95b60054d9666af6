apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - prometheusrule.yaml
  - servicemonitor.yaml
configMapGenerator:
  - name: sparkwarden-dashboard
    namespace: sparkwarden
    files:
      - sparkwarden.json=dashboard.json
    options:
      disableNameSuffixHash: true
      labels:
        # The label that the dashboard sidecar of Grafana's Helm chart looks for.
        grafana_dashboard: "1"
