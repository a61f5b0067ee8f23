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
