use super::Viewer;
use crate::name::with_variants;
use crate::{Cause, Deck, Event, Seat, Zone};

/// An event as one viewer may know it. Only [`redact`] makes one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seen(Sight);

with_variants! {
    /// How much of an event was seen.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    #[non_exhaustive]
    #[expect(missing_docs, reason = "each variant's comment covers its fields")]
    pub enum Sight {
        /// All of it.
        Whole(Event),
        /// [`Event::GoodsMoved`] without the kinds.
        GoodsCounted { from: Option<Seat>, to: Option<Seat>, count: u16, cause: Cause },
        /// [`Event::CardMoved`] with only the card's back.
        CardBack { deck: Deck, from: Zone, to: Zone },
    }
}

impl Seen {
    /// What was seen.
    pub const fn sight(&self) -> Sight {
        self.0
    }
}

/// What a viewer learns of an event, if anything.
///
/// ```
/// use hexhall_rules::{Cause, Event, Good, Seat, Sight, Viewer, redact};
///
/// let (from, to, cause) = (Seat::new(1), Some(Seat::FIRST), Cause::Theft);
/// let theft = Event::GoodsMoved { from, to, goods: Good::Ore.into(), cause };
/// let sight = |viewer| redact(&theft, viewer).map(|seen| seen.sight());
///
/// assert_eq!(sight(Viewer::Seat(Seat::FIRST)), Some(Sight::Whole(theft)));
/// assert_eq!(sight(Viewer::Spectator), Some(Sight::GoodsCounted { from, to, count: 1, cause }));
/// ```
pub fn redact(event: &Event, viewer: Viewer) -> Option<Seen> {
    let is_party = |seat: Option<Seat>| seat.is_some_and(|seat| viewer.shares_secrets_of(seat));
    let shows = |zone| match zone {
        Zone::FaceUp(_) | Zone::Spent => true,
        Zone::Hand(seat) => viewer.shares_secrets_of(seat),
        Zone::Deck | Zone::Bottom | Zone::Out => false,
    };
    let sight = match *event {
        Event::Noted(_) => return None,
        Event::GoodsMoved { from, to, goods, cause } if cause.is_secret() && !is_party(from) && !is_party(to) => {
            Sight::GoodsCounted { from, to, count: goods.total(), cause }
        }
        Event::CardMoved { card, from, to } if !shows(from) && !shows(to) => {
            Sight::CardBack { deck: card.deck(), from, to }
        }
        Event::GoodsMoved { .. }
        | Event::CardMoved { .. }
        | Event::HexLaid { .. }
        | Event::HarborLaid { .. }
        | Event::TurnBegan { .. }
        | Event::DiceRolled { .. }
        | Event::DiceSet { .. }
        | Event::ShipSailed { .. }
        | Event::CargoMoved { .. }
        | Event::SiteMarked { .. }
        | Event::DieRolled { .. }
        | Event::DiceThrown { .. }
        | Event::FeatureSet { .. }
        | Event::FeatureCleared { .. }
        | Event::EventCardRevealed { .. }
        | Event::FishingGroundLaid { .. }
        | Event::HarvestDeclared { .. }
        | Event::TokensStored { .. }
        | Event::TilesMoved { .. }
        | Event::RowCompleted { .. }
        | Event::EventDeckShuffled
        | Event::EventDieRolled { .. }
        | Event::BarbariansAttacked { .. }
        | Event::PiecePlaced { .. }
        | Event::PieceMoved { .. }
        | Event::PieceRemoved { .. }
        | Event::PieceMarked { .. }
        | Event::TallySet { .. }
        | Event::AwardMoved { .. }
        | Event::ChoiceDeclared { .. }
        | Event::OfferMade { .. }
        | Event::OfferDeclined { .. }
        | Event::OfferClosed { .. }
        | Event::PlayEnded { .. } => Sight::Whole(*event),
    };
    Some(Seen(sight))
}
