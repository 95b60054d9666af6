# Running jobs: elastic, larger than reserved, and outside the queue.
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
    sparkwarden.io/claims: b799f814be1e1359
    sparkwarden.io/elastic: "true"
    sparkwarden.io/shape: 644804208770c16e
  creationTimestamp: "2026-01-01T12:00:00Z"
  generation: 1
  labels:
    app.kubernetes.io/managed-by: sparkwarden
    kueue.x-k8s.io/job-uid: uid-6
  name: elastic-spark-dece9f2fb2
  namespace: etl
  ownerReferences:
  - apiVersion: sparkoperator.k8s.io/v1beta2
    controller: true
    kind: SparkApplication
    name: elastic
    uid: uid-6
  resourceVersion: "125"
  uid: uid-103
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
    - count: 1
      flavors:
        cpu: a
        memory: a
      name: executor
      resourceUsage:
        cpu: 1000m
        memory: "1476395008"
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
apiVersion: kueue.x-k8s.io/v1beta2
kind: Workload
metadata:
  annotations:
    sparkwarden.io/claims: 4209a7493d7fd15c 413bf7f719dbe3bf fbfbde65e0a5c0a4
    sparkwarden.io/shape: dc0ea954f6dfb425
  creationTimestamp: "2026-01-01T12:00:00Z"
  generation: 1
  labels:
    app.kubernetes.io/managed-by: sparkwarden
    kueue.x-k8s.io/job-uid: uid-6
    sparkwarden.io/growth: "true"
  name: elastic-spark-dece9f2fb2-x1
  namespace: etl
  ownerReferences:
  - apiVersion: sparkoperator.k8s.io/v1beta2
    controller: true
    kind: SparkApplication
    name: elastic
    uid: uid-6
  resourceVersion: "129"
  uid: uid-124
spec:
  podSets:
  - count: 3
    minCount: 1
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
    - count: 3
      flavors:
        cpu: b
        memory: b
      name: executor
      resourceUsage:
        cpu: 3000m
        memory: "4429185024"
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
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-01-01T12:00:00Z"
  generation: 1
  labels:
    spark-role: driver
    sparkoperator.k8s.io/app-name: elastic
  name: elastic-leader
  namespace: etl
  resourceVersion: "113"
  uid: uid-112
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
  generation: 3
  labels:
    spark-role: executor
    sparkoperator.k8s.io/app-name: elastic
    sparkwarden.io/workload: elastic-spark-dece9f2fb2-x1
  name: elastic-w2
  namespace: etl
  resourceVersion: "130"
  uid: uid-116
spec:
  containers:
  - name: spark-kubernetes-executor
    resources:
      requests:
        cpu: 1
        memory: 1408Mi
  nodeSelector:
    zone: b
status:
  phase: Pending
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-01-01T12:00:00Z"
  generation: 3
  labels:
    spark-role: executor
    sparkoperator.k8s.io/app-name: elastic
    sparkwarden.io/workload: elastic-spark-dece9f2fb2-x1
  name: elastic-w3
  namespace: etl
  resourceVersion: "131"
  uid: uid-118
spec:
  containers:
  - name: spark-kubernetes-executor
    resources:
      requests:
        cpu: 1
        memory: 1408Mi
  nodeSelector:
    zone: b
status:
  phase: Pending
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-01-01T12:00:00Z"
  generation: 3
  labels:
    spark-role: executor
    sparkoperator.k8s.io/app-name: elastic
    sparkwarden.io/workload: elastic-spark-dece9f2fb2-x1
  name: elastic-w4
  namespace: etl
  resourceVersion: "132"
  uid: uid-120
spec:
  containers:
  - name: spark-kubernetes-executor
    resources:
      requests:
        cpu: 1
        memory: 1408Mi
  nodeSelector:
    zone: b
status:
  phase: Pending
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-01-01T12:00:00Z"
  generation: 2
  labels:
    spark-role: executor
    sparkoperator.k8s.io/app-name: elastic
  name: elastic-w5
  namespace: etl
  resourceVersion: "135"
  uid: uid-134
