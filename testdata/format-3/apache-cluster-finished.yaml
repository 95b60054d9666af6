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
  value: 100
- apiVersion: kueue.x-k8s.io/v1beta2
  kind: WorkloadPriorityClass
  metadata:
    creationTimestamp: "2026-03-01T12:00:00Z"
    generation: 1
    name: normal
    resourceVersion: "4"
    uid: uid-3
  value: 200
- apiVersion: kueue.x-k8s.io/v1beta2
  kind: WorkloadPriorityClass
  metadata:
    creationTimestamp: "2026-03-01T12:00:00Z"
    generation: 1
    name: high
    resourceVersion: "5"
    uid: uid-4
  value: 300
- apiVersion: spark.apache.org/v1
  kind: SparkCluster
  metadata:
    annotations:
      sparkwarden.io/history: '{"job":"uid-5","through":"3092cfcd347df767","waitedSeconds":2,"evictions":0,"ranSeconds":5}'
      sparkwarden.io/start: '{"v":1,"jobUID":"uid-5","workload":"job0-spark-58b1ac547b","workloadUID":"uid-23","admittedAt":"2026-03-01T12:00:11Z","at":"2026-03-01T12:00:11Z","generation":6,"specDigest":"94177104e1bf6a98","edits":[{"path":["masterSpec","statefulSetSpec","template","metadata"],"value":{},"scaffold":true},{"path":["masterSpec","statefulSetSpec","template","metadata","labels"],"value":{},"scaffold":true},{"path":["masterSpec","statefulSetSpec","template","metadata","labels","example.com/ticket"],"value":"t27"},{"path":["masterSpec","statefulSetSpec","template","metadata","labels","kueue.x-k8s.io/cluster-queue-name"],"value":"spark"},{"path":["masterSpec","statefulSetSpec","template","metadata","labels","kueue.x-k8s.io/local-queue-name"],"value":"team"},{"path":["masterSpec","statefulSetSpec","template","metadata","labels","kueue.x-k8s.io/podset"],"value":"master"},{"path":["masterSpec","statefulSetSpec","template","metadata","annotations"],"value":{},"scaffold":true},{"path":["masterSpec","statefulSetSpec","template","metadata","annotations","example.com/ticket"],"value":"t27"},{"path":["masterSpec","statefulSetSpec","template","spec","nodeSelector","pool"],"value":"on-demand"},{"path":["workerSpec","statefulSetSpec","template","metadata"],"value":{},"scaffold":true},{"path":["workerSpec","statefulSetSpec","template","metadata","labels"],"value":{},"scaffold":true},{"path":["workerSpec","statefulSetSpec","template","metadata","labels","example.com/ticket"],"value":"t27"},{"path":["workerSpec","statefulSetSpec","template","metadata","labels","kueue.x-k8s.io/cluster-queue-name"],"value":"spark"},{"path":["workerSpec","statefulSetSpec","template","metadata","labels","kueue.x-k8s.io/local-queue-name"],"value":"team"},{"path":["workerSpec","statefulSetSpec","template","metadata","labels","kueue.x-k8s.io/podset"],"value":"worker"},{"path":["workerSpec","statefulSetSpec","template","metadata","annotations"],"value":{},"scaffold":true},{"path":["workerSpec","statefulSetSpec","template","metadata","annotations","example.com/ticket"],"value":"t27"},{"path":["workerSpec","statefulSetSpec","template","spec","nodeSelector"],"value":{},"scaffold":true},{"path":["workerSpec","statefulSetSpec","template","spec","nodeSelector","pool"],"value":"spot"},{"path":["workerSpec","statefulSetSpec","template","spec","tolerations"],"value":{"key":"spot","operator":"Exists","effect":"NoSchedule"},"append":true}]}'
      sparkwarden.io/worker-pdb: 'maxUnavailable: 1'
    creationTimestamp: "2026-03-01T12:00:00Z"
    generation: 6
    labels:
      kueue.x-k8s.io/max-exec-time-seconds: "36000"
      kueue.x-k8s.io/priority-class: normal
      kueue.x-k8s.io/queue-name: team
    name: job0
    namespace: spark
    resourceVersion: "44"
    uid: uid-5
  spec:
    clusterTolerations:
      instanceConfig:
        initWorkers: 3
    masterSpec:
      statefulSetSpec:
        template:
          metadata:
            annotations:
              example.com/ticket: t27
            labels:
              example.com/ticket: t27
              kueue.x-k8s.io/cluster-queue-name: spark
              kueue.x-k8s.io/local-queue-name: team
              kueue.x-k8s.io/podset: master
          spec:
            nodeSelector:
              pool: on-demand
              zone: z2
    suspend: false
    workerSpec:
      statefulSetSpec:
        template:
          metadata:
            annotations:
              example.com/ticket: t27
            labels:
              example.com/ticket: t27
              kueue.x-k8s.io/cluster-queue-name: spark
              kueue.x-k8s.io/local-queue-name: team
              kueue.x-k8s.io/podset: worker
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
      currentStateSummary: ResourceReleased
      lastTransitionTime: "2026-03-01T12:00:21Z"
