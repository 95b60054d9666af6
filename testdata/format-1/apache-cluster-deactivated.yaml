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
  kind: SparkCluster
  metadata:
    annotations:
      sparkwarden.io/start: '{"v":1,"jobUID":"uid-5","workload":"job0-spark-58b1ac547b","workloadUID":"uid-25","admittedAt":"2026-03-01T12:00:20Z","generation":4,"specDigest":"13c323d5004ca11c","edits":[{"path":["masterSpec","statefulSetSpec","template","metadata"],"value":{},"scaffold":true},{"path":["masterSpec","statefulSetSpec","template","metadata","labels"],"value":{},"scaffold":true},{"path":["masterSpec","statefulSetSpec","template","metadata","labels","example.com/ticket"],"value":"t28"},{"path":["masterSpec","statefulSetSpec","template","metadata","annotations"],"value":{},"scaffold":true},{"path":["masterSpec","statefulSetSpec","template","metadata","annotations","example.com/ticket"],"value":"t28"},{"path":["masterSpec","statefulSetSpec","template","spec","nodeSelector","pool"],"value":"on-demand"},{"path":["workerSpec","statefulSetSpec","template","metadata"],"value":{},"scaffold":true},{"path":["workerSpec","statefulSetSpec","template","metadata","labels"],"value":{},"scaffold":true},{"path":["workerSpec","statefulSetSpec","template","metadata","labels","example.com/ticket"],"value":"t28"},{"path":["workerSpec","statefulSetSpec","template","metadata","annotations"],"value":{},"scaffold":true},{"path":["workerSpec","statefulSetSpec","template","metadata","annotations","example.com/ticket"],"value":"t28"},{"path":["workerSpec","statefulSetSpec","template","spec","nodeSelector"],"value":{},"scaffold":true},{"path":["workerSpec","statefulSetSpec","template","spec","nodeSelector","pool"],"value":"on-demand"}]}'
    creationTimestamp: "2026-03-01T12:00:00Z"
    generation: 5
    labels:
      kueue.x-k8s.io/max-exec-time-seconds: "36000"
      kueue.x-k8s.io/priority-class: normal
      kueue.x-k8s.io/queue-name: team
    name: job0
    namespace: spark
    resourceVersion: "42"
    uid: uid-5
  spec:
    clusterTolerations:
      instanceConfig:
        initWorkers: 1
    masterSpec:
      statefulSetSpec:
        template:
          metadata:
            annotations:
              example.com/ticket: t28
            labels:
              example.com/ticket: t28
          spec:
            nodeSelector:
              pool: on-demand
              zone: z2
    suspend: true
    workerSpec:
      statefulSetSpec:
        template:
          metadata:
            annotations:
              example.com/ticket: t28
            labels:
              example.com/ticket: t28
          spec:
            containers:
            - name: worker
              resources:
                requests:
                  cpu: "2"
                  memory: 1408Mi
            nodeSelector:
              pool: on-demand
  status:
    currentState:
      currentStateSummary: RunningHealthy
      lastTransitionTime: "2026-03-01T12:00:27Z"
