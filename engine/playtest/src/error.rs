use hexhall_bots::{Bot, UnknownBot};
use hexhall_rules::RulesError;

use crate::plan::{MOST_BOTS, MOST_GAMES, MOST_SETS};

/// Why a playtest cannot be run.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the messages say it")]
pub enum PlanError {
    #[error(transparent)]
    Rules(#[from] RulesError),
    #[error(transparent)]
    Bot(#[from] UnknownBot),
    #[error("name from 1 to {MOST_BOTS} bots, each once: they take every seat in turn")]
    Bots,
    #[error("name at least one number of players")]
    Players,
    #[error("the games must number from 1 to {MOST_GAMES}")]
    Games,
    #[error("a playtest compares at most {MOST_SETS} option sets: sweep fewer values, or one option at a time")]
    TooManySets,
    #[error("the option {0} is swept twice: list all its values at once")]
    SweptTwice(&'static str),
    #[error("name the values of {0} to sweep, as KEY=A,B or KEY=LOW..HIGH")]
    NoValues(&'static str),
    #[error("write a target as BOT=LOW-HIGH in percent, such as hybrid=50-60")]
    Target,
    #[error("the bot {0} has a target but does not play, or has two targets")]
    StrayTarget(Bot),
}
