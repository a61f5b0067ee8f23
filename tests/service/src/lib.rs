//! End-to-end tests of the Hexhall server.
