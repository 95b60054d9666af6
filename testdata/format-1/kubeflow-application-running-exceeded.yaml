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
      sparkwarden.io/executor-pdb: 'minAvailable: 50%'
      sparkwarden.io/start: '{"v":1,"jobUID":"uid-5","workload":"job0-spark-39977516fc","workloadUID":"uid-18","admittedAt":"2026-03-01T12:00:09Z","generation":2,"specDigest":"3e4422f28e5b05e2","edits":[{"path":["driver","template"],"value":{},"scaffold":true},{"path":["driver","template","metadata"],"value":{},"scaffold":true},{"path":["driver","template","metadata","labels"],"value":{},"scaffold":true},{"path":["driver","template","metadata","labels","example.com/ticket"],"value":"t20"},{"path":["driver","template","metadata","annotations"],"value":{},"scaffold":true},{"path":["driver","template","metadata","annotations","example.com/ticket"],"value":"t20"},{"path":["driver","template","spec"],"value":{},"scaffold":true},{"path":["driver","template","spec","nodeSelector"],"value":{},"scaffold":true},{"path":["driver","template","spec","nodeSelector","pool"],"value":"on-demand"},{"path":["driver","template","spec","containers"],"value":[{"name":"spark-kubernetes-driver"}],"scaffold":true},{"path":["executor","template"],"value":{},"scaffold":true},{"path":["executor","template","metadata"],"value":{},"scaffold":true},{"path":["executor","template","metadata","labels"],"value":{},"scaffold":true},{"path":["executor","template","metadata","labels","example.com/ticket"],"value":"t20"},{"path":["executor","template","metadata","annotations"],"value":{},"scaffold":true},{"path":["executor","template","metadata","annotations","example.com/ticket"],"value":"t20"},{"path":["executor","template","spec"],"value":{},"scaffold":true},{"path":["executor","template","spec","nodeSelector"],"value":{},"scaffold":true},{"path":["executor","template","spec","nodeSelector","pool"],"value":"on-demand"},{"path":["executor","template","spec","containers"],"value":[{"name":"spark-kubernetes-executor"}],"scaffold":true}]}'
    creationTimestamp: "2026-03-01T12:00:00Z"
    generation: 2
    labels:
      kueue.x-k8s.io/priority-class: normal
      kueue.x-k8s.io/queue-name: team
    name: job0
    namespace: spark
    resourceVersion: "33"
    uid: uid-5
  spec:
    driver:
      memory: 1g
      template:
        metadata:
          annotations:
            example.com/ticket: t20
          labels:
            example.com/ticket: t20
        spec:
          containers:
          - name: spark-kubernetes-driver
          nodeSelector:
            pool: on-demand
    executor:
      instances: 1
      memory: 1g
      template:
        metadata:
          annotations:
            example.com/ticket: t20
          labels:
            example.com/ticket: t20
        spec:
          containers:
          - name: spark-kubernetes-executor
          nodeSelector:
            pool: on-demand
    restartPolicy:
      onFailureRetries: 0
      type: OnFailure
    sparkConf:
      spark.executor.cores: "2"
    suspend: false
  status:
    applicationState:
      state: RUNNING
    executionAttempts: 1
