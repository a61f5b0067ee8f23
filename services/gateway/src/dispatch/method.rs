//! What the dispatcher knows of each RPC.

use std::{collections::HashMap, sync::Arc, time::Duration};

use hexhall_identity::Purpose;
use hexhall_proto::v1::TokenScope;
use hexhall_telemetry::{counter, histogram, metric, trace};
use http::{HeaderMap, Uri};
use prost_reflect::MethodDescriptor;
use tonic::Code;
use tracing::{Span, field::Empty};

use crate::rest;

const SERVER_FAULTS: [Code; 6] =
    [Code::Unknown, Code::DeadlineExceeded, Code::Unimplemented, Code::Internal, Code::Unavailable, Code::DataLoss];

/// The fields that hold a token or a key.
const SECRETS: [&str; 6] = ["token", "refresh_token", "stream_token", "secret", "codes", "redirect_url"];

pub(super) struct Method {
    pub(super) path: Uri,
    pub(super) streams: bool,
    /// It carries other calls.
    pub(super) is_connection: bool,
    pub(super) gives_a_secret: bool,
    pub(super) purpose: Purpose,
    pub(super) scopes: &'static [TokenScope],
    /// It gives out tokens, so a stale one that a client still sends must not get in its way.
    pub(super) ignores_token: bool,
    /// It creates a player or tests a password.
    pub(super) signs_in: bool,
    /// Its reply grows with the length of a game.
    pub(super) is_bulky: bool,
    /// It belongs to the command role.
    pub(super) changes_a_game: bool,
    label: Arc<str>,
}

impl Method {
    /// The span of one call, in its caller's trace, by OpenTelemetry's conventions for gRPC.
    pub(super) fn span(&self, headers: &HeaderMap) -> Span {
        let name = self.label.trim_start_matches('/');
        let span = tracing::info_span!(
            "call",
            otel.name = name,
            otel.kind = "server",
            otel.status_code = Empty,
            rpc.system.name = "grpc",
            rpc.method = name,
            rpc.status_code = Empty,
            rpc.response.status_code = Empty,
            "error.type" = Empty,
            trace_id = Empty,
        );
        trace::continue_from(&span, headers);
        span
    }

    pub(super) fn record(&self, span: &Span, code: Code, elapsed: Duration) {
        let code_name = rest::code_name(code);
        counter!(metric::CALLS, "method" => self.label.clone(), "code" => code_name).increment(1);
        histogram!(metric::CALL_DURATION, "method" => self.label.clone()).record(elapsed);
        span.in_scope(|| tracing::debug!(code = code_name, ?elapsed, "answered"));
        span.record("rpc.status_code", code_name);
        // Its name in the conventions before they became stable.
        span.record("rpc.response.status_code", code_name);
        // A refusal is the caller's failure, and not the server's.
        if SERVER_FAULTS.contains(&code) {
            span.record("error.type", code_name);
            span.record("otel.status_code", "error");
        }
    }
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
        is_connection: method.is_client_streaming(),
        gives_a_secret: method.output().fields().any(|field| SECRETS.contains(&field.name())),
        purpose: match name {
            "DeleteMe" => Purpose::Deletion,
            _ if method.is_server_streaming() => Purpose::Stream,
            _ => Purpose::Call,
        },
        scopes: super::scopes::of(name),
        ignores_token: matches!(name, "CreateGuest" | "LogIn" | "RefreshSession" | "RecoverAccount" | "ExchangeCode"),
        signs_in: matches!(
            name,
            "CreateGuest"
                | "CreateAccount"
                | "LogIn"
                | "ChangePassword"
                | "DeleteMe"
                | "SignInWithOidc"
                | "LinkIdentity"
                | "CreateRecoveryCodes"
                | "RecoverAccount"
        ),
        is_bulky: matches!(
            name,
            "ExportGame"
                | "ExportGames"
                | "GetGameReport"
                | "AnalyzeGame"
                | "GetAnalysis"
                | "ListUpdates"
                | "ExportMe"
                | "ExportAppPlayer"
                | "GetStatistics"
                | "ExportStandings"
                | "ListStandings"
                | "ListTables"
        ),
        changes_a_game: method.parent_service().name() == "GameService"
            && !rest::reads(method)
            && name != "PreviewAction",
        label: path.as_str().into(),
    };
    Some((path, described))
}
