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
      sparkwarden.io/driver-pdb: 'minAvailable: 50%'
      sparkwarden.io/start: '{"v":1,"jobUID":"uid-5","workload":"job0-spark-39977516fc","workloadUID":"uid-7","admittedAt":"2026-03-01T12:00:31Z","evictions":3,"generation":7,"specDigest":"b9352029255fefa6","edits":[{"path":["driver","template"],"value":{},"scaffold":true},{"path":["driver","template","metadata"],"value":{},"scaffold":true},{"path":["driver","template","metadata","labels"],"value":{},"scaffold":true},{"path":["driver","template","metadata","labels","example.com/ticket"],"value":"t54"},{"path":["driver","template","metadata","annotations"],"value":{},"scaffold":true},{"path":["driver","template","metadata","annotations","example.com/ticket"],"value":"t54"},{"path":["driver","template","spec"],"value":{},"scaffold":true},{"path":["driver","template","spec","nodeSelector"],"value":{},"scaffold":true},{"path":["driver","template","spec","nodeSelector","pool"],"value":"on-demand"},{"path":["driver","template","spec","containers"],"value":[{"name":"spark-kubernetes-driver"}],"scaffold":true},{"path":["executor","template"],"value":{},"scaffold":true},{"path":["executor","template","metadata"],"value":{},"scaffold":true},{"path":["executor","template","metadata","labels"],"value":{},"scaffold":true},{"path":["executor","template","metadata","labels","example.com/ticket"],"value":"t54"},{"path":["executor","template","metadata","annotations"],"value":{},"scaffold":true},{"path":["executor","template","metadata","annotations","example.com/ticket"],"value":"t54"},{"path":["executor","template","spec"],"value":{},"scaffold":true},{"path":["executor","template","spec","nodeSelector"],"value":{},"scaffold":true},{"path":["executor","template","spec","nodeSelector","pool"],"value":"spot"},{"path":["executor","template","spec","tolerations"],"value":[],"scaffold":true},{"path":["executor","template","spec","tolerations"],"value":{"key":"spot","operator":"Exists","effect":"NoSchedule"},"append":true},{"path":["executor","template","spec","containers"],"value":[{"name":"spark-kubernetes-executor"}],"scaffold":true}]}'
    creationTimestamp: "2026-03-01T12:00:00Z"
    generation: 7
    labels:
      kueue.x-k8s.io/priority-class: high
    name: job0
    namespace: spark
    resourceVersion: "66"
    uid: uid-5
  spec:
    driver:
      memory: 1g
      template:
        metadata:
          annotations:
            example.com/ticket: t54
          labels:
            example.com/ticket: t54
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
            example.com/ticket: t54
          labels:
            example.com/ticket: t54
        spec:
          containers:
          - name: spark-kubernetes-executor
          nodeSelector:
            pool: spot
          tolerations:
          - effect: NoSchedule
            key: spot
            operator: Exists
    restartPolicy:
      onFailureRetries: 1
      type: OnFailure
    sparkConf:
      spark.executor.cores: "2"
      spark.log.level: "11"
    suspend: false
  status:
    applicationState:
      state: SUBMITTED
    executionAttempts: 1
