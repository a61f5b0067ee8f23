use crate::name::kinds;
use crate::{EventCard, Face, Seat, Seats};

kinds! {
    /// What sort of turn a seat is taking.
    pub enum TurnKind: "a kind of turn" {
        /// It places its starting pieces.
        Setup = "setup",
        /// It rolls, trades and builds.
        Regular = "regular",
        /// It may build between other players' turns.
        SpecialBuild = "special_build",
        /// It acts as the second of a pair, without a roll.
        Paired = "paired",
        /// It takes its part in a round of Artisan.
        Round = "round",
    }
}

/// The turn in progress. It is known to all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turn {
    /// How many regular turns have begun.
    pub number: u16,
    /// What sort of turn it is.
    pub kind: TurnKind,
    /// Whose it is.
    pub active: Seat,
    /// The red and the yellow die, once rolled.
    pub dice: Option<[u8; 2]>,
    /// The event die, once rolled.
    pub event_die: Option<Face>,
    /// The event card, once turned up.
    pub event_card: Option<EventCard>,
    /// Who took the latest regular turn.
    pub(crate) roller: Seat,
    /// How many decisions have been answered in it.
    pub(crate) actions: u16,
    /// The seats to which the roll has paid a card.
    pub(crate) paid: Seats,
}

impl Default for Turn {
    #[inline]
    fn default() -> Self {
        let first = Seat::FIRST;
        Self {
            number: 0,
            kind: TurnKind::Setup,
            active: first,
            dice: None,
            event_die: None,
            event_card: None,
            roller: first,
            actions: 0,
            paid: Seats::EMPTY,
        }
    }
}

impl Turn {
    #[inline]
    pub(super) fn show(&mut self, dice: [u8; 2], card: Option<EventCard>) {
        (self.dice, self.event_card, self.paid) = (Some(dice), card, Seats::EMPTY);
    }

    /// The sum of the dice, or 0 before the roll.
    #[inline]
    pub(crate) fn rolled(&self) -> u8 {
        self.dice.map_or(0, |[red, yellow]| red.saturating_add(yellow))
    }
}
