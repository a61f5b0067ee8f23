//! Delivers Hexhall's webhooks.
