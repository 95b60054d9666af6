apiVersion: v1
items:
- apiVersion: kueue.x-k8s.io/v1beta2
  kind: ResourceFlavor
  metadata:
    creationTimestamp: "2026-03-01T12:00:00Z"
    generation: 1
    name: on-demand
    resourceVersion: "1"
    uid: uid-0
  spec:
    nodeLabels:
      pool: on-demand
- apiVersion: kueue.x-k8s.io/v1beta2
  kind: ResourceFlavor
  metadata:
    creationTimestamp: "2026-03-01T12:00:00Z"
    generation: 1
    name: spot
    resourceVersion: "2"
    uid: uid-1
  spec:
    nodeLabels:
      pool: spot
    tolerations:
    - effect: NoSchedule
      key: spot
      operator: Exists
- apiVersion: kueue.x-k8s.io/v1beta2
  kind: WorkloadPriorityClass
  metadata:
    creationTimestamp: "2026-03-01T12:00:00Z"
    generation: 1
    name: low
    resourceVersion: "3"
    uid: uid-2
  value: 100
- apiVersion: kueue.x-k8s.io/v1beta2
  kind: WorkloadPriorityClass
  metadata:
    creationTimestamp: "2026-03-01T12:00:00Z"
    generation: 1
    name: normal
    resourceVersion: "4"
    uid: uid-3
  value: 200
- apiVersion: kueue.x-k8s.io/v1beta2
  kind: WorkloadPriorityClass
  metadata:
    creationTimestamp: "2026-03-01T12:00:00Z"
    generation: 1
    name: high
    resourceVersion: "5"
    uid: uid-4
  value: 300
- apiVersion: spark.apache.org/v1
  kind: SparkApplication
  metadata:
    annotations:
      sparkwarden.io/driver-pdb: 'maxUnavailable: 1'
      sparkwarden.io/executor-pdb: 'maxUnavailable: 1'
      sparkwarden.io/failed-start: '{"of":"6e66a9fb477c384e","message":"pod set driver:
        with admission check provision, node selector pool is both \"on-demand\" and
        \"neither\"; edit the job, now at generation 4, to queue it again"}'
      sparkwarden.io/history: '{"job":"uid-5","through":"0ee62363be240fb7","waitedSeconds":1,"evictions":1,"recent":[{"at":"2026-03-01T12:00:33Z","reason":"PodsReadyTimeout","lostCPUSeconds":78}],"waitingSince":"2026-03-01T12:00:33Z"}'
      sparkwarden.io/start: '{"v":1,"jobUID":"uid-5","workload":"job0-spark-3cc825eb55","workloadUID":"uid-11","admittedAt":"2026-03-01T12:00:07Z","at":"2026-03-01T12:00:09Z","generation":3,"specDigest":"e171e2d41648467c","edits":[{"path":["driverSpec"],"value":{},"scaffold":true},{"path":["driverSpec","podTemplateSpec"],"value":{},"scaffold":true},{"path":["driverSpec","podTemplateSpec","metadata"],"value":{},"scaffold":true},{"path":["driverSpec","podTemplateSpec","metadata","labels"],"value":{},"scaffold":true},{"path":["driverSpec","podTemplateSpec","metadata","labels","example.com/ticket"],"value":"t14"},{"path":["driverSpec","podTemplateSpec","metadata","labels","kueue.x-k8s.io/cluster-queue-name"],"value":"spark"},{"path":["driverSpec","podTemplateSpec","metadata","labels","kueue.x-k8s.io/local-queue-name"],"value":"team"},{"path":["driverSpec","podTemplateSpec","metadata","labels","kueue.x-k8s.io/podset"],"value":"driver"},{"path":["driverSpec","podTemplateSpec","metadata","annotations"],"value":{},"scaffold":true},{"path":["driverSpec","podTemplateSpec","metadata","annotations","example.com/ticket"],"value":"t14"},{"path":["driverSpec","podTemplateSpec","spec"],"value":{},"scaffold":true},{"path":["driverSpec","podTemplateSpec","spec","nodeSelector"],"value":{},"scaffold":true},{"path":["driverSpec","podTemplateSpec","spec","nodeSelector","pool"],"value":"on-demand"},{"path":["executorSpec"],"value":{},"scaffold":true},{"path":["executorSpec","podTemplateSpec"],"value":{},"scaffold":true},{"path":["executorSpec","podTemplateSpec","metadata"],"value":{},"scaffold":true},{"path":["executorSpec","podTemplateSpec","metadata","labels"],"value":{},"scaffold":true},{"path":["executorSpec","podTemplateSpec","metadata","labels","example.com/ticket"],"value":"t14"},{"path":["executorSpec","podTemplateSpec","metadata","labels","kueue.x-k8s.io/cluster-queue-name"],"value":"spark"},{"path":["executorSpec","podTemplateSpec","metadata","labels","kueue.x-k8s.io/local-queue-name"],"value":"team"},{"path":["executorSpec","podTemplateSpec","metadata","labels","kueue.x-k8s.io/podset"],"value":"executor"},{"path":["executorSpec","podTemplateSpec","metadata","annotations"],"value":{},"scaffold":true},{"path":["executorSpec","podTemplateSpec","metadata","annotations","example.com/ticket"],"value":"t14"},{"path":["executorSpec","podTemplateSpec","spec"],"value":{},"scaffold":true},{"path":["executorSpec","podTemplateSpec","spec","nodeSelector"],"value":{},"scaffold":true},{"path":["executorSpec","podTemplateSpec","spec","nodeSelector","pool"],"value":"on-demand"}]}'
    creationTimestamp: "2026-03-01T12:00:00Z"
    generation: 4
    labels:
      kueue.x-k8s.io/priority-class: high
      kueue.x-k8s.io/queue-name: team
    name: job0
    namespace: spark
    resourceVersion: "39"
    uid: uid-5
  spec:
    driverSpec:
      podTemplateSpec:
        metadata:
          annotations:
            example.com/ticket: t14
          labels:
            example.com/ticket: t14
            kueue.x-k8s.io/cluster-queue-name: spark
            kueue.x-k8s.io/local-queue-name: team
            kueue.x-k8s.io/podset: driver
        spec:
          nodeSelector:
            pool: on-demand
    executorSpec:
      podTemplateSpec:
        metadata:
          annotations:
            example.com/ticket: t14
          labels:
            example.com/ticket: t14
            kueue.x-k8s.io/cluster-queue-name: spark
            kueue.x-k8s.io/local-queue-name: team
            kueue.x-k8s.io/podset: executor
        spec:
          nodeSelector:
            pool: on-demand
    sparkConf:
      spark.executor.cores: "1"
      spark.executor.instances: "2"
    suspend: true
  status:
    currentState:
      currentStateSummary: Submitted
      lastTransitionTime: "2026-03-01T12:00:00Z"
