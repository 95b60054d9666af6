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
      sparkwarden.io/history: '{"job":"uid-5","through":"647277f86ae433f3","waitedSeconds":36,"evictions":3,"recent":[{"at":"2026-03-01T12:00:16Z","reason":"Preempted","lostCPUSeconds":42},{"at":"2026-03-01T12:00:39Z","reason":"Preempted"},{"at":"2026-03-01T12:00:57Z","reason":"Deactivated"}]}'
      sparkwarden.io/master-pdb: none
      sparkwarden.io/start: '{"v":1,"jobUID":"uid-5","workload":"job0-spark-58b1ac547b","workloadUID":"uid-70","admittedAt":"2026-03-01T12:01:07Z","evictions":1,"at":"2026-03-01T12:01:07Z","generation":10,"specDigest":"ef15ed271712b128","edits":[{"path":["masterSpec"],"value":{},"scaffold":true},{"path":["masterSpec","statefulSetSpec"],"value":{},"scaffold":true},{"path":["masterSpec","statefulSetSpec","template"],"value":{},"scaffold":true},{"path":["masterSpec","statefulSetSpec","template","metadata"],"value":{},"scaffold":true},{"path":["masterSpec","statefulSetSpec","template","metadata","labels"],"value":{},"scaffold":true},{"path":["masterSpec","statefulSetSpec","template","metadata","labels","example.com/ticket"],"value":"t85"},{"path":["masterSpec","statefulSetSpec","template","metadata","labels","kueue.x-k8s.io/cluster-queue-name"],"value":"spark"},{"path":["masterSpec","statefulSetSpec","template","metadata","labels","kueue.x-k8s.io/local-queue-name"],"value":"team"},{"path":["masterSpec","statefulSetSpec","template","metadata","labels","kueue.x-k8s.io/podset"],"value":"master"},{"path":["masterSpec","statefulSetSpec","template","metadata","annotations"],"value":{},"scaffold":true},{"path":["masterSpec","statefulSetSpec","template","metadata","annotations","example.com/ticket"],"value":"t85"},{"path":["masterSpec","statefulSetSpec","template","spec"],"value":{},"scaffold":true},{"path":["masterSpec","statefulSetSpec","template","spec","nodeSelector"],"value":{},"scaffold":true},{"path":["masterSpec","statefulSetSpec","template","spec","nodeSelector","pool"],"value":"on-demand"},{"path":["workerSpec","statefulSetSpec","template","metadata"],"value":{},"scaffold":true},{"path":["workerSpec","statefulSetSpec","template","metadata","labels"],"value":{},"scaffold":true},{"path":["workerSpec","statefulSetSpec","template","metadata","labels","example.com/ticket"],"value":"t85"},{"path":["workerSpec","statefulSetSpec","template","metadata","labels","kueue.x-k8s.io/cluster-queue-name"],"value":"spark"},{"path":["workerSpec","statefulSetSpec","template","metadata","labels","kueue.x-k8s.io/local-queue-name"],"value":"team"},{"path":["workerSpec","statefulSetSpec","template","metadata","labels","kueue.x-k8s.io/podset"],"value":"worker"},{"path":["workerSpec","statefulSetSpec","template","metadata","annotations"],"value":{},"scaffold":true},{"path":["workerSpec","statefulSetSpec","template","metadata","annotations","example.com/ticket"],"value":"t85"},{"path":["workerSpec","statefulSetSpec","template","spec","nodeSelector"],"value":{},"scaffold":true},{"path":["workerSpec","statefulSetSpec","template","spec","nodeSelector","pool"],"value":"spot"},{"path":["workerSpec","statefulSetSpec","template","spec","tolerations"],"value":[],"scaffold":true},{"path":["workerSpec","statefulSetSpec","template","spec","tolerations"],"value":{"key":"spot","operator":"Exists","effect":"NoSchedule"},"append":true}]}'
      sparkwarden.io/worker-pdb: 'maxUnavailable: 0'
    creationTimestamp: "2026-03-01T12:00:00Z"
    generation: 10
    labels:
      kueue.x-k8s.io/priority-class: high
      kueue.x-k8s.io/queue-name: team
    name: job0
    namespace: spark
    resourceVersion: "91"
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
              example.com/ticket: t85
            labels:
              example.com/ticket: t85
              kueue.x-k8s.io/cluster-queue-name: spark
              kueue.x-k8s.io/local-queue-name: team
              kueue.x-k8s.io/podset: master
          spec:
            nodeSelector:
              pool: on-demand
    sparkConf:
      spark.log.level: "52"
    suspend: false
    workerSpec:
      statefulSetSpec:
        template:
          metadata:
            annotations:
              example.com/ticket: t85
            labels:
              example.com/ticket: t85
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
            - effect: NoSchedule
              key: spot
              operator: Exists
  status:
    currentState:
      currentStateSummary: RunningHealthy
      lastTransitionTime: "2026-03-01T12:01:07Z"
