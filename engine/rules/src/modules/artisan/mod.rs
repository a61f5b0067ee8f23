//! Catan Artisan (docs/rules/artisan.md): a second game on the same island, with tiles drafted
//! from factories in place of dice, roads and trade.

mod catalog;
pub(crate) mod draft;
mod options;
mod presets;
pub(crate) mod production;
pub(crate) mod round;
mod scoring;
mod staging;
pub(crate) mod workshop;

use self::options::*;
use super::base::awards::{self, Contest};
use super::base::{self, island};
use crate::action::Verb;
use crate::agenda::{AskKind, Job, Task};
use crate::lists::records::Memo;
use crate::referee::At;
use crate::refusal::{Checked, ensure};
use crate::rules::{Module, Round, Terms};
use crate::{Action, Ask, Award, Good, Goods, Kinds, Layout, Piece, Rules, RulesError, Tally, Workshop};

pub(crate) static MODULE: Module = Module { options: options::ALL, install };

/// The row that deals with the robber, and produces nothing.
const ROBBER_ROW: u8 = 7;

fn install(rules: &mut Rules) -> Result<(), RulesError> {
    components(rules)?;
    course(rules);
    rules.hooks.point_bonuses.push((Tally::Overflow.into(), |state, seat| -scoring::penalty(state, seat)));
    rules.course.victor = scoring::victor;
    rules.hooks.stagings.push(staging::arrange);
    rules.course.resume = staging::resume;
    rules.hooks.after_placing.push(|play, seat, _, _| {
        play.count(seat, Memo::Builds);
        awards::reassign(play, Award::LargestNetwork);
    });
    rules.hooks.vetoes.push(limit_builds);
    rules.hooks.primers.push(&catalog::PRIMER);
    Ok(())
}

/// A1 to A6.
fn components(rules: &mut Rules) -> Result<(), RulesError> {
    base::components(rules)?;
    rules.add_part::<Workshop>(workshop::fold);
    rules.set_terms(Factories(2 * rules.players() as u8 + 1));
    rules.add_piece(Piece::Road, 0, Goods::NONE);
    rules.bank = Goods::each(20, Good::RESOURCES);
    (rules.bank_kinds, rules.trade_kinds) = (Kinds::EMPTY, Kinds::EMPTY);
    for city in rules.buildings.iter_mut().filter(|building| building.is_city) {
        city.yields = base::resources(rules.options.number(&CITY_YIELD));
    }
    rules.awards = [Award::MasterCrafter, Award::RobberMaster, Award::FirstPlayer].into();
    let network = Contest::of_players(rules.options.number(&NETWORK_MIN), scoring::largest_network);
    rules.add_contest(Award::LargestNetwork, network);
    rules.tallies = vec![(Tally::Overflow, 100)];
    rules.tallies.extend([Tally::Round, Tally::MarkerRound].map(|tally| (tally, rules.options.number(&ROUNDS))));
    rules.layout = |rules, shuffler| Layout { harbors: Vec::new(), ..island::layout(rules, shuffler) };
    rules.first_layout.harbors.clear();
    rules.hand_limit = 7;
    rules.open_hands = true;
    rules.needs_connection = false;
    rules.distance_rule = rules.options.is_on(&DISTANCE_RULE);
    // Nothing is ever stolen.
    rules.hooks.shelters.push(|state, seat| state.pieces.buildings_of(seat));
    Ok(())
}

fn course(rules: &mut Rules) {
    let mut second = vec![Ask::SetupSettlement.into()];
    second.extend(rules.options.is_on(&STARTING_TILES).then_some(Job::PayStartingCards).map(Task::from));
    rules.course.setup = vec![
        Round { reversed: false, steps: vec![Ask::SetupSettlement.into()] },
        Round { reversed: true, steps: second },
    ];
    rules.course.opening = Job::BeginRound;

    rules.allow(AskKind::SetupSettlement, [Verb::BuildSettlement]);
    rules.allow(AskKind::MoveOrLeaveRobber, [Verb::MoveRobber, Verb::Pass]);
    rules.allow(AskKind::Draft, [Verb::DraftTiles]);
    rules.allow(AskKind::Build, [Verb::BuildSettlement, Verb::BuildCity, Verb::Pass]);
    rules.allow(AskKind::Discard, [Verb::Discard]);
}

fn limit_builds(at: At<'_>, action: &Action) -> Checked {
    if let (Ask::Build, Ok(most)) = (at.ask, at.rules.options.name(&MAX_BUILDS).parse::<u16>()) {
        let may_build = at.memos[at.seat][Memo::Builds] < most;
        ensure!(may_build || action.verb() == Verb::Pass, AtMaximum, "a player may build {} times in a round", most);
    }
    Ok(())
}

#[derive(Clone, Copy)]
struct Factories(u8);

impl Terms for Factories {
    const USUAL: Self = Self(0);
}

impl Rules {
    /// How many factories tiles are drafted from: none outside Artisan.
    pub fn factories(&self) -> u8 {
        self.terms::<Factories>().0
    }

    /// The numbers of each seat's rows of tiles: none outside Artisan.
    pub fn rows(&self) -> impl Iterator<Item = u8> + Clone + use<> {
        let has_robber_row = self.options.name(&ROW7) != "off";
        (2..=self.options.number(&MAX_ROW) as u8).filter(move |&row| row != ROBBER_ROW || has_robber_row)
    }
}
