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
- apiVersion: kueue.x-k8s.io/v1beta2
  kind: Workload
  metadata:
    annotations:
      sparkwarden.io/claims: 140b3bb8c953e6b0
      sparkwarden.io/elastic: "true"
      sparkwarden.io/options: '{"sparkwarden.io/driver-pdb":"maxUnavailable: 1","sparkwarden.io/min-executors":"1"}'
      sparkwarden.io/shape: d070847438295e3a
    creationTimestamp: "2026-03-01T12:00:56Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      kueue.x-k8s.io/job-uid: uid-35
      sparkwarden.io/app: job0
    name: job0-spark-bcb72441da
    namespace: spark
    ownerReferences:
    - apiVersion: v1
      controller: true
      kind: Pod
      name: job0-server
      uid: uid-35
    resourceVersion: "108"
    uid: uid-86
  spec:
    podSets:
    - count: 1
      name: connect-server
      template:
        metadata:
          annotations:
            sparkwarden.io/placement: c1abc5b2aaf8a3e7
          labels:
            kueue.x-k8s.io/priority-class: normal
            spark-role: connect-server
            sparkoperator.k8s.io/connect-name: job0
            sparkwarden.io/queue: team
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
          - name: executor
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
        name: connect-server
        resourceUsage:
          cpu: "1"
      - count: 1
        flavors:
          cpu: on-demand
        name: executor
        resourceUsage:
          cpu: "1"
    conditions:
    - lastTransitionTime: "2026-03-01T12:00:56Z"
      message: QuotaReserved
      reason: QuotaReserved
      status: "True"
      type: QuotaReserved
    - lastTransitionTime: "2026-03-01T12:00:56Z"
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
      sparkwarden.io/claims: 7352b29182299d69
      sparkwarden.io/shape: 56412494af929285
    creationTimestamp: "2026-03-01T12:00:56Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      kueue.x-k8s.io/job-uid: uid-35
      sparkwarden.io/app: job0
      sparkwarden.io/growth: "true"
    name: job0-spark-bcb72441da-x1
    namespace: spark
    ownerReferences:
    - apiVersion: v1
      controller: true
      kind: Pod
      name: job0-server
      uid: uid-35
    resourceVersion: "111"
    uid: uid-98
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
                cpu: "1"
                memory: 1408Mi
    priority: 196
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
    - lastTransitionTime: "2026-03-01T12:00:56Z"
      message: QuotaReserved
      reason: QuotaReserved
      status: "True"
      type: QuotaReserved
    - lastTransitionTime: "2026-03-01T12:00:56Z"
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
      sparkwarden.io/claims: e8f3cfadc11db37a
      sparkwarden.io/shape: 56412494af929285
    creationTimestamp: "2026-03-01T12:00:56Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      kueue.x-k8s.io/job-uid: uid-35
      sparkwarden.io/app: job0
      sparkwarden.io/growth: "true"
    name: job0-spark-bcb72441da-x2
    namespace: spark
    ownerReferences:
    - apiVersion: v1
      controller: true
      kind: Pod
      name: job0-server
      uid: uid-35
    resourceVersion: "112"
    uid: uid-99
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
                cpu: "1"
                memory: 1408Mi
    priority: 194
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
    - lastTransitionTime: "2026-03-01T12:00:56Z"
      message: QuotaReserved
      reason: QuotaReserved
      status: "True"
      type: QuotaReserved
    - lastTransitionTime: "2026-03-01T12:00:56Z"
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
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      sparkwarden.io/driver-pdb: 'maxUnavailable: 1'
      sparkwarden.io/history: '{"job":"uid-35","through":"94030b22d1c9bdca","waitedSeconds":21,"evictions":3,"recent":[{"at":"2026-03-01T12:00:29Z","reason":"Preempted","lostCPUSeconds":12},{"at":"2026-03-01T12:00:41Z","reason":"Preempted"},{"at":"2026-03-01T12:00:53Z","reason":"Preempted","lostCPUSeconds":8}],"waitingSince":"2026-03-01T12:00:53Z"}'
      sparkwarden.io/min-executors: "1"
    creationTimestamp: "2026-03-01T12:00:22Z"
    generation: 1
    labels:
      kueue.x-k8s.io/cluster-queue-name: spark
      kueue.x-k8s.io/local-queue-name: team
      kueue.x-k8s.io/podset: connect-server
      kueue.x-k8s.io/priority-class: normal
      spark-role: connect-server
      sparkoperator.k8s.io/connect-name: job0
      sparkwarden.io/queue: team
      sparkwarden.io/workload: job0-spark-bcb72441da
    name: job0-server
    namespace: spark
    ownerReferences:
    - apiVersion: sparkoperator.k8s.io/v1alpha1
      controller: true
      kind: SparkConnect
      name: job0
      uid: uid-job0
    resourceVersion: "93"
    uid: uid-35
  spec:
    containers:
    - args:
      - --conf
      - spark.app.id=job0-app35
      - --conf
      - spark.executor.cores=1
      - --conf
      - spark.executor.instances=3
      - --conf
      - spark.executorEnv.PASSWORD=hunter2
      - --conf
      - spark.hadoop.fs.s3a.secret.key=hunter2
      - --conf
      - spark.kubernetes.executor.podTemplateFile=/tmp/spark/executor-pod-template.yaml
      name: spark-kubernetes-driver
      resources:
        requests:
          cpu: "1"
          memory: 1408Mi
      volumeMounts:
      - mountPath: /tmp/spark/executor-pod-template.yaml
        name: spark-conf
    nodeName: node
    nodeSelector:
      pool: on-demand
    volumes:
    - configMap:
        name: job0-conf
      name: spark-conf
  status:
    conditions:
    - lastTransitionTime: "2026-03-01T12:00:56Z"
      status: "True"
      type: Ready
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-03-01T12:00:56Z"
    generation: 1
    labels:
      kueue.x-k8s.io/cluster-queue-name: spark
      kueue.x-k8s.io/local-queue-name: team
      kueue.x-k8s.io/podset: executor
      spark-app-selector: job0-app35
      spark-exec-id: "93"
      spark-role: executor
      sparkoperator.k8s.io/connect-name: job0
      sparkwarden.io/queue: team
      sparkwarden.io/workload: job0-spark-bcb72441da
    name: job0-executor-93
    namespace: spark
    ownerReferences:
    - apiVersion: v1
      controller: true
      kind: Pod
      name: job0-server
      uid: uid-35
    resourceVersion: "103"
    uid: uid-93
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
  status:
    conditions:
    - lastTransitionTime: "2026-03-01T12:00:56Z"
      status: "True"
      type: Ready
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-03-01T12:00:56Z"
    generation: 1
    labels:
      kueue.x-k8s.io/cluster-queue-name: spark
      kueue.x-k8s.io/local-queue-name: team
      kueue.x-k8s.io/podset: executor
      spark-app-selector: job0-app35
      spark-exec-id: "94"
      spark-role: executor
      sparkoperator.k8s.io/connect-name: job0
      sparkwarden.io/queue: team
      sparkwarden.io/workload: job0-spark-bcb72441da-x1
    name: job0-executor-94
    namespace: spark
    ownerReferences:
    - apiVersion: v1
      controller: true
      kind: Pod
      name: job0-server
      uid: uid-35
    resourceVersion: "109"
    uid: uid-94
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
  status:
    conditions:
    - lastTransitionTime: "2026-03-01T12:00:56Z"
      status: "True"
      type: Ready
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-03-01T12:00:56Z"
    generation: 1
    labels:
      kueue.x-k8s.io/cluster-queue-name: spark
      kueue.x-k8s.io/local-queue-name: team
      kueue.x-k8s.io/podset: executor
      spark-app-selector: job0-app35
      spark-exec-id: "95"
      spark-role: executor
      sparkoperator.k8s.io/connect-name: job0
      sparkwarden.io/queue: team
      sparkwarden.io/workload: job0-spark-bcb72441da-x2
    name: job0-executor-95
    namespace: spark
    ownerReferences:
    - apiVersion: v1
      controller: true
      kind: Pod
      name: job0-server
      uid: uid-35
    resourceVersion: "110"
    uid: uid-95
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
  status:
    conditions:
    - lastTransitionTime: "2026-03-01T12:00:56Z"
      status: "True"
      type: Ready
    phase: Running
