//! Taking and leaving seats, and the start.

use hexhall_proto::Error;
use hexhall_proto::v1::table_event::Kind;
use hexhall_proto::v1::{self as pb, Controller, GameStatus, Occupant};
use hexhall_rules::Seat;

use super::{Draft, game_over};
use crate::admission::removed;
use crate::chair::Leaving;
use crate::table::number;
use crate::{COLORS, Chair};

const MAX_ENTROPY_BYTES: usize = 256;
/// Past this many records a lobby takes no more arrivals, so that no log grows without bound.
const MAX_LOBBY_RECORDS: u32 = 200;

impl Draft {
    pub(super) fn join(&mut self, join: &pb::JoinCommand) -> Result<(), Error> {
        let player = self.player()?;
        let table = &self.table;
        let own = table.seats().find(|(_, chair)| chair.player == Some(player));
        if let Some((_, chair)) =
            own.filter(|(_, chair)| chair.has_left() && table.terms().stand_ins() && !table.is_over())
        {
            return Err(table.seat_lost(chair));
        }
        if own.is_some() && table.play.is_some() {
            return Ok(());
        }
        self.require_waiting()?;
        if table.has_removed(player) {
            return Err(removed());
        }

        let (seat, before) = match own {
            Some((seat, chair)) => (number(seat), chair.occupant.as_deref()),
            None => (self.open_seat()?, None),
        };
        let mut occupant = before.cloned().unwrap_or_default();
        occupant.player_id = player.to_string();
        occupant.reserved = false;
        if !join.entropy.is_empty() {
            occupant.entropy.clone_from(&join.entropy);
        }
        if !join.preferred_seats.is_empty() {
            self.check_preferences(&join.preferred_seats)?;
            occupant.preferred_seats.clone_from(&join.preferred_seats);
        }
        match join.color.trim().to_lowercase().as_str() {
            "" => {}
            "any" => occupant.color.clear(),
            color => color.clone_into(&mut occupant.color),
        }
        if before == Some(&occupant) {
            return Ok(());
        }
        // A player who keeps changing colour must not stop another from confirming.
        if !before.is_some_and(|before| before.reserved) {
            self.require_room_in_log()?;
        }
        self.seat(seat, occupant)?;
        self.start_if_full()
    }

    pub(super) fn leave(&mut self) -> Result<(), Error> {
        let player = self.player()?;
        if !self.table.is_member(player) || self.table.is_over() {
            return Ok(());
        }
        if self.table.play.is_some() {
            return Err(Error::refused("GAME_STARTED", "The game has started. To leave it, send the action `resign`."));
        }
        if let Some(seat) = self.table.seat_of(player).filter(|_| self.table.terms().stand_ins()) {
            let is_gone = self.table.chairs[seat.index()].has_left();
            return if is_gone { Ok(()) } else { self.start_without(&[seat], Leaving::Resigned, "cancelled") };
        }
        let seat = self.table.seat_of(player).map(number);
        // Without a host, the seats were assigned, and nobody else can take this one.
        if let (None, Some(seat)) = (self.table.host, seat) {
            self.emit(Kind::PlayerLeft(pb::PlayerLeft { seat, reason: Leaving::Resigned.name().into() }))?;
            return self.call_off("cancelled");
        }
        if self.table.host == Some(player) {
            let present = self.table.chairs.iter().filter(|chair| chair.is_ready());
            let Some(heir) = present.filter_map(Chair::player).find(|&other| other != player) else {
                return self.call_off("cancelled");
            };
            self.emit(Kind::HostChanged(pb::HostChanged { host_id: heir.to_string() }))?;
        }
        seat.map_or(Ok(()), |seat| self.emit(Kind::SeatOpened(pb::SeatOpened { seat, barred: false })))
    }

