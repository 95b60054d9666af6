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
- apiVersion: sparkoperator.k8s.io/v1beta2
  kind: SparkApplication
  metadata:
    annotations:
      sparkwarden.io/driver-pdb: 'maxUnavailable: 1'
      sparkwarden.io/history: '{"job":"uid-5","through":"51ce9da59092648d","waitedSeconds":15,"evictions":3,"recent":[{"at":"2026-03-01T12:00:04Z","reason":"Preempted"},{"at":"2026-03-01T12:00:08Z","reason":"Preempted"},{"at":"2026-03-01T12:00:23Z","reason":"Preempted","lostCPUSeconds":18}],"waitingSince":"2026-03-01T12:00:23Z"}'
      sparkwarden.io/min-executors: "1"
      sparkwarden.io/start: '{"v":1,"jobUID":"uid-5","workload":"job0-spark-39977516fc","workloadUID":"uid-81","admittedAt":"2026-03-01T12:00:35Z","at":"2026-03-01T12:00:50Z","generation":8,"specDigest":"cca5ef5175f36d5b","edits":[{"path":["driver","template","metadata"],"value":{},"scaffold":true},{"path":["driver","template","metadata","labels"],"value":{},"scaffold":true},{"path":["driver","template","metadata","labels","example.com/ticket"],"value":"t84"},{"path":["driver","template","metadata","labels","kueue.x-k8s.io/cluster-queue-name"],"value":"spark"},{"path":["driver","template","metadata","labels","kueue.x-k8s.io/local-queue-name"],"value":"team"},{"path":["driver","template","metadata","labels","kueue.x-k8s.io/podset"],"value":"driver"},{"path":["driver","template","metadata","annotations"],"value":{},"scaffold":true},{"path":["driver","template","metadata","annotations","example.com/ticket"],"value":"t84"},{"path":["driver","template","spec","nodeSelector","pool"],"value":"on-demand"},{"path":["driver","template","spec","containers"],"value":[{"name":"spark-kubernetes-driver"}],"scaffold":true},{"path":["executor","template"],"value":{},"scaffold":true},{"path":["executor","template","metadata"],"value":{},"scaffold":true},{"path":["executor","template","metadata","labels"],"value":{},"scaffold":true},{"path":["executor","template","metadata","labels","example.com/ticket"],"value":"t84"},{"path":["executor","template","metadata","labels","kueue.x-k8s.io/cluster-queue-name"],"value":"spark"},{"path":["executor","template","metadata","labels","kueue.x-k8s.io/local-queue-name"],"value":"team"},{"path":["executor","template","metadata","labels","kueue.x-k8s.io/podset"],"value":"executor"},{"path":["executor","template","metadata","annotations"],"value":{},"scaffold":true},{"path":["executor","template","metadata","annotations","example.com/ticket"],"value":"t84"},{"path":["executor","template","spec"],"value":{},"scaffold":true},{"path":["executor","template","spec","nodeSelector"],"value":{},"scaffold":true},{"path":["executor","template","spec","nodeSelector","pool"],"value":"spot"},{"path":["executor","template","spec","tolerations"],"value":[],"scaffold":true},{"path":["executor","template","spec","tolerations"],"value":{"key":"spot","operator":"Exists","effect":"NoSchedule"},"append":true},{"path":["executor","template","spec","containers"],"value":[{"name":"spark-kubernetes-executor"}],"scaffold":true},{"path":["sparkConf","spark.sparkwarden.start"],"value":"8"},{"path":["executor","instances"],"value":1,"was":2}]}'
    creationTimestamp: "2026-03-01T12:00:00Z"
    generation: 9
    labels:
      kueue.x-k8s.io/priority-class: high
      kueue.x-k8s.io/queue-name: team
    name: job0
    namespace: spark
    resourceVersion: "105"
    uid: uid-5
  spec:
    driver:
      memory: 1g
      template:
        metadata:
          annotations:
            example.com/ticket: t84
          labels:
            example.com/ticket: t84
            kueue.x-k8s.io/cluster-queue-name: spark
            kueue.x-k8s.io/local-queue-name: team
            kueue.x-k8s.io/podset: driver
        spec:
          containers:
          - name: spark-kubernetes-driver
          nodeSelector:
            pool: on-demand
            zone: z3
    executor:
      instances: 1
      memory: 1g
      template:
        metadata:
          annotations:
            example.com/ticket: t84
          labels:
            example.com/ticket: t84
            kueue.x-k8s.io/cluster-queue-name: spark
            kueue.x-k8s.io/local-queue-name: team
            kueue.x-k8s.io/podset: executor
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
      onFailureRetries: 2
      type: OnFailure
    sparkConf:
      spark.executor.cores: "2"
      spark.sparkwarden.start: "8"
    suspend: true
  status:
    applicationState:
      state: RUNNING
    executionAttempts: 1
