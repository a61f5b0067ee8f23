use hexhall_proto::v1::event::Kind;
use hexhall_proto::{Error, v1 as pb};
use hexhall_rules::{Event, Seen, Sight};

use crate::field::{Counts, Field, convert, read};

/// Converts the events that have the same name and fields on both sides.
macro_rules! plain_events {
    ($($Event:ident { $($field:ident),* })+) => {
        fn plain_to(event: &Event) -> Option<Kind> {
            match event {
                $(Event::$Event { $($field),* } => Some(Kind::$Event(convert!(to $Event { $($field),* }))),)+
                _ => None,
            }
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

plain_events! {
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
}

fn message(kind: Option<Kind>) -> pb::Event {
    pb::Event { kind, text: String::new() }
}

/// An event in full, for the log. What goes to a viewer goes through [`seen_to`].
pub fn event_to(event: &Event) -> pb::Event {
    message(match event {
        Event::Noted(note) => Some(Kind::Bookkeeping(note.to_string())),
        Event::GoodsMoved { from, to, goods: cards, cause } => {
            Some(Kind::CardsMoved(convert!(to CardsMoved { from, to, cards, cause; count: cards.total().into() })))
        }
        Event::CardMoved { card, from, to } => {
            Some(Kind::DeckCardMoved(convert!(to DeckCardMoved { card, from, to; deck: card.deck().to_string() })))
        }
        plain => plain_to(plain),
    })
}

/// An event as one viewer may know it.
pub fn seen_to(seen: &Seen) -> pb::Event {
    message(match &seen.sight() {
        Sight::Whole(event) => return event_to(event),
        Sight::GoodsCounted { from, to, count, cause } => {
            Some(Kind::CardsMoved(convert!(to CardsMoved { from, to, count, cause; cards: Counts::new() })))
        }
        Sight::CardBack { deck, from, to } => {
            let (deck, card) = (deck.to_string(), String::new());
            Some(Kind::DeckCardMoved(pb::DeckCardMoved { deck, card, from: from.to_wire(), to: to.to_wire() }))
        }
        _ => None,
    })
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
