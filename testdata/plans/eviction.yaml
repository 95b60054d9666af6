# Jobs on their way out: preempted, held up by a pod, backing off, deactivated and ended.
---
apiVersion: kueue.x-k8s.io/v1beta2
kind: ResourceFlavor
metadata:
  creationTimestamp: "2026-01-01T12:00:00Z"
  generation: 1
  name: a
  resourceVersion: "1"
  uid: uid-1
spec:
  nodeLabels:
    pool: a
  tolerations:
  - key: a
    operator: Exists
---
apiVersion: kueue.x-k8s.io/v1beta2
kind: ResourceFlavor
metadata:
  creationTimestamp: "2026-01-01T12:00:00Z"
  generation: 1
  name: b
  resourceVersion: "2"
  uid: uid-2
spec:
  nodeLabels:
    zone: b
---
apiVersion: kueue.x-k8s.io/v1beta2
kind: Workload
metadata:
  annotations:
    sparkwarden.io/shape: 0ea672bca4088566
  creationTimestamp: "2026-01-01T12:00:00Z"
  generation: 1
  labels:
    app.kubernetes.io/managed-by: sparkwarden
    kueue.x-k8s.io/job-uid: uid-6
  name: preempted-spark-c2a285ace0
  namespace: etl
  ownerReferences:
  - apiVersion: sparkoperator.k8s.io/v1beta2
    controller: true
    kind: SparkApplication
    name: preempted
    uid: uid-6
  resourceVersion: "117"
  uid: uid-101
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
            requests:
              cpu: "1"
              memory: 1408Mi
  priority: 0
  queueName: batch
status:
  admission:
    clusterQueue: main
    podSetAssignments:
    - count: 1
      flavors:
        cpu: a
        memory: a
      name: driver
      resourceUsage:
        cpu: 1000m
        memory: "1476395008"
    - count: 2
      flavors:
        cpu: a
        memory: a
      name: executor
      resourceUsage:
        cpu: 2000m
        memory: "2952790016"
  conditions:
  - lastTransitionTime: "2026-01-01T12:00:00Z"
    message: ""
    reason: QuotaReserved
    status: "True"
    type: QuotaReserved
  - lastTransitionTime: "2026-01-01T12:00:00Z"
    message: ""
    reason: Admitted
    status: "True"
    type: Admitted
  - lastTransitionTime: "2026-01-01T12:00:00Z"
    message: Enough pods are ready
    observedGeneration: 1
    reason: Started
    status: "True"
    type: PodsReady
  - lastTransitionTime: "2026-01-01T12:00:00Z"
    message: to make room
    reason: Preempted
    status: "True"
    type: Evicted
  schedulingStats:
    evictions:
    - count: 1
      reason: Preempted
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-01-01T12:00:00Z"
  generation: 1
  labels:
    spark-role: driver
    sparkoperator.k8s.io/app-name: preempted
  name: preempted-leader
  namespace: etl
  resourceVersion: "110"
  uid: uid-109
spec:
  containers:
  - name: spark-kubernetes-driver
    resources:
      requests:
        cpu: 1
        memory: 1408Mi
status:
  conditions:
  - status: "True"
    type: Ready
  phase: Running
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-01-01T12:00:00Z"
  generation: 1
  labels:
    spark-role: executor
    sparkoperator.k8s.io/app-name: preempted
  name: preempted-w1
  namespace: etl
  resourceVersion: "112"
  uid: uid-111
spec:
  containers:
  - name: spark-kubernetes-executor
    resources:
      requests:
        cpu: 1
        memory: 1408Mi
status:
  conditions:
  - status: "True"
    type: Ready
  phase: Running
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-01-01T12:00:00Z"
  generation: 1
  labels:
    spark-role: executor
    sparkoperator.k8s.io/app-name: preempted
  name: preempted-w2
  namespace: etl
  resourceVersion: "114"
  uid: uid-113
spec:
  containers:
  - name: spark-kubernetes-executor
    resources:
      requests:
        cpu: 1
        memory: 1408Mi
status:
  conditions:
  - status: "True"
    type: Ready
  phase: Running
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-01-01T12:00:00Z"
involvedObject:
  apiVersion: sparkoperator.k8s.io/v1beta2
  kind: SparkApplication
  name: preempted
  namespace: etl
  uid: uid-6
kind: Event
lastTimestamp: "2026-01-01T12:00:00Z"
message: waiting for quota in queue batch
metadata:
  creationTimestamp: "2026-01-01T12:00:00Z"
  generation: 1
  labels:
    app.kubernetes.io/managed-by: sparkwarden
    sparkwarden.io/notice: "true"
  name: preempted-53de5877651d49fa
  namespace: etl
  resourceVersion: "102"
  uid: uid-102