- apiVersion: kueue.x-k8s.io/v1beta2
  kind: Workload
  metadata:
    annotations:
      sparkwarden.io/options: '{"sparkwarden.io/master-pdb":"none","sparkwarden.io/worker-pdb":"maxUnavailable:
        0"}'
      sparkwarden.io/shape: c5ae26a20b4d2912
    creationTimestamp: "2026-03-01T12:00:57Z"
    generation: 3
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
    resourceVersion: "96"
    uid: uid-70
  spec:
    active: true
    podSets:
    - count: 1
      name: master
      template:
        metadata:
          annotations:
            sparkwarden.io/placement: c1abc5b2aaf8a3e7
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
    priority: 300
    priorityClassRef:
      group: kueue.x-k8s.io
      kind: WorkloadPriorityClass
      name: high
    queueName: team
  status:
    accumulatedPastExecutionTimeSeconds: 3
    admission:
      clusterQueue: spark
      podSetAssignments:
      - count: 1
        flavors:
          cpu: on-demand
        name: master
        resourceUsage:
          cpu: "1"
      - count: 1
        flavors:
          cpu: spot
        name: worker
        resourceUsage:
          cpu: "2"
    admissionChecks:
    - name: provision
      podSetUpdates:
      - annotations:
          example.com/ticket: t85
        labels:
          example.com/ticket: t85
        name: master
      - annotations:
          example.com/ticket: t85
        labels:
          example.com/ticket: t85
        name: worker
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
      message: QuotaReserved
      reason: QuotaReserved
      status: "False"
      type: Evicted
    - lastTransitionTime: "2026-03-01T12:01:07Z"
      message: BackoffFinished
      reason: BackoffFinished
      status: "True"
      type: Requeued
    - lastTransitionTime: "2026-03-01T12:01:07Z"
      message: Enough pods are ready
      observedGeneration: 3
      reason: Started
      status: "True"
      type: PodsReady
    schedulingStats:
      evictions:
      - count: 1
        reason: Deactivated
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      example.com/ticket: t85
    creationTimestamp: "2026-03-01T12:01:07Z"
    generation: 1
    labels:
      example.com/ticket: t85
      kueue.x-k8s.io/cluster-queue-name: spark
      kueue.x-k8s.io/local-queue-name: team
      kueue.x-k8s.io/podset: master
      spark-role: master
      spark.operator/spark-cluster-name: job0
    name: job0-master-91
    namespace: spark
    resourceVersion: "94"
    uid: uid-91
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
  status:
    conditions:
    - lastTransitionTime: "2026-03-01T12:01:07Z"
      status: "True"
      type: Ready
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      example.com/ticket: t85
    creationTimestamp: "2026-03-01T12:01:07Z"
    generation: 1
    labels:
      example.com/ticket: t85
      kueue.x-k8s.io/cluster-queue-name: spark
      kueue.x-k8s.io/local-queue-name: team
      kueue.x-k8s.io/podset: worker
      spark-role: worker
      spark.operator/spark-cluster-name: job0
    name: job0-worker-92
    namespace: spark
    resourceVersion: "95"
    uid: uid-92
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
    - effect: NoSchedule
      key: spot
      operator: Exists
  status:
    conditions:
    - lastTransitionTime: "2026-03-01T12:01:07Z"
      status: "True"
      type: Ready
    phase: Running
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata:
    creationTimestamp: "2026-03-01T12:01:07Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
    name: job0-worker-58b1ac547b
    namespace: spark
    ownerReferences:
    - apiVersion: spark.apache.org/v1
      controller: true
      kind: SparkCluster
      name: job0
      uid: uid-5
    resourceVersion: "88"
    uid: uid-87
  spec:
    minAvailable: 1
    selector:
      matchLabels:
        spark-role: worker
        spark.operator/spark-cluster-name: job0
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
  lastTimestamp: "2026-03-01T12:00:52Z"
  message: waiting for quota in queue team
  metadata:
    creationTimestamp: "2026-03-01T12:00:00Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/notice: "true"
    name: job0-a47fd8533f8ae619
    namespace: spark
    resourceVersion: "73"
    uid: uid-16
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
    kind: SparkCluster
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:50Z"
  message: waiting for admission checks to be confirmed by Kueue
  metadata:
    creationTimestamp: "2026-03-01T12:00:02Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/notice: "true"
    name: job0-82914d1e94f79c63
    namespace: spark
    resourceVersion: "55"
    uid: uid-18
  reason: KueueAdmissionPending
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-01T12:00:14Z"
  involvedObject:
    apiVersion: spark.apache.org/v1
    kind: SparkCluster
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:14Z"
  message: admitted by ClusterQueue spark with 3 cpu, 2816Mi
  metadata:
    creationTimestamp: "2026-03-01T12:00:14Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
    name: job0-bae15a72a7c60260
    namespace: spark
    resourceVersion: "26"
    uid: uid-25
  reason: KueueAdmitted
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
  message: 'Workload job0-spark-58b1ac547b was evicted (Preempted): Preempted'
  metadata:
    creationTimestamp: "2026-03-01T12:00:23Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/notice: "true"
    name: job0-95779ec840edd830
    namespace: spark
    resourceVersion: "35"
    uid: uid-34
  reason: KueueEvicted
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Normal
- apiVersion: v1
  count: 2
  firstTimestamp: "2026-03-01T12:00:25Z"
  involvedObject:
    apiVersion: spark.apache.org/v1
    kind: SparkCluster
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:57Z"
  message: 'deactivated: set spec.active to true on Workload job0-spark-58b1ac547b
    to queue the job again'
  metadata:
    creationTimestamp: "2026-03-01T12:00:27Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/notice: "true"
    name: job0-e78bcb0048fec663
    namespace: spark
    resourceVersion: "79"
    uid: uid-41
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
    kind: SparkCluster
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:44Z"
  message: 'Workload job0-spark-58b1ac547b was evicted (Preempted): Preempted'
  metadata:
    creationTimestamp: "2026-03-01T12:00:46Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/notice: "true"
    name: job0-3e6d1f857561c520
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
  firstTimestamp: "2026-03-01T12:00:51Z"
  involvedObject:
    apiVersion: spark.apache.org/v1
    kind: SparkCluster
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:51Z"
  message: admitted by ClusterQueue spark with 7 cpu, 5632Mi
  metadata:
    creationTimestamp: "2026-03-01T12:00:51Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
    name: job0-e0afe70fb04f2e36
    namespace: spark
    resourceVersion: "60"
    uid: uid-59
  reason: KueueAdmitted
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-01T12:00:52Z"
  involvedObject:
    apiVersion: spark.apache.org/v1
    kind: SparkCluster
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:52Z"
  message: Workload job0-spark-58b1ac547b was deactivated
  metadata:
    creationTimestamp: "2026-03-01T12:00:52Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/notice: "true"
    name: job0-7d4b5a8109d5a796
    namespace: spark
    resourceVersion: "66"
    uid: uid-65
  reason: KueueEvicted
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-01T12:00:52Z"
  involvedObject:
    apiVersion: spark.apache.org/v1
    kind: SparkCluster
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:52Z"
  message: 'queued again: someone else suspended it'
  metadata:
    creationTimestamp: "2026-03-01T12:00:52Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
    name: job0-49ff9c327b1c354d
    namespace: spark
    resourceVersion: "69"
    uid: uid-68
  reason: Requeued
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-01T12:00:57Z"
  involvedObject:
    apiVersion: spark.apache.org/v1
    kind: SparkCluster
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:57Z"
  message: Workload job0-spark-58b1ac547b was deactivated
  metadata:
    creationTimestamp: "2026-03-01T12:00:57Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/notice: "true"
    name: job0-2afe463ae5095cd5
    namespace: spark
    resourceVersion: "80"
    uid: uid-79
  reason: KueueEvicted
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-01T12:01:07Z"
  involvedObject:
    apiVersion: spark.apache.org/v1
    kind: SparkCluster
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:01:07Z"
  message: admitted by ClusterQueue spark with 3 cpu, 2816Mi
  metadata:
    creationTimestamp: "2026-03-01T12:01:07Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
    name: job0-941b734c4e86e2a9
    namespace: spark
    resourceVersion: "90"
    uid: uid-89
  reason: KueueAdmitted
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Normal
kind: List
