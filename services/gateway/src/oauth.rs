//! `/oauth/token`: `ExchangeCode` in the form that OAuth's client libraries speak (RFC 6749, 4.1.3 and 5).

use std::{collections::HashMap, sync::Arc};

use axum::{
    Json,
    body::Body,
    extract::Request,
    response::{IntoResponse, Response},
};
use base64::{Engine, prelude::BASE64_STANDARD};
use hexhall_proto::{Error, v1 as pb};
use hexhall_words::Language;
use http::{HeaderMap, Method, StatusCode, header};
use prost::Message;
use serde_json::{Value, json};
use tonic::{Code, Status};
use url::form_urlencoded;

use crate::{
    body,
    budget::Peer,
    dispatch::{Call, Dispatcher},
    rest, wire,
};

pub(crate) const TOKEN_PATH: &str = "/oauth/token";

pub(crate) async fn answer(dispatcher: &Dispatcher, request: Request, peer: &Arc<Peer>) -> Response {
    let (head, body) = request.into_parts();
    let mut charge = peer.charge(0);
    let body = match body::read(body, &mut charge).await {
        Ok(body) => body,
        Err(error) => return rest::error_response(&error.into()),
    };
    let form: HashMap<_, _> = form_urlencoded::parse(&body).collect();
    let field = |name: &str| form.get(name).map(|value| value.to_string());
    match field("grant_type").as_deref().filter(|_| head.method == Method::POST) {
        Some("authorization_code") => {}
        Some(_) => return refusal("unsupported_grant_type", "grant_type must be authorization_code."),
        None => {
            return refusal(
                "invalid_request",
                "Post a form with grant_type, code, code_verifier, client_id and redirect_uri.",
            );
        }
    }
    let request = pb::ExchangeCodeRequest {
        code: field("code").unwrap_or_default(),
        code_verifier: field("code_verifier").unwrap_or_default(),
        client_id: field("client_id").or_else(|| basic_user(&head.headers)).unwrap_or_default(),
        redirect_uri: field("redirect_uri").unwrap_or_default(),
    };
    let path = "/hexhall.v1.GrantService/ExchangeCode";
    let call = Call { path, headers: head.headers, peer, url_token: None, language: Language::english() };
    match exchange(dispatcher, call, &request).await {
        Ok(token) => reply(StatusCode::OK, token),
        Err(status) if status.code() == Code::InvalidArgument => refusal("invalid_grant", status.message()),
        Err(status) => rest::error_response(&status),
    }
}

async fn exchange(dispatcher: &Dispatcher, call: Call<'_>, request: &pb::ExchangeCodeRequest) -> Result<Value, Status> {
    let body: Body = dispatcher.call(call, || Ok(wire::frame(0, &request.encode_to_vec()))).await?.into_body();
    let message = wire::Messages::new(body).next().await?.unwrap_or_default();
    let pb::ExchangeCodeResponse { grant, token } = Message::decode(message).map_err(Error::internal)?;
    let grant = grant.unwrap_or_default();
    let names = grant.scopes().map(|scope| scope.as_str_name().trim_start_matches("TOKEN_SCOPE_").to_lowercase());
    let lifetime = grant.expire_time.zip(grant.create_time).map(|(end, start)| end.seconds - start.seconds);
    Ok(
        json!({"access_token": token, "token_type": "Bearer", "expires_in": lifetime, "scope": Vec::from_iter(names).join(" ")}),
    )
}

/// Some libraries send even a public client's id as HTTP's Basic user.
fn basic_user(headers: &HeaderMap) -> Option<String> {
    let encoded = headers.get(header::AUTHORIZATION)?.to_str().ok()?.strip_prefix("Basic ")?;
    let credentials = BASE64_STANDARD.decode(encoded).ok()?;
    let user = credentials.split(|&byte| byte == b':').next()?;
    Some(form_urlencoded::parse(user).next()?.0.into_owned())
}

fn refusal(error: &str, description: &str) -> Response {
    reply(StatusCode::BAD_REQUEST, json!({"error": error, "error_description": description}))
}

fn reply(status: StatusCode, body: Value) -> Response {
    (status, [(header::CACHE_CONTROL, "no-store")], Json(body)).into_response()
}
