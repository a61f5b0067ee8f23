//! The Hexhall API contract: protobuf messages, gRPC stubs and their JSON form.
