# Just enough schema to store the kinds of Apache's Spark operator.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: sparkapplications.spark.apache.org
spec:
  group: spark.apache.org
  scope: Namespaced
  names: {kind: SparkApplication, plural: sparkapplications, singular: sparkapplication}
  versions:
    - name: v1
      served: true
      storage: true
      subresources: {status: {}}
      additionalPrinterColumns:
        - {name: Suspend, type: boolean, jsonPath: .spec.suspend}
        - {name: State, type: string, jsonPath: .status.currentState.currentStateSummary}
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec:
              type: object
              x-kubernetes-preserve-unknown-fields: true
              properties:
                suspend: {type: boolean, default: false}
                sparkConf: {type: object, additionalProperties: {type: string}}
            status: {type: object, x-kubernetes-preserve-unknown-fields: true}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: sparkclusters.spark.apache.org
spec:
  group: spark.apache.org
  scope: Namespaced
  names: {kind: SparkCluster, plural: sparkclusters, singular: sparkcluster}
  versions:
    - name: v1
      served: true
      storage: true
      subresources: {status: {}}
      additionalPrinterColumns:
        - {name: Suspend, type: boolean, jsonPath: .spec.suspend}
        - {name: State, type: string, jsonPath: .status.currentState.currentStateSummary}
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec:
              type: object
              x-kubernetes-preserve-unknown-fields: true
              properties:
                suspend: {type: boolean, default: false}
                sparkConf: {type: object, additionalProperties: {type: string}}
            status: {type: object, x-kubernetes-preserve-unknown-fields: true}
