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
      sparkwarden.io/driver-pdb: 'maxUnavailable: 0'
      sparkwarden.io/executor-priority-class: low
      sparkwarden.io/start: '{"v":1,"jobUID":"uid-5","workload":"job0-spark-39977516fc","workloadUID":"uid-8","admittedAt":"2026-03-01T12:00:03Z","at":"2026-03-01T12:00:06Z","generation":2,"specDigest":"c23e14a4f558fba3","edits":[{"path":["driver","template"],"value":{},"scaffold":true},{"path":["driver","template","metadata"],"value":{},"scaffold":true},{"path":["driver","template","metadata","labels"],"value":{},"scaffold":true},{"path":["driver","template","metadata","labels","example.com/ticket"],"value":"t12"},{"path":["driver","template","metadata","labels","kueue.x-k8s.io/cluster-queue-name"],"value":"spark"},{"path":["driver","template","metadata","labels","kueue.x-k8s.io/local-queue-name"],"value":"team"},{"path":["driver","template","metadata","labels","kueue.x-k8s.io/podset"],"value":"driver"},{"path":["driver","template","metadata","annotations"],"value":{},"scaffold":true},{"path":["driver","template","metadata","annotations","example.com/ticket"],"value":"t12"},{"path":["driver","template","spec"],"value":{},"scaffold":true},{"path":["driver","template","spec","nodeSelector"],"value":{},"scaffold":true},{"path":["driver","template","spec","nodeSelector","pool"],"value":"on-demand"},{"path":["driver","template","spec","containers"],"value":[{"name":"spark-kubernetes-driver"}],"scaffold":true},{"path":["executor","template"],"value":{},"scaffold":true},{"path":["executor","template","spec"],"value":{},"scaffold":true},{"path":["executor","template","spec","schedulingGates"],"value":[],"scaffold":true},{"path":["executor","template","spec","schedulingGates"],"value":{"name":"sparkwarden.io/quota"},"append":true},{"path":["executor","template","spec","containers"],"value":[{"name":"spark-kubernetes-executor"}],"scaffold":true},{"path":["sparkConf","spark.stage.maxConsecutiveAttempts"],"value":"100"}]}'
    creationTimestamp: "2026-03-01T12:00:00Z"
    generation: 2
    labels:
      kueue.x-k8s.io/priority-class: high
      kueue.x-k8s.io/queue-name: team
    name: job0
    namespace: spark
    resourceVersion: "25"
    uid: uid-5
  spec:
    driver:
      memory: 1g
      template:
        metadata:
          annotations:
            example.com/ticket: t12
          labels:
            example.com/ticket: t12
            kueue.x-k8s.io/cluster-queue-name: spark
            kueue.x-k8s.io/local-queue-name: team
            kueue.x-k8s.io/podset: driver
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
      spark.dynamicAllocation.minExecutors: "2"
      spark.executor.cores: "2"
      spark.stage.maxConsecutiveAttempts: "100"
    suspend: false
  status:
    applicationState:
      state: RUNNING
    executionAttempts: 1
- apiVersion: kueue.x-k8s.io/v1beta2
  kind: Workload
  metadata:
    annotations:
      sparkwarden.io/claims: ef124bf80aabf5d7
      sparkwarden.io/elastic: "true"
      sparkwarden.io/failed-start: '{"of":"c810bccb3c65f1aa","message":"Workload job0-spark-39977516fc-x9
        failed to start: pod set executor: with admission check provision, node selector
        pool is both \"on-demand\" and \"neither\""}'
      sparkwarden.io/options: '{"sparkwarden.io/driver-pdb":"maxUnavailable: 0","sparkwarden.io/executor-priority-class":"low"}'
      sparkwarden.io/shape: e6307cee6e4a5b5f
    creationTimestamp: "2026-03-01T12:00:02Z"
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
    resourceVersion: "157"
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
              limits:
                memory: 1408Mi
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
      - count: 2
        flavors:
          cpu: on-demand
        name: executor
        resourceUsage:
          cpu: "4"
    admissionChecks:
    - name: provision
      podSetUpdates:
      - annotations:
          example.com/ticket: t12
        labels:
          example.com/ticket: t12
        name: driver
      - annotations:
          example.com/ticket: t12
        labels:
          example.com/ticket: t12
        name: executor
      state: Ready
    conditions:
    - lastTransitionTime: "2026-03-01T12:00:02Z"
      message: QuotaReserved
      reason: QuotaReserved
      status: "True"
      type: QuotaReserved
    - lastTransitionTime: "2026-03-01T12:00:03Z"
      message: Admitted
      reason: Admitted
      status: "True"
      type: Admitted
    - lastTransitionTime: "2026-03-01T12:00:26Z"
      message: Enough pods are ready
      observedGeneration: 1
      reason: Started
      status: "True"
      type: PodsReady
