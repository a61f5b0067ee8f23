apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization

resources: [../node]
nameSuffix: -projection
labels:
  - pairs: {app.kubernetes.io/component: projection}
    includeSelectors: true

patches:
  - target: {kind: Deployment}
    patch: |
      - op: add
        path: /spec/template/spec/containers/0/args/-
        value: --roles=projection
  - target: {kind: HorizontalPodAutoscaler}
    patch: |
      - {op: replace, path: /spec/minReplicas, value: 1}
      - {op: replace, path: /spec/maxReplicas, value: 3}
