//! The three barbarians that stand on paths (T45, T50, T51, TK11).

use super::{paths, wagon};
use crate::action::Verb;
use crate::agenda::AskKind;
use crate::layout::places;
use crate::modules::base::robber::is_spared;
use crate::modules::knights::{barbarians, marching};
use crate::referee::{At, Cue, Play, Rule};
use crate::refusal::{Checked, ensure};
use crate::{Ask, Corner, Mark, Piece, Place, Placed, Reason, Rules, Seat, State};

const STARTS: &str = "1,-1,NW -2,1,NE 1,1,W";
pub(super) const BAND: usize = 3;

pub(super) fn install(rules: &mut Rules) {
    rules.shared_pieces.insert(Piece::Barbarian);
    rules.allow(AskKind::MoveBarbarian, [Verb::MoveBarbarian]);
    rules.allow(AskKind::Expel, [Verb::ExpelBarbarian]);
    rules.hooks.stagings.push(|play, _| {
        if all(play).next().is_none() {
            lie_in_wait(play);
        }
        Ok(())
    });
    rules.hooks.audits.push(audit);
}

pub(super) fn lie_in_wait(play: &mut Play<'_>) {
    // A sandbox's own map may lack the paths.
    for path in places::<Place>(STARTS).unwrap_or_default() {
        if paths::is_path(play, path) {
            play.put_stray(Piece::Barbarian, path);
        }
    }
}

pub(crate) fn wake(play: &mut Play<'_>, seat: Seat) {
    if barbarians::have_landed(play) {
        play.then(seat, Ask::MoveBarbarian);
    }
}

pub(super) fn all(state: &State) -> impl Iterator<Item = Placed> + Clone {
    state.pieces.loose_of(Piece::Barbarian)
}

pub(super) fn on(state: &State, path: Place) -> Option<Placed> {
    all(state).find(|barbarian| barbarian.place == path)
}

fn check_there(state: &State, path: Place) -> Checked<Placed> {
    on(state, path).ok_or(Reason::NoSuchPiece.because("no barbarian stands on {}").about(path))
}

fn check_free(state: &State, path: Place) -> Checked {
    ensure!(paths::is_path(state, path), WrongTerrain, "{} is not a path", path);
    ensure!(on(state, path).is_none(), Occupied, "a barbarian stands on {}", path);
    Ok(())
}

fn check_near(state: &State, stop: Option<Place>, path: Place) -> Checked {
    let is_near = stop.is_some_and(|stop| paths::leaving(state, stop).iter().any(|&(near, _)| near == path));
    ensure!(is_near, NotConnected, "the barbarian on {} is too far away", path);
    Ok(())
}

fn send(play: &mut Play<'_>, seat: Seat, from: Place, to: Place, steals: bool) {
    let Some(barbarian) = on(play, from) else { return };
    play.shift(barbarian, to);
    let victim = paths::road_owner(play, to).filter(|&owner| play.opponents(seat).contains(owner));
    if let Some(victim) = victim.filter(|&victim| steals && !is_spared(play, victim)) {
        play.steal(seat, victim);
    }
}

/// A path with nobody's road harms nobody.
fn harmlessness(state: &State, path: Place) -> i32 {
    paths::road_owner(state, path).is_none().into()
}

/// Moves a barbarian to another path, and steals a card from an opponent whose road is there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveBarbarian {
    /// Its path: an edge, or the corner of a path to a plaza.
    pub from: Place,
    /// Its new path.
    pub to: Place,
}

impl Rule for MoveBarbarian {
    const VETTED: bool = true;

    fn candidates(at: At<'_>) -> impl Iterator<Item = Self> {
        let free = move |from| paths::all(at).filter(move |&to| on(at, to).is_none()).map(move |to| Self { from, to });
        all(at.state).flat_map(move |barbarian| free(barbarian.place))
    }

    fn check(&self, at: At<'_>) -> Checked {
        check_there(at, self.from)?;
        check_free(at, self.to)
    }

    fn merit(&self, at: At<'_>) -> i32 {
        harmlessness(at, self.to)
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        send(play, cue.seat, self.from, self.to, true);
    }
}

/// Rolls a die against a barbarian next to the wagon.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DriveOffBarbarian {
    /// Its path.
    pub place: Place,
}

impl Rule for DriveOffBarbarian {
    fn ready(at: At<'_>) -> Checked {
        ensure!(wagon::level(at, at.seat).drives_off <= 6, LevelTooLow, "driving off needs a wagon of level 2");
        Ok(())
    }

    fn candidates(at: At<'_>) -> impl Iterator<Item = Self> {
        all(at.state).map(|barbarian| Self { place: barbarian.place })
    }

    fn check(&self, at: At<'_>) -> Checked {
        let is_new = !check_there(at, self.place)?.marks.contains(Mark::Challenged);
        check_near(at, wagon::of(at, at.seat).map(|wagon| wagon.place), self.place)?;
        ensure!(is_new, OncePerTurn, "you have rolled against that barbarian this turn");
        Ok(())
    }

    fn merit(&self, _: At<'_>) -> i32 {
        i32::MIN
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        play.mark(self.place, Mark::Challenged, true);
        if play.one_die(cue.seat) >= wagon::level(play, cue.seat).drives_off {
            play.then(cue.seat, Ask::Expel { from: self.place, steals: false });
        }
        play.then(cue.seat, cue.ask);
    }
}

/// Moves the barbarian that has been driven off or chased.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ExpelBarbarian {
    /// Its new path.
    pub to: Place,
}

impl Rule for ExpelBarbarian {
    fn candidates(at: At<'_>) -> impl Iterator<Item = Self> {
        paths::all(at).map(|to| Self { to })
    }

    fn check(&self, at: At<'_>) -> Checked {
        check_free(at, self.to)
    }

    fn merit(&self, at: At<'_>) -> i32 {
        harmlessness(at, self.to)
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        if let Ask::Expel { from, steals } = cue.ask {
            send(play, cue.seat, from, self.to, steals);
        }
    }
}

/// Has a knight chase a barbarian from a path at its corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ChaseBarbarian {
    /// Where the knight stands.
    pub corner: Corner,
    /// The barbarian's path.
    pub place: Place,
}

impl Rule for ChaseBarbarian {
    fn candidates(at: At<'_>) -> impl Iterator<Item = Self> {
        let knights = marching::able(at).into_iter();
        knights.flat_map(move |corner| all(at.state).map(move |barbarian| Self { corner, place: barbarian.place }))
    }

    fn check(&self, at: At<'_>) -> Checked {
        marching::check_able(at, self.corner)?;
        check_there(at, self.place)?;
        check_near(at, Some(self.corner.into()), self.place)?;
        marching::check_first_chase(at)
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        marching::chase(play, cue, self.corner, Ask::Expel { from: self.place, steals: true });
    }
}

fn audit(state: &State) -> Checked {
    ensure!(all(state).count() <= BAND, NoPiecesLeft, "the position has more {} pieces than there are", "barbarian");
    for Placed { place, .. } in all(state) {
        let fits = paths::is_path(state, place) && all(state).filter(|other| other.place == place).count() == 1;
        ensure!(fits, InvalidSandbox, "the barbarian at {} needs a path of its own", place);
    }
    Ok(())
}