- apiVersion: kueue.x-k8s.io/v1beta2
  kind: Workload
  metadata:
    annotations:
      sparkwarden.io/options: '{"sparkwarden.io/driver-pdb":"maxUnavailable: 1","sparkwarden.io/min-executors":"1"}'
      sparkwarden.io/shape: b45d92434531c0c6
      sparkwarden.io/stop-asked: "2026-03-01T12:00:59Z"
    creationTimestamp: "2026-03-01T12:00:34Z"
    generation: 2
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
    resourceVersion: "104"
    uid: uid-81
  spec:
    active: false
    podSets:
    - count: 1
      name: driver
      template:
        metadata:
          annotations:
            sparkwarden.io/placement: a06c80365fb5feaa
        spec:
          containers:
          - name: spark-kubernetes-driver
            resources:
              limits:
                memory: 1408Mi
              requests:
                cpu: "1"
                memory: 1408Mi
          nodeSelector:
            zone: z3
    - count: 2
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
              limits:
                memory: 1408Mi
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
    admission:
      clusterQueue: spark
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
      state: Pending
    conditions:
    - lastTransitionTime: "2026-03-01T12:00:35Z"
      message: QuotaReserved
      reason: QuotaReserved
      status: "True"
      type: QuotaReserved
    - lastTransitionTime: "2026-03-01T12:00:35Z"
      message: Admitted
      reason: Admitted
      status: "True"
      type: Admitted
    - lastTransitionTime: "2026-03-01T12:00:54Z"
      message: Preempted
      reason: Preempted
      status: "True"
      type: Evicted
    schedulingStats:
      evictions:
      - count: 1
        reason: Preempted
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      example.com/ticket: t84
    creationTimestamp: "2026-03-01T12:00:58Z"
    generation: 1
    labels:
      example.com/ticket: t84
      kueue.x-k8s.io/cluster-queue-name: spark
      kueue.x-k8s.io/local-queue-name: team
      kueue.x-k8s.io/podset: driver
      spark-app-selector: job0-app98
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
    resourceVersion: "101"
    uid: uid-98
  spec:
    containers:
    - name: spark-kubernetes-driver
      resources:
        requests:
          cpu: "1"
          memory: 1408Mi
    nodeName: node
    nodeSelector:
      pool: on-demand
      zone: z3
  status:
    conditions:
    - lastTransitionTime: "2026-03-01T12:00:58Z"
      status: "True"
      type: Ready
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      example.com/ticket: t84
    creationTimestamp: "2026-03-01T12:00:59Z"
    generation: 1
    labels:
      example.com/ticket: t84
      kueue.x-k8s.io/cluster-queue-name: spark
      kueue.x-k8s.io/local-queue-name: team
      kueue.x-k8s.io/podset: executor
      spark-app-selector: job0-app98
      spark-exec-id: "102"
      spark-role: executor
      sparkoperator.k8s.io/app-name: job0
    name: job0-executor-102
    namespace: spark
    ownerReferences:
    - apiVersion: v1
      controller: true
      kind: Pod
      name: job0-driver
      uid: uid-98
    resourceVersion: "103"
    uid: uid-102
  spec:
    containers:
    - name: spark-kubernetes-executor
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
    phase: Pending
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata:
    creationTimestamp: "2026-03-01T12:00:50Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
    name: job0-driver-39977516fc
    namespace: spark
    ownerReferences:
    - apiVersion: sparkoperator.k8s.io/v1beta2
      controller: true
      kind: SparkApplication
      name: job0
      uid: uid-5
    resourceVersion: "91"
    uid: uid-90
  spec:
    minAvailable: 0
    selector:
      matchLabels:
        spark-role: driver
        sparkoperator.k8s.io/app-name: job0