reason: KueueAdmissionPending
reportingComponent: sparkwarden
reportingInstance: ""
source:
  component: sparkwarden
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-01-01T12:00:00Z"
involvedObject:
  apiVersion: sparkoperator.k8s.io/v1beta2
  kind: SparkApplication
  name: preempted
  namespace: etl
  uid: uid-6
kind: Event
lastTimestamp: "2026-01-01T12:00:00Z"
message: admitted by ClusterQueue main with 3 cpu, 4224Mi
metadata:
  creationTimestamp: "2026-01-01T12:00:00Z"
  generation: 1
  labels:
    app.kubernetes.io/managed-by: sparkwarden
  name: preempted-bcd9c46e8670e2de
  namespace: etl
  resourceVersion: "107"
  uid: uid-107
reason: KueueAdmitted
reportingComponent: sparkwarden
reportingInstance: ""
source:
  component: sparkwarden
type: Normal
---
apiVersion: sparkoperator.k8s.io/v1beta2
kind: SparkApplication
metadata:
  annotations:
    sparkwarden.io/start: '{"v":1,"jobUID":"uid-6","workload":"preempted-spark-c2a285ace0","workloadUID":"uid-101","admittedAt":"2026-01-01T12:00:00Z","generation":2,"specDigest":"e7deb030f9c596f9","edits":[{"path":["driver","template"],"value":{},"scaffold":true},{"path":["driver","template","spec"],"value":{},"scaffold":true},{"path":["driver","template","spec","nodeSelector"],"value":{},"scaffold":true},{"path":["driver","template","spec","nodeSelector","pool"],"value":"a"},{"path":["driver","template","spec","tolerations"],"value":[],"scaffold":true},{"path":["driver","template","spec","tolerations"],"value":{"key":"a","operator":"Exists"},"append":true},{"path":["driver","template","spec","containers"],"value":[{"name":"spark-kubernetes-driver"}],"scaffold":true},{"path":["executor","template"],"value":{},"scaffold":true},{"path":["executor","template","spec"],"value":{},"scaffold":true},{"path":["executor","template","spec","nodeSelector"],"value":{},"scaffold":true},{"path":["executor","template","spec","nodeSelector","pool"],"value":"a"},{"path":["executor","template","spec","tolerations"],"value":[],"scaffold":true},{"path":["executor","template","spec","tolerations"],"value":{"key":"a","operator":"Exists"},"append":true},{"path":["executor","template","spec","containers"],"value":[{"name":"spark-kubernetes-executor"}],"scaffold":true}]}'
  creationTimestamp: "2026-01-01T12:00:00Z"
  generation: 2
  labels:
    kueue.x-k8s.io/queue-name: batch
  name: preempted
  namespace: etl
  resourceVersion: "108"
  uid: uid-6
spec:
  driver:
    template:
      spec:
        containers:
        - name: spark-kubernetes-driver
        nodeSelector:
          pool: a
        tolerations:
        - key: a
          operator: Exists
  executor:
    instances: 2
    template:
      spec:
        containers:
        - name: spark-kubernetes-executor
        nodeSelector:
          pool: a
        tolerations:
        - key: a
          operator: Exists
  sparkVersion: 4.1.2
  suspend: false
  type: Scala
status:
  applicationState:
    state: RUNNING
---
apiVersion: kueue.x-k8s.io/v1beta2
kind: Workload
metadata:
  annotations:
    sparkwarden.io/shape: 0ea672bca4088566
  creationTimestamp: "2026-01-01T12:00:00Z"
  generation: 1
  labels:
    app.kubernetes.io/managed-by: sparkwarden
    kueue.x-k8s.io/job-uid: uid-6
  name: slow-pod-spark-1f2b9b071f
  namespace: etl
  ownerReferences:
  - apiVersion: spark.apache.org/v1
    controller: true
    kind: SparkApplication
    name: slow-pod
    uid: uid-6
  resourceVersion: "221"
  uid: uid-201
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
            requests:
              cpu: "1"
              memory: 1408Mi
  priority: 0
  queueName: batch
