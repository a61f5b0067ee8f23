//! Rule cases and properties of the Hexhall engine.
