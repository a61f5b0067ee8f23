//! Hexhall's gRPC, gRPC-Web and REST gateway.
