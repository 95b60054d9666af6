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
      sparkwarden.io/start: '{"v":1,"jobUID":"uid-5","workload":"job0-spark-3cc825eb55","workloadUID":"uid-71","admittedAt":"2026-03-01T12:00:40Z","generation":4,"specDigest":"0fe0d786e7d43c32","edits":[{"path":["driverSpec"],"value":{},"scaffold":true},{"path":["driverSpec","podTemplateSpec"],"value":{},"scaffold":true},{"path":["driverSpec","podTemplateSpec","spec"],"value":{},"scaffold":true},{"path":["driverSpec","podTemplateSpec","spec","nodeSelector"],"value":{},"scaffold":true},{"path":["driverSpec","podTemplateSpec","spec","nodeSelector","pool"],"value":"on-demand"},{"path":["executorSpec","podTemplateSpec","spec","schedulingGates"],"value":[],"scaffold":true},{"path":["executorSpec","podTemplateSpec","spec","schedulingGates"],"value":{"name":"sparkwarden.io/quota"},"append":true}]}'
    creationTimestamp: "2026-03-01T12:00:00Z"
    generation: 4
    labels:
      kueue.x-k8s.io/priority-class: normal
      kueue.x-k8s.io/queue-name: team
    name: job0
    namespace: spark
    resourceVersion: "83"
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
          tolerations:
          - key: team
            operator: Exists
    sparkConf:
      spark.dynamicAllocation.enabled: "true"
      spark.dynamicAllocation.maxExecutors: "12"
      spark.dynamicAllocation.minExecutors: "1"
      spark.executor.cores: "2"
    suspend: false
  status:
    currentState:
      currentStateSummary: RunningHealthy
      lastTransitionTime: "2026-03-01T12:00:45Z"
- apiVersion: kueue.x-k8s.io/v1beta2
  kind: Workload
  metadata:
    annotations:
      sparkwarden.io/claims: 8a3994e1cadb0d06
      sparkwarden.io/elastic: "true"
      sparkwarden.io/shape: 22a974cd794fe457
    creationTimestamp: "2026-03-01T12:00:40Z"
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
    resourceVersion: "103"
    uid: uid-71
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
    - count: 1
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
      - count: 1
        flavors:
          cpu: on-demand
        name: executor
        resourceUsage:
          cpu: "2"
    conditions:
    - lastTransitionTime: "2026-03-01T12:00:40Z"
      message: QuotaReserved
      reason: QuotaReserved
      status: "True"
      type: QuotaReserved
    - lastTransitionTime: "2026-03-01T12:00:40Z"
      message: Admitted
      reason: Admitted
      status: "True"
      type: Admitted
    - lastTransitionTime: "2026-03-01T12:00:49Z"
      message: Enough pods are ready
      observedGeneration: 1
      reason: Started
      status: "True"
      type: PodsReady
