//! Two nodes and a separate projection, which reach one Postgres through the proxy.

use std::cell::Cell;

use hexhall_service_tests::{Client, TestApp};
use http::Method;
use reqwest::RequestBuilder;
use serde_json::{Value, json};

use crate::{postgres::Postgres, proxy::Proxy};

pub(crate) const QUEUE: &str = "base-3";

/// The options of every game: the shortest that is still won by building.
pub(crate) fn options() -> Value {
    json!({"victoryPoints": 3})
}

pub(crate) struct Deployment {
    pub(crate) nodes: [Node; 2],
    pub(crate) projection: Node,
    pub(crate) proxy: Proxy,
    pub(crate) postgres: Postgres,
    /// How many moves have been acknowledged.
    pub(crate) moves: Cell<usize>,
}

impl Deployment {
    /// Starts all three processes at once, so that they also race to migrate.
    pub(crate) async fn on(postgres: Postgres) -> Self {
        let proxy = Proxy::to(postgres.socket()).await;
        let (url, serving) = (proxy.url(), "gateway,command,matchmaking");
        let (first, second, projection) =
            tokio::join!(Node::start(&url, serving), Node::start(&url, serving), Node::start(&url, "projection"),);
        Self { nodes: [first, second], projection, proxy, postgres, moves: Cell::new(0) }
    }

    /// Kills every process but Postgres.
    pub(crate) fn into_postgres(self) -> Postgres {
        self.postgres
    }
}

pub(crate) struct Node {
    pub(crate) app: TestApp,
    client: Client,
    up: Cell<bool>,
}

impl Node {
    async fn start(database_url: &str, roles: &str) -> Self {
        // Nothing in it runs out during a test.
        let ladder = json!({
            "queues": [{
                "id": QUEUE,
                "options": options(),
                "confirmSeconds": 600,
                "ticketSeconds": 86_400,
                "clock": {"decisionSeconds": 86_400},
            }],
            "seasons": [{
                "id": "always",
                "startTime": "2000-01-01T00:00:00Z",
                "endTime": "2200-01-01T00:00:00Z",
            }],
        });
        let flags = ["--roles", roles, "--ladder", &ladder.to_string()];
        let app = TestApp::on(database_url, &flags, &[]).await;
        Self { client: app.anonymous(), app, up: Cell::new(true) }
    }

    /// A request, unless the node is down: by now its port may be another program's.
    pub(crate) fn request(&self, method: Method, path: &str) -> Option<RequestBuilder> {
        self.up.get().then(|| self.client.request(method, path))
    }

    pub(crate) fn kill(&self) {
        self.up.set(false);
        self.app.kill();
    }

    pub(crate) async fn kill_and_restart(&self) {
        self.kill();
        self.app.restart().await;
        self.up.set(true);
    }
}
