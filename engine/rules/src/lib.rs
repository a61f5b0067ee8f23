//! The rules of Catan as a pure state machine.
