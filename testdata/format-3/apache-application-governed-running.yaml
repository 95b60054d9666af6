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
      sparkwarden.io/history: '{"job":"uid-5","through":"44b3e081ae7dfcc2","waitedSeconds":11,"evictions":3,"recent":[{"at":"2026-03-01T12:00:06Z","reason":"Preempted","lostCPUSeconds":12},{"at":"2026-03-01T12:00:17Z","reason":"Preempted","lostCPUSeconds":14},{"at":"2026-03-01T12:00:24Z","reason":"Preempted"}],"waitingSince":"2026-03-01T12:00:24Z"}'
      sparkwarden.io/start: '{"v":1,"jobUID":"uid-5","workload":"job0-spark-3cc825eb55","workloadUID":"uid-61","admittedAt":"2026-03-01T12:00:33Z","at":"2026-03-01T12:00:33Z","generation":6,"specDigest":"918619d4d26532ac","edits":[{"path":["driverSpec"],"value":{},"scaffold":true},{"path":["driverSpec","podTemplateSpec"],"value":{},"scaffold":true},{"path":["driverSpec","podTemplateSpec","metadata"],"value":{},"scaffold":true},{"path":["driverSpec","podTemplateSpec","metadata","labels"],"value":{},"scaffold":true},{"path":["driverSpec","podTemplateSpec","metadata","labels","kueue.x-k8s.io/cluster-queue-name"],"value":"spark"},{"path":["driverSpec","podTemplateSpec","metadata","labels","kueue.x-k8s.io/local-queue-name"],"value":"team"},{"path":["driverSpec","podTemplateSpec","metadata","labels","kueue.x-k8s.io/podset"],"value":"driver"},{"path":["driverSpec","podTemplateSpec","spec"],"value":{},"scaffold":true},{"path":["driverSpec","podTemplateSpec","spec","nodeSelector"],"value":{},"scaffold":true},{"path":["driverSpec","podTemplateSpec","spec","nodeSelector","pool"],"value":"on-demand"},{"path":["executorSpec","podTemplateSpec","metadata"],"value":{},"scaffold":true},{"path":["executorSpec","podTemplateSpec","metadata","labels"],"value":{},"scaffold":true},{"path":["executorSpec","podTemplateSpec","metadata","labels","kueue.x-k8s.io/cluster-queue-name"],"value":"spark"},{"path":["executorSpec","podTemplateSpec","metadata","labels","kueue.x-k8s.io/local-queue-name"],"value":"team"},{"path":["executorSpec","podTemplateSpec","metadata","labels","kueue.x-k8s.io/podset"],"value":"executor"},{"path":["executorSpec","podTemplateSpec","spec","nodeSelector"],"value":{},"scaffold":true},{"path":["executorSpec","podTemplateSpec","spec","nodeSelector","pool"],"value":"on-demand"}]}'
    creationTimestamp: "2026-03-01T12:00:00Z"
    generation: 6
    labels:
      kueue.x-k8s.io/priority-class: high
      kueue.x-k8s.io/queue-name: team
    name: job0
    namespace: spark
    resourceVersion: "73"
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
        metadata:
          labels:
            kueue.x-k8s.io/cluster-queue-name: spark
            kueue.x-k8s.io/local-queue-name: team
            kueue.x-k8s.io/podset: executor
        spec:
          nodeSelector:
            pool: on-demand
          tolerations:
          - key: team
            operator: Exists
    sparkConf:
      spark.executor.cores: "1"
      spark.executor.instances: "1"
    suspend: false
  status:
    currentState:
      currentStateSummary: RunningHealthy
      lastTransitionTime: "2026-03-01T12:00:33Z"
- apiVersion: kueue.x-k8s.io/v1beta2
  kind: Workload
  metadata:
    annotations:
      sparkwarden.io/claims: ef1c25b2090ce909
      sparkwarden.io/options: '{}'
      sparkwarden.io/shape: 943f0de0b1bbeaef
    creationTimestamp: "2026-03-01T12:00:33Z"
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
    resourceVersion: "81"
    uid: uid-61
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
          cpu: on-demand
        name: executor
        resourceUsage:
          cpu: "1"
    conditions:
    - lastTransitionTime: "2026-03-01T12:00:33Z"
      message: QuotaReserved
      reason: QuotaReserved
      status: "True"
      type: QuotaReserved
    - lastTransitionTime: "2026-03-01T12:00:33Z"
      message: Admitted
      reason: Admitted
      status: "True"
      type: Admitted
    - lastTransitionTime: "2026-03-01T12:00:33Z"
      message: Enough pods are ready
      observedGeneration: 1
      reason: Started
      status: "True"
      type: PodsReady
