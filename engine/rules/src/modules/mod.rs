//! The rule modules, and the rulesets that are made of them.

pub(crate) mod base;
pub(crate) mod knights;
pub(crate) mod large_table;
pub(crate) mod seafarers;

use self::base::{development, island, setup};
use self::seafarers::scenario::{FOG_ISLANDS, FOUR_ISLANDS, NEW_SHORES, THROUGH_THE_DESERT};
use crate::Ruleset;

/// Modules are installed in the order listed, so a later one owns the rules of a combination.
pub(crate) static RULESETS: &[Ruleset] = &[
    Ruleset {
        id: "base",
        name: "Catan",
        players: 3..=6,
        target: 10,
        modules: &[&base::MODULE, &island::MODULE, &setup::PRESET_PIECES, &development::MODULE, &large_table::MODULE],
    },
    Ruleset {
        id: "cities-knights",
        name: "Cities & Knights",
        players: 3..=6,
        target: 13,
        modules: &[&base::MODULE, &island::MODULE, &knights::MODULE, &large_table::MODULE],
    },
    Ruleset {
        id: "seafarers-new-shores",
        name: "Seafarers: Heading for New Shores",
        players: 3..=4,
        target: 14,
        modules: &[&base::MODULE, &development::MODULE, &seafarers::MODULE, &NEW_SHORES],
    },
    Ruleset {
        id: "seafarers-four-islands",
        name: "Seafarers: The Four Islands",
        players: 3..=4,
        target: 13,
        modules: &[&base::MODULE, &development::MODULE, &seafarers::MODULE, &FOUR_ISLANDS],
    },
    Ruleset {
        id: "seafarers-fog-islands",
        name: "Seafarers: The Fog Islands",
        players: 3..=4,
        target: 12,
        modules: &[&base::MODULE, &development::MODULE, &seafarers::MODULE, &FOG_ISLANDS],
    },
    Ruleset {
        id: "seafarers-through-the-desert",
        name: "Seafarers: Through the Desert",
        players: 3..=4,
        target: 14,
        modules: &[&base::MODULE, &development::MODULE, &seafarers::MODULE, &THROUGH_THE_DESERT],
    },
    Ruleset {
        id: "cities-knights.seafarers-new-shores",
        name: "Cities & Knights with Heading for New Shores",
        players: 3..=4,
        target: 16,
        modules: &[&base::MODULE, &knights::MODULE, &seafarers::MODULE, &NEW_SHORES, &seafarers::WITH_KNIGHTS],
    },
    Ruleset {
        id: "cities-knights.seafarers-through-the-desert",
        name: "Cities & Knights with Through the Desert",
        players: 3..=4,
        target: 16,
        modules: &[&base::MODULE, &knights::MODULE, &seafarers::MODULE, &THROUGH_THE_DESERT, &seafarers::WITH_KNIGHTS],
    },
];
