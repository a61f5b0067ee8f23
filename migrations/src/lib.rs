//! The SQL schema of Hexhall.
