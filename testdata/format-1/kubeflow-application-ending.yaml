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
      sparkwarden.io/driver-pdb: 'maxUnavailable: 0'
      sparkwarden.io/start: '{"v":1,"jobUID":"uid-5","workload":"job0-spark-39977516fc","workloadUID":"uid-40","admittedAt":"2026-03-01T12:00:36Z","generation":5,"specDigest":"9c4d7b15623b67fd","edits":[{"path":["driver","template","metadata"],"value":{},"scaffold":true},{"path":["driver","template","metadata","labels"],"value":{},"scaffold":true},{"path":["driver","template","metadata","labels","example.com/ticket"],"value":"t43"},{"path":["driver","template","metadata","annotations"],"value":{},"scaffold":true},{"path":["driver","template","metadata","annotations","example.com/ticket"],"value":"t43"},{"path":["driver","template","spec","nodeSelector","pool"],"value":"on-demand"},{"path":["driver","template","spec","containers"],"value":[{"name":"spark-kubernetes-driver"}],"scaffold":true},{"path":["executor","template","metadata"],"value":{},"scaffold":true},{"path":["executor","template","metadata","labels"],"value":{},"scaffold":true},{"path":["executor","template","metadata","labels","example.com/ticket"],"value":"t43"},{"path":["executor","template","metadata","annotations"],"value":{},"scaffold":true},{"path":["executor","template","metadata","annotations","example.com/ticket"],"value":"t43"},{"path":["executor","template","spec","nodeSelector"],"value":{},"scaffold":true},{"path":["executor","template","spec","nodeSelector","pool"],"value":"on-demand"},{"path":["executor","template","spec","containers"],"value":[{"name":"spark-kubernetes-executor"}],"scaffold":true}]}'
    creationTimestamp: "2026-03-01T12:00:00Z"
    generation: 5
    labels:
      kueue.x-k8s.io/max-exec-time-seconds: "36000"
      kueue.x-k8s.io/priority-class: normal
      kueue.x-k8s.io/queue-name: team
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
            example.com/ticket: t43
          labels:
            example.com/ticket: t43
        spec:
          containers:
          - name: spark-kubernetes-driver
          nodeSelector:
            pool: on-demand
            zone: z2
    executor:
      instances: 3
      memory: 1g
      template:
        metadata:
          annotations:
            example.com/ticket: t43
          labels:
            example.com/ticket: t43
        spec:
          containers:
          - name: spark-kubernetes-executor
          nodeSelector:
            pool: on-demand
          tolerations:
          - key: team
            operator: Exists
    restartPolicy:
      onFailureRetries: 2
      type: OnFailure
    sparkConf:
      spark.executor.cores: "2"
      spark.log.level: "27"
    suspend: false
  status:
    applicationState:
      state: COMPLETED
    executionAttempts: 1
- apiVersion: kueue.x-k8s.io/v1beta2
  kind: Workload
  metadata:
    annotations:
      sparkwarden.io/shape: f3a35c3f460afa6f
    creationTimestamp: "2026-03-01T12:00:34Z"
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
    resourceVersion: "46"
    uid: uid-40
  spec:
    maximumExecutionTimeSeconds: 36000
    podSets:
    - count: 1
      name: driver
      template:
        metadata:
          annotations:
            sparkwarden.io/placement: 3eecc20ac38348e9
        spec:
          containers:
          - name: spark-kubernetes-driver
            resources:
              requests:
                cpu: "1"
                memory: 1408Mi
          nodeSelector:
            zone: z2
    - count: 3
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
      - count: 3
        flavors:
          cpu: on-demand
        name: executor
        resourceUsage:
          cpu: "6"
    admissionChecks:
    - name: provision
      podSetUpdates:
      - annotations:
          example.com/ticket: t43
        labels:
          example.com/ticket: t43
        name: driver
      - annotations:
          example.com/ticket: t43
        labels:
          example.com/ticket: t43
        name: executor
      state: Ready
    conditions:
    - lastTransitionTime: "2026-03-01T12:00:36Z"
      message: QuotaReserved
      reason: QuotaReserved
      status: "True"
      type: QuotaReserved
    - lastTransitionTime: "2026-03-01T12:00:36Z"
      message: Admitted
      reason: Admitted
      status: "True"
      type: Admitted
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      example.com/ticket: t43
    creationTimestamp: "2026-03-01T12:00:44Z"
    generation: 1
    labels:
      example.com/ticket: t43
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
    resourceVersion: "62"
    uid: uid-53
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
      zone: z2
  status:
    phase: Succeeded
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      example.com/ticket: t43
    creationTimestamp: "2026-03-01T12:00:44Z"
    deletionTimestamp: "2026-03-01T12:00:50Z"
    generation: 1
    labels:
      example.com/ticket: t43
      spark-role: executor
      sparkoperator.k8s.io/app-name: job0
    name: job0-executor-56
    namespace: spark
    resourceVersion: "64"
    uid: uid-56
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
    tolerations:
    - key: team
      operator: Exists
  status:
    conditions:
    - status: "True"
      type: Ready
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      example.com/ticket: t43
    creationTimestamp: "2026-03-01T12:00:44Z"
    deletionTimestamp: "2026-03-01T12:00:50Z"
    generation: 1
    labels:
      example.com/ticket: t43
      spark-role: executor
      sparkoperator.k8s.io/app-name: job0
    name: job0-executor-57
    namespace: spark
    resourceVersion: "65"
    uid: uid-57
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
    tolerations:
    - key: team
      operator: Exists
  status:
    conditions:
    - status: "True"
      type: Ready
    phase: Running
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata:
    creationTimestamp: "2026-03-01T12:00:37Z"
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
    resourceVersion: "47"
    uid: uid-46
  spec:
    minAvailable: 1
    selector:
      matchLabels:
        spark-role: driver
        sparkoperator.k8s.io/app-name: job0
