# What the roles share. Each adds its name, its roles and its scale.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization

resources: [deployment.yaml, autoscaler.yaml, disruption-budget.yaml]
