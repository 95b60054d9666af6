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
      sparkwarden.io/driver-pdb: 'minAvailable: 50%'
      sparkwarden.io/executor-pdb: 'maxUnavailable: 1'
      sparkwarden.io/min-executors: "1"
      sparkwarden.io/start: '{"v":1,"jobUID":"uid-5","workload":"job0-spark-3cc825eb55","workloadUID":"uid-34","admittedAt":"2026-03-01T12:01:15Z","generation":7,"specDigest":"a788404fb02d49b4","edits":[{"path":["driverSpec"],"value":{},"scaffold":true},{"path":["driverSpec","podTemplateSpec"],"value":{},"scaffold":true},{"path":["driverSpec","podTemplateSpec","spec"],"value":{},"scaffold":true},{"path":["driverSpec","podTemplateSpec","spec","nodeSelector"],"value":{},"scaffold":true},{"path":["driverSpec","podTemplateSpec","spec","nodeSelector","pool"],"value":"on-demand"},{"path":["executorSpec"],"value":{},"scaffold":true},{"path":["executorSpec","podTemplateSpec"],"value":{},"scaffold":true},{"path":["executorSpec","podTemplateSpec","spec"],"value":{},"scaffold":true},{"path":["executorSpec","podTemplateSpec","spec","nodeSelector"],"value":{},"scaffold":true},{"path":["executorSpec","podTemplateSpec","spec","nodeSelector","pool"],"value":"spot"},{"path":["executorSpec","podTemplateSpec","spec","tolerations"],"value":[],"scaffold":true},{"path":["executorSpec","podTemplateSpec","spec","tolerations"],"value":{"key":"spot","operator":"Exists","effect":"NoSchedule"},"append":true},{"path":["sparkConf","spark.executor.instances"],"value":"1","was":"3"}]}'
    creationTimestamp: "2026-03-01T12:00:00Z"
    generation: 7
    labels:
      kueue.x-k8s.io/priority-class: high
      kueue.x-k8s.io/queue-name: team
    name: job0
    namespace: spark
    resourceVersion: "45"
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
      spark.executor.instances: "1"
      spark.log.level: "19"
    suspend: false
  status:
    currentState:
      currentStateSummary: RunningHealthy
      lastTransitionTime: "2026-03-01T12:01:15Z"
- apiVersion: kueue.x-k8s.io/v1beta2
  kind: Workload
  metadata:
    annotations:
      sparkwarden.io/shape: b8400b01e957a886
    creationTimestamp: "2026-03-01T12:01:15Z"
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
    resourceVersion: "48"
    uid: uid-34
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
    - lastTransitionTime: "2026-03-01T12:01:15Z"
      message: QuotaReserved
      reason: QuotaReserved
      status: "True"
      type: QuotaReserved
    - lastTransitionTime: "2026-03-01T12:01:15Z"
      message: Admitted
      reason: Admitted
      status: "True"
      type: Admitted
    - lastTransitionTime: "2026-03-01T12:01:15Z"
      message: Enough pods are ready
      observedGeneration: 1
      reason: Started
      status: "True"
      type: PodsReady
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-03-01T12:01:15Z"
    generation: 1
    labels:
      spark-role: driver
      spark.operator/spark-app-name: job0
    name: job0-41-driver
    namespace: spark
    ownerReferences:
    - apiVersion: spark.apache.org/v1
      controller: true
      kind: SparkApplication
      name: job0
      uid: uid-5
    resourceVersion: "44"
    uid: uid-41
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
    creationTimestamp: "2026-03-01T12:01:15Z"
    generation: 1
    labels:
      spark-role: executor
      spark.operator/spark-app-name: job0
    name: job0-executor-45
    namespace: spark
    resourceVersion: "47"
    uid: uid-45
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
    creationTimestamp: "2026-03-01T12:01:15Z"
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
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata:
    creationTimestamp: "2026-03-01T12:01:15Z"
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
    resourceVersion: "39"
    uid: uid-38
  spec:
    minAvailable: 0
    selector:
      matchLabels:
        spark-role: executor
        spark.operator/spark-app-name: job0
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
  lastTimestamp: "2026-03-01T12:01:15Z"
  message: waiting for quota in queue team
  metadata:
    creationTimestamp: "2026-03-01T12:00:01Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/notice: "true"
    name: job0-f495290dbc571007
    namespace: spark
    resourceVersion: "36"
    uid: uid-7
  reason: KueueAdmissionPending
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
  message: admitted by ClusterQueue shared with 3 cpu, 4224Mi, for 2 of its 3 executors
  metadata:
    creationTimestamp: "2026-03-01T12:00:17Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
    name: job0-4d40badd9382a98d
    namespace: spark
    resourceVersion: "18"
    uid: uid-17
  reason: KueueAdmitted
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-01T12:00:30Z"
  involvedObject:
    apiVersion: spark.apache.org/v1
    kind: SparkApplication
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:30Z"
  message: 'Workload job0-spark-3cc825eb55 was evicted (Preempted): Preempted'
  metadata:
    creationTimestamp: "2026-03-01T12:00:30Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/notice: "true"
    name: job0-d91e79b7cd0a00dd
    namespace: spark
    resourceVersion: "23"
    uid: uid-22
  reason: KueueEvicted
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
  message: 'deactivated: set spec.active to true on Workload job0-spark-3cc825eb55
    to queue the job again'
  metadata:
    creationTimestamp: "2026-03-01T12:00:38Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/notice: "true"
    name: job0-b2e6386954ccf8a1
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
  firstTimestamp: "2026-03-01T12:01:15Z"
  involvedObject:
    apiVersion: spark.apache.org/v1
    kind: SparkApplication
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:01:15Z"
  message: admitted by ClusterQueue shared with 3 cpu, 2816Mi, for 1 of its 3 executors
  metadata:
    creationTimestamp: "2026-03-01T12:01:15Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
    name: job0-b928f92ae3fac041
    namespace: spark
    resourceVersion: "41"
    uid: uid-40
  reason: KueueAdmitted
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Normal
kind: List