status:
  admission:
    clusterQueue: main
    podSetAssignments:
    - count: 1
      flavors:
        cpu: a
        memory: a
      name: driver
      resourceUsage:
        cpu: 1000m
        memory: "1476395008"
    - count: 2
      flavors:
        cpu: a
        memory: a
      name: executor
      resourceUsage:
        cpu: 2000m
        memory: "2952790016"
  conditions:
  - lastTransitionTime: "2026-01-01T12:00:00Z"
    message: ""
    reason: QuotaReserved
    status: "True"
    type: QuotaReserved
  - lastTransitionTime: "2026-01-01T12:00:00Z"
    message: ""
    reason: Admitted
    status: "True"
    type: Admitted
  - lastTransitionTime: "2026-01-01T12:00:00Z"
    message: Enough pods are ready
    observedGeneration: 1
    reason: Started
    status: "True"
    type: PodsReady
  - lastTransitionTime: "2026-01-01T12:00:00Z"
    message: to make room
    reason: Preempted
    status: "True"
    type: Evicted
  reclaimablePods:
  - count: 1
    name: driver
  - count: 1
    name: executor
  schedulingStats:
    evictions:
    - count: 1
      reason: Preempted
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-01-01T12:00:00Z"
  generation: 1
  labels:
    spark-role: executor
    spark.operator/spark-app-name: slow-pod
  name: slow-pod-w2
  namespace: etl
  resourceVersion: "214"
  uid: uid-213
spec:
  containers:
  - name: spark-kubernetes-executor
    resources:
      requests:
        cpu: 1
        memory: 1408Mi
status:
  conditions:
  - status: "True"
    type: Ready
  phase: Running
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-01-01T12:00:00Z"
involvedObject:
  apiVersion: spark.apache.org/v1
  kind: SparkApplication
  name: slow-pod
  namespace: etl
  uid: uid-6
kind: Event
lastTimestamp: "2026-01-01T12:00:00Z"
message: admitted by ClusterQueue main with 3 cpu, 4224Mi
metadata:
  creationTimestamp: "2026-01-01T12:00:00Z"
  generation: 1
  labels:
    app.kubernetes.io/managed-by: sparkwarden
  name: slow-pod-9e1d0f99a38df723
  namespace: etl
  resourceVersion: "207"
  uid: uid-207
reason: KueueAdmitted
reportingComponent: sparkwarden
reportingInstance: ""
source:
  component: sparkwarden
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-01-01T12:00:00Z"
involvedObject:
  apiVersion: spark.apache.org/v1
  kind: SparkApplication
  name: slow-pod
  namespace: etl
  uid: uid-6
kind: Event
lastTimestamp: "2026-01-01T12:00:00Z"
message: waiting for quota in queue batch
metadata:
  creationTimestamp: "2026-01-01T12:00:00Z"
  generation: 1
  labels:
    app.kubernetes.io/managed-by: sparkwarden
    sparkwarden.io/notice: "true"
  name: slow-pod-dc12a4ad53b2ac92
  namespace: etl
  resourceVersion: "202"
  uid: uid-202
reason: KueueAdmissionPending
reportingComponent: sparkwarden
reportingInstance: ""
source:
  component: sparkwarden
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-01-01T12:00:00Z"
involvedObject:
  apiVersion: spark.apache.org/v1
  kind: SparkApplication
  name: slow-pod
  namespace: etl
  uid: uid-6
kind: Event
lastTimestamp: "2026-01-01T12:00:00Z"
message: 'Workload slow-pod-spark-1f2b9b071f was evicted (Preempted): to make room'
metadata:
  creationTimestamp: "2026-01-01T12:00:00Z"
  generation: 1
  labels:
    app.kubernetes.io/managed-by: sparkwarden
    sparkwarden.io/notice: "true"
  name: slow-pod-f5ce359298c63950
  namespace: etl
  resourceVersion: "219"
  uid: uid-219
reason: KueueEvicted
reportingComponent: sparkwarden
reportingInstance: ""
source:
  component: sparkwarden
