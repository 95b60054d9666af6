apiVersion: v1
kind: ConfigMap
meta  {{- with .Values.governedNamespaces }}
  # "sparkwarden check" names those that were never labelled.
  annotations:
    helm.sparkwarden.io/governed-namespaces: "{{ range $namespace, $governed := . }}{{ $namespace }}={{ $governed.queue }} {{ end }}"
  {{- end }}
data:
  name: sparkwarden
  namespace: {{ .Release.Namespace | quote }}
data:
  {{- include "sparkwarden.settings" . | indent 2 }}
