use super::words::as_words;
use crate::collections::Map;
use crate::name::kinds;

/// Declares each decision with its stored name and its prompt, in which `{field}` may stand.
macro_rules! asks {
    ($($Ask:ident $({ $($field:ident: $Type:ty),* })? = $name:literal, $prompt:literal;)+) => {
        /// What a seat is asked to decide. Which actions answer it depends on the rules in play.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum Ask {
            $(#[doc = $prompt] $Ask $({ $(#[doc = stringify!($field)] $field: $Type),* })?,)+
        }

        kinds! {
            /// An [`Ask`] without its particulars.
            pub(crate) enum AskKind: "a decision" {
                $($Ask = $name,)+
            }
        }

        as_words!(Ask { $($Ask $({ $($field),* })? = $name,)+ });

        impl Ask {
            #[inline]
            pub(crate) const fn kind(self) -> AskKind {
                match self {
                    $(Self::$Ask { .. } => AskKind::$Ask,)+
                }
            }

            /// What is asked, as an English sentence.
            #[expect(unused_variables, reason = "a prompt need not use every field")]
            pub fn prompt(self) -> String {
                match self {
                    $(Self::$Ask $({ $($field),* })? => format!($prompt),)+
                }
            }
        }

        impl AskKind {
            /// The prompt, if it needs no particulars.
            pub(crate) fn plain_prompt(self) -> Option<&'static str> {
                let prompt = match self {
                    $(Self::$Ask => $prompt,)+
                };
                (!prompt.contains('{')).then_some(prompt)
            }
        }
    };
}

asks! {
    SetupSettlement = "setup_settlement", "Place a starting settlement.";
    SetupRoad = "setup_road", "Place a road at the building that you have just placed.";
    Roll = "roll", "Roll the dice.";
    Act = "act", "Trade, build, or end your turn.";
    Bargain = "bargain", "You may make and answer trade offers.";
    Discard { count: u16 } = "discard", "Discard {count} of your cards.";
    MoveRobber = "move_robber", "Move the robber.";
    FreeRoad { optional: bool } = "free_road", "Place a free road.";
}

pub(crate) type ByAsk<T> = Map<AskKind, T, { AskKind::ALL.len() }>;

impl Ask {
    /// Its name in the API, such as `discard`.
    pub const fn name(self) -> &'static str {
        self.kind().name()
    }

    /// Whether it is a phase of the turn, which is asked again after each action until one ends it.
    /// A phase always opens, since skipping a player who can do nothing would show their hand.
    #[inline]
    pub const fn is_phase(self) -> bool {
        matches!(self, Self::Roll | Self::Act)
    }

    /// Whether `pass` answers it.
    pub(crate) const fn is_optional(self) -> bool {
        matches!(self, Self::FreeRoad { optional: true })
    }
}
