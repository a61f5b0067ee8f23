//! Hexhall's rules engine in the terms of its API.
