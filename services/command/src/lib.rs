//! Checks Hexhall moves against the rules and appends them to the log.
