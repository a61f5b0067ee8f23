//! Calls any RPC by its name, with a request in JSON.

use hexhall_proto::{descriptors, json};
use hexhall_service_tests::{Client, Connection, reason};
use prost_reflect::{DynamicMessage, MethodDescriptor};
use serde_json::{Value, json};
use tonic::{Request, client::Grpc};
use tonic_prost::ProstCodec;

use crate::{table::OK, world::World};

#[derive(Clone, Copy)]
pub(crate) enum Protocol {
    Rest,
    Grpc,
    /// Inside `Connect`, with the token in the header.
    GrpcConnection,
    /// Inside a WebSocket, with the token in its first message.
    Socket,
}

pub(crate) fn rpcs() -> impl Iterator<Item = MethodDescriptor> {
    descriptors().services().flat_map(|service| service.methods().collect::<Vec<_>>())
}

impl Protocol {
    pub(crate) fn carries(self, rpc: &str) -> bool {
        matches!(self, Self::Rest | Self::Grpc) || item_of(rpc).is_some()
    }

    /// `OK` or the error's reason, and what text the reply has. A stream is only opened.
    pub(crate) async fn call(self, world: &World, caller: &Client, name: &str, request: &Value) -> (String, String) {
        let rpc = rpcs().find(|rpc| rpc.name() == name).unwrap_or_else(|| panic!("no RPC {name}"));
        match self {
            Protocol::Rest if rpc.is_client_streaming() => match Connection::socket(caller, "").await {
                Ok(_) => (OK.to_owned(), String::new()),
                Err(reply) => (reply.reason(), reply.text),
            },
            Protocol::GrpcConnection => match Connection::grpc(caller).await {
                Ok(mut connection) => over_connection(&mut connection, name, request).await,
                Err(status) => (reason(&status), String::new()),
            },
            Protocol::Socket => {
                let mut connection = Connection::socket(&caller.without_token(), "").await.unwrap();
                if !caller.token.is_empty() {
                    let answer = connection.ask(json!({"authenticate": {"token": caller.token}})).await;
                    if answer["error"].is_object() {
                        return outcome(&answer);
                    }
                }
                over_connection(&mut connection, name, request).await
            }
            Protocol::Rest => over_rest(&world.openapi, caller, &rpc, request).await,
            Protocol::Grpc => over_grpc(caller, &rpc, request).await,
        }
    }
}

/// The name of the item of `Connect` that stands for an RPC.
fn item_of(rpc: &str) -> Option<String> {
    let request = descriptors().get_message_by_name("hexhall.v1.ConnectRequest").unwrap();
    let mut items = request.fields();
    let item = items.find(|item| item.kind().as_message().is_some_and(|of| of.name() == format!("{rpc}Request")));
    item.map(|item| item.json_name().to_owned())
}

async fn over_connection(connection: &mut Connection, rpc: &str, request: &Value) -> (String, String) {
    outcome(&connection.ask(json!({"call": 1, item_of(rpc).unwrap(): request})).await)
}

fn outcome(answer: &Value) -> (String, String) {
    (answer["error"]["reason"].as_str().unwrap_or(OK).to_owned(), answer.to_string())
}

async fn over_grpc(caller: &Client, rpc: &MethodDescriptor, request: &Value) -> (String, String) {
    let request = Request::new(json::read(&rpc.input(), request).unwrap());
    let path = format!("/{}/{}", rpc.parent_service().full_name(), rpc.name()).parse().unwrap();
    let mut grpc = Grpc::new(caller.grpc());
    grpc.ready().await.unwrap();
    match grpc.server_streaming(request, path, ProstCodec::<DynamicMessage, ()>::default()).await {
        Ok(_) => (OK.to_owned(), String::new()),
        Err(status) => (reason(&status), status.message().to_owned()),
    }
}

async fn over_rest(openapi: &Value, caller: &Client, rpc: &MethodDescriptor, request: &Value) -> (String, String) {
    let paths = openapi["paths"].as_object().unwrap().iter();
    let mut operations = paths.flat_map(|(path, item)| item.as_object().unwrap().iter().map(move |op| (path, op)));
    let (path, (method, operation)) = operations.find(|(_, (_, op))| op["operationId"] == rpc.name()).unwrap();

    let (mut path, mut query) = (path.clone(), String::new());
    for (name, value) in request.as_object().unwrap() {
        let (variable, value) = (format!("{{{name}}}"), value.to_string().replace('"', ""));
        if path.contains(&variable) {
            path = path.replace(&variable, &value);
        } else if operation["requestBody"].is_null() {
            query += &format!("{name}={value}&");
        }
    }
    let mut builder = caller.request(method.to_uppercase().parse().unwrap(), &format!("{path}?{query}"));
    if !operation["requestBody"].is_null() {
        builder = builder.json(request);
    }
    let response = builder.send().await.unwrap();
    if response.status().is_success() && rpc.is_server_streaming() {
        return (OK.to_owned(), String::new());
    }
    let is_csv = response.headers()["content-type"].as_bytes().starts_with(b"text/csv");
    let text = response.text().await.unwrap();
    let reply: Value = if is_csv { Value::Null } else { serde_json::from_str(&text).unwrap() };
    let outcome = reply.get("error").map_or(OK, |error| error["details"][0]["reason"].as_str().unwrap());
    (outcome.to_owned(), text)
}
