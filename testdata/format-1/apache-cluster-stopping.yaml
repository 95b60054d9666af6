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
      sparkwarden.io/master-pdb: 'minAvailable: 50%'
      sparkwarden.io/start: '{"v":1,"jobUID":"uid-5","workload":"job0-spark-58b1ac547b","workloadUID":"uid-6","admittedAt":"2026-03-01T12:00:33Z","evictions":1,"generation":5,"specDigest":"397fe58afc29fa92","edits":[{"path":["masterSpec","statefulSetSpec","template","metadata"],"value":{},"scaffold":true},{"path":["masterSpec","statefulSetSpec","template","metadata","labels"],"value":{},"scaffold":true},{"path":["masterSpec","statefulSetSpec","template","metadata","labels","example.com/ticket"],"value":"t39"},{"path":["masterSpec","statefulSetSpec","template","metadata","annotations"],"value":{},"scaffold":true},{"path":["masterSpec","statefulSetSpec","template","metadata","annotations","example.com/ticket"],"value":"t39"},{"path":["masterSpec","statefulSetSpec","template","spec","nodeSelector","pool"],"value":"on-demand"},{"path":["workerSpec","statefulSetSpec","template","metadata"],"value":{},"scaffold":true},{"path":["workerSpec","statefulSetSpec","template","metadata","labels"],"value":{},"scaffold":true},{"path":["workerSpec","statefulSetSpec","template","metadata","labels","example.com/ticket"],"value":"t39"},{"path":["workerSpec","statefulSetSpec","template","metadata","annotations"],"value":{},"scaffold":true},{"path":["workerSpec","statefulSetSpec","template","metadata","annotations","example.com/ticket"],"value":"t39"},{"path":["workerSpec","statefulSetSpec","template","spec","nodeSelector"],"value":{},"scaffold":true},{"path":["workerSpec","statefulSetSpec","template","spec","nodeSelector","pool"],"value":"spot"},{"path":["workerSpec","statefulSetSpec","template","spec","tolerations"],"value":{"key":"spot","operator":"Exists","effect":"NoSchedule"},"append":true}]}'
    creationTimestamp: "2026-03-01T12:00:00Z"
    generation: 6
    labels:
      kueue.x-k8s.io/priority-class: normal
    name: job0
    namespace: spark
    resourceVersion: "57"
    uid: uid-5
  spec:
    clusterTolerations:
      instanceConfig:
        initWorkers: 2
    masterSpec:
      statefulSetSpec:
        template:
          metadata:
            annotations:
              example.com/ticket: t39
            labels:
              example.com/ticket: t39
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
              example.com/ticket: t39
            labels:
              example.com/ticket: t39
          spec:
            containers:
            - name: worker
              resources:
                requests:
                  cpu: "2"
                  memory: 1408Mi
            nodeSelector:
              pool: spot
            tolerations:
            - key: team
              operator: Exists
            - effect: NoSchedule
              key: spot
              operator: Exists
  status:
    currentState:
      currentStateSummary: Suspended
      lastTransitionTime: "2026-03-01T12:00:37Z"
