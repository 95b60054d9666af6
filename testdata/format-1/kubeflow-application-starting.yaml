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
      sparkwarden.io/driver-pdb: 'maxUnavailable: 1'
      sparkwarden.io/min-executors: "1"
      sparkwarden.io/start: '{"v":1,"jobUID":"uid-5","workload":"job0-spark-39977516fc","workloadUID":"uid-6","admittedAt":"2026-03-01T12:00:07Z","evictions":1,"generation":2,"specDigest":"6ccf03b051619f03","edits":[{"path":["driver","template"],"value":{},"scaffold":true},{"path":["driver","template","metadata"],"value":{},"scaffold":true},{"path":["driver","template","metadata","labels"],"value":{},"scaffold":true},{"path":["driver","template","metadata","labels","example.com/ticket"],"value":"t18"},{"path":["driver","template","metadata","annotations"],"value":{},"scaffold":true},{"path":["driver","template","metadata","annotations","example.com/ticket"],"value":"t18"},{"path":["driver","template","spec"],"value":{},"scaffold":true},{"path":["driver","template","spec","nodeSelector"],"value":{},"scaffold":true},{"path":["driver","template","spec","nodeSelector","pool"],"value":"on-demand"},{"path":["driver","template","spec","containers"],"value":[{"name":"spark-kubernetes-driver"}],"scaffold":true},{"path":["executor","template","metadata"],"value":{},"scaffold":true},{"path":["executor","template","metadata","labels"],"value":{},"scaffold":true},{"path":["executor","template","metadata","labels","example.com/ticket"],"value":"t18"},{"path":["executor","template","metadata","annotations"],"value":{},"scaffold":true},{"path":["executor","template","metadata","annotations","example.com/ticket"],"value":"t18"},{"path":["executor","template","spec","nodeSelector"],"value":{},"scaffold":true},{"path":["executor","template","spec","nodeSelector","pool"],"value":"spot"},{"path":["executor","template","spec","tolerations"],"value":{"key":"spot","operator":"Exists","effect":"NoSchedule"},"append":true},{"path":["executor","template","spec","containers"],"value":[{"name":"spark-kubernetes-executor"}],"scaffold":true}]}'
    creationTimestamp: "2026-03-01T12:00:00Z"
    generation: 2
    labels:
      kueue.x-k8s.io/priority-class: normal
      kueue.x-k8s.io/queue-name: team
    name: job0
    namespace: spark
    resourceVersion: "28"
    uid: uid-5
  spec:
    driver:
      memory: 1g
      template:
        metadata:
          annotations:
            example.com/ticket: t18
          labels:
            example.com/ticket: t18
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
            example.com/ticket: t18
          labels:
            example.com/ticket: t18
        spec:
          containers:
          - name: spark-kubernetes-executor
          nodeSelector:
            pool: spot
          tolerations:
          - key: team
            operator: Exists
          - effect: NoSchedule
            key: spot
            operator: Exists
    restartPolicy:
      onFailureRetries: 2
      type: OnFailure
    sparkConf:
      spark.executor.cores: "2"
    suspend: false
  status:
    applicationState:
      state: SUBMITTED
    executionAttempts: 1
- apiVersion: kueue.x-k8s.io/v1beta2
  kind: Workload
  metadata:
    annotations:
      sparkwarden.io/shape: 7f15633c9242f618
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
    resourceVersion: "20"
    uid: uid-6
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
            sparkwarden.io/placement: bd5f7fc0febaedcf
        spec:
          containers:
          - name: spark-kubernetes-executor
            resources:
              requests:
                cpu: "2"
                memory: 1408Mi
          tolerations:
          - key: team
            operator: Exists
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
      - count: 2
        flavors:
          cpu: spot
        name: executor
        resourceUsage:
          cpu: "4"
    admissionChecks:
    - name: provision
      podSetUpdates:
      - annotations:
          example.com/ticket: t18
        labels:
          example.com/ticket: t18
        name: driver
      - annotations:
          example.com/ticket: t18
        labels:
          example.com/ticket: t18
        name: executor
      state: Ready
    conditions:
    - lastTransitionTime: "2026-03-01T12:00:07Z"
      message: QuotaReserved
      reason: QuotaReserved
      status: "True"
      type: QuotaReserved
    - lastTransitionTime: "2026-03-01T12:00:07Z"
      message: QuotaReserved
      reason: QuotaReserved
      status: "False"
      type: Evicted
    - lastTransitionTime: "2026-03-01T12:00:04Z"
      message: BackoffFinished
      reason: BackoffFinished
      status: "True"
      type: Requeued
    - lastTransitionTime: "2026-03-01T12:00:07Z"
      message: Admitted
      reason: Admitted
      status: "True"
      type: Admitted
    - lastTransitionTime: "2026-03-01T12:00:04Z"
      message: The job is stopped
      observedGeneration: 1
      reason: WaitForStart
      status: "False"
      type: PodsReady
    schedulingStats:
      evictions:
      - count: 1
        reason: AdmissionCheck
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      example.com/ticket: t18
    creationTimestamp: "2026-03-01T12:00:10Z"
    generation: 1
    labels:
      example.com/ticket: t18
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
    resourceVersion: "29"
    uid: uid-26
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
    creationTimestamp: "2026-03-01T12:00:08Z"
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
    resourceVersion: "22"
    uid: uid-21
  spec:
    minAvailable: 0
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
  message: waiting for admission check provision (Retry)
  metadata:
    creationTimestamp: "2026-03-01T12:00:04Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/notice: "true"
    name: job0-d7570f32985d4c3d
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
  message: 'Workload job0-spark-39977516fc was evicted (AdmissionCheck): AdmissionCheck'
  metadata:
    creationTimestamp: "2026-03-01T12:00:04Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/notice: "true"
    name: job0-cbec2b38e92b1abe
    namespace: spark
    resourceVersion: "16"
    uid: uid-15
  reason: KueueEvicted
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-01T12:00:07Z"
  involvedObject:
    apiVersion: sparkoperator.k8s.io/v1beta2
    kind: SparkApplication
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:07Z"
  message: 'waiting for quota in queue team: AdmissionCheck'
  metadata:
    creationTimestamp: "2026-03-01T12:00:07Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/notice: "true"
    name: job0-ce2bac88a864e2fc
    namespace: spark
    resourceVersion: "21"
    uid: uid-20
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
  message: admitted by ClusterQueue shared with 5 cpu, 4224Mi
  metadata:
    creationTimestamp: "2026-03-01T12:00:08Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
    name: job0-d2bcf89db3713a62
    namespace: spark
    resourceVersion: "24"
    uid: uid-23
  reason: KueueAdmitted
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Normal
kind: List
