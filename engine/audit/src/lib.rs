//! Exports of Hexhall games and their offline verification.
