set positional-arguments

# List these recipes
default:
    @just --list --unsorted

# Run a debug build of the server on http://127.0.0.1:8080
serve *flags:
    cargo run --package hexhall -- serve "$@"

# Run the tests, or some: `just test --test games lobbies`
test *filter:
    cargo test --workspace "$@"

# Format the code
fmt:
    cargo fmt --all

# Run rustfmt and clippy as CI does
lint:
    cargo fmt --all --check
    cargo clippy --workspace --all-targets --locked -- -D warnings

# Prepare the SQL after a change to a statement or a migration: `just sql ladder`
sql *services:
    .ci/prepare-sql "$@"

# Run one script of .ci/checks: `just check 30-standard-webhooks`
check name:
    .ci/install
    cargo build --workspace --bins
    .ci/checks/"$1"

# Run everything that a change must pass
ci:
    .ci/run