- apiVersion: kueue.x-k8s.io/v1beta2
  kind: Workload
  metadata:
    annotations:
      sparkwarden.io/exceeded: "true"
      sparkwarden.io/shape: older
    creationTimestamp: "2026-03-01T12:00:07Z"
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
    resourceVersion: "37"
    uid: uid-18
  spec:
    podSets:
    - count: 1
      name: driver
      template:
        metadata:
          annotations:
            sparkwarden.io/placement: older
        spec:
          containers:
          - name: spark-kubernetes-driver
            resources:
              requests:
                cpu: "1"
                memory: 1400Mi
    - count: 1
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
                cpu: "2"
                memory: 1408Mi
    priority: 20
    priorityClassRef:
      group: kueue.x-k8s.io
      kind: WorkloadPriorityClass
      name: normal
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
      - count: 1
        flavors:
          cpu: on-demand
        name: executor
        resourceUsage:
          cpu: "2"
    admissionChecks:
    - name: provision
      podSetUpdates:
      - annotations:
          example.com/ticket: t20
        labels:
          example.com/ticket: t20
        name: driver
      - annotations:
          example.com/ticket: t20
        labels:
          example.com/ticket: t20
        name: executor
      state: Ready
    conditions:
    - lastTransitionTime: "2026-03-01T12:00:08Z"
      message: QuotaReserved
      reason: QuotaReserved
      status: "True"
      type: QuotaReserved
    - lastTransitionTime: "2026-03-01T12:00:09Z"
      message: Admitted
      reason: Admitted
      status: "True"
      type: Admitted
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      example.com/ticket: t20
    creationTimestamp: "2026-03-01T12:00:13Z"
    generation: 1
    labels:
      example.com/ticket: t20
      spark-role: driver
      sparkoperator.k8s.io/app-name: job0
    name: job0-driver
    namespace: spark
    ownerReferences:
    - apiVersion: sparkoperator.k8s.io/v1beta2
      controller: true
      kind: SparkApplication
      name: job0
      uid: uid-5
    resourceVersion: "32"
    uid: uid-29
  spec:
    containers:
    - name: driver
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
  kind: Pod
  metadata:
    annotations:
      example.com/ticket: t20
    creationTimestamp: "2026-03-01T12:00:15Z"
    generation: 1
    labels:
      example.com/ticket: t20
      spark-role: executor
      sparkoperator.k8s.io/app-name: job0
    name: job0-executor-34
    namespace: spark
    resourceVersion: "36"
    uid: uid-34
  spec:
    containers:
    - name: executor
      resources:
        requests:
          cpu: "2"
          memory: 1408Mi
    nodeName: node
    nodeSelector:
      pool: on-demand
  status:
    conditions:
    - status: "True"
      type: Ready
    phase: Running
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata:
    creationTimestamp: "2026-03-01T12:00:10Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
    name: job0-executor-39977516fc
    namespace: spark
    ownerReferences:
    - apiVersion: sparkoperator.k8s.io/v1beta2
      controller: true
      kind: SparkApplication
      name: job0
      uid: uid-5
    resourceVersion: "25"
    uid: uid-24
  spec:
    minAvailable: 1
    selector:
      matchLabels:
        spark-role: executor
        sparkoperator.k8s.io/app-name: job0
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-01T12:00:00Z"
  involvedObject:
    apiVersion: sparkoperator.k8s.io/v1beta2
    kind: SparkApplication
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:00Z"
  message: waiting for quota in queue team
  metadata:
    creationTimestamp: "2026-03-01T12:00:00Z"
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
  firstTimestamp: "2026-03-01T12:00:00Z"
  involvedObject:
    apiVersion: sparkoperator.k8s.io/v1beta2
    kind: SparkApplication
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:00Z"
  message: waiting for admission check provision (Pending)
  metadata:
    creationTimestamp: "2026-03-01T12:00:00Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/notice: "true"
    name: job0-959691182891c16e
    namespace: spark
    resourceVersion: "12"
    uid: uid-11
  reason: KueueAdmissionPending
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-01T12:00:00Z"
  involvedObject:
    apiVersion: sparkoperator.k8s.io/v1beta2
    kind: SparkApplication
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:00Z"
  message: backing off until 2026-03-01T12:00:06Z
  metadata:
    creationTimestamp: "2026-03-01T12:00:00Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/notice: "true"
    name: job0-69476f55865df550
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
  message: 'Workload job0-spark-39977516fc was evicted (Preempted): Preempted'
  metadata:
    creationTimestamp: "2026-03-01T12:00:04Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/notice: "true"
    name: job0-ef7ce055ded747d6
    namespace: spark
    resourceVersion: "17"
    uid: uid-16
  reason: KueueEvicted
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-01T12:00:09Z"
  involvedObject:
    apiVersion: sparkoperator.k8s.io/v1beta2
    kind: SparkApplication
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:09Z"
  message: waiting for admission checks to be confirmed by Kueue
  metadata:
    creationTimestamp: "2026-03-01T12:00:09Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/notice: "true"
    name: job0-a34e4f993ff3165e
    namespace: spark
    resourceVersion: "24"
    uid: uid-23
  reason: KueueAdmissionPending
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-01T12:00:10Z"
  involvedObject:
    apiVersion: sparkoperator.k8s.io/v1beta2
    kind: SparkApplication
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:10Z"
  message: admitted by ClusterQueue shared with 3 cpu, 2816Mi
  metadata:
    creationTimestamp: "2026-03-01T12:00:11Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
    name: job0-ff4be9c855f61c41
    namespace: spark
    resourceVersion: "28"
    uid: uid-27
  reason: KueueAdmitted
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-01T12:00:17Z"
  involvedObject:
    apiVersion: sparkoperator.k8s.io/v1beta2
    kind: SparkApplication
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:17Z"
  message: 'the spec does not fit Workload job0-spark-39977516fc: each driver requests
    1 cpu, 1408Mi, and 1 cpu, 1400Mi is reserved'
  metadata:
    creationTimestamp: "2026-03-01T12:00:17Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/notice: "true"
    name: job0-7255cf7ece57a3f4
    namespace: spark
    resourceVersion: "38"
    uid: uid-37
  reason: ReservationExceeded
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Warning
kind: List