    pub(super) fn add_bot(&mut self, add: &pb::AddBotCommand) -> Result<(), Error> {
        self.require_host()?;
        self.require_waiting()?;
        self.require_room_in_log()?;
        let bot = Occupant { bot: add.bot.clone(), color: add.color.clone(), ..Occupant::default() };
        let seat = add.seat.map_or_else(|| self.open_seat(), |seat| self.require_open(seat))?;
        self.seat(seat, bot)?;
        self.start_if_full()
    }

    pub(super) fn clear_seat(&mut self, seat: i32) -> Result<(), Error> {
        self.require_host()?;
        self.require_waiting()?;
        let (_, chair) = self.table.seat(seat).ok_or_else(|| self.table.no_such_seat(seat))?;
        match (chair.controller(), chair.player) {
            (Controller::Open, _) => Ok(()),
            (_, Some(player)) if self.actor == Some(player) => {
                Err(Error::refused("OWN_SEAT", "This is your own seat. To give it up, leave the game."))
            }
            (_, player) => self.emit(Kind::SeatOpened(pb::SeatOpened { seat, barred: player.is_some() })),
        }
    }

    pub(super) fn change_invite_code(&mut self) -> Result<(), Error> {
        self.require_host()?;
        self.require_waiting()?;
        if !self.table.terms().private {
            return Err(Error::refused("NOT_PRIVATE", "This game is public, and has no invite code."));
        }
        self.require_room_in_log()?;
        self.emit(Kind::InviteCodeChanged(pb::InviteCodeChanged {}))
    }

    pub(super) fn start_early(&mut self, fill_with: &str) -> Result<(), Error> {
        self.require_host()?;
        if self.table.play.is_some() {
            return Ok(());
        }
        self.require_waiting()?;
        if !fill_with.is_empty() {
            let missing = self.table.seats().filter(|(_, chair)| !chair.is_ready());
            for seat in missing.map(|(seat, _)| number(seat)).collect::<Vec<_>>() {
                self.seat(seat, Occupant { bot: fill_with.into(), ..Occupant::default() })?;
            }
        }
        self.start()
    }

    /// Gives a seat to its occupant.
    pub(super) fn seat(&mut self, seat: i32, mut occupant: Occupant) -> Result<(), Error> {
        if occupant.entropy.len() > MAX_ENTROPY_BYTES {
            let message = format!("entropy has {} bytes, and may have {MAX_ENTROPY_BYTES}.", occupant.entropy.len());
            return Err(Error::invalid("INVALID_FIELD", message));
        }
        if occupant.entropy.contains('\0') {
            return Err(Error::invalid("INVALID_FIELD", "entropy may not hold the NUL character."));
        }
        occupant.color = occupant.color.trim().to_lowercase();
        let color = occupant.color.as_str();
        if !color.is_empty() {
            if !COLORS.contains(&color) {
                let message = format!("The colours are {}; {color:?} is none of them.", COLORS.join(", "));
                return Err(Error::invalid("UNKNOWN_COLOR", message));
            }
            if self.table.seats().any(|(other, chair)| number(other) != seat && chair.color() == color) {
                return Err(Error::exists("COLOR_TAKEN", format!("Another seat has {color}.")));
            }
        }
        self.emit(Kind::SeatTaken(pb::SeatTaken { seat, occupant: Some(occupant) }))
    }

    pub(super) fn start_if_full(&mut self) -> Result<(), Error> {
        let full = self.table.chairs.iter().all(Chair::is_ready);
        if full && !self.table.terms().manual_start { self.start() } else { Ok(()) }
    }

    fn start(&mut self) -> Result<(), Error> {
        self.take_places()?;
        self.run_rules(|play, events| {
            play.state.start(&mut play.draws, events);
            Ok(())
        })
    }

