//! A receiver of webhooks on loopback.

use std::sync::{Arc, Mutex};

use axum::{Router, response::IntoResponse};
use hexhall_service_tests::eventually;
use http::{HeaderMap, StatusCode};
use serde_json::Value;
use tokio::net::TcpListener;

#[derive(Clone)]
pub(crate) enum Answer {
    Accept,
    /// With this `Retry-After`.
    Busy(&'static str),
    Fail,
    Gone,
    Hang,
    Redirect(String),
}

#[derive(Clone, Debug)]
pub(crate) struct Request {
    pub(crate) id: String,
    pub(crate) signature: String,
    pub(crate) body: Value,
    pub(crate) accepted: bool,
}

pub(crate) struct Receiver {
    pub(crate) url: String,
    answer: Arc<Mutex<Answer>>,
    requests: Arc<Mutex<Vec<Request>>>,
}

impl Receiver {
    pub(crate) async fn start(answer: Answer) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let this = Self {
            url: format!("http://{}/hook", listener.local_addr().unwrap()),
            answer: Arc::new(Mutex::new(answer)),
            requests: Arc::default(),
        };
        let (answer, requests) = (this.answer.clone(), this.requests.clone());
        let handler = async move |headers: HeaderMap, body: String| {
            let answer = answer.lock().unwrap().clone();
            requests.lock().unwrap().push(Request {
                id: headers["webhook-id"].to_str().unwrap().to_owned(),
                signature: headers["webhook-signature"].to_str().unwrap().to_owned(),
                body: serde_json::from_str(&body).unwrap_or_default(),
                accepted: matches!(answer, Answer::Accept),
            });
            match answer {
                Answer::Accept => StatusCode::NO_CONTENT.into_response(),
                Answer::Busy(wait) => (StatusCode::TOO_MANY_REQUESTS, [("retry-after", wait)]).into_response(),
                Answer::Gone => StatusCode::GONE.into_response(),
                Answer::Fail => StatusCode::BAD_GATEWAY.into_response(),
                Answer::Hang => std::future::pending().await,
                Answer::Redirect(to) => axum::response::Redirect::temporary(&to).into_response(),
            }
        };
        tokio::spawn(axum::serve(listener, Router::new().fallback(handler)).into_future());
        this
    }

    pub(crate) fn answer(&self, answer: Answer) {
        *self.answer.lock().unwrap() = answer;
    }

    pub(crate) fn requests(&self) -> Vec<Request> {
        self.requests.lock().unwrap().clone()
    }

    pub(crate) async fn wait_for(&self, what: &str, wanted: impl Fn(&Request) -> bool) -> Request {
        eventually(what, async || self.requests().into_iter().find(&wanted)).await
    }

    /// The data of the first accepted delivery of this type.
    pub(crate) async fn data_of(&self, kind: &str) -> Value {
        let found = self.wait_for(kind, |request| request.accepted && request.body["type"] == kind);
        found.await.body["data"].take()
    }
}
