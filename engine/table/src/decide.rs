//! Decides a command into the next record. The outcome depends on nothing but the table and the
//! order, so an auditor can decide every stored command again and compare.

mod create;
mod ending;
mod intervention;
mod lobby;
mod moves;
mod waiting;

use hexhall_proto::Error;
use hexhall_proto::v1::table_event::Kind;
use hexhall_proto::v1::{self as pb, Record, event};
use hexhall_rules::Event;
use prost::Message;
use time::{Duration, OffsetDateTime};
use uuid::Uuid;

pub(crate) use self::moves::action_of;
use crate::fold::{corrupt, id_text, optional_id};
use crate::table::{Fact, Play};
use crate::timestamp::{from_duration, to_duration};
use crate::{Command, Corrupt, Table, from_timestamp, to_timestamp};

/// A command, with who gave it and when.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Order {
    /// What is asked.
    pub command: Command,
    /// The player who asks, or nobody for the server.
    pub actor: Option<Uuid>,
    /// The time now.
    pub time: OffsetDateTime,
    /// How long the service has been down since the table's last record.
    pub downtime: Duration,
}

impl Order {
    /// A player's command.
    pub fn by_player(player: Uuid, command: Command, time: OffsetDateTime) -> Self {
        Self { actor: Some(player), ..Self::by_server(command, time) }
    }

    /// The server's own command.
    pub fn by_server(command: Command, time: OffsetDateTime) -> Self {
        Self { command, actor: None, time, downtime: Duration::ZERO }
    }

    /// The order that a record answered.
    pub fn of(record: &Record) -> Result<Self, Corrupt> {
        let downtime = record.downtime.as_ref().map_or(Some(Duration::ZERO), from_duration);
        Ok(Self {
            command: record.command.clone().ok_or_else(|| corrupt("it has no command that this release knows"))?,
            actor: optional_id(&record.actor_id)?,
            time: record.time.as_ref().and_then(from_timestamp).ok_or_else(|| corrupt("it has no valid time"))?,
            downtime: downtime.ok_or_else(|| corrupt("its downtime is not valid"))?,
        })
    }
}

/// An accepted command.
#[non_exhaustive]
pub struct Decided {
    /// The table after it.
    pub table: Table,
    /// Its record.
    pub record: Record,
    /// The bytes to store, which the table's link covers.
    pub body: Vec<u8>,
}

impl Table {
    /// Refuses an order, or gives its record. An order that would change nothing, such as joining
    /// twice, succeeds without one.
    pub fn decide(&self, order: &Order) -> Result<Option<Decided>, Error> {
        let mut draft = Draft::begin(self.clone(), order);
        let mut command = order.command.clone();
        match &mut command {
            Command::Move(made) => draft.make_move(made)?,
            Command::Join(join) => draft.join(join)?,
            Command::Leave(_) => draft.leave()?,
            Command::AddBot(add) => draft.add_bot(add)?,
            Command::ClearSeat(clear) => draft.clear_seat(clear.seat)?,
            Command::ChangeInviteCode(_) => draft.change_invite_code()?,
            Command::Start(start) => draft.start_early(&start.fill_with)?,
            Command::Reclaim(_) => draft.reclaim()?,
            Command::AwaitReturn(pause) => draft.pause(pause.seat)?,
            Command::SetAutoPass(set) => return Ok(draft.changes_auto_pass(set)?.then(|| draft.seal(command))),
            Command::ConsiderOffer(asked) => return Ok(draft.gains_time(asked.offer)?.then(|| draft.seal(command))),
            Command::TakeBack(back) => draft.take_back(back.version)?,
            Command::SetPaused(suspend) => draft.suspend(suspend.paused)?,
            Command::AddTime(add) => draft.add_time(add)?,
            Command::Dismiss(dismiss) => draft.dismiss(&dismiss.player_id)?,
            Command::ClaimWin(_) => draft.claim_win()?,
            Command::Expire(_) => draft.expire()?,
            Command::Abort(abort) => draft.abort(abort.cause)?,
            Command::Void(_) => draft.void()?,
            Command::Create(_) => {
                return Err(Error::exists("GAME_EXISTS", "This game exists already."));
            }
        }
        let is_move = matches!(command, Command::Move(_));
        Ok((is_move || !draft.facts.is_empty()).then(|| draft.seal(command)))
    }
}

/// A record in the making. Each event is applied as it is emitted.
struct Draft {
    table: Table,
    facts: Vec<Fact>,
    actor: Option<Uuid>,
    downtime: Duration,
}

impl Draft {
    fn begin(mut table: Table, order: &Order) -> Self {
        table.begin_record(order);
        Self { table, facts: Vec::new(), actor: order.actor, downtime: order.downtime }
    }

    fn emit(&mut self, event: Kind) -> Result<(), Error> {
        self.table.apply_table_event(&event)?;
        self.facts.push(Fact::Table(Box::new(event)));
        Ok(())
    }

    /// Lets the rules act, and takes down the events that they have applied.
    fn run_rules(&mut self, act: impl FnOnce(&mut Play, &mut Vec<Event>) -> Result<(), Error>) -> Result<(), Error> {
        let mut events = Vec::new();
        if let Some(play) = &mut self.table.play {
            act(play, &mut events)?;
        }
        self.facts.extend(events.into_iter().map(Fact::Rules));
        Ok(())
    }

    fn player(&self) -> Result<Uuid, Error> {
        self.actor.ok_or_else(|| Error::denied("PLAYER_REQUIRED", "Only a player can do this."))
    }

    fn require_server(&self) -> Result<(), Error> {
        match self.actor {
            None => Ok(()),
            Some(_) => Err(Error::denied("SERVER_ONLY", "Only the server can do this.")),
        }
    }

    fn seal(self, command: Command) -> Decided {
        let Self { mut table, facts, actor, downtime } = self;
        let events = facts.iter().map(|fact| match fact {
            Fact::Rules(event) => hexhall_wire::event_to(event),
            Fact::Table(kind) => wrap(kind),
        });
        let record = Record {
            game_id: table.id().to_string(),
            version: table.version as i32,
            actor_id: id_text(actor),
            time: Some(to_timestamp(table.time)),
            downtime: downtime.is_positive().then(|| to_duration(downtime)),
            rules_revision: hexhall_rules::REVISION as i32,
            events: events.collect(),
            command: Some(command),
        };
        let body = record.encode_to_vec();
        let link = table.origin.seed.link(&table.link, &body);
        if let Some(command) = &record.command {
            table.end_record(command, actor, facts, link);
        }
        Decided { table, record, body }
    }
}

pub(crate) fn wrap(kind: &Kind) -> pb::Event {
    let table = pb::TableEvent { kind: Some(kind.clone()) };
    pb::Event { kind: Some(event::Kind::Table(table)), ..pb::Event::default() }
}

fn not_seated() -> Error {
    Error::denied("NOT_SEATED", "You have no seat in this game.")
}

fn game_over() -> Error {
    Error::refused("GAME_OVER", "The game has ended.")
}
