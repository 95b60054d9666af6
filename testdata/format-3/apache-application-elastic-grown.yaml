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
      sparkwarden.io/claims: a2f0038a1654102a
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
    resourceVersion: "50"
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
- apiVersion: kueue.x-k8s.io/v1beta2
  kind: Workload
  metadata:
    annotations:
      sparkwarden.io/claims: d494cc377e1097e7
      sparkwarden.io/shape: 6b3f9e860ef70e01
    creationTimestamp: "2026-03-01T12:00:08Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      kueue.x-k8s.io/job-uid: uid-5
      sparkwarden.io/growth: "true"
    name: job0-spark-3cc825eb55-x1
    namespace: spark
    ownerReferences:
    - apiVersion: spark.apache.org/v1
      controller: true
      kind: SparkApplication
      name: job0
      uid: uid-5
    resourceVersion: "51"
    uid: uid-29
  spec:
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
                cpu: "1"
                memory: 1408Mi
          tolerations:
          - key: team
            operator: Exists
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
    - lastTransitionTime: "2026-03-01T12:00:08Z"
      message: QuotaReserved
      reason: QuotaReserved
      status: "True"
      type: QuotaReserved
    - lastTransitionTime: "2026-03-01T12:00:08Z"
      message: Admitted
      reason: Admitted
      status: "True"
      type: Admitted
- apiVersion: kueue.x-k8s.io/v1beta2
  kind: Workload
  metadata:
    annotations:
      sparkwarden.io/shape: 6b3f9e860ef70e01
    creationTimestamp: "2026-03-01T12:00:08Z"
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
    resourceVersion: "36"
    uid: uid-30
  spec:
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
                cpu: "1"
                memory: 1408Mi
          tolerations:
          - key: team
            operator: Exists
    priority: 193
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
    - lastTransitionTime: "2026-03-01T12:00:08Z"
      message: QuotaReserved
      reason: QuotaReserved
      status: "True"
      type: QuotaReserved
    - lastTransitionTime: "2026-03-01T12:00:08Z"
      message: Admitted
      reason: Admitted
      status: "True"
      type: Admitted
- apiVersion: kueue.x-k8s.io/v1beta2
  kind: Workload
  metadata:
    annotations:
      sparkwarden.io/shape: 6b3f9e860ef70e01
    creationTimestamp: "2026-03-01T12:00:08Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      kueue.x-k8s.io/job-uid: uid-5
      sparkwarden.io/growth: "true"
    name: job0-spark-3cc825eb55-x3
    namespace: spark
    ownerReferences:
    - apiVersion: spark.apache.org/v1
      controller: true
      kind: SparkApplication
      name: job0
      uid: uid-5
    resourceVersion: "39"
    uid: uid-32
  spec:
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
                cpu: "1"
                memory: 1408Mi
          tolerations:
          - key: team
            operator: Exists
    priority: 192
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
    - lastTransitionTime: "2026-03-01T12:00:08Z"
      message: QuotaReserved
      reason: QuotaReserved
      status: "True"
      type: QuotaReserved
    - lastTransitionTime: "2026-03-01T12:00:08Z"
      message: Admitted
      reason: Admitted
      status: "True"
      type: Admitted
