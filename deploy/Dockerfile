# From the repository's root: docker build -f deploy/Dockerfile -t hexhall .

FROM rust:1-bookworm AS build
WORKDIR /source
COPY . .
RUN --mount=type=cache,target=/usr/local/cargo/registry \
    --mount=type=cache,target=/source/target \
    cargo build --release --locked --package hexhall --bin hexhall \
    && cp target/release/hexhall /hexhall

# The image has no Postgres, so it needs DATABASE_URL.
FROM debian:bookworm-slim
# Webhooks and TLS to the database need the certificates, and a health check needs curl.
RUN apt-get update \
    && apt-get install --yes --no-install-recommends ca-certificates curl \
    && rm -rf /var/lib/apt/lists/*
COPY --from=build /hexhall /usr/local/bin/hexhall
USER 10001:10001
ENV HEXHALL_LISTEN=0.0.0.0:8080
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=5s --start-period=60s \
    CMD ["curl", "--fail", "--silent", "http://127.0.0.1:8080/readyz"]
ENTRYPOINT ["hexhall"]
CMD ["serve"]
