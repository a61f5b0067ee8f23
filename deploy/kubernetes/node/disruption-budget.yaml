apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: hexhall
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {app.kubernetes.io/name: hexhall}