- apiVersion: kueue.x-k8s.io/v1beta2
  kind: Workload
  metadata:
    annotations:
      sparkwarden.io/shape: 6b3f9e860ef70e01
    creationTimestamp: "2026-03-01T12:00:08Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: sparkwarden
      kueue.x-k8s.io/job-uid: uid-5
      sparkwarden.io/growth: "true"
    name: job0-spark-3cc825eb55-x4
    namespace: spark
    ownerReferences:
    - apiVersion: spark.apache.org/v1
      controller: true
      kind: SparkApplication
      name: job0
      uid: uid-5
    resourceVersion: "41"
    uid: uid-36
  spec:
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
                cpu: "1"
                memory: 1408Mi
          tolerations:
          - key: team
            operator: Exists
    priority: 191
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
    - lastTransitionTime: "2026-03-01T12:00:08Z"
      message: QuotaReserved
      reason: QuotaReserved
      status: "True"
      type: QuotaReserved
    - lastTransitionTime: "2026-03-01T12:00:08Z"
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
      kueue.x-k8s.io/cluster-queue-name: spark
      kueue.x-k8s.io/local-queue-name: team
      kueue.x-k8s.io/podset: executor
      spark-app-selector: job0-app11
      spark-exec-id: "17"
      spark-role: executor
      spark.operator/spark-app-name: job0
      sparkwarden.io/workload: job0-spark-3cc825eb55
    name: job0-executor-17
    namespace: spark
    ownerReferences:
    - apiVersion: v1
      controller: true
      kind: Pod
      name: job0-11-driver
      uid: uid-11
    resourceVersion: "29"
    uid: uid-17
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
    - lastTransitionTime: "2026-03-01T12:00:07Z"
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
      kueue.x-k8s.io/cluster-queue-name: spark
      kueue.x-k8s.io/local-queue-name: team
      kueue.x-k8s.io/podset: executor
      spark-app-selector: job0-app11
      spark-exec-id: "21"
      spark-role: executor
      spark.operator/spark-app-name: job0
      sparkwarden.io/workload: job0-spark-3cc825eb55-x1
    name: job0-executor-21
    namespace: spark
    ownerReferences:
    - apiVersion: v1
      controller: true
      kind: Pod
      name: job0-11-driver
      uid: uid-11
    resourceVersion: "55"
    uid: uid-21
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
  kind: Pod
  metadata:
    creationTimestamp: "2026-03-01T12:00:08Z"
    generation: 1
    labels:
      spark-app-selector: job0-app11
      spark-exec-id: "33"
      spark-role: executor
      spark.operator/spark-app-name: job0
    name: job0-executor-33
    namespace: spark
    ownerReferences:
    - apiVersion: v1
      controller: true
      kind: Pod
      name: job0-11-driver
      uid: uid-11
    resourceVersion: "34"
    uid: uid-33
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
    creationTimestamp: "2026-03-01T12:00:08Z"
    generation: 1
    labels:
      spark-app-selector: job0-app11
      spark-exec-id: "41"
      spark-role: executor
      spark.operator/spark-app-name: job0
    name: job0-executor-41
    namespace: spark
    ownerReferences:
    - apiVersion: v1
      controller: true
      kind: Pod
      name: job0-11-driver
      uid: uid-11
    resourceVersion: "42"
    uid: uid-41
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
    creationTimestamp: "2026-03-01T12:00:08Z"
    generation: 1
    labels:
      spark-app-selector: job0-app11
      spark-exec-id: "43"
      spark-role: executor
      spark.operator/spark-app-name: job0
    name: job0-executor-43
    namespace: spark
    ownerReferences:
    - apiVersion: v1
      controller: true
      kind: Pod
      name: job0-11-driver
      uid: uid-11
    resourceVersion: "44"
    uid: uid-43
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
    creationTimestamp: "2026-03-01T12:00:08Z"
    generation: 1
    labels:
      spark-app-selector: job0-app11
      spark-exec-id: "44"
      spark-role: executor
      spark.operator/spark-app-name: job0
    name: job0-executor-44
    namespace: spark
    ownerReferences:
    - apiVersion: v1
      controller: true
      kind: Pod
      name: job0-11-driver
      uid: uid-11
    resourceVersion: "45"
    uid: uid-44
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
    creationTimestamp: "2026-03-01T12:00:08Z"
    generation: 1
    labels:
      spark-app-selector: job0-app11
      spark-exec-id: "45"
      spark-role: executor
      spark.operator/spark-app-name: job0
    name: job0-executor-45
    namespace: spark
    ownerReferences:
    - apiVersion: v1
      controller: true
      kind: Pod
      name: job0-11-driver
      uid: uid-11
    resourceVersion: "46"
    uid: uid-45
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
    creationTimestamp: "2026-03-01T12:00:08Z"
    generation: 1
    labels:
      spark-app-selector: job0-app11
      spark-exec-id: "46"
      spark-role: executor
      spark.operator/spark-app-name: job0
    name: job0-executor-46
    namespace: spark
    ownerReferences:
    - apiVersion: v1
      controller: true
      kind: Pod
      name: job0-11-driver
      uid: uid-11
    resourceVersion: "47"
    uid: uid-46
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
    creationTimestamp: "2026-03-01T12:00:13Z"
    generation: 1
    labels:
      spark-app-selector: job0-app11
      spark-exec-id: "51"
      spark-role: executor
      spark.operator/spark-app-name: job0
    name: job0-executor-51
    namespace: spark
    ownerReferences:
    - apiVersion: v1
      controller: true
      kind: Pod
      name: job0-11-driver
      uid: uid-11
    resourceVersion: "52"
    uid: uid-51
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
    creationTimestamp: "2026-03-01T12:00:13Z"
    generation: 1
    labels:
      spark-app-selector: job0-app11
      spark-exec-id: "52"
      spark-role: executor
      spark.operator/spark-app-name: job0
    name: job0-executor-52
    namespace: spark
    ownerReferences:
    - apiVersion: v1
      controller: true
      kind: Pod
      name: job0-11-driver
      uid: uid-11
    resourceVersion: "53"
    uid: uid-52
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
    creationTimestamp: "2026-03-01T12:00:13Z"
    generation: 1
    labels:
      spark-app-selector: job0-app11
      spark-exec-id: "53"
      spark-role: executor
      spark.operator/spark-app-name: job0
    name: job0-executor-53
    namespace: spark
    ownerReferences:
    - apiVersion: v1
      controller: true
      kind: Pod
      name: job0-11-driver
      uid: uid-11
    resourceVersion: "54"
    uid: uid-53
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
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata:
    creationTimestamp: "2026-03-01T12:00:08Z"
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
    resourceVersion: "38"
    uid: uid-37
  spec:
    minAvailable: 0
    selector:
      matchLabels:
        spark-role: driver
        spark.operator/spark-app-name: job0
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
