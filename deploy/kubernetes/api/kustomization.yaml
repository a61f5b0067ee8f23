apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization

resources: [../node, service.yaml]
nameSuffix: -api
labels:
  - pairs: {app.kubernetes.io/component: api}
    includeSelectors: true

patches:
  - target: {kind: Deployment}
    patch: |
      - op: add
        path: /spec/template/spec/containers/0/args/-
        value: --roles=gateway,command
      - op: replace
        path: /spec/template/spec/containers/0/resources
        value:
          requests: {cpu: "1", memory: 512Mi}
          limits: {cpu: "2", memory: 2Gi}
  - target: {kind: HorizontalPodAutoscaler}
    patch: |
      - {op: replace, path: /spec/minReplicas, value: 2}
      - {op: replace, path: /spec/maxReplicas, value: 6}
