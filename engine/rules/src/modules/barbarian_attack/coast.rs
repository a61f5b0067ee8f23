//! Landings and conquest (T34, T36, T37, TK8).

use super::Invasion;
use crate::agenda::Job;
use crate::modules::base::awards;
use crate::modules::knights::cities;
use crate::referee::{At, Play};
use crate::refusal::{Checked, ensure};
use crate::{
    Action, Award, Corners, Event, Feature, FeatureKind, Hex, Hexes, Mark, Piece, Place, Rules, Seat, State, Tally,
    Track,
};

/// So many barbarians conquer a hex, and no more fit.
pub(super) const CONQUERORS: usize = 3;
/// Treason keeps a bit for each.
const MOST_SHORES: u16 = 16;

pub(super) fn install(rules: &mut Rules) {
    rules.features |= [FeatureKind::Shore, FeatureKind::Conquest].into();
    rules.shared_pieces.insert(Piece::Barbarian);
    rules.course.before_setup.push(Job::SeatInvaders.into());
    rules.hooks.after_placing.push(|play, seat, piece, _| {
        if matches!(piece, Piece::Settlement | Piece::City) && !play.in_setup() && play.seats().contains(seat) {
            play.then(seat, Job::LandInvaders);
        }
    });
    rules.hooks.upkeep.push(review_conquests);
    rules.hooks.wastes.push(conquered);
    rules.hooks.closed_edges.push(|state, _| conquered(state).edges());
    rules.hooks.closed_corners.push(|state, _| conquered(state).corners());
    rules.hooks.vetoes.push(check_unconquered);
    rules.hooks.point_bonuses.push((Piece::Barbarian.into(), lost_points));
    rules.hooks.surveys.push(|map| {
        let shores = map.features.iter().filter(|feature| feature.kind == FeatureKind::Shore).count();
        ensure!(shores <= MOST_SHORES.into(), InvalidSandbox, "a map has at most {} shores", MOST_SHORES);
        Ok(())
    });
    rules.hooks.audits.push(audit);
}

pub(super) fn shores(state: &State) -> Hexes {
    state.board.hexes_with(FeatureKind::Shore)
}

pub(super) fn in_battle_order(state: &State) -> impl Iterator<Item = Hex> {
    state.board.features_of(FeatureKind::Shore).filter_map(|shore| shore.place.hex())
}

pub(super) fn barbarians_on(state: &State, hex: Hex) -> usize {
    state.pieces.loose_of(Piece::Barbarian).filter(|barbarian| barbarian.place == hex.into()).count()
}

pub(super) fn invaded(state: &State) -> Hexes {
    state.pieces.loose_of(Piece::Barbarian).filter_map(|barbarian| barbarian.place.hex()).collect()
}

pub(super) fn conquered(state: &State) -> Hexes {
    state.board.hexes_with(FeatureKind::Conquest)
}

fn out_of_supply(state: &State) -> usize {
    let prisoners: u16 = state.seats().into_iter().map(|seat| state.tallies[seat][Tally::Prisoners]).sum();
    usize::from(prisoners) + state.pieces.loose_of(Piece::Barbarian).count()
}

pub(super) fn has_reserves(state: &State) -> bool {
    state.rules.terms::<Invasion>().horde.is_none_or(|horde| out_of_supply(state) < horde.into())
}

pub(super) fn lift(play: &mut Play<'_>, hex: Hex) {
    play.emit(Event::PieceRemoved { piece: Piece::Barbarian, place: hex.into(), owner: None });
}

pub(super) fn land_on(play: &mut Play<'_>, number: u8) {
    for hex in shores(play) & play.board.numbered(number) {
        if barbarians_on(play, hex) < CONQUERORS && has_reserves(play) {
            play.put_stray(Piece::Barbarian, hex);
        }
    }
}

pub(crate) fn seat_first(play: &mut Play<'_>, _: Seat) {
    land_on(play, 2);
    land_on(play, 12);
}

pub(crate) fn land_three(play: &mut Play<'_>, seat: Seat) {
    let mut numbers = Vec::new();
    // Fair dice never get near the bound.
    for _ in 0..100 {
        let number = play.side_dice(seat);
        if number != 7 && !numbers.contains(&number) {
            numbers.push(number);
            land_on(play, number);
        }
        if numbers.len() == 3 {
            return;
        }
    }
}

fn review_conquests(play: &mut Play<'_>) {
    let (before, held) = (conquered(play), invaded(play).filter(|hex| barbarians_on(play, hex) >= CONQUERORS));
    for hex in before - held {
        play.clear_feature(Feature::new(FeatureKind::Conquest, hex));
    }
    for hex in held - before {
        play.set_feature(Feature::new(FeatureKind::Conquest, hex));
    }
    let (marked, cut_off) =
        (play.pieces.marked(Mark::Conquered), play.pieces.buildings() - (play.board.land() - held).corners());
    if marked != cut_off {
        (marked | cut_off).into_iter().for_each(|corner| play.mark(corner, Mark::Conquered, cut_off.contains(corner)));
        awards::reassign(play, Award::Harbormaster);
    }
    if play.pieces.marker(Piece::Merchant).is_some_and(|hex| held.contains(hex)) {
        play.remove_marker(Piece::Merchant);
    }
}

/// A metropolis keeps its points.
fn lost_points(state: &State, seat: Seat) -> i32 {
    let lost = state.pieces.marked(Mark::Conquered) - cities::metropolises(state);
    let points = |piece, each: i32| each * (state.pieces.own(seat, piece) & lost).len() as i32;
    -state.rules.buildings.iter().map(|building| points(building.piece, building.points)).sum::<i32>()
}

fn check_unconquered(at: At<'_>, action: &Action) -> Checked {
    let lost: Corners = at.pieces.marked(Mark::Conquered);
    let blocks = |track: Track| at.pieces.own(at.seat, track.metropolis()).meets(lost);
    let is_barred = match *action {
        Action::BuildCity(city) => lost.contains(city.corner),
        Action::PlayMedicine(city) => lost.contains(city.corner),
        Action::BuyImprovement(improvement) => blocks(improvement.track),
        Action::PlayCrane(improvement) => blocks(improvement.track),
        Action::PlayMerchant(merchant) => conquered(at).contains(merchant.hex),
        _ => false,
    };
    ensure!(!is_barred, Closed, "the barbarians have conquered that place");
    Ok(())
}

fn audit(state: &State) -> Checked {
    for barbarian in state.pieces.loose_of(Piece::Barbarian) {
        let fits = matches!(barbarian.place, Place::Hex(hex) if shores(state).contains(hex) && barbarians_on(state, hex) <= CONQUERORS);
        ensure!(fits, InvalidSandbox, "{} must be a coastal hex, with 3 barbarians at most", barbarian.place);
    }
    let is_within = state.rules.terms::<Invasion>().horde.is_none_or(|horde| out_of_supply(state) <= horde.into());
    ensure!(is_within, NoPiecesLeft, "the position has more {} pieces than there are", Piece::Barbarian.name());
    let count = in_battle_order(state).count();
    ensure!(count <= MOST_SHORES.into(), InvalidSandbox, "a map has at most {} shores", MOST_SHORES);
    Ok(())
}
