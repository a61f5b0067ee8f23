//! A thousand players at once, against two matchmaking processes.

use std::{
    collections::{HashMap, HashSet},
    time::Duration,
};

use futures::{StreamExt, stream};
use hexhall_proto::v1::{event, record::Command, table_event};
use hexhall_service_tests::{TestApp, eventually};
use rand::{RngExt, SeedableRng, rngs::StdRng};
use serde_json::json;

use crate::support::*;

const PLAYERS: u64 = 1000;
const AT_ONCE: usize = 24;

#[derive(Clone, Debug, PartialEq)]
enum Fate {
    Cancelled,
    Waiting,
    Declined,
    Joined(Game),
}

struct Entrant {
    ticket: Ticket,
    fate: Fate,
    declines: bool,
    lost_the_race: bool,
}

impl Entrant {
    /// A third of them cancel, at about the time when they would be matched.
    async fn arrive(nodes: [&TestApp; 2], seed: u64) -> Self {
        let mut rng = StdRng::seed_from_u64(seed);
        let [near, far] = if rng.random() { nodes } else { [nodes[1], nodes[0]] };
        let player = near.guest("Guest").await;
        let mut ticket = Ticket::enter(&player, QUEUE).await;
        let (mut fate, mut lost_the_race) = (Fate::Waiting, false);
        if rng.random_ratio(1, 3) {
            tokio::time::sleep(Duration::from_millis(rng.random_range(0..100))).await;
            match player.via(far).delete(&ticket.path).await {
                reply if reply.status == 200 => fate = Fate::Cancelled,
                reply => lost_the_race = !reply.refused(400, "TICKET_MATCHED").is_empty(),
            }
        }
        // A new client, which keeps no connection open.
        ticket.player = player.via(near);
        Self { ticket, fate, declines: rng.random_ratio(1, 50), lost_the_race }
    }

    /// Answers a new match, and returns the game if that started it.
    async fn answer(&mut self, node: &TestApp) -> Option<String> {
        let ticket = Ticket { player: self.ticket.player.via(node), ..self.ticket.clone() };
        let read = ticket.read().await;
        if read["status"] == "TICKET_STATUS_WAITING" {
            self.fate = Fate::Waiting;
            return None;
        }
        assert_eq!(read["status"], "TICKET_STATUS_MATCHED");
        let game = Game(text(&read["gameId"]));
        if self.declines {
            game.post(&ticket.player, "leave").await.ok();
            // Another player of this match may have declined first, and then it is waiting again.
            let reply = ticket.player.delete(&ticket.path).await;
            if reply.status == 200 {
                self.fate = Fate::Declined;
            }
            return None;
        }
        if self.fate == Fate::Joined(game.clone()) {
            return None;
        }
        let reply = game.post(&ticket.player, "join").await;
        assert!(reply.status == 200 || reply.reason() == "GAME_OVER", "{reply:?}");
        self.fate = Fate::Joined(game.clone());
        (reply.json()["game"]["status"] == "GAME_STATUS_PLAYING").then_some(game.0)
    }
}

/// One game, as the log has it.
#[derive(Default)]
struct Logged {
    players: Vec<String>,
    created: (i64, i32),
    started: bool,
    ended: Option<(i64, i32)>,
}

async fn read_log(app: &TestApp) -> HashMap<String, Logged> {
    let mut games = HashMap::<String, Logged>::new();
    for record in hexhall_service_tests::every_record(&mut app.pool().await.acquire().await.unwrap()).await {
        let time = record.time.map(|time| (time.seconds, time.nanos)).unwrap();
        let game = games.entry(record.game_id).or_default();
        if let Some(Command::Create(create)) = record.command {
            game.players = create.occupants.into_iter().map(|seat| seat.player_id).collect();
            game.created = time;
        }
        for event in record.events {
            let Some(event::Kind::Table(table)) = event.kind else {
                continue;
            };
            match table.kind {
                Some(table_event::Kind::GameStarted(_)) => game.started = true,
                Some(table_event::Kind::GameEnded(_)) => game.ended = Some(time),
                _ => {}
            }
        }
    }
    games
}

#[tokio::test]
async fn a_thousand_tickets_with_random_cancels_put_nobody_in_two_games_and_strand_nobody() {
    let config = config(json!({"players": 4})).to_string();
    let app = TestApp::with(&["--ladder", &config]).await;
    let other = app.node(&["--ladder", &config, "--roles", "gateway,command,matchmaking"]).await;
    let nodes = [&app, &other];

    let (mut entrants, mut started) = (Vec::new(), HashSet::new());
    for first in (0..PLAYERS).step_by(100) {
        let arrivals = stream::iter(first..first + 100).map(|seed| Entrant::arrive(nodes, seed));
        entrants.extend(arrivals.buffer_unordered(AT_ONCE).collect::<Vec<_>>().await);
        answer_matches(&mut entrants, &mut started, nodes).await;
    }
    let settled = async || {
        answer_matches(&mut entrants, &mut started, nodes).await;
        let open: Vec<_> = entrants.iter().filter(|entrant| is_open(entrant, &started)).collect();
        (open.len() < 4 && open.iter().all(|entrant| entrant.fate == Fate::Waiting)).then_some(())
    };
    eventually("too few are left for a game", settled).await;

    let log = read_log(&app).await;
    assert!(log.values().all(|game| game.players.len() == 4 && game.started != game.ended.is_some()));
    for Entrant { ticket, fate, .. } in &entrants {
        let mut games: Vec<_> = log.iter().filter(|(_, game)| game.players.contains(&ticket.player.id)).collect();
        games.sort_by_key(|(_, game)| game.created);
        let one_at_a_time = games.windows(2).all(|pair| pair[0].1.ended.is_some_and(|end| end <= pair[1].1.created));
        assert!(one_at_a_time, "{} was in two games at once", ticket.player.id);

        let playing = games.last().filter(|(_, game)| game.started).map(|&(id, _)| Game(id.clone()));
        match fate {
            Fate::Joined(game) => assert_eq!(playing.as_ref(), Some(game)),
            Fate::Cancelled => assert!(games.is_empty(), "a cancelled ticket was matched"),
            Fate::Waiting | Fate::Declined => assert_eq!(playing, None),
        }
    }
    let count = |counts: fn(&Entrant) -> bool| entrants.iter().filter(|entrant| counts(entrant)).count();
    println!(
        "{} games started, {} fell through; {} cancels won, {} lost; {} still waiting",
        started.len(),
        log.len() - started.len(),
        count(|entrant| entrant.fate == Fate::Cancelled),
        count(|entrant| entrant.lost_the_race),
        count(|entrant| entrant.fate == Fate::Waiting),
    );
}

fn is_open(entrant: &Entrant, started: &HashSet<String>) -> bool {
    match &entrant.fate {
        Fate::Waiting => true,
        Fate::Joined(game) => !started.contains(&game.0),
        Fate::Cancelled | Fate::Declined => false,
    }
}

async fn answer_matches(entrants: &mut [Entrant], started: &mut HashSet<String>, nodes: [&TestApp; 2]) {
    let open = entrants.iter_mut().filter(|entrant| is_open(entrant, started));
    let answers = stream::iter(open.zip(nodes.into_iter().cycle())).map(|(entrant, node)| entrant.answer(node));
    let games: Vec<Option<String>> = answers.buffer_unordered(AT_ONCE).collect().await;
    started.extend(games.into_iter().flatten());
}