- apiVersion: kueue.x-k8s.io/v1beta2
  kind: Workload
  metadata:
    annotations:
      sparkwarden.io/claims: ece4d262ec0ecce3
      sparkwarden.io/shape: daac7bd5c608ac50
    creationTimestamp: "2026-03-01T12:00:33Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      kueue.x-k8s.io/job-uid: uid-5
      sparkwarden.io/growth: "true"
    name: job0-spark-3cc825eb55-x2
    namespace: spark
    ownerReferences:
    - apiVersion: spark.apache.org/v1
      controller: true
      kind: SparkApplication
      name: job0
      uid: uid-5
    resourceVersion: "87"
    uid: uid-83
  spec:
    podSets:
    - count: 1
      name: executor
      template:
        metadata:
          annotations:
            sparkwarden.io/placement: 9377ec7ec121454b
        spec:
          containers:
          - name: spark-kubernetes-executor
            resources:
              requests:
                cpu: "1"
                memory: 1408Mi
          nodeSelector:
            pool: on-demand
          tolerations:
          - key: team
            operator: Exists
    priority: 296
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
          cpu: "1"
    conditions:
    - lastTransitionTime: "2026-03-01T12:00:33Z"
      message: QuotaReserved
      reason: QuotaReserved
      status: "True"
      type: QuotaReserved
    - lastTransitionTime: "2026-03-01T12:00:33Z"
      message: Admitted
      reason: Admitted
      status: "True"
      type: Admitted
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-03-01T12:00:33Z"
    generation: 1
    labels:
      kueue.x-k8s.io/cluster-queue-name: spark
      kueue.x-k8s.io/local-queue-name: team
      kueue.x-k8s.io/podset: driver
      spark-app-selector: job0-app66
      spark-role: driver
      spark.operator/spark-app-name: job0
      sparkwarden.io/queue: team
      sparkwarden.io/workload: job0-spark-3cc825eb55
    name: job0-66-driver
    namespace: spark
    ownerReferences:
    - apiVersion: spark.apache.org/v1
      controller: true
      kind: SparkApplication
      name: job0
      uid: uid-5
    resourceVersion: "72"
    uid: uid-66
  spec:
    containers:
    - name: spark-kubernetes-driver
      resources:
        requests:
          cpu: "1"
          memory: 1408Mi
      volumeMounts:
      - mountPath: /opt/spark/conf
        name: spark-conf-volume-driver
      - mountPath: /opt/spark/pod-template
        name: pod-template-volume
    nodeName: node
    nodeSelector:
      pool: on-demand
    volumes:
    - configMap:
        name: job0-app66-conf-map
      name: spark-conf-volume-driver
    - configMap:
        name: job0-app66-podspec-conf-map
      name: pod-template-volume
  status:
    conditions:
    - lastTransitionTime: "2026-03-01T12:00:33Z"
      status: "True"
      type: Ready
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-03-01T12:00:33Z"
    generation: 1
    labels:
      kueue.x-k8s.io/cluster-queue-name: spark
      kueue.x-k8s.io/local-queue-name: team
      kueue.x-k8s.io/podset: executor
      spark-app-selector: job0-app66
      spark-exec-id: "73"
      spark-role: executor
      spark.operator/spark-app-name: job0
      sparkwarden.io/queue: team
      sparkwarden.io/workload: job0-spark-3cc825eb55
    name: job0-executor-73
    namespace: spark
    ownerReferences:
    - apiVersion: v1
      controller: true
      kind: Pod
      name: job0-66-driver
      uid: uid-66
    resourceVersion: "77"
    uid: uid-73
  spec:
    containers:
    - name: spark-kubernetes-executor
      resources:
        requests:
          cpu: "1"
          memory: 1408Mi
    nodeName: node
    nodeSelector:
      pool: on-demand
    tolerations:
    - key: team
      operator: Exists
  status:
    conditions:
    - lastTransitionTime: "2026-03-01T12:00:33Z"
      status: "True"
      type: Ready
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-03-01T12:00:33Z"
    generation: 1
    labels:
      kueue.x-k8s.io/cluster-queue-name: spark
      kueue.x-k8s.io/local-queue-name: team
      kueue.x-k8s.io/podset: executor
      spark-app-selector: job0-app66
      spark-exec-id: "77"
      spark-role: executor
      spark.operator/spark-app-name: job0
      sparkwarden.io/queue: team
      sparkwarden.io/workload: job0-spark-3cc825eb55-x2
    name: job0-executor-77
    namespace: spark
    ownerReferences:
    - apiVersion: v1
      controller: true
      kind: Pod
      name: job0-66-driver
      uid: uid-66
    resourceVersion: "88"
    uid: uid-77
  spec:
    containers:
    - name: spark-kubernetes-executor
      resources:
        requests:
          cpu: "1"
          memory: 1408Mi
    nodeSelector:
      pool: on-demand
    tolerations:
    - key: team
      operator: Exists
  status:
    phase: Pending
