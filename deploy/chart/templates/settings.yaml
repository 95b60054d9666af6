apiVersion: v1
kind: ConfigMap
metadata:
  name: sparkwarden
  namespace: {{ .Release.Namespace | quote }}
  {{- with .Values.governedNamespaces }}
  # "sparkwarden check" names those that were never labelled.
  annotations:
    helm.sparkwarden.io/governed-namespaces: "{{ range $namespace, $governed := . }}{{ $namespace }}={{ $governed.queue }} {{ end }}"
  {{- end }}
data:
  {{- include "sparkwarden.settings" . | indent 2 }}
