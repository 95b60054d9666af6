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
      sparkwarden.io/executor-priority-class: low
      sparkwarden.io/start: '{"v":1,"jobUID":"uid-5","workload":"job0-spark-3cc825eb55","workloadUID":"uid-48","admittedAt":"2026-03-01T12:00:41Z","generation":4,"specDigest":"7fc98cf6d2798576","edits":[{"path":["driverSpec"],"value":{},"scaffold":true},{"path":["driverSpec","podTemplateSpec"],"value":{},"scaffold":true},{"path":["driverSpec","podTemplateSpec","spec"],"value":{},"scaffold":true},{"path":["driverSpec","podTemplateSpec","spec","nodeSelector"],"value":{},"scaffold":true},{"path":["driverSpec","podTemplateSpec","spec","nodeSelector","pool"],"value":"on-demand"},{"path":["executorSpec"],"value":{},"scaffold":true},{"path":["executorSpec","podTemplateSpec"],"value":{},"scaffold":true},{"path":["executorSpec","podTemplateSpec","spec"],"value":{},"scaffold":true},{"path":["executorSpec","podTemplateSpec","spec","schedulingGates"],"value":[],"scaffold":true},{"path":["executorSpec","podTemplateSpec","spec","schedulingGates"],"value":{"name":"sparkwarden.io/quota"},"append":true}]}'
    creationTimestamp: "2026-03-01T12:00:00Z"
    generation: 4
    labels:
      kueue.x-k8s.io/priority-class: high
      kueue.x-k8s.io/queue-name: team
    name: job0
    namespace: spark
    resourceVersion: "57"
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
          schedulingGates:
          - name: sparkwarden.io/quota
    sparkConf:
      spark.dynamicAllocation.enabled: "true"
      spark.dynamicAllocation.maxExecutors: "12"
      spark.dynamicAllocation.minExecutors: "2"
      spark.executor.cores: "2"
    suspend: false
  status:
    currentState:
      currentStateSummary: RunningHealthy
      lastTransitionTime: "2026-03-01T12:00:57Z"
- apiVersion: kueue.x-k8s.io/v1beta2
  kind: Workload
  metadata:
    annotations:
      sparkwarden.io/claims: 5f16fb8fe6846e7b 7cc96640f6ad7224
      sparkwarden.io/elastic: "true"
      sparkwarden.io/shape: b665c944082133e4
    creationTimestamp: "2026-03-01T12:00:38Z"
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
    resourceVersion: "60"
    uid: uid-48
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
      - count: 2
        flavors:
          cpu: on-demand
        name: executor
        resourceUsage:
          cpu: "4"
    conditions:
    - lastTransitionTime: "2026-03-01T12:00:41Z"
      message: QuotaReserved
      reason: QuotaReserved
      status: "True"
      type: QuotaReserved
    - lastTransitionTime: "2026-03-01T12:00:41Z"
      message: Admitted
      reason: Admitted
      status: "True"
      type: Admitted
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-03-01T12:00:57Z"
    generation: 1
    labels:
      spark-role: driver
      spark.operator/spark-app-name: job0
    name: job0-53-driver
    namespace: spark
    ownerReferences:
    - apiVersion: spark.apache.org/v1
      controller: true
      kind: SparkApplication
      name: job0
      uid: uid-5
    resourceVersion: "56"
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
  status:
    conditions:
    - status: "True"
      type: Ready
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-03-01T12:00:57Z"
    generation: 1
    labels:
      spark-role: executor
      spark.operator/spark-app-name: job0
    name: job0-executor-57
    namespace: spark
    resourceVersion: "58"
    uid: uid-57
  spec:
    containers:
    - name: executor
      resources:
        requests:
          cpu: "2"
          memory: 1408Mi
    schedulingGates:
    - name: sparkwarden.io/quota
  status:
    phase: Pending
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-03-01T12:00:57Z"
    generation: 1
    labels:
      spark-role: executor
      spark.operator/spark-app-name: job0
    name: job0-executor-58
    namespace: spark
    resourceVersion: "59"
    uid: uid-58
  spec:
    containers:
    - name: executor
      resources:
        requests:
          cpu: "2"
          memory: 1408Mi
    schedulingGates:
    - name: sparkwarden.io/quota
  status:
    phase: Pending
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-01T12:00:01Z"
  involvedObject:
    apiVersion: spark.apache.org/v1
    kind: SparkApplication
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:01Z"
  message: waiting for quota in queue team
  metadata:
    creationTimestamp: "2026-03-01T12:00:01Z"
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
  firstTimestamp: "2026-03-01T12:00:16Z"
  involvedObject:
    apiVersion: spark.apache.org/v1
    kind: SparkApplication
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:16Z"
  message: admitted by ClusterQueue shared with 5 cpu, 4224Mi
  metadata:
    creationTimestamp: "2026-03-01T12:00:22Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
    name: job0-4979acfaba3b4cbd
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
    name: job0-c06897c28b6a117f
    namespace: spark
    resourceVersion: "25"
    uid: uid-24
  reason: KueueEvicted
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Normal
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
  message: admitted by ClusterQueue shared with 5 cpu, 4224Mi
  metadata:
    creationTimestamp: "2026-03-01T12:00:46Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
    name: job0-fc4ac039196453db
    namespace: spark
    resourceVersion: "52"
    uid: uid-51
  reason: KueueAdmitted
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Normal
kind: List
