//! Battles, prisoners and losses (T40 to T42, TK9).

use super::riders::{self, RIDERS};
use super::{Invasion, coast};
use crate::modules::base::awards::best;
use crate::modules::coins::gold;
use crate::referee::Play;
use crate::seat::BySeat;
use crate::{Cause, Edge, Goods, Hex, Mark, Placed, Seat, Seats, State, Tally};

const AMENDS: Goods = gold(3);

pub(crate) fn fight_all(play: &mut Play<'_>, active: Seat) {
    for hex in coast::in_battle_order(play).collect::<Vec<_>>() {
        fight(play, active, hex);
    }
}

/// The knight on a path, if it fights.
fn fighter(state: &State, edge: Edge) -> Option<(Seat, Placed)> {
    let rider = riders::on(state, edge)?;
    (rider.marks.contains(Mark::Active) || !state.rules.terms::<Invasion>().knights_rest)
        .then_some((rider.owner?, rider))
}

fn fight(play: &mut Play<'_>, active: Seat, hex: Hex) {
    let (barbarians, mut strength) = (coast::barbarians_on(play, hex), BySeat::<u16>::default());
    for (seat, rider) in hex.edges().into_iter().filter_map(|edge| fighter(play, edge)) {
        strength[seat] += rider.piece.strength();
    }
    let victors = play.seats().filter(|seat| strength[seat] > 0);
    if barbarians == 0 || victors.into_iter().map(|seat| usize::from(strength[seat])).sum::<usize>() <= barbarians {
        return;
    }
    (0..barbarians).for_each(|_| coast::lift(play, hex));
    match victors.sole() {
        Some(victor) => play.raise(Some(victor), Tally::Prisoners, barbarians as u16),
        None => {
            share(play, active, victors, barbarians.min(victors.len()));
            if barbarians > victors.len() {
                share(play, active, best(victors, 0, |seat| strength[seat]), 1);
            }
        }
    }
    suffer_losses(play, active, hex);
}

/// Gives a prisoner each to so many of the claimants, by the dice if they are more, and gold to the rest.
fn share(play: &mut Play<'_>, active: Seat, claimants: Seats, prisoners: usize) {
    let takers = highest_throwers(play, active, claimants, prisoners);
    for seat in claimants.clockwise(active) {
        if takers.contains(seat) {
            play.raise(Some(seat), Tally::Prisoners, 1);
        } else {
            play.grant(seat, AMENDS, Cause::Battle);
        }
    }
}

/// Those who are tied for the last of the places throw again.
fn highest_throwers(play: &mut Play<'_>, active: Seat, mut rivals: Seats, places: usize) -> Seats {
    let mut winners = Seats::EMPTY;
    // Fair dice never get near the bound.
    for _ in 0..100 {
        if winners.len() + rivals.len() <= places {
            break;
        }
        let mut thrown = BySeat::<u8>::default();
        rivals.clockwise(active).for_each(|seat| thrown[seat] = play.side_dice(seat));
        let mut sums: Vec<u8> = rivals.into_iter().map(|seat| thrown[seat]).collect();
        sums.sort_unstable_by(|one, other| other.cmp(one));
        let least = sums.get(places - winners.len() - 1).copied().unwrap_or(0);
        winners |= rivals.filter(|seat| thrown[seat] > least);
        rivals = rivals.filter(|seat| thrown[seat] == least);
    }
    winners | rivals.clockwise(active).take(places - winners.len()).collect()
}

fn suffer_losses(play: &mut Play<'_>, active: Seat, hex: Hex) {
    let [north_east, south_west, north_west, south_east, west, east] = hex.each_edge();
    let sides = match play.one_die(active) {
        1 | 4 => [east, west],
        2 | 5 => [north_east, south_west],
        _ => [north_west, south_east],
    };
    for edge in sides {
        let Some((seat, rider)) = fighter(play, edge) else { continue };
        play.remove(seat, rider.piece, edge);
        let mut weaker = RIDERS.into_iter().rev().filter(|lower| lower.strength() < rider.piece.strength());
        if let Some(lower) = weaker.find(|&lower| play.supply(seat, lower) > 0) {
            riders::put(play, seat, lower, edge, rider.marks);
        }
        play.grant(seat, AMENDS, Cause::Battle);
    }
}
