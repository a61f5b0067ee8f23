//! A client that behaves as docs/clients.md asks: it plays from its stream, resumes that after the
//! last version, and repeats a call until it gets an answer. Each attempt goes to a random node.
//! Every other player follows and moves over `Connect`.

use std::time::{Duration, Instant};

use hexhall_service_tests::{Connection, PATIENCE};
use http::{Method, StatusCode};
use rand::{SeedableRng, rngs::StdRng, seq::IndexedRandom};
use reqwest::Response;
use serde_json::{Value, json};
use tokio::time::{sleep, timeout};

use crate::deployment::{Deployment, Node, QUEUE, options};
use crate::updates::Updates;

const BACK_OFF: Duration = Duration::from_millis(100);
/// Simple play can go on for thousands of moves, so from this version on everybody resigns.
const RESIGN_AT: usize = 80;
const LIKED: [&str; 5] = ["buildCity", "buildSettlement", "buyDevelopmentCard", "roll", "endTurn"];

/// A guest who plays one game, and remembers what the service said about it.
pub(crate) struct Player {
    pub(crate) id: String,
    pub(crate) game: String,
    pub(crate) ranked: bool,
    /// The link of each update that the stream gave.
    pub(crate) links: Vec<String>,
    /// The command id and the version of each acknowledged move.
    pub(crate) moves: Vec<(String, u64)>,
    /// The reply to the last move, until the stream has shown the same.
    reply: Option<Value>,
    resigned: bool,
    /// Whether the log may go back. If so, the player reads the game anew whenever a stream breaks.
    pub(crate) expects_loss: bool,
    over_connect: bool,
    token: String,
    random: StdRng,
}

impl Player {
    pub(crate) async fn sign_up(service: &Deployment, seed: u64) -> Self {
        let mut player = Self {
            id: String::new(),
            game: String::new(),
            ranked: false,
            links: Vec::new(),
            moves: Vec::new(),
            reply: None,
            resigned: false,
            expects_loss: false,
            over_connect: seed % 2 == 1,
            token: String::new(),
            random: StdRng::seed_from_u64(seed),
        };
        let request = json!({"displayName": "Guest", "requestId": format!("{seed:032x}")});
        let login = player.post(service, "/v1/guests", request).await;
        (player.id, player.token) = (text(&login["player"]["id"]), text(&login["token"]));
        player
    }

    /// Queues, and confirms the match.
    pub(crate) async fn ranked(service: &Deployment, seed: u64) -> Self {
        let mut player = Self::sign_up(service, seed).await;
        player.ranked = true;
        let request = json!({"queue": QUEUE, "requestId": "ticket"});
        let mut ticket = player.post(service, "/v1/tickets", request).await;
        let path = format!("/v1/tickets/{}", text(&ticket["ticket"]["id"]));
        let started = Instant::now();
        while ticket["ticket"]["gameId"] == "" {
            assert!(started.elapsed() < PATIENCE, "no match for {ticket}");
            sleep(2 * BACK_OFF).await;
            ticket = player.get(service, &path).await;
        }
        player.join(service, &ticket["ticket"]["gameId"]).await;
        player
    }

    /// Starts a game of two guests and one of the server's bots.
    pub(crate) async fn casual(service: &Deployment, seeds: [u64; 2]) -> Vec<Self> {
        let mut host = Self::sign_up(service, seeds[0]).await;
        let mut guest = Self::sign_up(service, seeds[1]).await;
        let (options, clock) = (options(), &service.clock);
        let request = json!({"players": 3, "bots": ["easy"], "options": options, "clock": clock, "requestId": "game"});
        let created = host.post(service, "/v1/games", request).await;
        host.game = text(&created["game"]["id"]);
        guest.join(service, &created["game"]["id"]).await;
        vec![host, guest]
    }

    async fn join(&mut self, service: &Deployment, game: &Value) {
        self.game = text(game);
        self.post(service, &self.path("/join"), json!({})).await;
    }

    pub(crate) fn path(&self, rest: &str) -> String {
        format!("/v1/games/{}{rest}", self.game)
    }

