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
      sparkwarden.io/driver-pdb: 'maxUnavailable: 1'
      sparkwarden.io/executor-pdb: 'maxUnavailable: 0'
    creationTimestamp: "2026-03-01T11:00:00Z"
    generation: 2
    labels:
      kueue.x-k8s.io/priority-class: normal
      kueue.x-k8s.io/queue-name: team
    name: job0
    namespace: spark
    resourceVersion: "19"
    uid: uid-5
  spec:
    driver:
      memory: 1g
    executor:
      instances: 1
      memory: 1g
      template:
        spec:
          tolerations:
          - key: team
            operator: Exists
    restartPolicy:
      onFailureRetries: 1
      type: OnFailure
    sparkConf:
      spark.executor.cores: "2"
  status:
    applicationState:
      state: SUBMITTED
    executionAttempts: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-03-01T12:00:03Z"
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
    resourceVersion: "20"
    uid: uid-17
  spec:
    containers:
    - name: driver
      resources:
        requests:
          cpu: "1"
          memory: 1408Mi
    nodeName: node
  status:
    conditions:
    - status: "True"
      type: Ready
    phase: Running
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata:
    creationTimestamp: "2026-03-01T12:00:00Z"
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
    resourceVersion: "8"
    uid: uid-7
  spec:
    minAvailable: 0
    selector:
      matchLabels:
        spark-role: driver
        sparkoperator.k8s.io/app-name: job0
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata:
    creationTimestamp: "2026-03-01T12:00:00Z"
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
    resourceVersion: "15"
    uid: uid-8
  spec:
    minAvailable: 1
    selector:
      matchLabels:
        spark-role: executor
        sparkoperator.k8s.io/app-name: job0
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-01T12:00:00Z"
  involvedObject:
    apiVersion: sparkoperator.k8s.io/v1beta2
    kind: SparkApplication
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:00Z"
  message: 'the job runs outside the quota of queue team: it is older than the stray
    grace period, so it is left running; suspend it to queue it'
  metadata:
    creationTimestamp: "2026-03-01T12:00:00Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/notice: "true"
    name: job0-d3adc3e81b99e620
    namespace: spark
    resourceVersion: "10"
    uid: uid-9
  reason: RunningWithoutAdmission
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Warning
kind: List