- apiVersion: v1
  count: 3
  firstTimestamp: "2026-03-01T12:00:01Z"
  involvedObject:
    apiVersion: sparkoperator.k8s.io/v1beta2
    kind: SparkApplication
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:34Z"
  message: waiting for quota in queue team
  metadata:
    creationTimestamp: "2026-03-01T12:00:01Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/notice: "true"
    name: job0-99f3a79029c8784f
    namespace: spark
    resourceVersion: "42"
    uid: uid-10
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
  message: backing off until 2026-03-01T12:00:06Z
  metadata:
    creationTimestamp: "2026-03-01T12:00:04Z"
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
  firstTimestamp: "2026-03-01T12:00:08Z"
  involvedObject:
    apiVersion: sparkoperator.k8s.io/v1beta2
    kind: SparkApplication
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:08Z"
  message: 'Workload job0-spark-39977516fc was evicted (Preempted): Preempted'
  metadata:
    creationTimestamp: "2026-03-01T12:00:09Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/notice: "true"
    name: job0-226f23425a2ff598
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
  firstTimestamp: "2026-03-01T12:00:14Z"
  involvedObject:
    apiVersion: sparkoperator.k8s.io/v1beta2
    kind: SparkApplication
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:14Z"
  message: waiting for admission check provision (Pending)
  metadata:
    creationTimestamp: "2026-03-01T12:00:14Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/notice: "true"
    name: job0-959691182891c16e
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
  firstTimestamp: "2026-03-01T12:00:14Z"
  involvedObject:
    apiVersion: sparkoperator.k8s.io/v1beta2
    kind: SparkApplication
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:14Z"
  message: waiting for admission check provision (Rejected)
  metadata:
    creationTimestamp: "2026-03-01T12:00:14Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/notice: "true"
    name: job0-46b0f845b6a3de80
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
  firstTimestamp: "2026-03-01T12:00:16Z"
  involvedObject:
    apiVersion: sparkoperator.k8s.io/v1beta2
    kind: SparkApplication
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:16Z"
  message: 'deactivated: set spec.active to true on Workload job0-spark-39977516fc
    to queue the job again'
  metadata:
    creationTimestamp: "2026-03-01T12:00:16Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/notice: "true"
    name: job0-e96fcd89948c914d
    namespace: spark
    resourceVersion: "31"
    uid: uid-30
  reason: KueueAdmissionPending
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-01T12:00:16Z"
  involvedObject:
    apiVersion: sparkoperator.k8s.io/v1beta2
    kind: SparkApplication
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:16Z"
  message: Workload job0-spark-39977516fc was deactivated
  metadata:
    creationTimestamp: "2026-03-01T12:00:18Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/notice: "true"
    name: job0-515857b31c2eb50c
    namespace: spark
    resourceVersion: "32"
    uid: uid-31
  reason: KueueEvicted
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
  message: 'deactivated: set spec.active to true on Workload job0-spark-39977516fc
    to queue the job again (DeactivatedDueToAdmissionCheck)'
  metadata:
    creationTimestamp: "2026-03-01T12:00:20Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/notice: "true"
    name: job0-b1d6bfa344258ab4
    namespace: spark
    resourceVersion: "33"
    uid: uid-32
  reason: KueueAdmissionPending
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-01T12:00:36Z"
  involvedObject:
    apiVersion: sparkoperator.k8s.io/v1beta2
    kind: SparkApplication
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:36Z"
  message: waiting for admission checks to be confirmed by Kueue
  metadata:
    creationTimestamp: "2026-03-01T12:00:36Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/notice: "true"
    name: job0-a34e4f993ff3165e
    namespace: spark
    resourceVersion: "45"
    uid: uid-44
  reason: KueueAdmissionPending
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-01T12:00:37Z"
  involvedObject:
    apiVersion: sparkoperator.k8s.io/v1beta2
    kind: SparkApplication
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:37Z"
  message: admitted by ClusterQueue shared with 7 cpu, 5632Mi
  metadata:
    creationTimestamp: "2026-03-01T12:00:38Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
    name: job0-206ba0c8ecbc0105
    namespace: spark
    resourceVersion: "49"
    uid: uid-48
  reason: KueueAdmitted
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Normal
kind: List
