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
      sparkwarden.io/driver-pdb: 'maxUnavailable: 1'
      sparkwarden.io/executor-pdb: 'minAvailable: 50%'
      sparkwarden.io/start: '{"v":1,"jobUID":"uid-5","workload":"job0-spark-3cc825eb55","workloadUID":"uid-6","admittedAt":"2026-03-01T12:00:07Z","generation":2,"specDigest":"5993e35be2b3a4e3","edits":[{"path":["driverSpec"],"value":{},"scaffold":true},{"path":["driverSpec","podTemplateSpec"],"value":{},"scaffold":true},{"path":["driverSpec","podTemplateSpec","spec"],"value":{},"scaffold":true},{"path":["driverSpec","podTemplateSpec","spec","nodeSelector"],"value":{},"scaffold":true},{"path":["driverSpec","podTemplateSpec","spec","nodeSelector","pool"],"value":"on-demand"},{"path":["executorSpec"],"value":{},"scaffold":true},{"path":["executorSpec","podTemplateSpec"],"value":{},"scaffold":true},{"path":["executorSpec","podTemplateSpec","spec"],"value":{},"scaffold":true},{"path":["executorSpec","podTemplateSpec","spec","nodeSelector"],"value":{},"scaffold":true},{"path":["executorSpec","podTemplateSpec","spec","nodeSelector","pool"],"value":"spot"},{"path":["executorSpec","podTemplateSpec","spec","tolerations"],"value":[],"scaffold":true},{"path":["executorSpec","podTemplateSpec","spec","tolerations"],"value":{"key":"spot","operator":"Exists","effect":"NoSchedule"},"append":true}]}'
    creationTimestamp: "2026-03-01T12:00:00Z"
    generation: 3
    labels:
      kueue.x-k8s.io/priority-class: high
      kueue.x-k8s.io/queue-name: team
    name: job0
    namespace: spark
    resourceVersion: "40"
    uid: uid-5
  spec:
    driverSpec:
      podTemplateSpec:
        spec:
          nodeSelector:
            pool: on-demand
    executorSpec:
      podTemplateSpec:
        spec:
          nodeSelector:
            pool: spot
          tolerations:
          - effect: NoSchedule
            key: spot
            operator: Exists
    sparkConf:
      spark.executor.cores: "2"
      spark.executor.instances: "3"
    suspend: true
  status:
    currentState:
      currentStateSummary: Suspended
      lastTransitionTime: "2026-03-01T12:00:20Z"
- apiVersion: kueue.x-k8s.io/v1beta2
  kind: Workload
  metadata:
    annotations:
      sparkwarden.io/shape: e2ba46fd01bab52d
    creationTimestamp: "2026-03-01T12:00:06Z"
    generation: 2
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
    resourceVersion: "41"
    uid: uid-6
  spec:
    active: false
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
    - count: 3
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
    accumulatedPastExecutionTimeSeconds: 56
    conditions:
    - lastTransitionTime: "2026-03-01T12:01:03Z"
      message: Preempted
      observedGeneration: 2
      reason: Pending
      status: "False"
      type: QuotaReserved
    - lastTransitionTime: "2026-03-01T12:01:03Z"
      message: The workload has no reservation
      observedGeneration: 2
      reason: NoReservation
      status: "False"
      type: Admitted
    - lastTransitionTime: "2026-03-01T12:00:13Z"
      message: Preempted
      reason: Preempted
      status: "True"
      type: Evicted
    - lastTransitionTime: "2026-03-01T12:01:03Z"
      message: Preempted
      observedGeneration: 2
      reason: Preempted
      status: "True"
      type: Requeued
    - lastTransitionTime: "2026-03-01T12:01:03Z"
      message: The job is stopped
      observedGeneration: 2
      reason: WaitForStart
      status: "False"
      type: PodsReady
    schedulingStats:
      evictions:
      - count: 1
        reason: Preempted
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-03-01T12:00:19Z"
    deletionTimestamp: "2026-03-01T12:00:43Z"
    generation: 1
    labels:
      spark-role: executor
      spark.operator/spark-app-name: job0
    name: job0-executor-20
    namespace: spark
    resourceVersion: "32"
    uid: uid-20
  spec:
    containers:
    - name: executor
      resources:
        requests:
          cpu: "2"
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
    creationTimestamp: "2026-03-01T12:00:07Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/notice: "true"
    name: job0-f495290dbc571007
    namespace: spark
    resourceVersion: "8"
    uid: uid-7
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
  message: admitted by ClusterQueue shared with 7 cpu, 5632Mi
  metadata:
    creationTimestamp: "2026-03-01T12:00:10Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
    name: job0-8fef9cd1fabd0d35
    namespace: spark
    resourceVersion: "12"
    uid: uid-11
  reason: KueueAdmitted
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-01T12:00:17Z"
  involvedObject:
    apiVersion: spark.apache.org/v1
    kind: SparkApplication
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:17Z"
  message: 'Workload job0-spark-3cc825eb55 was evicted (Preempted): Preempted'
  metadata:
    creationTimestamp: "2026-03-01T12:00:17Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/notice: "true"
    name: job0-26be94d8475f8b6a
    namespace: spark
    resourceVersion: "20"
    uid: uid-19
  reason: KueueEvicted
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-01T12:00:54Z"
  involvedObject:
    apiVersion: spark.apache.org/v1
    kind: SparkApplication
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:54Z"
  message: 'deactivated: set spec.active to true on Workload job0-spark-3cc825eb55
    to queue the job again'
  metadata:
    creationTimestamp: "2026-03-01T12:00:54Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/notice: "true"
    name: job0-b2e6386954ccf8a1
    namespace: spark
    resourceVersion: "38"
    uid: uid-37
  reason: KueueAdmissionPending
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Normal
kind: List
