//! A `google.rpc.Status` as an HTTP reply.

use std::collections::BTreeMap;

use axum::response::{IntoResponse, Response};
use hexhall_proto::v1::CallError;
use http::{
    HeaderValue, StatusCode,
    header::{CONTENT_TYPE, RETRY_AFTER, WWW_AUTHENTICATE},
};
use serde_json::{Value, json};
use tonic::{Code, Status};
use tonic_types::StatusExt;

use crate::body;

pub(crate) fn response(status: &Status) -> Response {
    let info = status.get_details_error_info();
    match info.as_ref().map(|info| info.reason.as_str()) {
        Some(body::TOO_LARGE) => response_as(StatusCode::PAYLOAD_TOO_LARGE, status),
        _ => response_as(describe(status.code()).0, status),
    }
}

pub(super) fn response_as(http: StatusCode, status: &Status) -> Response {
    let body = format!("{}\n", envelope(http, status));
    let mut response = (http, [(CONTENT_TYPE, "application/json")], body).into_response();
    let headers = response.headers_mut();
    if let Some(seconds) = retry_seconds(status) {
        headers.insert(RETRY_AFTER, seconds.into());
    } else if http == StatusCode::TOO_MANY_REQUESTS {
        headers.insert(RETRY_AFTER, 1.into());
    }
    if http == StatusCode::UNAUTHORIZED {
        headers.insert(WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"));
    }
    response
}

pub(super) fn to_json(status: &Status) -> Value {
    envelope(describe(status.code()).0, status)
}

/// The same as an item of a connection.
pub(crate) fn call_error(status: &Status) -> CallError {
    let ((http, name), info) = (describe(status.code()), status.get_details_error_info());
    let (reason, metadata) = info.map(|info| (info.reason, info.metadata.into_iter().collect())).unwrap_or_default();
    CallError {
        code: http.as_u16().into(),
        status: name.to_owned(),
        message: status.message().to_owned(),
        reason,
        metadata,
        retry_seconds: retry_seconds(status).and_then(|seconds| seconds.try_into().ok()),
    }
}

fn envelope(http: StatusCode, status: &Status) -> Value {
    let info = status.get_details_error_info().map(|info| {
        json!({
            "@type": "type.googleapis.com/google.rpc.ErrorInfo",
            "reason": info.reason,
            "domain": info.domain,
            "metadata": BTreeMap::from_iter(info.metadata),
        })
    });
    let retry = retry_seconds(status).map(|seconds| {
        json!({
            "@type": "type.googleapis.com/google.rpc.RetryInfo",
            "retryDelay": format!("{seconds}s"),
        })
    });
    json!({"error": {
        "code": http.as_u16(),
        "status": code_name(status.code()),
        "message": status.message(),
        "details": info.into_iter().chain(retry).collect::<Value>(),
    }})
}

/// Rounded up, so that whoever waits this long is not refused again.
fn retry_seconds(status: &Status) -> Option<u64> {
    let delay = status.get_details_retry_info()?.retry_delay?;
    Some((delay.as_secs() + u64::from(delay.subsec_nanos() > 0)).max(1))
}

pub(crate) fn code_name(code: Code) -> &'static str {
    describe(code).1
}

fn describe(code: Code) -> (StatusCode, &'static str) {
    match code {
        Code::Ok => (StatusCode::OK, "OK"),
        Code::InvalidArgument => (StatusCode::BAD_REQUEST, "INVALID_ARGUMENT"),
        Code::FailedPrecondition => (StatusCode::BAD_REQUEST, "FAILED_PRECONDITION"),
        Code::OutOfRange => (StatusCode::BAD_REQUEST, "OUT_OF_RANGE"),
        Code::Unauthenticated => (StatusCode::UNAUTHORIZED, "UNAUTHENTICATED"),
        Code::PermissionDenied => (StatusCode::FORBIDDEN, "PERMISSION_DENIED"),
        Code::NotFound => (StatusCode::NOT_FOUND, "NOT_FOUND"),
        Code::Cancelled => (StatusCode::REQUEST_TIMEOUT, "CANCELLED"),
        Code::AlreadyExists => (StatusCode::CONFLICT, "ALREADY_EXISTS"),
        Code::Aborted => (StatusCode::CONFLICT, "ABORTED"),
        Code::ResourceExhausted => (StatusCode::TOO_MANY_REQUESTS, "RESOURCE_EXHAUSTED"),
        Code::Unknown => (StatusCode::INTERNAL_SERVER_ERROR, "UNKNOWN"),
        Code::Internal => (StatusCode::INTERNAL_SERVER_ERROR, "INTERNAL"),
        Code::DataLoss => (StatusCode::INTERNAL_SERVER_ERROR, "DATA_LOSS"),
        Code::Unimplemented => (StatusCode::NOT_IMPLEMENTED, "UNIMPLEMENTED"),
        Code::Unavailable => (StatusCode::SERVICE_UNAVAILABLE, "UNAVAILABLE"),
        Code::DeadlineExceeded => (StatusCode::GATEWAY_TIMEOUT, "DEADLINE_EXCEEDED"),
    }
}
