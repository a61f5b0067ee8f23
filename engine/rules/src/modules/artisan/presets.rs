//! Sets of options under one name.

use crate::OptionSpec;

pub(super) const PRESET: OptionSpec = OptionSpec {
    presets: &[
        ("written", &[]),
        // docs/playtest.md has the search that found it.
        ("balanced", &[("victoryPoints", "12"), ("networkMin", "9"), ("crafterRows", "3"), ("cityYield", "3")]),
    ],
    ..OptionSpec::name(
        "preset",
        &["written", "balanced"],
        "The defaults of the other options: the rules as written, or those closest to the designer's win rates.",
    )
};
