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
- apiVersion: spark.apache.org/v1
  kind: SparkApplication
  metadata:
    annotations:
      sparkwarden.io/start: '{"v":1,"jobUID":"uid-5","workload":"job0-spark-3cc825eb55","workloadUID":"uid-15","admittedAt":"2026-03-01T12:00:24Z","generation":2,"specDigest":"1e24604abb90f9bb","edits":[{"path":["driverSpec"],"value":{},"scaffold":true},{"path":["driverSpec","podTemplateSpec"],"value":{},"scaffold":true},{"path":["driverSpec","podTemplateSpec","metadata"],"value":{},"scaffold":true},{"path":["driverSpec","podTemplateSpec","metadata","labels"],"value":{},"scaffold":true},{"path":["driverSpec","podTemplateSpec","metadata","labels","example.com/ticket"],"value":"t18"},{"path":["driverSpec","podTemplateSpec","metadata","annotations"],"value":{},"scaffold":true},{"path":["driverSpec","podTemplateSpec","metadata","annotations","example.com/ticket"],"value":"t18"},{"path":["driverSpec","podTemplateSpec","spec"],"value":{},"scaffold":true},{"path":["driverSpec","podTemplateSpec","spec","nodeSelector"],"value":{},"scaffold":true},{"path":["driverSpec","podTemplateSpec","spec","nodeSelector","pool"],"value":"on-demand"},{"path":["executorSpec"],"value":{},"scaffold":true},{"path":["executorSpec","podTemplateSpec"],"value":{},"scaffold":true},{"path":["executorSpec","podTemplateSpec","metadata"],"value":{},"scaffold":true},{"path":["executorSpec","podTemplateSpec","metadata","labels"],"value":{},"scaffold":true},{"path":["executorSpec","podTemplateSpec","metadata","labels","example.com/ticket"],"value":"t18"},{"path":["executorSpec","podTemplateSpec","metadata","annotations"],"value":{},"scaffold":true},{"path":["executorSpec","podTemplateSpec","metadata","annotations","example.com/ticket"],"value":"t18"},{"path":["executorSpec","podTemplateSpec","spec"],"value":{},"scaffold":true},{"path":["executorSpec","podTemplateSpec","spec","nodeSelector"],"value":{},"scaffold":true},{"path":["executorSpec","podTemplateSpec","spec","nodeSelector","pool"],"value":"spot"},{"path":["executorSpec","podTemplateSpec","spec","tolerations"],"value":[],"scaffold":true},{"path":["executorSpec","podTemplateSpec","spec","tolerations"],"value":{"key":"spot","operator":"Exists","effect":"NoSchedule"},"append":true}]}'
    creationTimestamp: "2026-03-01T12:00:00Z"
    generation: 3
    labels:
      kueue.x-k8s.io/priority-class: high
      kueue.x-k8s.io/queue-name: team
    name: job0
    namespace: spark
    resourceVersion: "38"
    uid: uid-5
  spec:
    driverSpec:
      podTemplateSpec:
        metadata:
          annotations:
            example.com/ticket: t18
          labels:
            example.com/ticket: t18
        spec:
          nodeSelector:
            pool: on-demand
    executorSpec:
      podTemplateSpec:
        metadata:
          annotations:
            example.com/ticket: t18
          labels:
            example.com/ticket: t18
        spec:
          nodeSelector:
            pool: spot
          tolerations:
          - effect: NoSchedule
            key: spot
            operator: Exists
    sparkConf:
      spark.executor.cores: "1"
      spark.executor.instances: "1"
    suspend: true
  status:
    currentState:
      currentStateSummary: Suspended
      lastTransitionTime: "2026-03-01T12:00:42Z"
