//! Hexhall's web client, as embedded files.