- apiVersion: kueue.x-k8s.io/v1beta2
  kind: Workload
  metadata:
    annotations:
      sparkwarden.io/claims: 0f8258751993980f
      sparkwarden.io/shape: c8462f94250bad15
    creationTimestamp: "2026-03-01T12:00:22Z"
    generation: 2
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
    resourceVersion: "147"
    uid: uid-44
  spec:
    podSets:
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
    priority: 92
    priorityClassRef:
      group: kueue.x-k8s.io
      kind: WorkloadPriorityClass
      name: sparkwarden-extra-executors
    queueName: team
  status:
    admission:
      clusterQueue: spark
      podSetAssignments:
      - count: 1
        flavors:
          cpu: on-demand
        name: executor
        resourceUsage:
          cpu: "2"
    admissionChecks:
    - name: provision
      podSetUpdates:
      - annotations:
          example.com/ticket: t53
        labels:
          example.com/ticket: t53
        name: executor
      state: Ready
    conditions:
    - lastTransitionTime: "2026-03-01T12:00:24Z"
      message: QuotaReserved
      reason: QuotaReserved
      status: "True"
      type: QuotaReserved
    - lastTransitionTime: "2026-03-01T12:00:24Z"
      message: Admitted
      reason: Admitted
      status: "True"
      type: Admitted
    - lastTransitionTime: "2026-03-01T12:00:43Z"
      message: Enough pods are ready
      observedGeneration: 1
      reason: Started
      status: "True"
      type: PodsReady
- apiVersion: kueue.x-k8s.io/v1beta2
  kind: Workload
  metadata:
    annotations:
      sparkwarden.io/claims: daddc2b22137b9f2
      sparkwarden.io/shape: c8462f94250bad15
    creationTimestamp: "2026-03-01T12:00:33Z"
    generation: 2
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
    resourceVersion: "160"
    uid: uid-70
  spec:
    podSets:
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
    priority: 90
    priorityClassRef:
      group: kueue.x-k8s.io
      kind: WorkloadPriorityClass
      name: sparkwarden-extra-executors
    queueName: team
  status:
    admission:
      clusterQueue: spark
      podSetAssignments:
      - count: 1
        flavors:
          cpu: on-demand
        name: executor
        resourceUsage:
          cpu: "2"
    admissionChecks:
    - name: provision
      podSetUpdates:
      - annotations:
          example.com/ticket: t72
        labels:
          example.com/ticket: t72
        name: executor
      state: Ready
    conditions:
    - lastTransitionTime: "2026-03-01T12:00:36Z"
      message: QuotaReserved
      reason: QuotaReserved
      status: "True"
      type: QuotaReserved
    - lastTransitionTime: "2026-03-01T12:00:37Z"
      message: Admitted
      reason: Admitted
      status: "True"
      type: Admitted
    - lastTransitionTime: "2026-03-01T12:00:56Z"
      message: Enough pods are ready
      observedGeneration: 1
      reason: Started
      status: "True"
      type: PodsReady
