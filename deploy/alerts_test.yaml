# promtool test rules deploy/alerts_test.yaml
#
# Scraped series carry an instance; pushed ones have none.
rule_files:
  - alerts.yaml
evaluation_interval: 30s
tests:
  - name: a preempted job's pod stays, then goes, two replicas
    interval: 1m
    input_series:
      - series: 'sparkwarden_evicted_quota_hold_seconds{job="sparkwarden",instance="a",namespace="etl",workload="nightly",cluster_queue="batch",reason="Preempted",waiting_for="pods"}'
        values: 0+60x10 stale
      - series: 'sparkwarden_evicted_quota_hold_seconds{job="sparkwarden",instance="b",namespace="etl",workload="nightly",cluster_queue="batch",reason="Preempted",waiting_for="pods"}'
        values: 0+60x10 stale
    alert_rule_test:
      - {alertname: SparkwardenEvictedWorkloadStuck, eval_time: 4m, exp_alerts: []}
      - alertname: SparkwardenEvictedWorkloadStuck
        eval_time: 5m
        exp_alerts: &stuck
          - exp_labels: {severity: warning, namespace: etl, workload: nightly, cluster_queue: batch, reason: Preempted}
            exp_annotations:
              summary: Evicted Workload etl/nightly still holds quota in batch.
              runbook: docs/runbook.md#sparkwardenevictedworkloadstuck
              runbook_url: https://github.com/sparkwarden/sparkwarden/blob/main/docs/runbook.md#sparkwardenevictedworkloadstuck
      - {alertname: SparkwardenEvictedWorkloadStuck, eval_time: 11m, exp_alerts: []}

  - name: a preempted job's pod stays, then goes, pushed
    interval: 1m
    input_series:
      - series: 'sparkwarden_evicted_quota_hold_seconds{job="sparkwarden",namespace="etl",workload="nightly",cluster_queue="batch",reason="Preempted",waiting_for="pods"}'
        values: 0+60x10 stale
    alert_rule_test:
      - {alertname: SparkwardenEvictedWorkloadStuck, eval_time: 5m, exp_alerts: *stuck}

  - name: the wait moves from the operator to the pods to the release
    interval: 1m
    input_series:
      - series: 'sparkwarden_evicted_quota_hold_seconds{job="sparkwarden",instance="a",namespace="etl",workload="nightly",cluster_queue="batch",reason="Preempted",waiting_for="operator"}'
        values: 0+60x5 stale
      - series: 'sparkwarden_evicted_quota_hold_seconds{job="sparkwarden",instance="a",namespace="etl",workload="nightly",cluster_queue="batch",reason="Preempted",waiting_for="pods"}'
        values: _x6 360+60x3 stale
      - series: 'sparkwarden_evicted_quota_hold_seconds{job="sparkwarden",instance="a",namespace="etl",workload="nightly",cluster_queue="batch",reason="Preempted",waiting_for="release"}'
        values: _x10 600+60x5
    alert_rule_test:
      - {alertname: SparkwardenEvictedWorkloadStuck, eval_time: 5m, exp_alerts: *stuck}
      - {alertname: SparkwardenEvictedWorkloadStuck, eval_time: 6m, exp_alerts: *stuck}
      - {alertname: SparkwardenEvictedWorkloadStuck, eval_time: 10m, exp_alerts: *stuck}

  - name: a long backoff, with its release caught by one scrape
    interval: 1m
    input_series:
      - series: 'sparkwarden_evicted_quota_hold_seconds{job="sparkwarden",instance="a",namespace="etl",workload="nightly",cluster_queue="batch",reason="PodsReadyTimeout",waiting_for="backoff"}'
        values: 0+60x59 stale
      - series: 'sparkwarden_evicted_quota_hold_seconds{job="sparkwarden",instance="a",namespace="etl",workload="nightly",cluster_queue="batch",reason="PodsReadyTimeout",waiting_for="release"}'
        values: _x60 3600 stale
    alert_rule_test:
      - {alertname: SparkwardenEvictedWorkloadStuck, eval_time: 59m, exp_alerts: []}
      - {alertname: SparkwardenEvictedWorkloadStuck, eval_time: 60m30s, exp_alerts: []}
      - {alertname: SparkwardenEvictedWorkloadStuck, eval_time: 62m, exp_alerts: []}

  - name: a deactivated Workload holds no quota, and so has no series of its own
    interval: 1m
    input_series:
      - series: 'sparkwarden_jobs{job="sparkwarden",instance="a",namespace="etl",queue="main",kind="kubeflow-application",state="deactivated"}'
        values: 1x60
    alert_rule_test:
      - {alertname: SparkwardenEvictedWorkloadStuck, eval_time: 60m, exp_alerts: []}

  - name: an ended job keeps its pods, two replicas
    interval: 1m
    input_series:
      - series: 'sparkwarden_finished_quota_hold_seconds{job="sparkwarden",instance="a",namespace="etl",workload="nightly",cluster_queue="batch"}'
        values: 0+60x20 stale
      - series: 'sparkwarden_finished_quota_hold_seconds{job="sparkwarden",instance="b",namespace="etl",workload="nightly",cluster_queue="batch"}'
        values: 0+60x20 stale
    alert_rule_test:
      - {alertname: SparkwardenFinishedJobHoldsQuota, eval_time: 10m, exp_alerts: []}
      - alertname: SparkwardenFinishedJobHoldsQuota
        eval_time: 11m
        exp_alerts: &finished
          - exp_labels: {severity: warning, namespace: etl, workload: nightly, cluster_queue: batch}
            exp_annotations:
              summary: The job of Workload etl/nightly has ended and still holds quota in batch.
              runbook: docs/runbook.md#sparkwardenfinishedjobholdsquota
              runbook_url: https://github.com/sparkwarden/sparkwarden/blob/main/docs/runbook.md#sparkwardenfinishedjobholdsquota
      - {alertname: SparkwardenFinishedJobHoldsQuota, eval_time: 21m, exp_alerts: []}

  - name: an ended job keeps its pods, pushed
    interval: 1m
    input_series:
      - series: 'sparkwarden_finished_quota_hold_seconds{job="sparkwarden",namespace="etl",workload="nightly",cluster_queue="batch"}'
        values: 0+60x20 stale
    alert_rule_test:
      - {alertname: SparkwardenFinishedJobHoldsQuota, eval_time: 11m, exp_alerts: *finished}

  - name: admissions take 40 minutes, two replicas
    interval: 1m
    input_series:
      - series: 'sparkwarden_recent_admission_latency_seconds{job="sparkwarden",instance="a",cluster_queue="batch",quantile="0.9"}'
        values: 2400x30
      - series: 'sparkwarden_recent_admission_latency_seconds{job="sparkwarden",instance="b",cluster_queue="batch",quantile="0.9"}'
        values: 2400x30
    alert_rule_test:
      - {alertname: SparkwardenAdmissionSlow, eval_time: 14m, exp_alerts: []}
      - alertname: SparkwardenAdmissionSlow
        eval_time: 15m
        exp_alerts: &slow
          - exp_labels: {severity: info, cluster_queue: batch}
            exp_annotations:
              summary: A tenth of the recent admissions to batch took 40m 0s or more.
              runbook: docs/runbook.md#sparkwardenadmissionslow
              runbook_url: https://github.com/sparkwarden/sparkwarden/blob/main/docs/runbook.md#sparkwardenadmissionslow

  - name: admissions take 40 minutes, pushed
    interval: 1m
    input_series:
      - series: 'sparkwarden_recent_admission_latency_seconds{job="sparkwarden",cluster_queue="batch",quantile="0.9"}'
        values: 2400x30
    alert_rule_test:
      - {alertname: SparkwardenAdmissionSlow, eval_time: 15m, exp_alerts: *slow}

  - name: one slow admission in a hundred
    interval: 1m
    input_series:
      - series: 'sparkwarden_recent_admission_latency_seconds{job="sparkwarden",instance="a",cluster_queue="batch",quantile="0.9"}'
        values: 600x30
      - series: 'sparkwarden_recent_admission_latency_seconds{job="sparkwarden",instance="a",cluster_queue="batch",quantile="0.99"}'
        values: 7200x30
    alert_rule_test:
      - {alertname: SparkwardenAdmissionSlow, eval_time: 30m, exp_alerts: []}

  - name: a job is never admitted, two replicas
    interval: 1m
    input_series:
      - series: 'sparkwarden_oldest_pending_seconds{job="sparkwarden",instance="a",namespace="etl",queue="main"}'
        values: 0+60x80
      - series: 'sparkwarden_oldest_pending_seconds{job="sparkwarden",instance="b",namespace="etl",queue="main"}'
        values: 0+60x80
    alert_rule_test:
      - {alertname: SparkwardenJobWaitingTooLong, eval_time: 65m, exp_alerts: []}
      - alertname: SparkwardenJobWaitingTooLong
        eval_time: 70m
        exp_alerts: &waiting
          - exp_labels: {severity: warning, namespace: etl, queue: main}
            exp_annotations:
              summary: A job has waited 1h 10m 0s in queue etl/main.
              runbook: docs/runbook.md#sparkwardenjobwaitingtoolong
              runbook_url: https://github.com/sparkwarden/sparkwarden/blob/main/docs/runbook.md#sparkwardenjobwaitingtoolong

  - name: a job is never admitted, pushed
    interval: 1m
    input_series:
      - series: 'sparkwarden_oldest_pending_seconds{job="sparkwarden",namespace="etl",queue="main"}'
        values: 0+60x80
    alert_rule_test:
      - {alertname: SparkwardenJobWaitingTooLong, eval_time: 70m, exp_alerts: *waiting}

  - name: a job runs without admission, then ends, two replicas
    interval: 1m
    input_series:
      - series: 'sparkwarden_running_without_admission{job="sparkwarden",instance="a",namespace="etl",kind="kubeflow-application",name="nightly"}'
        values: 1x20 stale
      - series: 'sparkwarden_running_without_admission{job="sparkwarden",instance="b",namespace="etl",kind="kubeflow-application",name="nightly"}'
        values: 1x20 stale
    alert_rule_test:
      - {alertname: SparkwardenJobOutsideQuota, eval_time: 9m, exp_alerts: []}
      - alertname: SparkwardenJobOutsideQuota
        eval_time: 10m
        exp_alerts: &outside
          - exp_labels: {severity: warning, namespace: etl, kind: kubeflow-application, name: nightly}
            exp_annotations:
              summary: Job etl/nightly names a queue and runs without an admission.
              runbook: docs/runbook.md#sparkwardenjoboutsidequota
              runbook_url: https://github.com/sparkwarden/sparkwarden/blob/main/docs/runbook.md#sparkwardenjoboutsidequota
      - {alertname: SparkwardenJobOutsideQuota, eval_time: 21m, exp_alerts: []}

  - name: a job runs without admission, then ends, pushed
    interval: 1m
    input_series:
      - series: 'sparkwarden_running_without_admission{job="sparkwarden",namespace="etl",kind="kubeflow-application",name="nightly"}'
        values: 1x20 stale
    alert_rule_test:
      - {alertname: SparkwardenJobOutsideQuota, eval_time: 10m, exp_alerts: *outside}

  - name: three pods are larger than reserved, two replicas
    interval: 1m
    input_series:
      - series: 'sparkwarden_pods_exceeding_reservation{job="sparkwarden",instance="a",namespace="etl",kind="kubeflow-application",name="nightly"}'
        values: 3x20 stale
      - series: 'sparkwarden_pods_exceeding_reservation{job="sparkwarden",instance="b",namespace="etl",kind="kubeflow-application",name="nightly"}'
        values: 3x20 stale
    alert_rule_test:
      - {alertname: SparkwardenReservationExceeded, eval_time: 14m, exp_alerts: []}
      - alertname: SparkwardenReservationExceeded
        eval_time: 15m
        exp_alerts: &exceeded
          - exp_labels: {severity: info, namespace: etl, kind: kubeflow-application, name: nightly}
            exp_annotations:
              summary: Pods of job etl/nightly request more than it reserved.
              runbook: docs/runbook.md#sparkwardenreservationexceeded
              runbook_url: https://github.com/sparkwarden/sparkwarden/blob/main/docs/runbook.md#sparkwardenreservationexceeded
      - {alertname: SparkwardenReservationExceeded, eval_time: 21m, exp_alerts: []}

  - name: three pods are larger than reserved, pushed
    interval: 1m
    input_series:
      - series: 'sparkwarden_pods_exceeding_reservation{job="sparkwarden",namespace="etl",kind="kubeflow-application",name="nightly"}'
        values: 3x20 stale
    alert_rule_test:
      - {alertname: SparkwardenReservationExceeded, eval_time: 15m, exp_alerts: *exceeded}

  - name: a Volcano queue's status is frozen, two replicas
    interval: 1m
    input_series:
      - series: 'sparkwarden_volcano_queue_spark_requests{job="sparkwarden",instance="a",queue="spark",resource="cpu"}'
        values: 8x30
      - series: 'sparkwarden_volcano_queue_allocated{job="sparkwarden",instance="a",queue="spark",resource="cpu"}'
        values: 2x30
      - series: 'sparkwarden_volcano_queue_spark_requests{job="sparkwarden",instance="a",queue="spark",resource="memory"}'
        values: 8e9x30
      - series: 'sparkwarden_volcano_queue_allocated{job="sparkwarden",instance="a",queue="spark",resource="memory"}'
        values: 2e9x30
      - series: 'sparkwarden_volcano_queue_spark_requests{job="sparkwarden",instance="b",queue="spark",resource="cpu"}'
        values: 8x30
      - series: 'sparkwarden_volcano_queue_allocated{job="sparkwarden",instance="b",queue="spark",resource="cpu"}'
        values: 2x30
      - series: 'sparkwarden_volcano_queue_spark_requests{job="sparkwarden",instance="b",queue="spark",resource="memory"}'
        values: 8e9x30
      - series: 'sparkwarden_volcano_queue_allocated{job="sparkwarden",instance="b",queue="spark",resource="memory"}'
        values: 2e9x30
    alert_rule_test:
      - {alertname: SparkwardenVolcanoQueueStatusStale, eval_time: 14m, exp_alerts: []}
      - alertname: SparkwardenVolcanoQueueStatusStale
        eval_time: 15m
        exp_alerts: &volcano
          - exp_labels: {severity: warning, queue: spark}
            exp_annotations:
              summary: Volcano queue spark reports less allocated than its Spark pods request.
              runbook: docs/runbook.md#sparkwardenvolcanoqueuestatusstale
              runbook_url: https://github.com/sparkwarden/sparkwarden/blob/main/docs/runbook.md#sparkwardenvolcanoqueuestatusstale

  - name: a Volcano queue's status is frozen, pushed
    interval: 1m
    input_series:
      - series: 'sparkwarden_volcano_queue_spark_requests{job="sparkwarden",queue="spark",resource="cpu"}'
        values: 8x30
      - series: 'sparkwarden_volcano_queue_allocated{job="sparkwarden",queue="spark",resource="cpu"}'
        values: 2x30
      - series: 'sparkwarden_volcano_queue_spark_requests{job="sparkwarden",queue="spark",resource="memory"}'
        values: 8e9x30
      - series: 'sparkwarden_volcano_queue_allocated{job="sparkwarden",queue="spark",resource="memory"}'
        values: 2e9x30
    alert_rule_test:
      - {alertname: SparkwardenVolcanoQueueStatusStale, eval_time: 15m, exp_alerts: *volcano}

  - name: Volcano queues with other pods, with rounding, and with a status that lags
    interval: 1m
    input_series:
      - series: 'sparkwarden_volcano_queue_spark_requests{job="sparkwarden",instance="a",queue="shared",resource="cpu"}'
        values: 8x30
      - series: 'sparkwarden_volcano_queue_allocated{job="sparkwarden",instance="a",queue="shared",resource="cpu"}'
        values: 20x30
      - series: 'sparkwarden_volcano_queue_spark_requests{job="sparkwarden",instance="a",queue="small",resource="cpu"}'
        values: 0.30000000000000004x30
      - series: 'sparkwarden_volcano_queue_allocated{job="sparkwarden",instance="a",queue="small",resource="cpu"}'
        values: 0.3x30
      - series: 'sparkwarden_volcano_queue_spark_requests{job="sparkwarden",instance="a",queue="lagging",resource="cpu"}'
        values: 8x30
      - series: 'sparkwarden_volcano_queue_allocated{job="sparkwarden",instance="a",queue="lagging",resource="cpu"}'
        values: 2x5 8x24
    alert_rule_test:
      - {alertname: SparkwardenVolcanoQueueStatusStale, eval_time: 15m, exp_alerts: []}
      - {alertname: SparkwardenVolcanoQueueStatusStale, eval_time: 30m, exp_alerts: []}

  - name: both replicas go, one after the other
    interval: 1m
    input_series:
      - series: 'sparkwarden_last_success_timestamp_seconds{job="sparkwarden",instance="a"}'
        values: 0+60x4 stale
      - series: 'sparkwarden_last_success_timestamp_seconds{job="sparkwarden",instance="b"}'
        values: 0+60x29 stale
    alert_rule_test:
      - {alertname: SparkwardenAbsent, eval_time: 29m, exp_alerts: []}
      - {alertname: SparkwardenAbsent, eval_time: 39m, exp_alerts: []}
      - alertname: SparkwardenAbsent
        eval_time: 40m
        exp_alerts: &absent
          - exp_labels: {severity: critical}
            exp_annotations:
              summary: Prometheus has no metrics from Sparkwarden.
              runbook: docs/runbook.md#sparkwardenabsent
              runbook_url: https://github.com/sparkwarden/sparkwarden/blob/main/docs/runbook.md#sparkwardenabsent

  - name: the Pushgateway loses the last push
    interval: 1m
    input_series:
      - series: 'sparkwarden_last_success_timestamp_seconds{job="sparkwarden"}'
        values: 0+60x29 stale
    alert_rule_test:
      - {alertname: SparkwardenAbsent, eval_time: 29m, exp_alerts: []}
      - {alertname: SparkwardenAbsent, eval_time: 40m, exp_alerts: *absent}

  - name: passes stop succeeding, two replicas
    interval: 1m
    input_series:
      - series: 'sparkwarden_last_success_timestamp_seconds{job="sparkwarden",instance="a"}'
        values: 0+60x10 600x30
      - series: 'sparkwarden_last_success_timestamp_seconds{job="sparkwarden",instance="b"}'
        values: 0+60x10 600x30
    alert_rule_test:
      - {alertname: SparkwardenPassesFailing, eval_time: 20m, exp_alerts: []}
      - alertname: SparkwardenPassesFailing
        eval_time: 21m
        exp_alerts: &failing
          - exp_labels: {severity: critical, job: sparkwarden}
            exp_annotations:
              summary: Sparkwarden has not read the cluster for 10 minutes or more, or never since its start.
              runbook: docs/runbook.md#sparkwardenpassesfailing
              runbook_url: https://github.com/sparkwarden/sparkwarden/blob/main/docs/runbook.md#sparkwardenpassesfailing

  - name: passes stop succeeding, pushed
    interval: 1m
    input_series:
      - series: 'sparkwarden_last_success_timestamp_seconds{job="sparkwarden"}'
        values: 0+60x10 600x30
    alert_rule_test:
      - {alertname: SparkwardenPassesFailing, eval_time: 21m, exp_alerts: *failing}

  - name: no pass ever succeeds
    interval: 1m
    input_series:
      - series: 'sparkwarden_last_success_timestamp_seconds{job="sparkwarden",instance="a"}'
        values: 0x30
    alert_rule_test:
      - {alertname: SparkwardenPassesFailing, eval_time: 15m, exp_alerts: *failing}

  - name: one replica starts slowly and the other fails
    interval: 1m
    input_series:
      - series: 'sparkwarden_last_success_timestamp_seconds{job="sparkwarden",instance="a"}'
        values: _x20 0 0 1320+60x20
      - series: 'sparkwarden_last_success_timestamp_seconds{job="sparkwarden",instance="b"}'
        values: 0+60x18 1080x24
    alert_rule_test:
      - {alertname: SparkwardenPassesFailing, eval_time: 21m, exp_alerts: []}
      - {alertname: SparkwardenPassesFailing, eval_time: 40m, exp_alerts: []}

  - name: one of two namespaced CronJobs stops
    interval: 1m
    input_series:
      - series: 'sparkwarden_last_success_timestamp_seconds{job="sparkwarden",scope="etl"}'
        values: 0+60x10 600x30
      - series: 'sparkwarden_last_success_timestamp_seconds{job="sparkwarden",scope="ml"}'
        values: 0+60x40
    alert_rule_test:
      - alertname: SparkwardenPassesFailing
        eval_time: 30m
        exp_alerts: &scoped
          - exp_labels: {severity: critical, job: sparkwarden, scope: etl}
            exp_annotations:
              summary: Sparkwarden has not read the cluster for 10 minutes or more, or never since its start.
              runbook: docs/runbook.md#sparkwardenpassesfailing
              runbook_url: https://github.com/sparkwarden/sparkwarden/blob/main/docs/runbook.md#sparkwardenpassesfailing

  - name: writes are refused, then go through, two replicas
    interval: 1m
    input_series:
      - series: 'sparkwarden_failed_actions{job="sparkwarden",instance="a"}'
        values: 2x20 0x10
      - series: 'sparkwarden_failed_actions{job="sparkwarden",instance="b"}'
        values: 2x20 0x10
    alert_rule_test:
      - {alertname: SparkwardenWritesFailing, eval_time: 14m, exp_alerts: []}
      - alertname: SparkwardenWritesFailing
        eval_time: 15m
        exp_alerts: &refused
          - exp_labels: {severity: warning, job: sparkwarden}
            exp_annotations:
              summary: The API server keeps refusing writes of Sparkwarden (2 in the last pass).
              runbook: docs/runbook.md#sparkwardenwritesfailing
              runbook_url: https://github.com/sparkwarden/sparkwarden/blob/main/docs/runbook.md#sparkwardenwritesfailing
      - {alertname: SparkwardenWritesFailing, eval_time: 21m, exp_alerts: []}

  - name: writes are refused, then go through, pushed
    interval: 1m
    input_series:
      - series: 'sparkwarden_failed_actions{job="sparkwarden"}'
        values: 2x20 0x10
    alert_rule_test:
      - {alertname: SparkwardenWritesFailing, eval_time: 15m, exp_alerts: *refused}

  - name: a write is refused now and then
    interval: 1m
    input_series:
      - series: 'sparkwarden_failed_actions{job="sparkwarden",instance="a"}'
        values: 1x5 0x5 1x5 0x5 1x5
    alert_rule_test:
      - {alertname: SparkwardenWritesFailing, eval_time: 16m, exp_alerts: []}
      - {alertname: SparkwardenWritesFailing, eval_time: 29m, exp_alerts: []}

  - name: a job stays invalid until somebody acts, two replicas
    interval: 1m
    input_series:
      - series: 'sparkwarden_job_stalled{job="sparkwarden",instance="a",namespace="etl",kind="kubeflow-application",name="nightly",cause="invalid"}'
        values: 1x20 stale
      - series: 'sparkwarden_job_stalled{job="sparkwarden",instance="b",namespace="etl",kind="kubeflow-application",name="nightly",cause="invalid"}'
        values: 1x20 stale
    alert_rule_test:
      - {alertname: SparkwardenJobInvalid, eval_time: 14m, exp_alerts: []}
      - alertname: SparkwardenJobInvalid
        eval_time: 15m
        exp_alerts: &invalid
          - exp_labels: {severity: warning, namespace: etl, kind: kubeflow-application, name: nightly}
            exp_annotations:
              summary: Job etl/nightly cannot be queued as it is written.
              runbook: docs/runbook.md#sparkwardenjobinvalid
              runbook_url: https://github.com/sparkwarden/sparkwarden/blob/main/docs/runbook.md#sparkwardenjobinvalid
      - {alertname: SparkwardenJobDeactivated, eval_time: 20m, exp_alerts: []}
      - {alertname: SparkwardenJobStalled, eval_time: 20m, exp_alerts: []}
      - {alertname: SparkwardenJobInvalid, eval_time: 22m, exp_alerts: []}

  - name: a job stays invalid, pushed
    interval: 1m
    input_series:
      - series: 'sparkwarden_job_stalled{job="sparkwarden",namespace="etl",kind="kubeflow-application",name="nightly",cause="invalid"}'
        values: 1x20
    alert_rule_test:
      - {alertname: SparkwardenJobInvalid, eval_time: 15m, exp_alerts: *invalid}

  - name: Kueue deactivates a job until somebody acts, two replicas
    interval: 1m
    input_series:
      - series: 'sparkwarden_job_stalled{job="sparkwarden",instance="a",namespace="etl",kind="kubeflow-application",name="nightly",cause="deactivated-by-kueue"}'
        values: 1x20 stale
      - series: 'sparkwarden_job_stalled{job="sparkwarden",instance="b",namespace="etl",kind="kubeflow-application",name="nightly",cause="deactivated-by-kueue"}'
        values: 1x20 stale
    alert_rule_test:
      - {alertname: SparkwardenJobDeactivated, eval_time: 4m, exp_alerts: []}
      - alertname: SparkwardenJobDeactivated
        eval_time: 5m
        exp_alerts: &deactivated
          - exp_labels: {severity: warning, namespace: etl, kind: kubeflow-application, name: nightly}
            exp_annotations:
              summary: Kueue has deactivated job etl/nightly, which will neither run nor end.
              runbook: docs/runbook.md#sparkwardenjobdeactivated
              runbook_url: https://github.com/sparkwarden/sparkwarden/blob/main/docs/runbook.md#sparkwardenjobdeactivated
      - {alertname: SparkwardenJobInvalid, eval_time: 20m, exp_alerts: []}
      - {alertname: SparkwardenJobStalled, eval_time: 20m, exp_alerts: []}
      - {alertname: SparkwardenJobDeactivated, eval_time: 22m, exp_alerts: []}

  - name: Kueue deactivates a job, pushed
    interval: 1m
    input_series:
      - series: 'sparkwarden_job_stalled{job="sparkwarden",namespace="etl",kind="kubeflow-application",name="nightly",cause="deactivated-by-kueue"}'
        values: 1x20
    alert_rule_test:
      - {alertname: SparkwardenJobDeactivated, eval_time: 5m, exp_alerts: *deactivated}

  - name: a job's write stays refused until somebody acts, two replicas
    interval: 1m
    input_series:
      - series: 'sparkwarden_job_stalled{job="sparkwarden",instance="a",namespace="etl",kind="kubeflow-application",name="nightly",cause="write-refused"}'
        values: 1x20 stale
      - series: 'sparkwarden_job_stalled{job="sparkwarden",instance="b",namespace="etl",kind="kubeflow-application",name="nightly",cause="write-refused"}'
        values: 1x20 stale
    alert_rule_test:
      - {alertname: SparkwardenJobStalled, eval_time: 14m, exp_alerts: []}
      - alertname: SparkwardenJobStalled
        eval_time: 15m
        exp_alerts: &stalled
          - exp_labels: {severity: warning, namespace: etl, kind: kubeflow-application, name: nightly}
            exp_annotations:
              summary: Job etl/nightly will not advance unless somebody acts.
              runbook: docs/runbook.md#sparkwardenjobstalled
              runbook_url: https://github.com/sparkwarden/sparkwarden/blob/main/docs/runbook.md#sparkwardenjobstalled
      - {alertname: SparkwardenJobInvalid, eval_time: 20m, exp_alerts: []}
      - {alertname: SparkwardenJobDeactivated, eval_time: 20m, exp_alerts: []}
      - {alertname: SparkwardenJobStalled, eval_time: 22m, exp_alerts: []}

  - name: a job's write stays refused, pushed
    interval: 1m
    input_series:
      - series: 'sparkwarden_job_stalled{job="sparkwarden",namespace="etl",kind="kubeflow-application",name="nightly",cause="write-refused"}'
        values: 1x20
    alert_rule_test:
      - {alertname: SparkwardenJobStalled, eval_time: 15m, exp_alerts: *stalled}

  - name: a job goes from one stall to the next
    interval: 1m
    input_series:
      - series: 'sparkwarden_job_stalled{job="sparkwarden",instance="a",namespace="etl",kind="kubeflow-application",name="nightly",cause="inadmissible"}'
        values: 1x3 stale
      - series: 'sparkwarden_job_stalled{job="sparkwarden",instance="a",namespace="etl",kind="kubeflow-application",name="nightly",cause="pods-pending"}'
        values: _x4 1x3 stale
      - series: 'sparkwarden_job_stalled{job="sparkwarden",instance="a",namespace="etl",kind="kubeflow-application",name="nightly",cause="operator-silent"}'
        values: _x8 1x3 stale
      - series: 'sparkwarden_job_stalled{job="sparkwarden",instance="a",namespace="etl",kind="kubeflow-application",name="nightly",cause="queued-twice"}'
        values: _x12 1x3 stale
    alert_rule_test:
      - {alertname: SparkwardenJobStalled, eval_time: 15m, exp_alerts: *stalled}

  - name: one job after another stalls briefly
    interval: 1m
    input_series:
      - series: 'sparkwarden_job_stalled{job="sparkwarden",instance="a",namespace="etl",kind="kubeflow-application",name="first",cause="pods-pending"}'
        values: 1x9 stale
      - series: 'sparkwarden_job_stalled{job="sparkwarden",instance="a",namespace="etl",kind="kubeflow-application",name="second",cause="pods-pending"}'
        values: _x10 1x9 stale
    alert_rule_test:
      - {alertname: SparkwardenJobStalled, eval_time: 19m, exp_alerts: []}

  - name: a person has paused a job
    interval: 1m
    input_series:
      - series: 'sparkwarden_jobs{job="sparkwarden",instance="a",namespace="etl",queue="main",kind="kubeflow-application",state="deactivated"}'
        values: 1x60
    alert_rule_test:
      - {alertname: SparkwardenJobDeactivated, eval_time: 60m, exp_alerts: []}

  - name: a job stays starting, two replicas
    interval: 1m
    input_series:
      - series: 'sparkwarden_oldest_starting_seconds{job="sparkwarden",instance="a",namespace="etl",queue="main"}'
        values: 0+60x25 stale
      - series: 'sparkwarden_oldest_starting_seconds{job="sparkwarden",instance="b",namespace="etl",queue="main"}'
        values: 0+60x25 stale
    alert_rule_test:
      - {alertname: SparkwardenJobStartingTooLong, eval_time: 20m, exp_alerts: []}
      - alertname: SparkwardenJobStartingTooLong
        eval_time: 21m
        exp_alerts: &starting
          - exp_labels: {severity: warning, namespace: etl, queue: main}
            exp_annotations:
              summary: A job of queue etl/main has held quota for 21m 0s without becoming ready.
              runbook: docs/runbook.md#sparkwardenjobstartingtoolong
              runbook_url: https://github.com/sparkwarden/sparkwarden/blob/main/docs/runbook.md#sparkwardenjobstartingtoolong
      - {alertname: SparkwardenJobStartingTooLong, eval_time: 27m, exp_alerts: []}

  - name: a job stays starting, pushed
    interval: 1m
    input_series:
      - series: 'sparkwarden_oldest_starting_seconds{job="sparkwarden",namespace="etl",queue="main"}'
        values: 0+60x25
    alert_rule_test:
      - {alertname: SparkwardenJobStartingTooLong, eval_time: 21m, exp_alerts: *starting}

  - name: some job is always starting
    interval: 1m
    input_series:
      - series: 'sparkwarden_oldest_starting_seconds{job="sparkwarden",instance="a",namespace="etl",queue="main"}'
        values: 90x60
    alert_rule_test:
      - {alertname: SparkwardenJobStartingTooLong, eval_time: 60m, exp_alerts: []}

  - name: an object stays unreadable, two replicas
    interval: 1m
    input_series:
      - series: 'sparkwarden_read_gaps{job="sparkwarden",instance="a",cause="unreadable"}'
        values: 1x20 0x5
      - series: 'sparkwarden_read_gaps{job="sparkwarden",instance="b",cause="unreadable"}'
        values: 1x20 0x5
    alert_rule_test:
      - {alertname: SparkwardenReadsIncomplete, eval_time: 14m, exp_alerts: []}
      - alertname: SparkwardenReadsIncomplete
        eval_time: 15m
        exp_alerts: &incomplete
          - exp_labels: {severity: warning, job: sparkwarden}
            exp_annotations:
              summary: Sparkwarden keeps working without something that it cannot read.
              runbook: docs/runbook.md#sparkwardenreadsincomplete
              runbook_url: https://github.com/sparkwarden/sparkwarden/blob/main/docs/runbook.md#sparkwardenreadsincomplete
      - {alertname: SparkwardenReadsIncomplete, eval_time: 22m, exp_alerts: []}

  - name: an optional read keeps failing, pushed
    interval: 1m
    input_series:
      - series: 'sparkwarden_read_gaps{job="sparkwarden",cause="failed"}'
        values: 1x20
    alert_rule_test:
      - {alertname: SparkwardenReadsIncomplete, eval_time: 15m, exp_alerts: *incomplete}

  - name: an optional right was not granted
    interval: 1m
    input_series:
      - series: 'sparkwarden_read_gaps{job="sparkwarden",instance="a",cause="denied"}'
        values: 2x60
      - series: 'sparkwarden_read_gaps{job="sparkwarden",instance="a",cause="failed"}'
        values: 0x60
    alert_rule_test:
      - {alertname: SparkwardenReadsIncomplete, eval_time: 60m, exp_alerts: []}

  - name: 6 CPUs for half an hour in two flavors, two replicas; 8 CPUs for a quarter, pushed
    interval: 1m
    input_series:
      - series: 'sparkwarden_namespace_quota_held{job="sparkwarden",instance="a",namespace="etl",queue="batch",cluster_queue="main",flavor="spot",resource="cpu"}'
        values: 4x29 stale
      - series: 'sparkwarden_namespace_quota_held{job="sparkwarden",instance="b",namespace="etl",queue="batch",cluster_queue="main",flavor="spot",resource="cpu"}'
        values: 4x29 stale
      - series: 'sparkwarden_namespace_quota_held{job="sparkwarden",instance="a",namespace="etl",queue="batch",cluster_queue="main",flavor="steady",resource="cpu"}'
        values: 2x29 stale
      - series: 'sparkwarden_namespace_quota_held{job="sparkwarden",instance="b",namespace="etl",queue="batch",cluster_queue="main",flavor="steady",resource="cpu"}'
        values: 2x29 stale
      - series: 'sparkwarden_namespace_quota_held{job="sparkwarden",namespace="ml",queue="batch",cluster_queue="main",flavor="spot",resource="cpu"}'
        values: _x40 8x14 stale
    promql_expr_test:
      - expr: namespace_queue:sparkwarden_quota_hours:sum7d
        eval_time: 2h
        exp_samples:
          - {labels: 'namespace_queue:sparkwarden_quota_hours:sum7d{namespace="etl",queue="batch",resource="cpu"}', value: 3}
          - {labels: 'namespace_queue:sparkwarden_quota_hours:sum7d{namespace="ml",queue="batch",resource="cpu"}', value: 2}

  - name: each replica counts a preemption, and one restarts
    interval: 1m
    input_series:
      - series: 'sparkwarden_preempted_work_seconds_total{job="sparkwarden",instance="a",namespace="etl",queue="batch",resource="cpu",lost="job"}'
        values: 0x9 7200x9 0x100
      - series: 'sparkwarden_preempted_work_seconds_total{job="sparkwarden",instance="b",namespace="etl",queue="batch",resource="cpu",lost="job"}'
        values: 0x29 3600x90
    promql_expr_test:
      - expr: round(namespace_queue:sparkwarden_preempted_hours:sum7d, 0.5)
        eval_time: 2h
        exp_samples:
          - {labels: '{namespace="etl",queue="batch",resource="cpu",lost="job"}', value: 3}

  - name: a job keeps being preempted for ten minutes
    interval: 1m
    input_series:
      - series: 'sparkwarden_job_repeated_preemptions{job="sparkwarden",instance="a",namespace="etl",kind="spark-submit",name="nightly"}'
        values: 3x10 stale
      - series: 'sparkwarden_job_repeated_preemptions{job="sparkwarden",instance="b",namespace="etl",kind="spark-submit",name="nightly"}'
        values: 3x10 stale
    alert_rule_test:
      - eval_time: 5m
        alertname: SparkwardenJobPreemptedRepeatedly
        exp_alerts:
          - exp_labels: {severity: warning, namespace: etl, kind: spark-submit, name: nightly}
            exp_annotations:
              summary: Job etl/nightly keeps losing its work to preemptions.
              runbook: docs/runbook.md#sparkwardenjobpreemptedrepeatedly
              runbook_url: https://github.com/sparkwarden/sparkwarden/blob/main/docs/runbook.md#sparkwardenjobpreemptedrepeatedly
      - eval_time: 15m
        alertname: SparkwardenJobPreemptedRepeatedly

  - name: such a job, pushed by a CronJob
    interval: 1m
    input_series:
      - series: 'sparkwarden_job_repeated_preemptions{job="sparkwarden",namespace="etl",kind="spark-submit",name="nightly"}'
        values: 3x10 stale
    alert_rule_test:
      - eval_time: 5m
        alertname: SparkwardenJobPreemptedRepeatedly
        exp_alerts:
          - exp_labels: {severity: warning, namespace: etl, kind: spark-submit, name: nightly}
            exp_annotations:
              summary: Job etl/nightly keeps losing its work to preemptions.
              runbook: docs/runbook.md#sparkwardenjobpreemptedrepeatedly
              runbook_url: https://github.com/sparkwarden/sparkwarden/blob/main/docs/runbook.md#sparkwardenjobpreemptedrepeatedly
      - eval_time: 15m
        alertname: SparkwardenJobPreemptedRepeatedly

  - name: a job holds a cordoned node for seventy minutes
    interval: 1m
    input_series:
      - series: 'sparkwarden_drain_blocked_seconds{job="sparkwarden",instance="a",namespace="etl",kind="spark-submit",name="nightly",node="old-1"}'
        values: 0+60x70 stale
      - series: 'sparkwarden_drain_blocked_seconds{job="sparkwarden",instance="b",namespace="etl",kind="spark-submit",name="nightly",node="old-1"}'
        values: 0+60x70 stale
    alert_rule_test:
      - eval_time: 59m
        alertname: SparkwardenDrainBlocked
      - eval_time: 65m
        alertname: SparkwardenDrainBlocked
        exp_alerts:
          - exp_labels: {severity: warning, namespace: etl, kind: spark-submit, name: nightly, node: old-1}
            exp_annotations:
              summary: Job etl/nightly has kept node old-1 from draining for over an hour.
              runbook: docs/runbook.md#sparkwardendrainblocked
              runbook_url: https://github.com/sparkwarden/sparkwarden/blob/main/docs/runbook.md#sparkwardendrainblocked
      - eval_time: 75m
        alertname: SparkwardenDrainBlocked

  - name: the same, pushed by a CronJob
    interval: 1m
    input_series:
      - series: 'sparkwarden_drain_blocked_seconds{job="sparkwarden",namespace="etl",kind="spark-submit",name="nightly",node="old-1"}'
        values: 0+60x70 stale
    alert_rule_test:
      - eval_time: 59m
        alertname: SparkwardenDrainBlocked
      - eval_time: 65m
        alertname: SparkwardenDrainBlocked
        exp_alerts:
          - exp_labels: {severity: warning, namespace: etl, kind: spark-submit, name: nightly, node: old-1}
            exp_annotations:
              summary: Job etl/nightly has kept node old-1 from draining for over an hour.
              runbook: docs/runbook.md#sparkwardendrainblocked
              runbook_url: https://github.com/sparkwarden/sparkwarden/blob/main/docs/runbook.md#sparkwardendrainblocked
      - eval_time: 75m
        alertname: SparkwardenDrainBlocked
