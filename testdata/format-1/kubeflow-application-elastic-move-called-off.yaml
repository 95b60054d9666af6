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
      sparkwarden.io/executor-pdb: 'minAvailable: 50%'
      sparkwarden.io/start: '{"v":1,"jobUID":"uid-5","workload":"job0-spark-39977516fc","workloadUID":"uid-8","admittedAt":"2026-03-01T12:00:00Z","generation":2,"specDigest":"20dc1823f184d647","edits":[{"path":["driver","template"],"value":{},"scaffold":true},{"path":["driver","template","spec"],"value":{},"scaffold":true},{"path":["driver","template","spec","nodeSelector"],"value":{},"scaffold":true},{"path":["driver","template","spec","nodeSelector","pool"],"value":"on-demand"},{"path":["driver","template","spec","containers"],"value":[{"name":"spark-kubernetes-driver"}],"scaffold":true},{"path":["executor","template"],"value":{},"scaffold":true},{"path":["executor","template","spec"],"value":{},"scaffold":true},{"path":["executor","template","spec","schedulingGates"],"value":[],"scaffold":true},{"path":["executor","template","spec","schedulingGates"],"value":{"name":"sparkwarden.io/quota"},"append":true},{"path":["executor","template","spec","containers"],"value":[{"name":"spark-kubernetes-executor"}],"scaffold":true}]}'
    creationTimestamp: "2026-03-01T12:00:00Z"
    generation: 2
    labels:
      kueue.x-k8s.io/priority-class: high
      kueue.x-k8s.io/queue-name: team
    name: job0
    namespace: spark
    resourceVersion: "20"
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
    executor:
      memory: 1g
      template:
        spec:
          containers:
          - name: spark-kubernetes-executor
          schedulingGates:
          - name: sparkwarden.io/quota
    restartPolicy:
      onFailureRetries: 0
      type: OnFailure
    sparkConf:
      spark.dynamicAllocation.enabled: "true"
      spark.dynamicAllocation.maxExecutors: "12"
      spark.dynamicAllocation.minExecutors: "0"
      spark.executor.cores: "2"
    suspend: false
  status:
    applicationState:
      state: RUNNING
    executionAttempts: 1
- apiVersion: kueue.x-k8s.io/v1beta2
  kind: Workload
  metadata:
    annotations:
      sparkwarden.io/claims: a2f0038a1654102a
      sparkwarden.io/elastic: "true"
      sparkwarden.io/shape: aed390a3986be892
    creationTimestamp: "2026-03-01T12:00:00Z"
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
    resourceVersion: "32"
    uid: uid-8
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
          cpu: on-demand
        name: executor
        resourceUsage:
          cpu: "2"
    conditions:
    - lastTransitionTime: "2026-03-01T12:00:00Z"
      message: QuotaReserved
      reason: QuotaReserved
      status: "True"
      type: QuotaReserved
    - lastTransitionTime: "2026-03-01T12:00:00Z"
      message: Admitted
      reason: Admitted
      status: "True"
      type: Admitted
    - lastTransitionTime: "2026-03-01T12:00:15Z"
      message: Enough pods are ready
      observedGeneration: 1
      reason: Started
      status: "True"
      type: PodsReady
