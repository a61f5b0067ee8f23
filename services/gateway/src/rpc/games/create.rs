//! Creating games: by a player, by an app, and as a fork.

use std::sync::Arc;

use hexhall_identity::{Caller, Scope, parse_optional_id};
use hexhall_proto::v1::{self as pb, CreateCommand, CreateGameRequest, Occupant, Terms};
use hexhall_proto::{Error, ErrorKind};
use hexhall_rules::{Ruleset, Seat};
use hexhall_table::Table;
use uuid::Uuid;

use super::fields::{self, invalid};
use crate::Services;

/// Long enough that nobody is hurried, and short enough that a forgotten game ends.
const DEFAULT_CLOCK: pb::Clock = pb::Clock { decision_seconds: 24 * 3600, reserve_seconds: 0 };
const USUAL_PLAYERS: usize = 4;

impl Services {
    pub(super) async fn create(&self, caller: &Caller, request: CreateGameRequest) -> Result<Arc<Table>, Error> {
        let (creator, host) = match caller {
            Caller::App(_) => (caller.require_app(Scope::Games)?, None),
            _ => caller.require_player().map(|player| (player.id, Some(player.id)))?,
        };
        let game = fields::new_game_id(creator, &request.request_id)?;
        let mut command = unseated(caller, &request)?;
        command.occupants = match host {
            Some(host) => hosts_seats(host, &request, command.players)?,
            None => self.assigned_seats(creator, &request, command.players).await?,
        };

        if request.sandbox.is_none() {
            let seated = command.occupants.iter().filter_map(|occupant| occupant.player_id.parse().ok());
            let players: Vec<Uuid> = host.map_or_else(|| seated.collect(), |host| vec![host]);
            match self.check_room(&players).await {
                // A retry is no further game.
                Err(full) if full.kind() == ErrorKind::Exhausted && self.games.tables().latest(game).await.is_ok() => {}
                room => room?,
            }
        }
        let table = self.games.commands.create(game, host, command.clone()).await?;
        if request.request_id.is_empty() || *table.request() == command { Ok(table) } else { Err(reused()) }
    }

    pub(super) async fn fork(
        &self,
        caller: &Caller,
        player: Uuid,
        request: &pb::ForkGameRequest,
    ) -> Result<Arc<Table>, Error> {
        let parent = self.games.visible(caller, fields::game_id(&request.id)?, &request.invite_code).await?;
        let game = fields::new_game_id(player, &request.request_id)?;
        let table = self.games.commands.fork(game, player, &parent, request.version).await?;
        let same =
            table.terms().fork_of == parent.id().to_string() && table.terms().fork_version == Some(request.version);
        if same { Ok(table) } else { Err(reused()) }
    }

    /// Checks that each of these players may enter one more game. The count is the projection's,
    /// so a burst can pass the cap by a few.
    pub(super) async fn check_room(&self, players: &[Uuid]) -> Result<(), Error> {
        let most = self.games.max_live_games;
        for &player in players {
            if self.games.lists.live_games(player).await? >= most {
                let message =
                    format!("A player may have {most} games waiting or running. Finish, leave or resign one first.");
                return Err(Error::exhausted("TOO_MANY_GAMES", message).with_metadata("playerId", player));
            }
        }
        Ok(())
    }

    async fn assigned_seats(
        &self,
        app: Uuid,
        request: &CreateGameRequest,
        players: i32,
    ) -> Result<Vec<Occupant>, Error> {
        if request.sandbox.is_some() {
            return Err(Error::denied(
                "PLAYER_REQUIRED",
                "A sandbox is played by its creator, so it takes a player's token.",
            ));
        }
        if !request.color.is_empty() {
            return Err(invalid("color", "An app has no seat. Give colours in `seats`."));
        }
        let given = request.seats.len() + request.bots.len();
        if given != players as usize {
            return Err(invalid(
                "seats",
                format!("An app assigns every seat: the game has {players}, and {given} are given."),
            ));
        }
        let mut occupants = Vec::new();
        for seat in &request.seats {
            let player = parse_optional_id("seats.playerId", &seat.player_id)?;
            if let Some(player) = player
                && self.identity.apps_of(&[player]).await?.get(&player) != Some(&Some(app))
            {
                return Err(Error::denied("OTHER_APP", format!("{player} is not a player of this app.")));
            }
            occupants.push(Occupant {
                player_id: player.map(|id| id.to_string()).unwrap_or_default(),
                bot: fields::optional_bot(&seat.bot)?,
                color: seat.color.clone(),
                reserved: request.require_join && player.is_some(),
                ..Occupant::default()
            });
        }
        occupants.extend(bots(request)?);
        Ok(occupants)
    }
}

/// The command with its defaults filled in, and nobody seated yet.
fn unseated(caller: &Caller, request: &CreateGameRequest) -> Result<CreateCommand, Error> {
    let ruleset = if request.ruleset.trim().is_empty() { "base" } else { &request.ruleset };
    let players = match (request.players, ruleset.parse::<&Ruleset>()) {
        (0, _) if !request.seats.is_empty() => (request.seats.len() + request.bots.len()) as i32,
        (0, Ok(known)) => USUAL_PLAYERS.clamp(*known.players().start(), *known.players().end()) as i32,
        (players, _) => players,
    };
    let rules = hexhall_wire::rules_from(ruleset, players, request.options.as_ref())?;
    let sandbox = request.sandbox.is_some();
    Ok(CreateCommand {
        ruleset: rules.ruleset().id().to_owned(),
        players,
        options: request.options.clone(),
        terms: Some(Terms {
            clock: request.clock.or((!sandbox).then_some(DEFAULT_CLOCK)),
            private: request.private,
            sandbox,
            app_id: caller.app_id().map(|app| app.to_string()).unwrap_or_default(),
            manual_start: request.manual_start,
            keep_seat_order: request.keep_seat_order,
            ..Terms::default()
        }),
        occupants: Vec::new(),
        sandbox: request.sandbox.clone(),
        wait_seconds: request.wait_seconds,
    })
}

/// The creator takes one seat, or none if bots take all, or all in a sandbox.
fn hosts_seats(host: Uuid, request: &CreateGameRequest, players: i32) -> Result<Vec<Occupant>, Error> {
    if !request.seats.is_empty() || request.require_join || request.keep_seat_order {
        let message = "`seats`, `requireJoin` and `keepSeatOrder` take an app's API key.";
        return Err(Error::denied("API_KEY_REQUIRED", message));
    }
    let bots = bots(request)?;
    let free = (players as usize).saturating_sub(bots.len());
    let own = Occupant { player_id: host.to_string(), ..Occupant::default() };
    let mut occupants = vec![own; if request.sandbox.is_some() { free } else { free.min(1) }];
    if let Some(first) = occupants.first_mut() {
        first.color.clone_from(&request.color);
    }
    occupants.extend(bots);
    Ok(occupants)
}

fn bots(request: &CreateGameRequest) -> Result<Vec<Occupant>, Error> {
    if request.bots.len() > Seat::MOST {
        return Err(Error::invalid("TOO_MANY_SEATS", format!("No game has seats for {} bots.", request.bots.len())));
    }
    request.bots.iter().map(|bot| Ok(Occupant { bot: fields::bot(bot)?, ..Occupant::default() })).collect()
}

fn reused() -> Error {
    Error::invalid("REQUEST_ID_REUSED", "This requestId created a different game. Give each request its own.")
}
