//! Ways to queue, and to play a ranked game to a chosen end.

use hexhall_service_tests::{Client, Reply, TestApp, eventually};
use serde_json::{Value, json};

/// The queue that [`app_with`] configures.
pub(crate) const QUEUE: &str = "base-3";

/// A configuration whose one queue has these settings. Unless they say otherwise, nothing in it
/// runs out during a test, and leaving is free.
pub(crate) fn config(settings: Value) -> Value {
    let mut queue = json!({
        "id": QUEUE,
        "confirmSeconds": 600,
        "ticketSeconds": 3600,
        "freeLeaves": 1000,
        "clock": {"decisionSeconds": 3600},
    });
    queue.as_object_mut().unwrap().extend(settings.as_object().unwrap().clone());
    json!({"queues": [queue]})
}

pub(crate) async fn app_with(settings: Value) -> TestApp {
    TestApp::with(&["--ladder", &config(settings).to_string()]).await
}

pub(crate) async fn guests<const N: usize>(app: &TestApp) -> [Client; N] {
    let mut guests = Vec::new();
    for number in 0..N {
        guests.push(app.guest(&format!("Guest {number}")).await);
    }
    guests.try_into().ok().unwrap()
}

pub(crate) fn text(value: &Value) -> String {
    value.as_str().unwrap_or_else(|| panic!("no text: {value}")).to_owned()
}

pub(crate) fn items(value: &Value) -> &[Value] {
    value.as_array().unwrap_or_else(|| panic!("no array: {value}"))
}

/// One field of each item.
pub(crate) fn column(list: &Value, pointer: &str) -> Value {
    items(list).iter().map(|item| item.pointer(pointer).cloned().unwrap_or_default()).collect()
}

pub(crate) async fn ask(player: &Client, queue: &str) -> Reply {
    player.post("/v1/tickets", json!({"queue": queue})).await
}

/// A player's ticket.
#[derive(Clone)]
pub(crate) struct Ticket {
    pub(crate) player: Client,
    pub(crate) path: String,
}

impl Ticket {
    pub(crate) async fn enter(player: &Client, queue: &str) -> Self {
        let id = text(&ask(player, queue).await.ok()["ticket"]["id"]);
        Self { player: player.clone(), path: format!("/v1/tickets/{id}") }
    }

    /// Enters the players in order.
    pub(crate) async fn each<const N: usize>(players: [&Client; N]) -> [Self; N] {
        let mut tickets = Vec::new();
        for player in players {
            tickets.push(Self::enter(player, QUEUE).await);
        }
        tickets.try_into().ok().unwrap()
    }

    pub(crate) async fn read(&self) -> Value {
        self.player.get(&self.path).await.ok()["ticket"].take()
    }

    pub(crate) async fn status(&self) -> String {
        text(&self.read().await["status"]).replace("TICKET_STATUS_", "")
    }

    pub(crate) async fn until(&self, status: &str) {
        eventually(status, async || (self.status().await == status).then_some(())).await;
    }

    pub(crate) async fn game(&self) -> Game {
        let matched = async || Some(text(&self.read().await["gameId"])).filter(|id| !id.is_empty());
        Game(eventually("a match", matched).await)
    }
}

/// A game's id.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Game(pub(crate) String);

impl Game {
    /// Queues the players, who must be matched with each other, and starts their game.
    pub(crate) async fn ranked(players: &[&Client], queue: &str) -> Self {
        let mut tickets = Vec::new();
        for player in players {
            tickets.push(Ticket::enter(player, queue).await);
        }
        let game = tickets[0].game().await;
        for ticket in tickets {
            assert_eq!(ticket.game().await, game);
            game.post(&ticket.player, "join").await.ok();
        }
        game
    }

    /// A ranked game that the players finish in this order.
    pub(crate) async fn finished(players: &[&Client]) -> Self {
        let game = Self::ranked(players, QUEUE).await;
        game.finish_setup(players).await;
        game.concede(players).await;
        game
    }

    pub(crate) async fn post(&self, player: &Client, verb: &str) -> Reply {
        player.post(&format!("/v1/games/{}/{verb}", self.0), json!({})).await
    }

    pub(crate) async fn view(&self, player: &Client) -> Value {
        player.get(&format!("/v1/games/{}", self.0)).await.ok()["game"].take()
    }

