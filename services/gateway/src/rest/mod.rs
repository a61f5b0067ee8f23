//! REST, transcoded to the gRPC services in process by their `google.api.http` rules.

mod cache;
mod error;
mod reply;
mod request;
mod route;
mod sse;

use std::sync::Arc;

use axum::{extract::Request, response::Response};
use hexhall_proto::Error;
use hexhall_words::Language;
use http::{
    HeaderValue, Method, StatusCode, Uri,
    header::{ALLOW, CACHE_CONTROL, CONTENT_LANGUAGE, IF_NONE_MATCH, VARY, X_CONTENT_TYPE_OPTIONS},
};
use tonic::Status;

use crate::{
    body,
    budget::Peer,
    dispatch::{Call, Dispatcher},
    language,
};

pub(crate) use error::{call_error, code_name, response as error_response};
pub(crate) use reply::EXHAUSTED;
pub(crate) use request::{LANGUAGE, LAST_EVENT_ID, STREAM_TOKEN, asked_language};
pub(crate) use route::{Format, Route, Routes, grpc_path, reads};

pub(crate) async fn answer(routes: &Routes, dispatcher: &Dispatcher, request: Request, peer: &Arc<Peer>) -> Response {
    let asked = asked_language(request.uri().query().unwrap_or_default());
    let language = language::choose(&dispatcher.languages, asked.as_deref(), request.headers());
    let outcome = transcode(routes, dispatcher, request, peer, language).await;
    let mut response = outcome.unwrap_or_else(|status| error::response(&status));
    let headers = response.headers_mut();
    headers.entry(CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
    headers.insert(X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    headers.insert(CONTENT_LANGUAGE, language::header(language));
    headers.append(VARY, HeaderValue::from_static("accept-language"));
    response
}

async fn transcode(
    routes: &Routes,
    dispatcher: &Dispatcher,
    request: Request,
    peer: &Arc<Peer>,
    language: &Language,
) -> Result<Response, Status> {
    let (mut head, body) = request.into_parts();
    let mut charge = peer.charge(0);
    // Even a request that is refused is read, so that its connection can be used again.
    let body = body::read(body, &mut charge).await;
    let (route, variables) = match routes.find(&head.method, head.uri.path()) {
        Ok(found) => found,
        Err(allowed) if allowed.is_empty() => return Ok(no_route(head.method, head.uri).await),
        Err(allowed) => return Ok(wrong_method(&head.method, &allowed.join(", "))),
    };
    let query = request::Query::parse(route, head.uri.query().unwrap_or_default());
    let known = head.headers.remove(IF_NONE_MATCH);
    let last_event_id = head.headers.remove(LAST_EVENT_ID);
    let url_token = query.stream_token.as_deref();
    let call = Call { path: &route.grpc_path, headers: head.headers, peer, url_token, language };
    let frame = || request::frame(route, variables, &query, last_event_id, &body?);
    let response = dispatcher.call(call, frame).await?;
    let terms = cache::terms(response.headers());
    if let Some(unchanged) = cache::unchanged(&terms, known.as_ref()) {
        return Ok(unchanged);
    }
    let mut response = reply::convert(route, response).await?;
    response.headers_mut().extend(terms);
    Ok(response)
}

pub(crate) async fn no_route(method: Method, uri: Uri) -> Response {
    let path = uri.path();
    let message = format!("There is no route {method} {path:.200}. See /docs for those there are.");
    error::response(&Error::not_found("NO_SUCH_ROUTE", message).into())
}

fn wrong_method(method: &Method, allowed: &str) -> Response {
    let message = format!("This route does not take {method}. It takes {allowed}.");
    let status = Error::invalid("METHOD_NOT_ALLOWED", message).into();
    let mut response = error::response_as(StatusCode::METHOD_NOT_ALLOWED, &status);
    response.headers_mut().extend(allowed.parse().ok().map(|value| (ALLOW, value)));
    response
}
