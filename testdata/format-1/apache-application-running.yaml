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
      sparkwarden.io/start: '{"v":1,"jobUID":"uid-5","workload":"job0-spark-3cc825eb55","workloadUID":"uid-33","admittedAt":"2026-03-01T12:01:07Z","generation":6,"specDigest":"069d12be6c790560","edits":[{"path":["driverSpec","podTemplateSpec","metadata"],"value":{},"scaffold":true},{"path":["driverSpec","podTemplateSpec","metadata","labels"],"value":{},"scaffold":true},{"path":["driverSpec","podTemplateSpec","metadata","labels","example.com/ticket"],"value":"t35"},{"path":["driverSpec","podTemplateSpec","metadata","annotations"],"value":{},"scaffold":true},{"path":["driverSpec","podTemplateSpec","metadata","annotations","example.com/ticket"],"value":"t35"},{"path":["driverSpec","podTemplateSpec","spec","nodeSelector","pool"],"value":"on-demand"},{"path":["executorSpec"],"value":{},"scaffold":true},{"path":["executorSpec","podTemplateSpec"],"value":{},"scaffold":true},{"path":["executorSpec","podTemplateSpec","metadata"],"value":{},"scaffold":true},{"path":["executorSpec","podTemplateSpec","metadata","labels"],"value":{},"scaffold":true},{"path":["executorSpec","podTemplateSpec","metadata","labels","example.com/ticket"],"value":"t35"},{"path":["executorSpec","podTemplateSpec","metadata","annotations"],"value":{},"scaffold":true},{"path":["executorSpec","podTemplateSpec","metadata","annotations","example.com/ticket"],"value":"t35"},{"path":["executorSpec","podTemplateSpec","spec"],"value":{},"scaffold":true},{"path":["executorSpec","podTemplateSpec","spec","nodeSelector"],"value":{},"scaffold":true},{"path":["executorSpec","podTemplateSpec","spec","nodeSelector","pool"],"value":"spot"},{"path":["executorSpec","podTemplateSpec","spec","tolerations"],"value":[],"scaffold":true},{"path":["executorSpec","podTemplateSpec","spec","tolerations"],"value":{"key":"spot","operator":"Exists","effect":"NoSchedule"},"append":true}]}'
    creationTimestamp: "2026-03-01T12:00:00Z"
    generation: 6
    labels:
      kueue.x-k8s.io/priority-class: high
      kueue.x-k8s.io/queue-name: team
    name: job0
    namespace: spark
    resourceVersion: "44"
    uid: uid-5
  spec:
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
            pool: spot
          tolerations:
          - effect: NoSchedule
            key: spot
            operator: Exists
    sparkConf:
      spark.executor.cores: "2"
      spark.executor.instances: "1"
      spark.log.level: "18"
    suspend: false
  status:
    currentState:
      currentStateSummary: RunningHealthy
      lastTransitionTime: "2026-03-01T12:01:07Z"
