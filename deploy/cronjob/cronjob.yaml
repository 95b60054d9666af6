apiVersion: batch/v1
kind: CronJob
metadata:
  name: sparkwarden
  namespace: sparkwarden
  labels:
    app.kubernetes.io/name: sparkwarden
spec:
  schedule: "* * * * *"
  concurrencyPolicy: Forbid
  startingDeadlineSeconds: 50
  successfulJobsHistoryLimit: 1
  failedJobsHistoryLimit: 3
  jobTemplate:
    metadata:
      labels:
        app.kubernetes.io/name: sparkwarden
    spec:
      # The next minute's run is the retry.
      backoffLimit: 0
      # With Forbid, a run that hangs would block every later one.
      activeDeadlineSeconds: 300
      template:
        metadata:
          labels:
            app.kubernetes.io/name: sparkwarden
        spec:
          restartPolicy: Never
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
              args: [once]
              # A run ends before it is scraped: set SPARKWARDEN_PUSHGATEWAY_URL here for metrics.
              envFrom:
                - configMapRef:
                    name: sparkwarden
                    optional: true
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
