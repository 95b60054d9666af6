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
      sparkwarden.io/driver-pdb: 'maxUnavailable: 0'
      sparkwarden.io/executor-pdb: 'maxUnavailable: 1'
      sparkwarden.io/start: '{"v":1,"jobUID":"uid-5","workload":"job0-spark-3cc825eb55","workloadUID":"uid-32","admittedAt":"2026-03-01T12:00:33Z","generation":5,"specDigest":"32883709e0dbd6a7","edits":[{"path":["driverSpec","podTemplateSpec","metadata"],"value":{},"scaffold":true},{"path":["driverSpec","podTemplateSpec","metadata","labels"],"value":{},"scaffold":true},{"path":["driverSpec","podTemplateSpec","metadata","labels","example.com/ticket"],"value":"t35"},{"path":["driverSpec","podTemplateSpec","metadata","annotations"],"value":{},"scaffold":true},{"path":["driverSpec","podTemplateSpec","metadata","annotations","example.com/ticket"],"value":"t35"},{"path":["driverSpec","podTemplateSpec","spec","nodeSelector","pool"],"value":"on-demand"},{"path":["executorSpec"],"value":{},"scaffold":true},{"path":["executorSpec","podTemplateSpec"],"value":{},"scaffold":true},{"path":["executorSpec","podTemplateSpec","metadata"],"value":{},"scaffold":true},{"path":["executorSpec","podTemplateSpec","metadata","labels"],"value":{},"scaffold":true},{"path":["executorSpec","podTemplateSpec","metadata","labels","example.com/ticket"],"value":"t35"},{"path":["executorSpec","podTemplateSpec","metadata","annotations"],"value":{},"scaffold":true},{"path":["executorSpec","podTemplateSpec","metadata","annotations","example.com/ticket"],"value":"t35"},{"path":["executorSpec","podTemplateSpec","spec"],"value":{},"scaffold":true},{"path":["executorSpec","podTemplateSpec","spec","nodeSelector"],"value":{},"scaffold":true},{"path":["executorSpec","podTemplateSpec","spec","nodeSelector","pool"],"value":"on-demand"}]}'
    creationTimestamp: "2026-03-01T12:00:00Z"
    generation: 5
    labels:
      kueue.x-k8s.io/priority-class: normal
      kueue.x-k8s.io/queue-name: team
    name: job0
    namespace: spark
    resourceVersion: "58"
    uid: uid-5
  spec:
    applicationTolerations:
      resourceRetainPolicy: Always
    driverSpec:
      podTemplateSpec:
        metadata:
          annotations:
            example.com/ticket: t35
          labels:
            example.com/ticket: t35
        spec:
          nodeSelector:
            pool: on-demand
            zone: z2
    executorSpec:
      podTemplateSpec:
        metadata:
          annotations:
            example.com/ticket: t35
          labels:
            example.com/ticket: t35
        spec:
          nodeSelector:
            pool: on-demand
    sparkConf:
      spark.executor.cores: "2"
      spark.executor.instances: "3"
      spark.log.level: "21"
    suspend: false
  status:
    currentState:
      currentStateSummary: TerminatedWithoutReleaseResources
      lastTransitionTime: "2026-03-01T12:00:42Z"
- apiVersion: kueue.x-k8s.io/v1beta2
  kind: Workload
  metadata:
    annotations:
      sparkwarden.io/shape: 0a258816d67d0708
    creationTimestamp: "2026-03-01T12:00:31Z"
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
    resourceVersion: "38"
    uid: uid-32
  spec:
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
          example.com/ticket: t35
        labels:
          example.com/ticket: t35
        name: driver
      - annotations:
          example.com/ticket: t35
        labels:
          example.com/ticket: t35
        name: executor
      state: Ready
    conditions:
    - lastTransitionTime: "2026-03-01T12:00:33Z"
      message: QuotaReserved
      reason: QuotaReserved
      status: "True"
      type: QuotaReserved
    - lastTransitionTime: "2026-03-01T12:00:33Z"
      message: Admitted
      reason: Admitted
      status: "True"
      type: Admitted
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      example.com/ticket: t35
    creationTimestamp: "2026-03-01T12:00:41Z"
    generation: 1
    labels:
      example.com/ticket: t35
      spark-role: driver
      spark.operator/spark-app-name: job0
    name: job0-45-driver
    namespace: spark
    ownerReferences:
    - apiVersion: spark.apache.org/v1
      controller: true
      kind: SparkApplication
      name: job0
      uid: uid-5
    resourceVersion: "54"
    uid: uid-45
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
      example.com/ticket: t35
    creationTimestamp: "2026-03-01T12:00:41Z"
    deletionTimestamp: "2026-03-01T12:00:47Z"
    generation: 1
    labels:
      example.com/ticket: t35
      spark-role: executor
      spark.operator/spark-app-name: job0
    name: job0-executor-48
    namespace: spark
    resourceVersion: "56"
    uid: uid-48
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
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      example.com/ticket: t35
    creationTimestamp: "2026-03-01T12:00:41Z"
    deletionTimestamp: "2026-03-01T12:00:47Z"
    generation: 1
    labels:
      example.com/ticket: t35
      spark-role: executor
      spark.operator/spark-app-name: job0
    name: job0-executor-49
    namespace: spark
    resourceVersion: "57"
    uid: uid-49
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
    creationTimestamp: "2026-03-01T12:00:34Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
    name: job0-driver-3cc825eb55
    namespace: spark
    ownerReferences:
    - apiVersion: spark.apache.org/v1
      controller: true
      kind: SparkApplication
      name: job0
      uid: uid-5
    resourceVersion: "39"
    uid: uid-38
  spec:
    minAvailable: 1
    selector:
      matchLabels:
        spark-role: driver
        spark.operator/spark-app-name: job0
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata:
    creationTimestamp: "2026-03-01T12:00:35Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
    name: job0-executor-3cc825eb55
    namespace: spark
    ownerReferences:
    - apiVersion: spark.apache.org/v1
      controller: true
      kind: SparkApplication
      name: job0
      uid: uid-5
    resourceVersion: "40"
    uid: uid-39
  spec:
    minAvailable: 2
    selector:
      matchLabels:
        spark-role: executor
        spark.operator/spark-app-name: job0