type: Normal
---
apiVersion: spark.apache.org/v1
kind: SparkApplication
metadata:
  annotations:
    sparkwarden.io/start: '{"v":1,"jobUID":"uid-6","workload":"slow-pod-spark-1f2b9b071f","workloadUID":"uid-201","admittedAt":"2026-01-01T12:00:00Z","generation":2,"specDigest":"ac2f01b77d0b40f7","edits":[{"path":["driverSpec"],"value":{},"scaffold":true},{"path":["driverSpec","podTemplateSpec"],"value":{},"scaffold":true},{"path":["driverSpec","podTemplateSpec","spec"],"value":{},"scaffold":true},{"path":["driverSpec","podTemplateSpec","spec","nodeSelector"],"value":{},"scaffold":true},{"path":["driverSpec","podTemplateSpec","spec","nodeSelector","pool"],"value":"a"},{"path":["driverSpec","podTemplateSpec","spec","tolerations"],"value":[],"scaffold":true},{"path":["driverSpec","podTemplateSpec","spec","tolerations"],"value":{"key":"a","operator":"Exists"},"append":true},{"path":["executorSpec"],"value":{},"scaffold":true},{"path":["executorSpec","podTemplateSpec"],"value":{},"scaffold":true},{"path":["executorSpec","podTemplateSpec","spec"],"value":{},"scaffold":true},{"path":["executorSpec","podTemplateSpec","spec","nodeSelector"],"value":{},"scaffold":true},{"path":["executorSpec","podTemplateSpec","spec","nodeSelector","pool"],"value":"a"},{"path":["executorSpec","podTemplateSpec","spec","tolerations"],"value":[],"scaffold":true},{"path":["executorSpec","podTemplateSpec","spec","tolerations"],"value":{"key":"a","operator":"Exists"},"append":true}]}'
  creationTimestamp: "2026-01-01T12:00:00Z"
  generation: 3
  labels:
    kueue.x-k8s.io/queue-name: batch
  name: slow-pod
  namespace: etl
  resourceVersion: "220"
  uid: uid-6
spec:
  driverSpec:
    podTemplateSpec:
      spec:
        nodeSelector:
          pool: a
        tolerations:
        - key: a
          operator: Exists
  executorSpec:
    podTemplateSpec:
      spec:
        nodeSelector:
          pool: a
        tolerations:
        - key: a
          operator: Exists
  jars: job.jar
  sparkConf:
    spark.executor.instances: "2"
  suspend: true
status:
  currentState:
    currentStateSummary: Suspended
---
apiVersion: kueue.x-k8s.io/v1beta2
kind: Workload
metadata:
  annotations:
    sparkwarden.io/shape: 3a06abe47e105d1b
  creationTimestamp: "2026-01-01T12:00:00Z"
  generation: 1
  labels:
    app.kubernetes.io/managed-by: sparkwarden
    kueue.x-k8s.io/job-uid: uid-6
  name: backoff-spark-384069e596
  namespace: etl
  ownerReferences:
  - apiVersion: spark.apache.org/v1
    controller: true
    kind: SparkCluster
    name: backoff
    uid: uid-6
  resourceVersion: "318"
  uid: uid-301
spec:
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
            requests:
              cpu: "1"
              memory: 1408Mi
  - count: 2
    name: worker
    template:
      metadata:
        annotations:
          sparkwarden.io/placement: c1abc5b2aaf8a3e7
      spec:
        containers:
        - name: worker
          resources:
            limits:
              cpu: "1"
              memory: 1408Mi
            requests:
              cpu: "1"
              memory: 1408Mi
  priority: 0
  queueName: batch
status:
  admission:
    clusterQueue: main
    podSetAssignments:
    - count: 1
      flavors:
        cpu: a
        memory: a
      name: master
      resourceUsage:
        cpu: 1000m
        memory: "1476395008"
    - count: 2
      flavors:
        cpu: a
        memory: a
      name: worker
      resourceUsage:
        cpu: 2000m
        memory: "2952790016"
  conditions:
  - lastTransitionTime: "2026-01-01T12:00:00Z"
    message: ""
    reason: QuotaReserved
    status: "True"
    type: QuotaReserved
  - lastTransitionTime: "2026-01-01T12:00:00Z"
    message: ""
    reason: Admitted
    status: "True"
    type: Admitted
  - lastTransitionTime: "2026-01-01T12:00:00Z"
    message: Enough pods are ready
    observedGeneration: 1
    reason: Started
    status: "True"
    type: PodsReady
  - lastTransitionTime: "2026-01-01T12:00:00Z"
    message: to make room
    reason: PodsReadyTimeout
    status: "True"
    type: Evicted
  requeueState:
    count: 1
    requeueAt: "2026-01-01T13:00:00Z"
  schedulingStats:
    evictions:
    - count: 1
      reason: PodsReadyTimeout
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-01-01T12:00:00Z"
involvedObject:
  apiVersion: spark.apache.org/v1
  kind: SparkCluster
  name: backoff
  namespace: etl
  uid: uid-6
kind: Event
lastTimestamp: "2026-01-01T12:00:00Z"
message: 'Workload backoff-spark-384069e596 was evicted (PodsReadyTimeout): to make room'
metadata:
  creationTimestamp: "2026-01-01T12:00:00Z"
  generation: 1
  labels:
    app.kubernetes.io/managed-by: sparkwarden
    sparkwarden.io/notice: "true"
  name: backoff-801557f480f0eedd
  namespace: etl
  resourceVersion: "320"
  uid: uid-320
