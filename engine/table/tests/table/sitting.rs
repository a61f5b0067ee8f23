//! A game under test, with its log and its own time.

use hexhall_proto::v1::{self as pb, CreateCommand, MoveCommand, Mover, Occupant, Terms};
use hexhall_proto::{Error, json};
use hexhall_table::{Audience, Command, Decided, Order, Seed, Table};
use serde_json::{Value, json};
use time::{Duration, OffsetDateTime};
use uuid::Uuid;

pub(crate) fn person(number: usize) -> Uuid {
    Uuid::from_u128(number as u128 + 1)
}

pub(crate) fn seated(number: usize) -> Occupant {
    Occupant { player_id: person(number).to_string(), ..Occupant::default() }
}

/// Four seats, the first `people` of them for people and in that order, at 10 seconds a decision.
pub(crate) fn casual(people: usize) -> CreateCommand {
    let bot = Occupant { bot: "easy".into(), ..Occupant::default() };
    let clock = pb::Clock { decision_seconds: 10, reserve_seconds: 0 };
    CreateCommand {
        ruleset: "base".into(),
        players: 4,
        terms: Some(Terms { clock: Some(clock), keep_seat_order: true, ..Terms::default() }),
        occupants: (0..4).map(|seat| if seat < people { seated(seat) } else { bot.clone() }).collect(),
        ..CreateCommand::default()
    }
}

/// Four established players at 1500.
pub(crate) fn ranked() -> CreateCommand {
    let mut command = casual(4);
    command.terms.as_mut().unwrap().queue = "base-4".into();
    for occupant in &mut command.occupants {
        occupant.rating = Some(pb::SeatRating { hundredths: 150_000, k: 32, pull_hundredths: None });
    }
    command
}

pub(crate) struct Sitting {
    pub(crate) table: Table,
    pub(crate) seed: Seed,
    pub(crate) log: Vec<Decided>,
    pub(crate) now: OffsetDateTime,
    /// Goes into the next record.
    pub(crate) downtime: Duration,
}

impl Sitting {
    pub(crate) fn new(command: CreateCommand) -> Self {
        Self::open(command, None, 0).unwrap()
    }

    pub(crate) fn open(command: CreateCommand, host: Option<Uuid>, seed: u8) -> Result<Self, Error> {
        let (seed, now) = (Seed::new([seed; 32]), OffsetDateTime::UNIX_EPOCH);
        let mut order = Order::by_server(Command::Create(command), now);
        order.actor = host;
        let decided = Table::create(Uuid::max(), seed, &order, &[])?;
        Ok(Self { table: decided.table.clone(), seed, log: vec![decided], now, downtime: Duration::ZERO })
    }

    /// Gives a command, and returns the reason if it is refused.
    pub(crate) fn give(&mut self, actor: Option<Uuid>, command: Command) -> Result<(), &'static str> {
        let mut order = Order::by_server(command, self.now);
        (order.actor, order.downtime) = (actor, self.downtime);
        if let Some(decided) = self.table.decide(&order).map_err(|error| error.reason())? {
            (self.table, self.downtime) = (decided.table.clone(), Duration::ZERO);
            self.log.push(decided);
        }
        Ok(())
    }

    pub(crate) fn by(&mut self, number: usize, command: Command) -> Result<(), &'static str> {
        self.give(Some(person(number)), command)
    }

    pub(crate) fn make(&mut self, seat: usize, action: pb::Action) -> Result<(), &'static str> {
        let made = MoveCommand { seat: seat as i32, action: Some(action), mover: Mover::Player.into(), outcome: None };
        self.give(self.table.chairs()[seat].player(), Command::Move(made))
    }

    pub(crate) fn act(&mut self, seat: usize, action: Value) -> Result<(), &'static str> {
        self.make(seat, json::from_value(&action).unwrap())
    }

    pub(crate) fn resign(&mut self, seat: usize) {
        self.act(seat, json!({"resign": {}})).unwrap();
    }

    pub(crate) fn legal_actions(&self, seat: usize) -> Vec<pb::Action> {
        let player = self.table.chairs()[seat].player().unwrap();
        self.table.update(Audience::Player(player)).you.unwrap().legal_actions
    }

    /// Waits until the server's next duty is due, and does it.
    pub(crate) fn wait(&mut self) {
        let (due, duty) = self.table.next_duty().unwrap();
        self.now = self.now.max(due + self.downtime);
        let command = self.table.command_for(duty, |_, _| None).unwrap();
        self.give(None, command).unwrap();
    }

    /// The first awaited person whom `present` names moves; if there is none, the server does.
    pub(crate) fn step(&mut self, present: &[usize]) {
        let chairs = self.table.chairs();
        match present.iter().find(|&&seat| chairs[seat].awaited_since().is_some()) {
            Some(&seat) => self.make(seat, self.legal_actions(seat).remove(0)).unwrap(),
            None => self.wait(),
        }
    }

    pub(crate) fn after_setup(mut self) -> Self {
        while self.table.state().unwrap().in_setup() {
            self.step(&[0, 1, 2, 3]);
        }
        self
    }

    /// Each standing as (seat, place, rating change).
    pub(crate) fn places(&self) -> Vec<(i32, i32, Option<f64>)> {
        let standings = &self.table.result().unwrap().standings;
        standings.iter().map(|standing| (standing.seat, standing.place, standing.rating_change)).collect()
    }
}
