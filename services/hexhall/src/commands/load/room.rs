//! The players of one game after another. Each move is picked at random from `legalActions`.

use std::{sync::Arc, time::Duration};

use anyhow::{Context, anyhow};
use futures::future::{try_join, try_join_all};
use hexhall_proto::v1::{self as pb, GameStatus, action::Kind};
use rand::seq::IndexedRandom;
use tokio::time::{Instant, sleep, timeout, timeout_at};
use tonic::{Code, Status};
use uuid::Uuid;

use super::{Args, SEATS, pace::Pace, player::Player, score::Score, watch::Watch};

/// Long enough that the server never moves for a player.
const CLOCK: pb::Clock = pb::Clock { decision_seconds: 2 * 86_400, reserve_seconds: 0 };
const PATIENCE: Duration = Duration::from_secs(30);
const PAUSE_AFTER_ERROR: Duration = Duration::from_millis(250);

pub(super) struct Room {
    args: Arc<Args>,
    players: Vec<Player>,
    game: String,
    /// One for each player, or none after an error.
    watches: Vec<Watch>,
}

impl Room {
    pub(super) async fn open(args: Arc<Args>, number: usize) -> anyhow::Result<Self> {
        let opening = async {
            let nodes = args.urls.iter().cycle().skip(number % args.urls.len().max(1));
            let seats = nodes.zip(args.bot_seats..SEATS);
            let players =
                try_join_all(seats.map(|(url, seat)| Player::sign_up(url, number, format!("Load {number}-{seat}"))));
            let players = players.await?;
            let mut room = Self { args: args.clone(), players, game: String::new(), watches: Vec::new() };
            room.start_game().await.map_err(explain).context("cannot start a game")?;
            Ok(room)
        };
        timeout(PATIENCE, opening).await.context("the server does not answer")?
    }

    pub(super) async fn play(mut self, mut pace: Pace, end: Instant, score: Arc<Score>) -> Self {
        while Instant::now() < end && timeout_at(end, pace.wait()).await.is_ok() {
            let late = |_| Err(Status::deadline_exceeded("A move or its update did not come."));
            if let Err(status) = timeout(PATIENCE, self.step(&score)).await.unwrap_or_else(late) {
                score.note_failure(explain(status).to_string());
                self.watches.clear();
                sleep(PAUSE_AFTER_ERROR).await;
            }
        }
        if self.watches.is_empty() {
            // For `--hold`. An error has been counted already.
            timeout(PATIENCE, self.watch()).await.ok();
        }
        self
    }

    /// Leaves the server no game to play on. A resignation is refused once the game has ended.
    pub(super) async fn close(self) {
        let resign = Some(pb::Action { kind: Some(Kind::Resign(pb::Resign {})) });
        for player in &self.players {
            let request = pb::SubmitActionRequest { action: resign.clone(), ..self.move_request() };
            if !matches!(timeout(PATIENCE, player.games().submit_action(player.signed(request))).await, Ok(Ok(_))) {
                break;
            }
        }
    }

    /// Makes one move, after whatever must come first.
    async fn step(&mut self, score: &Score) -> Result<(), Status> {
        loop {
            let Some(latest) = self.watches.first().map(|watch| &watch.latest) else {
                self.watch().await?;
                continue;
            };
            if latest.status() != GameStatus::Playing {
                score.note_game();
                self.start_game().await?;
            } else if let Some(mover) = self.watches.iter().position(|watch| watch.turn().is_some()) {
                return self.make_move(mover, score).await;
            } else {
                // A bot is to move.
                let next = latest.version + 1;
                read_to(&mut self.watches, next).await?;
            }
        }
    }

    async fn make_move(&mut self, mover: usize, score: &Score) -> Result<(), Status> {
        let (player, watch) = (&self.players[mover], &self.watches[mover]);
        let request = pb::SubmitActionRequest {
            action: watch.turn().and_then(|you| you.legal_actions.choose(&mut rand::rng())).cloned(),
            expected_decision: watch.turn().and_then(|you| you.decision_id),
            ..self.move_request()
        };
        let (mut games, next, sent) = (player.games(), watch.latest.version + 1, Instant::now().into_std());
        let version = if self.args.connect {
            watch.send(request);
            read_to(&mut self.watches, next).await?;
            self.watches[mover].reply().await?
        } else {
            let moved = games.submit_action(player.signed(request));
            try_join(moved, read_to(&mut self.watches, next)).await?.0.into_inner().version
        };
        // A bot may have moved first.
        read_to(&mut self.watches, version).await?;

        let alone = self.watches.len() == 1;
        let opponents = self.watches.iter().enumerate().filter(|&(index, _)| alone || index != mover);
        score.note_move(opponents.map(|(_, watch)| watch.arrived.duration_since(sent)));
        Ok(())
    }

    fn move_request(&self) -> pb::SubmitActionRequest {
        pb::SubmitActionRequest {
            id: self.game.clone(),
            command_id: Uuid::new_v4().to_string(),
            omit_game: !self.args.with_game,
            ..Default::default()
        }
    }

    async fn start_game(&mut self) -> Result<(), Status> {
        let host = &self.players[0];
        let request = pb::CreateGameRequest {
            ruleset: self.args.ruleset.id().to_owned(),
            players: SEATS.into(),
            bots: vec!["random".to_owned(); self.args.bot_seats.into()],
            clock: Some(CLOCK),
            ..Default::default()
        };
        let game = host.games().create_game(host.signed(request)).await?.into_inner().game.unwrap_or_default().id;
        for guest in &self.players[1..] {
            let request = pb::JoinGameRequest { id: game.clone(), ..Default::default() };
            guest.games().join_game(guest.signed(request)).await?;
        }
        self.game = game;
        self.watch().await
    }

    /// Opens every player's stream at the game's latest version.
    async fn watch(&mut self) -> Result<(), Status> {
        let (host, request) = (&self.players[0], pb::GetGameRequest { id: self.game.clone(), ..Default::default() });
        let version = host.games().get_game(host.signed(request)).await?.into_inner().game.unwrap_or_default().version;
        self.watches =
            try_join_all(self.players.iter().map(|player| player.watch(&self.game, version, self.args.connect)))
                .await?;
        Ok(())
    }
}

async fn read_to(watches: &mut [Watch], version: i32) -> Result<(), Status> {
    try_join_all(watches.iter_mut().map(|watch| watch.read_to(version))).await.map(drop)
}

pub(super) fn explain(status: Status) -> anyhow::Error {
    match status.code() {
        Code::ResourceExhausted => anyhow!("the server limits this load; start it with `--rate-limit off`"),
        code => anyhow!("{code:?}: {}", status.message()),
    }
}
