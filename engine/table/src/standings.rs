//! Places and rating changes at the end of a game.

use std::cmp::Reverse;

use hexhall_proto::v1::Standing;
use hexhall_rules::Seat;

use crate::table::number;
use crate::{Chair, Entrant, Table, rating_changes};

/// How a seat finished. Less is better, and equal seats share a place.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Finish {
    Won,
    Stayed { points: Reverse<i32> },
    Left { version: Reverse<u32> },
}

/// The winners, the others by points, and last the leavers, even if their bot won.
pub(crate) fn finished(table: &Table, winners: &[Seat]) -> Vec<Standing> {
    rank(table, |seat, chair| match chair.departure {
        Some(departure) => Finish::Left { version: Reverse(departure.version) },
        None if winners.contains(&seat) => Finish::Won,
        None => Finish::Stayed { points: Reverse(points(table, seat)) },
    })
}

/// Only the leaver's rating moves, as if they had come last.
pub(crate) fn abandoned_in_setup(table: &Table) -> Vec<Standing> {
    let mut standings = rank(table, |_, chair| match chair.departure {
        Some(departure) => Finish::Left { version: Reverse(departure.version) },
        None => Finish::Won,
    });
    for standing in standings.iter_mut().filter(|standing| !standing.left) {
        standing.rating_change = None;
    }
    standings
}

fn rank(table: &Table, finish: impl Fn(Seat, &Chair) -> Finish) -> Vec<Standing> {
    let finishes: Vec<Finish> = table.seats().map(|(seat, chair)| finish(seat, chair)).collect();
    let place = |seat: Seat| 1 + finishes.iter().filter(|&&other| other < finishes[seat.index()]).count() as i32;

    let entrants: Option<Vec<Entrant>> =
        table.seats().map(|(seat, chair)| chair.rating().map(|rating| Entrant::new(rating, place(seat)))).collect();
    let changes = rating_changes(&entrants.unwrap_or_default());

    let mut standings: Vec<Standing> = table
        .seats()
        .map(|(seat, chair)| Standing {
            seat: number(seat),
            place: place(seat),
            points: points(table, seat),
            rating_change: changes.get(seat.index()).map(|&hundredths| f64::from(hundredths) / 100.0),
            left: chair.has_left(),
            ..Standing::default()
        })
        .collect();
    standings.sort_by_key(|standing| standing.place);
    standings
}

fn points(table: &Table, seat: Seat) -> i32 {
    table.state().map_or(0, |state| state.points(seat))
}