spec:
  containers:
  - name: spark-kubernetes-executor
    resources:
      requests:
        cpu: 1
        memory: 1408Mi
  schedulingGates:
  - name: sparkwarden.io/quota
status:
  phase: Pending
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-01-01T12:00:00Z"
  generation: 2
  labels:
    spark-role: executor
    sparkoperator.k8s.io/app-name: elastic
  name: elastic-w6
  namespace: etl
  resourceVersion: "137"
  uid: uid-136
spec:
  containers:
  - name: spark-kubernetes-executor
    resources:
      requests:
        cpu: 1
        memory: 1408Mi
  schedulingGates:
  - name: sparkwarden.io/quota
status:
  phase: Pending
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-01-01T12:00:00Z"
  generation: 2
  labels:
    spark-role: executor
    sparkoperator.k8s.io/app-name: elastic
  name: elastic-w7
  namespace: etl
  resourceVersion: "139"
  uid: uid-138
spec:
  containers:
  - name: spark-kubernetes-executor
    resources:
      requests:
        cpu: 1
        memory: 1408Mi
  schedulingGates:
  - name: sparkwarden.io/quota
status:
  phase: Pending
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  creationTimestamp: "2026-01-01T12:00:00Z"
  generation: 2
  labels:
    app.kubernetes.io/managed-by: sparkwarden
  name: elastic-executor-dece9f2fb2
  namespace: etl
  ownerReferences:
  - apiVersion: sparkoperator.k8s.io/v1beta2
    controller: true
    kind: SparkApplication
    name: elastic
    uid: uid-6
  resourceVersion: "133"
  uid: uid-108
spec:
  minAvailable: 3
  selector:
    matchLabels:
      spark-role: executor
      sparkoperator.k8s.io/app-name: elastic
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-01-01T12:00:00Z"
involvedObject:
  apiVersion: sparkoperator.k8s.io/v1beta2
  kind: SparkApplication
  name: elastic
  namespace: etl
  uid: uid-6
kind: Event
lastTimestamp: "2026-01-01T12:00:00Z"
message: admitted by ClusterQueue main with 2 cpu, 2816Mi
metadata:
  creationTimestamp: "2026-01-01T12:00:00Z"
  generation: 1
  labels:
    app.kubernetes.io/managed-by: sparkwarden
  name: elastic-0e40b30292e06bf2
  namespace: etl
  resourceVersion: "110"
  uid: uid-110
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
  name: elastic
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
  name: elastic-eb468c1fa5e1a0fe
  namespace: etl
  resourceVersion: "104"
  uid: uid-104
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
    sparkwarden.io/executor-pdb: 'maxUnavailable: 1'
    sparkwarden.io/start: '{"v":1,"jobUID":"uid-6","workload":"elastic-spark-dece9f2fb2","workloadUID":"uid-103","admittedAt":"2026-01-01T12:00:00Z","generation":3,"specDigest":"59204f10985e101c","edits":[{"path":["driver","template"],"value":{},"scaffold":true},{"path":["driver","template","spec"],"value":{},"scaffold":true},{"path":["driver","template","spec","nodeSelector"],"value":{},"scaffold":true},{"path":["driver","template","spec","nodeSelector","pool"],"value":"a"},{"path":["driver","template","spec","tolerations"],"value":[],"scaffold":true},{"path":["driver","template","spec","tolerations"],"value":{"key":"a","operator":"Exists"},"append":true},{"path":["driver","template","spec","containers"],"value":[{"name":"spark-kubernetes-driver"}],"scaffold":true},{"path":["executor","template"],"value":{},"scaffold":true},{"path":["executor","template","spec"],"value":{},"scaffold":true},{"path":["executor","template","spec","schedulingGates"],"value":[],"scaffold":true},{"path":["executor","template","spec","schedulingGates"],"value":{"name":"sparkwarden.io/quota"},"append":true},{"path":["executor","template","spec","containers"],"value":[{"name":"spark-kubernetes-executor"}],"scaffold":true}]}'
  creationTimestamp: "2026-01-01T12:00:00Z"
  generation: 3
  labels:
    kueue.x-k8s.io/queue-name: batch
  name: elastic
  namespace: etl
  resourceVersion: "111"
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
        schedulingGates:
        - name: sparkwarden.io/quota
  sparkConf:
    spark.dynamicAllocation.enabled: "true"
    spark.dynamicAllocation.maxExecutors: "100"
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
  name: oversized-spark-9f5ac8e9cb
  namespace: etl
  ownerReferences:
  - apiVersion: spark.apache.org/v1
    controller: true
    kind: SparkApplication
    name: oversized
    uid: uid-6
  resourceVersion: "205"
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
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-01-01T12:00:00Z"
  generation: 1
  labels:
    spark-role: driver
    spark.operator/spark-app-name: oversized
  name: oversized-leader
  namespace: etl
  resourceVersion: "210"
  uid: uid-209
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
  generation: 2
  labels:
    spark-role: executor
    spark.operator/spark-app-name: oversized
  name: oversized-w1
  namespace: etl
  resourceVersion: "212"
  uid: uid-211
