//! Turns a request for a game into the command that creates it: its terms, and who sits where.

use std::collections::BTreeMap;

use hexhall_bots::Bot;
use hexhall_identity::{parse_optional_id, shown_name};
use hexhall_proto::Error;
use hexhall_proto::v1::{self as pb, CreateCommand, CreateGameRequest, Occupant, Terms};
use hexhall_rules::{Ruleset, Seat};
use uuid::Uuid;

use crate::challenge::kept_seats;
use crate::{Host, Lobby, Result};

/// Long enough that nobody is hurried, and short enough that a forgotten game ends.
const DEFAULT_CLOCK: pb::Clock = pb::Clock { decision_seconds: 24 * 3600, reserve_seconds: 0 };
const USUAL_PLAYERS: usize = 4;
const MOST_METADATA: usize = 16;
const MAX_KEY_BYTES: usize = 40;
const MAX_VALUE_BYTES: usize = 200;

impl Lobby {
    /// The command for such a game, with its defaults filled in and nobody seated.
    pub async fn blueprint(&self, host: Host, request: &CreateGameRequest) -> Result<CreateCommand> {
        let map = match parse_optional_id("mapId", &request.map_id)? {
            Some(id) => Some(self.maps.get(id).await?),
            None => None,
        };
        unseated(host, request, map)
    }

    pub(crate) async fn command_for(&self, host: Host, request: &CreateGameRequest) -> Result<CreateCommand> {
        let mut command = self.blueprint(host, request).await?;
        command.occupants = match host {
            Host::Player(player) => hosts_seats(player.id, request, command.players)?,
            Host::App(app) => self.assigned_seats(app, request, command.players).await?,
        };
        Ok(command)
    }

    /// Checks that the players whom a game is created for still exist, and will sit together.
    pub(crate) async fn check_company(&self, command: &CreateCommand, ignore_blocks: bool) -> Result<()> {
        let mut players: Vec<Uuid> = command.occupants.iter().filter_map(|seat| seat.player_id.parse().ok()).collect();
        players.dedup();
        if let Some(gone) = self.identity.players(&players).await?.values().find(|player| player.deleted) {
            let message = format!("The player {} has been deleted.", gone.id);
            return Err(Error::not_found("PLAYER_NOT_FOUND", message).with_metadata("playerId", &gone.id));
        }
        if ignore_blocks || players.len() < 2 {
            return Ok(());
        }
        // In the order of their ids, which does not tell who blocked whom.
        let blocks = self.identity.blocks_among(&players).await?;
        let Some((one, other)) = blocks.into_iter().map(|(a, b)| (a.min(b), a.max(b))).min() else {
            return Ok(());
        };
        let message = format!("A block stands between {one} and {other}. Seat them apart, or set `ignoreBlocks`.");
        Err(Error::denied("BLOCKED", message).with_metadata("playerId", one).with_metadata("otherId", other))
    }

    async fn assigned_seats(&self, app: Uuid, request: &CreateGameRequest, players: i32) -> Result<Vec<Occupant>> {
        if request.sandbox.is_some() {
            return Err(Error::denied(
                "PLAYER_REQUIRED",
                "A sandbox is played by its creator, so it takes a player's token.",
            ));
        }
        if !request.color.is_empty() {
            return Err(invalid("color", "An app has no seat. Give colours in `seats`."));
        }
        if !request.invite.is_empty() {
            return Err(invalid("invite", "An app challenges nobody. Give `seats`, and set `requireJoin`."));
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
                bot: optional_bot(&seat.bot)?,
                color: seat.color.clone(),
                reserved: request.require_join && player.is_some(),
                ..Occupant::default()
            });
        }
        occupants.extend(bots(request)?);
        Ok(occupants)
    }
}

