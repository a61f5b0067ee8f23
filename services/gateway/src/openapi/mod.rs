//! The OpenAPI 3.1 description of the REST routes, made from the descriptors, and its explorer.

mod comments;
mod operation;
mod schema;
mod webhooks;

use std::collections::BTreeMap;

use axum::{Router, routing::get};
use bytes::Bytes;
use hexhall_proto::descriptors;
use http::header::CONTENT_TYPE;
use serde_json::{Map, Value, json};
use utoipa_swagger_ui::{Config, SwaggerUi};

use self::{comments::comment, schema::Schemas};
use crate::{connect, rest::Routes};

const PATH: &str = "/openapi.json";

pub(crate) fn router(routes: &Routes) -> Router {
    let document = Bytes::from(format!("{:#}\n", document(routes)));
    let explorer = Config::from(PATH).validator_url("none").persist_authorization(true);
    Router::new()
        .route(PATH, get(async move || ([(CONTENT_TYPE, "application/json")], document)))
        .merge(SwaggerUi::new("/docs").config(explorer))
}

fn document(routes: &Routes) -> Value {
    let rpcs = descriptors().services().flat_map(|service| service.methods().collect::<Vec<_>>());
    let mut schemas = Schemas::new(rpcs.map(|rpc| rpc.input()));
    let mut paths: BTreeMap<String, Map<String, Value>> = BTreeMap::new();
    for route in routes.iter() {
        let operation = operation::describe(route, &mut schemas);
        let method = route.method.as_str().to_lowercase();
        paths.entry(route.template()).or_default().insert(method, operation);
    }
    let mut schema = |name: &str| descriptors().get_message_by_name(name).map(|message| schemas.message(&message));
    let socket = json!({
        "path": connect::socket::PATH,
        "description": "Each message is one of these, as JSON.",
        "request": schema("hexhall.v1.ConnectRequest"),
        "response": schema("hexhall.v1.ConnectResponse"),
    });
    let webhooks = webhooks::describe(schema("hexhall.v1.WebhookPayload"));
    let tags = descriptors()
        .services()
        .map(|service| json!({"name": service.name(), "description": comment(&service.parent_file(), service.path())}));
    json!({
        "openapi": "3.1.0",
        "info": {
            "title": "Hexhall",
            "version": env!("CARGO_PKG_VERSION"),
            "description": "Catan as a service. Get a token from `POST /v1/guests`, and send it as \
                `Authorization: Bearer TOKEN`. Ignore fields, enum values and events that you do \
                not know: later versions add them.",
            "license": {"name": env!("CARGO_PKG_LICENSE"), "identifier": env!("CARGO_PKG_LICENSE")},
        },
        "servers": [{"url": "/"}],
        "security": [{"bearer": []}, {}],
        "tags": tags.collect::<Value>(),
        "paths": paths,
        "webhooks": webhooks,
        "x-websocket": socket,
        "components": {
            "securitySchemes": {"bearer": {
                "type": "http",
                "scheme": "bearer",
                "description": "A player's token or an API key.",
            }},
            "schemas": schemas.finish(),
        },
    })
}