- apiVersion: kueue.x-k8s.io/v1beta2
  kind: Workload
  metadata:
    annotations:
      sparkwarden.io/shape: aed390a3986be892
    creationTimestamp: "2026-03-01T12:00:00Z"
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
    resourceVersion: "58"
    uid: uid-7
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
    priority: 30
    priorityClassRef:
      group: kueue.x-k8s.io
      kind: WorkloadPriorityClass
      name: high
    queueName: team
  status:
    accumulatedPastExecutionTimeSeconds: 14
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
          cpu: spot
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
      - annotations:
          example.com/ticket: t54
        labels:
          example.com/ticket: t54
        name: executor
      state: Ready
    conditions:
    - lastTransitionTime: "2026-03-01T12:00:31Z"
      message: QuotaReserved
      reason: QuotaReserved
      status: "True"
      type: QuotaReserved
    - lastTransitionTime: "2026-03-01T12:00:31Z"
      message: QuotaReserved
      reason: QuotaReserved
      status: "False"
      type: Evicted
    - lastTransitionTime: "2026-03-01T12:00:17Z"
      message: Preempted
      observedGeneration: 1
      reason: Preempted
      status: "True"
      type: Requeued
    - lastTransitionTime: "2026-03-01T12:00:31Z"
      message: Admitted
      reason: Admitted
      status: "True"
      type: Admitted
    - lastTransitionTime: "2026-03-01T12:00:17Z"
      message: The job is stopped
      observedGeneration: 1
      reason: WaitForStart
      status: "False"
      type: PodsReady
    schedulingStats:
      evictions:
      - count: 1
        reason: AdmissionCheck
      - count: 1
        reason: Preempted
      - count: 1
        reason: Preempted
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      example.com/ticket: t54
    creationTimestamp: "2026-03-01T12:00:46Z"
    generation: 1
    labels:
      example.com/ticket: t54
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
    resourceVersion: "67"
    uid: uid-64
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
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata:
    creationTimestamp: "2026-03-01T12:00:31Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
    name: job0-driver-39977516fc
    namespace: spark
    ownerReferences:
    - apiVersion: sparkoperator.k8s.io/v1beta2
      controller: true
      kind: SparkApplication
      name: job0
      uid: uid-5
    resourceVersion: "59"
    uid: uid-58
  spec:
    minAvailable: 1
    selector:
      matchLabels:
        spark-role: driver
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
    resourceVersion: "9"
    uid: uid-8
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
  message: backing off until 2026-03-01T12:00:07Z
  metadata:
    creationTimestamp: "2026-03-01T12:00:04Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/notice: "true"
    name: job0-1f1e9d24993fcdab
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
  firstTimestamp: "2026-03-01T12:00:08Z"
  involvedObject:
    apiVersion: sparkoperator.k8s.io/v1beta2
    kind: SparkApplication
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:08Z"
  message: waiting for admission check provision (Retry)
  metadata:
    creationTimestamp: "2026-03-01T12:00:09Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/notice: "true"
    name: job0-d7570f32985d4c3d
    namespace: spark
    resourceVersion: "16"
    uid: uid-15
  reason: KueueAdmissionPending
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
  message: 'Workload job0-spark-39977516fc was evicted (AdmissionCheck): AdmissionCheck'
  metadata:
    creationTimestamp: "2026-03-01T12:00:17Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/notice: "true"
    name: job0-da016b33231e6e14
    namespace: spark
    resourceVersion: "21"
    uid: uid-20
  reason: KueueEvicted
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
  message: waiting for admission checks to be confirmed by Kueue
  metadata:
    creationTimestamp: "2026-03-01T12:00:17Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/notice: "true"
    name: job0-a34e4f993ff3165e
    namespace: spark
    resourceVersion: "26"
    uid: uid-25
  reason: KueueAdmissionPending
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-01T12:00:20Z"
  involvedObject:
    apiVersion: sparkoperator.k8s.io/v1beta2
    kind: SparkApplication
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:20Z"
  message: admitted by ClusterQueue shared with 3 cpu, 2816Mi
  metadata:
    creationTimestamp: "2026-03-01T12:00:20Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
    name: job0-a5bbc8675af0a7c0
    namespace: spark
    resourceVersion: "30"
    uid: uid-29
  reason: KueueAdmitted
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-01T12:00:20Z"
  involvedObject:
    apiVersion: sparkoperator.k8s.io/v1beta2
    kind: SparkApplication
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:20Z"
  message: 'Workload job0-spark-39977516fc was evicted (Preempted): Preempted'
  metadata:
    creationTimestamp: "2026-03-01T12:00:20Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/notice: "true"
    name: job0-894ad8b21e5ec176
    namespace: spark
    resourceVersion: "33"
    uid: uid-32
  reason: KueueEvicted
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Normal
- apiVersion: v1
  count: 2
  firstTimestamp: "2026-03-01T12:00:20Z"
  involvedObject:
    apiVersion: sparkoperator.k8s.io/v1beta2
    kind: SparkApplication
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:31Z"
  message: waiting for admission check provision (Pending)
  metadata:
    creationTimestamp: "2026-03-01T12:00:20Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/notice: "true"
    name: job0-959691182891c16e
    namespace: spark
    resourceVersion: "56"
    uid: uid-37
  reason: KueueAdmissionPending
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-01T12:00:22Z"
  involvedObject:
    apiVersion: sparkoperator.k8s.io/v1beta2
    kind: SparkApplication
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:22Z"
  message: admitted by ClusterQueue shared with 3 cpu, 2816Mi
  metadata:
    creationTimestamp: "2026-03-01T12:00:22Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
    name: job0-04a56f8a4faa1546
    namespace: spark
    resourceVersion: "45"
    uid: uid-44
  reason: KueueAdmitted
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-01T12:00:22Z"
  involvedObject:
    apiVersion: sparkoperator.k8s.io/v1beta2
    kind: SparkApplication
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:22Z"
  message: 'Workload job0-spark-39977516fc was evicted (Preempted): Preempted'
  metadata:
    creationTimestamp: "2026-03-01T12:00:22Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/notice: "true"
    name: job0-ef9530d3da5a9ee4
    namespace: spark
    resourceVersion: "47"
    uid: uid-46
  reason: KueueEvicted
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-01T12:00:31Z"
  involvedObject:
    apiVersion: sparkoperator.k8s.io/v1beta2
    kind: SparkApplication
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:31Z"
  message: 'waiting for quota in queue team: Preempted'
  metadata:
    creationTimestamp: "2026-03-01T12:00:31Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/notice: "true"
    name: job0-bafc7bd601fd0164
    namespace: spark
    resourceVersion: "55"
    uid: uid-54
  reason: KueueAdmissionPending
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-01T12:00:31Z"
  involvedObject:
    apiVersion: sparkoperator.k8s.io/v1beta2
    kind: SparkApplication
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:31Z"
  message: admitted by ClusterQueue shared with 3 cpu, 2816Mi
  metadata:
    creationTimestamp: "2026-03-01T12:00:32Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
    name: job0-ca3fd3d7cb197117
    namespace: spark
    resourceVersion: "61"
    uid: uid-60
  reason: KueueAdmitted
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Normal
kind: List
