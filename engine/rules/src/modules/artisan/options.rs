//! The options of Artisan.

use super::presets::PRESET;
use crate::OptionSpec;
use crate::modules::base::island::BOARD;

pub(super) const MAX_ROW: OptionSpec =
    OptionSpec::number("maxRow", [2, 12, 12], "The highest row. Hexes with a higher number never yield.");
pub(super) const CITY_YIELD: OptionSpec =
    OptionSpec::number("cityYield", [1, 2, 5], "The tiles that a city collects from a hex.");
pub(super) const ROW7: OptionSpec = OptionSpec::name(
    "row7",
    &["both", "immunity_only", "control_only", "off"],
    "Whether completing row 7 gives immunity, control of the robber, both, or there is no such row.",
);
pub(super) const ROUNDS: OptionSpec =
    OptionSpec::number("rounds", [1, 8, 30], "After how many rounds the highest score wins.");
pub(super) const OVERFLOW_PENALTY: OptionSpec =
    OptionSpec::number("overflowPenalty", [0, 1, 5], "The points lost for each tile that overflows.");
pub(super) const PRODUCTION_MATCH: OptionSpec = OptionSpec::name(
    "productionMatch",
    &["colour", "number"],
    "Whether a completed row pays only the hexes of its colour, or all with its number.",
);
pub(super) const OVERFLOW_RULE: OptionSpec = OptionSpec::name(
    "overflowRule",
    &["strict", "lenient"],
    "Whether tiles beyond a row's free space overflow, or go to the hand.",
);
pub(super) const PIVOT: OptionSpec = OptionSpec::name(
    "pivot",
    &["free", "penalised", "off"],
    "Whether a partly filled row may change colour, and whether its tiles then count as overflow.",
);
pub(super) const DISTANCE_RULE: OptionSpec =
    OptionSpec::flag("distanceRule", true, "No two buildings may be one edge apart.");
pub(super) const STARTING_TILES: OptionSpec =
    OptionSpec::flag("startingTiles", false, "The second settlement takes a tile for each hex at it.");
pub(super) const YIELD_BY_DOTS: OptionSpec =
    OptionSpec::flag("yieldByDots", false, "Each yield is multiplied by its number's dots.");
pub(super) const MAX_BUILDS: OptionSpec =
    OptionSpec::name("maxBuilds", &["unlimited", "1", "2", "3", "4"], "How often a player may build in one round.");
pub(super) const NETWORK_MIN: OptionSpec =
    OptionSpec::number("networkMin", [3, 5, 9], "The buildings that Largest Network needs.");
pub(super) const CRAFTER_ROWS: OptionSpec =
    OptionSpec::number("crafterRows", [1, 5, 11], "The different rows that make a Master Crafter.");
pub(super) const WIN_CHECK: OptionSpec = OptionSpec::name(
    "winCheck",
    &["immediate", "round_end"],
    "Whether reaching the target wins at once, or is tested after everyone has built.",
);
pub(super) const PENALTY_TIMING: OptionSpec = OptionSpec::name(
    "penaltyTiming",
    &["always", "round_limit_only"],
    "Whether overflow counts against reaching the target, or only in the final ranking.",
);

pub(super) const ALL: &[OptionSpec] = &[
    PRESET,
    BOARD,
    MAX_ROW,
    CITY_YIELD,
    ROW7,
    ROUNDS,
    OVERFLOW_PENALTY,
    PRODUCTION_MATCH,
    OVERFLOW_RULE,
    PIVOT,
    DISTANCE_RULE,
    STARTING_TILES,
    YIELD_BY_DOTS,
    MAX_BUILDS,
    NETWORK_MIN,
    CRAFTER_ROWS,
    WIN_CHECK,
    PENALTY_TIMING,
];
