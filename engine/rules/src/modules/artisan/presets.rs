//! Sets of options under one name.

use crate::OptionSpec;

pub(super) const PRESET: OptionSpec = OptionSpec {
    presets: &[("written", &[])],
    ..OptionSpec::name("preset", &["written"], "The defaults of the other options: the rules as written.")
};