- apiVersion: kueue.x-k8s.io/v1beta2
  kind: Workload
  metadata:
    annotations:
      sparkwarden.io/claims: 4d7809f086726728
      sparkwarden.io/shape: c8462f94250bad15
    creationTimestamp: "2026-03-01T12:00:37Z"
    generation: 3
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
    resourceVersion: "158"
    uid: uid-76
  spec:
    podSets:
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
    priority: 88
    priorityClassRef:
      group: kueue.x-k8s.io
      kind: WorkloadPriorityClass
      name: sparkwarden-extra-executors
    queueName: team
  status:
    admission:
      clusterQueue: spark
      podSetAssignments:
      - count: 1
        flavors:
          cpu: on-demand
        name: executor
        resourceUsage:
          cpu: "2"
    admissionChecks:
    - name: provision
      podSetUpdates:
      - annotations:
          example.com/ticket: t79
        labels:
          example.com/ticket: t79
        name: executor
      state: Ready
    conditions:
    - lastTransitionTime: "2026-03-01T12:00:38Z"
      message: QuotaReserved
      reason: QuotaReserved
      status: "True"
      type: QuotaReserved
    - lastTransitionTime: "2026-03-01T12:00:38Z"
      message: Admitted
      reason: Admitted
      status: "True"
      type: Admitted
    - lastTransitionTime: "2026-03-01T12:00:56Z"
      message: Enough pods are ready
      observedGeneration: 2
      reason: Started
      status: "True"
      type: PodsReady
- apiVersion: kueue.x-k8s.io/v1beta2
  kind: Workload
  metadata:
    annotations:
      sparkwarden.io/claims: ca5e8ad42f7b9dfd
      sparkwarden.io/shape: c8462f94250bad15
    creationTimestamp: "2026-03-01T12:00:37Z"
    generation: 2
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      kueue.x-k8s.io/job-uid: uid-5
      sparkwarden.io/growth: "true"
    name: job0-spark-39977516fc-x7
    namespace: spark
    ownerReferences:
    - apiVersion: sparkoperator.k8s.io/v1beta2
      controller: true
      kind: SparkApplication
      name: job0
      uid: uid-5
    resourceVersion: "161"
    uid: uid-77
  spec:
    podSets:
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
    priority: 86
    priorityClassRef:
      group: kueue.x-k8s.io
      kind: WorkloadPriorityClass
      name: sparkwarden-extra-executors
    queueName: team
  status:
    admission:
      clusterQueue: spark
      podSetAssignments:
      - count: 1
        flavors:
          cpu: on-demand
        name: executor
        resourceUsage:
          cpu: "2"
    admissionChecks:
    - name: provision
      podSetUpdates:
      - annotations:
          example.com/ticket: t80
        labels:
          example.com/ticket: t80
        name: executor
      state: Ready
    conditions:
    - lastTransitionTime: "2026-03-01T12:00:38Z"
      message: QuotaReserved
      reason: QuotaReserved
      status: "True"
      type: QuotaReserved
    - lastTransitionTime: "2026-03-01T12:00:38Z"
      message: Admitted
      reason: Admitted
      status: "True"
      type: Admitted
    - lastTransitionTime: "2026-03-01T12:00:56Z"
      message: Enough pods are ready
      observedGeneration: 1
      reason: Started
      status: "True"
      type: PodsReady
- apiVersion: kueue.x-k8s.io/v1beta2
  kind: Workload
  metadata:
    annotations:
      sparkwarden.io/claims: 546f8922e670113c
      sparkwarden.io/shape: c8462f94250bad15
    creationTimestamp: "2026-03-01T12:00:38Z"
    generation: 2
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      kueue.x-k8s.io/job-uid: uid-5
      sparkwarden.io/growth: "true"
    name: job0-spark-39977516fc-x8
    namespace: spark
    ownerReferences:
    - apiVersion: sparkoperator.k8s.io/v1beta2
      controller: true
      kind: SparkApplication
      name: job0
      uid: uid-5
    resourceVersion: "162"
    uid: uid-82
  spec:
    podSets:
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
    priority: 84
    priorityClassRef:
      group: kueue.x-k8s.io
      kind: WorkloadPriorityClass
      name: sparkwarden-extra-executors
    queueName: team
  status:
    admission:
      clusterQueue: spark
      podSetAssignments:
      - count: 1
        flavors:
          cpu: on-demand
        name: executor
        resourceUsage:
          cpu: "2"
    admissionChecks:
    - name: provision
      podSetUpdates:
      - annotations:
          example.com/ticket: t85
        labels:
          example.com/ticket: t85
        name: executor
      state: Ready
    conditions:
    - lastTransitionTime: "2026-03-01T12:00:38Z"
      message: QuotaReserved
      reason: QuotaReserved
      status: "True"
      type: QuotaReserved
    - lastTransitionTime: "2026-03-01T12:00:38Z"
      message: Admitted
      reason: Admitted
      status: "True"
      type: Admitted
    - lastTransitionTime: "2026-03-01T12:00:56Z"
      message: Enough pods are ready
      observedGeneration: 1
      reason: Started
      status: "True"
      type: PodsReady
