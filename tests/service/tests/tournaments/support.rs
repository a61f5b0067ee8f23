//! A tournament under test, and players who outlast a dying node.

use std::time::Duration;

use hexhall_service_tests::{Client, TestApp, eventually};
use reqwest::Method;
use serde_json::{Value, json};

pub(crate) fn items(value: &Value) -> &[Value] {
    value.as_array().unwrap_or_else(|| panic!("no array: {value}"))
}

pub(crate) fn text(value: &Value) -> String {
    value.as_str().unwrap_or_else(|| panic!("no text: {value}")).to_owned()
}

pub(crate) async fn guests(app: &TestApp, count: usize) -> Vec<Client> {
    let mut guests = Vec::new();
    for number in 0..count {
        guests.push(app.guest(&format!("Guest {number}")).await);
    }
    guests
}

/// Sends a request until a node answers it.
pub(crate) async fn insist(client: &Client, path: &str, body: Option<Value>) -> Value {
    let attempt = async || {
        let request = match &body {
            Some(body) => client.request(Method::POST, path).json(body),
            None => client.request(Method::GET, path),
        };
        request.send().await.ok().filter(|reply| reply.status() != 503)?.json().await.ok()
    };
    eventually(path, attempt).await
}

pub(crate) struct Cup {
    pub(crate) id: String,
    pub(crate) organiser: Client,
}

impl Cup {
    /// Unless the settings say otherwise, its games are short, and nothing in it runs out.
    pub(crate) async fn create(organiser: &Client, settings: Value) -> Self {
        let mut request = json!({
            "name": "Cup",
            "options": {"victoryPoints": 3},
            "clock": {"decisionSeconds": 3600},
            "breakSeconds": 0,
            "confirmSeconds": 600,
        });
        request.as_object_mut().unwrap().extend(settings.as_object().unwrap().clone());
        let id = text(&organiser.post("/v1/tournaments", request).await.ok()["tournament"]["id"]);
        Self { id, organiser: organiser.clone() }
    }

    pub(crate) async fn started(organiser: &Client, settings: Value, players: &[Client]) -> Self {
        let cup = Self::create(organiser, settings).await;
        for player in players {
            player.post(&cup.path("/join"), json!({})).await.ok();
        }
        organiser.post(&cup.path("/start"), json!({})).await.ok();
        cup
    }

    pub(crate) fn path(&self, rest: &str) -> String {
        format!("/v1/tournaments/{}{rest}", self.id)
    }

    pub(crate) async fn read(&self) -> Value {
        insist(&self.organiser, &self.path(""), None).await["tournament"].take()
    }

    /// One of its lists, such as "tables".
    pub(crate) async fn list(&self, name: &str) -> Vec<Value> {
        items(&insist(&self.organiser, &self.path(&format!("/{name}")), None).await[name]).to_vec()
    }

    pub(crate) async fn round(&self, round: i64) -> Vec<Value> {
        let seated = async || {
            let tables = Vec::from_iter(self.list("tables").await.into_iter().filter(|table| table["round"] == round));
            Some(tables).filter(|tables| !tables.is_empty())
        };
        eventually("the round is seated", seated).await
    }

    pub(crate) async fn until(&self, status: &str) -> Value {
        let status = format!("TOURNAMENT_STATUS_{status}");
        eventually(&status, async || Some(self.read().await).filter(|cup| cup["status"] == status)).await
    }

    pub(crate) async fn line_of(&self, player: &Client) -> Value {
        self.list("standings").await.into_iter().find(|line| line["player"]["id"] == player.id).unwrap()
    }
}

pub(crate) fn game_of(table: &Value) -> String {
    format!("/v1/games/{}", text(&table["gameId"]))
}

/// Those of `players` who were seated at a table, in its order.
pub(crate) fn seated_at<'a>(table: &Value, players: &'a [Client]) -> Vec<&'a Client> {
    items(&table["playerIds"]).iter().filter_map(|id| players.iter().find(|player| *id == player.id)).collect()
}

pub(crate) async fn join_all(table: &Value, players: &[Client]) {
    for player in seated_at(table, players) {
        let reply = insist(player, &format!("{}/join", game_of(table)), Some(json!({}))).await;
        assert!(reply["game"].is_object(), "{reply}");
    }
}

/// Plays for those at a table until its game ends. Each builds whatever they can.
pub(crate) async fn play_out(table: &Value, players: &[Client]) {
    let (path, seated) = (game_of(table), seated_at(table, players));
    let mut game = Value::Null;
    while game["result"].is_null() {
        let awaited = game["awaitedSeats"].as_array().into_iter().flatten();
        let awaited = awaited.map(|seat| &game["seats"][seat.as_u64().unwrap() as usize]);
        let mut people = awaited.filter(|seat| seat["controller"] == "CONTROLLER_PLAYER");
        let mover = people.find_map(|seat| seated.iter().find(|player| seat["player"]["id"] == player.id));
        let Some(mover) = mover.filter(|_| game["status"] == "GAME_STATUS_PLAYING") else {
            tokio::time::sleep(Duration::from_millis(50)).await;
            game = insist(seated[0], &path, None).await["game"].take();
            continue;
        };
        let own = game["seats"][game["you"]["seat"].as_u64().unwrap() as usize]["player"]["id"] == mover.id;
        game = match choose(&game).filter(|_| own) {
            Some(action) => insist(mover, &format!("{path}/actions"), Some(action)).await["game"].take(),
            None => insist(mover, &path, None).await["game"].take(),
        };
    }
}

fn choose(game: &Value) -> Option<Value> {
    let (actions, version) = (items(&game["you"]["legalActions"]), game["version"].as_u64().unwrap() as usize);
    let one_of = |kind: &str| {
        let some: Vec<&Value> = actions.iter().filter(|action| action[kind].is_object()).collect();
        some.get(version * 7 % some.len().max(1)).copied()
    };
    let liked = ["buildCity", "buildSettlement", "buyDevelopmentCard", "buildRoad", "roll", "tradeWithBank", "endTurn"];
    let action = liked.into_iter().find_map(one_of).or(actions.first())?;
    Some(json!({"action": action, "expectedVersion": version}))
}

/// All but the first at a table resign, from the last on, and the first claims the win.
pub(crate) async fn concede(table: &Value, players: &[Client]) {
    join_all(table, players).await;
    let seated = seated_at(table, players);
    for player in seated[1..].iter().rev() {
        player.post(&format!("{}/actions", game_of(table)), json!({"action": {"resign": {}}})).await.ok();
    }
    seated[0].post(&format!("{}/claim", game_of(table)), json!({})).await.ok();
}