reason: KueueEvicted
reportingComponent: sparkwarden
reportingInstance: ""
source:
  component: sparkwarden
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-01-01T12:00:00Z"
involvedObject:
  apiVersion: spark.apache.org/v1
  kind: SparkCluster
  name: backoff
  namespace: etl
  uid: uid-6
kind: Event
lastTimestamp: "2026-01-01T12:00:00Z"
message: admitted by ClusterQueue main with 3 cpu, 4224Mi
metadata:
  creationTimestamp: "2026-01-01T12:00:00Z"
  generation: 1
  labels:
    app.kubernetes.io/managed-by: sparkwarden
  name: backoff-8d0107637180113d
  namespace: etl
  resourceVersion: "307"
  uid: uid-307
reason: KueueAdmitted
reportingComponent: sparkwarden
reportingInstance: ""
source:
  component: sparkwarden
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-01-01T12:00:00Z"
involvedObject:
  apiVersion: spark.apache.org/v1
  kind: SparkCluster
  name: backoff
  namespace: etl
  uid: uid-6
kind: Event
lastTimestamp: "2026-01-01T12:00:00Z"
message: waiting for quota in queue batch
metadata:
  creationTimestamp: "2026-01-01T12:00:00Z"
  generation: 1
  labels:
    app.kubernetes.io/managed-by: sparkwarden
    sparkwarden.io/notice: "true"
  name: backoff-f9c0dc1ee1c46e2e
  namespace: etl
  resourceVersion: "302"
  uid: uid-302
reason: KueueAdmissionPending
reportingComponent: sparkwarden
reportingInstance: ""
source:
  component: sparkwarden
type: Normal
---
apiVersion: spark.apache.org/v1
kind: SparkCluster
metadata:
  annotations:
    sparkwarden.io/start: '{"v":1,"jobUID":"uid-6","workload":"backoff-spark-384069e596","workloadUID":"uid-301","admittedAt":"2026-01-01T12:00:00Z","generation":2,"specDigest":"4ed4e86e08d84bdf","edits":[{"path":["masterSpec"],"value":{},"scaffold":true},{"path":["masterSpec","statefulSetSpec"],"value":{},"scaffold":true},{"path":["masterSpec","statefulSetSpec","template"],"value":{},"scaffold":true},{"path":["masterSpec","statefulSetSpec","template","spec"],"value":{},"scaffold":true},{"path":["masterSpec","statefulSetSpec","template","spec","nodeSelector"],"value":{},"scaffold":true},{"path":["masterSpec","statefulSetSpec","template","spec","nodeSelector","pool"],"value":"a"},{"path":["masterSpec","statefulSetSpec","template","spec","tolerations"],"value":[],"scaffold":true},{"path":["masterSpec","statefulSetSpec","template","spec","tolerations"],"value":{"key":"a","operator":"Exists"},"append":true},{"path":["workerSpec","statefulSetSpec","template","spec","nodeSelector"],"value":{},"scaffold":true},{"path":["workerSpec","statefulSetSpec","template","spec","nodeSelector","pool"],"value":"a"},{"path":["workerSpec","statefulSetSpec","template","spec","tolerations"],"value":[],"scaffold":true},{"path":["workerSpec","statefulSetSpec","template","spec","tolerations"],"value":{"key":"a","operator":"Exists"},"append":true}]}'
  creationTimestamp: "2026-01-01T12:00:00Z"
  generation: 3
  labels:
    kueue.x-k8s.io/queue-name: batch
  name: backoff
  namespace: etl
  resourceVersion: "321"
  uid: uid-6
spec:
  clusterTolerations:
    instanceConfig:
      initWorkers: 2
      maxWorkers: 2
      minWorkers: 2
  masterSpec:
    statefulSetSpec:
      template:
        spec:
          nodeSelector:
            pool: a
          tolerations:
          - key: a
            operator: Exists
  suspend: true
  workerSpec:
    statefulSetSpec:
      template:
        spec:
          containers:
          - name: worker
            resources:
              limits:
                cpu: 1
                memory: 1408Mi
          nodeSelector:
            pool: a
          tolerations:
          - key: a
            operator: Exists
status:
  currentState:
    currentStateSummary: Suspended
---
apiVersion: kueue.x-k8s.io/v1beta2
kind: Workload
metadata:
  annotations:
    sparkwarden.io/shape: 0ea672bca4088566
  creationTimestamp: "2026-01-01T12:00:00Z"
  generation: 2
  labels:
    app.kubernetes.io/managed-by: sparkwarden
    kueue.x-k8s.io/job-uid: uid-6
  name: paused-spark-7abae9a361
  namespace: etl
  ownerReferences:
  - apiVersion: sparkoperator.k8s.io/v1beta2
    controller: true
    kind: SparkApplication
    name: paused
    uid: uid-6
  resourceVersion: "418"
  uid: uid-401
