# A Citus coordinator with two workers, and two nodes on ports 8080 and 8081.
# The password goes into a URL, so keep it to letters and digits.
name: hexhall-citus

x-citus: &citus
  image: citusdata/citus:13.2
  command: [postgres, -c, wal_level=logical, -c, jit=off, -c, max_connections=200, -c, citus.recover_2pc_interval=2s]
  environment:
    POSTGRES_USER: hexhall
    POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD}
    POSTGRES_INITDB_ARGS: --data-checksums
    # With this the servers log in to each other.
    PGPASSWORD: ${POSTGRES_PASSWORD}
  healthcheck:
    # Over TCP, since the server that initialises the data answers on its socket too.
    test: [CMD, pg_isready, --host=127.0.0.1, --username=hexhall]
    interval: 2s
    retries: 30
  restart: unless-stopped

x-hexhall: &hexhall
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  environment:
    DATABASE_URL: postgres://hexhall:${POSTGRES_PASSWORD}@coordinator/hexhall
    HEXHALL_LOG_FORMAT: json
  read_only: true

x-node: &node
  <<: *hexhall
  depends_on:
    distribute: {condition: service_completed_successfully}
  restart: unless-stopped
  stop_grace_period: 30s

services:
  coordinator:
    <<: *citus
    volumes: ["coordinator:/var/lib/postgresql/data"]

  worker-1:
    <<: *citus
    volumes: ["worker-1:/var/lib/postgresql/data"]

  worker-2:
    <<: *citus
    volumes: ["worker-2:/var/lib/postgresql/data"]

  # This and the next are safe to repeat, and so run at each start.
  register:
    image: citusdata/citus:13.2
    environment:
      PGPASSWORD: ${POSTGRES_PASSWORD}
    command:
      - psql
      - postgres://hexhall@coordinator/hexhall
      - --set=ON_ERROR_STOP=1
      - --command=SELECT citus_set_coordinator_host('coordinator', 5432)
      - --command=SELECT citus_add_node('worker-1', 5432)
      - --command=SELECT citus_add_node('worker-2', 5432)
    depends_on:
      coordinator: {condition: service_healthy}
      worker-1: {condition: service_healthy}
      worker-2: {condition: service_healthy}

  distribute:
    <<: *hexhall
    command: [distribute]
    depends_on:
      register: {condition: service_completed_successfully}

  node-1:
    <<: *node
    ports: ["127.0.0.1:8080:8080"]

  node-2:
    <<: *node
    ports: ["127.0.0.1:8081:8080"]

volumes:
  coordinator:
  worker-1:
  worker-2:
