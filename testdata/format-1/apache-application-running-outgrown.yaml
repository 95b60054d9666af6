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
      sparkwarden.io/start: '{"v":1,"jobUID":"uid-5","workload":"job0-spark-3cc825eb55","workloadUID":"uid-38","admittedAt":"2026-03-01T12:00:44Z","generation":4,"specDigest":"cacd647c3fe7a521","edits":[{"path":["driverSpec"],"value":{},"scaffold":true},{"path":["driverSpec","podTemplateSpec"],"value":{},"scaffold":true},{"path":["driverSpec","podTemplateSpec","metadata"],"value":{},"scaffold":true},{"path":["driverSpec","podTemplateSpec","metadata","labels"],"value":{},"scaffold":true},{"path":["driverSpec","podTemplateSpec","metadata","labels","example.com/ticket"],"value":"t41"},{"path":["driverSpec","podTemplateSpec","metadata","annotations"],"value":{},"scaffold":true},{"path":["driverSpec","podTemplateSpec","metadata","annotations","example.com/ticket"],"value":"t41"},{"path":["driverSpec","podTemplateSpec","spec"],"value":{},"scaffold":true},{"path":["driverSpec","podTemplateSpec","spec","nodeSelector"],"value":{},"scaffold":true},{"path":["driverSpec","podTemplateSpec","spec","nodeSelector","pool"],"value":"on-demand"},{"path":["executorSpec","podTemplateSpec","metadata"],"value":{},"scaffold":true},{"path":["executorSpec","podTemplateSpec","metadata","labels"],"value":{},"scaffold":true},{"path":["executorSpec","podTemplateSpec","metadata","labels","example.com/ticket"],"value":"t41"},{"path":["executorSpec","podTemplateSpec","metadata","annotations"],"value":{},"scaffold":true},{"path":["executorSpec","podTemplateSpec","metadata","annotations","example.com/ticket"],"value":"t41"},{"path":["executorSpec","podTemplateSpec","spec","nodeSelector"],"value":{},"scaffold":true},{"path":["executorSpec","podTemplateSpec","spec","nodeSelector","pool"],"value":"on-demand"}]}'
    creationTimestamp: "2026-03-01T12:00:00Z"
    generation: 5
    labels:
      kueue.x-k8s.io/priority-class: high
      kueue.x-k8s.io/queue-name: team
    name: job0
    namespace: spark
    resourceVersion: "53"
    uid: uid-5
  spec:
    driverSpec:
      podTemplateSpec:
        metadata:
          annotations:
            example.com/ticket: t41
          labels:
            example.com/ticket: t41
        spec:
          nodeSelector:
            pool: on-demand
            zone: z3
    executorSpec:
      podTemplateSpec:
        metadata:
          annotations:
            example.com/ticket: t41
          labels:
            example.com/ticket: t41
        spec:
          nodeSelector:
            pool: on-demand
          tolerations:
          - key: team
            operator: Exists
    sparkConf:
      spark.executor.cores: "2"
      spark.executor.instances: "2"
    suspend: false
  status:
    currentState:
      currentStateSummary: RunningHealthy
      lastTransitionTime: "2026-03-01T12:00:52Z"
