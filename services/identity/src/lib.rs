//! Hexhall's players, apps and tokens.
