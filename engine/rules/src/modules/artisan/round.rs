//! The course of a round (A11, A15, A16, A24, A26, A29, A31, A32).

use super::options::{CRAFTER_ROWS, ROUNDS, ROW7};
use super::{ROBBER_ROW, scoring};
use crate::agenda::Job;
use crate::referee::Play;
use crate::{Ask, Award, EndReason, Event, Fixed, Goods, Purpose, Seat, Seats, Spot, State, Tally, TurnKind};

const FACTORY_SIZE: usize = 4;

pub(super) fn round(state: &State) -> u16 {
    state.game_tallies[Tally::Round]
}

pub(super) fn first_player(state: &State) -> Seat {
    state.awards[Award::FirstPlayer].unwrap_or(Seat::FIRST)
}

pub(super) fn begin_turn(play: &mut Play<'_>, seat: Seat) {
    play.emit(Event::TurnBegan { seat, kind: TurnKind::Round, number: round(play) });
}

pub(super) fn move_tiles(play: &mut Play<'_>, from: Spot, to: Spot, tiles: Goods) {
    if !tiles.is_empty() {
        play.emit(Event::TilesMoved { from, to, tiles });
    }
}

pub(crate) fn begin(play: &mut Play<'_>, _: Seat) {
    play.raise(None, Tally::Round, 1);
    play.set_award(Award::FirstPlayer, Some(first_player(play)));
    open(play);
}

/// The robber, production, the fill and the draft.
pub(super) fn open(play: &mut Play<'_>) {
    let (first, master) = (first_player(play), play.awards[Award::RobberMaster]);
    begin_turn(play, master.unwrap_or(first));
    if let Some(master) = master {
        play.then(master, Ask::MoveOrLeaveRobber);
    }
    for job in [Job::ProduceTiles, Job::FillFactories, Job::DraftNext] {
        play.then(first, job);
    }
}

pub(crate) fn fill(play: &mut Play<'_>, _: Seat) {
    for factory in 0..play.rules.factories() {
        let mut tiles = Goods::NONE;
        for _ in 0..FACTORY_SIZE {
            let bag = (play.bank - tiles).iter().map(|(color, count)| (color, count.into()));
            tiles += play.pick(Purpose::Bag, bag, Fixed::Tile).map_or(Goods::NONE, Goods::from);
        }
        move_tiles(play, Spot::Bag, Spot::Factory(factory), tiles);
    }
}

pub(crate) fn draft_next(play: &mut Play<'_>, seat: Seat) {
    if play.workshop().on_offer().next().is_some() {
        begin_turn(play, seat);
        play.then(seat, Ask::Draft);
        return play.then(seat.left(1, play.rules.players()), Job::DraftNext);
    }
    while let Some(&(owner, row)) = play.workshop().full_rows().first() {
        complete(play, owner, row);
        if scoring::wins_at_once(play, owner) {
            return play.end(EndReason::Victory, Seats::of(owner));
        }
    }
    schedule_building(play, first_player(play));
}

fn complete(play: &mut Play<'_>, seat: Seat, row: u8) {
    let tiles = play.workshop().tiles(Spot::Row(seat, row));
    move_tiles(play, Spot::Row(seat, row), Spot::Bag, tiles);
    play.emit(Event::RowCompleted { seat, row, color: tiles.kinds().first().filter(|_| row != ROBBER_ROW) });
    if row == ROBBER_ROW && play.rules.options.name(&ROW7) != "immunity_only" {
        play.set_award(Award::RobberMaster, Some(seat));
    }
    if play.awards[Award::MasterCrafter].is_none()
        && play.workshop().completed_rows(seat) >= play.rules.options.number(&CRAFTER_ROWS)
    {
        play.set_award(Award::MasterCrafter, Some(seat));
    }
}

/// Everyone from `next` on builds, in the order that starts at the marker.
pub(super) fn schedule_building(play: &mut Play<'_>, next: Seat) {
    let first = first_player(play);
    play.clockwise(first).skip_while(|&seat| seat != next).for_each(|seat| play.then(seat, Job::BeginBuilding));
    play.then(first, Job::EndRound);
}

pub(crate) fn begin_building(play: &mut Play<'_>, seat: Seat) {
    begin_turn(play, seat);
    play.then(seat, Ask::Build);
}

pub(crate) fn end(play: &mut Play<'_>, first: Seat) {
    if play.seats().into_iter().any(|seat| scoring::has_target(play, seat)) {
        return play.end(EndReason::Victory, scoring::leaders(play));
    }
    if round(play) >= play.rules.options.number(&ROUNDS) {
        return play.end(EndReason::RoundLimit, scoring::leaders(play));
    }
    play.clockwise(first).for_each(|seat| play.then(seat, Job::TrimHand));
    play.then(first, Job::BeginRound);
}

pub(crate) fn trim_hand(play: &mut Play<'_>, seat: Seat) {
    let count = play.card_count(seat).saturating_sub(play.rules.hand_limit);
    if count > 0 {
        begin_turn(play, seat);
        play.then(seat, Ask::Discard { count });
    }
}