spec:
  active: false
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
            requests:
              cpu: "1"
              memory: 1408Mi
  priority: 0
  queueName: batch
status:
  admission:
    clusterQueue: main
    podSetAssignments:
    - count: 1
      flavors:
        cpu: a
        memory: a
      name: driver
      resourceUsage:
        cpu: 1000m
        memory: "1476395008"
    - count: 2
      flavors:
        cpu: a
        memory: a
      name: executor
      resourceUsage:
        cpu: 2000m
        memory: "2952790016"
  conditions:
  - lastTransitionTime: "2026-01-01T12:00:00Z"
    message: ""
    reason: QuotaReserved
    status: "True"
    type: QuotaReserved
  - lastTransitionTime: "2026-01-01T12:00:00Z"
    message: ""
    reason: Admitted
    status: "True"
    type: Admitted
  - lastTransitionTime: "2026-01-01T12:00:00Z"
    message: Enough pods are ready
    observedGeneration: 1
    reason: Started
    status: "True"
    type: PodsReady
  - lastTransitionTime: "2026-01-01T12:00:00Z"
    message: to make room
    reason: Deactivated
    status: "True"
    type: Evicted
  schedulingStats:
    evictions:
    - count: 1
      reason: Deactivated
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-01-01T12:00:00Z"
involvedObject:
  apiVersion: sparkoperator.k8s.io/v1beta2
  kind: SparkApplication
  name: paused
  namespace: etl
  uid: uid-6
kind: Event
lastTimestamp: "2026-01-01T12:00:00Z"
message: waiting for quota in queue batch
metadata:
  creationTimestamp: "2026-01-01T12:00:00Z"
  generation: 1
  labels:
    app.kubernetes.io/managed-by: sparkwarden
    sparkwarden.io/notice: "true"
  name: paused-2a2b129656fbb258
  namespace: etl
  resourceVersion: "402"
  uid: uid-402
reason: KueueAdmissionPending
reportingComponent: sparkwarden
reportingInstance: ""
source:
  component: sparkwarden
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-01-01T12:00:00Z"
involvedObject:
  apiVersion: sparkoperator.k8s.io/v1beta2
  kind: SparkApplication
  name: paused
  namespace: etl
  uid: uid-6
kind: Event
lastTimestamp: "2026-01-01T12:00:00Z"
message: admitted by ClusterQueue main with 3 cpu, 4224Mi
metadata:
  creationTimestamp: "2026-01-01T12:00:00Z"
  generation: 1
  labels:
    app.kubernetes.io/managed-by: sparkwarden
  name: paused-54896788e38962fb
  namespace: etl
  resourceVersion: "407"
  uid: uid-407
reason: KueueAdmitted
reportingComponent: sparkwarden
reportingInstance: ""
source:
  component: sparkwarden
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-01-01T12:00:00Z"
involvedObject:
  apiVersion: sparkoperator.k8s.io/v1beta2
  kind: SparkApplication
  name: paused
  namespace: etl
  uid: uid-6
kind: Event
lastTimestamp: "2026-01-01T12:00:00Z"
message: 'Workload paused-spark-7abae9a361 was evicted (Deactivated): to make room'
metadata:
  creationTimestamp: "2026-01-01T12:00:00Z"
  generation: 1
  labels:
    app.kubernetes.io/managed-by: sparkwarden
    sparkwarden.io/notice: "true"
  name: paused-6edcc51816330aec
  namespace: etl
  resourceVersion: "420"
  uid: uid-420
reason: KueueEvicted
reportingComponent: sparkwarden
reportingInstance: ""
source:
  component: sparkwarden
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-01-01T12:00:00Z"
involvedObject:
  apiVersion: sparkoperator.k8s.io/v1beta2
  kind: SparkApplication
  name: paused
  namespace: etl
  uid: uid-6
kind: Event
lastTimestamp: "2026-01-01T12:00:00Z"
message: 'deactivated: set spec.active to true on Workload paused-spark-7abae9a361
  to queue the job again'
metadata:
  creationTimestamp: "2026-01-01T12:00:00Z"
  generation: 1
  labels:
    app.kubernetes.io/managed-by: sparkwarden
    sparkwarden.io/notice: "true"
  name: paused-6ff6b3577aae6a39
  namespace: etl
  resourceVersion: "421"
  uid: uid-421
