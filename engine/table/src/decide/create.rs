//! A game's first record.

use hexhall_proto::Error;
use hexhall_proto::v1::table_event::Kind;
use hexhall_proto::v1::{self as pb, CreateCommand};
use time::Duration;
use uuid::Uuid;

use super::Draft;
use crate::clock::Clock;
use crate::fold::{id_text, table_event};
use crate::{Command, Decided, Order, Seed, Table, to_timestamp};

const DEFAULT_WAIT_SECONDS: i32 = 3600;
const MAX_WAIT_SECONDS: i32 = 7 * 24 * 3600;
const MAX_DELAY_SECONDS: i32 = 3600;

impl Table {
    /// Decides a create command. A fork continues from `inherited`, its parent's events, of which
    /// those of the table are passed over; any other game ignores them.
    pub fn create(id: Uuid, seed: Seed, order: &Order, inherited: &[pb::Event]) -> Result<Decided, Error> {
        let Command::Create(request) = &order.command else {
            return Err(Error::not_found("GAME_NOT_FOUND", "There is no such game."));
        };
        let rules =
            hexhall_wire::rules_on(request.map.as_ref(), &request.ruleset, request.players, request.options.as_ref())?;
        let terms = request.terms.clone().unwrap_or_default();
        check(request, &terms, order.actor)?;

        let time = order.time.truncate_to_millisecond();
        let wait = if request.wait_seconds == 0 { DEFAULT_WAIT_SECONDS } else { request.wait_seconds };
        let created = pb::GameCreated {
            ruleset: rules.ruleset().id().to_owned(),
            players: request.players,
            options: Some(hexhall_wire::options_to(&rules)),
            terms: Some(terms),
            host_id: id_text(order.actor),
            seed_commitment: hex::encode(seed.commitment()),
            expire_time: Some(to_timestamp(time.saturating_add(Duration::seconds(wait.into())))),
        };
        let mut draft = Draft::begin(Self::blank(id, seed, request, &created, time)?, order);
        draft.emit(Kind::GameCreated(created))?;
        for (seat, occupant) in (0..).zip(&request.occupants) {
            draft.seat(seat, occupant.clone())?;
        }
        if !draft.table.terms().fork_of.is_empty() {
            draft.inherit(inherited)?;
        } else if let Some(sandbox) = &request.sandbox {
            draft.stage(sandbox)?;
        } else {
            draft.start_if_full()?;
        }
        Ok(draft.seal(order.command.clone()))
    }
}

fn check(request: &CreateCommand, terms: &pb::Terms, host: Option<Uuid>) -> Result<(), Error> {
    let invalid = |message: String| Err(Error::invalid("INVALID_FIELD", message));
    let CreateCommand { players, occupants, wait_seconds, .. } = request;
    if occupants.len() > *players as usize {
        return Err(Error::invalid(
            "TOO_MANY_SEATS",
            format!("The game has {players} seats, and {} are given out.", occupants.len()),
        ));
    }
    if !(0..=MAX_WAIT_SECONDS).contains(wait_seconds) {
        return invalid(format!("waitSeconds is {wait_seconds}, and must be from 1 to {MAX_WAIT_SECONDS}."));
    }
    terms.clock.as_ref().map(Clock::new).transpose()?;

    check_terms(terms, occupants, host)?;
    if terms.sandbox != (request.sandbox.is_some() || !terms.fork_of.is_empty()) {
        return invalid("A staged or forked game must be marked as a sandbox, and no other.".into());
    }
    if terms.sandbox {
        let host = id_text(host);
        let all_the_hosts = occupants.iter().all(|occupant| occupant.player_id == host && occupant.bot.is_empty());
        if !all_the_hosts || occupants.len() != *players as usize || terms.clock.is_some() || !terms.queue.is_empty() {
            let message = "The creator of a sandbox plays every seat, so it has no bots and no clock.";
            return Err(Error::invalid("INVALID_SANDBOX", message));
        }
        return Ok(());
    }
    for (index, occupant) in occupants.iter().enumerate() {
        let player = &occupant.player_id;
        if player.is_empty() == occupant.bot.is_empty() {
            return invalid(format!("Seat {index} needs either a playerId or a bot."));
        }
        if !player.is_empty() && occupants[..index].iter().any(|earlier| earlier.player_id == *player) {
            return invalid(format!("Player {player} is given two seats."));
        }
    }
    Ok(())
}

fn check_terms(terms: &pb::Terms, occupants: &[pb::Occupant], host: Option<Uuid>) -> Result<(), Error> {
    let invalid = |field, message: &str| Err(Error::invalid("INVALID_FIELD", message).with_metadata("field", field));
    let (delay, host_id) = (terms.spectator_delay_seconds(), id_text(host));
    if !(0..=MAX_DELAY_SECONDS).contains(&delay) {
        let message = format!("spectatorDelaySeconds is {delay}, and must be from 0 to {MAX_DELAY_SECONDS}.");
        return invalid("spectatorDelaySeconds", &message);
    }
    if terms.open_hands() && delay == 0 {
        return invalid("openHands", "Hands can be shown only behind a delay. Set spectatorDelaySeconds.");
    }
    let is_unasked = |seat: &pb::Occupant| !seat.player_id.is_empty() && !seat.reserved && seat.player_id != host_id;
    if terms.open_hands() && occupants.iter().any(is_unasked) {
        return invalid("openHands", "Each player consents to open hands by joining. Set requireJoin.");
    }
    if terms.takebacks() && (!terms.queue.is_empty() || terms.tournament_id.is_some() || terms.sandbox) {
        return invalid(
            "takebacks",
            "Takebacks are for casual games, and not for ranked ones, tournaments or sandboxes.",
        );
    }
    Ok(())
}

impl Draft {
    fn stage(&mut self, sandbox: &pb::Sandbox) -> Result<(), Error> {
        let sandbox = hexhall_wire::sandbox_from(sandbox)?;
        self.take_places()?;
        self.run_rules(|play, events| {
            play.state.stage(&sandbox, &mut play.draws, events).map_err(hexhall_wire::refused)
        })?;
        self.finish_if_decided()
    }

    fn inherit(&mut self, events: &[pb::Event]) -> Result<(), Error> {
        self.take_places()?;
        for event in events.iter().filter(|event| table_event(event).is_none()) {
            self.facts.push(self.table.apply_event(event)?);
        }
        self.finish_if_decided()
    }
}
