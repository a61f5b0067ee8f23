//! Ways to set up and play games.

use hexhall_service_tests::{Client, Reply, TestApp, eventually};
use serde_json::{Value, json};

/// A game's address.
#[derive(Clone)]
pub(crate) struct Game {
    pub(crate) id: String,
}

impl Game {
    pub(crate) async fn create(host: &Client, request: Value) -> Self {
        Self::of(&host.post("/v1/games", request).await.ok())
    }

    pub(crate) fn of(reply: &Value) -> Self {
        Self { id: reply["game"]["id"].as_str().unwrap().to_owned() }
    }

    /// A started game of new guests, who are returned in turn order.
    pub(crate) async fn among(app: &TestApp, people: usize, request: Value) -> (Self, Vec<Client>) {
        let mut players = guests(app, people).await;
        let created = players[0].post("/v1/games", request).await.ok();
        let game = Self::of(&created);
        for player in &players[1..] {
            game.post(player, "/join", json!({"inviteCode": created["game"]["inviteCode"]})).await.ok();
        }
        let seats = game.view(&players[0]).await["seats"].clone();
        players.sort_by_key(|player| items(&seats).iter().position(|seat| seat["player"]["id"] == player.id.as_str()));
        (game, players)
    }

    pub(crate) fn path(&self, rest: &str) -> String {
        format!("/v1/games/{}{rest}", self.id)
    }

    pub(crate) async fn get(&self, client: &Client, rest: &str) -> Reply {
        client.get(&self.path(rest)).await
    }

    pub(crate) async fn post(&self, client: &Client, rest: &str, body: Value) -> Reply {
        client.post(&self.path(rest), body).await
    }

    pub(crate) async fn view(&self, client: &Client) -> Value {
        self.get(client, "").await.ok()["game"].take()
    }

    pub(crate) async fn act(&self, client: &Client, action: Value) -> Reply {
        self.post(client, "/actions", json!({"action": action})).await
    }

    pub(crate) async fn resign(&self, client: &Client) -> Value {
        self.act(client, json!({"resign": {}})).await.ok()["game"].take()
    }

    /// Waits until the client's view is as wanted.
    pub(crate) async fn until(&self, client: &Client, what: &str, wanted: impl Fn(&Value) -> bool) -> Value {
        eventually(what, async || Some(self.view(client).await).filter(&wanted)).await
    }

    /// Waits for one of the players to be awaited, and makes their first legal move.
    pub(crate) async fn step(&self, players: &[Client]) -> Value {
        eventually("a move", async || {
            for player in players {
                let you = self.view(player).await["you"].take();
                if you["decisionId"].is_number() {
                    return Some(self.act(player, you["legalActions"][0].clone()).await.ok());
                }
            }
            None
        })
        .await
    }

    /// Plays until setup is over.
    pub(crate) async fn finish_setup(&self, players: &[Client]) {
        let in_setup = |game: &Value| game["turn"]["kind"] == "setup";
        for _ in 0..4 * players.len() {
            self.step(players).await;
        }
        self.until(&players[0], "the end of setup", |game| !in_setup(game)).await;
    }

    /// Every update, through every page.
    pub(crate) async fn updates(&self, client: &Client, query: &str) -> Vec<Value> {
        let (mut updates, mut token) = (Vec::new(), String::new());
        loop {
            let page = self.get(client, &format!("/updates?pageToken={token}&{query}")).await.ok();
            updates.extend_from_slice(items(&page["updates"]));
            token = page["nextPageToken"].as_str().unwrap().to_owned();
            if token.is_empty() {
                return updates;
            }
        }
    }
}

pub(crate) async fn guests(app: &TestApp, count: usize) -> Vec<Client> {
    let mut guests = Vec::new();
    for name in &["Ann", "Bo", "Cy", "Di", "Eli", "Flo", "Gus", "Hal"][..count] {
        guests.push(app.guest(name).await);
    }
    guests
}

pub(crate) fn items(array: &Value) -> &[Value] {
    array.as_array().unwrap_or_else(|| panic!("not an array: {array}"))
}

pub(crate) fn is_over(game: &Value) -> bool {
    game["result"].is_object()
}

/// The bodies of the events of one kind, such as "/cardsMoved" or "/table/timeRanOut".
pub(crate) fn events(updates: &[Value], kind: &str) -> Vec<Value> {
    let events = updates.iter().flat_map(|update| items(&update["events"]));
    events.filter_map(|event| event.pointer(kind).cloned()).collect()
}

/// A three-seat sandbox in which seat 0 is to move.
pub(crate) async fn sandbox(host: &Client, rolled: bool, seats: Value) -> Game {
    let position = json!({"activeSeat": 0, "rolled": rolled, "seats": seats});
    Game::create(host, json!({"players": 3, "sandbox": {"position": position}})).await
}

/// Waits until every record has been projected.
pub(crate) async fn projected(app: &TestApp) {
    let pool = app.pool().await;
    eventually("the projection", async || hexhall_store::outbox::is_empty(&pool).await.unwrap().then_some(())).await;
}
