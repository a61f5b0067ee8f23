//! What a player can do. Each action is a type of its own, defined beside its rule.

use crate::Set;
pub use crate::lists::actions::*;

/// Gathers the actions of all modules into one enum, and sends each to its [`Rule`].
macro_rules! actions {
    ($($($module:ident)::+ { $($Action:ident = $name:literal),+ $(,)? })+) => {
        use $crate::Choice;
        use $crate::action::Verbs;
        use $crate::referee::{At, Cue, Flow, Play, Rule};
        use $crate::refusal::Checked;

        $(pub use $($module)::+::{$($Action),+};)+

        /// One move of one player.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum Action {
            $($(#[doc = concat!("See [`", stringify!($Action), "`].")] $Action($Action),)+)+
        }

        kinds! {
            /// An [`Action`] without its arguments.
            pub enum Verb: "an action" {
                $($($Action = $name,)+)+
            }
        }

        $($(impl From<$Action> for Action {
            #[inline]
            fn from(action: $Action) -> Self {
                Self::$Action(action)
            }
        })+)+

        impl Action {
            #[doc(hidden)]
            pub const VARIANTS: &[&str] = &[$($(stringify!($Action)),+),+];

            /// Which kind of action it is.
            #[inline]
            pub const fn verb(&self) -> Verb {
                match self {
                    $($(Self::$Action(_) => Verb::$Action,)+)+
                }
            }

            #[inline]
            pub(crate) fn check(&self, at: At<'_>) -> Checked {
                match self {
                    $($(Self::$Action(action) => {
                        $Action::ready(at)?;
                        action.check(at)
                    })+)+
                }
            }

            pub(crate) fn merit(&self, at: At<'_>) -> i32 {
                match self {
                    $($(Self::$Action(action) => action.merit(at),)+)+
                }
            }

            #[inline]
            pub(crate) fn play(&self, play: &mut Play<'_>, cue: Cue) {
                match self {
                    $($(Self::$Action(action) => action.play(play, cue),)+)+
                }
            }
        }

        impl Verb {
            #[inline]
            pub(crate) const fn flow(self) -> Flow {
                const FLOWS: &[Flow] = &[$($($Action::FLOW),+),+];
                FLOWS[self as usize]
            }

            /// `Verbs::from` would be worked out anew at each listing.
            const fn set(mut verbs: &[Self]) -> Verbs {
                let mut words = Verbs::EMPTY.words();
                while let [verb, rest @ ..] = verbs {
                    words[*verb as usize / 64] |= 1 << (*verb as usize % 64);
                    verbs = rest;
                }
                Verbs::from_words(words)
            }

            /// A test for each verb costs less than a jump for each, and one test skips a whole group.
            #[inline(always)]
            pub(crate) fn list_all(verbs: Verbs, at: At<'_>, list: &mut Vec<Action>) {
                $(
                    if verbs.all_precede(const { [$(Self::$Action),+][0] }) {
                        return;
                    }
                    if verbs.meets(const { Self::set(&[$(Self::$Action),+]) }) {
                        $(if verbs.contains(Self::$Action) {
                            $Action::list(at, list);
                        })+
                    }
                )+
            }

            pub(crate) fn is_possible(self, at: At<'_>) -> bool {
                match self {
                    $($(Self::$Action => $Action::is_possible(at),)+)+
                }
            }

            pub(crate) fn ready(self, at: At<'_>) -> Checked {
                match self {
                    $($(Self::$Action => $Action::ready(at),)+)+
                }
            }

            /// Adds the forms that listing would try, legal or not.
            pub(crate) fn candidates(self, at: At<'_>, list: &mut Vec<Action>) {
                match self {
                    $($(Self::$Action => $Action::candidates(at).for_each(|action| list.push(action.into())),)+)+
                }
            }

            pub(crate) fn choice(self, at: At<'_>) -> Option<Choice> {
                match self {
                    $($(Self::$Action => $Action::ready(at).ok().and_then(|()| $Action::choice(at)),)+)+
                }
            }
        }
    };
}

pub(crate) use actions;

/// A set of kinds of action.
pub(crate) type Verbs = Set<Verb>;
