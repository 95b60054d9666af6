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
      sparkwarden.io/executor-pdb: 'maxUnavailable: 1'
      sparkwarden.io/executor-priority-class: low
      sparkwarden.io/start: '{"v":1,"jobUID":"uid-5","workload":"job0-spark-39977516fc","workloadUID":"uid-8","admittedAt":"2026-03-01T12:00:01Z","at":"2026-03-01T12:00:02Z","generation":2,"specDigest":"6783de7638c46716","edits":[{"path":["driver","template"],"value":{},"scaffold":true},{"path":["driver","template","metadata"],"value":{},"scaffold":true},{"path":["driver","template","metadata","labels"],"value":{},"scaffold":true},{"path":["driver","template","metadata","labels","kueue.x-k8s.io/cluster-queue-name"],"value":"spark"},{"path":["driver","template","metadata","labels","kueue.x-k8s.io/local-queue-name"],"value":"team"},{"path":["driver","template","metadata","labels","kueue.x-k8s.io/podset"],"value":"driver"},{"path":["driver","template","spec"],"value":{},"scaffold":true},{"path":["driver","template","spec","nodeSelector"],"value":{},"scaffold":true},{"path":["driver","template","spec","nodeSelector","pool"],"value":"on-demand"},{"path":["driver","template","spec","containers"],"value":[{"name":"spark-kubernetes-driver"}],"scaffold":true},{"path":["executor","template"],"value":{},"scaffold":true},{"path":["executor","template","spec"],"value":{},"scaffold":true},{"path":["executor","template","spec","schedulingGates"],"value":[],"scaffold":true},{"path":["executor","template","spec","schedulingGates"],"value":{"name":"sparkwarden.io/quota"},"append":true},{"path":["executor","template","spec","containers"],"value":[{"name":"spark-kubernetes-executor"}],"scaffold":true},{"path":["sparkConf","spark.stage.maxConsecutiveAttempts"],"value":"100"}]}'
    creationTimestamp: "2026-03-01T12:00:00Z"
    generation: 2
    labels:
      kueue.x-k8s.io/priority-class: normal
      kueue.x-k8s.io/queue-name: team
    name: job0
    namespace: spark
    resourceVersion: "20"
    uid: uid-5
  spec:
    driver:
      memory: 1g
      template:
        metadata:
          labels:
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
      spark.dynamicAllocation.minExecutors: "1"
      spark.executor.cores: "1"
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
      sparkwarden.io/claims: a2f0038a1654102a
      sparkwarden.io/elastic: "true"
      sparkwarden.io/options: '{"sparkwarden.io/driver-pdb":"maxUnavailable: 0","sparkwarden.io/executor-pdb":"maxUnavailable:
        1","sparkwarden.io/executor-priority-class":"low"}'
      sparkwarden.io/shape: efdd9912428c4547
    creationTimestamp: "2026-03-01T12:00:01Z"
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
    resourceVersion: "25"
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
              limits:
                memory: 1408Mi
              requests:
                cpu: "1"
                memory: 1408Mi
    priority: 200
    priorityClassRef:
      group: kueue.x-k8s.io
      kind: WorkloadPriorityClass
      name: normal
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
          cpu: on-demand
        name: executor
        resourceUsage:
          cpu: "1"
    conditions:
    - lastTransitionTime: "2026-03-01T12:00:01Z"
      message: QuotaReserved
      reason: QuotaReserved
      status: "True"
      type: QuotaReserved
    - lastTransitionTime: "2026-03-01T12:00:01Z"
      message: Admitted
      reason: Admitted
      status: "True"
      type: Admitted
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-03-01T12:00:02Z"
    generation: 1
    labels:
      kueue.x-k8s.io/cluster-queue-name: spark
      kueue.x-k8s.io/local-queue-name: team
      kueue.x-k8s.io/podset: driver
      spark-app-selector: job0-app14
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
    uid: uid-14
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
    - lastTransitionTime: "2026-03-01T12:00:02Z"
      status: "True"
      type: Ready
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-03-01T12:00:02Z"
    generation: 1
    labels:
      spark-app-selector: job0-app14
      spark-exec-id: "18"
      spark-role: executor
      sparkoperator.k8s.io/app-name: job0
    name: job0-executor-18
    namespace: spark
    ownerReferences:
    - apiVersion: v1
      controller: true
      kind: Pod
      name: job0-driver
      uid: uid-14
    resourceVersion: "19"
    uid: uid-18
  spec:
    containers:
    - name: spark-kubernetes-executor
      resources:
        requests:
          cpu: "1"
          memory: 1408Mi
    schedulingGates:
    - name: sparkwarden.io/quota
  status:
    phase: Pending
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-03-01T12:00:02Z"
    generation: 1
    labels:
      spark-app-selector: job0-app14
      spark-exec-id: "20"
      spark-role: executor
      sparkoperator.k8s.io/app-name: job0
    name: job0-executor-20
    namespace: spark
    ownerReferences:
    - apiVersion: v1
      controller: true
      kind: Pod
      name: job0-driver
      uid: uid-14
    resourceVersion: "21"
    uid: uid-20
  spec:
    containers:
    - name: spark-kubernetes-executor
      resources:
        requests:
          cpu: "1"
          memory: 1408Mi
    schedulingGates:
    - name: sparkwarden.io/quota
  status:
    phase: Pending
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-03-01T12:00:02Z"
    generation: 1
    labels:
      spark-app-selector: job0-app14
      spark-exec-id: "21"
      spark-role: executor
      sparkoperator.k8s.io/app-name: job0
    name: job0-executor-21
    namespace: spark
    ownerReferences:
    - apiVersion: v1
      controller: true
      kind: Pod
      name: job0-driver
      uid: uid-14
    resourceVersion: "22"
    uid: uid-21
  spec:
    containers:
    - name: spark-kubernetes-executor
      resources:
        requests:
          cpu: "1"
          memory: 1408Mi
    schedulingGates:
    - name: sparkwarden.io/quota
  status:
    phase: Pending
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-03-01T12:00:02Z"
    generation: 1
    labels:
      spark-app-selector: job0-app14
      spark-exec-id: "22"
      spark-role: executor
      sparkoperator.k8s.io/app-name: job0
    name: job0-executor-22
    namespace: spark
    ownerReferences:
    - apiVersion: v1
      controller: true
      kind: Pod
      name: job0-driver
      uid: uid-14
    resourceVersion: "23"
    uid: uid-22
  spec:
    containers:
    - name: spark-kubernetes-executor
      resources:
        requests:
          cpu: "1"
          memory: 1408Mi
    schedulingGates:
    - name: sparkwarden.io/quota
  status:
    phase: Pending
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-03-01T12:00:02Z"
    generation: 1
    labels:
      spark-app-selector: job0-app14
      spark-exec-id: "23"
      spark-role: executor
      sparkoperator.k8s.io/app-name: job0
    name: job0-executor-23
    namespace: spark
    ownerReferences:
    - apiVersion: v1
      controller: true
      kind: Pod
      name: job0-driver
      uid: uid-14
    resourceVersion: "24"
    uid: uid-23
  spec:
    containers:
    - name: spark-kubernetes-executor
      resources:
        requests:
          cpu: "1"
          memory: 1408Mi
    schedulingGates:
    - name: sparkwarden.io/quota
  status:
    phase: Pending
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-01T12:00:01Z"
  involvedObject:
    apiVersion: sparkoperator.k8s.io/v1beta2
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
    name: job0-99f3a79029c8784f
    namespace: spark
    resourceVersion: "11"
    uid: uid-10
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
  message: admitted by ClusterQueue spark with 2 cpu, 2816Mi
  metadata:
    creationTimestamp: "2026-03-01T12:00:02Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
    name: job0-fcd7157b0e34c63b
    namespace: spark
    resourceVersion: "17"
    uid: uid-16
  reason: KueueAdmitted
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Normal
kind: List