- apiVersion: kueue.x-k8s.io/v1beta2
  kind: Workload
  metadata:
    annotations:
      sparkwarden.io/claims: af6c89e7c4f94f29
      sparkwarden.io/shape: 4a5f873d72b05b13
    creationTimestamp: "2026-03-01T12:00:15Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      kueue.x-k8s.io/job-uid: uid-5
      sparkwarden.io/growth: "true"
    name: job0-spark-39977516fc-x1
    namespace: spark
    ownerReferences:
    - apiVersion: sparkoperator.k8s.io/v1beta2
      controller: true
      kind: SparkApplication
      name: job0
      uid: uid-5
    resourceVersion: "91"
    uid: uid-27
  spec:
    podSets:
    - count: 3
      minCount: 1
      name: executor
      template:
        metadata:
          annotations:
            sparkwarden.io/placement: c1abc5b2aaf8a3e7
        spec:
          containers:
          - name: executor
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
      - count: 3
        flavors:
          cpu: on-demand
        name: executor
        resourceUsage:
          cpu: "6"
    conditions:
    - lastTransitionTime: "2026-03-01T12:00:17Z"
      message: QuotaReserved
      reason: QuotaReserved
      status: "True"
      type: QuotaReserved
    - lastTransitionTime: "2026-03-01T12:00:17Z"
      message: Admitted
      reason: Admitted
      status: "True"
      type: Admitted
    - lastTransitionTime: "2026-03-01T12:00:32Z"
      message: Enough pods are ready
      observedGeneration: 1
      reason: Started
      status: "True"
      type: PodsReady
- apiVersion: kueue.x-k8s.io/v1beta2
  kind: Workload
  metadata:
    annotations:
      sparkwarden.io/claims: 7352b29182299d69 ac03647267ab5774 c4af6952173a02ef
      sparkwarden.io/shape: 4a5f873d72b05b13
    creationTimestamp: "2026-03-01T12:00:35Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      kueue.x-k8s.io/job-uid: uid-5
      sparkwarden.io/growth: "true"
    name: job0-spark-39977516fc-x3
    namespace: spark
    ownerReferences:
    - apiVersion: sparkoperator.k8s.io/v1beta2
      controller: true
      kind: SparkApplication
      name: job0
      uid: uid-5
    resourceVersion: "121"
    uid: uid-97
  spec:
    podSets:
    - count: 3
      minCount: 1
      name: executor
      template:
        metadata:
          annotations:
            sparkwarden.io/placement: c1abc5b2aaf8a3e7
        spec:
          containers:
          - name: executor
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
      - count: 3
        flavors:
          cpu: on-demand
        name: executor
        resourceUsage:
          cpu: "6"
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
    - lastTransitionTime: "2026-03-01T12:00:45Z"
      message: Enough pods are ready
      observedGeneration: 1
      reason: Started
      status: "True"
      type: PodsReady
- apiVersion: kueue.x-k8s.io/v1beta2
  kind: Workload
  metadata:
    annotations:
      sparkwarden.io/claims: f745a89d7423b6f0 e78913bd99712070 794bf229f11998f8
      sparkwarden.io/shape: 4a5f873d72b05b13
    creationTimestamp: "2026-03-01T12:00:49Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      kueue.x-k8s.io/job-uid: uid-5
      sparkwarden.io/growth: "true"
    name: job0-spark-39977516fc-x5
    namespace: spark
    ownerReferences:
    - apiVersion: sparkoperator.k8s.io/v1beta2
      controller: true
      kind: SparkApplication
      name: job0
      uid: uid-5
    resourceVersion: "147"
    uid: uid-121
  spec:
    podSets:
    - count: 3
      minCount: 1
      name: executor
      template:
        metadata:
          annotations:
            sparkwarden.io/placement: c1abc5b2aaf8a3e7
        spec:
          containers:
          - name: executor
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
      - count: 3
        flavors:
          cpu: on-demand
        name: executor
        resourceUsage:
          cpu: "6"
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
    - lastTransitionTime: "2026-03-01T12:00:57Z"
      message: Enough pods are ready
      observedGeneration: 1
      reason: Started
      status: "True"
      type: PodsReady
