use hexhall_proto::v1::event::Kind;
use hexhall_proto::{Error, v1 as pb};
use hexhall_rules::{Event, Seen, Sight};

use crate::exhaustive::match_all;
use crate::field::{Counts, convert, read};

/// Converts the events. Those that it is given have the same name and fields on both sides.
macro_rules! events {
    ($($Event:ident { $($field:ident),* })+) => {
        fn kind_to(event: &Event) -> Kind {
            match_all!(event, Event {
                Noted(note) => Kind::Bookkeeping(note.to_string()),
                GoodsMoved { from, to, goods: cards, cause } => {
                    Kind::CardsMoved(convert!(to CardsMoved { from, to, cards, cause; count: cards.total().into() }))
                },
                CardMoved { card, from, to } => {
                    Kind::DeckCardMoved(convert!(to DeckCardMoved { card, from, to; deck: card.deck().to_string() }))
                },
                $($Event { $($field),* } => Kind::$Event(convert!(to $Event { $($field),* })),)+
            })
        }

        #[expect(unused_variables, reason = "some events have no fields")]
        fn plain_from(kind: Option<&Kind>) -> Result<Event, Error> {
            match kind {
                $(Some(Kind::$Event(wire)) => Ok(convert!(from wire Event::$Event { $($field),* })),)+
                _ => Err(Error::invalid("UNKNOWN_EVENT", "this is not an event of the rules in this release")),
            }
        }
    };
}

events! {
    HexLaid { hex, terrain, number }
    HarborLaid { edge, resource }
    TurnBegan { seat, kind, number }
    DiceRolled { seat, dice }
    PiecePlaced { piece, place, owner }
    PieceMoved { piece, from, to, owner }
    PieceRemoved { piece, place, owner }
    PieceMarked { place, mark, on }
    TallySet { seat, tally, value }
    AwardMoved { award, holder }
    ChoiceDeclared { seat, kind, target }
    OfferMade { offer }
    OfferDeclined { offer, seat }
    OfferClosed { offer, reason }
    DiceSet { seat, dice }
    EventDieRolled { face }
    BarbariansAttacked { strength, defense }
    EventCardRevealed { seat, card, dice }
    EventDeckShuffled {}
    FishingGroundLaid { corner, number }
    HarvestDeclared { seat, cards }
    TokensStored { corner, tokens }
    TilesMoved { from, to, tiles }
    RowCompleted { seat, row, color }
    ShipSailed { seat, ship, from, to }
    CargoMoved { cargo, owner, from, to }
    SiteMarked { hex, face, village }
    DieRolled { seat, face }
    PlayEnded { reason, winners }
    FeatureSet { feature }
    FeatureCleared { feature }
    DiceThrown { seat, dice }
}

fn message(kind: Kind) -> pb::Event {
    pb::Event { kind: Some(kind), ..pb::Event::default() }
}

/// An event in full, for the log. What goes to a viewer goes through [`seen_to`].
pub fn event_to(event: &Event) -> pb::Event {
    message(kind_to(event))
}

/// An event as one viewer may know it.
pub fn seen_to(seen: &Seen) -> pb::Event {
    message(match_all!(&seen.sight(), Sight {
        Whole(event) => kind_to(event),
        GoodsCounted { from, to, count, cause } => {
            Kind::CardsMoved(convert!(to CardsMoved { from, to, count, cause; cards: Counts::new() }))
        },
        CardBack { deck, from, to } => {
            Kind::DeckCardMoved(convert!(to DeckCardMoved { from, to; deck: deck.to_string(), card: String::new() }))
        },
    }))
}

/// Reads an event of the log.
pub fn event_from(event: &pb::Event) -> Result<Event, Error> {
    match &event.kind {
        Some(Kind::Bookkeeping(note)) => {
            note.parse().map(Event::Noted).map_err(|error| Error::invalid("UNKNOWN_EVENT", format!("{error}")))
        }
        Some(Kind::CardsMoved(moved)) => Ok(Event::GoodsMoved {
            from: read("from", &moved.from)?,
            to: read("to", &moved.to)?,
            goods: read("cards", &moved.cards)?,
            cause: read("cause", &moved.cause)?,
        }),
        Some(Kind::DeckCardMoved(moved)) => Ok(convert!(from moved Event::CardMoved { card, from, to })),
        plain => plain_from(plain.as_ref()),
    }
}