spec:
  containers:
  - name: c
    resources:
      requests:
        cpu: 4
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-01-01T12:00:00Z"
involvedObject:
  apiVersion: spark.apache.org/v1
  kind: SparkApplication
  name: oversized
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
  name: oversized-8a75d55aad81281c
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
  name: oversized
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
  name: oversized-a9c3dd624eefd080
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
apiVersion: spark.apache.org/v1
kind: SparkApplication
metadata:
  annotations:
    sparkwarden.io/start: '{"v":1,"jobUID":"uid-6","workload":"oversized-spark-9f5ac8e9cb","workloadUID":"uid-201","admittedAt":"2026-01-01T12:00:00Z","generation":2,"specDigest":"ac2f01b77d0b40f7","edits":[{"path":["driverSpec"],"value":{},"scaffold":true},{"path":["driverSpec","podTemplateSpec"],"value":{},"scaffold":true},{"path":["driverSpec","podTemplateSpec","spec"],"value":{},"scaffold":true},{"path":["driverSpec","podTemplateSpec","spec","nodeSelector"],"value":{},"scaffold":true},{"path":["driverSpec","podTemplateSpec","spec","nodeSelector","pool"],"value":"a"},{"path":["driverSpec","podTemplateSpec","spec","tolerations"],"value":[],"scaffold":true},{"path":["driverSpec","podTemplateSpec","spec","tolerations"],"value":{"key":"a","operator":"Exists"},"append":true},{"path":["executorSpec"],"value":{},"scaffold":true},{"path":["executorSpec","podTemplateSpec"],"value":{},"scaffold":true},{"path":["executorSpec","podTemplateSpec","spec"],"value":{},"scaffold":true},{"path":["executorSpec","podTemplateSpec","spec","nodeSelector"],"value":{},"scaffold":true},{"path":["executorSpec","podTemplateSpec","spec","nodeSelector","pool"],"value":"a"},{"path":["executorSpec","podTemplateSpec","spec","tolerations"],"value":[],"scaffold":true},{"path":["executorSpec","podTemplateSpec","spec","tolerations"],"value":{"key":"a","operator":"Exists"},"append":true}]}'
  creationTimestamp: "2026-01-01T12:00:00Z"
  generation: 2
  labels:
    kueue.x-k8s.io/queue-name: batch
  name: oversized
  namespace: etl
  resourceVersion: "208"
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
  suspend: false
status:
  currentState:
    currentStateSummary: RunningHealthy
---
apiVersion: sparkoperator.k8s.io/v1beta2
kind: SparkApplication
metadata:
  creationTimestamp: "2025-12-31T00:00:00Z"
  generation: 2
  labels:
    kueue.x-k8s.io/queue-name: batch
  name: old-stray
  namespace: etl
  resourceVersion: "302"
  uid: uid-6
spec:
  driver: {}
  executor:
    instances: 2
  sparkVersion: 4.1.2
  suspend: false
  type: Scala
status:
  applicationState:
    state: RUNNING