- apiVersion: v1
  count: 2
  firstTimestamp: "2026-03-01T12:00:02Z"
  involvedObject:
    apiVersion: sparkoperator.k8s.io/v1beta2
    kind: SparkApplication
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:34Z"
  message: waiting for quota in queue team
  metadata:
    creationTimestamp: "2026-03-01T12:00:04Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/notice: "true"
    name: job0-99f3a79029c8784f
    namespace: spark
    resourceVersion: "87"
    uid: uid-13
  reason: KueueAdmissionPending
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-01T12:00:05Z"
  involvedObject:
    apiVersion: sparkoperator.k8s.io/v1beta2
    kind: SparkApplication
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:05Z"
  message: 'Workload job0-spark-39977516fc was evicted (Preempted): Preempted'
  metadata:
    creationTimestamp: "2026-03-01T12:00:08Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/notice: "true"
    name: job0-cc0754e3c2ce184d
    namespace: spark
    resourceVersion: "18"
    uid: uid-17
  reason: KueueEvicted
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-01T12:00:08Z"
  involvedObject:
    apiVersion: sparkoperator.k8s.io/v1beta2
    kind: SparkApplication
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:08Z"
  message: admitted by ClusterQueue spark with 3 cpu, 2816Mi
  metadata:
    creationTimestamp: "2026-03-01T12:00:08Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
    name: job0-4f7f89eeee189533
    namespace: spark
    resourceVersion: "25"
    uid: uid-24
  reason: KueueAdmitted
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-01T12:00:10Z"
  involvedObject:
    apiVersion: sparkoperator.k8s.io/v1beta2
    kind: SparkApplication
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:10Z"
  message: 'Workload job0-spark-39977516fc was evicted (Preempted): Preempted'
  metadata:
    creationTimestamp: "2026-03-01T12:00:10Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/notice: "true"
    name: job0-c534ac18c5709f8f
    namespace: spark
    resourceVersion: "35"
    uid: uid-34
  reason: KueueEvicted
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-01T12:00:17Z"
  involvedObject:
    apiVersion: sparkoperator.k8s.io/v1beta2
    kind: SparkApplication
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:17Z"
  message: waiting for admission checks to be confirmed by Kueue
  metadata:
    creationTimestamp: "2026-03-01T12:00:17Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/notice: "true"
    name: job0-b98eebba186e04ca
    namespace: spark
    resourceVersion: "50"
    uid: uid-49
  reason: KueueAdmissionPending
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-01T12:00:20Z"
  involvedObject:
    apiVersion: sparkoperator.k8s.io/v1beta2
    kind: SparkApplication
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:20Z"
  message: admitted by ClusterQueue spark with 3 cpu, 2816Mi
  metadata:
    creationTimestamp: "2026-03-01T12:00:22Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
    name: job0-86a12310f791c554
    namespace: spark
    resourceVersion: "54"
    uid: uid-53
  reason: KueueAdmitted
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-01T12:00:25Z"
  involvedObject:
    apiVersion: sparkoperator.k8s.io/v1beta2
    kind: SparkApplication
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:25Z"
  message: 'Workload job0-spark-39977516fc was evicted (Preempted): Preempted'
  metadata:
    creationTimestamp: "2026-03-01T12:00:25Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/notice: "true"
    name: job0-fd114fd7a51386e4
    namespace: spark
    resourceVersion: "63"
    uid: uid-62
  reason: KueueEvicted
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-01T12:00:25Z"
  involvedObject:
    apiVersion: sparkoperator.k8s.io/v1beta2
    kind: SparkApplication
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:25Z"
  message: 'the job keeps losing its work: it was preempted 3 or more times in the
    last hour; give it a higher priority class or a higher minimum of executors, or
    its queue more quota of its own'
  metadata:
    creationTimestamp: "2026-03-01T12:00:25Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/notice: "true"
    name: job0-4bcdfaf1b7c51723
    namespace: spark
    resourceVersion: "64"
    uid: uid-63
  reason: PreemptedRepeatedly
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Warning
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-01T12:00:50Z"
  involvedObject:
    apiVersion: sparkoperator.k8s.io/v1beta2
    kind: SparkApplication
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:50Z"
  message: admitted by ClusterQueue spark with 3 cpu, 2816Mi, for 1 of its 2 executors
  metadata:
    creationTimestamp: "2026-03-01T12:00:54Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
    name: job0-5bc7d07c75ea9a82
    namespace: spark
    resourceVersion: "94"
    uid: uid-93
  reason: KueueAdmitted
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-01T12:00:54Z"
  involvedObject:
    apiVersion: sparkoperator.k8s.io/v1beta2
    kind: SparkApplication
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:54Z"
  message: 'Workload job0-spark-39977516fc was evicted (Preempted): Preempted'
  metadata:
    creationTimestamp: "2026-03-01T12:00:54Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/notice: "true"
    name: job0-8f48a73ad1205f81
    namespace: spark
    resourceVersion: "96"
    uid: uid-95
  reason: KueueEvicted
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Normal
kind: List
