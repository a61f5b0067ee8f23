apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization

resources: [../node]
nameSuffix: -matchmaking
labels:
  - pairs: {app.kubernetes.io/component: matchmaking}
    includeSelectors: true

patches:
  - target: {kind: Deployment}
    patch: |
      - op: add
        path: /spec/template/spec/containers/0/args/-
        value: --roles=matchmaking
  - target: {kind: HorizontalPodAutoscaler}
    patch: |
      - {op: replace, path: /spec/minReplicas, value: 1}
      - {op: replace, path: /spec/maxReplicas, value: 2}
