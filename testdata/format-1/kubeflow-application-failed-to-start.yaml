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
  value: 10
- apiVersion: kueue.x-k8s.io/v1beta2
  kind: WorkloadPriorityClass
  metadata:
    creationTimestamp: "2026-03-01T12:00:00Z"
    generation: 1
    name: normal
    resourceVersion: "4"
    uid: uid-3
  value: 20
- apiVersion: kueue.x-k8s.io/v1beta2
  kind: WorkloadPriorityClass
  metadata:
    creationTimestamp: "2026-03-01T12:00:00Z"
    generation: 1
    name: high
    resourceVersion: "5"
    uid: uid-4
  value: 30
- apiVersion: sparkoperator.k8s.io/v1beta2
  kind: SparkApplication
  metadata:
    annotations:
      sparkwarden.io/executor-pdb: 'maxUnavailable: 1'
      sparkwarden.io/min-executors: "1"
      sparkwarden.io/start: '{"v":1,"jobUID":"uid-5","workload":"job0-spark-39977516fc","workloadUID":"uid-8","admittedAt":"2026-03-01T12:00:01Z","generation":2,"specDigest":"ba12c6556100864b","edits":[{"path":["driver","template"],"value":{},"scaffold":true},{"path":["driver","template","metadata"],"value":{},"scaffold":true},{"path":["driver","template","metadata","labels"],"value":{},"scaffold":true},{"path":["driver","template","metadata","labels","example.com/ticket"],"value":"t11"},{"path":["driver","template","metadata","annotations"],"value":{},"scaffold":true},{"path":["driver","template","metadata","annotations","example.com/ticket"],"value":"t11"},{"path":["driver","template","spec"],"value":{},"scaffold":true},{"path":["driver","template","spec","nodeSelector"],"value":{},"scaffold":true},{"path":["driver","template","spec","nodeSelector","pool"],"value":"on-demand"},{"path":["driver","template","spec","containers"],"value":[{"name":"spark-kubernetes-driver"}],"scaffold":true},{"path":["executor","template"],"value":{},"scaffold":true},{"path":["executor","template","metadata"],"value":{},"scaffold":true},{"path":["executor","template","metadata","labels"],"value":{},"scaffold":true},{"path":["executor","template","metadata","labels","example.com/ticket"],"value":"t11"},{"path":["executor","template","metadata","annotations"],"value":{},"scaffold":true},{"path":["executor","template","metadata","annotations","example.com/ticket"],"value":"t11"},{"path":["executor","template","spec"],"value":{},"scaffold":true},{"path":["executor","template","spec","nodeSelector"],"value":{},"scaffold":true},{"path":["executor","template","spec","nodeSelector","pool"],"value":"on-demand"},{"path":["executor","template","spec","containers"],"value":[{"name":"spark-kubernetes-executor"}],"scaffold":true}]}'
    creationTimestamp: "2026-03-01T12:00:00Z"
    generation: 4
    labels:
      kueue.x-k8s.io/priority-class: high
      kueue.x-k8s.io/queue-name: team
    name: job0
    namespace: spark
    resourceVersion: "42"
    uid: uid-5
  spec:
    driver:
      memory: 1g
      template:
        metadata:
          annotations:
            example.com/ticket: t11
          labels:
            example.com/ticket: t11
        spec:
          containers:
          - name: spark-kubernetes-driver
          nodeSelector:
            pool: on-demand
    executor:
      instances: 2
      memory: 1g
      template:
        metadata:
          annotations:
            example.com/ticket: t11
          labels:
            example.com/ticket: t11
        spec:
          containers:
          - name: spark-kubernetes-executor
          nodeSelector:
            pool: on-demand
    restartPolicy:
      onFailureRetries: 1
      type: OnFailure
    sparkConf:
      spark.executor.cores: "1"
    suspend: true
  status:
    applicationState:
      state: SUSPENDED
    executionAttempts: 1
