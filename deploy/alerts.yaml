# Every alert aggregates the instance away, so that two replicas give one alert,
# and reads gauges only, so that it works the same through a Pushgateway.
#
# After an edit, regenerate monitoring/prometheusrule.yaml:
#   go test -C test ./shipping -run TestPrometheusRuleMatchesAlerts -update
groups:
  - name: sparkwarden
    rules:
      # Fires before SPARKWARDEN_TERMINATING_TIMEOUT gives up on a pod. waiting_for
      # is not kept, since its change would restart the alert.
      - alert: SparkwardenEvictedWorkloadStuck
        expr: >-
          max by (namespace, workload, cluster_queue, reason)
          (sparkwarden_evicted_quota_hold_seconds{waiting_for!="backoff"}) > 120
        for: 90s
        labels:
          severity: warning
        annotations:
          summary: Evicted Workload {{ $labels.namespace }}/{{ $labels.workload }} still holds quota in {{ $labels.cluster_queue }}.
          runbook: docs/runbook.md#sparkwardenevictedworkloadstuck
          runbook_url: https://github.com/sparkwarden/sparkwarden/blob/main/docs/runbook.md#sparkwardenevictedworkloadstuck

      - alert: SparkwardenFinishedJobHoldsQuota
        expr: max by (namespace, workload, cluster_queue) (sparkwarden_finished_quota_hold_seconds) > 300
        for: 5m
        labels:
          severity: warning
        annotations:
          summary: The job of Workload {{ $labels.namespace }}/{{ $labels.workload }} has ended and still holds quota in {{ $labels.cluster_queue }}.
          runbook: docs/runbook.md#sparkwardenfinishedjobholdsquota
          runbook_url: https://github.com/sparkwarden/sparkwarden/blob/main/docs/runbook.md#sparkwardenfinishedjobholdsquota

      - alert: SparkwardenAdmissionSlow
        expr: max by (cluster_queue) (sparkwarden_recent_admission_latency_seconds{quantile="0.9"}) > 1800
        for: 15m
        labels:
          severity: info
        annotations:
          summary: A tenth of the recent admissions to {{ $labels.cluster_queue }} took {{ $value | humanizeDuration }} or more.
          runbook: docs/runbook.md#sparkwardenadmissionslow
          runbook_url: https://github.com/sparkwarden/sparkwarden/blob/main/docs/runbook.md#sparkwardenadmissionslow

      # The rule above sees a wait only once it is over.
      - alert: SparkwardenJobWaitingTooLong
        expr: max by (namespace, queue) (sparkwarden_oldest_pending_seconds) > 3600
        for: 5m
        labels:
          severity: warning
        annotations:
          summary: A job has waited {{ $value | humanizeDuration }} in queue {{ $labels.namespace }}/{{ $labels.queue }}.
          runbook: docs/runbook.md#sparkwardenjobwaitingtoolong
          runbook_url: https://github.com/sparkwarden/sparkwarden/blob/main/docs/runbook.md#sparkwardenjobwaitingtoolong

      - alert: SparkwardenJobInvalid
        expr: max by (namespace, kind, name) (sparkwarden_job_stalled{cause="invalid"}) > 0
        for: 15m
        labels:
          severity: warning
        annotations:
          summary: Job {{ $labels.namespace }}/{{ $labels.name }} cannot be queued as it is written.
          runbook: docs/runbook.md#sparkwardenjobinvalid
          runbook_url: https://github.com/sparkwarden/sparkwarden/blob/main/docs/runbook.md#sparkwardenjobinvalid

      - alert: SparkwardenJobDeactivated
        expr: max by (namespace, kind, name) (sparkwarden_job_stalled{cause="deactivated-by-kueue"}) > 0
        for: 5m
        labels:
          severity: warning
        annotations:
          summary: Kueue has deactivated job {{ $labels.namespace }}/{{ $labels.name }}, which will neither run nor end.
          runbook: docs/runbook.md#sparkwardenjobdeactivated
          runbook_url: https://github.com/sparkwarden/sparkwarden/blob/main/docs/runbook.md#sparkwardenjobdeactivated

      # cause is not kept, since its change would restart the alert.
      - alert: SparkwardenJobPreemptedRepeatedly
        expr: max by (namespace, kind, name) (sparkwarden_job_repeated_preemptions) > 0
        for: 1m
        labels:
          severity: warning
        annotations:
          summary: Job {{ $labels.namespace }}/{{ $labels.name }} keeps losing its work to preemptions.
          runbook: docs/runbook.md#sparkwardenjobpreemptedrepeatedly
          runbook_url: https://github.com/sparkwarden/sparkwarden/blob/main/docs/runbook.md#sparkwardenjobpreemptedrepeatedly

      - alert: SparkwardenJobStalled
        expr: >-
          max by (namespace, kind, name)
          (sparkwarden_job_stalled{cause!~"invalid|deactivated-by-kueue"}) > 0
        for: 15m
        labels:
          severity: warning
        annotations:
          summary: Job {{ $labels.namespace }}/{{ $labels.name }} will not advance unless somebody acts.
          runbook: docs/runbook.md#sparkwardenjobstalled
          runbook_url: https://github.com/sparkwarden/sparkwarden/blob/main/docs/runbook.md#sparkwardenjobstalled

      # Fires before Kueue's waitForPodsReady, 30 minutes by default, evicts the job.
      - alert: SparkwardenJobStartingTooLong
        expr: max by (namespace, queue) (sparkwarden_oldest_starting_seconds) > 900
        for: 5m
        labels:
          severity: warning
        annotations:
          summary: A job of queue {{ $labels.namespace }}/{{ $labels.queue }} has held quota for {{ $value | humanizeDuration }} without becoming ready.
          runbook: docs/runbook.md#sparkwardenjobstartingtoolong
          runbook_url: https://github.com/sparkwarden/sparkwarden/blob/main/docs/runbook.md#sparkwardenjobstartingtoolong

      - alert: SparkwardenJobOutsideQuota
        expr: max by (namespace, kind, name) (sparkwarden_running_without_admission) > 0
        for: 10m
        labels:
          severity: warning
        annotations:
          summary: Job {{ $labels.namespace }}/{{ $labels.name }} names a queue and runs without an admission.
          runbook: docs/runbook.md#sparkwardenjoboutsidequota
          runbook_url: https://github.com/sparkwarden/sparkwarden/blob/main/docs/runbook.md#sparkwardenjoboutsidequota

      - alert: SparkwardenReservationExceeded
        expr: max by (namespace, kind, name) (sparkwarden_pods_exceeding_reservation) > 0
        for: 15m
        labels:
          severity: info
        annotations:
          summary: Pods of job {{ $labels.namespace }}/{{ $labels.name }} request more than it reserved.
          runbook: docs/runbook.md#sparkwardenreservationexceeded
          runbook_url: https://github.com/sparkwarden/sparkwarden/blob/main/docs/runbook.md#sparkwardenreservationexceeded

      # A queue may hold other pods than Spark's, so only an excess proves anything.
      # The margin, half a millicore, absorbs rounding.
      - alert: SparkwardenDrainBlocked
        expr: max by (namespace, kind, name, node) (sparkwarden_drain_blocked_seconds) > 3600
        labels:
          severity: warning
        annotations:
          summary: Job {{ $labels.namespace }}/{{ $labels.name }} has kept node {{ $labels.node }} from draining for over an hour.
          runbook: docs/runbook.md#sparkwardendrainblocked
          runbook_url: https://github.com/sparkwarden/sparkwarden/blob/main/docs/runbook.md#sparkwardendrainblocked

      - alert: SparkwardenVolcanoQueueStatusStale
        expr: max by (queue) (sparkwarden_volcano_queue_spark_requests - sparkwarden_volcano_queue_allocated) > 0.0005
        for: 15m
        labels:
          severity: warning
        annotations:
          summary: Volcano queue {{ $labels.queue }} reports less allocated than its Spark pods request.
          runbook: docs/runbook.md#sparkwardenvolcanoqueuestatusstale
          runbook_url: https://github.com/sparkwarden/sparkwarden/blob/main/docs/runbook.md#sparkwardenvolcanoqueuestatusstale

      - alert: SparkwardenAbsent
        expr: absent(sparkwarden_last_success_timestamp_seconds)
        for: 10m
        labels:
          severity: critical
        annotations:
          summary: Prometheus has no metrics from Sparkwarden.
          runbook: docs/runbook.md#sparkwardenabsent
          runbook_url: https://github.com/sparkwarden/sparkwarden/blob/main/docs/runbook.md#sparkwardenabsent

      # Also catches a CronJob that has stopped, whose last push never expires. The
      # grouping keeps separate installs from covering for each other.
      - alert: SparkwardenPassesFailing
        expr: time() - max by (job, namespace, scope) (sparkwarden_last_success_timestamp_seconds) > 300
        for: 5m
        labels:
          severity: critical
        annotations:
          summary: Sparkwarden has not read the cluster for 10 minutes or more, or never since its start.
          runbook: docs/runbook.md#sparkwardenpassesfailing
          runbook_url: https://github.com/sparkwarden/sparkwarden/blob/main/docs/runbook.md#sparkwardenpassesfailing

      # A right that was not granted is the administrator's choice.
      - alert: SparkwardenReadsIncomplete
        expr: max by (job, namespace, scope) (sparkwarden_read_gaps{cause!="denied"}) > 0
        for: 15m
        labels:
          severity: warning
        annotations:
          summary: Sparkwarden keeps working without something that it cannot read.
          runbook: docs/runbook.md#sparkwardenreadsincomplete
          runbook_url: https://github.com/sparkwarden/sparkwarden/blob/main/docs/runbook.md#sparkwardenreadsincomplete

      - alert: SparkwardenWritesFailing
        expr: max by (job, namespace, scope) (sparkwarden_failed_actions) > 0
        for: 15m
        labels:
          severity: warning
        annotations:
          summary: The API server keeps refusing writes of Sparkwarden ({{ $value }} in the last pass).
          runbook: docs/runbook.md#sparkwardenwritesfailing
          runbook_url: https://github.com/sparkwarden/sparkwarden/blob/main/docs/runbook.md#sparkwardenwritesfailing

  # What each team used. docs/metrics.md has queries.
  - name: sparkwarden-usage
    interval: 1m
    rules:
      - record: namespace_queue:sparkwarden_quota_held:sum
        expr: >-
          sum by (namespace, queue, resource)
          (max by (namespace, queue, cluster_queue, flavor, resource) (sparkwarden_namespace_quota_held))

      # One sample a minute. A minute without one counts as nothing held, which an average would not do.
      - record: namespace_queue:sparkwarden_quota_hours:sum7d
        expr: sum_over_time(namespace_queue:sparkwarden_quota_held:sum[7d:1m]) / 60

      # Only the replica that releases a Workload counts it, so replicas add up.
      - record: namespace_queue:sparkwarden_preempted_hours:sum7d
        expr: sum by (namespace, queue, resource, lost) (increase(sparkwarden_preempted_work_seconds_total[7d])) / 3600
