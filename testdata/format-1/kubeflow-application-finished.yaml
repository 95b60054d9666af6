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
      sparkwarden.io/executor-pdb: 'maxUnavailable: 1'
      sparkwarden.io/min-executors: "1"
      sparkwarden.io/start: '{"v":1,"jobUID":"uid-5","workload":"job0-spark-39977516fc","workloadUID":"uid-43","admittedAt":"2026-03-01T12:01:16Z","generation":8,"specDigest":"5e514df6f83e881e","edits":[{"path":["driver","template","spec","nodeSelector","pool"],"value":"on-demand"},{"path":["driver","template","spec","containers"],"value":[{"name":"spark-kubernetes-driver"}],"scaffold":true},{"path":["executor","template"],"value":{},"scaffold":true},{"path":["executor","template","spec"],"value":{},"scaffold":true},{"path":["executor","template","spec","nodeSelector"],"value":{},"scaffold":true},{"path":["executor","template","spec","nodeSelector","pool"],"value":"spot"},{"path":["executor","template","spec","tolerations"],"value":[],"scaffold":true},{"path":["executor","template","spec","tolerations"],"value":{"key":"spot","operator":"Exists","effect":"NoSchedule"},"append":true},{"path":["executor","template","spec","containers"],"value":[{"name":"spark-kubernetes-executor"}],"scaffold":true},{"path":["executor","instances"],"value":1,"was":3}]}'
    creationTimestamp: "2026-03-01T12:00:00Z"
    generation: 8
    labels:
      kueue.x-k8s.io/priority-class: high
      kueue.x-k8s.io/queue-name: team
    name: job0
    namespace: spark
    resourceVersion: "61"
    uid: uid-5
  spec:
    driver:
      memory: 1g
      template:
        spec:
          containers:
          - name: spark-kubernetes-driver
          nodeSelector:
            pool: on-demand
            zone: z1
    executor:
      instances: 1
      memory: 1g
      template:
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
      spark.log.level: "18"
    suspend: false
  status:
    applicationState:
      state: COMPLETED
    executionAttempts: 2
- apiVersion: kueue.x-k8s.io/v1beta2
  kind: Workload
  metadata:
    annotations:
      sparkwarden.io/shape: 058d728d8adbcacc
    creationTimestamp: "2026-03-01T12:01:16Z"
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
    resourceVersion: "64"
    uid: uid-43
  spec:
    podSets:
    - count: 1
      name: driver
      template:
        metadata:
          annotations:
            sparkwarden.io/placement: 13c6a7709f96196c
        spec:
          containers:
          - name: spark-kubernetes-driver
            resources:
              requests:
                cpu: "1"
                memory: 1408Mi
          nodeSelector:
            zone: z1
    - count: 3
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
    conditions:
    - lastTransitionTime: "2026-03-01T12:01:16Z"
      message: QuotaReserved
      reason: QuotaReserved
      status: "True"
      type: QuotaReserved
    - lastTransitionTime: "2026-03-01T12:01:16Z"
      message: Admitted
      reason: Admitted
      status: "True"
      type: Admitted
    - lastTransitionTime: "2026-03-01T12:01:16Z"
      message: Enough pods are ready
      observedGeneration: 1
      reason: Started
      status: "True"
      type: PodsReady
    - lastTransitionTime: "2026-03-01T12:01:16Z"
      message: the job has ended
      observedGeneration: 1
      reason: Succeeded
      status: "True"
      type: Finished
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-03-01T12:01:16Z"
    generation: 1
    labels:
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
    resourceVersion: "59"
    uid: uid-51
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
      zone: z1
  status:
    phase: Succeeded
- apiVersion: v1
  count: 2
  firstTimestamp: "2026-03-01T12:00:01Z"
  involvedObject:
    apiVersion: sparkoperator.k8s.io/v1beta2
    kind: SparkApplication
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:01:16Z"
  message: waiting for quota in queue team
  metadata:
    creationTimestamp: "2026-03-01T12:00:01Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/notice: "true"
    name: job0-99f3a79029c8784f
    namespace: spark
    resourceVersion: "45"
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
  message: admitted by ClusterQueue shared with 3 cpu, 2816Mi, for 1 of its 3 executors
  metadata:
    creationTimestamp: "2026-03-01T12:00:01Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
    name: job0-c0253fa75aa11ce1
    namespace: spark
    resourceVersion: "13"
    uid: uid-12
  reason: KueueAdmitted
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-01T12:00:28Z"
  involvedObject:
    apiVersion: sparkoperator.k8s.io/v1beta2
    kind: SparkApplication
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:28Z"
  message: 'Workload job0-spark-39977516fc was evicted (PodsReadyTimeout): PodsReadyTimeout'
  metadata:
    creationTimestamp: "2026-03-01T12:00:28Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/notice: "true"
    name: job0-ac72bbab0e929a39
    namespace: spark
    resourceVersion: "22"
    uid: uid-21
  reason: KueueEvicted
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-01T12:00:33Z"
  involvedObject:
    apiVersion: sparkoperator.k8s.io/v1beta2
    kind: SparkApplication
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:33Z"
  message: backing off until 2026-03-01T12:00:37Z after PodsReadyTimeout
  metadata:
    creationTimestamp: "2026-03-01T12:00:33Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/notice: "true"
    name: job0-163834ddd61370a9
    namespace: spark
    resourceVersion: "30"
    uid: uid-29
  reason: KueueAdmissionPending
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-01T12:00:40Z"
  involvedObject:
    apiVersion: sparkoperator.k8s.io/v1beta2
    kind: SparkApplication
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:40Z"
  message: 'deactivated: set spec.active to true on Workload job0-spark-39977516fc
    to queue the job again'
  metadata:
    creationTimestamp: "2026-03-01T12:00:40Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/notice: "true"
    name: job0-e96fcd89948c914d
    namespace: spark
    resourceVersion: "35"
    uid: uid-34
  reason: KueueAdmissionPending
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-01T12:01:16Z"
  involvedObject:
    apiVersion: sparkoperator.k8s.io/v1beta2
    kind: SparkApplication
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:01:16Z"
  message: admitted by ClusterQueue shared with 3 cpu, 2816Mi, for 1 of its 3 executors
  metadata:
    creationTimestamp: "2026-03-01T12:01:16Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
    name: job0-73876c26209e811c
    namespace: spark
    resourceVersion: "50"
    uid: uid-49
  reason: KueueAdmitted
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Normal
kind: List