- apiVersion: kueue.x-k8s.io/v1beta2
  kind: Workload
  metadata:
    annotations:
      sparkwarden.io/shape: d5843bd9e0d9f247
    creationTimestamp: "2026-03-01T12:01:07Z"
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
    resourceVersion: "47"
    uid: uid-33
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
    - lastTransitionTime: "2026-03-01T12:01:07Z"
      message: QuotaReserved
      reason: QuotaReserved
      status: "True"
      type: QuotaReserved
    - lastTransitionTime: "2026-03-01T12:01:07Z"
      message: Admitted
      reason: Admitted
      status: "True"
      type: Admitted
    - lastTransitionTime: "2026-03-01T12:01:07Z"
      message: Enough pods are ready
      observedGeneration: 1
      reason: Started
      status: "True"
      type: PodsReady
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      example.com/ticket: t35
    creationTimestamp: "2026-03-01T12:01:07Z"
    generation: 1
    labels:
      example.com/ticket: t35
      spark-role: driver
      spark.operator/spark-app-name: job0
    name: job0-40-driver
    namespace: spark
    ownerReferences:
    - apiVersion: spark.apache.org/v1
      controller: true
      kind: SparkApplication
      name: job0
      uid: uid-5
    resourceVersion: "43"
    uid: uid-40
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
    conditions:
    - status: "True"
      type: Ready
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      example.com/ticket: t35
    creationTimestamp: "2026-03-01T12:01:07Z"
    generation: 1
    labels:
      example.com/ticket: t35
      spark-role: executor
      spark.operator/spark-app-name: job0
    name: job0-executor-44
    namespace: spark
    resourceVersion: "46"
    uid: uid-44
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
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata:
    creationTimestamp: "2026-03-01T12:01:07Z"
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
    resourceVersion: "38"
    uid: uid-37
  spec:
    minAvailable: 1
    selector:
      matchLabels:
        spark-role: driver
        spark.operator/spark-app-name: job0
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-01T12:00:00Z"
  involvedObject:
    apiVersion: spark.apache.org/v1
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
  firstTimestamp: "2026-03-01T12:00:00Z"
  involvedObject:
    apiVersion: spark.apache.org/v1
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
    name: job0-33cf9f9c88c559d5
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
  firstTimestamp: "2026-03-01T12:00:03Z"
  involvedObject:
    apiVersion: spark.apache.org/v1
    kind: SparkApplication
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:03Z"
  message: admitted by ClusterQueue shared with 3 cpu, 2816Mi
  metadata:
    creationTimestamp: "2026-03-01T12:00:05Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
    name: job0-b3701526592c6e08
    namespace: spark
    resourceVersion: "16"
    uid: uid-15
  reason: KueueAdmitted
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-01T12:00:08Z"
  involvedObject:
    apiVersion: spark.apache.org/v1
    kind: SparkApplication
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:08Z"
  message: 'stopped, to be queued again: it no longer fits its admission: the driver''s
    placement changed'
  metadata:
    creationTimestamp: "2026-03-01T12:00:08Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
    name: job0-ad9b19934c304b97
    namespace: spark
    resourceVersion: "19"
    uid: uid-18
  reason: Requeued
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-01T12:00:08Z"
  involvedObject:
    apiVersion: spark.apache.org/v1
    kind: SparkApplication
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:08Z"
  message: 'queued again: someone else suspended it'
  metadata:
    creationTimestamp: "2026-03-01T12:00:08Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
    name: job0-cb5553676eaccd2a
    namespace: spark
    resourceVersion: "22"
    uid: uid-21
  reason: Requeued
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
  message: 'pod set driver: with admission check provision, node selector pool is
    both "on-demand" and "neither"; edit the job, now at generation 4, to queue it
    again'
  metadata:
    creationTimestamp: "2026-03-01T12:00:13Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/notice: "true"
    name: job0-e214527e1fe48cb2
    namespace: spark
    resourceVersion: "28"
    uid: uid-27
  reason: FailedToStart
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Warning
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-01T12:01:07Z"
  involvedObject:
    apiVersion: spark.apache.org/v1
    kind: SparkApplication
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:01:07Z"
  message: 'queued again: its Workload has finished, but the job has not'
  metadata:
    creationTimestamp: "2026-03-01T12:01:07Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
    name: job0-1e1ac7b44674ccb5
    namespace: spark
    resourceVersion: "33"
    uid: uid-32
  reason: Requeued
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-01T12:01:07Z"
  involvedObject:
    apiVersion: spark.apache.org/v1
    kind: SparkApplication
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:01:07Z"
  message: admitted by ClusterQueue shared with 3 cpu, 2816Mi
  metadata:
    creationTimestamp: "2026-03-01T12:01:07Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
    name: job0-81015c36179957c7
    namespace: spark
    resourceVersion: "40"
    uid: uid-39
  reason: KueueAdmitted
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Normal
kind: List