- apiVersion: kueue.x-k8s.io/v1beta2
  kind: Workload
  metadata:
    annotations:
      sparkwarden.io/claims: c2e9009325cb3ca6 28aa9e1e827b7d69
      sparkwarden.io/shape: 4a5f873d72b05b13
    creationTimestamp: "2026-03-01T12:00:57Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      kueue.x-k8s.io/job-uid: uid-5
      sparkwarden.io/growth: "true"
    name: job0-spark-39977516fc-x6
    namespace: spark
    ownerReferences:
    - apiVersion: sparkoperator.k8s.io/v1beta2
      controller: true
      kind: SparkApplication
      name: job0
      uid: uid-5
    resourceVersion: "155"
    uid: uid-147
  spec:
    podSets:
    - count: 2
      minCount: 1
      name: executor
      template:
        metadata:
          annotations:
            sparkwarden.io/placement: c1abc5b2aaf8a3e7
        spec:
          containers:
          - name: executor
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
      - count: 2
        flavors:
          cpu: on-demand
        name: executor
        resourceUsage:
          cpu: "4"
    conditions:
    - lastTransitionTime: "2026-03-01T12:00:57Z"
      message: QuotaReserved
      reason: QuotaReserved
      status: "True"
      type: QuotaReserved
    - lastTransitionTime: "2026-03-01T12:00:57Z"
      message: Admitted
      reason: Admitted
      status: "True"
      type: Admitted
    - lastTransitionTime: "2026-03-01T12:00:57Z"
      message: Enough pods are ready
      observedGeneration: 1
      reason: Started
      status: "True"
      type: PodsReady
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-03-01T12:00:05Z"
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
    resourceVersion: "18"
    uid: uid-15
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
    creationTimestamp: "2026-03-01T12:00:05Z"
    generation: 1
    labels:
      spark-role: executor
      sparkoperator.k8s.io/app-name: job0
      sparkwarden.io/workload: job0-spark-39977516fc
    name: job0-executor-18
    namespace: spark
    resourceVersion: "30"
    uid: uid-18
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
  status:
    conditions:
    - status: "True"
      type: Ready
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-03-01T12:00:10Z"
    generation: 1
    labels:
      spark-role: executor
      sparkoperator.k8s.io/app-name: job0
      sparkwarden.io/workload: job0-spark-39977516fc-x1
    name: job0-executor-21
    namespace: spark
    resourceVersion: "42"
    uid: uid-21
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
  status:
    conditions:
    - status: "True"
      type: Ready
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-03-01T12:00:10Z"
    generation: 1
    labels:
      spark-role: executor
      sparkoperator.k8s.io/app-name: job0
      sparkwarden.io/workload: job0-spark-39977516fc-x1
    name: job0-executor-22
    namespace: spark
    resourceVersion: "44"
    uid: uid-22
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
  status:
    conditions:
    - status: "True"
      type: Ready
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      sparkwarden.io/claim-voided: "65"
    creationTimestamp: "2026-03-01T12:00:23Z"
    generation: 1
    labels:
      spark-role: executor
      sparkoperator.k8s.io/app-name: job0
      sparkwarden.io/workload: job0-spark-39977516fc-x6
    name: job0-executor-40
    namespace: spark
    resourceVersion: "151"
    uid: uid-40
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
  status:
    conditions:
    - status: "True"
      type: Ready
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-03-01T12:00:33Z"
    generation: 1
    labels:
      spark-role: executor
      sparkoperator.k8s.io/app-name: job0
      sparkwarden.io/workload: job0-spark-39977516fc-x1
    name: job0-executor-84
    namespace: spark
    resourceVersion: "94"
    uid: uid-84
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
  status:
    conditions:
    - status: "True"
      type: Ready
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-03-01T12:00:34Z"
    generation: 1
    labels:
      spark-role: executor
      sparkoperator.k8s.io/app-name: job0
      sparkwarden.io/workload: job0-spark-39977516fc-x3
    name: job0-executor-94
    namespace: spark
    resourceVersion: "107"
    uid: uid-94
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
  status:
    conditions:
    - status: "True"
      type: Ready
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-03-01T12:00:35Z"
    generation: 1
    labels:
      spark-role: executor
      sparkoperator.k8s.io/app-name: job0
      sparkwarden.io/workload: job0-spark-39977516fc-x3
    name: job0-executor-101
    namespace: spark
    resourceVersion: "109"
    uid: uid-101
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
  status:
    conditions:
    - status: "True"
      type: Ready
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-03-01T12:00:35Z"
    generation: 1
    labels:
      spark-role: executor
      sparkoperator.k8s.io/app-name: job0
      sparkwarden.io/workload: job0-spark-39977516fc-x3
    name: job0-executor-102
    namespace: spark
    resourceVersion: "116"
    uid: uid-102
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
  status:
    conditions:
    - status: "True"
      type: Ready
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-03-01T12:00:39Z"
    generation: 1
    labels:
      spark-role: executor
      sparkoperator.k8s.io/app-name: job0
      sparkwarden.io/workload: job0-spark-39977516fc-x5
    name: job0-executor-119
    namespace: spark
    resourceVersion: "144"
    uid: uid-119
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
  status:
    conditions:
    - status: "True"
      type: Ready
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-03-01T12:00:50Z"
    generation: 1
    labels:
      spark-role: executor
      sparkoperator.k8s.io/app-name: job0
      sparkwarden.io/workload: job0-spark-39977516fc-x5
    name: job0-executor-124
    namespace: spark
    resourceVersion: "143"
    uid: uid-124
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
  status:
    conditions:
    - status: "True"
      type: Ready
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-03-01T12:00:53Z"
    generation: 1
    labels:
      spark-role: executor
      sparkoperator.k8s.io/app-name: job0
      sparkwarden.io/workload: job0-spark-39977516fc-x5
    name: job0-executor-127
    namespace: spark
    resourceVersion: "145"
    uid: uid-127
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
      sparkoperator.k8s.io/app-name: job0
      sparkwarden.io/workload: job0-spark-39977516fc-x6
    name: job0-executor-140
    namespace: spark
    resourceVersion: "153"
    uid: uid-140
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
  status:
    conditions:
    - status: "True"
      type: Ready
    phase: Running
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata:
    creationTimestamp: "2026-03-01T12:00:02Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
    name: job0-executor-39977516fc
    namespace: spark
    ownerReferences:
    - apiVersion: sparkoperator.k8s.io/v1beta2
      controller: true
      kind: SparkApplication
      name: job0
      uid: uid-5
    resourceVersion: "139"
    uid: uid-10
  spec:
    minAvailable: 6
    selector:
      matchLabels:
        spark-role: executor
        sparkoperator.k8s.io/app-name: job0
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-01T12:00:02Z"
  involvedObject:
    apiVersion: sparkoperator.k8s.io/v1beta2
    kind: SparkApplication
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:02Z"
  message: admitted by ClusterQueue shared with 3 cpu, 2816Mi
  metadata:
    creationTimestamp: "2026-03-01T12:00:02Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
    name: job0-fcd7157b0e34c63b
    namespace: spark
    resourceVersion: "15"
    uid: uid-14
  reason: KueueAdmitted
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-01T12:00:15Z"
  involvedObject:
    apiVersion: sparkoperator.k8s.io/v1beta2
    kind: SparkApplication
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:15Z"
  message: waiting for quota in queue team
  metadata:
    creationTimestamp: "2026-03-01T12:00:23Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/notice: "true"
    name: job0-99f3a79029c8784f
    namespace: spark
    resourceVersion: "43"
    uid: uid-42
  reason: KueueAdmissionPending
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-01T12:00:57Z"
  involvedObject:
    apiVersion: sparkoperator.k8s.io/v1beta2
    kind: SparkApplication
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:57Z"
  message: 'the job runs on with fewer executors: Workload job0-spark-39977516fc-x4
    was evicted (Preempted): Preempted'
  metadata:
    creationTimestamp: "2026-03-01T12:00:57Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/notice: "true"
    name: job0-830d9b973555fef4
    namespace: spark
    resourceVersion: "140"
    uid: uid-139
  reason: KueueEvicted
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Normal
kind: List