    pub(crate) async fn play_to_the_end(&mut self, service: &Deployment) {
        self.play_until(service, usize::MAX).await;
    }

    /// Plays until the stream has given `version`, or the game is over. It may be called again.
    pub(crate) async fn play_until(&mut self, service: &Deployment, version: usize) {
        let mut progress = Instant::now();
        loop {
            if self.expects_loss {
                self.read_anew(service).await;
            }
            let path = self.path(&format!("/stream?after={}", self.links.len()));
            let (node, mut updates) = self.follow(service, &path).await;
            while let Some(update) = timeout(PATIENCE, node.while_up(updates.next()))
                .await
                .unwrap_or_else(|_| panic!("{path} stands still at {}", self.links.len()))
                .flatten()
            {
                // Leaving this update unread lets a later call answer it.
                if self.links.len() >= version {
                    return;
                }
                self.note(&update);
                if self.expects_loss && ends_the_game(&update) {
                    return;
                }
                if update["you"]["decisionId"].is_number() && !self.resigned {
                    self.answer(service, &update).await;
                }
                progress = Instant::now();
            }
            match updates.refusal {
                None => {}
                Some(StatusCode::NO_CONTENT) => return,
                Some(status) if self.expects_loss && status.is_client_error() => continue,
                Some(status) => panic!("{path} got {status}"),
            }
            assert!(progress.elapsed() < PATIENCE, "{path} keeps breaking");
            sleep(BACK_OFF).await;
        }
    }