    pub(crate) async fn act(&self, player: &Client, action: Value) -> Value {
        let path = format!("/v1/games/{}/actions", self.0);
        player.post(&path, json!({"action": action})).await.ok()["game"].take()
    }

    pub(crate) async fn resign(&self, player: &Client) {
        self.act(player, json!({"resign": {}})).await;
    }

    /// Makes moves, building where it can, until the game is as wanted.
    pub(crate) async fn play_until(&self, players: &[&Client], wanted: impl Fn(&Value) -> bool) -> Value {
        let mut game = self.view(players[0]).await;
        while !wanted(&game) {
            let seat = &game["awaitedSeats"][0];
            let id = &game["seats"][seat.as_u64().unwrap() as usize]["player"]["id"];
            let player = players.iter().find(|player| *id == player.id).unwrap();
            if game["you"]["seat"] != *seat {
                game = self.view(player).await;
            }
            let actions = items(&game["you"]["legalActions"]);
            let liked = ["buildCity", "buildSettlement", "buyDevelopmentCard", "buildRoad", "roll"];
            let of_kind = |kind: &str| actions.iter().filter(|action| action[kind].is_object()).collect::<Vec<_>>();
            // Without the bank, four badly placed players may never score.
            let swaps = of_kind("tradeWithBank");
            let swap = swaps.get(game["version"].as_u64().unwrap() as usize % swaps.len().max(1));
            let best = liked.iter().find_map(|kind| of_kind(kind).first().copied());
            let best = best.or(swap.copied()).or(of_kind("endTurn").pop());
            game = self.act(player, best.unwrap_or(&actions[0]).clone()).await;
        }
        game
    }

    pub(crate) async fn finish_setup(&self, players: &[&Client]) -> Value {
        self.play_until(players, |game| game["turn"]["kind"] != "setup").await
    }

    /// All but the first resign, from the last on, and the first claims the win.
    pub(crate) async fn concede(&self, players: &[&Client]) {
        for player in players[1..].iter().rev() {
            self.resign(player).await;
        }
        self.post(players[0], "claim").await.ok();
    }
}

/// Waits until every record has been projected.
pub(crate) async fn projected(app: &TestApp) {
    let pool = app.pool().await;
    let done = async || hexhall_store::outbox::is_empty(&pool).await.unwrap().then_some(());
    eventually("the projection is done", done).await;
}

pub(crate) async fn leaderboard(app: &TestApp, query: &str) -> Value {
    projected(app).await;
    app.anonymous().get(&format!("/v1/leaderboards/{QUEUE}?{query}")).await.ok()
}

/// Gives a player a rating that rests on 20 games, without their playing them.
pub(crate) async fn rate(app: &TestApp, player: &Client, rating: i32) {
    sqlx::query(
        "INSERT INTO ratings (player_id, queue, season, rating, games, career_games, listed)
         VALUES ($1::uuid, $2, '', 100 * $3, 20, 20, true)",
    )
    .bind(&player.id)
    .bind(QUEUE)
    .bind(rating)
    .execute(&app.pool().await)
    .await
    .unwrap();
}

/// Checks that `hexhall rebuild` restores the ladder's tables, after they have been spoilt.
pub(crate) async fn assert_rebuilds_the_same(app: &TestApp) {
    projected(app).await;
    let pool = app.pool().await;
    let dump = async || -> Vec<String> {
        let query = sqlx::query_scalar(
            "SELECT t::text FROM ratings t UNION ALL SELECT t::text FROM rating_counts t
             UNION ALL SELECT t::text FROM results t UNION ALL SELECT t::text FROM dealings t
             UNION ALL SELECT t::text FROM ended_games t UNION ALL SELECT t::text FROM player_statistics t
             ORDER BY 1",
        );
        query.fetch_all(&pool).await.unwrap()
    };
    let before = dump().await;
    let spoil = "UPDATE ratings SET rating = 1; UPDATE rating_counts SET players = 7; DELETE FROM results";
    sqlx::raw_sql(spoil).execute(&pool).await.unwrap();
    let output = app.run(&["rebuild"]).await;
    assert!(output.status.success(), "{output:?}");
    assert_eq!(dump().await, before);
}

pub(crate) fn numbers(list: &Value, pointer: &str) -> Vec<f64> {
    items(&column(list, pointer)).iter().map(|number| number.as_f64().unwrap()).collect()
}