- apiVersion: kueue.x-k8s.io/v1beta2
  kind: Workload
  metadata:
    annotations:
      sparkwarden.io/options: '{"sparkwarden.io/worker-pdb":"maxUnavailable: 1"}'
      sparkwarden.io/shape: e4eb6debe5253113
    creationTimestamp: "2026-03-01T12:00:09Z"
    generation: 1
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
    resourceVersion: "53"
    uid: uid-23
  spec:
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
              limits:
                cpu: "1"
                memory: 1408Mi
              requests:
                cpu: "1"
                memory: 1408Mi
          nodeSelector:
            zone: z2
    - count: 3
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
    priority: 200
    priorityClassRef:
      group: kueue.x-k8s.io
      kind: WorkloadPriorityClass
      name: normal
    queueName: team
  status:
    accumulatedPastExecutionTimeSeconds: 5
    admission:
      clusterQueue: spark
      podSetAssignments:
      - count: 1
        flavors:
          cpu: on-demand
        name: master
        resourceUsage:
          cpu: "1"
      - count: 3
        flavors:
          cpu: spot
        name: worker
        resourceUsage:
          cpu: "6"
    admissionChecks:
    - name: provision
      state: Pending
    conditions:
    - lastTransitionTime: "2026-03-01T12:00:09Z"
      message: QuotaReserved
      reason: QuotaReserved
      status: "True"
      type: QuotaReserved
    - lastTransitionTime: "2026-03-01T12:00:11Z"
      message: Admitted
      reason: Admitted
      status: "True"
      type: Admitted
    - lastTransitionTime: "2026-03-01T12:00:21Z"
      message: Enough pods are ready
      observedGeneration: 1
      reason: Started
      status: "True"
      type: PodsReady
    - lastTransitionTime: "2026-03-01T12:00:21Z"
      message: Preempted
      reason: Preempted
      status: "True"
      type: Evicted
    - lastTransitionTime: "2026-03-01T12:00:23Z"
      message: the job has ended
      observedGeneration: 1
      reason: Succeeded
      status: "True"
      type: Finished
    schedulingStats:
      evictions:
      - count: 1
        reason: Preempted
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
  firstTimestamp: "2026-03-01T12:00:02Z"
  involvedObject:
    apiVersion: spark.apache.org/v1
    kind: SparkCluster
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:02Z"
  message: admitted by ClusterQueue spark with 4 cpu, 5632Mi
  metadata:
    creationTimestamp: "2026-03-01T12:00:02Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
    name: job0-18f3aed61f61488a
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
  firstTimestamp: "2026-03-01T12:00:06Z"
  involvedObject:
    apiVersion: spark.apache.org/v1
    kind: SparkCluster
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:06Z"
  message: 'stopped, to be queued again: it no longer fits its admission: the master''s
    placement changed'
  metadata:
    creationTimestamp: "2026-03-01T12:00:06Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
    name: job0-a2ecd0f2b585b650
    namespace: spark
    resourceVersion: "18"
    uid: uid-17
  reason: Requeued
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-01T12:00:07Z"
  involvedObject:
    apiVersion: spark.apache.org/v1
    kind: SparkCluster
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:07Z"
  message: 'queued again: someone else suspended it'
  metadata:
    creationTimestamp: "2026-03-01T12:00:08Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
    name: job0-8b7e08691cda3ba3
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
  firstTimestamp: "2026-03-01T12:00:11Z"
  involvedObject:
    apiVersion: spark.apache.org/v1
    kind: SparkCluster
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:11Z"
  message: waiting for admission check provision (Pending)
  metadata:
    creationTimestamp: "2026-03-01T12:00:11Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/notice: "true"
    name: job0-213bc88836c5ee07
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
  firstTimestamp: "2026-03-01T12:00:11Z"
  involvedObject:
    apiVersion: spark.apache.org/v1
    kind: SparkCluster
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:11Z"
  message: admitted by ClusterQueue spark with 7 cpu, 5632Mi
  metadata:
    creationTimestamp: "2026-03-01T12:00:13Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
    name: job0-35a471a9633d2c27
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
  firstTimestamp: "2026-03-01T12:00:21Z"
  involvedObject:
    apiVersion: spark.apache.org/v1
    kind: SparkCluster
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:21Z"
  message: 'Workload job0-spark-58b1ac547b was evicted (Preempted): Preempted'
  metadata:
    creationTimestamp: "2026-03-01T12:00:23Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/notice: "true"
    name: job0-4dd7854a314360dd
    namespace: spark
    resourceVersion: "52"
    uid: uid-51
  reason: KueueEvicted
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Normal
kind: List
