//! Folds stored records into a table. No rule is consulted, so a later fix to the rules never
//! rewrites history.

use std::fmt::Display;
use std::sync::Arc;

use hexhall_proto::v1::table_event::Kind;
use hexhall_proto::v1::{self as pb, Controller, Record, event};
use hexhall_rules::{Seat, State};
use hexhall_words::log::Before;
use prost::Message;
use time::{Duration, OffsetDateTime};
use uuid::Uuid;

use crate::chair::{Departure, Leaving};
use crate::chance::Draws;
use crate::clock::Clock;
use crate::table::{Fact, Origin, Play, Stage};
use crate::takeback::Undo;
use crate::{Chair, Command, Link, Order, Seed, Table, from_timestamp, text};

/// More events than these outweigh the rest of a table several times.
const LONG_PAST: usize = 256;

/// A record that cannot be folded.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the record is corrupt: {0}")]
pub struct Corrupt(String);

pub(crate) fn corrupt(why: impl Display) -> Corrupt {
    Corrupt(why.to_string())
}

impl From<Corrupt> for hexhall_proto::Error {
    fn from(error: Corrupt) -> Self {
        Self::internal(error)
    }
}

impl Table {
    /// Folds a record as it is stored: into the table before it, or, being the first, with the
    /// game's seed. A record that its link does not bear out is refused.
    pub fn fold(before: Option<Self>, seed: Option<Seed>, body: &[u8], link: Link) -> Result<(Self, Record), Corrupt> {
        let chain = before.as_ref().map(|table| (table.origin.seed, table.link));
        if chain.or(seed.map(|seed| (seed, Link::default()))).is_some_and(|(seed, last)| seed.link(&last, body) != link)
        {
            return Err(corrupt("its link does not follow from the record before"));
        }
        let record = Record::decode(body).map_err(corrupt)?;
        let table = match (before, seed) {
            (Some(mut table), _) => table.apply(&record, link).map(|()| table)?,
            (None, Some(seed)) => Self::first(seed, &record, link)?,
            (None, None) => return Err(corrupt("the first record has no seed")),
        };
        Ok((table, record))
    }

    /// The table after a game's first record.
    pub fn first(seed: Seed, record: &Record, link: Link) -> Result<Self, Corrupt> {
        let order = Order::of(record)?;
        let created = record.events.iter().find_map(|event| match table_event(event)? {
            Kind::GameCreated(created) => Some(created),
            _ => None,
        });
        let (Command::Create(request), Some(created)) = (&order.command, created) else {
            return Err(corrupt("a log must begin with the game's creation"));
        };
        let id = record.game_id.parse().map_err(corrupt)?;
        let mut table = Self::blank(id, seed, request, created, order.time)?;
        table.apply(record, link)?;
        Ok(table)
    }

    /// Folds the next record. After an error the table is of no further use.
    pub fn apply(&mut self, record: &Record, link: Link) -> Result<(), Corrupt> {
        if i64::from(record.version) != i64::from(self.version) + 1 {
            return Err(corrupt(format!("version {} follows {}", record.version, self.version)));
        }
        let order = Order::of(record)?;
        self.begin_record(&order);
        let mut facts = Vec::with_capacity(record.events.len());
        for event in &record.events {
            facts.push(self.apply_event(event)?);
        }
        self.end_record(&order.command, order.actor, facts, link);
        Ok(())
    }

    /// A copy to keep in memory, if this is the first version of a fork with a long past. It lacks
    /// the inherited events, which only [`update`](Self::update) tells.
    #[doc(hidden)]
    pub fn without_long_past(&self) -> Option<Self> {
        (self.version == 1 && self.facts.len() > LONG_PAST).then(|| Self { facts: Arc::default(), ..self.clone() })
    }