    async fn follow<'a>(&mut self, service: &'a Deployment, path: &str) -> (&'a Node, Updates) {
        if !self.over_connect {
            let (node, response) = self.send(service, path, None).await;
            return (node, Updates::of_events(response));
        }
        let request = json!({"streamUpdates": {"id": self.game, "after": self.links.len()}});
        let (node, connection) = self.connect(service, request).await;
        (node, Updates::of_connection(connection))
    }

    /// Opens a WebSocket, and begins a call on it.
    async fn connect<'a>(&mut self, service: &'a Deployment, request: Value) -> (&'a Node, Connection) {
        loop {
            let (node, response) = self.send(service, "/v1/connect", None).await;
            assert_eq!(response.status(), StatusCode::SWITCHING_PROTOCOLS);
            if let Some(Some(mut connection)) = node.while_up(Connection::upgraded(response)).await {
                connection.send(request).await;
                return (node, connection);
            }
        }
    }

    async fn submit(&mut self, service: &Deployment, request: &Value) -> (StatusCode, Value) {
        if !self.over_connect {
            return self.call(service, &self.path("/actions"), Some(request)).await;
        }
        let (mut request, started) = (request.clone(), Instant::now());
        request["id"] = self.game.clone().into();
        loop {
            let (node, mut connection) = self.connect(service, json!({"submitAction": request})).await;
            let mut answer = node.while_up(connection.next()).await.flatten().unwrap_or_default();
            match answer["error"]["code"].as_u64().map(|code| StatusCode::from_u16(code as u16).unwrap()) {
                None if answer["submitAction"].is_object() => return (StatusCode::OK, answer["submitAction"].take()),
                None | Some(StatusCode::SERVICE_UNAVAILABLE) => sleep(BACK_OFF).await,
                Some(status) => return (status, json!({"error": {"details": [answer["error"]]}})),
            }
            assert!(started.elapsed() < PATIENCE, "no node takes {request}");
        }
    }

    /// Takes the log as it is now, but for its last update, which the stream is to bring.
    async fn read_anew(&mut self, service: &Deployment) {
        let (mut status, mut page) = (StatusCode::CONFLICT, Value::Null);
        while status == StatusCode::CONFLICT {
            (status, page) = self.call(service, &self.path("/updates"), None).await;
        }
        assert_eq!((status, &page["nextPageToken"]), (StatusCode::OK, &json!("")), "{page}");
        self.links = page["updates"].as_array().unwrap().iter().map(|update| text(&update["link"])).collect();
        self.links.pop();
        (self.reply, self.resigned) = (None, false);
    }

    fn note(&mut self, update: &Value) {
        assert_eq!(update["version"], self.links.len() + 1, "a gap or a repeat in the stream of {}", self.game);
        self.links.push(text(&update["link"]));
        if let Some(reply) = (self.reply).take_if(|reply| reply["version"] == update["version"]) {
            assert_eq!(reply["events"], update["events"]);
        }
    }

    async fn answer(&mut self, service: &Deployment, update: &Value) {
        let legal = update["you"]["legalActions"].as_array().unwrap();
        let of_kind = |kind: &&str| -> Vec<&Value> {
            let is_of_kind = |action: &&Value| action[kind].is_object();
            legal.iter().filter(is_of_kind).collect()
        };
        let liked = LIKED.iter().map(of_kind).find(|found| !found.is_empty());
        let (resigns, resign) = (self.links.len() >= RESIGN_AT, json!({"resign": {}}));
        let action = match &liked {
            _ if resigns => &resign,
            Some(liked) => liked.choose(&mut self.random).unwrap(),
            None => &legal[0],
        };
        let command_id = format!("after-{}", update["version"]);
        let request = json!({
            "action": action,
            "commandId": command_id,
            "expectedVersion": update["version"],
            "omitGame": true,
        });
        match self.submit(service, &request).await {
            (StatusCode::OK, reply) => {
                let version = reply["version"].as_u64().unwrap();
                self.moves.push((command_id, version));
                self.reply = Some(reply).filter(|_| !self.expects_loss);
                self.resigned = resigns;
                service.moves.set(service.moves.get() + 1);
            }
            // The stream is about to say that the position has been lost.
            (status, _) if self.expects_loss && status.is_client_error() => {}
            // Somebody moved at the same time, so another update is on its way.
            (_, refusal) => {
                assert_eq!(refusal["error"]["details"][0]["reason"], "STALE_VERSION", "{request} got {refusal}")
            }
        }
    }

    pub(crate) async fn get(&mut self, service: &Deployment, path: &str) -> Value {
        let (status, reply) = self.call(service, path, None).await;
        assert_eq!(status, StatusCode::OK, "{path}: {reply}");
        reply
    }

    async fn post(&mut self, service: &Deployment, path: &str, body: Value) -> Value {
        let (status, reply) = self.call(service, path, Some(&body)).await;
        assert_eq!(status, StatusCode::OK, "{path}: {reply}");
        reply
    }

    async fn call(&mut self, service: &Deployment, path: &str, body: Option<&Value>) -> (StatusCode, Value) {
        loop {
            let (node, response) = self.send(service, path, body).await;
            let status = response.status();
            if let Some(Ok(reply)) = node.while_up(response.bytes()).await {
                return (status, serde_json::from_slice(&reply).unwrap());
            }
        }
    }

    /// Repeats only after a 503 or a lost connection, so a 500 fails the test.
    async fn send<'a>(&mut self, service: &'a Deployment, path: &str, body: Option<&Value>) -> (&'a Node, Response) {
        let started = Instant::now();
        loop {
            let node = service.nodes.choose(&mut self.random).unwrap();
            let request = match body {
                Some(body) => node.request(Method::POST, path).map(|to| to.json(body)),
                None if path == "/v1/connect" => node.request(Method::GET, path).map(Connection::upgrade),
                None => node.request(Method::GET, path),
            };
            if let Some(mut request) = request {
                if !self.token.is_empty() {
                    request = request.bearer_auth(&self.token);
                }
                match node.while_up(request.send()).await {
                    Some(Ok(reply)) if reply.status() != StatusCode::SERVICE_UNAVAILABLE => return (node, reply),
                    _ => {}
                }
            }
            assert!(started.elapsed() < PATIENCE, "no node answers {path}");
            sleep(BACK_OFF).await;
        }
    }
}

fn ends_the_game(update: &Value) -> bool {
    update["events"].as_array().unwrap().iter().any(|event| event["table"]["gameEnded"].is_object())
}

pub(crate) fn text(value: &Value) -> String {
    let text = value.as_str();
    text.unwrap_or_else(|| panic!("no text: {value}")).into()
}
