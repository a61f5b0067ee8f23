apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization

resources: [api, projection, matchmaking]

images:
  - name: hexhall
    newName: registry.example.com/hexhall
    newTag: 0.1.0

# Settings for every node. DATABASE_URL comes from a Secret named `hexhall`, which you create.
configMapGenerator:
  - name: hexhall
    literals:
      - HEXHALL_DATABASE_CONNECTIONS=8
      - HEXHALL_LOG_FORMAT=json
      # - OTEL_EXPORTER_OTLP_ENDPOINT=http://collector:4318