- apiVersion: kueue.x-k8s.io/v1beta2
  kind: Workload
  metadata:
    annotations:
      sparkwarden.io/shape: 04670091edbd79c8
    creationTimestamp: "2026-03-01T12:00:00Z"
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
    resourceVersion: "63"
    uid: uid-6
  spec:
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
    - count: 2
      name: worker
      template:
        metadata:
          annotations:
            sparkwarden.io/placement: bd5f7fc0febaedcf
        spec:
          containers:
          - name: worker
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
    accumulatedPastExecutionTimeSeconds: 23
    admission:
      clusterQueue: shared
      podSetAssignments:
      - count: 1
        flavors:
          cpu: on-demand
        name: master
        resourceUsage:
          cpu: "1"
      - count: 2
        flavors:
          cpu: spot
        name: worker
        resourceUsage:
          cpu: "4"
    admissionChecks:
    - name: provision
      state: Pending
    conditions:
    - lastTransitionTime: "2026-03-01T12:00:30Z"
      message: QuotaReserved
      reason: QuotaReserved
      status: "True"
      type: QuotaReserved
    - lastTransitionTime: "2026-03-01T12:00:33Z"
      message: Admitted
      reason: Admitted
      status: "True"
      type: Admitted
    - lastTransitionTime: "2026-03-01T12:00:26Z"
      message: The job is stopped
      observedGeneration: 1
      reason: WaitForStart
      status: "False"
      type: PodsReady
    - lastTransitionTime: "2026-03-01T12:00:33Z"
      message: Preempted
      reason: Preempted
      status: "True"
      type: Evicted
    - lastTransitionTime: "2026-03-01T12:00:26Z"
      message: Preempted
      observedGeneration: 1
      reason: Preempted
      status: "True"
      type: Requeued
    reclaimablePods:
    - count: 1
      name: master
    - count: 1
      name: worker
    schedulingStats:
      evictions:
      - count: 1
        reason: Preempted
      - count: 1
        reason: Preempted
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      example.com/ticket: t39
    creationTimestamp: "2026-03-01T12:00:33Z"
    deletionTimestamp: "2026-03-01T12:00:49Z"
    generation: 1
    labels:
      example.com/ticket: t39
      spark-role: worker
      spark.operator/spark-cluster-name: job0
    name: job0-worker-50
    namespace: spark
    resourceVersion: "62"
    uid: uid-50
  spec:
    containers:
    - name: worker
      resources:
        requests:
          cpu: "2"
          memory: 1408Mi
    nodeName: node
    nodeSelector:
      pool: spot
    tolerations:
    - key: team
      operator: Exists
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
  firstTimestamp: "2026-03-01T12:00:00Z"
  involvedObject:
    apiVersion: spark.apache.org/v1
    kind: SparkCluster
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
    name: job0-a47fd8533f8ae619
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
  firstTimestamp: "2026-03-01T12:00:06Z"
  involvedObject:
    apiVersion: spark.apache.org/v1
    kind: SparkCluster
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:06Z"
  message: admitted by ClusterQueue shared with 5 cpu, 4224Mi
  metadata:
    creationTimestamp: "2026-03-01T12:00:07Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
    name: job0-71a3e239a72029e8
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
  firstTimestamp: "2026-03-01T12:00:19Z"
  involvedObject:
    apiVersion: spark.apache.org/v1
    kind: SparkCluster
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:19Z"
  message: 'Workload job0-spark-58b1ac547b was evicted (Preempted): Preempted'
  metadata:
    creationTimestamp: "2026-03-01T12:00:21Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/notice: "true"
    name: job0-eb3c7b17791dfd08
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
  firstTimestamp: "2026-03-01T12:00:30Z"
  involvedObject:
    apiVersion: spark.apache.org/v1
    kind: SparkCluster
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:30Z"
  message: 'waiting for quota in queue team: Preempted'
  metadata:
    creationTimestamp: "2026-03-01T12:00:30Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/notice: "true"
    name: job0-b6feeef41f99ae54
    namespace: spark
    resourceVersion: "38"
    uid: uid-37
  reason: KueueAdmissionPending
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-01T12:00:30Z"
  involvedObject:
    apiVersion: spark.apache.org/v1
    kind: SparkCluster
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:30Z"
  message: waiting for admission check provision (Pending)
  metadata:
    creationTimestamp: "2026-03-01T12:00:31Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/notice: "true"
    name: job0-17301dea24c1ca6b
    namespace: spark
    resourceVersion: "40"
    uid: uid-39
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
    kind: SparkCluster
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:33Z"
  message: admitted by ClusterQueue shared with 5 cpu, 4224Mi
  metadata:
    creationTimestamp: "2026-03-01T12:00:33Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
    name: job0-dddcd1637b77c392
    namespace: spark
    resourceVersion: "45"
    uid: uid-44
  reason: KueueAdmitted
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-01T12:00:37Z"
  involvedObject:
    apiVersion: spark.apache.org/v1
    kind: SparkCluster
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:37Z"
  message: 'Workload job0-spark-58b1ac547b was evicted (Preempted): Preempted'
  metadata:
    creationTimestamp: "2026-03-01T12:00:37Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/notice: "true"
    name: job0-33818c82d8e56b8c
    namespace: spark
    resourceVersion: "56"
    uid: uid-55
  reason: KueueEvicted
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Normal
kind: List