    /// Settles the turn order, the colours, and the rules for this many seats.
    pub(super) fn take_places(&mut self) -> Result<(), Error> {
        let table = &self.table;
        let mut ready: Vec<_> = table.seats().filter(|(_, chair)| chair.is_ready()).collect();
        let rules = table.rules_for(ready.len() as i32, table.request().options.as_ref()).map_err(|why| {
            let message = format!("{why} Wait for more players, or fill the open seats with bots.");
            Error::refused("TOO_FEW_PLAYERS", message)
        })?;
        if table.terms().choose_seats() {
            ready = by_choice(ready);
        } else if !table.terms().keep_seat_order && !table.terms().sandbox {
            table.draws().shuffle_seats(&mut ready);
        }
        let mut free = COLORS.iter().copied().filter(|&color| ready.iter().all(|(_, chair)| chair.color() != color));
        let colors = ready.iter().map(|(_, chair)| match chair.color() {
            "" => free.next().unwrap_or_default().to_owned(),
            chosen => chosen.to_owned(),
        });
        let started = pb::GameStarted {
            order: ready.iter().map(|&(seat, _)| number(seat)).collect(),
            colors: colors.collect(),
            options: Some(hexhall_wire::options_to(&rules)),
        };
        self.emit(Kind::GameStarted(started))
    }

    fn check_preferences(&self, seats: &[i32]) -> Result<(), Error> {
        let refuse = |message| Err(Error::invalid("INVALID_FIELD", message).with_metadata("field", "preferredSeats"));
        if !self.table.terms().choose_seats() {
            return refuse("In this game nobody chooses their place in the turn order.");
        }
        if seats.len() > self.table.chairs.len() {
            return refuse("preferredSeats has more entries than the game has seats.");
        }
        let unknown = seats.iter().find(|&&seat| self.table.seat(seat).is_none());
        unknown.map_or(Ok(()), |&seat| Err(self.table.no_such_seat(seat)))
    }

    fn open_seat(&self) -> Result<i32, Error> {
        let open = self.table.seats().find(|(_, chair)| chair.controller() == Controller::Open);
        open.map(|(seat, _)| number(seat)).ok_or_else(|| Error::refused("GAME_FULL", "Every seat is taken."))
    }

    fn require_open(&self, seat: i32) -> Result<i32, Error> {
        match self.table.seat(seat).ok_or_else(|| self.table.no_such_seat(seat))?.1.controller() {
            Controller::Open => Ok(seat),
            _ => Err(Error::exists("SEAT_TAKEN", "That seat is taken.")),
        }
    }

    fn require_waiting(&self) -> Result<(), Error> {
        match self.table.status() {
            GameStatus::Waiting => Ok(()),
            GameStatus::Playing => {
                Err(Error::refused("GAME_STARTED", "The game has started, and its seats are settled."))
            }
            _ => Err(game_over()),
        }
    }

    /// The server stands in for the app that hosts a game of assigned seats.
    pub(super) fn require_host(&self) -> Result<(), Error> {
        if self.actor == self.table.host {
            return Ok(());
        }
        Err(Error::denied("NOT_HOST", "Only the game's host can do this."))
    }

    fn require_room_in_log(&self) -> Result<(), Error> {
        if self.table.version <= MAX_LOBBY_RECORDS {
            return Ok(());
        }
        let message = format!("This lobby has changed {MAX_LOBBY_RECORDS} times. Start it, or create another.");
        Err(Error::refused("LOBBY_LIMIT_REACHED", message))
    }
}

/// Each in turn takes the first free place that they prefer, or else the earliest.
fn by_choice(choosers: Vec<(Seat, &Chair)>) -> Vec<(Seat, &Chair)> {
    let mut places = vec![None; choosers.len()];
    for (seat, chair) in choosers {
        let mut wishes = chair.preferred_seats().iter().map(|&place| place as usize).chain(0..places.len());
        if let Some(place) = wishes.find(|&place| places.get(place).is_some_and(Option::is_none)) {
            places[place] = Some((seat, chair));
        }
    }
    places.into_iter().flatten().collect()
}
