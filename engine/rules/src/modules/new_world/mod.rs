//! New World (S74 to S76, S89).

use super::base::{island, setup};
use super::seafarers::areas::{self, Areas};
use super::seafarers::harbors;
use crate::agenda::Job;
use crate::catalog::Primer;
use crate::layout::{Drawing, Shuffle};
use crate::referee::Play;
use crate::rules::Module;
use crate::{Ask, Deck, Layout, Piece, Rules, RulesError, Seat};

pub(crate) static MODULE: Module = Module { options: &[], install };

// A game shuffles all of a map. A sandbox takes it as drawn.
const SMALL: &Drawing = &[
    (-3, 0, "     F4  P4  ~   H3  G5"),
    (-2, -1, "  G6  M10 ~   ~   F9  M2"),
    (-1, -2, "~   H10 ~   P5  ~   P8  ~"),
    (0, -2, "   ~   ~   G3  M10 ~   ~"),
    (1, -3, " P3  F12 ~   F5  ~   G4  ~"),
    (2, -3, "   M9  H6  ~   ~   H11 F11"),
    (3, -3, "     G9  ~   ~   ~   P8"),
];
const LARGE: &Drawing = &[
    (-3, 0, "     F10 P11 H5  ~   G8  M12 ~   X11"),
    (-2, -1, "  G11 M8  F12 F10 ~   P5  H6  ~   ~"),
    (-1, -2, "H9  D   ~   ~   G10 ~   F2  G4  ~   X4"),
    (0, -2, "   ~   ~   P8  M5  H6  ~   ~   D   M6"),
    (1, -3, " X3  ~   F10 G5  P11 ~   M8  F2  H4  P9"),
    (2, -3, "   ~   ~   M6  H9  ~   G3  H5  P9  ~"),
    (3, -3, "     X3  ~   D   ~   F9  P8  M4  G6"),
];

fn install(rules: &mut Rules) -> Result<(), RulesError> {
    let is_large = rules.players() > 4;
    let mut map = Layout::drawn(if is_large { LARGE } else { SMALL }, "")?;
    map.start_marker(Piece::Robber, None);
    map.shuffle = Shuffle { pools: vec![map.hexes(|_| true)], keeps_red_off_gold: true, ..Shuffle::default() };
    island::replace(rules, map);
    areas::install(rules, Areas::anywhere(1));
    harbors::install(rules, if is_large { 11 } else { 9 });
    rules.course.before_setup.push(Job::TurnUpHarbor.into());
    rules.hooks.primers.push(&PRIMER);
    Ok(())
}

pub(crate) fn turn_up_harbor(play: &mut Play<'_>, seat: Seat) {
    if play.decks.size(Deck::Harbor) > 0 {
        setup::begin_turn(play, seat);
        play.draw(seat, Deck::Harbor);
        play.then(seat, Ask::PlaceHarbor);
        play.then(seat.left(1, play.rules.players()), Job::TurnUpHarbor);
    }
}

static PRIMER: Primer = Primer::new("new_world", |_, _| {});
