use std::ops::RangeInclusive;
use std::str::FromStr;

use super::{OptionSpec, Rules};
use crate::modules::RULESETS;
use crate::name::spells;
use crate::{ParseError, Refusal, design};

/// A part of the rules that can be combined with others.
pub(crate) struct Module {
    /// Its options. One with the key of an earlier module's replaces it.
    pub(crate) options: &'static [OptionSpec],
    /// Edits the rules that the earlier modules have left.
    pub(crate) install: fn(&mut Rules) -> Result<(), RulesError>,
}

/// A game that can be played: a list of rule modules under an id.
///
/// ```
/// use hexhall_rules::Ruleset;
///
/// let mut for_six = Ruleset::all().iter().filter(|ruleset| ruleset.players().contains(&6));
/// assert!(for_six.any(|ruleset| ruleset.id() == "base"));
///
/// let fishermen: &Ruleset = "fishermen".parse()?;
/// assert!(fishermen.options().iter().any(|option| option.key == "fishBeforeRoll"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Ruleset {
    pub(crate) id: &'static str,
    pub(crate) name: &'static str,
    pub(crate) players: RangeInclusive<usize>,
    pub(crate) target: u16,
    pub(crate) modules: &'static [&'static Module],
}

/// Why there is no game with this ruleset, seats and options.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the messages say it")]
pub enum RulesError {
    #[error("there is no ruleset {id:?}: use one of {known}")]
    UnknownRuleset { id: String, known: String },
    #[error("the ruleset {ruleset} is for {min} to {max} players")]
    Players { ruleset: &'static str, min: usize, max: usize },
    #[error("this ruleset has no option {key:?}: it has {known}")]
    UnknownOption { key: String, known: String },
    #[error("the option {key} must be {expected}")]
    BadValue { key: &'static str, expected: String },
    #[error("{0}")]
    Conflict(&'static str),
    #[error("the map cannot be read: {0}")]
    BadMap(#[from] ParseError),
    #[error("{0}")]
    Unplayable(#[from] Refusal),
}

impl RulesError {
    /// The stable name of the cause.
    pub const fn reason(&self) -> &'static str {
        match self {
            Self::UnknownRuleset { .. } => "UNKNOWN_RULESET",
            Self::Players { .. } => "INVALID_PLAYER_COUNT",
            Self::UnknownOption { .. } => "UNKNOWN_OPTION",
            Self::BadValue { .. } => "INVALID_OPTION",
            Self::Conflict(_) => "CONFLICTING_OPTIONS",
            Self::BadMap(_) => "INVALID_PLACE",
            Self::Unplayable(_) => "INVALID_MAP",
        }
    }
}

impl Ruleset {
    /// Every ruleset.
    pub fn all() -> &'static [Ruleset] {
        RULESETS
    }

    /// Its id, such as `base`.
    pub const fn id(&self) -> &'static str {
        self.id
    }

    /// Its name for people.
    pub const fn name(&self) -> &'static str {
        self.name
    }

    /// How many can play.
    pub fn players(&self) -> RangeInclusive<usize> {
        self.players.clone()
    }

    /// Its options.
    pub fn options(&self) -> Vec<OptionSpec> {
        self.options_for(self.target)
    }

    /// Whether it can be played on a map of one's own.
    pub fn takes_maps(&self) -> bool {
        self.modules.iter().any(|&module| std::ptr::eq(module, &raw const design::MODULE))
    }

    pub(super) fn options_for(&self, target: u16) -> Vec<OptionSpec> {
        let mut specs = vec![target_option(target)];
        for &spec in self.modules.iter().flat_map(|module| module.options) {
            match specs.iter_mut().find(|earlier| earlier.key == spec.key) {
                Some(earlier) => *earlier = spec,
                None => specs.push(spec),
            }
        }
        specs
    }
}

pub(super) const fn target_option(default: u16) -> OptionSpec {
    OptionSpec::number("victoryPoints", [3, default, 30], "The points that win the game.")
}

impl FromStr for &'static Ruleset {
    type Err = RulesError;

    fn from_str(id: &str) -> Result<Self, RulesError> {
        RULESETS.iter().find(|ruleset| spells(id, ruleset.id)).ok_or_else(|| RulesError::UnknownRuleset {
            id: id.chars().take(40).collect(),
            known: RULESETS.iter().map(Ruleset::id).collect::<Vec<_>>().join(", "),
        })
    }
}

impl std::fmt::Debug for Ruleset {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.id)
    }
}
