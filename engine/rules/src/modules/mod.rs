//! The rule modules, and the rulesets that are made of them.

pub(crate) mod artisan;
pub(crate) mod barbarian_attack;
pub(crate) mod base;
pub(crate) mod caravans;
pub(crate) mod cloth;
pub(crate) mod coins;
pub(crate) mod explorers;
pub(crate) mod fishermen;
pub(crate) mod forgotten_tribe;
pub(crate) mod harvest;
pub(crate) mod knights;
pub(crate) mod large_table;
pub(crate) mod new_world;
pub(crate) mod pirate_islands;
pub(crate) mod rivers;
pub(crate) mod seafarers;
pub(crate) mod traders;
pub(crate) mod variants;
pub(crate) mod wonders;

use self::base::{development, island, setup};
use self::seafarers::scenario::{FOG_ISLANDS, FOUR_ISLANDS, NEW_SHORES, THROUGH_THE_DESERT};
use self::variants::{event_cards, two_players};
use crate::{Ruleset, design};

/// What modules add to the crate's root, besides their actions.
pub(crate) mod exports {
    pub use super::artisan::workshop::{Spot, Workshop};
    pub use super::base::player_trade::OFFERS_PER_TURN;
    pub use super::base::turn::TURN_LIMIT;
    pub use super::explorers::voyage::{Berth, Cargo, Hold, Village, Voyage};
    pub use super::fishermen::fishery::Fishery;
    pub use super::fishermen::spending::{FishTokens, Reward};
    pub use super::harvest::granary::Store;
    pub use super::harvest::preference::Preference;
    pub use super::knights::track::{Face, Track};
    pub use super::traders::wagon::Leg;
    pub use super::variants::event_cards::EventCard;
}

