use std::fmt;
use std::str::FromStr;

use hexhall_rules::{Action, View};

use crate::{Luck, easy, hard, medium};

/// A kind of computer player. Every kind plays every ruleset.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Bot {
    /// Picks uniformly from the legal actions.
    Random,
    /// Builds what it can afford, without a plan.
    Easy,
    /// Saves for what pays best, and trades to get it.
    Medium,
    /// Tries its best few moves in many guesses at the hidden cards and the dice to come.
    Hard,
}

/// A name that no bot has.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no bot {0:?}: use one of {known}", known = Bot::ALL.iter().map(|bot| bot.name()).collect::<Vec<_>>().join(", "))]
pub struct UnknownBot(String);

impl Bot {
    /// Every kind, weakest first.
    pub const ALL: &[Self] = &[Self::Random, Self::Easy, Self::Medium, Self::Hard];

    /// Its name in the API.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }

    /// A legal action for the viewer, if it has a move. The same view and seed give the same action.
    ///
    /// A bot answers the offers made to it before anything else, and withdraws its own if they are
    /// still open. So let the others answer before asking it again.
    pub fn choose(self, view: &View<'_>, seed: u64) -> Option<Action> {
        self.decide(view, &mut Luck::new(seed), &mut Vec::new())
    }

    /// `actions` is scratch space, so that a simulation need not allocate.
    #[inline]
    pub(crate) fn decide(self, view: &View<'_>, luck: &mut Luck, actions: &mut Vec<Action>) -> Option<Action> {
        view.list_actions(actions);
        match self {
            Self::Random => luck.pick(actions),
            Self::Easy => easy::choose(view, actions, luck),
            Self::Medium => medium::choose(view, actions, luck, medium::Style::PLAIN),
            Self::Hard => hard::choose(view, actions, luck),
        }
    }
}

impl fmt::Display for Bot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Bot {
    type Err = UnknownBot;

    fn from_str(text: &str) -> Result<Self, UnknownBot> {
        let bot = Self::ALL.iter().find(|bot| bot.name().eq_ignore_ascii_case(text.trim()));
        bot.copied().ok_or_else(|| UnknownBot(text.chars().take(40).collect()))
    }
}
