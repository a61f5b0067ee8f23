rule_files: [alerts.yml]

tests:
  - name: a healthy service raises nothing
    interval: 1m
    input_series:
      - {series: 'up{job="hexhall",instance="a"}', values: 1x30}
      - {series: 'hexhall_calls_total{method="m",code="OK"}', values: 0+100x30}
      - {series: 'hexhall_calls_total{method="m",code="UNAVAILABLE"}', values: 0+1x30}
      - {series: 'hexhall_calls_total{method="m",code="INTERNAL"}', values: 1x30}
      - {series: 'hexhall_call_duration_seconds_bucket{method="/s/SubmitAction",le="0.5"}', values: 0+100x30}
      - {series: 'hexhall_call_duration_seconds_bucket{method="/s/SubmitAction",le="+Inf"}', values: 0+100x30}
      - {series: 'hexhall_database_up', values: 1+0x30}
      - {series: 'hexhall_taking_moves', values: 1+0x30}
      - {series: 'hexhall_database_read_only', values: 0+0x30}
      - {series: 'hexhall_silent_connections_total', values: 3+0x30}
      - {series: 'hexhall_rollbacks_total', values: 0+0x30}
      - {series: 'hexhall_clock_offset_seconds', values: -0.2+0x30}
      - {series: 'hexhall_projection_lag_seconds', values: 1+0x30}
      - {series: 'hexhall_games_set_aside', values: 0+0x30}
      - {series: 'hexhall_queue_length{queue="q"}', values: 2+0x30}
      - {series: 'hexhall_queue_longest_wait_seconds{queue="q"}', values: 900+0x30}
      - {series: 'hexhall_webhook_backlog', values: 10+0x30}
    promql_expr_test:
      - {expr: ALERTS, eval_time: 20m, exp_samples: []}

  - name: a failing service raises its alerts, even for a single 500
    interval: 1m
    input_series:
      - {series: 'up{job="hexhall",instance="a"}', values: 0+0x30}
      - {series: 'hexhall_calls_total{method="m",code="OK"}', values: 0+100x30}
      - {series: 'hexhall_calls_total{method="m",code="UNAVAILABLE"}', values: 0+10x30}
      - {series: 'hexhall_calls_total{method="m",code="INTERNAL"}', values: _x15 1x15}
      - {series: 'hexhall_call_duration_seconds_bucket{method="/s/SubmitAction",le="0.5"}', values: 0+90x30}
      - {series: 'hexhall_call_duration_seconds_bucket{method="/s/SubmitAction",le="2.5"}', values: 0+100x30}
      - {series: 'hexhall_call_duration_seconds_bucket{method="/s/SubmitAction",le="+Inf"}', values: 0+100x30}
      - {series: 'hexhall_database_up', values: 0+0x30}
      - {series: 'hexhall_projection_lag_seconds', values: 60+0x30}
      - {series: 'hexhall_games_set_aside', values: 1+0x30}
      - {series: 'hexhall_queue_length{queue="q"}', values: 20+0x30}
      - {series: 'hexhall_queue_longest_wait_seconds{queue="q"}', values: 900+0x30}
      - {series: 'hexhall_webhook_backlog', values: 2000+0x30}
    promql_expr_test:
      - expr: count by (alertname) (ALERTS{alertstate="firing"})
        eval_time: 20m
        exp_samples:
          - {labels: '{alertname="HexhallDown"}', value: 1}
          - {labels: '{alertname="HexhallNodeDown"}', value: 1}
          - {labels: '{alertname="HexhallUnavailable"}', value: 1}
          - {labels: '{alertname="HexhallInternalErrors"}', value: 1}
          - {labels: '{alertname="HexhallSlowMoves"}', value: 1}
          - {labels: '{alertname="HexhallDatabaseDown"}', value: 1}
          - {labels: '{alertname="HexhallProjectionLag"}', value: 1}
          - {labels: '{alertname="HexhallGameSetAside"}', value: 1}
          - {labels: '{alertname="HexhallQueueStalled"}', value: 1}
          - {labels: '{alertname="HexhallWebhookBacklog"}', value: 1}

  - name: a database that answers some node and does not do its work is told from a healthy one
    interval: 1m
    input_series:
      - {series: 'up{job="hexhall",instance="a"}', values: 1x30}
      - {series: 'hexhall_database_up{instance="a"}', values: 1+0x30}
      - {series: 'hexhall_taking_moves{instance="a"}', values: 0+0x30}
      - {series: 'hexhall_database_read_only{instance="a"}', values: 1+0x30}
      - {series: 'hexhall_rollbacks_total{instance="a"}', values: 0x15 1x15}
      - {series: 'hexhall_clock_offset_seconds{instance="a"}', values: -3600+0x30}
      - {series: 'hexhall_database_up{instance="b"}', values: 0+0x30}
      - {series: 'hexhall_taking_moves{instance="b"}', values: 1+0x30}
      - {series: 'hexhall_silent_connections_total{instance="b"}', values: 0+1x30}
    promql_expr_test:
      - expr: count by (alertname) (ALERTS{alertstate="firing"})
        eval_time: 20m
        exp_samples:
          - {labels: '{alertname="HexhallNodeCutOff"}', value: 1}
          - {labels: '{alertname="HexhallMovesStalled"}', value: 1}
          - {labels: '{alertname="HexhallDatabaseReadOnly"}', value: 1}
          - {labels: '{alertname="HexhallSilentConnections"}', value: 1}
          - {labels: '{alertname="HexhallLogRolledBack"}', value: 1}
          - {labels: '{alertname="HexhallClockSkew"}', value: 1}
