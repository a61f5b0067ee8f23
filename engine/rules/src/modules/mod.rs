//! The rule modules, and the rulesets that are made of them.

pub(crate) mod base;

use crate::Ruleset;

pub(crate) static RULESETS: &[Ruleset] = &[Ruleset {
    id: "base",
    name: "Catan",
    players: 3..=4,
    target: 10,
    modules: &[&base::MODULE, &base::island::MODULE, &base::development::MODULE],
}];
