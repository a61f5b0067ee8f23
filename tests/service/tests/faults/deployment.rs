//! Two nodes and a separate projection, which reach one Postgres through the proxy.

use std::{
    cell::{Cell, RefCell},
    process::Command,
    rc::Rc,
    sync::LazyLock,
};

use hexhall_service_tests::{Client, TestApp};
use http::Method;
use reqwest::RequestBuilder;
use rustix::process::Signal;
use serde_json::{Value, json};
use tokio::sync::watch;

use crate::{
    postgres::Postgres,
    proxy::{Loss, Proxy},
};

pub(crate) const QUEUE: &str = "base-3";

/// The path of the library that lets a test step a node's clock.
static CLOCK_SHIM: LazyLock<String> = LazyLock::new(|| {
    if !cfg!(target_os = "linux") {
        return String::new();
    }
    let library = concat!(env!("CARGO_TARGET_TMPDIR"), "/clock_shim.so");
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/faults/clock_shim.c");
    // Under another name first, since the nodes of another run may have the library open.
    let built = format!("{library}.{}", std::process::id());
    assert!(Command::new("cc").args(["-shared", "-fPIC", "-o", &built, source, "-ldl"]).status().unwrap().success());
    std::fs::rename(built, library).unwrap();
    library.to_owned()
});

/// The options of every game: the shortest that is still won by building.
pub(crate) fn options() -> Value {
    json!({"victoryPoints": 3})
}

pub(crate) struct Deployment {
    pub(crate) nodes: [Node; 2],
    pub(crate) projection: Node,
    pub(crate) proxy: Proxy,
    postgres: RefCell<Rc<Postgres>>,
    /// The clock of every game.
    pub(crate) clock: Value,
    /// How many moves have been acknowledged.
    pub(crate) moves: Cell<usize>,
    /// How many games were made to see whether the service works.
    pub(crate) trials: Cell<usize>,
}

impl Deployment {
    /// A deployment on which no clock runs out.
    pub(crate) async fn on(postgres: Postgres) -> Self {
        Self::with_clock(postgres, 86_400).await
    }

    /// Starts all three processes at once, so that they also race to migrate.
    pub(crate) async fn with_clock(postgres: Postgres, decision_seconds: u32) -> Self {
        let (proxy, clock) = (Proxy::to(postgres.socket()).await, json!({"decisionSeconds": decision_seconds}));
        let (url, serving) = (proxy.url(), "gateway,command,matchmaking");
        let start = |roles| Node::start(&url, roles, &clock);
        let (first, second, projection) = tokio::join!(start(serving), start(serving), start("projection"));
        let (postgres, moves, trials) = (RefCell::new(Rc::new(postgres)), Cell::new(0), Cell::new(0));
        Self { nodes: [first, second], projection, proxy, postgres, clock, moves, trials }
    }

    /// The primary.
    pub(crate) fn postgres(&self) -> Rc<Postgres> {
        self.postgres.borrow().clone()
    }

    /// Promotes a replica, and sends new connections there. Returns the old primary.
    pub(crate) async fn switch_to(&self, replica: Postgres) -> Postgres {
        replica.promote().await;
        self.proxy.point_at(Some(replica.socket()));
        Rc::into_inner(self.postgres.replace(Rc::new(replica))).unwrap()
    }

    /// Cuts the primary off, and promotes a replica.
    pub(crate) async fn fail_over(&self, replica: Postgres) {
        self.proxy.point_at(Some("/nonexistent".into()));
        self.proxy.lose_connections(Loss::Closed);
        self.switch_to(replica).await.stop().await;
    }

    /// Kills every process but Postgres.
    pub(crate) fn into_postgres(self) -> Postgres {
        Rc::into_inner(self.postgres.into_inner()).unwrap()
    }
}

pub(crate) struct Node {
    pub(crate) app: TestApp,
    client: Client,
    /// Whether a balancer would send it calls.
    up: watch::Sender<bool>,
}

impl Node {
    pub(crate) async fn start(database_url: &str, roles: &str, clock: &Value) -> Self {
        // Nothing in it but the clock runs out during a test.
        let ladder = json!({
            "queues": [{
                "id": QUEUE,
                "options": options(),
                "confirmSeconds": 600,
                "ticketSeconds": 86_400,
                "clock": clock,
            }],
            "seasons": [{
                "id": "always",
                "startTime": "2000-01-01T00:00:00Z",
                "endTime": "2200-01-01T00:00:00Z",
            }],
        });
        let flags = ["--roles", roles, "--ladder", &ladder.to_string()];
        let app = TestApp::on(database_url, &flags, &[("LD_PRELOAD", &CLOCK_SHIM)]).await;
        Self { client: app.anonymous(), app, up: watch::Sender::new(true) }
    }

    /// A request, unless the node is down: by now its port may be another program's.
    pub(crate) fn request(&self, method: Method, path: &str) -> Option<RequestBuilder> {
        self.up.borrow().then(|| self.client.request(method, path))
    }

    pub(crate) fn kill(&self) {
        self.up.send_replace(false);
        self.app.kill();
    }

    pub(crate) async fn kill_and_restart(&self) {
        self.kill();
        self.app.restart().await;
        self.up.send_replace(true);
    }

    pub(crate) fn freeze(&self) {
        self.app.signal(Signal::STOP);
        self.up.send_replace(false);
    }

    pub(crate) fn thaw(&self) {
        self.app.signal(Signal::CONT);
        self.up.send_replace(true);
    }

    /// Sets its wall clock an hour ahead, or right again. It does nothing outside Linux.
    pub(crate) fn step_clock(&self) {
        if !CLOCK_SHIM.is_empty() {
            self.app.signal(Signal::USR2);
        }
    }

    /// Waits for a reply, unless the node goes down: a balancer would then drop the call.
    pub(crate) async fn while_up<T>(&self, reply: impl Future<Output = T>) -> Option<T> {
        let mut up = self.up.subscribe();
        tokio::select! {
            biased;
            reply = reply => Some(reply),
            _ = up.wait_for(|up| !up) => None,
        }
    }
}