reason: KueueAdmissionPending
reportingComponent: sparkwarden
reportingInstance: ""
source:
  component: sparkwarden
type: Normal
---
apiVersion: sparkoperator.k8s.io/v1beta2
kind: SparkApplication
metadata:
  annotations:
    sparkwarden.io/start: '{"v":1,"jobUID":"uid-6","workload":"paused-spark-7abae9a361","workloadUID":"uid-401","admittedAt":"2026-01-01T12:00:00Z","generation":2,"specDigest":"e7deb030f9c596f9","edits":[{"path":["driver","template"],"value":{},"scaffold":true},{"path":["driver","template","spec"],"value":{},"scaffold":true},{"path":["driver","template","spec","nodeSelector"],"value":{},"scaffold":true},{"path":["driver","template","spec","nodeSelector","pool"],"value":"a"},{"path":["driver","template","spec","tolerations"],"value":[],"scaffold":true},{"path":["driver","template","spec","tolerations"],"value":{"key":"a","operator":"Exists"},"append":true},{"path":["driver","template","spec","containers"],"value":[{"name":"spark-kubernetes-driver"}],"scaffold":true},{"path":["executor","template"],"value":{},"scaffold":true},{"path":["executor","template","spec"],"value":{},"scaffold":true},{"path":["executor","template","spec","nodeSelector"],"value":{},"scaffold":true},{"path":["executor","template","spec","nodeSelector","pool"],"value":"a"},{"path":["executor","template","spec","tolerations"],"value":[],"scaffold":true},{"path":["executor","template","spec","tolerations"],"value":{"key":"a","operator":"Exists"},"append":true},{"path":["executor","template","spec","containers"],"value":[{"name":"spark-kubernetes-executor"}],"scaffold":true}]}'
  creationTimestamp: "2026-01-01T12:00:00Z"
  generation: 3
  labels:
    kueue.x-k8s.io/queue-name: batch
  name: paused
  namespace: etl
  resourceVersion: "422"
  uid: uid-6
spec:
  driver:
    template:
      spec:
        containers:
        - name: spark-kubernetes-driver
        nodeSelector:
          pool: a
        tolerations:
        - key: a
          operator: Exists
  executor:
    instances: 2
    template:
      spec:
        containers:
        - name: spark-kubernetes-executor
        nodeSelector:
          pool: a
        tolerations:
        - key: a
          operator: Exists
  sparkVersion: 4.1.2
  suspend: true
  type: Scala
status:
  applicationState:
    state: SUSPENDED
---
apiVersion: kueue.x-k8s.io/v1beta2
kind: Workload
metadata:
  annotations:
    sparkwarden.io/shape: 0ea672bca4088566
  creationTimestamp: "2026-01-01T12:00:00Z"
  generation: 1
  labels:
    app.kubernetes.io/managed-by: sparkwarden
    kueue.x-k8s.io/job-uid: uid-6
  name: ended-spark-9fe55614d7
  namespace: etl
  ownerReferences:
  - apiVersion: sparkoperator.k8s.io/v1beta2
    controller: true
    kind: SparkApplication
    name: ended
    uid: uid-6
  resourceVersion: "517"
  uid: uid-502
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
            requests:
              cpu: "1"
              memory: 1408Mi
  priority: 0
  queueName: batch
status:
  admission:
    clusterQueue: main
    podSetAssignments:
    - count: 1
      flavors:
        cpu: a
        memory: a
      name: driver
      resourceUsage:
        cpu: 1000m
        memory: "1476395008"
    - count: 2
      flavors:
        cpu: a
        memory: a
      name: executor
      resourceUsage:
        cpu: 2000m
        memory: "2952790016"
  conditions:
  - lastTransitionTime: "2026-01-01T12:00:00Z"
    message: ""
    reason: QuotaReserved
    status: "True"
    type: QuotaReserved
  - lastTransitionTime: "2026-01-01T12:00:00Z"
    message: ""
    reason: Admitted
    status: "True"
    type: Admitted
  - lastTransitionTime: "2026-01-01T12:00:00Z"
    message: Enough pods are ready
    observedGeneration: 1
    reason: Started
    status: "True"
    type: PodsReady
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-01-01T12:00:00Z"
  generation: 1
  labels:
    spark-role: executor
    sparkoperator.k8s.io/app-name: ended
  name: ended-w2
  namespace: etl
  resourceVersion: "516"
  uid: uid-515
spec:
  containers:
  - name: spark-kubernetes-executor
    resources:
      requests:
        cpu: 1
        memory: 1408Mi
