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
      sparkwarden.io/claims: b83363d5a940c9ad
      sparkwarden.io/shape: b7372bbca6a6c0bf
    creationTimestamp: "2026-03-01T12:00:07Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/app: job0-app5
      sparkwarden.io/growth: "true"
    name: job0-app5-spark-ad2c8ea795-x1
    namespace: spark
    resourceVersion: "13"
    uid: uid-8
  spec:
    maximumExecutionTimeSeconds: 36000
    podSets:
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
              requests:
                cpu: "2"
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
        name: executor
        resourceUsage:
          cpu: "2"
    conditions:
    - lastTransitionTime: "2026-03-01T12:00:09Z"
      message: QuotaReserved
      reason: QuotaReserved
      status: "True"
      type: QuotaReserved
    - lastTransitionTime: "2026-03-01T12:00:09Z"
      message: Admitted
      reason: Admitted
      status: "True"
      type: Admitted
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      sparkwarden.io/driver-pdb: 'maxUnavailable: 1'
      sparkwarden.io/executor-pdb: 'maxUnavailable: 1'
      sparkwarden.io/min-executors: "1"
    creationTimestamp: "2026-03-01T12:00:06Z"
    generation: 1
    labels:
      kueue.x-k8s.io/cluster-queue-name: spark
      kueue.x-k8s.io/local-queue-name: team
      kueue.x-k8s.io/max-exec-time-seconds: "36000"
      kueue.x-k8s.io/podset: executor
      kueue.x-k8s.io/priority-class: normal
      spark-app-selector: job0-app5
      spark-exec-id: "7"
      spark-role: executor
      sparkwarden.io/queue: team
      sparkwarden.io/workload: job0-app5-spark-ad2c8ea795-x1
    name: job0-executor-7
    namespace: spark
    resourceVersion: "14"
    uid: uid-7
  spec:
    containers:
    - name: spark-kubernetes-executor
      resources:
        requests:
          cpu: "2"
          memory: 1408Mi
    nodeSelector:
      pool: on-demand
    tolerations:
    - key: team
      operator: Exists
  status:
    phase: Pending
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata:
    creationTimestamp: "2026-03-01T12:00:07Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/app: job0-app5
    name: job0-app5-executor-ad2c8ea795
    namespace: spark
    resourceVersion: "10"
    uid: uid-9
  spec:
    minAvailable: 0
    selector:
      matchLabels:
        spark-app-selector: job0-app5
        spark-role: executor
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-01T12:00:07Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: job0-executor-7
    namespace: spark
    uid: uid-7
  kind: Event
  lastTimestamp: "2026-03-01T12:00:07Z"
  message: 'annotation sparkwarden.io/driver-pdb: a spark-client has no driver; use
    sparkwarden.io/executor-pdb'
  metadata:
    creationTimestamp: "2026-03-01T12:00:07Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/app: job0-app5
      sparkwarden.io/notice: "true"
    name: job0-app5-f8d7ed79d172a6cb
    namespace: spark
    resourceVersion: "11"
    uid: uid-10
  reason: InvalidBudget
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Warning
kind: List