    /// The table before its first record.
    pub(crate) fn blank(
        id: Uuid,
        seed: Seed,
        request: &pb::CreateCommand,
        created: &pb::GameCreated,
        time: OffsetDateTime,
    ) -> Result<Self, Corrupt> {
        let terms = created.terms.clone().unwrap_or_default();
        let rules =
            hexhall_wire::rules_on(request.map.as_ref(), &created.ruleset, created.players, created.options.as_ref())
                .map_err(corrupt)?;
        let expires = created.expire_time.as_ref().and_then(from_timestamp).unwrap_or(time);
        Ok(Self {
            chairs: vec![Chair::default(); rules.players()],
            origin: Arc::new(Origin {
                id,
                seed,
                commitment: created.seed_commitment.clone(),
                ruleset: created.ruleset.clone(),
                app: optional_id(&terms.app_id)?,
                terms,
                request: request.clone(),
                time,
            }),
            rules,
            version: 0,
            link: Link::default(),
            time,
            stage: Stage::Waiting { expires },
            host: optional_id(&created.host_id)?,
            barred: Vec::new(),
            former_members: Vec::new(),
            invite_changes: 0,
            resumes: None,
            interventions: 0,
            undo: Undo::default(),
            play: None,
            facts: Arc::default(),
            before: None,
        })
    }

    pub(crate) fn begin_record(&mut self, order: &Order) {
        let mover = if let Command::Move(made) = &order.command { text::seat(made.seat) } else { None };
        self.before = self.state().map(|state| Before::new(state, mover));
        self.version += 1;
        self.keep_for_takeback(&order.command);
        self.time = self.time.max(order.time.truncate_to_millisecond());
        if let Stage::Waiting { expires } = &mut self.stage {
            *expires = expires.saturating_add(order.downtime);
        }
        self.chairs.iter_mut().for_each(|chair| chair.credit(order.downtime));
    }

    /// Brings the clocks in line with the decisions that the record left open.
    pub(crate) fn end_record(&mut self, command: &Command, actor: Option<Uuid>, facts: Vec<Fact>, link: Link) {
        self.note_command(command, actor);
        self.undo.note_facts(self.version, &facts);
        for seat in (0..self.chairs.len()).map_while(Seat::new) {
            let decision = self.decision(seat).filter(|_| !self.passes_unasked(seat));
            let chair = &mut self.chairs[seat.index()];
            let decision = decision.filter(|_| chair.controller() == Controller::Player);
            chair.awaited_since = decision.and(chair.awaited_since.or(Some(self.version)));
            if let Some(clock) = &mut chair.clock {
                clock.follow(decision.filter(|_| self.resumes.is_none()), self.time);
            }
        }
        self.facts = facts.into();
        self.link = link;
    }

    pub(crate) fn apply_event(&mut self, event: &pb::Event) -> Result<Fact, Corrupt> {
        if let Some(kind) = table_event(event) {
            self.apply_table_event(kind)?;
            return Ok(Fact::Table(Box::new(kind.clone())));
        }
        let event = hexhall_wire::event_from(event).map_err(corrupt)?;
        let play = self.play.as_mut().ok_or_else(|| corrupt("play comes before the start"))?;
        play.state.apply(&event);
        Ok(Fact::Rules(event))
    }

    pub(crate) fn apply_table_event(&mut self, event: &Kind) -> Result<(), Corrupt> {
        let version = self.version;
        match event {
            Kind::GameCreated(_) => {}
            Kind::SeatTaken(taken) => {
                let occupant = taken.occupant.clone().unwrap_or_default();
                let chair = self.chair_mut(taken.seat)?;
                chair.player = optional_id(&occupant.player_id)?;
                chair.occupant = Some(Arc::new(occupant));
            }
            Kind::SeatOpened(opened) => {
                let player = std::mem::take(self.chair_mut(opened.seat)?).player;
                self.barred.extend(player.filter(|_| opened.barred));
                self.former_members.extend(player);
            }
            Kind::HostChanged(changed) => {
                self.former_members.extend(std::mem::replace(&mut self.host, optional_id(&changed.host_id)?));
            }
            Kind::InviteCodeChanged(_) => self.invite_changes = self.invite_changes.saturating_add(1),
            Kind::GameStarted(started) => self.start(started)?,
            Kind::TimeRanOut(late) => {
                let chair = self.chair_mut(late.seat)?;
                chair.timeouts = chair.timeouts.saturating_add(1);
            }
            Kind::PlayerLeft(left) => {
                let cause = Leaving::from_name(&left.reason).ok_or_else(|| corrupt("an unknown way to leave"))?;
                self.chair_mut(left.seat)?.departure = Some(Departure { cause, version });
            }
            Kind::PlayerReturned(returned) => {
                let chair = self.chair_mut(returned.seat)?;
                (chair.departure, chair.timeouts, chair.paused_until) = (None, 0, None);
            }
            Kind::MoveTakenBack(taken) => {
                let earlier =
                    self.undo.pop(taken.version).ok_or_else(|| corrupt("there is no such move to take back"))?;
                self.play.iter_mut().for_each(|play| play.state.return_to(&earlier));
                let chair = self.chair_mut(taken.seat)?;
                chair.takebacks = chair.takebacks.saturating_add(1);
            }
            Kind::GamePaused(paused) => {
                self.resumes = paused.resume_time.as_ref().and_then(from_timestamp);
                self.interventions = self.interventions.saturating_add(1);
            }
            Kind::GameResumed(_) => self.resumes = None,
            Kind::TimeAdded(added) => self.add_time(added),
            Kind::GameEnded(ended) => {
                (self.resumes, self.undo) = (None, Undo::default());
                let result = Arc::new(ended.result.clone().unwrap_or_default());
                self.stage = Stage::Ended { status: ended.status(), result, time: self.time };
            }
            Kind::GameVoided(_) => {
                let Stage::Ended { result, .. } = &mut self.stage else {
                    return Err(corrupt("a game is voided before its end"));
                };
                let result = Arc::make_mut(result);
                result.voided = true;
                result.standings.iter_mut().for_each(|standing| standing.rating_change = None);
            }
        }
        Ok(())
    }

