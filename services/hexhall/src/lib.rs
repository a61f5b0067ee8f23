//! Catan as a service: the server and its tools.
