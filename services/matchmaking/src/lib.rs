//! Hexhall's ranked queues.
