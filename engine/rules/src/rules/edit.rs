//! The edits that several modules make.

use super::{Fold, Query, Rules};
use crate::action::{Verb, Verbs};
use crate::agenda::{AskKind, ByAsk, Task};
use crate::modules::base::awards::Contest;
use crate::state::Part;
use crate::{Ask, Award, Goods, Piece, Tally};

impl Rules {
    /// Allows these actions in the action phase, and in a special build slot where there are any.
    pub(crate) fn allow_building(&mut self, verbs: impl Into<Verbs> + Copy) {
        self.allow(AskKind::Act, verbs);
        self.allow(AskKind::SpecialBuild, verbs);
    }

    /// Takes an action out of the game.
    pub(crate) fn forbid(&mut self, verb: Verb) {
        self.answers = ByAsk::from_fn(|ask| self.answers[ask].without(verb));
    }

    /// Adds a kind of piece to every seat's supply.
    pub(crate) fn add_piece(&mut self, piece: Piece, stock: u8, cost: Goods) {
        (self.stock[piece], self.costs[piece]) = (stock, cost);
    }

    /// Adds an award that goes to the best.
    pub(crate) fn add_contest(&mut self, award: Award, contest: Contest) {
        self.awards.insert(award);
        self.contests[award] = Some(contest);
    }

    /// Takes an award out of the game.
    pub(crate) fn remove_award(&mut self, award: Award) {
        self.awards.remove(award);
        self.contests[award] = None;
    }

    /// Takes the robber out of the game.
    pub(crate) fn remove_robber(&mut self) {
        self.shared_pieces.remove(Piece::Robber);
        self.villains.clear();
        self.forbid(Verb::MoveRobber);
    }

    /// Adds a counter of each seat's, up to `most` in a sandbox, and what it scores.
    pub(crate) fn add_score(&mut self, tally: Tally, most: u16, points: Query<i32>) {
        self.tallies.push((tally, most));
        self.hooks.point_bonuses.push((tally.into(), points));
    }

    /// Makes the last building of setup a city.
    pub(crate) fn start_with_a_city(&mut self) {
        if let Some(last) = self.course.setup.last_mut().and_then(|round| round.steps.first_mut()) {
            *last = Ask::SetupCity.into();
        }
        self.allow(AskKind::SetupCity, [Verb::BuildCity]);
    }

    /// Adds a module's own state to every game, with the fold that changes it.
    pub(crate) fn add_part<P: Part>(&mut self, fold: Fold) {
        self.parts.add::<P>();
        self.hooks.folds.push(fold);
    }

    /// Replaces a step of the roll or of production.
    pub(crate) fn replace_step(&mut self, old: impl Into<Task> + Copy, new: impl Into<Task> + Copy) {
        self.course
            .roll
            .iter_mut()
            .chain(&mut self.course.on_number)
            .filter(|step| **step == old.into())
            .for_each(|step| *step = new.into());
    }

    /// Inserts a step after each setup step `earlier`.
    pub(crate) fn extend_setup(&mut self, earlier: impl Into<Task> + Copy, task: impl Into<Task> + Copy) {
        for round in &mut self.course.setup {
            if let Some(index) = round.steps.iter().position(|&step| step == earlier.into()) {
                round.steps.insert(index + 1, task.into());
            }
        }
    }

    /// Lets these actions answer a decision.
    pub(crate) fn allow(&mut self, ask: AskKind, verbs: impl Into<Verbs>) {
        self.answers[ask] |= verbs.into();
    }
}