- apiVersion: v1
  data:
    podspec-configmap-key: '{"metadata":{"labels":{"kueue.x-k8s.io/cluster-queue-name":"spark","kueue.x-k8s.io/local-queue-name":"team","kueue.x-k8s.io/podset":"executor"},"annotations":{"example.com/token":"hunter2"}},"spec":{"containers":[{"name":"executor","env":[{"name":"PASSWORD","value":"hunter2"}]}],"nodeSelector":{"pool":"on-demand"},"tolerations":[{"key":"team","operator":"Exists"}]}}'
  kind: ConfigMap
  metadata:
    creationTimestamp: "2026-03-01T12:00:33Z"
    generation: 1
    name: job0-app66-podspec-conf-map
    namespace: spark
    ownerReferences:
    - apiVersion: v1
      controller: true
      kind: Pod
      name: job0-66-driver
      uid: uid-66
    resourceVersion: "69"
    uid: uid-68
- apiVersion: v1
  data:
    spark.properties: |
      spark.app.id=job0-app66
      spark.executor.cores=1
      spark.executor.instances=1
      spark.executorEnv.PASSWORD=hunter2
      spark.hadoop.fs.s3a.secret.key=hunter2
      spark.kubernetes.executor.podTemplateFile=/opt/spark/pod-template/pod-spec-template.yml
  kind: ConfigMap
  metadata:
    creationTimestamp: "2026-03-01T12:00:33Z"
    generation: 1
    name: job0-app66-conf-map
    namespace: spark
    ownerReferences:
    - apiVersion: v1
      controller: true
      kind: Pod
      name: job0-66-driver
      uid: uid-66
    resourceVersion: "70"
    uid: uid-69
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-01T12:00:00Z"
  involvedObject:
    apiVersion: spark.apache.org/v1
    kind: SparkApplication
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
  firstTimestamp: "2026-03-01T12:00:00Z"
  involvedObject:
    apiVersion: spark.apache.org/v1
    kind: SparkApplication
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:00Z"
  message: admitted by ClusterQueue spark with 2 cpu, 2816Mi
  metadata:
    creationTimestamp: "2026-03-01T12:00:00Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
    name: job0-cfb2f4fe00b8730d
    namespace: spark
    resourceVersion: "11"
    uid: uid-10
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
    kind: SparkApplication
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:06Z"
  message: 'Workload job0-spark-3cc825eb55 was evicted (Preempted): Preempted'
  metadata:
    creationTimestamp: "2026-03-01T12:00:06Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/notice: "true"
    name: job0-13ab2a718fbb475b
    namespace: spark
    resourceVersion: "19"
    uid: uid-18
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
    kind: SparkApplication
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:10Z"
  message: admitted by ClusterQueue spark with 2 cpu, 2816Mi
  metadata:
    creationTimestamp: "2026-03-01T12:00:10Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
    name: job0-6e55c135a77ad955
    namespace: spark
    resourceVersion: "29"
    uid: uid-28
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
    kind: SparkApplication
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:21Z"
  message: 'Workload job0-spark-3cc825eb55 was evicted (Preempted): Preempted'
  metadata:
    creationTimestamp: "2026-03-01T12:00:22Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/notice: "true"
    name: job0-eee4572f1e18420a
    namespace: spark
    resourceVersion: "44"
    uid: uid-43
  reason: KueueEvicted
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-01T12:00:26Z"
  involvedObject:
    apiVersion: spark.apache.org/v1
    kind: SparkApplication
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:26Z"
  message: 'Workload job0-spark-3cc825eb55 was evicted (Preempted): Preempted'
  metadata:
    creationTimestamp: "2026-03-01T12:00:29Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/notice: "true"
    name: job0-d663efd8492bf7a3
    namespace: spark
    resourceVersion: "60"
    uid: uid-59
  reason: KueueEvicted
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-01T12:00:26Z"
  involvedObject:
    apiVersion: spark.apache.org/v1
    kind: SparkApplication
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:26Z"
  message: 'the job keeps losing its work: it was preempted 3 or more times in the
    last hour; give it a higher priority class or a higher minimum of executors, or
    its queue more quota of its own'
  metadata:
    creationTimestamp: "2026-03-01T12:00:29Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/notice: "true"
    name: job0-728501fe15431e14
    namespace: spark
    resourceVersion: "61"
    uid: uid-60
  reason: PreemptedRepeatedly
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Warning
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-01T12:00:33Z"
  involvedObject:
    apiVersion: spark.apache.org/v1
    kind: SparkApplication
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:33Z"
  message: admitted by ClusterQueue spark with 2 cpu, 2816Mi
  metadata:
    creationTimestamp: "2026-03-01T12:00:33Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
    name: job0-dccafacafaef4cb6
    namespace: spark
    resourceVersion: "65"
    uid: uid-64
  reason: KueueAdmitted
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-01T12:00:33Z"
  involvedObject:
    apiVersion: spark.apache.org/v1
    kind: SparkApplication
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:33Z"
  message: 'the job runs on with fewer executors, 0 executors taken: Workload job0-spark-3cc825eb55-x1
    was evicted (Preempted): Preempted'
  metadata:
    creationTimestamp: "2026-03-01T12:00:33Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/notice: "true"
    name: job0-4417d8290975e9aa
    namespace: spark
    resourceVersion: "85"
    uid: uid-84
  reason: KueueEvicted
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Normal
kind: List
