# Headless: it exists so that Prometheus finds each replica.
apiVersion: v1
kind: Service
metadata:
  name: sparkwarden
  namespace: sparkwarden
  labels:
    app.kubernetes.io/name: sparkwarden
spec:
  clusterIP: None
  # A replica whose reads fail is not ready, and its metrics are what says so.
  publishNotReadyAddresses: true
  selector:
    app.kubernetes.io/name: sparkwarden
  ports:
    - name: metrics
      port: 8080
      targetPort: metrics