status:
  conditions:
  - status: "True"
    type: Ready
  phase: Running
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  creationTimestamp: "2026-01-01T12:00:00Z"
  generation: 1
  labels:
    app.kubernetes.io/managed-by: sparkwarden
  name: ended-executor-9fe55614d7
  namespace: etl
  ownerReferences:
  - apiVersion: sparkoperator.k8s.io/v1beta2
    controller: true
    kind: SparkApplication
    name: ended
    uid: uid-6
  resourceVersion: "507"
  uid: uid-507
spec:
  minAvailable: 2
  selector:
    matchLabels:
      spark-role: executor
      sparkoperator.k8s.io/app-name: ended
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-01-01T12:00:00Z"
involvedObject:
  apiVersion: sparkoperator.k8s.io/v1beta2
  kind: SparkApplication
  name: ended
  namespace: etl
  uid: uid-6
kind: Event
lastTimestamp: "2026-01-01T12:00:00Z"
message: admitted by ClusterQueue main with 3 cpu, 4224Mi
metadata:
  creationTimestamp: "2026-01-01T12:00:00Z"
  generation: 1
  labels:
    app.kubernetes.io/managed-by: sparkwarden
  name: ended-5154b2af29d1d5a3
  namespace: etl
  resourceVersion: "509"
  uid: uid-509
reason: KueueAdmitted
reportingComponent: sparkwarden
reportingInstance: ""
source:
  component: sparkwarden
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-01-01T12:00:00Z"
involvedObject:
  apiVersion: sparkoperator.k8s.io/v1beta2
  kind: SparkApplication
  name: ended
  namespace: etl
  uid: uid-6
kind: Event
lastTimestamp: "2026-01-01T12:00:00Z"
message: waiting for quota in queue batch
metadata:
  creationTimestamp: "2026-01-01T12:00:00Z"
  generation: 1
  labels:
    app.kubernetes.io/managed-by: sparkwarden
    sparkwarden.io/notice: "true"
  name: ended-708b70c6b1de9a73
  namespace: etl
  resourceVersion: "503"
  uid: uid-503
reason: KueueAdmissionPending
reportingComponent: sparkwarden
reportingInstance: ""
source:
  component: sparkwarden
type: Normal
---
apiVersion: sparkoperator.k8s.io/v1beta2
kind: SparkApplication
metadata:
  annotations:
    sparkwarden.io/executor-pdb: 'maxUnavailable: 0'
    sparkwarden.io/start: '{"v":1,"jobUID":"uid-6","workload":"ended-spark-9fe55614d7","workloadUID":"uid-502","admittedAt":"2026-01-01T12:00:00Z","generation":2,"specDigest":"e7deb030f9c596f9","edits":[{"path":["driver","template"],"value":{},"scaffold":true},{"path":["driver","template","spec"],"value":{},"scaffold":true},{"path":["driver","template","spec","nodeSelector"],"value":{},"scaffold":true},{"path":["driver","template","spec","nodeSelector","pool"],"value":"a"},{"path":["driver","template","spec","tolerations"],"value":[],"scaffold":true},{"path":["driver","template","spec","tolerations"],"value":{"key":"a","operator":"Exists"},"append":true},{"path":["driver","template","spec","containers"],"value":[{"name":"spark-kubernetes-driver"}],"scaffold":true},{"path":["executor","template"],"value":{},"scaffold":true},{"path":["executor","template","spec"],"value":{},"scaffold":true},{"path":["executor","template","spec","nodeSelector"],"value":{},"scaffold":true},{"path":["executor","template","spec","nodeSelector","pool"],"value":"a"},{"path":["executor","template","spec","tolerations"],"value":[],"scaffold":true},{"path":["executor","template","spec","tolerations"],"value":{"key":"a","operator":"Exists"},"append":true},{"path":["executor","template","spec","containers"],"value":[{"name":"spark-kubernetes-executor"}],"scaffold":true}]}'
  creationTimestamp: "2026-01-01T12:00:00Z"
  generation: 2
  labels:
    kueue.x-k8s.io/queue-name: batch
  name: ended
  namespace: etl
  resourceVersion: "518"
  uid: uid-6
spec:
  driver:
    template:
      spec:
        containers:
        - name: spark-kubernetes-driver
        nodeSelector:
          pool: a
        tolerations:
        - key: a
          operator: Exists
  executor:
    instances: 2
    template:
      spec:
        containers:
        - name: spark-kubernetes-executor
        nodeSelector:
          pool: a
        tolerations:
        - key: a
          operator: Exists
  sparkVersion: 4.1.2
  suspend: false
  type: Scala
status:
  applicationState:
    state: COMPLETED
