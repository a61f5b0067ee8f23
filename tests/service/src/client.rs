//! One caller, over REST.

use std::sync::{Arc, RwLock};

use http::{HeaderMap, Method};
use reqwest::RequestBuilder;
use serde_json::Value;

use crate::{Grpc, PATIENCE, Sse, TestApp, grpc};

/// One caller: a player, an app, or nobody.
#[derive(Clone)]
pub struct Client {
    /// The id of the player or the app.
    pub id: String,
    /// The token. It is empty for nobody.
    pub token: String,
    url: Arc<RwLock<String>>,
    http: reqwest::Client,
}

/// A whole REST reply.
#[derive(Debug)]
pub struct Reply {
    /// The HTTP status.
    pub status: u16,
    /// The headers.
    pub headers: HeaderMap,
    /// The body.
    pub text: String,
}

impl Client {
    pub(crate) fn new(url: Arc<RwLock<String>>, id: &str, token: &str) -> Self {
        #[allow(deprecated, reason = "ring is the provider that sqlx is built with")]
        rustls::crypto::ring::default_provider().install_default().ok();
        // With no roots to trust, it spares every client the reading of the system's.
        let http = reqwest::Client::builder().no_proxy().tls_certs_only([]).read_timeout(PATIENCE);
        Self { id: id.to_owned(), token: token.to_owned(), url, http: http.build().unwrap() }
    }

    /// The same caller, talking to another node.
    pub fn via(&self, node: &TestApp) -> Self {
        node.client(&self.id, &self.token)
    }

    /// Nobody, at the same node.
    pub fn without_token(&self) -> Self {
        Self { id: String::new(), token: String::new(), ..self.clone() }
    }

    /// A request with this caller's token, to finish by hand and pass to [`Reply::to`].
    pub fn request(&self, method: Method, path: &str) -> RequestBuilder {
        let request = self.http.request(method, self.url.read().unwrap().clone() + path);
        match self.token.as_str() {
            "" => request,
            token => request.bearer_auth(token),
        }
    }

    /// Sends a GET.
    pub async fn get(&self, path: &str) -> Reply {
        Reply::to(self.request(Method::GET, path)).await
    }

    /// Sends a POST.
    pub async fn post(&self, path: &str, body: Value) -> Reply {
        Reply::to(self.request(Method::POST, path).json(&body)).await
    }

    /// Sends a PATCH.
    pub async fn patch(&self, path: &str, body: Value) -> Reply {
        Reply::to(self.request(Method::PATCH, path).json(&body)).await
    }

    /// Sends a PUT.
    pub async fn put(&self, path: &str) -> Reply {
        Reply::to(self.request(Method::PUT, path)).await
    }

    /// Sends a PUT with a body.
    pub async fn set(&self, path: &str, body: Value) -> Reply {
        Reply::to(self.request(Method::PUT, path).json(&body)).await
    }

    /// The same player with a personal token that has these scopes.
    pub async fn scoped(&self, scopes: &[&str]) -> Self {
        let made = self.post("/v1/me/tokens", serde_json::json!({"name": "test", "scopes": scopes})).await.ok();
        Self { token: made["token"].as_str().unwrap().to_owned(), ..self.clone() }
    }

    /// Sends a DELETE.
    pub async fn delete(&self, path: &str) -> Reply {
        Reply::to(self.request(Method::DELETE, path)).await
    }

    /// Opens a stream of server-sent events, which must succeed.
    pub async fn stream(&self, path: &str) -> Sse {
        Sse::open(self.request(Method::GET, path)).await
    }

    /// A new gRPC connection with this caller's token, for any generated client's `new`.
    pub fn grpc(&self) -> Grpc {
        grpc::connect(self.url.read().unwrap().clone(), &self.token)
    }
}

impl Reply {
    /// Sends a request and reads all of its reply.
    pub async fn to(request: RequestBuilder) -> Self {
        Self::read(request.send().await.expect("the server answers")).await
    }

    pub(crate) async fn read(response: reqwest::Response) -> Self {
        Self {
            status: response.status().as_u16(),
            headers: response.headers().clone(),
            text: response.text().await.expect("the reply arrives whole"),
        }
    }

    /// The body as JSON, or null.
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.text).unwrap_or_default()
    }

    /// The reason of an error, or nothing.
    pub fn reason(&self) -> String {
        let reason = &self.json()["error"]["details"][0]["reason"];
        reason.as_str().unwrap_or_default().to_owned()
    }

    /// Asserts success, and returns the body.
    #[track_caller]
    pub fn ok(&self) -> Value {
        assert_eq!(self.status, 200, "{}", self.text);
        self.json()
    }

    /// Asserts an error of this status and reason, and returns its message.
    #[track_caller]
    pub fn refused(&self, status: u16, reason: &str) -> String {
        assert_eq!((self.status, self.reason().as_str()), (status, reason), "{:.2000}", self.text);
        self.json()["error"]["message"].as_str().unwrap().to_owned()
    }
}
