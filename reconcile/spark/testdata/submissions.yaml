# Record.java gives each of these to Spark's own pod builders, and writes what they make to submitted.json.
- name: defaults
- name: sized
  conf:
    spark.executor.instances: "5"
    spark.executor.cores: "4"
    spark.executor.memory: " 6G "
    spark.kubernetes.executor.request.cores: 3500m
    spark.kubernetes.executor.limit.cores: "4"
    spark.driver.memory: 9g
    spark.kubernetes.driver.limit.cores: "1.5"
- name: python
  file: app.py
  conf: {spark.executor.memory: 4g, spark.executor.pyspark.memory: 700m}
- name: r
  file: app.R
  conf: {spark.executor.memory: 4g, spark.executor.pyspark.memory: 700m}
- name: jvm-ignores-pyspark-memory
  conf: {spark.executor.pyspark.memory: 700m, spark.memory.offHeap.size: 1g}
- name: driver-factor-stays-with-the-driver
  file: app.py
  conf: {spark.driver.memoryOverheadFactor: "0.9", spark.executor.memory: 3g}
- name: executor-factor
  conf: {spark.kubernetes.memoryOverheadFactor: "0.3", spark.executor.memoryOverheadFactor: "0.25", spark.executor.memory: "7001", spark.driver.memory: 3g}
- name: tiny-factor-and-floor
  conf: {spark.kubernetes.memoryOverheadFactor: "0.0001", spark.executor.minMemoryOverhead: 1g, spark.driver.minMemoryOverhead: "500"}
- name: off-heap
  conf: {spark.memory.offHeap.enabled: "TRUE", spark.memory.offHeap.size: "3221225472", spark.executor.memoryOverhead: 1GB}
- name: overhead-under-its-yarn-name
  conf: {spark.yarn.executor.memoryOverhead: "2048", spark.yarn.driver.memoryOverhead: 1g}
- name: overhead-under-both-names
  conf: {spark.yarn.executor.memoryOverhead: "2048", spark.executor.memoryOverhead: 512m}
- name: dynamic
  conf:
    spark.dynamicAllocation.enabled: "true"
    spark.dynamicAllocation.minExecutors: "2"
    spark.dynamicAllocation.initialExecutors: "3"
    spark.dynamicAllocation.maxExecutors: "9"
    spark.executor.instances: "4"
- name: streaming
  conf: {spark.streaming.dynamicAllocation.enabled: "true", spark.streaming.dynamicAllocation.maxExecutors: "6"}
- name: gpu
  conf:
    spark.executor.resource.gpu.amount: "2"
    spark.executor.resource.gpu.vendor: nvidia.com
    spark.executor.resource.gpu.discoveryScript: /opt/hunter2.sh
- name: selectors-and-passwords
  conf:
    spark.kubernetes.node.selector.topology.kubernetes.io/zone: a
    spark.kubernetes.node.selector.pool: general
    spark.kubernetes.executor.node.selector.pool: spot
    spark.kubernetes.executor.label.token: hunter2
    spark.kubernetes.executor.annotation.token: hunter2
    spark.kubernetes.executor.container.image: hunter2.example.com/spark
    spark.executorEnv.PASSWORD: hunter2
    spark.hadoop.password: "hunter2\nspark.executor.memory=99g"
    spark.hadoop.other: "${hunter2} é 密 \\"
    "spark.hunter2 = key": x
- name: template
  conf: {spark.kubernetes.executor.podTemplateContainerName: main, spark.kubernetes.executor.node.selector.pool: spot}
  template: |
    apiVersion: v1
    kind: Pod
    metadata:
      labels: {token: hunter2}
      annotations: {token: hunter2}
    spec:
      nodeSelector: {pool: general, disk: ssd}
      priorityClassName: low
      tolerations: [{key: spot, operator: Exists, effect: NoSchedule}]
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms: [{matchExpressions: [{key: arch, operator: In, values: [arm64]}]}]
      initContainers:
      - {name: fetch, image: hunter2, args: [hunter2], resources: {requests: {cpu: 3}}}
      containers:
      - {name: logs, image: hunter2, resources: {limits: {cpu: 250m, memory: 128Mi}}}
      - name: main
        env: [{name: PASSWORD, value: hunter2}]
        resources:
          requests: {cpu: 9, memory: 9Gi, ephemeral-storage: 2Gi}
          limits: {cpu: 2, memory: 9Gi}
- name: template-with-bare-values
  template: "---\r\napiVersion: v1\r\nkind: Pod\r\nspec:\r\n  nodeSelector: {gpu: true, rack: 7}\r\n  tolerations: [{key: gpu, value: true}]\r\n"
- name: template-in-json
  template: '{"apiVersion":"v1","kind":"Pod","spec":{"containers":[{"name":"first"},{"name":"second","resources":{"requests":{"cpu":"2"}}}]}}'
- name: topology
  conf:
    spark.kubernetes.executor.annotation.kueue.x-k8s.io/podset-required-topology: topology.kubernetes.io/zone
    spark.executor.maxNumFailures: "50"
  template: |
    apiVersion: v1
    kind: Pod
    metadata:
      annotations: {kueue.x-k8s.io/podset-group-name: job, kueue.x-k8s.io/podset-required-topology: rack, token: hunter2}
    spec: {}