    fn add_time(&mut self, added: &pb::TimeAdded) {
        let time = Duration::seconds(added.seconds.into());
        self.interventions = self.interventions.saturating_add(1);
        if let Stage::Waiting { expires } = &mut self.stage {
            *expires = expires.saturating_add(time);
        }
        let chosen = (0..).zip(&mut self.chairs).filter(|(seat, _)| added.seat.is_none_or(|named| named == *seat));
        chosen.filter_map(|(_, chair)| chair.clock.as_mut()).for_each(|clock| clock.add_to_reserve(time));
    }

    /// Its rules for another number of seats.
    pub(crate) fn rules_for(
        &self,
        players: i32,
        options: Option<&prost_types::Struct>,
    ) -> Result<Arc<hexhall_rules::Rules>, hexhall_proto::Error> {
        hexhall_wire::rules_on(self.request().map.as_ref(), self.ruleset(), players, options)
    }

    fn start(&mut self, started: &pb::GameStarted) -> Result<(), Corrupt> {
        let players = started.order.len() as i32;
        self.rules = self.rules_for(players, started.options.as_ref()).map_err(corrupt)?;
        let clock = self.terms().clock.as_ref().map(Clock::new).transpose().map_err(corrupt)?;
        let draws = self.draws();

        let mut chairs = Vec::with_capacity(started.order.len());
        for (&before, color) in started.order.iter().zip(&started.colors) {
            let mut chair = std::mem::take(self.chair_mut(before)?);
            let occupant = chair.occupant.as_mut().ok_or_else(|| corrupt("an open seat starts"))?;
            Arc::make_mut(occupant).color.clone_from(color);
            chair.clock = clock.filter(|_| chair.player.is_some());
            chairs.push(chair);
        }
        if chairs.len() != started.order.len() {
            return Err(corrupt("a seat starts without a colour"));
        }
        self.chairs = chairs;
        let state = State::new(self.rules.clone());
        self.play = Some(Box::new(Play { state, draws, started: self.time, first_version: self.version }));
        self.stage = Stage::Playing;
        Ok(())
    }

    /// The draws that the game gets if it starts now.
    pub(crate) fn draws(&self) -> Draws {
        let entropies = self.chairs.iter().filter(|chair| chair.is_ready()).map(Chair::entropy);
        Draws { key: self.origin.seed.chance_key(self.id(), entropies) }
    }

    fn chair_mut(&mut self, seat: i32) -> Result<&mut Chair, Corrupt> {
        let chair = usize::try_from(seat).ok().and_then(|index| self.chairs.get_mut(index));
        chair.ok_or_else(|| corrupt(format!("there is no seat {seat}")))
    }
}

pub(crate) fn table_event(event: &pb::Event) -> Option<&Kind> {
    match &event.kind {
        Some(event::Kind::Table(table)) => table.kind.as_ref(),
        _ => None,
    }
}

pub(crate) fn optional_id(text: &str) -> Result<Option<Uuid>, Corrupt> {
    (!text.is_empty()).then(|| text.parse().map_err(corrupt)).transpose()
}

pub(crate) fn id_text(id: Option<Uuid>) -> String {
    id.map(|id| id.to_string()).unwrap_or_default()
}
