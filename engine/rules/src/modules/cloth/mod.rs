//! Cloth for Catan (S55 to S60, S86).

mod maps;
pub(crate) mod villages;

use super::base::island;
use super::seafarers::pirate::{self, MovePirate};
use super::seafarers::ship::Seamanship;
use super::seafarers::{self, areas};
use crate::action::Verb;
use crate::agenda::{AskKind, Job};
use crate::catalog::Primer;
use crate::referee::{At, Cue, Play, Rule};
use crate::refusal::{Checked, ensure};
use crate::rules::{Module, Round};
use crate::{Action, Award, Feature, FeatureKind, Hex, Piece, Rules, RulesError, Seat, State, Tally};

pub(crate) static MODULE: Module = Module { options: &[], install };

const IN_A_VILLAGE: u8 = 5;
const IN_RESERVE: u16 = 10;
/// All that the large map has.
const MOST_CLOTH: u16 = 70;

fn install(rules: &mut Rules) -> Result<(), RulesError> {
    let chart = if rules.players() > 4 { &maps::LARGE } else { &maps::SMALL };
    let mut map = chart.map.layout()?;
    for &(hex, numbers) in chart.villages {
        let [north, _, _, south, ..] = hex.each_corner();
        for (corner, number) in [north, south].into_iter().zip(numbers) {
            map.add_feature(Feature { number, count: IN_A_VILLAGE, ..Feature::new(FeatureKind::ClothVillage, corner) });
        }
    }
    if seafarers::is_variable(rules) {
        map.shuffle.pools = vec![map.hexes(|tile| tile.number != 0)];
    }
    island::replace(rules, map);
    rules.features.insert(FeatureKind::ClothVillage);
    areas::close_barren_islands(rules);
    rules.remove_award(Award::LongestRoad);

    // Only the last of three rounds pays.
    if let [first, second] = &mut rules.course.setup[..] {
        let steps = std::mem::replace(&mut second.steps, first.steps.clone());
        rules.course.setup.push(Round { reversed: false, steps });
    }
    rules.course.before_setup.push(Job::FillReserve.into());
    rules.hooks.stagings.push(|play, position| {
        if position.tallies.iter().all(|&(_, tally, _)| tally != Tally::BoltReserve) {
            fill_reserve(play, position.active);
        }
        Ok(())
    });
    rules.course.on_number.push(Job::PayCloth.into());
    rules.hooks.after_placing.push(|play, seat, _, _| villages::make_contact(play, seat));
    rules.set_terms(Seamanship { moorings: villages::traded_with, ..rules.terms() });
    rules.allow(AskKind::MoveRobber, [Verb::MovePirateForCloth]);
    rules.hooks.vetoes.push(|at, action| if let Action::MovePirate(_) = action { check_trader(at) } else { Ok(()) });
    rules.add_score(Tally::Bolts, MOST_CLOTH, |state, seat| (held(state, seat) / 2).into());
    rules.tallies.push((Tally::BoltReserve, IN_RESERVE));
    rules.hooks.primers.push(&PRIMER);
    Ok(())
}

pub(crate) fn fill_reserve(play: &mut Play<'_>, _: Seat) {
    play.set_tally(None, Tally::BoltReserve, IN_RESERVE);
}

fn held(state: &State, seat: Seat) -> u16 {
    state.tallies[seat][Tally::Bolts]
}

fn check_trader(at: At<'_>) -> Checked {
    ensure!(!villages::traded_with(at, at.seat).is_empty(), Closed, "only a village's trader may move the pirate");
    Ok(())
}

/// Moves the pirate, and takes a cloth in place of a card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MovePirateForCloth {
    /// The pirate's new hex.
    pub hex: Hex,
    /// Whom to rob.
    pub victim: Seat,
}

impl Rule for MovePirateForCloth {
    fn ready(at: At<'_>) -> Checked {
        check_trader(at)
    }

    fn candidates(at: At<'_>) -> impl Iterator<Item = Self> {
        let moves = move |hex| pirate::exposed(at, hex).into_iter().map(move |victim| Self { hex, victim });
        pirate::sites(at).into_iter().flat_map(moves)
    }

    fn check(&self, at: At<'_>) -> Checked {
        MovePirate { hex: self.hex, victim: Some(self.victim) }.check(at)?;
        ensure!(held(at, self.victim) > 0, InvalidVictim, "seat {} has no cloth", self.victim);
        Ok(())
    }

    fn merit(&self, _: At<'_>) -> i32 {
        i32::MIN
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        play.move_marker(Piece::Pirate, self.hex, None);
        play.lower(Some(self.victim), Tally::Bolts, 1);
        play.raise(Some(cue.seat), Tally::Bolts, 1);
    }
}

static PRIMER: Primer =
    Primer { attempts, ..Primer::new("cloth", |_, catalog| catalog.guide(&["villages", "cloth_end"])) };

fn attempts(at: At<'_>) -> Vec<Action> {
    let attempt = pirate::sites(at).first().zip(at.opponents(at.seat).first());
    attempt.map(|(hex, victim)| MovePirateForCloth { hex, victim }.into()).into_iter().collect()
}