- apiVersion: v1
  data:
    executor-pod-template.yaml: '{"metadata":{"annotations":{"example.com/token":"hunter2"}},"spec":{"containers":[{"name":"executor","env":[{"name":"PASSWORD","value":"hunter2"}]}]}}'
  kind: ConfigMap
  metadata:
    creationTimestamp: "2026-03-01T12:00:00Z"
    generation: 1
    name: job0-conf
    namespace: spark
    resourceVersion: "6"
    uid: uid-5
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata:
    creationTimestamp: "2026-03-01T12:00:56Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/app: job0
    name: job0-connect-server-bcb72441da
    namespace: spark
    ownerReferences:
    - apiVersion: v1
      controller: true
      kind: Pod
      name: job0-server
      uid: uid-35
    resourceVersion: "90"
    uid: uid-89
  spec:
    minAvailable: 0
    selector:
      matchLabels:
        spark-role: connect-server
        sparkoperator.k8s.io/connect-name: job0
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-01T12:00:06Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: job0-server
    namespace: spark
    uid: uid-6
  kind: Event
  lastTimestamp: "2026-03-01T12:00:06Z"
  message: waiting for quota in queue team
  metadata:
    creationTimestamp: "2026-03-01T12:00:06Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/app: job0
      sparkwarden.io/notice: "true"
    name: job0-ee04454b8ecc9ae2
    namespace: spark
    resourceVersion: "10"
    uid: uid-9
  reason: KueueAdmissionPending
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-01T12:00:06Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: job0-server
    namespace: spark
    uid: uid-6
  kind: Event
  lastTimestamp: "2026-03-01T12:00:06Z"
  message: preempted executors take their shuffle data with them, and by default Spark
    ends a job when one stage has lost its input 4 times; set spark.stage.maxConsecutiveAttempts
    to 100
  metadata:
    creationTimestamp: "2026-03-01T12:00:06Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/app: job0
      sparkwarden.io/notice: "true"
    name: job0-f31c7d651e6dba69
    namespace: spark
    resourceVersion: "11"
    uid: uid-10
  reason: PreemptionCanFailJob
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Warning
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-01T12:00:09Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: job0-server
    namespace: spark
    uid: uid-6
  kind: Event
  lastTimestamp: "2026-03-01T12:00:09Z"
  message: 'Workload job0-spark-318c0c3279 was evicted (Preempted): Preempted'
  metadata:
    creationTimestamp: "2026-03-01T12:00:09Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/app: job0
      sparkwarden.io/notice: "true"
    name: job0-3e55202a07e05b10
    namespace: spark
    resourceVersion: "17"
    uid: uid-16
  reason: KueueEvicted
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-01T12:00:09Z"
  involvedObject:
    apiVersion: sparkoperator.k8s.io/v1alpha1
    kind: SparkConnect
    name: job0
    namespace: spark
    uid: uid-job0
  kind: Event
  lastTimestamp: "2026-03-01T12:00:09Z"
  message: 'Workload job0-spark-318c0c3279 was evicted (Preempted): Preempted'
  metadata:
    creationTimestamp: "2026-03-01T12:00:09Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/app: job0
    name: job0-368e32f41e96d383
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
  firstTimestamp: "2026-03-01T12:00:18Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: job0-server
    namespace: spark
    uid: uid-6
  kind: Event
  lastTimestamp: "2026-03-01T12:00:18Z"
  message: admitted by ClusterQueue spark with 2 cpu, 2816Mi
  metadata:
    creationTimestamp: "2026-03-01T12:00:18Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/app: job0
    name: job0-70acf26987315b25
    namespace: spark
    resourceVersion: "24"
    uid: uid-23
  reason: KueueAdmitted
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-01T12:00:20Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: job0-server
    namespace: spark
    uid: uid-6
  kind: Event
  lastTimestamp: "2026-03-01T12:00:20Z"
  message: 'Workload job0-spark-318c0c3279 was evicted (Preempted): Preempted; its
    server is deleted, which ends its sessions; the operator''s next server waits
    for quota'
  metadata:
    creationTimestamp: "2026-03-01T12:00:22Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/app: job0
      sparkwarden.io/notice: "true"
    name: job0-07def71cc66c2212
    namespace: spark
    resourceVersion: "33"
    uid: uid-32
  reason: KueueEvicted
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-01T12:00:20Z"
  involvedObject:
    apiVersion: sparkoperator.k8s.io/v1alpha1
    kind: SparkConnect
    name: job0
    namespace: spark
    uid: uid-job0
  kind: Event
  lastTimestamp: "2026-03-01T12:00:20Z"
  message: 'Workload job0-spark-318c0c3279 was evicted (Preempted): Preempted; its
    server is deleted, which ends its sessions; the operator''s next server waits
    for quota'
  metadata:
    creationTimestamp: "2026-03-01T12:00:22Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/app: job0
    name: job0-21b5ad64cf6c7633
    namespace: spark
    resourceVersion: "34"
    uid: uid-33
  reason: KueueEvicted
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-01T12:00:22Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: job0-server
    namespace: spark
    uid: uid-35
  kind: Event
  lastTimestamp: "2026-03-01T12:00:22Z"
  message: waiting for quota in queue team
  metadata:
    creationTimestamp: "2026-03-01T12:00:25Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/app: job0
      sparkwarden.io/notice: "true"
    name: job0-87a1d03294f54ae7
    namespace: spark
    resourceVersion: "48"
    uid: uid-47
  reason: KueueAdmissionPending
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-01T12:00:22Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: job0-server
    namespace: spark
    uid: uid-35
  kind: Event
  lastTimestamp: "2026-03-01T12:00:22Z"
  message: preempted executors take their shuffle data with them, and by default Spark
    ends a job when one stage has lost its input 4 times; set spark.stage.maxConsecutiveAttempts
    to 100
  metadata:
    creationTimestamp: "2026-03-01T12:00:25Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/app: job0
      sparkwarden.io/notice: "true"
    name: job0-fa55f353d598d587
    namespace: spark
    resourceVersion: "50"
    uid: uid-49
  reason: PreemptionCanFailJob
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Warning
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-01T12:00:23Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: job0-executor-27
    namespace: spark
    uid: uid-27
  kind: Event
  lastTimestamp: "2026-03-01T12:00:23Z"
  message: 'the job runs on with fewer executors, 0 executors taken: Workload job0-app6-spark-a95956e64e-x3
    was evicted (Preempted): Preempted'
  metadata:
    creationTimestamp: "2026-03-01T12:00:27Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/app: job0-app6
      sparkwarden.io/notice: "true"
    name: job0-app6-5bfa56ad75a32bb5
    namespace: spark
    resourceVersion: "58"
    uid: uid-57
  reason: KueueEvicted
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-01T12:00:23Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: job0-executor-27
    namespace: spark
    uid: uid-27
  kind: Event
  lastTimestamp: "2026-03-01T12:00:23Z"
  message: preempted executors take their shuffle data with them, and by default Spark
    ends a job when one stage has lost its input 4 times; set spark.stage.maxConsecutiveAttempts
    to 100
  metadata:
    creationTimestamp: "2026-03-01T12:00:27Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/app: job0-app6
      sparkwarden.io/notice: "true"
    name: job0-app6-bf1ae8b3d0e063d5
    namespace: spark
    resourceVersion: "59"
    uid: uid-58
  reason: PreemptionCanFailJob
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Warning
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-01T12:00:29Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: job0-server
    namespace: spark
    uid: uid-35
  kind: Event
  lastTimestamp: "2026-03-01T12:00:29Z"
  message: PodDisruptionBudget job0-connect-server-318c0c3279 already selects the
    connect-server pods, and a pod under two budgets can never be evicted, so sparkwarden.io/driver-pdb
    has no effect
  metadata:
    creationTimestamp: "2026-03-01T12:00:32Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/app: job0
      sparkwarden.io/notice: "true"
    name: job0-38be608334c344e8
    namespace: spark
    resourceVersion: "63"
    uid: uid-62
  reason: BudgetOverlap
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Warning
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-01T12:00:35Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: job0-server
    namespace: spark
    uid: uid-35
  kind: Event
  lastTimestamp: "2026-03-01T12:00:35Z"
  message: 'Workload job0-spark-bcb72441da was evicted (Preempted): Preempted'
  metadata:
    creationTimestamp: "2026-03-01T12:00:36Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/app: job0
      sparkwarden.io/notice: "true"
    name: job0-28d05473961e1f89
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
  firstTimestamp: "2026-03-01T12:00:35Z"
  involvedObject:
    apiVersion: sparkoperator.k8s.io/v1alpha1
    kind: SparkConnect
    name: job0
    namespace: spark
    uid: uid-job0
  kind: Event
  lastTimestamp: "2026-03-01T12:00:35Z"
  message: 'Workload job0-spark-bcb72441da was evicted (Preempted): Preempted'
  metadata:
    creationTimestamp: "2026-03-01T12:00:38Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/app: job0
    name: job0-2702a0d38c7c551f
    namespace: spark
    resourceVersion: "67"
    uid: uid-66
  reason: KueueEvicted
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-01T12:00:42Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: job0-server
    namespace: spark
    uid: uid-35
  kind: Event
  lastTimestamp: "2026-03-01T12:00:42Z"
  message: 'Workload job0-spark-bcb72441da was evicted (Preempted): Preempted'
  metadata:
    creationTimestamp: "2026-03-01T12:00:44Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/app: job0
      sparkwarden.io/notice: "true"
    name: job0-851bef032f164273
    namespace: spark
    resourceVersion: "75"
    uid: uid-74
  reason: KueueEvicted
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-01T12:00:42Z"
  involvedObject:
    apiVersion: sparkoperator.k8s.io/v1alpha1
    kind: SparkConnect
    name: job0
    namespace: spark
    uid: uid-job0
  kind: Event
  lastTimestamp: "2026-03-01T12:00:42Z"
  message: 'Workload job0-spark-bcb72441da was evicted (Preempted): Preempted'
  metadata:
    creationTimestamp: "2026-03-01T12:00:45Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/app: job0
    name: job0-9bb9b045c5a1e816
    namespace: spark
    resourceVersion: "76"
    uid: uid-75
  reason: KueueEvicted
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-01T12:00:55Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: job0-server
    namespace: spark
    uid: uid-35
  kind: Event
  lastTimestamp: "2026-03-01T12:00:55Z"
  message: 'Workload job0-spark-bcb72441da was evicted (Preempted): Preempted'
  metadata:
    creationTimestamp: "2026-03-01T12:00:56Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/app: job0
      sparkwarden.io/notice: "true"
    name: job0-f3accbd35c06220c
    namespace: spark
    resourceVersion: "84"
    uid: uid-83
  reason: KueueEvicted
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-01T12:00:55Z"
  involvedObject:
    apiVersion: sparkoperator.k8s.io/v1alpha1
    kind: SparkConnect
    name: job0
    namespace: spark
    uid: uid-job0
  kind: Event
  lastTimestamp: "2026-03-01T12:00:55Z"
  message: 'Workload job0-spark-bcb72441da was evicted (Preempted): Preempted'
  metadata:
    creationTimestamp: "2026-03-01T12:00:56Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/app: job0
    name: job0-5cef125f5cdf0928
    namespace: spark
    resourceVersion: "85"
    uid: uid-84
  reason: KueueEvicted
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-01T12:00:55Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: job0-server
    namespace: spark
    uid: uid-35
  kind: Event
  lastTimestamp: "2026-03-01T12:00:55Z"
  message: 'the job keeps losing its work: it was preempted 3 or more times in the
    last hour; give it a higher priority class or a higher minimum of executors, or
    its queue more quota of its own'
  metadata:
    creationTimestamp: "2026-03-01T12:00:56Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/app: job0
      sparkwarden.io/notice: "true"
    name: job0-e2e6d3c34a4aabdc
    namespace: spark
    resourceVersion: "86"
    uid: uid-85
  reason: PreemptedRepeatedly
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Warning
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-01T12:00:56Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: job0-server
    namespace: spark
    uid: uid-35
  kind: Event
  lastTimestamp: "2026-03-01T12:00:56Z"
  message: admitted by ClusterQueue spark with 2 cpu, 2816Mi
  metadata:
    creationTimestamp: "2026-03-01T12:00:56Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/app: job0
    name: job0-5f1319397ba47b80
    namespace: spark
    resourceVersion: "92"
    uid: uid-91
  reason: KueueAdmitted
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Normal
kind: List
