# The thresholds are starting points. The rules expect the nodes in a job named `hexhall`.
groups:
  - name: hexhall
    rules:
      - alert: HexhallDown
        expr: absent(up{job="hexhall"} == 1)
        for: 1m
        labels: {severity: page}
        annotations:
          summary: No node answers.

      - alert: HexhallNodeDown
        expr: up{job="hexhall"} == 0
        for: 5m
        labels: {severity: ticket}
        annotations:
          summary: "{{ $labels.instance }} does not answer."

      - alert: HexhallUnavailable
        expr: |
          sum(rate(hexhall_calls_total{code="UNAVAILABLE"}[5m]))
            / sum(rate(hexhall_calls_total[5m])) > 0.05
        for: 5m
        labels: {severity: page}
        annotations:
          summary: Over 5% of calls get a 503. Look at the database, then at the load.

      # A series appears with its first error, which `increase` alone would miss.
      - alert: HexhallInternalErrors
        expr: |
          sum by (method) (
            increase(hexhall_calls_total{code="INTERNAL"}[10m]) > 0
            or (hexhall_calls_total{code="INTERNAL"} unless hexhall_calls_total offset 10m)
          )
        labels: {severity: ticket}
        annotations:
          summary: "{{ $labels.method }} gave a 500. The node's log has the cause."

      - alert: HexhallSlowMoves
        expr: |
          histogram_quantile(0.99, sum by (le) (
            rate(hexhall_call_duration_seconds_bucket{method=~".*/SubmitAction"}[5m])
          )) > 0.5
        for: 10m
        labels: {severity: ticket}
        annotations:
          summary: Over 1% of moves take more than half a second.

      - alert: HexhallDatabaseDown
        expr: max(hexhall_database_up) == 0
        for: 1m
        labels: {severity: page}
        annotations:
          summary: No node reaches the database.

      - alert: HexhallNodeCutOff
        expr: hexhall_database_up == 0 and on () max(hexhall_database_up) == 1
        for: 1m
        labels: {severity: ticket}
        annotations:
          summary: "{{ $labels.instance }} does not reach the database, while other nodes do."

      - alert: HexhallMovesStalled
        expr: max(hexhall_taking_moves and hexhall_database_up == 1) == 0
        for: 1m
        labels: {severity: page}
        annotations:
          summary: The database answers, and moves cannot be stored. Look at its locks, its disk and its synchronous replica.

      - alert: HexhallDatabaseReadOnly
        expr: hexhall_database_read_only == 1
        for: 1m
        labels: {severity: page}
        annotations:
          summary: "{{ $labels.instance }} reaches a read-only database. Does its URL lead to the primary?"

      - alert: HexhallSilentConnections
        expr: increase(hexhall_silent_connections_total[10m]) > 0
        labels: {severity: ticket}
        annotations:
          summary: "{{ $labels.instance }} has dropped connections on which the database had gone silent."

      - alert: HexhallLogRolledBack
        expr: sum(increase(hexhall_rollbacks_total[10m])) > 0
        labels: {severity: page}
        annotations:
          summary: The database has lost moves that nodes had seen. Their logs name the games.

      - alert: HexhallClockSkew
        expr: abs(hexhall_clock_offset_seconds) > 5
        for: 5m
        labels: {severity: ticket}
        annotations:
          summary: "The clocks of {{ $labels.instance }} and the database disagree. Games follow the database's."

      # Every node reads these from the database, hence `max`.
      - alert: HexhallProjectionLag
        expr: max(hexhall_projection_lag_seconds) > 30
        for: 5m
        labels: {severity: page}
        annotations:
          summary: Lists, ratings and webhooks are over 30 seconds behind. Does a node have the projection role?

      - alert: HexhallGameSetAside
        expr: max(hexhall_games_set_aside) > 0
        labels: {severity: ticket}
        annotations:
          summary: A game cannot be projected. The `checkpoints` table has the cause.

      - alert: HexhallQueueStalled
        expr: max by (queue) (hexhall_queue_longest_wait_seconds) > 600 and max by (queue) (hexhall_queue_length) >= 20
        for: 5m
        labels: {severity: ticket}
        annotations:
          summary: "{{ $labels.queue }} is full and somebody has waited ten minutes. Does a node have the matchmaking role?"

      - alert: HexhallWebhookBacklog
        expr: max(hexhall_webhook_backlog) > 1000
        for: 10m
        labels: {severity: ticket}
        annotations:
          summary: Over 1,000 webhook deliveries are overdue.
