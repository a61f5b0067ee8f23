//! Wagons: their levels and their moves (T45, T47, T48, T52).

use std::iter::once;

use super::{freight, highwaymen, paths};
use crate::Good::{Grain, Lumber, Ore, Wool};
use crate::action::Verb;
use crate::agenda::{AskKind, Job};
use crate::lists::records::Memo;
use crate::modules::base::development::{lay_down, playable};
use crate::modules::coins::gold;
use crate::referee::{At, Cue, Play, Rule};
use crate::refusal::{Checked, ensure};
use crate::{Ask, Card, Cause, Goods, Piece, Place, Placed, Reason, Rules, Seat, State, Tally, View};

/// What a wagon of one level costs and does.
pub(super) struct Level {
    pub(super) price: Goods,
    moves: u16,
    /// The gold for a delivery.
    pub(super) pay: u16,
    /// The lowest die that drives a barbarian off.
    pub(super) drives_off: u8,
    pub(super) points: i32,
}

const CHEAP: Goods = Goods::of(1, Lumber).and(1, Wool).and(1, Ore);
const DEAR: Goods = CHEAP.and(1, Lumber);
pub(super) const LEVELS: [Level; 5] = [
    Level { price: Goods::NONE, moves: 4, pay: 1, drives_off: 7, points: 0 },
    Level { price: CHEAP, moves: 5, pay: 2, drives_off: 6, points: 0 },
    Level { price: CHEAP, moves: 6, pay: 3, drives_off: 5, points: 0 },
    Level { price: DEAR, moves: 7, pay: 4, drives_off: 4, points: 0 },
    Level { price: DEAR, moves: 7, pay: 5, drives_off: 3, points: 1 },
];
pub(super) const FODDER: Goods = Goods::of(1, Grain);
const BOOST: u16 = 2;

pub(super) fn install(rules: &mut Rules) {
    rules.add_piece(Piece::Wagon, 1, Goods::NONE);
    rules.add_score(Tally::WagonLevel, LEVELS.len() as u16, |state, seat| level(state, seat).points);
    rules.add_score(Tally::Deliveries, 30, |state, seat| state.tallies[seat][Tally::Deliveries].into());
    rules.hooks.after_placing.push(|play, seat, piece, place| {
        if piece == Piece::City && play.in_setup() {
            play.put(seat, Piece::Wagon, place);
        }
    });
    rules.course.before_turn_ends = vec![Job::BeginJourney.into()];
    rules.allow_building([Verb::UpgradeWagon]);
    rules.allow(AskKind::Drive, [Verb::MoveWagon, Verb::BoostWagon, Verb::DriveOffBarbarian, Verb::Pass]);
    rules.hooks.stagings.push(|play, _| {
        for seat in play.seats() {
            play.set_tally(Some(seat), Tally::WagonLevel, play.tallies[seat][Tally::WagonLevel].max(1));
        }
        Ok(())
    });
    rules.hooks.audits.push(audit);
}

pub(super) fn of(state: &State, seat: Seat) -> Option<Placed> {
    state.pieces.loose_of(Piece::Wagon).find(|wagon| wagon.owner == Some(seat))
}

pub(super) fn level(state: &State, seat: Seat) -> &'static Level {
    &LEVELS[usize::from(state.tallies[seat][Tally::WagonLevel]).clamp(1, LEVELS.len()) - 1]
}

/// A Swift Journey makes the move come twice.
pub(crate) fn begin_journey(play: &mut Play<'_>, seat: Seat) {
    if of(play, seat).is_some() {
        for _ in 0..=play.memos[seat][Memo::SwiftJourney] {
            play.then(seat, Ask::Drive { points: level(play, seat).moves, boosted: false });
        }
    }
}

/// The points that are left, and whether grain has bought some.
const fn journey(ask: Ask) -> (u16, bool) {
    if let Ask::Drive { points, boosted } = ask { (points, boosted) } else { (0, true) }
}

/// One step that a wagon could take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Leg {
    /// The edge, or for a path to a plaza its corner.
    pub path: Place,
    /// The corner, or the hex of the plaza.
    pub to: Place,
    /// The movement points that it takes.
    pub points: u16,
    /// The opponent whose road it uses, for a gold.
    pub toll: Option<Seat>,
}

fn legs(state: &State, seat: Seat, from: Place) -> impl Iterator<Item = Leg> {
    paths::leaving(state, from).into_iter().map(move |(path, to)| {
        let paver = paths::paver(state, path);
        let points = if paver.is_some() { 1 } else { 2 } + 2 * u16::from(highwaymen::on(state, path).is_some());
        Leg { path, to, points, toll: paver.filter(|&owner| owner != seat) }
    })
}

