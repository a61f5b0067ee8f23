//! What an app or a tournament does to its games: pauses, added time, and stand-ins.

use hexhall_proto::Error;
use hexhall_proto::v1::table_event::Kind;
use hexhall_proto::v1::{self as pb, Controller, Occupant};
use hexhall_rules::Seat;
use time::Duration;

use super::{Draft, game_over};
use crate::chair::Leaving;
use crate::fold::optional_id;
use crate::table::number;
use crate::to_timestamp;

const LONGEST_PAUSE: Duration = Duration::days(1);
const MOST_SECONDS: i32 = 24 * 3600;
/// Each is a record, so this bounds the log.
const MOST_INTERVENTIONS: u16 = 100;

impl Draft {
    pub(super) fn suspend(&mut self, paused: bool) -> Result<(), Error> {
        self.require_assigner()?;
        self.require_playing()?;
        match (self.table.resumes, paused) {
            (Some(_), true) | (None, false) => Ok(()),
            (Some(_), false) => self.emit(Kind::GameResumed(pb::GameResumed {})),
            (None, true) => {
                self.require_room_to_intervene()?;
                let resume_time = Some(to_timestamp(self.table.time.saturating_add(LONGEST_PAUSE)));
                self.emit(Kind::GamePaused(pb::GamePaused { resume_time }))
            }
        }
    }

    pub(super) fn add_time(&mut self, &pb::AddTimeCommand { seconds, seat }: &pb::AddTimeCommand) -> Result<(), Error> {
        self.require_assigner()?;
        if self.table.is_over() {
            return Err(game_over());
        }
        if !(1..=MOST_SECONDS).contains(&seconds) {
            let message = format!("seconds is {seconds}, and must be from 1 to {MOST_SECONDS}.");
            return Err(Error::invalid("INVALID_FIELD", message).with_metadata("field", "seconds"));
        }
        if let Some(seat) = seat.filter(|&seat| self.table.seat(seat).is_none()) {
            return Err(self.table.no_such_seat(seat));
        }
        self.require_room_to_intervene()?;
        let seat = seat.filter(|_| self.table.play.is_some());
        self.emit(Kind::TimeAdded(pb::TimeAdded { seconds, seat }))
    }

    pub(super) fn dismiss(&mut self, player: &str) -> Result<(), Error> {
        self.require_assigner()?;
        let seat = optional_id(player)?.and_then(|player| self.table.seat_of(player));
        match seat.filter(|seat| !self.table.is_over() && !self.table.chairs[seat.index()].has_left()) {
            None => Ok(()),
            Some(seat) if self.table.play.is_some() => self.depart(seat, Leaving::Removed, self.in_setup()),
            Some(seat) => self.start_without(&[seat], Leaving::Removed, "cancelled"),
        }
    }

    /// Gives these seats of a lobby to bots. With no person left, the game is called off for `reason`.
    pub(super) fn start_without(&mut self, seats: &[Seat], cause: Leaving, reason: &str) -> Result<(), Error> {
        for &seat in seats {
            let occupant = self.table.chairs[seat.index()].occupant.as_deref().cloned().unwrap_or_default();
            let occupant = Some(Occupant { reserved: false, preferred_seats: Vec::new(), ..occupant });
            self.emit(Kind::SeatTaken(pb::SeatTaken { seat: number(seat), occupant }))?;
            self.emit(Kind::PlayerLeft(pb::PlayerLeft { seat: number(seat), reason: cause.name().into() }))?;
        }
        if self.table.chairs.iter().all(|chair| chair.controller() == Controller::Bot) {
            return self.call_off(reason);
        }
        self.start_if_full()
    }

    /// Only a game whose seats were assigned has nobody but the server above it.
    fn require_assigner(&self) -> Result<(), Error> {
        self.require_server()?;
        self.require_host()
    }

    fn require_room_to_intervene(&self) -> Result<(), Error> {
        if self.table.interventions < MOST_INTERVENTIONS {
            return Ok(());
        }
        let message = format!("A game can be paused or given time {MOST_INTERVENTIONS} times.");
        Err(Error::refused("ACTION_LIMIT_REACHED", message))
    }
}