- apiVersion: kueue.x-k8s.io/v1beta2
  kind: Workload
  metadata:
    annotations:
      sparkwarden.io/outgrown-by: 5 5130a03ab642b439
      sparkwarden.io/shape: 161f50e95f7a380b
    creationTimestamp: "2026-03-01T12:00:44Z"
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
    resourceVersion: "56"
    uid: uid-38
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
          cpu: "4"
    admissionChecks:
    - name: provision
      podSetUpdates:
      - annotations:
          example.com/ticket: t41
        labels:
          example.com/ticket: t41
        name: driver
      - annotations:
          example.com/ticket: t41
        labels:
          example.com/ticket: t41
        name: executor
      state: Ready
    conditions:
    - lastTransitionTime: "2026-03-01T12:00:44Z"
      message: QuotaReserved
      reason: QuotaReserved
      status: "True"
      type: QuotaReserved
    - lastTransitionTime: "2026-03-01T12:00:44Z"
      message: Admitted
      reason: Admitted
      status: "True"
      type: Admitted
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      example.com/ticket: t41
    creationTimestamp: "2026-03-01T12:00:52Z"
    generation: 1
    labels:
      example.com/ticket: t41
      spark-role: driver
      spark.operator/spark-app-name: job0
    name: job0-49-driver
    namespace: spark
    ownerReferences:
    - apiVersion: spark.apache.org/v1
      controller: true
      kind: SparkApplication
      name: job0
      uid: uid-5
    resourceVersion: "52"
    uid: uid-49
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
      example.com/ticket: t41
    creationTimestamp: "2026-03-01T12:00:52Z"
    generation: 1
    labels:
      example.com/ticket: t41
      spark-role: executor
      spark.operator/spark-app-name: job0
    name: job0-executor-53
    namespace: spark
    resourceVersion: "55"
    uid: uid-53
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
  count: 2
  firstTimestamp: "2026-03-01T12:00:00Z"
  involvedObject:
    apiVersion: spark.apache.org/v1
    kind: SparkApplication
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:44Z"
  message: waiting for quota in queue team
  metadata:
    creationTimestamp: "2026-03-01T12:00:00Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/notice: "true"
    name: job0-f495290dbc571007
    namespace: spark
    resourceVersion: "40"
    uid: uid-7
  reason: KueueAdmissionPending
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Normal
- apiVersion: v1
  count: 2
  firstTimestamp: "2026-03-01T12:00:02Z"
  involvedObject:
    apiVersion: spark.apache.org/v1
    kind: SparkApplication
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:44Z"
  message: waiting for admission check provision (Pending)
  metadata:
    creationTimestamp: "2026-03-01T12:00:03Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/notice: "true"
    name: job0-33cf9f9c88c559d5
    namespace: spark
    resourceVersion: "42"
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
  message: admitted by ClusterQueue shared with 5 cpu, 4224Mi
  metadata:
    creationTimestamp: "2026-03-01T12:00:03Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
    name: job0-b3701526592c6e08
    namespace: spark
    resourceVersion: "14"
    uid: uid-13
  reason: KueueAdmitted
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
  message: 'Workload job0-spark-3cc825eb55 was evicted (PodsReadyTimeout): PodsReadyTimeout'
  metadata:
    creationTimestamp: "2026-03-01T12:00:27Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/notice: "true"
    name: job0-8c09cc438893c6fa
    namespace: spark
    resourceVersion: "26"
    uid: uid-25
  reason: KueueEvicted
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-01T12:00:31Z"
  involvedObject:
    apiVersion: spark.apache.org/v1
    kind: SparkApplication
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:31Z"
  message: backing off until 2026-03-01T12:00:37Z after PodsReadyTimeout
  metadata:
    creationTimestamp: "2026-03-01T12:00:33Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/notice: "true"
    name: job0-7f2d3524ff98949b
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
  firstTimestamp: "2026-03-01T12:00:44Z"
  involvedObject:
    apiVersion: spark.apache.org/v1
    kind: SparkApplication
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:44Z"
  message: waiting for admission checks to be confirmed by Kueue
  metadata:
    creationTimestamp: "2026-03-01T12:00:44Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/notice: "true"
    name: job0-74fcc23dc03a944b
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
  firstTimestamp: "2026-03-01T12:00:44Z"
  involvedObject:
    apiVersion: spark.apache.org/v1
    kind: SparkApplication
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:44Z"
  message: admitted by ClusterQueue shared with 5 cpu, 4224Mi
  metadata:
    creationTimestamp: "2026-03-01T12:00:44Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
    name: job0-32b88f42206ca63d
    namespace: spark
    resourceVersion: "47"
    uid: uid-46
  reason: KueueAdmitted
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Normal
kind: List