- apiVersion: v1
  count: 3
  firstTimestamp: "2026-03-01T12:00:00Z"
  involvedObject:
    apiVersion: spark.apache.org/v1
    kind: SparkApplication
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:31Z"
  message: waiting for quota in queue team
  metadata:
    creationTimestamp: "2026-03-01T12:00:00Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/notice: "true"
    name: job0-f495290dbc571007
    namespace: spark
    resourceVersion: "34"
    uid: uid-8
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
  message: backing off until 2026-03-01T12:00:05Z
  metadata:
    creationTimestamp: "2026-03-01T12:00:03Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/notice: "true"
    name: job0-007d14633da05db9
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
  firstTimestamp: "2026-03-01T12:00:07Z"
  involvedObject:
    apiVersion: spark.apache.org/v1
    kind: SparkApplication
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:07Z"
  message: 'Workload job0-spark-3cc825eb55 was evicted (Preempted): Preempted'
  metadata:
    creationTimestamp: "2026-03-01T12:00:08Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/notice: "true"
    name: job0-a63059156d6e9f6c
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
  firstTimestamp: "2026-03-01T12:00:13Z"
  involvedObject:
    apiVersion: spark.apache.org/v1
    kind: SparkApplication
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:13Z"
  message: waiting for admission check provision (Pending)
  metadata:
    creationTimestamp: "2026-03-01T12:00:13Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/notice: "true"
    name: job0-33cf9f9c88c559d5
    namespace: spark
    resourceVersion: "19"
    uid: uid-18
  reason: KueueAdmissionPending
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-01T12:00:13Z"
  involvedObject:
    apiVersion: spark.apache.org/v1
    kind: SparkApplication
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:13Z"
  message: waiting for admission check provision (Rejected)
  metadata:
    creationTimestamp: "2026-03-01T12:00:13Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/notice: "true"
    name: job0-ff0c9457d011f08f
    namespace: spark
    resourceVersion: "22"
    uid: uid-21
  reason: KueueAdmissionPending
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-01T12:00:15Z"
  involvedObject:
    apiVersion: spark.apache.org/v1
    kind: SparkApplication
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:15Z"
  message: 'deactivated: set spec.active to true on Workload job0-spark-3cc825eb55
    to queue the job again'
  metadata:
    creationTimestamp: "2026-03-01T12:00:15Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/notice: "true"
    name: job0-b2e6386954ccf8a1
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
  firstTimestamp: "2026-03-01T12:00:15Z"
  involvedObject:
    apiVersion: spark.apache.org/v1
    kind: SparkApplication
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:15Z"
  message: Workload job0-spark-3cc825eb55 was deactivated
  metadata:
    creationTimestamp: "2026-03-01T12:00:17Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/notice: "true"
    name: job0-87ce498cb4a16cdb
    namespace: spark
    resourceVersion: "27"
    uid: uid-26
  reason: KueueEvicted
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-01T12:00:19Z"
  involvedObject:
    apiVersion: spark.apache.org/v1
    kind: SparkApplication
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:19Z"
  message: 'deactivated: set spec.active to true on Workload job0-spark-3cc825eb55
    to queue the job again (DeactivatedDueToAdmissionCheck)'
  metadata:
    creationTimestamp: "2026-03-01T12:00:19Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/notice: "true"
    name: job0-e5a7ecf62426a3df
    namespace: spark
    resourceVersion: "28"
    uid: uid-27
  reason: KueueAdmissionPending
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-01T12:00:33Z"
  involvedObject:
    apiVersion: spark.apache.org/v1
    kind: SparkApplication
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:33Z"
  message: waiting for admission checks to be confirmed by Kueue
  metadata:
    creationTimestamp: "2026-03-01T12:00:33Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/notice: "true"
    name: job0-74fcc23dc03a944b
    namespace: spark
    resourceVersion: "37"
    uid: uid-36
  reason: KueueAdmissionPending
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
  message: admitted by ClusterQueue shared with 7 cpu, 5632Mi
  metadata:
    creationTimestamp: "2026-03-01T12:00:35Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
    name: job0-d2c83b9247136411
    namespace: spark
    resourceVersion: "42"
    uid: uid-41
  reason: KueueAdmitted
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Normal
kind: List
