apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata:
  name: sparkwarden
  namespace: sparkwarden
  labels:
    app.kubernetes.io/name: sparkwarden
spec:
  selector:
    matchLabels:
      app.kubernetes.io/name: sparkwarden
  endpoints:
    - port: metrics
      path: /metrics
      interval: 30s
      # Keeps the job's namespace in the label "namespace", instead of Sparkwarden's own.
      honorLabels: true
