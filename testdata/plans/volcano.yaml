# A Volcano queue whose status is stale, a Spark PodGroup that waits, one of a suspended job, and one that is not Spark's.
apiVersion: scheduling.volcano.sh/v1beta1
kind: Queue
metadata: {name: root}
status: {allocated: {cpu: "2", memory: 1Gi}}
---
apiVersion: scheduling.volcano.sh/v1beta1
kind: Queue
metadata: {name: etl}
spec: {parent: root}
---
apiVersion: scheduling.volcano.sh/v1beta1
kind: PodGroup
metadata:
  namespace: etl
  name: spark-waits-pg
  creationTimestamp: "2026-01-01T12:01:00Z"
  ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, name: waits}]
spec: {queue: etl}
status: {phase: Pending}
---
apiVersion: scheduling.volcano.sh/v1beta1
kind: PodGroup
metadata: {namespace: etl, name: spark-1234-podgroup, creationTimestamp: "2026-01-01T11:00:00Z"}
spec: {queue: etl}
status: {phase: Running}
---
apiVersion: scheduling.volcano.sh/v1beta1
kind: PodGroup
metadata: {namespace: etl, name: training, creationTimestamp: "2026-01-01T10:00:00Z"}
spec: {queue: etl}
status: {phase: Pending}
---
apiVersion: v1
kind: PodList
items:
  - metadata:
      namespace: etl
      name: runs-driver
      labels: {spark-role: driver}
      annotations: {scheduling.k8s.io/group-name: spark-1234-podgroup}
    spec:
      nodeName: node-1
      containers: [{name: spark, resources: {requests: {cpu: "2", memory: 1Gi}}}]
    status: {phase: Running}
  - metadata:
      namespace: etl
      name: runs-exec-1
      labels: {spark-role: executor}
      annotations: {scheduling.k8s.io/group-name: spark-1234-podgroup}
    spec:
      nodeName: node-1
      containers: [{name: spark, resources: {requests: {cpu: "8", memory: 8Gi}}}]
    status: {phase: Failed}
---
apiVersion: sparkoperator.k8s.io/v1beta2
kind: SparkApplication
metadata: {namespace: etl, name: paused}
spec: {suspend: true}
---
apiVersion: scheduling.volcano.sh/v1beta1
kind: PodGroup
metadata:
  namespace: etl
  name: spark-paused-pg
  creationTimestamp: "2026-01-01T09:00:00Z"
  ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, name: paused}]
spec: {queue: etl}
status: {phase: Inqueue}
