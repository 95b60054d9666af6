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
  kind: SparkCluster
  metadata:
    annotations:
      sparkwarden.io/failed-start: '{"of":"309540e31fab4096","message":"pod set master:
        with admission check provision, node selector pool is both \"on-demand\" and
        \"neither\"; edit the job, now at generation 1, to queue it again"}'
      sparkwarden.io/worker-pdb: 'maxUnavailable: 1'
    creationTimestamp: "2026-03-01T12:00:00Z"
    generation: 1
    labels:
      kueue.x-k8s.io/max-exec-time-seconds: "36000"
      kueue.x-k8s.io/priority-class: high
      kueue.x-k8s.io/queue-name: team
    name: job0
    namespace: spark
    resourceVersion: "13"
    uid: uid-5
  spec:
    clusterTolerations:
      instanceConfig:
        initWorkers: 1
    suspend: true
    workerSpec:
      statefulSetSpec:
        template:
          spec:
            containers:
            - name: worker
              resources:
                requests:
                  cpu: "1"
                  memory: 1408Mi
            tolerations:
            - key: team
              operator: Exists
- apiVersion: kueue.x-k8s.io/v1beta2
  kind: Workload
  metadata:
    annotations:
      sparkwarden.io/options: '{"sparkwarden.io/worker-pdb":"maxUnavailable: 1"}'
      sparkwarden.io/shape: 7580e17a7ef5f82b
    creationTimestamp: "2026-03-01T12:00:00Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      kueue.x-k8s.io/job-uid: uid-5
    name: job0-spark-58b1ac547b
    namespace: spark
    ownerReferences:
    - apiVersion: spark.apache.org/v1
      controller: true
      kind: SparkCluster
      name: job0
      uid: uid-5
    resourceVersion: "12"
    uid: uid-6
  spec:
    maximumExecutionTimeSeconds: 36000
    podSets:
    - count: 1
      name: master
      template:
        metadata:
          annotations:
            sparkwarden.io/placement: c1abc5b2aaf8a3e7
        spec:
          containers:
          - name: master
            resources:
              limits:
                cpu: "1"
                memory: 1408Mi
              requests:
                cpu: "1"
                memory: 1408Mi
    - count: 1
      name: worker
      template:
        metadata:
          annotations:
            sparkwarden.io/placement: bd5f7fc0febaedcf
        spec:
          containers:
          - name: worker
            resources:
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
        name: master
        resourceUsage:
          cpu: "1"
      - count: 1
        flavors:
          cpu: on-demand
        name: worker
        resourceUsage:
          cpu: "1"
    admissionChecks:
    - name: provision
      podSetUpdates:
      - annotations:
          example.com/ticket: t9
        labels:
          example.com/ticket: t9
        name: master
        nodeSelector:
          pool: neither
      - annotations:
          example.com/ticket: t9
        labels:
          example.com/ticket: t9
        name: worker
      state: Ready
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
    - lastTransitionTime: "2026-03-01T12:00:00Z"
      message: 'pod set master: with admission check provision, node selector pool
        is both "on-demand" and "neither"; edit the job, now at generation 1, to queue
        it again'
      observedGeneration: 1
      reason: FailedToStart
      status: "True"
      type: Finished
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-01T12:00:00Z"
  involvedObject:
    apiVersion: spark.apache.org/v1
    kind: SparkCluster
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
    name: job0-a47fd8533f8ae619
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
    kind: SparkCluster
    name: job0
    namespace: spark
    uid: uid-5
  kind: Event
  lastTimestamp: "2026-03-01T12:00:00Z"
  message: 'pod set master: with admission check provision, node selector pool is
    both "on-demand" and "neither"; edit the job, now at generation 1, to queue it
    again'
  metadata:
    creationTimestamp: "2026-03-01T12:00:00Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      sparkwarden.io/notice: "true"
    name: job0-d854f09d93759113
    namespace: spark
    resourceVersion: "14"
    uid: uid-13
  reason: FailedToStart
  reportingComponent: sparkwarden
  source:
    component: sparkwarden
  type: Warning
kind: List
