//! What the dispatcher knows of each RPC.

use std::collections::HashMap;

use hexhall_identity::Purpose;
use http::Uri;
use prost_reflect::MethodDescriptor;

use super::metrics::MethodMetrics;
use crate::rest;

pub(super) struct Method {
    pub(super) path: Uri,
    pub(super) streams: bool,
    pub(super) purpose: Purpose,
    /// It gives out tokens, so a stale one that a client still sends must not get in its way.
    pub(super) ignores_token: bool,
    /// It creates a player or tests a password.
    pub(super) signs_in: bool,
    /// It belongs to the command role.
    pub(super) changes_a_game: bool,
    pub(super) metrics: MethodMetrics,
}

pub(super) fn all() -> HashMap<String, Method> {
    let services = hexhall_proto::descriptors().services();
    let methods = services.flat_map(|service| service.methods().collect::<Vec<_>>());
    methods.filter_map(|method| describe(&method)).collect()
}

fn describe(method: &MethodDescriptor) -> Option<(String, Method)> {
    let path = rest::grpc_path(method);
    let name = method.name();
    let described = Method {
        path: path.parse().ok()?,
        streams: method.is_server_streaming(),
        purpose: match name {
            "DeleteMe" => Purpose::Deletion,
            _ if method.is_server_streaming() => Purpose::Stream,
            _ => Purpose::Call,
        },
        ignores_token: matches!(name, "CreateGuest" | "LogIn" | "RefreshSession"),
        signs_in: matches!(name, "CreateGuest" | "CreateAccount" | "LogIn" | "ChangePassword" | "DeleteMe"),
        changes_a_game: method.parent_service().name() == "GameService" && !rest::reads(method),
        metrics: MethodMetrics::default(),
    };
    Some((path, described))
}
