//! The mission tracks, fishing and deliveries (E31, E36, E38, E40).

use std::iter::once;

use super::sailing::drop_anchor;
use super::waters::{own_ship, shift};
use super::yard::stock;
use crate::action::Verb;
use crate::agenda::{AskKind, Job};
use crate::lists::records::Memo;
use crate::modules::base::awards::{self, Contest};
use crate::referee::{At, Cue, Play, Rule};
use crate::refusal::{Checked, ensure};
use crate::rules::Query;
use crate::{Award, Berth, Cargo, Corner, Piece, Rules, Seat, State, Tally, Terrain};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Mission {
    Lairs,
    Fish,
    Spice,
}

impl Mission {
    /// Its tally, its leader's award, and the points of each step from the first.
    pub(super) const fn track(self) -> (Tally, Award, &'static [i32]) {
        match self {
            Self::Lairs => (Tally::LairsMission, Award::LairsLeader, &[1, 1, 2, 2, 2, 3, 3]),
            Self::Fish => (Tally::FishMission, Award::FishLeader, &[1, 1, 2, 2, 2, 3, 3]),
            Self::Spice => (Tally::SpiceMission, Award::SpiceLeader, &[1, 1, 2, 2, 3, 3]),
        }
    }

    const fn progress(self) -> Query<u16> {
        match self {
            Self::Lairs => |state, seat| state.tallies[seat][Tally::LairsMission],
            Self::Fish => |state, seat| state.tallies[seat][Tally::FishMission],
            Self::Spice => |state, seat| state.tallies[seat][Tally::SpiceMission],
        }
    }

    const fn score(self) -> Query<i32> {
        match self {
            Self::Lairs => |state, seat| Self::Lairs.points(state, seat),
            Self::Fish => |state, seat| Self::Fish.points(state, seat),
            Self::Spice => |state, seat| Self::Spice.points(state, seat),
        }
    }

    fn points(self, state: &State, seat: Seat) -> i32 {
        let (tally, _, steps) = self.track();
        steps.iter().take(state.tallies[seat][tally].into()).next_back().copied().unwrap_or(0)
    }

    const fn of(cargo: Cargo) -> Option<Self> {
        match cargo {
            Cargo::Fish => Some(Self::Fish),
            Cargo::Spice => Some(Self::Spice),
            Cargo::Settler | Cargo::Crew => None,
        }
    }

    pub(super) fn advance(self, play: &mut Play<'_>, seat: Seat) {
        let (tally, award, steps) = self.track();
        play.set_tally(Some(seat), tally, (play.tallies[seat][tally] + 1).min(steps.len() as u16));
        awards::reassign(play, award);
    }
}

pub(super) fn install(rules: &mut Rules) {
    rules.allow(AskKind::Sail, [Verb::LandCrew, Verb::LoadCargo]);
    for &mission in rules.expedition().missions {
        let (tally, award, steps) = mission.track();
        rules.tallies.push((tally, steps.len() as u16));
        rules.hooks.point_bonuses.push((tally.into(), mission.score()));
        rules.add_contest(award, Contest::of_players(1, mission.progress()));
        match mission {
            Mission::Lairs => rules.course.before_turn_ends.push(Job::ResolveLairs.into()),
            Mission::Fish => rules.allow(AskKind::Sail, [Verb::RollForFish, Verb::DeliverCargo]),
            Mission::Spice => rules.allow(AskKind::Act, [Verb::SellForGold]),
        }
    }
}

/// The Council's north and south corners are the two that lie straight above and below its centre.
fn is_dock(state: &State, corner: Corner) -> bool {
    let councils = corner.hexes() & state.board.all(Terrain::Council);
    councils.into_iter().any(|council| council.position().0 == corner.position().0)
}

/// Delivers all the fish or spice on a ship at a dock of the Council.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DeliverCargo {
    /// The ship's number.
    pub ship: u8,
}

impl Rule for DeliverCargo {
    fn candidates(at: At<'_>) -> impl Iterator<Item = Self> {
        at.state.voyage().ships_of(at.seat).map(|(ship, _)| Self { ship })
    }

    fn check(&self, at: At<'_>) -> Checked {
        let is_docked = own_ship(at, self.ship)?.corners().into_iter().any(|corner| is_dock(at, corner));
        ensure!(is_docked, OutOfReach, "that ship is not at the Council's north or south corner");
        let aboard = at.voyage().hold(Berth::Ship(at.seat, self.ship));
        ensure!(
            aboard.iter().any(|cargo| Mission::of(cargo).is_some()),
            NoSuchCargo,
            "that ship carries no fish and no spice"
        );
        Ok(())
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        let ship = Berth::Ship(cue.seat, self.ship);
        for cargo in play.voyage().hold(ship).iter() {
            if let Some(mission) = Mission::of(cargo) {
                shift(play, cue.seat, cargo, ship, Berth::Stock);
                mission.advance(play, cue.seat);
            }
        }
    }
}

/// Rolls a die, which may put a haul on a shoal. It ends the move of a ship that is under way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RollForFish;

impl Rule for RollForFish {
    fn ready(at: At<'_>) -> Checked {
        ensure!(at.memos[at.seat][Memo::FishRolled] == 0, OncePerTurn, "you have rolled for fish this turn");
        Ok(())
    }

    fn candidates(_: At<'_>) -> impl Iterator<Item = Self> {
        once(Self)
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        drop_anchor(play, cue.seat);
        play.count(cue.seat, Memo::FishRolled);
        let face = play.one_die(cue.seat);
        for shoal in play.board.all(Terrain::Shoal).filter(|shoal| play.voyage().face(shoal) == face) {
            let is_free = play.voyage().hold(Berth::Hex(shoal)).count(Cargo::Fish) == 0
                && play.pieces.marker(Piece::Pirate) != Some(shoal);
            if is_free && stock(play, cue.seat, Cargo::Fish) > 0 {
                shift(play, cue.seat, Cargo::Fish, Berth::Stock, Berth::Hex(shoal));
            }
        }
    }
}
