use std::fmt;
use std::str::FromStr;

use hexhall_rules::action::Verb;
use hexhall_rules::{Action, View};

use crate::artisan::{Sites, Strategy};
use crate::{Luck, easy, expert, hard, medium};

/// A kind of computer player. Every kind plays every ruleset.
///
/// ```
/// use hexhall_bots::{Bot, Luck};
/// use hexhall_rules::{Rules, State, Viewer};
///
/// let mut game = State::new(Rules::new("base".parse()?, 3, &[])?.into());
/// let (bot, mut luck, mut log) = ("medium".parse::<Bot>()?, Luck::new(1), Vec::new());
/// game.start(&mut luck, &mut log);
///
/// while game.in_setup() {
///     let seat = game.awaited().first().ok_or("nobody is awaited")?;
///     let action = bot.choose(&game.view(Viewer::Seat(seat)), 7).ok_or("the seat has no move")?;
///     game.play(game.check(seat, &action)?, &mut luck, &mut log);
/// }
/// assert_eq!(game.view(Viewer::Spectator).pieces().buildings().len(), 6);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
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
    /// In Artisan it drafts for buildings and never uses a row. Elsewhere it is `Medium`.
    Aggressive(Sites),
    /// In Artisan it fills rows, to overtake late. Elsewhere it is `Medium`.
    Engine(Sites),
    /// In Artisan it fills cheap rows first, and then builds. Elsewhere it is `Medium`.
    Hybrid(Sites),
    /// Searches its turn and its trades, and judges by what it has learned in play against itself.
    Expert,
}

/// A name that no bot has.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no bot {0:?}: use one of {known}", known = Bot::named().map(Bot::name).collect::<Vec<_>>().join(", "))]
pub struct UnknownBot(String);

impl Bot {
    /// Every kind: five levels, weakest first, and then Artisan's strategies.
    pub const ALL: &[Self] = &[
        Self::Random,
        Self::Easy,
        Self::Medium,
        Self::Hard,
        Self::Expert,
        Self::Aggressive(Sites::Best),
        Self::Engine(Sites::Best),
        Self::Hybrid(Sites::Best),
    ];

    /// The strategies of Artisan's designer.
    pub const ARTISANS: &[Self] =
        &[Self::Aggressive(Sites::Best), Self::Engine(Sites::Best), Self::Hybrid(Sites::Best)];

    /// With the copies that only playtests need.
    fn named() -> impl Iterator<Item = Self> {
        let copies = [Self::Aggressive, Self::Engine, Self::Hybrid].map(|strategy| strategy(Sites::Random));
        Self::ALL.iter().copied().chain(copies)
    }

    /// Its name in the API.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
            Self::Aggressive(Sites::Best) => "aggressive",
            Self::Aggressive(Sites::Random) => "aggressive-anywhere",
            Self::Engine(Sites::Best) => "engine",
            Self::Engine(Sites::Random) => "engine-anywhere",
            Self::Hybrid(Sites::Best) => "hybrid",
            Self::Hybrid(Sites::Random) => "hybrid-anywhere",
        }
    }

    /// A legal action for the viewer, if it has a move. The same view and seed give the same action.
    ///
    /// A bot answers the offers made to it before anything else, and withdraws its own if they are
    /// still open. So let the others answer before asking it again.
    pub fn choose(self, view: &View<'_>, seed: u64) -> Option<Action> {
        self.decide(view, &mut Luck::new(seed), &mut Vec::new()).copied()
    }

    /// `actions` is scratch space that also holds the choice, so that a simulation need not allocate or copy.
    #[inline]
    pub(crate) fn decide<'a>(
        self,
        view: &View<'_>,
        luck: &mut Luck,
        actions: &'a mut Vec<Action>,
    ) -> Option<&'a Action> {
        if let Self::Random = self {
            view.list_actions(actions);
            return actions.get(luck.below(actions.len() as u32) as usize);
        }
        let chosen = self.think(view, luck, actions)?;
        Some(actions.push_mut(chosen))
    }

    fn think(self, view: &View<'_>, luck: &mut Luck, actions: &mut Vec<Action>) -> Option<Action> {
        if let Some((strategy, sites)) = self.strategy().filter(|_| view.rules().has(Verb::DraftTiles)) {
            return strategy.choose(sites, view, actions, luck);
        }
        view.list_actions(actions);
        match self {
            Self::Easy => easy::choose(view, actions, luck),
            Self::Hard => hard::choose(view, actions, luck),
            Self::Expert => expert::choose(view, actions, luck),
            _ => medium::choose(view, actions, luck, medium::Style::PLAIN),
        }
    }

    #[inline]
    const fn strategy(self) -> Option<(Strategy, Sites)> {
        match self {
            Self::Aggressive(sites) => Some((Strategy::AGGRESSIVE, sites)),
            Self::Engine(sites) => Some((Strategy::ENGINE, sites)),
            Self::Hybrid(sites) => Some((Strategy::HYBRID, sites)),
            Self::Random | Self::Easy | Self::Medium | Self::Hard | Self::Expert => None,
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
        let bot = Self::named().find(|bot| bot.name().eq_ignore_ascii_case(text.trim()));
        bot.ok_or_else(|| UnknownBot(text.chars().take(40).collect()))
    }
}
