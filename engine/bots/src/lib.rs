//! Catan players that see only their own view, and a simulator.
