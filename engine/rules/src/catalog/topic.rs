use std::fmt;

use crate::action::Verb;
use crate::agenda::AskKind;
use crate::{Award, Card, Cause, Deck, FeatureKind, Good, Mark, Piece, Tally, Terrain, TurnKind};

/// Something that has a name in the API. It is displayed as the id of the message that names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Topic {
    sort: &'static str,
    id: &'static str,
}

impl Topic {
    /// The thing of this sort and id.
    pub const fn new(sort: &'static str, id: &'static str) -> Self {
        Self { sort, id }
    }

    /// Such as `piece`.
    pub const fn sort(self) -> &'static str {
        self.sort
    }

    /// Such as `road`.
    pub const fn id(self) -> &'static str {
        self.id
    }
}

impl fmt::Display for Topic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.sort, self.id)
    }
}

macro_rules! sorts {
    ($($Kind:ident = $sort:literal,)+) => {$(
        impl From<$Kind> for Topic {
            fn from(kind: $Kind) -> Self {
                Self::new($sort, kind.name())
            }
        }
    )+};
}

sorts! {
    Verb = "action",
    AskKind = "decision",
    Piece = "piece",
    Card = "card",
    Good = "good",
    Terrain = "terrain",
    Award = "award",
    Tally = "tally",
    Cause = "cause",
    Deck = "deck",
    FeatureKind = "feature",
    Mark = "mark",
    TurnKind = "turn",
}