impl<'a> View<'a> {
    /// The steps that a seat's wagon could take from a corner or a plaza.
    pub fn legs(&self, seat: Seat, from: Place) -> impl Iterator<Item = Leg> + use<'a> {
        legs(self.state, seat, from)
    }

    /// What the next level of a seat's wagon costs, if there is one.
    pub fn wagon_price(&self, seat: Seat) -> Option<Goods> {
        next_level(self.state, seat).ok().map(|level| level.price)
    }
}

/// Moves the wagon along one path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveWagon {
    /// The next corner, or the hex of a plaza.
    pub to: Place,
}

fn next_legs(state: &State, seat: Seat) -> impl Iterator<Item = Leg> {
    of(state, seat).into_iter().flat_map(move |wagon| legs(state, seat, wagon.place))
}

impl MoveWagon {
    fn leg(self, state: &State, seat: Seat) -> Checked<Leg> {
        let leg = next_legs(state, seat).find(|leg| leg.to == self.to);
        leg.ok_or(Reason::NotConnected.because("no path leads from your wagon to {}").about(self.to))
    }
}

impl Rule for MoveWagon {
    fn candidates(at: At<'_>) -> impl Iterator<Item = Self> {
        next_legs(at.state, at.seat).map(|leg| Self { to: leg.to })
    }

    fn check(&self, at: At<'_>) -> Checked {
        let leg = self.leg(at, at.seat)?;
        ensure!(leg.points <= journey(at.ask).0, OutOfReach, "that path takes {} movement points", leg.points);
        at.holds(gold(leg.toll.is_some().into()))
    }

    fn merit(&self, _: At<'_>) -> i32 {
        i32::MIN
    }

    fn play(self, play: &mut Play<'_>, Cue { seat, ask }: Cue) {
        let (Ok(leg), Some(wagon), (points, boosted)) = (self.leg(play, seat), of(play, seat), journey(ask)) else {
            return;
        };
        if let Some(owner) = leg.toll {
            // A neutral colour holds nothing, so the bank takes its toll.
            play.transfer(Some(seat), play.seats().contains(owner).then_some(owner), gold(1), Cause::Toll);
        }
        play.shift(wagon, leg.to);
        match leg.to {
            Place::Hex(plaza) => freight::arrive(play, seat, plaza),
            _ => play.then(seat, Ask::Drive { points: points - leg.points, boosted }),
        }
    }
}

/// Pays a grain for 2 more movement points, once in a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BoostWagon;

impl Rule for BoostWagon {
    fn ready(at: At<'_>) -> Checked {
        ensure!(!journey(at.ask).1, OncePerTurn, "grain speeds a wagon once in a move");
        at.affords(FODDER)
    }

    fn candidates(_: At<'_>) -> impl Iterator<Item = Self> {
        once(Self)
    }

    /// Skipping a player who holds other cards would show that.
    fn is_possible(at: At<'_>) -> bool {
        !journey(at.ask).1 && at.card_count(at.seat) > 0
    }

    fn merit(&self, _: At<'_>) -> i32 {
        i32::MIN
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        play.pay(cue.seat, FODDER);
        play.then(cue.seat, Ask::Drive { points: journey(cue.ask).0 + BOOST, boosted: true });
    }
}

/// Raises the wagon by one level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UpgradeWagon;

fn next_level(state: &State, seat: Seat) -> Checked<&'static Level> {
    let next = LEVELS.get(usize::from(state.tallies[seat][Tally::WagonLevel]));
    next.ok_or(Reason::AtMaximum.because("your wagon is at its top level"))
}

impl Rule for UpgradeWagon {
    fn ready(at: At<'_>) -> Checked {
        at.affords(next_level(at, at.seat)?.price)
    }

    fn candidates(_: At<'_>) -> impl Iterator<Item = Self> {
        once(Self)
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        let Ok(next) = next_level(play, cue.seat) else { return };
        play.pay(cue.seat, next.price);
        play.raise(Some(cue.seat), Tally::WagonLevel, 1);
    }
}

/// Plays Swift Journey, so that the wagon moves twice at the end of this turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlaySwiftJourney;

impl Rule for PlaySwiftJourney {
    fn ready(at: At<'_>) -> Checked {
        playable(at, Card::SwiftJourney)
    }

    fn candidates(_: At<'_>) -> impl Iterator<Item = Self> {
        once(Self)
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        lay_down(play, cue.seat, Card::SwiftJourney);
        play.set_memo(cue.seat, Memo::SwiftJourney, 1);
    }
}

fn audit(state: &State) -> Checked {
    for wagon in state.pieces.loose_of(Piece::Wagon) {
        let is_stop = wagon.place.hex().is_none_or(|hex| paths::plazas(state).contains(hex));
        ensure!(is_stop, InvalidSandbox, "the wagon at {} must stand on a corner or a plaza", wagon.place);
    }
    let is_light = |seat| freight::load_of(state, seat).total() <= 1;
    ensure!(state.seats().into_iter().all(is_light), InvalidSandbox, "a wagon carries one good");
    Ok(())
}
