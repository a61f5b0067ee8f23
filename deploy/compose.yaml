# Two nodes with every role, on ports 8080 and 8081, Prometheus on 9090 and Jaeger on 16686.
# The password goes into a URL, so keep it to letters and digits.
name: hexhall

x-node: &node
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  environment:
    DATABASE_URL: postgres://hexhall:${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD}@postgres/hexhall
    HEXHALL_LOG_FORMAT: json
    OTEL_EXPORTER_OTLP_ENDPOINT: http://jaeger:4318
  depends_on:
    postgres:
      condition: service_healthy
  read_only: true
  restart: unless-stopped
  stop_grace_period: 30s

services:
  postgres:
    image: postgres:15
    environment:
      POSTGRES_USER: hexhall
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD}
      POSTGRES_INITDB_ARGS: --data-checksums
    healthcheck:
      # Over TCP, since the server that initialises the data answers on its socket too.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=hexhall]
      interval: 2s
      retries: 30
    restart: unless-stopped
    volumes:
      - postgres:/var/lib/postgresql/data

  node-1:
    <<: *node
    ports: ["127.0.0.1:8080:8080"]

  node-2:
    <<: *node
    ports: ["127.0.0.1:8081:8080"]

  prometheus:
    image: prom/prometheus:v3.5.0
    ports: ["127.0.0.1:9090:9090"]
    restart: unless-stopped
    volumes:
      - ./prometheus:/etc/prometheus:ro
      - prometheus:/prometheus

  # With no configuration it takes OTLP, and keeps the last 100,000 traces in memory.
  jaeger:
    image: jaegertracing/jaeger:2.21.0
    ports: ["127.0.0.1:16686:16686"]
    restart: unless-stopped

volumes:
  postgres:
  prometheus:
