apiVersion: apps/v1
kind: Deployment
metadata:
  name: hexhall
spec:
  selector:
    matchLabels: {app.kubernetes.io/name: hexhall}
  strategy:
    rollingUpdate: {maxUnavailable: 0, maxSurge: 1}
  template:
    metadata:
      labels: {app.kubernetes.io/name: hexhall}
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "8080"
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      # 5 seconds of preStop, 10 for calls and 10 for background work.
      terminationGracePeriodSeconds: 30
      securityContext:
        runAsNonRoot: true
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: hexhall
          image: hexhall
          args: [serve]
          envFrom:
            - configMapRef: {name: hexhall}
            - secretRef: {name: hexhall}
          ports:
            - {name: http, containerPort: 8080}
          # A node answers nothing until it has migrated.
          startupProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 2
            failureThreshold: 150
          livenessProbe:
            httpGet: {path: /healthz, port: http}
            timeoutSeconds: 5
          readinessProbe:
            httpGet: {path: /readyz, port: http}
            periodSeconds: 5
            timeoutSeconds: 4
          lifecycle:
            # SIGTERM closes the port at once, so the balancer must have let go by then.
            preStop:
              exec: {command: [sleep, "5"]}
          resources:
            requests: {cpu: 250m, memory: 256Mi}
            limits: {cpu: "1", memory: 1Gi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
