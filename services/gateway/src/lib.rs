//! Hexhall's gateway: gRPC, gRPC-Web, REST and server-sent events on one port.
//!
//! Each RPC is written once, as a tonic service under `rpc`. Every protocol reaches it through
//! `dispatch`, which authenticates and limits. `rest` and `openapi` are driven by the annotations
//! in the proto files, and know no RPC by name.

mod aside;
mod auth;
mod body;
mod budget;
mod compression;
mod config;
mod connect;
mod crowd;
mod dispatch;
mod front;
mod language;
mod oauth;
mod openapi;
mod probes;
mod rest;
mod rpc;
mod scrape;
mod server;
mod web;
mod wire;

pub use auth::operator_request;
pub use config::{Config, RateLimits};
pub use language::built_in_languages;
pub use rpc::{Services, audit::Audit, games::Games, ladder::Ladder};
pub use server::serve;
