//! Matching on every variant of an engine enum, which `non_exhaustive` keeps the compiler from checking.

/// A `match` that does not compile unless it has an arm for each variant. Its patterns must be irrefutable.
macro_rules! match_all {
    ($value:expr, $Enum:ident { $($Variant:ident $(($($unnamed:tt)*))? $({ $($named:tt)* })? => $arm:expr,)+ }) => {{
        const _: () = $crate::exhaustive::require($Enum::VARIANTS, &[$(stringify!($Variant)),+]);
        match $value {
            $($Enum::$Variant $(($($unnamed)*))? $({ $($named)* })? => $arm,)+
            _ => unreachable!("every variant has an arm"),
        }
    }};
}

pub(crate) use match_all;

/// Fails with the name of the first variant that has no arm.
pub(crate) const fn require(mut variants: &[&str], arms: &[&str]) {
    while let [variant, rest @ ..] = variants {
        assert!(contains(arms, variant), "{}", *variant);
        variants = rest;
    }
}

const fn contains(mut names: &[&str], wanted: &str) -> bool {
    while let [name, rest @ ..] = names {
        if name.eq_ignore_ascii_case(wanted) {
            return true;
        }
        names = rest;
    }
    false
}

#[cfg(test)]
mod tests {
    use hexhall_rules::{Action, Event};

    use super::require;

    #[test]
    #[should_panic(expected = "Roll")]
    fn an_action_without_an_arm_is_named() {
        require(Action::VARIANTS, &Action::VARIANTS[1..]);
    }

    #[test]
    #[should_panic(expected = "Noted")]
    fn an_event_without_an_arm_is_named() {
        require(Event::VARIANTS, &Event::VARIANTS[1..]);
    }
}