- apiVersion: kueue.x-k8s.io/v1beta2
  kind: Workload
  metadata:
    annotations:
      sparkwarden.io/shape: 6fae127297746211
    creationTimestamp: "2026-03-01T12:00:20Z"
    generation: 2
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      kueue.x-k8s.io/job-uid: uid-5
    name: job0-spark-58b1ac547b
    namespace: spark
    ownerReferences:
    - apiVersion: spark.apache.org/v1
      controller: true
      kind: SparkCluster
      name: job0
      uid: uid-5
    resourceVersion: "41"
    uid: uid-25
  spec:
    active: false
    maximumExecutionTimeSeconds: 36000
    podSets:
    - count: 1
      name: master
      template:
        metadata:
          annotations:
            sparkwarden.io/placement: 3eecc20ac38348e9
        spec:
          containers:
          - name: master
            resources:
              requests:
                cpu: "1"
                memory: 1408Mi
          nodeSelector:
            zone: z2
    - count: 1
      name: worker
      template:
        metadata:
          annotations:
            sparkwarden.io/placement: c1abc5b2aaf8a3e7
        spec:
          containers:
          - name: worker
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
        name: master
        resourceUsage:
          cpu: "1"
      - count: 1
        flavors:
          cpu: on-demand
        name: worker
        resourceUsage:
          cpu: "2"
    admissionChecks:
    - name: provision
      state: Pending
    conditions:
    - lastTransitionTime: "2026-03-01T12:00:20Z"
      message: QuotaReserved
      reason: QuotaReserved
      status: "True"
      type: QuotaReserved
    - lastTransitionTime: "2026-03-01T12:00:20Z"
      message: Admitted
      reason: Admitted
      status: "True"
      type: Admitted
    - lastTransitionTime: "2026-03-01T12:00:28Z"
      message: Enough pods are ready
      observedGeneration: 1
      reason: Started
      status: "True"
      type: PodsReady
    - lastTransitionTime: "2026-03-01T12:00:37Z"
      message: Deactivated
      reason: Deactivated
      status: "True"
      type: Evicted
    schedulingStats:
      evictions:
      - count: 1
        reason: Deactivated
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      example.com/ticket: t28
    creationTimestamp: "2026-03-01T12:00:27Z"
    generation: 1
    labels:
      example.com/ticket: t28
      spark-role: master
      spark.operator/spark-cluster-name: job0
    name: job0-master-34
    namespace: spark
    resourceVersion: "36"
    uid: uid-34
  spec:
    containers:
    - name: master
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
      example.com/ticket: t28
    creationTimestamp: "2026-03-01T12:00:28Z"
    generation: 1
    labels:
      example.com/ticket: t28
      spark-role: worker
      spark.operator/spark-cluster-name: job0
    name: job0-worker-36
    namespace: spark
    resourceVersion: "38"
    uid: uid-36
  spec:
    containers:
    - name: worker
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
  count: 2
  firstTimestamp: "2026-03-01T12:00:00Z"
  involvedObject:
    apiVersion: spark.apache.org/v1
    kind: SparkCluster
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:20Z"
  message: waiting for quota in queue team
  metadata:
    creationTimestamp: "2026-03-01T12:00:00Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/notice: "true"
    name: job0-a47fd8533f8ae619
    namespace: spark
    resourceVersion: "27"
    uid: uid-9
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
    kind: SparkCluster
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
    name: job0-17301dea24c1ca6b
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
  firstTimestamp: "2026-03-01T12:00:00Z"
  involvedObject:
    apiVersion: spark.apache.org/v1
    kind: SparkCluster
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:00Z"
  message: backing off until 2026-03-01T12:00:06Z
  metadata:
    creationTimestamp: "2026-03-01T12:00:00Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/notice: "true"
    name: job0-6f11b6ccbb23b3b5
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
    apiVersion: spark.apache.org/v1
    kind: SparkCluster
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:08Z"
  message: 'Workload job0-spark-58b1ac547b was evicted (Preempted): Preempted'
  metadata:
    creationTimestamp: "2026-03-01T12:00:08Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/notice: "true"
    name: job0-214a2660bd68bed3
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
  firstTimestamp: "2026-03-01T12:00:10Z"
  involvedObject:
    apiVersion: spark.apache.org/v1
    kind: SparkCluster
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:10Z"
  message: backing off until 2026-03-01T12:00:13Z
  metadata:
    creationTimestamp: "2026-03-01T12:00:10Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/notice: "true"
    name: job0-aa4e34f59a627435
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
  firstTimestamp: "2026-03-01T12:00:15Z"
  involvedObject:
    apiVersion: spark.apache.org/v1
    kind: SparkCluster
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:15Z"
  message: 'Workload job0-spark-58b1ac547b was evicted (AdmissionCheck): AdmissionCheck'
  metadata:
    creationTimestamp: "2026-03-01T12:00:20Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/notice: "true"
    name: job0-1a3818b976760917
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
  firstTimestamp: "2026-03-01T12:00:20Z"
  involvedObject:
    apiVersion: spark.apache.org/v1
    kind: SparkCluster
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:20Z"
  message: waiting for admission check provision (Retry)
  metadata:
    creationTimestamp: "2026-03-01T12:00:20Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/notice: "true"
    name: job0-4abb1e2f9bbd79dc
    namespace: spark
    resourceVersion: "29"
    uid: uid-28
  reason: KueueAdmissionPending
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-01T12:00:23Z"
  involvedObject:
    apiVersion: spark.apache.org/v1
    kind: SparkCluster
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:23Z"
  message: admitted by ClusterQueue shared with 3 cpu, 2816Mi
  metadata:
    creationTimestamp: "2026-03-01T12:00:23Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
    name: job0-05b855a8bf859e3b
    namespace: spark
    resourceVersion: "33"
    uid: uid-32
  reason: KueueAdmitted
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-01T12:00:39Z"
  involvedObject:
    apiVersion: spark.apache.org/v1
    kind: SparkCluster
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:39Z"
  message: Workload job0-spark-58b1ac547b was deactivated
  metadata:
    creationTimestamp: "2026-03-01T12:00:39Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/notice: "true"
    name: job0-81d3aaf36a3852fa
    namespace: spark
    resourceVersion: "43"
    uid: uid-42
  reason: KueueEvicted
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Normal
kind: List