- apiVersion: kueue.x-k8s.io/v1beta2
  kind: Workload
  metadata:
    annotations:
      sparkwarden.io/options: '{"sparkwarden.io/driver-pdb":"maxUnavailable: 1","sparkwarden.io/executor-pdb":"minAvailable:
        50%"}'
      sparkwarden.io/shape: 4449faef601bedc1
    creationTimestamp: "2026-03-01T12:00:06Z"
    generation: 3
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      kueue.x-k8s.io/job-uid: uid-5
    name: job0-spark-3cc825eb55
    namespace: spark
    ownerReferences:
    - apiVersion: spark.apache.org/v1
      controller: true
      kind: SparkApplication
      name: job0
      uid: uid-5
    resourceVersion: "38"
    uid: uid-11
  spec:
    active: true
    podSets:
    - count: 1
      name: driver
      template:
        metadata:
          annotations:
            sparkwarden.io/placement: c1abc5b2aaf8a3e7
        spec:
          containers:
          - name: spark-kubernetes-driver
            resources:
              limits:
                memory: 1408Mi
              requests:
                cpu: "1"
                memory: 1408Mi
    - count: 2
      name: executor
      template:
        metadata:
          annotations:
            sparkwarden.io/placement: c1abc5b2aaf8a3e7
        spec:
          containers:
          - name: spark-kubernetes-executor
            resources:
              limits:
                memory: 1408Mi
              requests:
                cpu: "1"
                memory: 1408Mi
    priority: 300
    priorityClassRef:
      group: kueue.x-k8s.io
      kind: WorkloadPriorityClass
      name: high
    queueName: team
  status:
    accumulatedPastExecutionTimeSeconds: 27
    admission:
      clusterQueue: spark
      podSetAssignments:
      - count: 1
        flavors:
          cpu: on-demand
        name: driver
        resourceUsage:
          cpu: "1"
      - count: 2
        flavors:
          cpu: on-demand
        name: executor
        resourceUsage:
          cpu: "2"
    admissionChecks:
    - name: provision
      podSetUpdates:
      - annotations:
          example.com/ticket: t33
        labels:
          example.com/ticket: t33
        name: driver
        nodeSelector:
          pool: neither
      - annotations:
          example.com/ticket: t33
        labels:
          example.com/ticket: t33
        name: executor
      state: Ready
    conditions:
    - lastTransitionTime: "2026-03-01T12:00:37Z"
      message: QuotaReserved
      reason: QuotaReserved
      status: "True"
      type: QuotaReserved
    - lastTransitionTime: "2026-03-01T12:00:38Z"
      message: Admitted
      reason: Admitted
      status: "True"
      type: Admitted
    - lastTransitionTime: "2026-03-01T12:00:37Z"
      message: QuotaReserved
      reason: QuotaReserved
      status: "False"
      type: Evicted
    - lastTransitionTime: "2026-03-01T12:00:37Z"
      message: BackoffFinished
      reason: BackoffFinished
      status: "True"
      type: Requeued
    - lastTransitionTime: "2026-03-01T12:00:34Z"
      message: The job is stopped
      observedGeneration: 2
      reason: WaitForStart
      status: "False"
      type: PodsReady
    - lastTransitionTime: "2026-03-01T12:00:38Z"
      message: 'pod set driver: with admission check provision, node selector pool
        is both "on-demand" and "neither"; edit the job, now at generation 4, to queue
        it again'
      observedGeneration: 3
      reason: FailedToStart
      status: "True"
      type: Finished
    schedulingStats:
      evictions:
      - count: 1
        reason: PodsReadyTimeout
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-01T12:00:06Z"
  involvedObject:
    apiVersion: spark.apache.org/v1
    kind: SparkApplication
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:06Z"
  message: waiting for quota in queue team
  metadata:
    creationTimestamp: "2026-03-01T12:00:06Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/notice: "true"
    name: job0-f495290dbc571007
    namespace: spark
    resourceVersion: "13"
    uid: uid-12
  reason: KueueAdmissionPending
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-01T12:00:09Z"
  involvedObject:
    apiVersion: spark.apache.org/v1
    kind: SparkApplication
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:09Z"
  message: admitted by ClusterQueue spark with 3 cpu, 4224Mi
  metadata:
    creationTimestamp: "2026-03-01T12:00:09Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
    name: job0-3bdcad9326e8733e
    namespace: spark
    resourceVersion: "20"
    uid: uid-19
  reason: KueueAdmitted
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-01T12:00:34Z"
  involvedObject:
    apiVersion: spark.apache.org/v1
    kind: SparkApplication
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:34Z"
  message: 'Workload job0-spark-3cc825eb55 was evicted (PodsReadyTimeout): PodsReadyTimeout'
  metadata:
    creationTimestamp: "2026-03-01T12:00:34Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/notice: "true"
    name: job0-fefb45b8a1c483a4
    namespace: spark
    resourceVersion: "25"
    uid: uid-24
  reason: KueueEvicted
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-01T12:00:34Z"
  involvedObject:
    apiVersion: spark.apache.org/v1
    kind: SparkApplication
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:34Z"
  message: 'deactivated: set spec.active to true on Workload job0-spark-3cc825eb55
    to queue the job again'
  metadata:
    creationTimestamp: "2026-03-01T12:00:34Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/notice: "true"
    name: job0-6bcae1290eb4caf6
    namespace: spark
    resourceVersion: "30"
    uid: uid-29
  reason: KueueAdmissionPending
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-01T12:00:38Z"
  involvedObject:
    apiVersion: spark.apache.org/v1
    kind: SparkApplication
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:38Z"
  message: 'pod set driver: with admission check provision, node selector pool is
    both "on-demand" and "neither"; edit the job, now at generation 4, to queue it
    again'
  metadata:
    creationTimestamp: "2026-03-01T12:00:38Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/notice: "true"
    name: job0-e214527e1fe48cb2
    namespace: spark
    resourceVersion: "40"
    uid: uid-39
  reason: FailedToStart
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Warning
kind: List
