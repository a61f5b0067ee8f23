//! Builds Hexhall's read models from the log.