/// Modules are installed in the order listed, so a later one owns the rules of a combination.
pub(crate) static RULESETS: &[Ruleset] = &[
    Ruleset {
        id: "base",
        name: "Catan",
        players: 2..=6,
        target: 10,
        modules: &[
            &base::MODULE,
            &island::MODULE,
            &setup::PRESET_PIECES,
            &development::MODULE,
            &variants::MODULE,
            &event_cards::MODULE,
            &two_players::MODULE,
            &large_table::MODULE,
            &design::MODULE,
        ],
    },
    Ruleset {
        id: "cities-knights",
        name: "Cities & Knights",
        players: 2..=6,
        target: 13,
        modules: &[
            &base::MODULE,
            &island::MODULE,
            &knights::MODULE,
            &variants::WITH_KNIGHTS,
            &event_cards::MODULE,
            &two_players::MODULE,
            &large_table::MODULE,
            &design::MODULE,
        ],
    },
    Ruleset {
        id: "seafarers-new-shores",
        name: "Seafarers: Heading for New Shores",
        players: 3..=6,
        target: 14,
        modules: &[
            &base::MODULE,
            &development::MODULE,
            &seafarers::MODULE,
            &NEW_SHORES,
            &large_table::ON_ANY_MAP,
            &design::MODULE,
        ],
    },
    Ruleset {
        id: "seafarers-four-islands",
        name: "Seafarers: The Four Islands",
        players: 3..=6,
        target: 13,
        modules: &[
            &base::MODULE,
            &development::MODULE,
            &seafarers::MODULE,
            &FOUR_ISLANDS,
            &large_table::ON_ANY_MAP,
            &design::MODULE,
        ],
    },
    Ruleset {
        id: "seafarers-fog-islands",
        name: "Seafarers: The Fog Islands",
        players: 3..=6,
        target: 12,
        modules: &[
            &base::MODULE,
            &development::MODULE,
            &seafarers::MODULE,
            &FOG_ISLANDS,
            &large_table::ON_ANY_MAP,
            &design::MODULE,
        ],
    },
    Ruleset {
        id: "seafarers-through-the-desert",
        name: "Seafarers: Through the Desert",
        players: 3..=6,
        target: 14,
        modules: &[
            &base::MODULE,
            &development::MODULE,
            &seafarers::MODULE,
            &THROUGH_THE_DESERT,
            &large_table::ON_ANY_MAP,
            &design::MODULE,
        ],
    },
    Ruleset {
        id: "cities-knights.seafarers-new-shores",
        name: "Cities & Knights with Heading for New Shores",
        players: 3..=6,
        target: 16,
        modules: &[
            &base::MODULE,
            &knights::MODULE,
            &seafarers::MODULE,
            &NEW_SHORES,
            &seafarers::WITH_KNIGHTS,
            &large_table::ON_ANY_MAP,
            &design::MODULE,
        ],
    },
    Ruleset {
        id: "cities-knights.seafarers-through-the-desert",
        name: "Cities & Knights with Through the Desert",
        players: 3..=6,
        target: 16,
        modules: &[
            &base::MODULE,
            &knights::MODULE,
            &seafarers::MODULE,
            &THROUGH_THE_DESERT,
            &seafarers::WITH_KNIGHTS,
            &large_table::ON_ANY_MAP,
            &design::MODULE,
        ],
    },
    Ruleset {
        id: "fishermen",
        name: "The Fishermen of Catan",
        players: 2..=4,
        target: 10,
        modules: &[
            &base::MODULE,
            &island::MODULE,
            &development::MODULE,
            &fishermen::MODULE,
            &variants::MODULE,
            &event_cards::MODULE,
            &two_players::MODULE,
        ],
    },
    Ruleset {
        id: "cities-knights.fishermen",
        name: "Cities & Knights with the Fishermen",
        players: 2..=4,
        target: 13,
        modules: &[
            &base::MODULE,
            &island::MODULE,
            &knights::MODULE,
            &fishermen::MODULE,
            &variants::WITH_KNIGHTS,
            &event_cards::MODULE,
            &two_players::MODULE,
        ],
    },
    Ruleset {
        id: "harvest",
        name: "Hex Harvests",
        players: 3..=4,
        target: 15,
        modules: &[&base::MODULE, &island::MODULE, &knights::MODULE, &harvest::MODULE, &variants::WITH_KNIGHTS],
    },
    Ruleset {
        id: "harvest.fishermen",
        name: "Hex Harvests with the Fishermen",
        players: 3..=4,
        target: 15,
        modules: &[
            &base::MODULE,
            &island::MODULE,
            &knights::MODULE,
            &fishermen::MODULE,
            &harvest::MODULE,
            &variants::WITH_KNIGHTS,
        ],
    },
    Ruleset { id: "artisan", name: "Catan Artisan", players: 2..=4, target: 10, modules: &[&artisan::MODULE] },
    Ruleset {
        id: "explorers-1",
        name: "Explorers & Pirates: Land Ho!",
        players: 2..=4,
        target: 8,
        modules: &[&base::MODULE, &explorers::LAND_HO, &explorers::ALONE],
    },
    Ruleset {
        id: "explorers-2",
        name: "Explorers & Pirates: Pirate Lairs",
        players: 2..=4,
        target: 12,
        modules: &[&base::MODULE, &explorers::PIRATE_LAIRS, &explorers::OPTIONAL_SHUFFLE, &explorers::ALONE],
    },
    Ruleset {
        id: "explorers-3",
        name: "Explorers & Pirates: Fish for Catan",
        players: 2..=4,
        target: 15,
        modules: &[&base::MODULE, &explorers::FISH, &explorers::ALONE],
    },
    Ruleset {
        id: "explorers-4",
        name: "Explorers & Pirates: Spices for Catan",
        players: 2..=4,
        target: 15,
        modules: &[&base::MODULE, &explorers::SPICES, &explorers::ALONE],
    },
    Ruleset {
        id: "explorers-5",
        name: "Explorers & Pirates: All Three Missions",
        players: 2..=4,
        target: 17,
        modules: &[&base::MODULE, &explorers::ALL_MISSIONS, &explorers::ALONE],
    },
    Ruleset {
        id: "cities-knights.explorers-2",
        name: "Cities & Knights with Explorers & Pirates: Pirate Lairs",
        players: 2..=4,
        target: 19,
        modules: &[&base::MODULE, &knights::MODULE, &explorers::PIRATE_LAIRS, &explorers::WITH_KNIGHTS],
    },
    Ruleset {
        id: "cities-knights.explorers-3",
        name: "Cities & Knights with Explorers & Pirates: Fish for Catan",
        players: 2..=4,
        target: 22,
        modules: &[&base::MODULE, &knights::MODULE, &explorers::FISH, &explorers::WITH_KNIGHTS],
    },
    Ruleset {
        id: "cities-knights.explorers-4",
        name: "Cities & Knights with Explorers & Pirates: Spices for Catan",
        players: 2..=4,
        target: 22,
        modules: &[&base::MODULE, &knights::MODULE, &explorers::SPICES, &explorers::WITH_KNIGHTS],
    },
    Ruleset {
        id: "cities-knights.explorers-5",
        name: "Cities & Knights with Explorers & Pirates: All Three Missions",
        players: 2..=4,
        target: 24,
        modules: &[&base::MODULE, &knights::MODULE, &explorers::ALL_MISSIONS, &explorers::WITH_KNIGHTS],
    },
    Ruleset {
        id: "rivers",
        name: "The Rivers of Catan",
        players: 2..=4,
        target: 10,
        modules: &[
            &base::MODULE,
            &development::MODULE,
            &rivers::MODULE,
            &variants::MODULE,
            &event_cards::MODULE,
            &two_players::MODULE,
        ],
    },
    Ruleset {
        id: "cities-knights.rivers",
        name: "Cities & Knights with the Rivers",
        players: 2..=4,
        target: 13,
        modules: &[
            &base::MODULE,
            &knights::MODULE,
            &rivers::MODULE,
            &rivers::WITH_KNIGHTS,
            &variants::WITH_KNIGHTS,
            &event_cards::MODULE,
            &two_players::MODULE,
        ],
    },
    Ruleset {
        id: "caravans",
        name: "The Caravans",
        players: 2..=4,
        target: 12,
        modules: &[
            &base::MODULE,
            &development::MODULE,
            &caravans::MODULE,
            &variants::MODULE,
            &event_cards::MODULE,
            &two_players::MODULE,
        ],
    },
    Ruleset {
        id: "cities-knights.caravans",
        name: "Cities & Knights with the Caravans",
        players: 2..=4,
        target: 15,
        modules: &[
            &base::MODULE,
            &knights::MODULE,
            &caravans::MODULE,
            &variants::WITH_KNIGHTS,
            &event_cards::MODULE,
            &two_players::MODULE,
        ],
    },
    Ruleset {
        id: "barbarian-attack",
        name: "Barbarian Attack",
        players: 2..=4,
        target: 12,
        modules: &[
            &base::MODULE,
            &barbarian_attack::ALONE,
            &variants::MODULE,
            &event_cards::MODULE,
            &two_players::MODULE,
        ],
    },
    Ruleset {
        id: "cities-knights.barbarian-attack",
        name: "Cities & Knights with Barbarian Attack",
        players: 2..=4,
        target: 13,
        modules: &[
            &base::MODULE,
            &knights::WITHOUT_SHIP,
            &barbarian_attack::WITH_KNIGHTS,
            &variants::WITH_KNIGHTS,
            &event_cards::MODULE,
            &two_players::MODULE,
        ],
    },
    Ruleset {
        id: "traders-barbarians",
        name: "Traders & Barbarians",
        players: 2..=4,
        target: 13,
        modules: &[
            &base::MODULE,
            &development::MODULE,
            &traders::ALONE,
            &variants::MODULE,
            &event_cards::MODULE,
            &two_players::MODULE,
            &traders::SECOND_TRY,
        ],
    },
    Ruleset {
        id: "cities-knights.traders-barbarians",
        name: "Cities & Knights with Traders & Barbarians",
        players: 2..=4,
        target: 15,
        modules: &[
            &base::MODULE,
            &knights::MODULE,
            &traders::WITH_KNIGHTS,
            &variants::WITH_KNIGHTS,
            &event_cards::MODULE,
            &two_players::MODULE,
            &traders::SECOND_TRY,
        ],
    },
    Ruleset {
        id: "seafarers-forgotten-tribe",
        name: "Seafarers: The Forgotten Tribe",
        players: 3..=6,
        target: 13,
        modules: &[
            &base::MODULE,
            &development::MODULE,
            &seafarers::MODULE,
            &forgotten_tribe::MODULE,
            &large_table::ON_ANY_MAP,
        ],
    },
    Ruleset {
        id: "seafarers-cloth",
        name: "Seafarers: Cloth for Catan",
        players: 3..=6,
        target: 14,
        modules: &[&base::MODULE, &development::MODULE, &seafarers::MODULE, &cloth::MODULE, &large_table::ON_ANY_MAP],
    },
    Ruleset {
        id: "seafarers-pirate-islands",
        name: "Seafarers: The Pirate Islands",
        players: 3..=6,
        target: 10,
        modules: &[
            &base::MODULE,
            &development::MODULE,
            &seafarers::WITHOUT_VARIANTS,
            &pirate_islands::MODULE,
            &large_table::ON_ANY_MAP,
        ],
    },
    Ruleset {
        id: "seafarers-wonders",
        name: "Seafarers: The Wonders of Catan",
        players: 3..=6,
        target: 10,
        modules: &[&base::MODULE, &development::MODULE, &seafarers::MODULE, &wonders::MODULE, &large_table::ON_ANY_MAP],
    },
    Ruleset {
        id: "seafarers-new-world",
        name: "Seafarers: New World",
        players: 3..=6,
        target: 12,
        modules: &[
            &base::MODULE,
            &development::MODULE,
            &seafarers::WITHOUT_VARIANTS,
            &new_world::MODULE,
            &large_table::ON_ANY_MAP,
        ],
    },
];