fn unseated(host: Host, request: &CreateGameRequest, map: Option<pb::Map>) -> Result<CreateCommand> {
    let usual = map.as_ref().map_or("base", |map| &map.ruleset);
    let ruleset = if request.ruleset.trim().is_empty() { usual } else { &request.ruleset };
    let players = match (request.players, &map, ruleset.parse::<&Ruleset>()) {
        (0, ..) if !request.seats.is_empty() => (request.seats.len() + request.bots.len()) as i32,
        (0, Some(map), _) => (USUAL_PLAYERS as i32).min(map.max_players).max(map.min_players),
        (0, _, Ok(known)) => USUAL_PLAYERS.clamp(*known.players().start(), *known.players().end()) as i32,
        (players, ..) => players,
    };
    // The log is never erased, so it gets nothing that the author wrote.
    let design = map.clone().map(|pb::Map { ruleset, board, settings, .. }| pb::MapDesign {
        name: String::new(),
        ruleset,
        board,
        settings,
    });
    let rules = hexhall_wire::rules_on(design.as_ref(), ruleset, players, request.options.as_ref())?;
    let sandbox = request.sandbox.is_some();
    Ok(CreateCommand {
        ruleset: rules.ruleset().id().to_owned(),
        players,
        options: request.options.clone(),
        terms: Some(Terms {
            clock: request.clock.or((!sandbox).then_some(DEFAULT_CLOCK)),
            private: request.private,
            sandbox,
            app_id: host.app().map(|app| app.to_string()).unwrap_or_default(),
            manual_start: request.manual_start,
            keep_seat_order: request.keep_seat_order,
            map_id: map.map(|map| map.id).unwrap_or_default(),
            name: shown_name("name", &request.name)?,
            metadata: metadata(request)?,
            stand_ins: request.stand_ins.then_some(true),
            spectator_delay_seconds: Some(request.spectator_delay_seconds).filter(|&seconds| seconds != 0),
            open_hands: request.open_hands.then_some(true),
            takebacks: request.takebacks.then_some(true),
            challenge: (!request.invite.is_empty()).then_some(true),
            ..Terms::default()
        }),
        occupants: Vec::new(),
        sandbox: request.sandbox.clone(),
        wait_seconds: request.wait_seconds,
        map: design,
    })
}

fn metadata(request: &CreateGameRequest) -> Result<BTreeMap<String, String>> {
    let fits =
        |(key, value): (&String, &String)| (1..=MAX_KEY_BYTES).contains(&key.len()) && value.len() <= MAX_VALUE_BYTES;
    if request.metadata.len() <= MOST_METADATA && request.metadata.iter().all(fits) {
        return Ok(request.metadata.clone());
    }
    let sizes = format!("keys of 1 to {MAX_KEY_BYTES} bytes and values of up to {MAX_VALUE_BYTES}");
    Err(invalid("metadata", format!("metadata may have {MOST_METADATA} entries, with {sizes}.")))
}

/// The creator takes one seat, or none if bots take all, or all in a sandbox.
fn hosts_seats(host: Uuid, request: &CreateGameRequest, players: i32) -> Result<Vec<Occupant>> {
    if !request.seats.is_empty() || request.require_join || request.keep_seat_order || request.ignore_blocks {
        let message = "`seats`, `requireJoin`, `keepSeatOrder` and `ignoreBlocks` take an app's API key.";
        return Err(Error::denied("API_KEY_REQUIRED", message));
    }
    if !request.name.is_empty() || !request.metadata.is_empty() || request.stand_ins {
        return Err(Error::denied("API_KEY_REQUIRED", "`name`, `metadata` and `standIns` take an app's API key."));
    }
    let bots = bots(request)?;
    let free = (players as usize).saturating_sub(bots.len());
    let own = Occupant { player_id: host.to_string(), ..Occupant::default() };
    let mut occupants = vec![own; if request.sandbox.is_some() { free } else { free.min(1) }];
    if let Some(first) = occupants.first_mut() {
        first.color.clone_from(&request.color);
    }
    occupants.extend(kept_seats(&request.invite)?);
    occupants.extend(bots);
    Ok(occupants)
}

fn bots(request: &CreateGameRequest) -> Result<Vec<Occupant>> {
    if request.bots.len() > Seat::MOST {
        return Err(Error::invalid("TOO_MANY_SEATS", format!("No game has seats for {} bots.", request.bots.len())));
    }
    request.bots.iter().map(|kind| Ok(Occupant { bot: bot(kind)?, ..Occupant::default() })).collect()
}

/// A kind of bot, as it is stored.
pub(crate) fn bot(text: &str) -> Result<String> {
    let bot = text.parse::<Bot>().map_err(|why| Error::invalid("UNKNOWN_BOT", why.to_string()))?;
    Ok(bot.to_string())
}

pub(crate) fn optional_bot(text: &str) -> Result<String> {
    if text.trim().is_empty() { Ok(String::new()) } else { bot(text) }
}

fn invalid(field: &str, message: impl Into<String>) -> Error {
    Error::invalid("INVALID_FIELD", message).with_metadata("field", field)
}