- apiVersion: kueue.x-k8s.io/v1beta2
  kind: Workload
  metadata:
    annotations:
      sparkwarden.io/exceeded: "true"
      sparkwarden.io/shape: older
    creationTimestamp: "2026-03-01T12:00:20Z"
    generation: 1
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
    resourceVersion: "42"
    uid: uid-15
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
      - count: 1
        flavors:
          cpu: spot
        name: executor
        resourceUsage:
          cpu: "1"
    admissionChecks:
    - name: provision
      state: Pending
    conditions:
    - lastTransitionTime: "2026-03-01T12:00:22Z"
      message: QuotaReserved
      reason: QuotaReserved
      status: "True"
      type: QuotaReserved
    - lastTransitionTime: "2026-03-01T12:00:24Z"
      message: Admitted
      reason: Admitted
      status: "True"
      type: Admitted
    - lastTransitionTime: "2026-03-01T12:00:27Z"
      message: Enough pods are ready
      observedGeneration: 1
      reason: Started
      status: "True"
      type: PodsReady
    - lastTransitionTime: "2026-03-01T12:00:38Z"
      message: Preempted
      reason: Preempted
      status: "True"
      type: Evicted
    reclaimablePods:
    - count: 1
      name: driver
    schedulingStats:
      evictions:
      - count: 1
        reason: Preempted
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      example.com/ticket: t18
    creationTimestamp: "2026-03-01T12:00:27Z"
    deletionTimestamp: "2026-03-01T12:00:48Z"
    generation: 1
    labels:
      example.com/ticket: t18
      spark-role: executor
      spark.operator/spark-app-name: job0
    name: job0-executor-26
    namespace: spark
    resourceVersion: "41"
    uid: uid-26
  spec:
    containers:
    - name: executor
      resources:
        requests:
          cpu: "1"
          memory: 1408Mi
    nodeName: node
    nodeSelector:
      pool: spot
    tolerations:
    - effect: NoSchedule
      key: spot
      operator: Exists
  status:
    conditions:
    - status: "True"
      type: Ready
    phase: Running
- apiVersion: v1
  count: 2
  firstTimestamp: "2026-03-01T12:00:01Z"
  involvedObject:
    apiVersion: spark.apache.org/v1
    kind: SparkApplication
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:20Z"
  message: waiting for quota in queue team
  metadata:
    creationTimestamp: "2026-03-01T12:00:01Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/notice: "true"
    name: job0-f495290dbc571007
    namespace: spark
    resourceVersion: "17"
    uid: uid-7
  reason: KueueAdmissionPending
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-01T12:00:03Z"
  involvedObject:
    apiVersion: spark.apache.org/v1
    kind: SparkApplication
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:03Z"
  message: waiting for admission check provision (Pending)
  metadata:
    creationTimestamp: "2026-03-01T12:00:03Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/notice: "true"
    name: job0-33cf9f9c88c559d5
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
  firstTimestamp: "2026-03-01T12:00:06Z"
  involvedObject:
    apiVersion: spark.apache.org/v1
    kind: SparkApplication
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:06Z"
  message: 'Workload job0-spark-3cc825eb55 was evicted (Preempted): Preempted'
  metadata:
    creationTimestamp: "2026-03-01T12:00:07Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/notice: "true"
    name: job0-c06897c28b6a117f
    namespace: spark
    resourceVersion: "15"
    uid: uid-14
  reason: KueueEvicted
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-01T12:00:27Z"
  involvedObject:
    apiVersion: spark.apache.org/v1
    kind: SparkApplication
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:27Z"
  message: admitted by ClusterQueue shared with 2 cpu, 2816Mi
  metadata:
    creationTimestamp: "2026-03-01T12:00:27Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
    name: job0-abd962c5aa6dee51
    namespace: spark
    resourceVersion: "22"
    uid: uid-21
  reason: KueueAdmitted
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
  message: 'the spec does not fit Workload job0-spark-3cc825eb55: each driver requests
    1 cpu, 1408Mi, and 1 cpu, 1400Mi is reserved'
  metadata:
    creationTimestamp: "2026-03-01T12:00:38Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/notice: "true"
    name: job0-6536ad54ed6ffcaf
    namespace: spark
    resourceVersion: "33"
    uid: uid-32
  reason: ReservationExceeded
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Warning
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
  message: 'the reservation is exceeded by 1 pod: pod job0-23-driver requests 1 cpu,
    1408Mi, and 1 cpu, 1400Mi is reserved for it'
  metadata:
    creationTimestamp: "2026-03-01T12:00:38Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/notice: "true"
    name: job0-f35583e175c9d5c5
    namespace: spark
    resourceVersion: "34"
    uid: uid-33
  reason: ReservationExceeded
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Warning
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-01T12:00:42Z"
  involvedObject:
    apiVersion: spark.apache.org/v1
    kind: SparkApplication
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:42Z"
  message: 'Workload job0-spark-3cc825eb55 was evicted (Preempted): Preempted'
  metadata:
    creationTimestamp: "2026-03-01T12:00:42Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/notice: "true"
    name: job0-5039d2160b010b75
    namespace: spark
    resourceVersion: "37"
    uid: uid-36
  reason: KueueEvicted
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Normal
kind: List
