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
  kind: SparkApplication
  metadata:
    annotations:
      sparkwarden.io/driver-pdb: 'maxUnavailable: 1'
      sparkwarden.io/start: '{"v":1,"jobUID":"uid-5","workload":"job0-spark-3cc825eb55","workloadUID":"uid-6","admittedAt":"2026-03-01T12:00:01Z","at":"2026-03-01T12:00:02Z","generation":2,"specDigest":"8be55227228be94a","edits":[{"path":["driverSpec"],"value":{},"scaffold":true},{"path":["driverSpec","podTemplateSpec"],"value":{},"scaffold":true},{"path":["driverSpec","podTemplateSpec","metadata"],"value":{},"scaffold":true},{"path":["driverSpec","podTemplateSpec","metadata","labels"],"value":{},"scaffold":true},{"path":["driverSpec","podTemplateSpec","metadata","labels","kueue.x-k8s.io/cluster-queue-name"],"value":"spark"},{"path":["driverSpec","podTemplateSpec","metadata","labels","kueue.x-k8s.io/local-queue-name"],"value":"team"},{"path":["driverSpec","podTemplateSpec","metadata","labels","kueue.x-k8s.io/podset"],"value":"driver"},{"path":["driverSpec","podTemplateSpec","spec"],"value":{},"scaffold":true},{"path":["driverSpec","podTemplateSpec","spec","nodeSelector"],"value":{},"scaffold":true},{"path":["driverSpec","podTemplateSpec","spec","nodeSelector","pool"],"value":"on-demand"},{"path":["executorSpec","podTemplateSpec","spec","schedulingGates"],"value":[],"scaffold":true},{"path":["executorSpec","podTemplateSpec","spec","schedulingGates"],"value":{"name":"sparkwarden.io/quota"},"append":true},{"path":["sparkConf","spark.stage.maxConsecutiveAttempts"],"value":"100"}]}'
    creationTimestamp: "2026-03-01T12:00:00Z"
    generation: 2
    labels:
      kueue.x-k8s.io/priority-class: normal
      kueue.x-k8s.io/queue-name: team
    name: job0
    namespace: spark
    resourceVersion: "15"
    uid: uid-5
  spec:
    driverSpec:
      podTemplateSpec:
        metadata:
          labels:
            kueue.x-k8s.io/cluster-queue-name: spark
            kueue.x-k8s.io/local-queue-name: team
            kueue.x-k8s.io/podset: driver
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
      spark.dynamicAllocation.minExecutors: "2"
      spark.executor.cores: "1"
      spark.stage.maxConsecutiveAttempts: "100"
    suspend: false
  status:
    currentState:
      currentStateSummary: RunningHealthy
      lastTransitionTime: "2026-03-01T12:00:02Z"
