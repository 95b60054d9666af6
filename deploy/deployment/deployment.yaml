apiVersion: apps/v1
kind: Deployment
metadata:
  name: sparkwarden
  namespace: sparkwarden
  labels:
    app.kubernetes.io/name: sparkwarden
spec:
  # More replicas are safe and need no lease, but each reads the whole cluster.
  replicas: 1
  progressDeadlineSeconds: 600
  selector:
    matchLabels:
      app.kubernetes.io/name: sparkwarden
  template:
    metadata:
      labels:
        app.kubernetes.io/name: sparkwarden
    spec:
      serviceAccountName: sparkwarden
      # A Service named sparkwarden would add SPARKWARDEN_* variables that are not settings.
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 65532
        runAsGroup: 65532
        seccompProfile:
          type: RuntimeDefault
      containers:
        - name: sparkwarden
          image: sparkwarden
          imagePullPolicy: IfNotPresent
          args: [run]
          envFrom:
            - configMapRef:
                name: sparkwarden
                optional: true
          ports:
            - name: metrics
              containerPort: 8080
          livenessProbe:
            httpGet:
              path: /healthz
              port: metrics
            periodSeconds: 20
            timeoutSeconds: 5
          readinessProbe:
            httpGet:
              path: /readyz
              port: metrics
            timeoutSeconds: 5
          resources:
            requests:
              cpu: 100m
              memory: 256Mi
            limits:
              memory: 2Gi
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
