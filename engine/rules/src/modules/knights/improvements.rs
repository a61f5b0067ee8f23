//! Walls, improvements and metropolises (K16 to K23).

use super::adapted::Adaptation;
use super::cities;
use crate::referee::{At, Cue, Play, Rule};
use crate::refusal::{Checked, ensure};
use crate::{Ask, Cause, Corner, Corners, Goods, Piece, Seat, State, Track};

pub(super) const TOP_LEVEL: u16 = 5;
const METROPOLIS_LEVEL: u16 = 4;

/// Builds a city wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BuildWall {
    /// The city.
    pub corner: Corner,
}

pub(crate) fn wall_sites(at: At<'_>) -> Corners {
    cities::of(at, at.seat) - cities::walled(at)
}

pub(crate) fn check_wall_site(at: At<'_>, corner: Corner) -> Checked {
    ensure!(cities::of(at, at.seat).contains(corner), NeedsCity, "you have no city at {}", corner);
    ensure!(wall_sites(at).contains(corner), Occupied, "the city at {} has a wall", corner);
    Ok(())
}

impl Rule for BuildWall {
    fn ready(at: At<'_>) -> Checked {
        at.can_build(Piece::Wall)
    }

    fn candidates(at: At<'_>) -> impl Iterator<Item = Self> {
        wall_sites(at).into_iter().map(|corner| Self { corner })
    }

    fn check(&self, at: At<'_>) -> Checked {
        check_wall_site(at, self.corner)
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        play.pay_for(cue, Piece::Wall);
        play.place(cue.seat, Piece::Wall, self.corner);
    }
}

/// Raises a track by one level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BuyImprovement {
    /// Which.
    pub track: Track,
}

fn metropolis_holder(state: &State, track: Track) -> Option<(Seat, Corner)> {
    let corner = state.pieces.all(track.metropolis()).first()?;
    Some((state.pieces.corner_owner(corner)?, corner))
}

impl BuyImprovement {
    fn price(self, state: &State, seat: Seat, discount: u16) -> Goods {
        Goods::of(self.track.level(state, seat) + 1 - discount, self.track.commodity())
    }

    pub(super) fn check_at(self, at: At<'_>, discount: u16) -> Checked {
        let level = self.track.level(at, at.seat);
        ensure!(level < TOP_LEVEL, AtMaximum, "{} is at its top level", self.track.name());
        at.affords(self.price(at, at.seat, discount))?;
        ensure!(!cities::of(at, at.seat).is_empty(), NeedsCity, "an improvement needs a city");
        let holds_it = metropolis_holder(at, self.track).is_some_and(|(holder, _)| holder == at.seat);
        let has_room = level + 1 < METROPOLIS_LEVEL || holds_it || !cities::plain(at, at.seat).is_empty();
        ensure!(has_room, NeedsCity, "levels 4 and 5 need a city without a metropolis");
        Ok(())
    }

    pub(super) fn play_at(self, play: &mut Play<'_>, seat: Seat, discount: u16) {
        let track = self.track;
        play.pay(seat, self.price(play, seat, discount));
        play.raise(Some(seat), track.tally(), 1);
        let level = track.level(play, seat);
        let wins = match metropolis_holder(play, track) {
            None => level >= METROPOLIS_LEVEL,
            Some((holder, _)) => level == TOP_LEVEL && track.level(play, holder) < TOP_LEVEL,
        };
        if wins {
            play.then(seat, Ask::Metropolis { track });
        }
        (play.rules.terms::<Adaptation>().after_improving)(play, seat);
    }
}

impl Rule for BuyImprovement {
    fn candidates(_: At<'_>) -> impl Iterator<Item = Self> {
        Track::ALL.iter().map(|&track| Self { track })
    }

    fn check(&self, at: At<'_>) -> Checked {
        self.check_at(at, 0)
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        self.play_at(play, cue.seat, 0);
    }
}

/// Chooses the city for a metropolis.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlaceMetropolis {
    /// The city.
    pub corner: Corner,
}

impl Rule for PlaceMetropolis {
    fn candidates(at: At<'_>) -> impl Iterator<Item = Self> {
        cities::plain(at, at.seat).into_iter().map(|corner| Self { corner })
    }

    fn check(&self, at: At<'_>) -> Checked {
        cities::check_plain(at, self.corner)
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        let Ask::Metropolis { track } = cue.ask else { return };
        if let Some((loser, corner)) = metropolis_holder(play, track) {
            play.remove(loser, track.metropolis(), corner);
        }
        play.place(cue.seat, track.metropolis(), self.corner);
    }
}

pub(crate) fn run_aqueducts(play: &mut Play<'_>, roller: Seat) {
    for seat in play.clockwise(roller) {
        if Track::Science.gives_ability(play, seat) && !play.turn.paid.contains(seat) {
            play.then(seat, Ask::TakeResources { count: 1, cause: Cause::Aqueduct });
        }
    }
}
