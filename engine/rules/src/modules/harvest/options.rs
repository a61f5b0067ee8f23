//! The options of Hex Harvests.

use crate::Good::{Brick, Grain, Lumber, Ore};
use crate::modules::variants::event_cards::NEW_YEAR;
use crate::{Goods, OptionSpec};

pub(super) const NUMBER_SOURCE: OptionSpec = OptionSpec::name(
    "numberSource",
    &["cards", "cards_without_events", "dice"],
    "Where the production number comes from.",
);
pub(super) const SHORTAGE_RULE: OptionSpec = OptionSpec::name(
    "shortageRule",
    &["single_exception", "strict"],
    "Whether a sole claimant gets what is left of a card that the bank is short of.",
);
pub(super) const TOKEN_SUPPLY: OptionSpec =
    OptionSpec::number("tokenSupply", [0, 12, 100], "How many wooden tokens of each resource exist.");
pub(super) const FALLBACK_TOKEN: OptionSpec =
    OptionSpec::flag("fallbackToken", true, "A flat roof on hills or fields may harvest a token.");
pub(super) const COMMODITY_SWAP: OptionSpec = OptionSpec::flag(
    "commoditySwap",
    true,
    "A building with one flat roof may harvest a resource in place of its commodity.",
);
pub(super) const FAVOR_PRICE: OptionSpec = OptionSpec::name(
    "favorPrice",
    &["vp", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10"],
    "How many favors buy a card: the player's points, or a fixed number.",
);
pub(super) const WALL_TOKEN: OptionSpec = OptionSpec::name(
    "wallToken",
    &["extra", "replace"],
    "Whether a token wall yields an extra token, or lets one of its building's cards be a token.",
);
pub(super) const WALLS_STOP_THEFT: OptionSpec =
    OptionSpec::flag("wallsStopTheft", true, "A walled building does not expose its owner to theft.");
pub(super) const STOREHOUSE_YIELD: OptionSpec =
    OptionSpec::number("storehouseYield", [0, 1, 3], "The extra tokens that a storehouse harvests from each hex.");
pub(super) const STOREHOUSE_COST: OptionSpec =
    OptionSpec::price("storehouseCost", Goods::of(1, Brick).and(2, Lumber).and(1, Ore), "What a storehouse costs.");
pub(super) const OUTPOST_UPGRADE_COST: OptionSpec =
    OptionSpec::price("outpostUpgradeCost", Goods::of(1, Brick).and(1, Grain), "What makes an outpost a community.");
pub(super) const STORM: OptionSpec = OptionSpec::flag("storm", true, "The storm is a villain beside the robber.");
pub(super) const PRIVATEER: OptionSpec =
    OptionSpec::flag("privateer", true, "The privateer is a villain beside the robber.");
pub(super) const TOKEN_STORAGE: OptionSpec = OptionSpec::name(
    "tokenStorage",
    &["player", "board"],
    "Whether tokens lie before their owner, or in buildings, from where they must be carried.",
);
pub(super) const STORAGE_TOWN: OptionSpec =
    OptionSpec::number("storageTown", [0, 2, 20], "How many tokens a village or city stores on the board.");
pub(super) const STORAGE_STOREHOUSE: OptionSpec =
    OptionSpec::number("storageStorehouse", [0, 4, 20], "How many more tokens a storehouse stores.");
pub(super) const TRANSPORT_POINTS: OptionSpec = OptionSpec::number(
    "transportPoints",
    [0, 6, 50],
    "How many steps of one token along one road a player has in a turn.",
);
pub(super) const SPICE: OptionSpec =
    OptionSpec::flag("spice", false, "Spice can be discovered, bought and turned into points.");
pub(super) const SPICE_SUPPLY: OptionSpec =
    OptionSpec::number("spiceSupply", [0, 12, 50], "How many spice cards exist.");
pub(super) const SPICE_PER_VP: OptionSpec =
    OptionSpec::number("spicePerVp", [1, 3, 12], "How many spice cards buy a point.");
pub(super) const SPICE_VP_MAX: OptionSpec =
    OptionSpec::number("spiceVpMax", [0, 3, 10], "How many points a player can buy with spice.");
pub(super) const OUTPOST_VP: OptionSpec =
    OptionSpec::number("outpostVp", [0, 0, 5], "The points for each of the outposts.");
pub(super) const OUTPOST_PIECES: OptionSpec =
    OptionSpec::number("outpostPieces", [0, 2, 10], "How many outposts each player has.");
pub(super) const COMMUNITY_VP: OptionSpec =
    OptionSpec::number("communityVp", [0, 1, 5], "The points for each of the communities (settlements).");
pub(super) const COMMUNITY_PIECES: OptionSpec =
    OptionSpec::number("communityPieces", [1, 5, 10], "How many communities (settlements) each player has.");
pub(super) const VILLAGE_VP: OptionSpec =
    OptionSpec::number("villageVp", [0, 2, 5], "The points for each of the villages (cities).");
pub(super) const VILLAGE_PIECES: OptionSpec =
    OptionSpec::number("villagePieces", [1, 4, 10], "How many villages (cities) each player has.");
pub(super) const COMMERCIAL_CITY_VP: OptionSpec =
    OptionSpec::number("commercialCityVp", [0, 3, 5], "The points for each of the commercial cities.");
pub(super) const COMMERCIAL_CITY_PIECES: OptionSpec =
    OptionSpec::number("commercialCityPieces", [0, 2, 10], "How many commercial cities each player has.");
pub(super) const INDUSTRIAL_CITY_VP: OptionSpec =
    OptionSpec::number("industrialCityVp", [0, 3, 5], "The points for each of the industrial cities.");
pub(super) const INDUSTRIAL_CITY_PIECES: OptionSpec =
    OptionSpec::number("industrialCityPieces", [0, 2, 10], "How many industrial cities each player has.");

pub(super) const ALL: &[OptionSpec] = &[
    NUMBER_SOURCE,
    NEW_YEAR,
    SHORTAGE_RULE,
    TOKEN_SUPPLY,
    FALLBACK_TOKEN,
    COMMODITY_SWAP,
    FAVOR_PRICE,
    WALL_TOKEN,
    WALLS_STOP_THEFT,
    STOREHOUSE_YIELD,
    STOREHOUSE_COST,
    OUTPOST_UPGRADE_COST,
    STORM,
    PRIVATEER,
    TOKEN_STORAGE,
    STORAGE_TOWN,
    STORAGE_STOREHOUSE,
    TRANSPORT_POINTS,
    SPICE,
    SPICE_SUPPLY,
    SPICE_PER_VP,
    SPICE_VP_MAX,
    OUTPOST_VP,
    OUTPOST_PIECES,
    COMMUNITY_VP,
    COMMUNITY_PIECES,
    VILLAGE_VP,
    VILLAGE_PIECES,
    COMMERCIAL_CITY_VP,
    COMMERCIAL_CITY_PIECES,
    INDUSTRIAL_CITY_VP,
    INDUSTRIAL_CITY_PIECES,
];