- apiVersion: kueue.x-k8s.io/v1beta2
  kind: Workload
  metadata:
    annotations:
      sparkwarden.io/claims: 7c3d6fccfd658b2d 299886c589ab4f0e ca7b42035e3a8b33
      sparkwarden.io/shape: 4a5f873d72b05b13
    creationTimestamp: "2026-03-01T12:00:48Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      kueue.x-k8s.io/job-uid: uid-5
      sparkwarden.io/growth: "true"
    name: job0-spark-3cc825eb55-x1
    namespace: spark
    ownerReferences:
    - apiVersion: spark.apache.org/v1
      controller: true
      kind: SparkApplication
      name: job0
      uid: uid-5
    resourceVersion: "108"
    uid: uid-90
  spec:
    podSets:
    - count: 6
      minCount: 1
      name: executor
      template:
        metadata:
          annotations:
            sparkwarden.io/placement: bd5f7fc0febaedcf
        spec:
          containers:
          - name: executor
            resources:
              requests:
                cpu: "2"
                memory: 1408Mi
          tolerations:
          - key: team
            operator: Exists
    priority: 10
    priorityClassRef:
      group: kueue.x-k8s.io
      kind: WorkloadPriorityClass
      name: low
    queueName: team
  status:
    admission:
      clusterQueue: shared
      podSetAssignments:
      - count: 6
        flavors:
          cpu: on-demand
        name: executor
        resourceUsage:
          cpu: "12"
    conditions:
    - lastTransitionTime: "2026-03-01T12:00:49Z"
      message: QuotaReserved
      reason: QuotaReserved
      status: "True"
      type: QuotaReserved
    - lastTransitionTime: "2026-03-01T12:00:49Z"
      message: Admitted
      reason: Admitted
      status: "True"
      type: Admitted
    - lastTransitionTime: "2026-03-01T12:00:49Z"
      message: Enough pods are ready
      observedGeneration: 1
      reason: Started
      status: "True"
      type: PodsReady
    reclaimablePods:
    - count: 3
      name: executor
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-03-01T12:00:44Z"
    generation: 1
    labels:
      spark-role: driver
      spark.operator/spark-app-name: job0
    name: job0-76-driver
    namespace: spark
    ownerReferences:
    - apiVersion: spark.apache.org/v1
      controller: true
      kind: SparkApplication
      name: job0
      uid: uid-5
    resourceVersion: "80"
    uid: uid-76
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
    creationTimestamp: "2026-03-01T12:00:45Z"
    generation: 1
    labels:
      spark-role: executor
      spark.operator/spark-app-name: job0
      sparkwarden.io/workload: job0-spark-3cc825eb55
    name: job0-executor-80
    namespace: spark
    resourceVersion: "96"
    uid: uid-80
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
    creationTimestamp: "2026-03-01T12:00:45Z"
    generation: 1
    labels:
      spark-role: executor
      spark.operator/spark-app-name: job0
      sparkwarden.io/workload: job0-spark-3cc825eb55-x1
    name: job0-executor-83
    namespace: spark
    resourceVersion: "105"
    uid: uid-83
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
    creationTimestamp: "2026-03-01T12:00:48Z"
    generation: 1
    labels:
      spark-role: executor
      spark.operator/spark-app-name: job0
      sparkwarden.io/workload: job0-spark-3cc825eb55-x1
    name: job0-executor-87
    namespace: spark
    resourceVersion: "104"
    uid: uid-87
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
    creationTimestamp: "2026-03-01T12:00:48Z"
    generation: 1
    labels:
      spark-role: executor
      spark.operator/spark-app-name: job0
      sparkwarden.io/workload: job0-spark-3cc825eb55-x1
    name: job0-executor-91
    namespace: spark
    resourceVersion: "106"
    uid: uid-91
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
  lastTimestamp: "2026-03-01T12:00:40Z"
  message: waiting for quota in queue team
  metadata:
    creationTimestamp: "2026-03-01T12:00:00Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/notice: "true"
    name: job0-f495290dbc571007
    namespace: spark
    resourceVersion: "74"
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
  message: admitted by ClusterQueue shared with 3 cpu, 2816Mi
  metadata:
    creationTimestamp: "2026-03-01T12:00:00Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
    name: job0-cfb2f4fe00b8730d
    namespace: spark
    resourceVersion: "11"
    uid: uid-10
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
    name: job0-13ab2a718fbb475b
    namespace: spark
    resourceVersion: "50"
    uid: uid-49
  reason: KueueEvicted
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-01T12:00:35Z"
  involvedObject:
    apiVersion: spark.apache.org/v1
    kind: SparkApplication
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:35Z"
  message: backing off until 2026-03-01T12:00:36Z after PodsReadyTimeout
  metadata:
    creationTimestamp: "2026-03-01T12:00:38Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/notice: "true"
    name: job0-9903bcf749008ded
    namespace: spark
    resourceVersion: "69"
    uid: uid-68
  reason: KueueAdmissionPending
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-01T12:00:40Z"
  involvedObject:
    apiVersion: spark.apache.org/v1
    kind: SparkApplication
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:40Z"
  message: admitted by ClusterQueue shared with 3 cpu, 2816Mi
  metadata:
    creationTimestamp: "2026-03-01T12:00:44Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
    name: job0-3d3a8a6e5a267e5c
    namespace: spark
    resourceVersion: "79"
    uid: uid-78
  reason: KueueAdmitted
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Normal
kind: List