- apiVersion: kueue.x-k8s.io/v1beta2
  kind: Workload
  metadata:
    annotations:
      sparkwarden.io/shape: c8462f94250bad15
    creationTimestamp: "2026-03-01T12:00:38Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      kueue.x-k8s.io/job-uid: uid-5
      sparkwarden.io/growth: "true"
    name: job0-spark-39977516fc-x9
    namespace: spark
    ownerReferences:
    - apiVersion: sparkoperator.k8s.io/v1beta2
      controller: true
      kind: SparkApplication
      name: job0
      uid: uid-5
    resourceVersion: "146"
    uid: uid-89
  spec:
    podSets:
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
    priority: 79
    priorityClassRef:
      group: kueue.x-k8s.io
      kind: WorkloadPriorityClass
      name: sparkwarden-extra-executors
    queueName: team
  status:
    admission:
      clusterQueue: spark
      podSetAssignments:
      - count: 1
        flavors:
          cpu: on-demand
        name: executor
        resourceUsage:
          cpu: "2"
    admissionChecks:
    - name: provision
      podSetUpdates:
      - annotations:
          example.com/ticket: t92
        labels:
          example.com/ticket: t92
        name: executor
        nodeSelector:
          pool: neither
      state: Ready
    conditions:
    - lastTransitionTime: "2026-03-01T12:00:38Z"
      message: QuotaReserved
      reason: QuotaReserved
      status: "True"
      type: QuotaReserved
    - lastTransitionTime: "2026-03-01T12:00:38Z"
      message: Admitted
      reason: Admitted
      status: "True"
      type: Admitted
    - lastTransitionTime: "2026-03-01T12:00:56Z"
      message: 'pod set executor: with admission check provision, node selector pool
        is both "on-demand" and "neither"'
      observedGeneration: 1
      reason: FailedToStart
      status: "True"
      type: Finished
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      example.com/ticket: t12
    creationTimestamp: "2026-03-01T12:00:15Z"
    generation: 1
    labels:
      example.com/ticket: t12
      kueue.x-k8s.io/cluster-queue-name: spark
      kueue.x-k8s.io/local-queue-name: team
      kueue.x-k8s.io/podset: driver
      spark-app-selector: job0-app20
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
    resourceVersion: "23"
    uid: uid-20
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
  status:
    conditions:
    - lastTransitionTime: "2026-03-01T12:00:15Z"
      status: "True"
      type: Ready
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      example.com/ticket: t12
    creationTimestamp: "2026-03-01T12:00:15Z"
    generation: 1
    labels:
      example.com/ticket: t12
      kueue.x-k8s.io/cluster-queue-name: spark
      kueue.x-k8s.io/local-queue-name: team
      kueue.x-k8s.io/podset: executor
      spark-app-selector: job0-app20
      spark-exec-id: "23"
      spark-role: executor
      sparkoperator.k8s.io/app-name: job0
      sparkwarden.io/workload: job0-spark-39977516fc
    name: job0-executor-23
    namespace: spark
    ownerReferences:
    - apiVersion: v1
      controller: true
      kind: Pod
      name: job0-driver
      uid: uid-20
    resourceVersion: "30"
    uid: uid-23
  spec:
    containers:
    - name: spark-kubernetes-executor
      resources:
        requests:
          cpu: "2"
          memory: 1408Mi
    nodeName: node
    nodeSelector:
      pool: on-demand
  status:
    conditions:
    - lastTransitionTime: "2026-03-01T12:00:17Z"
      status: "True"
      type: Ready
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      example.com/ticket: t12
    creationTimestamp: "2026-03-01T12:00:15Z"
    generation: 1
    labels:
      example.com/ticket: t12
      kueue.x-k8s.io/cluster-queue-name: spark
      kueue.x-k8s.io/local-queue-name: team
      kueue.x-k8s.io/podset: executor
      spark-app-selector: job0-app20
      spark-exec-id: "25"
      spark-role: executor
      sparkoperator.k8s.io/app-name: job0
      sparkwarden.io/workload: job0-spark-39977516fc
    name: job0-executor-25
    namespace: spark
    ownerReferences:
    - apiVersion: v1
      controller: true
      kind: Pod
      name: job0-driver
      uid: uid-20
    resourceVersion: "42"
    uid: uid-25
  spec:
    containers:
    - name: spark-kubernetes-executor
      resources:
        requests:
          cpu: "2"
          memory: 1408Mi
    nodeName: node
    nodeSelector:
      pool: on-demand
  status:
    conditions:
    - lastTransitionTime: "2026-03-01T12:00:22Z"
      status: "True"
      type: Ready
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      example.com/ticket: t53
    creationTimestamp: "2026-03-01T12:00:19Z"
    generation: 1
    labels:
      example.com/ticket: t53
      kueue.x-k8s.io/cluster-queue-name: spark
      kueue.x-k8s.io/local-queue-name: team
      kueue.x-k8s.io/podset: executor
      spark-app-selector: job0-app20
      spark-exec-id: "32"
      spark-role: executor
      sparkoperator.k8s.io/app-name: job0
      sparkwarden.io/workload: job0-spark-39977516fc-x3
    name: job0-executor-32
    namespace: spark
    ownerReferences:
    - apiVersion: v1
      controller: true
      kind: Pod
      name: job0-driver
      uid: uid-20
    resourceVersion: "70"
    uid: uid-32
  spec:
    containers:
    - name: spark-kubernetes-executor
      resources:
        requests:
          cpu: "2"
          memory: 1408Mi
    nodeName: node
    nodeSelector:
      pool: on-demand
  status:
    conditions:
    - lastTransitionTime: "2026-03-01T12:00:33Z"
      status: "True"
      type: Ready
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      example.com/ticket: t79
    creationTimestamp: "2026-03-01T12:00:26Z"
    generation: 1
    labels:
      example.com/ticket: t79
      kueue.x-k8s.io/cluster-queue-name: spark
      kueue.x-k8s.io/local-queue-name: team
      kueue.x-k8s.io/podset: executor
      spark-app-selector: job0-app20
      spark-exec-id: "63"
      spark-role: executor
      sparkoperator.k8s.io/app-name: job0
      sparkwarden.io/workload: job0-spark-39977516fc-x6
    name: job0-executor-63
    namespace: spark
    ownerReferences:
    - apiVersion: v1
      controller: true
      kind: Pod
      name: job0-driver
      uid: uid-20
    resourceVersion: "119"
    uid: uid-63
  spec:
    containers:
    - name: spark-kubernetes-executor
      resources:
        requests:
          cpu: "2"
          memory: 1408Mi
    nodeName: node
    nodeSelector:
      pool: on-demand
  status:
    conditions:
    - lastTransitionTime: "2026-03-01T12:00:51Z"
      status: "True"
      type: Ready
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      example.com/ticket: t72
    creationTimestamp: "2026-03-01T12:00:38Z"
    generation: 1
    labels:
      example.com/ticket: t72
      kueue.x-k8s.io/cluster-queue-name: spark
      kueue.x-k8s.io/local-queue-name: team
      kueue.x-k8s.io/podset: executor
      spark-app-selector: job0-app20
      spark-exec-id: "81"
      spark-role: executor
      sparkoperator.k8s.io/app-name: job0
      sparkwarden.io/workload: job0-spark-39977516fc-x5
    name: job0-executor-81
    namespace: spark
    ownerReferences:
    - apiVersion: v1
      controller: true
      kind: Pod
      name: job0-driver
      uid: uid-20
    resourceVersion: "151"
    uid: uid-81
  spec:
    containers:
    - name: spark-kubernetes-executor
      resources:
        requests:
          cpu: "2"
          memory: 1408Mi
    nodeName: node
    nodeSelector:
      pool: on-demand
  status:
    conditions:
    - lastTransitionTime: "2026-03-01T12:00:56Z"
      status: "True"
      type: Ready
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      example.com/ticket: t80
    creationTimestamp: "2026-03-01T12:00:38Z"
    generation: 1
    labels:
      example.com/ticket: t80
      kueue.x-k8s.io/cluster-queue-name: spark
      kueue.x-k8s.io/local-queue-name: team
      kueue.x-k8s.io/podset: executor
      spark-app-selector: job0-app20
      spark-exec-id: "85"
      spark-role: executor
      sparkoperator.k8s.io/app-name: job0
      sparkwarden.io/workload: job0-spark-39977516fc-x7
    name: job0-executor-85
    namespace: spark
    ownerReferences:
    - apiVersion: v1
      controller: true
      kind: Pod
      name: job0-driver
      uid: uid-20
    resourceVersion: "152"
    uid: uid-85
  spec:
    containers:
    - name: spark-kubernetes-executor
      resources:
        requests:
          cpu: "2"
          memory: 1408Mi
    nodeName: node
    nodeSelector:
      pool: on-demand
  status:
    conditions:
    - lastTransitionTime: "2026-03-01T12:00:56Z"
      status: "True"
      type: Ready
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      example.com/ticket: t85
    creationTimestamp: "2026-03-01T12:00:45Z"
    generation: 1
    labels:
      example.com/ticket: t85
      kueue.x-k8s.io/cluster-queue-name: spark
      kueue.x-k8s.io/local-queue-name: team
      kueue.x-k8s.io/podset: executor
      spark-app-selector: job0-app20
      spark-exec-id: "105"
      spark-role: executor
      sparkoperator.k8s.io/app-name: job0
      sparkwarden.io/workload: job0-spark-39977516fc-x8
    name: job0-executor-105
    namespace: spark
    ownerReferences:
    - apiVersion: v1
      controller: true
      kind: Pod
      name: job0-driver
      uid: uid-20
    resourceVersion: "153"
    uid: uid-105
  spec:
    containers:
    - name: spark-kubernetes-executor
      resources:
        requests:
          cpu: "2"
          memory: 1408Mi
    nodeName: node
    nodeSelector:
      pool: on-demand
  status:
    conditions:
    - lastTransitionTime: "2026-03-01T12:00:56Z"
      status: "True"
      type: Ready
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-03-01T12:00:45Z"
    generation: 1
    labels:
      spark-app-selector: job0-app20
      spark-exec-id: "106"
      spark-role: executor
      sparkoperator.k8s.io/app-name: job0
    name: job0-executor-106
    namespace: spark
    ownerReferences:
    - apiVersion: v1
      controller: true
      kind: Pod
      name: job0-driver
      uid: uid-20
    resourceVersion: "107"
    uid: uid-106
  spec:
    containers:
    - name: spark-kubernetes-executor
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
    creationTimestamp: "2026-03-01T12:00:54Z"
    generation: 1
    labels:
      spark-app-selector: job0-app20
      spark-exec-id: "127"
      spark-role: executor
      sparkoperator.k8s.io/app-name: job0
    name: job0-executor-127
    namespace: spark
    ownerReferences:
    - apiVersion: v1
      controller: true
      kind: Pod
      name: job0-driver
      uid: uid-20
    resourceVersion: "128"
    uid: uid-127
  spec:
    containers:
    - name: spark-kubernetes-executor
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
    creationTimestamp: "2026-03-01T12:00:54Z"
    generation: 1
    labels:
      spark-app-selector: job0-app20
      spark-exec-id: "128"
      spark-role: executor
      sparkoperator.k8s.io/app-name: job0
    name: job0-executor-128
    namespace: spark
    ownerReferences:
    - apiVersion: v1
      controller: true
      kind: Pod
      name: job0-driver
      uid: uid-20
    resourceVersion: "129"
    uid: uid-128
  spec:
    containers:
    - name: spark-kubernetes-executor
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
    creationTimestamp: "2026-03-01T12:00:56Z"
    generation: 1
    labels:
      spark-app-selector: job0-app20
      spark-exec-id: "134"
      spark-role: executor
      sparkoperator.k8s.io/app-name: job0
    name: job0-executor-134
    namespace: spark
    ownerReferences:
    - apiVersion: v1
      controller: true
      kind: Pod
      name: job0-driver
      uid: uid-20
    resourceVersion: "135"
    uid: uid-134
  spec:
    containers:
    - name: spark-kubernetes-executor
      resources:
        requests:
          cpu: "2"
          memory: 1408Mi
    schedulingGates:
    - name: sparkwarden.io/quota
  status:
    phase: Pending
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata:
    creationTimestamp: "2026-03-01T12:00:06Z"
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
    resourceVersion: "16"
    uid: uid-15
  spec:
    minAvailable: 1
    selector:
      matchLabels:
        spark-role: driver
        sparkoperator.k8s.io/app-name: job0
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
  lastTimestamp: "2026-03-01T12:00:43Z"
  message: waiting for quota in queue team
  metadata:
    creationTimestamp: "2026-03-01T12:00:02Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/notice: "true"
    name: job0-99f3a79029c8784f
    namespace: spark
    resourceVersion: "126"
    uid: uid-9
  reason: KueueAdmissionPending
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Normal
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
  message: 'the API server refused to create Workload job0-spark-39977516fc: injected
    fault'
  metadata:
    creationTimestamp: "2026-03-01T12:00:02Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/notice: "true"
    name: job0-f0fd1ea9c499fbc5
    namespace: spark
    resourceVersion: "11"
    uid: uid-10
  reason: WriteRefused
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Warning
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-01T12:00:03Z"
  involvedObject:
    apiVersion: sparkoperator.k8s.io/v1beta2
    kind: SparkApplication
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:03Z"
  message: waiting for admission check provision (Pending)
  metadata:
    creationTimestamp: "2026-03-01T12:00:03Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/notice: "true"
    name: job0-d29ac202b9a09bd9
    namespace: spark
    resourceVersion: "15"
    uid: uid-14
  reason: KueueAdmissionPending
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-01T12:00:06Z"
  involvedObject:
    apiVersion: sparkoperator.k8s.io/v1beta2
    kind: SparkApplication
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:06Z"
  message: admitted by ClusterQueue spark with 5 cpu, 4224Mi
  metadata:
    creationTimestamp: "2026-03-01T12:00:07Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
    name: job0-614bf37fa0ee36d2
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
  firstTimestamp: "2026-03-01T12:00:26Z"
  involvedObject:
    apiVersion: sparkoperator.k8s.io/v1beta2
    kind: SparkApplication
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:26Z"
  message: 'the API server refused to create Workload job0-spark-39977516fc-x4: injected
    fault'
  metadata:
    creationTimestamp: "2026-03-01T12:00:42Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/notice: "true"
    name: job0-5436611c41517ca5
    namespace: spark
    resourceVersion: "96"
    uid: uid-95
  reason: WriteRefused
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Warning
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-01T12:00:26Z"
  involvedObject:
    apiVersion: sparkoperator.k8s.io/v1beta2
    kind: SparkApplication
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:26Z"
  message: 'the API server refused to create Workload job0-spark-39977516fc-x6: injected
    fault'
  metadata:
    creationTimestamp: "2026-03-01T12:00:43Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/notice: "true"
    name: job0-97bbcb291180df9c
    namespace: spark
    resourceVersion: "98"
    uid: uid-97
  reason: WriteRefused
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Warning
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-01T12:00:43Z"
  involvedObject:
    apiVersion: sparkoperator.k8s.io/v1beta2
    kind: SparkApplication
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:43Z"
  message: 'the API server refused to patch Workload job0-spark-39977516fc-x1: injected
    fault'
  metadata:
    creationTimestamp: "2026-03-01T12:00:53Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/notice: "true"
    name: job0-1c15c0c070c57a43
    namespace: spark
    resourceVersion: "122"
    uid: uid-121
  reason: WriteRefused
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Warning
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-01T12:00:43Z"
  involvedObject:
    apiVersion: sparkoperator.k8s.io/v1beta2
    kind: SparkApplication
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:43Z"
  message: 'the API server refused to patch Workload job0-spark-39977516fc-x2: injected
    fault'
  metadata:
    creationTimestamp: "2026-03-01T12:00:53Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/notice: "true"
    name: job0-7752eff124247d82
    namespace: spark
    resourceVersion: "123"
    uid: uid-122
  reason: WriteRefused
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Warning
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-01T12:00:43Z"
  involvedObject:
    apiVersion: sparkoperator.k8s.io/v1beta2
    kind: SparkApplication
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:43Z"
  message: 'the API server refused to patch Workload job0-spark-39977516fc-x9: injected
    fault'
  metadata:
    creationTimestamp: "2026-03-01T12:00:53Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/notice: "true"
    name: job0-b25691882d9a38fa
    namespace: spark
    resourceVersion: "124"
    uid: uid-123
  reason: WriteRefused
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Warning
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-01T12:00:43Z"
  involvedObject:
    apiVersion: sparkoperator.k8s.io/v1beta2
    kind: SparkApplication
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:43Z"
  message: 'Workload job0-spark-39977516fc-x9: pod set executor: with admission check
    provision, node selector pool is both "on-demand" and "neither"'
  metadata:
    creationTimestamp: "2026-03-01T12:00:53Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/notice: "true"
    name: job0-81919d3f60af780a
    namespace: spark
    resourceVersion: "125"
    uid: uid-124
  reason: FailedToStart
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Warning
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-01T12:00:56Z"
  involvedObject:
    apiVersion: sparkoperator.k8s.io/v1beta2
    kind: SparkApplication
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:56Z"
  message: 'the job runs on with fewer executors, 0 executors taken: Workload job0-spark-39977516fc-x1
    was evicted (PodsReadyTimeout): PodsReadyTimeout'
  metadata:
    creationTimestamp: "2026-03-01T12:00:56Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/notice: "true"
    name: job0-ab6808618fb42a45
    namespace: spark
    resourceVersion: "148"
    uid: uid-147
  reason: KueueEvicted
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-01T12:00:56Z"
  involvedObject:
    apiVersion: sparkoperator.k8s.io/v1beta2
    kind: SparkApplication
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:56Z"
  message: 'the job runs on with fewer executors, 0 executors taken: Workload job0-spark-39977516fc-x10
    was evicted (AdmissionCheck): AdmissionCheck'
  metadata:
    creationTimestamp: "2026-03-01T12:00:56Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/notice: "true"
    name: job0-e21e77b4ce042c94
    namespace: spark
    resourceVersion: "149"
    uid: uid-148
  reason: KueueEvicted
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-01T12:00:56Z"
  involvedObject:
    apiVersion: sparkoperator.k8s.io/v1beta2
    kind: SparkApplication
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:56Z"
  message: 'the job runs on with fewer executors, 0 executors taken: Workload job0-spark-39977516fc-x2
    was evicted (PodsReadyTimeout): PodsReadyTimeout'
  metadata:
    creationTimestamp: "2026-03-01T12:00:56Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/notice: "true"
    name: job0-23d8778066cabd2c
    namespace: spark
    resourceVersion: "150"
    uid: uid-149
  reason: KueueEvicted
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-01T12:00:56Z"
  involvedObject:
    apiVersion: sparkoperator.k8s.io/v1beta2
    kind: SparkApplication
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:56Z"
  message: 'the job gets no further executors in this run: Workload job0-spark-39977516fc-x9
    failed to start: pod set executor: with admission check provision, node selector
    pool is both "on-demand" and "neither"'
  metadata:
    creationTimestamp: "2026-03-01T12:00:56Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/notice: "true"
    name: job0-cfa38e47f2e4078c
    namespace: spark
    resourceVersion: "159"
    uid: uid-158
  reason: FailedToStart
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Warning
kind: List