- apiVersion: kueue.x-k8s.io/v1beta2
  kind: Workload
  metadata:
    annotations:
      sparkwarden.io/claims: 16179b5a9fd8e606 1f7223058474650a
      sparkwarden.io/elastic: "true"
      sparkwarden.io/options: '{"sparkwarden.io/driver-pdb":"maxUnavailable: 1"}'
      sparkwarden.io/shape: 3e5e04d5b2d47e06
    creationTimestamp: "2026-03-01T12:00:01Z"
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
    resourceVersion: "24"
    uid: uid-6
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
            sparkwarden.io/placement: bd5f7fc0febaedcf
        spec:
          containers:
          - name: spark-kubernetes-executor
            resources:
              limits:
                memory: 1408Mi
              requests:
                cpu: "1"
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
          cpu: "2"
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
      spark-app-selector: job0-app11
      spark-role: driver
      spark.operator/spark-app-name: job0
    name: job0-11-driver
    namespace: spark
    ownerReferences:
    - apiVersion: spark.apache.org/v1
      controller: true
      kind: SparkApplication
      name: job0
      uid: uid-5
    resourceVersion: "14"
    uid: uid-11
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
      spark-app-selector: job0-app11
      spark-exec-id: "15"
      spark-role: executor
      spark.operator/spark-app-name: job0
    name: job0-executor-15
    namespace: spark
    ownerReferences:
    - apiVersion: v1
      controller: true
      kind: Pod
      name: job0-11-driver
      uid: uid-11
    resourceVersion: "16"
    uid: uid-15
  spec:
    containers:
    - name: spark-kubernetes-executor
      resources:
        requests:
          cpu: "1"
          memory: 1408Mi
    schedulingGates:
    - name: sparkwarden.io/quota
    tolerations:
    - key: team
      operator: Exists
  status:
    phase: Pending
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-03-01T12:00:02Z"
    generation: 1
    labels:
      spark-app-selector: job0-app11
      spark-exec-id: "17"
      spark-role: executor
      spark.operator/spark-app-name: job0
    name: job0-executor-17
    namespace: spark
    ownerReferences:
    - apiVersion: v1
      controller: true
      kind: Pod
      name: job0-11-driver
      uid: uid-11
    resourceVersion: "18"
    uid: uid-17
  spec:
    containers:
    - name: spark-kubernetes-executor
      resources:
        requests:
          cpu: "1"
          memory: 1408Mi
    schedulingGates:
    - name: sparkwarden.io/quota
    tolerations:
    - key: team
      operator: Exists
  status:
    phase: Pending
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-03-01T12:00:02Z"
    generation: 1
    labels:
      spark-app-selector: job0-app11
      spark-exec-id: "18"
      spark-role: executor
      spark.operator/spark-app-name: job0
    name: job0-executor-18
    namespace: spark
    ownerReferences:
    - apiVersion: v1
      controller: true
      kind: Pod
      name: job0-11-driver
      uid: uid-11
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
    tolerations:
    - key: team
      operator: Exists
  status:
    phase: Pending
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-03-01T12:00:02Z"
    generation: 1
    labels:
      spark-app-selector: job0-app11
      spark-exec-id: "19"
      spark-role: executor
      spark.operator/spark-app-name: job0
    name: job0-executor-19
    namespace: spark
    ownerReferences:
    - apiVersion: v1
      controller: true
      kind: Pod
      name: job0-11-driver
      uid: uid-11
    resourceVersion: "20"
    uid: uid-19
  spec:
    containers:
    - name: spark-kubernetes-executor
      resources:
        requests:
          cpu: "1"
          memory: 1408Mi
    schedulingGates:
    - name: sparkwarden.io/quota
    tolerations:
    - key: team
      operator: Exists
  status:
    phase: Pending
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-03-01T12:00:02Z"
    generation: 1
    labels:
      spark-app-selector: job0-app11
      spark-exec-id: "20"
      spark-role: executor
      spark.operator/spark-app-name: job0
    name: job0-executor-20
    namespace: spark
    ownerReferences:
    - apiVersion: v1
      controller: true
      kind: Pod
      name: job0-11-driver
      uid: uid-11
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
    tolerations:
    - key: team
      operator: Exists
  status:
    phase: Pending
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-03-01T12:00:02Z"
    generation: 1
    labels:
      spark-app-selector: job0-app11
      spark-exec-id: "21"
      spark-role: executor
      spark.operator/spark-app-name: job0
    name: job0-executor-21
    namespace: spark
    ownerReferences:
    - apiVersion: v1
      controller: true
      kind: Pod
      name: job0-11-driver
      uid: uid-11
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
    tolerations:
    - key: team
      operator: Exists
  status:
    phase: Pending
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-03-01T12:00:03Z"
    generation: 1
    labels:
      spark-app-selector: job0-app11
      spark-exec-id: "22"
      spark-role: executor
      spark.operator/spark-app-name: job0
    name: job0-executor-22
    namespace: spark
    ownerReferences:
    - apiVersion: v1
      controller: true
      kind: Pod
      name: job0-11-driver
      uid: uid-11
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
    tolerations:
    - key: team
      operator: Exists
  status:
    phase: Pending
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-01T12:00:01Z"
  involvedObject:
    apiVersion: spark.apache.org/v1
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
    name: job0-f495290dbc571007
    namespace: spark
    resourceVersion: "9"
    uid: uid-8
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
    kind: SparkApplication
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:02Z"
  message: admitted by ClusterQueue spark with 3 cpu, 4224Mi
  metadata:
    creationTimestamp: "2026-03-01T12:00:02Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
    name: job0-916e752f09f72077
    namespace: spark
    resourceVersion: "17"
    uid: uid-16
  reason: KueueAdmitted
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Normal
kind: List