- apiVersion: kueue.x-k8s.io/v1beta2
  kind: Workload
  metadata:
    annotations:
      sparkwarden.io/shape: 8e3bcccea88317c1
    creationTimestamp: "2026-03-01T12:00:41Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      kueue.x-k8s.io/job-uid: uid-5
    name: job0-spark-39977516fc
    namespace: spark
    ownerReferences:
    - apiVersion: sparkoperator.k8s.io/v1beta2
      controller: true
      kind: SparkApplication
      name: job0
      uid: uid-5
    resourceVersion: "57"
    uid: uid-52
  spec:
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
              requests:
                cpu: "1"
                memory: 1408Mi
    - count: 2
      minCount: 1
      name: executor
      template:
        metadata:
          annotations:
            sparkwarden.io/placement: c1abc5b2aaf8a3e7
        spec:
          containers:
          - name: spark-kubernetes-executor
            resources:
              requests:
                cpu: "1"
                memory: 1408Mi
    priority: 30
    priorityClassRef:
      group: kueue.x-k8s.io
      kind: WorkloadPriorityClass
      name: high
    queueName: team
  status:
    admission:
      clusterQueue: shared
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
          example.com/ticket: t54
        labels:
          example.com/ticket: t54
        name: driver
        nodeSelector:
          pool: neither
      - annotations:
          example.com/ticket: t54
        labels:
          example.com/ticket: t54
        name: executor
      state: Ready
    conditions:
    - lastTransitionTime: "2026-03-01T12:00:41Z"
      message: QuotaReserved
      reason: QuotaReserved
      status: "True"
      type: QuotaReserved
    - lastTransitionTime: "2026-03-01T12:00:41Z"
      message: Admitted
      reason: Admitted
      status: "True"
      type: Admitted
    - lastTransitionTime: "2026-03-01T12:00:43Z"
      message: 'pod set driver: with admission check provision, node selector pool
        is both "on-demand" and "neither"; edit the job, now at generation 4, to queue
        it again'
      observedGeneration: 1
      reason: FailedToStart
      status: "True"
      type: Finished
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      example.com/ticket: t11
    creationTimestamp: "2026-03-01T12:00:04Z"
    deletionTimestamp: "2026-03-01T12:00:15Z"
    generation: 1
    labels:
      example.com/ticket: t11
      spark-role: executor
      sparkoperator.k8s.io/app-name: job0
    name: job0-executor-30
    namespace: spark
    resourceVersion: "47"
    uid: uid-30
  spec:
    containers:
    - name: executor
      resources:
        requests:
          cpu: "1"
          memory: 1408Mi
    nodeName: node
    nodeSelector:
      pool: on-demand
  status:
    conditions:
    - status: "True"
      type: Ready
    phase: Running
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-01T12:00:01Z"
  involvedObject:
    apiVersion: sparkoperator.k8s.io/v1beta2
    kind: SparkApplication
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:01Z"
  message: waiting for quota in queue team
  metadata:
    creationTimestamp: "2026-03-01T12:00:01Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/notice: "true"
    name: job0-99f3a79029c8784f
    namespace: spark
    resourceVersion: "10"
    uid: uid-9
  reason: KueueAdmissionPending
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-01T12:00:01Z"
  involvedObject:
    apiVersion: sparkoperator.k8s.io/v1beta2
    kind: SparkApplication
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:01Z"
  message: waiting for admission check provision (Pending)
  metadata:
    creationTimestamp: "2026-03-01T12:00:01Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/notice: "true"
    name: job0-959691182891c16e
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
  firstTimestamp: "2026-03-01T12:00:01Z"
  involvedObject:
    apiVersion: sparkoperator.k8s.io/v1beta2
    kind: SparkApplication
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:01Z"
  message: waiting for admission checks to be confirmed by Kueue
  metadata:
    creationTimestamp: "2026-03-01T12:00:01Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/notice: "true"
    name: job0-a34e4f993ff3165e
    namespace: spark
    resourceVersion: "14"
    uid: uid-13
  reason: KueueAdmissionPending
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-01T12:00:04Z"
  involvedObject:
    apiVersion: sparkoperator.k8s.io/v1beta2
    kind: SparkApplication
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:04Z"
  message: admitted by ClusterQueue shared with 4 cpu, 5632Mi
  metadata:
    creationTimestamp: "2026-03-01T12:00:04Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
    name: job0-7276c923afe55397
    namespace: spark
    resourceVersion: "18"
    uid: uid-17
  reason: KueueAdmitted
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-01T12:00:04Z"
  involvedObject:
    apiVersion: sparkoperator.k8s.io/v1beta2
    kind: SparkApplication
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:04Z"
  message: 'Workload job0-spark-39977516fc was evicted (Preempted): Preempted'
  metadata:
    creationTimestamp: "2026-03-01T12:00:04Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/notice: "true"
    name: job0-ac72bbab0e929a39
    namespace: spark
    resourceVersion: "29"
    uid: uid-28
  reason: KueueEvicted
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Normal
kind: List
