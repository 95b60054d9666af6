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
      sparkwarden.io/history: '{"job":"uid-5","through":"985533a4f17615cd","waitedSeconds":0,"evictions":1,"recent":[{"at":"2026-03-01T12:00:31Z","reason":"Preempted","lostCPUSeconds":182}],"ranSeconds":26,"waitingSince":"2026-03-01T12:00:31Z"}'
      sparkwarden.io/start: '{"v":1,"jobUID":"uid-5","workload":"job0-spark-3cc825eb55","workloadUID":"uid-44","admittedAt":"2026-03-01T12:00:44Z","at":"2026-03-01T12:00:44Z","generation":4,"specDigest":"48d224e81eae3c8e","edits":[{"path":["driverSpec"],"value":{},"scaffold":true},{"path":["driverSpec","podTemplateSpec"],"value":{},"scaffold":true},{"path":["driverSpec","podTemplateSpec","metadata"],"value":{},"scaffold":true},{"path":["driverSpec","podTemplateSpec","metadata","labels"],"value":{},"scaffold":true},{"path":["driverSpec","podTemplateSpec","metadata","labels","example.com/ticket"],"value":"t46"},{"path":["driverSpec","podTemplateSpec","metadata","labels","kueue.x-k8s.io/cluster-queue-name"],"value":"spark"},{"path":["driverSpec","podTemplateSpec","metadata","labels","kueue.x-k8s.io/local-queue-name"],"value":"team"},{"path":["driverSpec","podTemplateSpec","metadata","labels","kueue.x-k8s.io/podset"],"value":"driver"},{"path":["driverSpec","podTemplateSpec","metadata","annotations"],"value":{},"scaffold":true},{"path":["driverSpec","podTemplateSpec","metadata","annotations","example.com/ticket"],"value":"t46"},{"path":["driverSpec","podTemplateSpec","spec"],"value":{},"scaffold":true},{"path":["driverSpec","podTemplateSpec","spec","nodeSelector"],"value":{},"scaffold":true},{"path":["driverSpec","podTemplateSpec","spec","nodeSelector","pool"],"value":"on-demand"},{"path":["executorSpec"],"value":{},"scaffold":true},{"path":["executorSpec","podTemplateSpec"],"value":{},"scaffold":true},{"path":["executorSpec","podTemplateSpec","metadata"],"value":{},"scaffold":true},{"path":["executorSpec","podTemplateSpec","metadata","labels"],"value":{},"scaffold":true},{"path":["executorSpec","podTemplateSpec","metadata","labels","example.com/ticket"],"value":"t46"},{"path":["executorSpec","podTemplateSpec","metadata","labels","kueue.x-k8s.io/cluster-queue-name"],"value":"spark"},{"path":["executorSpec","podTemplateSpec","metadata","labels","kueue.x-k8s.io/local-queue-name"],"value":"team"},{"path":["executorSpec","podTemplateSpec","metadata","labels","kueue.x-k8s.io/podset"],"value":"executor"},{"path":["executorSpec","podTemplateSpec","metadata","annotations"],"value":{},"scaffold":true},{"path":["executorSpec","podTemplateSpec","metadata","annotations","example.com/ticket"],"value":"t46"},{"path":["executorSpec","podTemplateSpec","spec"],"value":{},"scaffold":true},{"path":["executorSpec","podTemplateSpec","spec","nodeSelector"],"value":{},"scaffold":true},{"path":["executorSpec","podTemplateSpec","spec","nodeSelector","pool"],"value":"on-demand"}]}'
    creationTimestamp: "2026-03-01T12:00:00Z"
    generation: 4
    labels:
      kueue.x-k8s.io/max-exec-time-seconds: "36000"
      kueue.x-k8s.io/priority-class: normal
      kueue.x-k8s.io/queue-name: team
    name: job0
    namespace: spark
    resourceVersion: "70"
    uid: uid-5
  spec:
    driverSpec:
      podTemplateSpec:
        metadata:
          annotations:
            example.com/ticket: t46
          labels:
            example.com/ticket: t46
            kueue.x-k8s.io/cluster-queue-name: spark
            kueue.x-k8s.io/local-queue-name: team
            kueue.x-k8s.io/podset: driver
        spec:
          nodeSelector:
            pool: on-demand
    executorSpec:
      podTemplateSpec:
        metadata:
          annotations:
            example.com/ticket: t46
          labels:
            example.com/ticket: t46
            kueue.x-k8s.io/cluster-queue-name: spark
            kueue.x-k8s.io/local-queue-name: team
            kueue.x-k8s.io/podset: executor
        spec:
          nodeSelector:
            pool: on-demand
    sparkConf:
      spark.executor.cores: "2"
      spark.executor.instances: "3"
    suspend: false
  status:
    currentState:
      currentStateSummary: ResourceReleased
      lastTransitionTime: "2026-03-01T12:00:46Z"
