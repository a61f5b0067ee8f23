//! Hexhall's event log on Postgres.