- apiVersion: kueue.x-k8s.io/v1beta2
  kind: Workload
  metadata:
    annotations:
      sparkwarden.io/options: '{"sparkwarden.io/driver-pdb":"maxUnavailable: 1"}'
      sparkwarden.io/shape: 69c6086ec06dd1a4
    creationTimestamp: "2026-03-01T12:00:42Z"
    generation: 2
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
    resourceVersion: "56"
    uid: uid-44
  spec:
    active: false
    maximumExecutionTimeSeconds: 36000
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
    - count: 3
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
    priority: 200
    priorityClassRef:
      group: kueue.x-k8s.io
      kind: WorkloadPriorityClass
      name: normal
    queueName: team
  status:
    accumulatedPastExecutionTimeSeconds: 26
    admission:
      clusterQueue: spark
      podSetAssignments:
      - count: 1
        flavors:
          cpu: on-demand
        name: driver
        resourceUsage:
          cpu: "1"
      - count: 3
        flavors:
          cpu: on-demand
        name: executor
        resourceUsage:
          cpu: "6"
    admissionChecks:
    - name: provision
      state: Pending
    conditions:
    - lastTransitionTime: "2026-03-01T12:00:42Z"
      message: QuotaReserved
      reason: QuotaReserved
      status: "True"
      type: QuotaReserved
    - lastTransitionTime: "2026-03-01T12:00:44Z"
      message: Admitted
      reason: Admitted
      status: "True"
      type: Admitted
    - lastTransitionTime: "2026-03-01T12:00:44Z"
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
      example.com/ticket: t46
    creationTimestamp: "2026-03-01T12:00:44Z"
    generation: 1
    labels:
      example.com/ticket: t46
      kueue.x-k8s.io/cluster-queue-name: spark
      kueue.x-k8s.io/local-queue-name: team
      kueue.x-k8s.io/podset: driver
      spark-app-selector: job0-app54
      spark-role: driver
      spark.operator/spark-app-name: job0
    name: job0-56-driver
    namespace: spark
    ownerReferences:
    - apiVersion: spark.apache.org/v1
      controller: true
      kind: SparkApplication
      name: job0
      uid: uid-5
    resourceVersion: "66"
    uid: uid-56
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
    phase: Succeeded
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      example.com/ticket: t46
    creationTimestamp: "2026-03-01T12:00:44Z"
    generation: 1
    labels:
      example.com/ticket: t46
      kueue.x-k8s.io/cluster-queue-name: spark
      kueue.x-k8s.io/local-queue-name: team
      kueue.x-k8s.io/podset: executor
      spark-app-selector: job0-app54
      spark-exec-id: "61"
      spark-role: executor
      spark.operator/spark-app-name: job0
    name: job0-executor-61
    namespace: spark
    ownerReferences:
    - apiVersion: v1
      controller: true
      kind: Pod
      name: job0-56-driver
      uid: uid-56
    resourceVersion: "69"
    uid: uid-61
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
    phase: Failed
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      example.com/ticket: t46
    creationTimestamp: "2026-03-01T12:00:44Z"
    generation: 1
    labels:
      example.com/ticket: t46
      kueue.x-k8s.io/cluster-queue-name: spark
      kueue.x-k8s.io/local-queue-name: team
      kueue.x-k8s.io/podset: executor
      spark-app-selector: job0-app54
      spark-exec-id: "62"
      spark-role: executor
      spark.operator/spark-app-name: job0
    name: job0-executor-62
    namespace: spark
    ownerReferences:
    - apiVersion: v1
      controller: true
      kind: Pod
      name: job0-56-driver
      uid: uid-56
    resourceVersion: "64"
    uid: uid-62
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
    - lastTransitionTime: "2026-03-01T12:00:44Z"
      status: "True"
      type: Ready
    phase: Running
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata:
    creationTimestamp: "2026-03-01T12:00:44Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
    name: job0-driver-3cc825eb55
    namespace: spark
    ownerReferences:
    - apiVersion: spark.apache.org/v1
      controller: true
      kind: SparkApplication
      name: job0
      uid: uid-5
    resourceVersion: "51"
    uid: uid-50
  spec:
    minAvailable: 0
    selector:
      matchLabels:
        spark-role: driver
        spark.operator/spark-app-name: job0
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-01T12:00:05Z"
  involvedObject:
    apiVersion: spark.apache.org/v1
    kind: SparkApplication
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:05Z"
  message: waiting for quota in queue team
  metadata:
    creationTimestamp: "2026-03-01T12:00:05Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/notice: "true"
    name: job0-f495290dbc571007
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
  firstTimestamp: "2026-03-01T12:00:05Z"
  involvedObject:
    apiVersion: spark.apache.org/v1
    kind: SparkApplication
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:05Z"
  message: waiting for admission check provision (Pending)
  metadata:
    creationTimestamp: "2026-03-01T12:00:05Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/notice: "true"
    name: job0-b77a68c5f4f75ced
    namespace: spark
    resourceVersion: "12"
    uid: uid-11
  reason: KueueAdmissionPending
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-01T12:00:07Z"
  involvedObject:
    apiVersion: spark.apache.org/v1
    kind: SparkApplication
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:07Z"
  message: admitted by ClusterQueue spark with 7 cpu, 5632Mi
  metadata:
    creationTimestamp: "2026-03-01T12:00:07Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
    name: job0-ddb12acb33a86b97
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
  firstTimestamp: "2026-03-01T12:00:30Z"
  involvedObject:
    apiVersion: spark.apache.org/v1
    kind: SparkApplication
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:30Z"
  message: 'the reservation is exceeded by 1 pod: pod job0-15-driver requests 1 cpu,
    1408Mi, and 1 cpu, 1400Mi is reserved for it'
  metadata:
    creationTimestamp: "2026-03-01T12:00:30Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/notice: "true"
    name: job0-f35583e175c9d5c5
    namespace: spark
    resourceVersion: "28"
    uid: uid-27
  reason: ReservationExceeded
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Warning
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-01T12:00:30Z"
  involvedObject:
    apiVersion: spark.apache.org/v1
    kind: SparkApplication
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:30Z"
  message: 'the spec does not fit Workload job0-spark-3cc825eb55: each driver requests
    1 cpu, 1408Mi, and 1 cpu, 1400Mi is reserved'
  metadata:
    creationTimestamp: "2026-03-01T12:00:30Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/notice: "true"
    name: job0-6536ad54ed6ffcaf
    namespace: spark
    resourceVersion: "29"
    uid: uid-28
  reason: ReservationExceeded
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Warning
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-01T12:00:31Z"
  involvedObject:
    apiVersion: spark.apache.org/v1
    kind: SparkApplication
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:31Z"
  message: 'Workload job0-spark-3cc825eb55 was evicted (Preempted): Preempted'
  metadata:
    creationTimestamp: "2026-03-01T12:00:31Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/notice: "true"
    name: job0-25c0caff7c3ede3b
    namespace: spark
    resourceVersion: "32"
    uid: uid-31
  reason: KueueEvicted
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-01T12:00:44Z"
  involvedObject:
    apiVersion: spark.apache.org/v1
    kind: SparkApplication
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:44Z"
  message: waiting for admission checks to be confirmed by Kueue
  metadata:
    creationTimestamp: "2026-03-01T12:00:44Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/notice: "true"
    name: job0-614dd103c97ba705
    namespace: spark
    resourceVersion: "49"
    uid: uid-48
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
    kind: SparkApplication
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:44Z"
  message: admitted by ClusterQueue spark with 7 cpu, 5632Mi
  metadata:
    creationTimestamp: "2026-03-01T12:00:44Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
    name: job0-413cabad0388e95e
    namespace: spark
    resourceVersion: "53"
    uid: uid-52
  reason: KueueAdmitted
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Normal
kind: List
