//! The base game, and what needs no more than a message: goods by their cause, and tallies and marks by their names.

use hexhall_rules::{
    Ask, Award, Card, Cause, EndReason, Event, Goods, Mark, Offer, Piece, Pieces, Place, Seat, Sight, Tally, TurnKind,
    Zone,
};

use super::{Line, Scene};
use crate::Word;

pub(super) fn tell(scene: &Scene<'_>, event: Event) -> Option<Line> {
    Some(match event {
        Event::HexLaid { terrain, number, .. } => {
            Line::new("log-hex_laid").with("hex", Word::Hexes(vec![(terrain, number)])).minor()
        }
        Event::HarborLaid { resource: None, .. } => Line::new("log-harbor_laid").minor(),
        Event::HarborLaid { resource, .. } => Line::new("log-harbor_laid-special").with_any("good", resource).minor(),
        Event::TurnBegan { seat, kind, number } => Line::of(seat, ["log-turn-", kind.name()].concat())
            .with("number", number)
            .minor_if(!matches!(kind, TurnKind::Regular | TurnKind::Paired)),
        Event::DiceRolled { seat, dice: rolled } => {
            let is_void = matches!(scene.next(), Some(Event::DiceRolled { .. }));
            dice(Line::of(seat, if is_void { "log-rolled-void" } else { "log-rolled" }), rolled)
        }
        Event::GoodsMoved { from, to, goods, cause } => goods_moved(scene, from, to, goods, cause),
        Event::CardMoved { card, from, to } => card_moved(scene, card, from, to),
        Event::PiecePlaced { piece, place, owner } => placed(scene, piece, place, owner),
        Event::PieceMoved { piece, to, owner, .. } => moved(scene, piece, to, owner),
        Event::PieceRemoved { piece, place, owner } => removed(scene, piece, place, owner),
        Event::PieceMarked { mark, on, .. } => marked(mark, on).minor(),
        Event::TallySet { seat, tally: name, value } => tally(seat, name, value).minor_if(name == Tally::RouteLength),
        Event::FeatureSet { feature } => Line::new("log-feature_set").with("feature", feature.kind).minor(),
        Event::FeatureCleared { feature } => Line::new("log-feature_cleared").with("feature", feature.kind).minor(),
        Event::AwardMoved { award, holder } => award_moved(scene, award, holder),
        Event::ChoiceDeclared { seat, kind: Some(good), .. } => Line::of(seat, "log-named").with("good", good),
        Event::ChoiceDeclared { seat, target, .. } => Line::of(seat, "log-chose").with_any("other", target),
        Event::OfferMade { offer } => offered(offer),
        Event::OfferDeclined { seat, .. } => Line::of(seat, "log-offer_declined").minor(),
        Event::OfferClosed { reason, .. } => Line::new(["log-offer_closed-", reason.name()].concat()).minor(),
        // The table's own event names the winners.
        Event::PlayEnded { reason, .. } => Line::new(["log-play_ended-", reason.name()].concat())
            .minor_if(matches!(reason, EndReason::Victory | EndReason::Stopped)),
        _ => return None,
    })
}

/// An event of which the viewer saw only the backs.
pub(super) fn tell_hidden(scene: &Scene<'_>, sight: Sight) -> Option<Line> {
    match sight {
        Sight::GoodsCounted { from, to, count, cause } => {
            let count = count.saturating_mul(scene.repeats().unwrap_or(1));
            Some(transfer(from, to, Word::Cards(count), count, cause).minor_if(scene.repeats().is_none()))
        }
        Sight::CardBack { deck, from, to } => Some(card_line("log-back-", from, to).with("deck", deck)),
        _ => None,
    }
}

pub(super) fn dice(line: Line, [red, yellow]: [u8; 2]) -> Line {
    line.with("sum", u16::from(red) + u16::from(yellow)).with("red", red).with("yellow", yellow)
}

/// `log-goods-CAUSE`, whose `$way` is `in` from the bank, `out` to the bank, or `between` two seats.
fn transfer(from: Option<Seat>, to: Option<Seat>, goods: Word, count: u16, cause: Cause) -> Line {
    let way = match (from, to) {
        (Some(_), Some(_)) => "between",
        (Some(_), None) => "out",
        (None, _) => "in",
    };
    let line = Line::new(["log-goods-", cause.name()].concat()).with_any("from", from).with_any("to", to);
    line.with("goods", goods).with("count", count).with("way", way)
}

/// The two halves of a trade make one line.
fn goods_moved(scene: &Scene<'_>, from: Option<Seat>, to: Option<Seat>, goods: Goods, cause: Cause) -> Line {
    let other_half = |event| match event {
        Event::GoodsMoved { from: back, to: forth, goods, cause: same } if (back, forth, same) == (to, from, cause) => {
            Some(goods)
        }
        _ => None,
    };
    let is_trade = matches!(cause, Cause::BankTrade | Cause::PlayerTrade);
    if is_trade && let (Some(seat), Some(given)) = (to, scene.earlier().find_map(other_half)) {
        let line = Line::of(seat, if from.is_some() { "log-traded" } else { "log-traded-bank" });
        return line.with_any("other", from).with("given", given).with("goods", goods);
    }
    let is_told_later = is_trade && scene.later().find_map(other_half).is_some();
    transfer(from, to, goods.into(), goods.total(), cause).minor_if(is_told_later || cause == Cause::Purchase)
}

fn card_moved(scene: &Scene<'_>, card: Card, from: Zone, to: Zone) -> Line {
    let line = match (card, from, to) {
        (Card::VictoryPoint, Zone::Hand(seat), Zone::FaceUp(_)) => Line::of(seat, "log-card-revealed")
            .with("count", scene.repeats().unwrap_or(1))
            .minor_if(scene.repeats().is_none()),
        _ => card_line("log-card-", from, to),
    };
    line.with("card", card).scores(holder(to).filter(|_| card == Card::VictoryPoint))
}

fn card_line(prefix: &str, from: Zone, to: Zone) -> Line {
    let what = match (from, to) {
        (Zone::Deck | Zone::Bottom, Zone::Hand(_)) => "drawn",
        (Zone::Deck | Zone::Bottom, Zone::FaceUp(_)) => "drawn_openly",
        (Zone::Hand(_), Zone::FaceUp(_)) => "played",
        (Zone::Hand(_) | Zone::FaceUp(_), Zone::Hand(_) | Zone::FaceUp(_)) => "taken",
        (Zone::FaceUp(_), Zone::Bottom) => "returned",
        (Zone::Hand(_) | Zone::FaceUp(_), _) => "discarded",
        _ => "returned",
    };
    let line = Line::new([prefix, what].concat()).with_any("from", holder(from)).with_any("to", holder(to));
    line.minor_if(what == "returned")
}

pub(super) fn holder(zone: Zone) -> Option<Seat> {
    match zone {
        Zone::Hand(seat) | Zone::FaceUp(seat) => Some(seat),
        _ => None,
    }
}

fn placed(scene: &Scene<'_>, piece: Piece, place: Place, owner: Option<Seat>) -> Line {
    let (Some(owner), Place::Corner(_) | Place::Edge(_)) = (owner, place) else {
        return moved(scene, piece, place, owner);
    };
    let verb = match scene.ask() {
        None => return Line::of(owner, "log-got").with("piece", piece).scores(owner),
        Some(ask) if ask.is_phase() || matches!(ask, Ask::FreeRoad { .. } | Ask::FishRoad) => "log-built",
        Some(_) => "log-placed",
    };
    // Only for a building does it matter what land it touches.
    let is_building = scene.view().is_some_and(|view| is_building(view.pieces(), piece, place));
    let line = match scene.land_at(place).filter(|_| is_building) {
        Some(land) => Line::of(owner, [verb, "-at"].concat()).with("land", land),
        None => Line::of(owner, verb),
    };
    line.with("piece", piece).scores(owner)
}

fn moved(scene: &Scene<'_>, piece: Piece, to: Place, owner: Option<Seat>) -> Line {
    let land = scene.land_at(to).filter(|_| matches!(to, Place::Hex(_)));
    let line = match (scene.mover().or(owner), land) {
        (Some(seat), Some(land)) => Line::of(seat, "log-moved-to").with("land", land),
        (Some(seat), None) => Line::of(seat, "log-moved"),
        (None, _) => Line::new("log-marker_set").minor(),
    };
    line.with("piece", piece).scores(owner)
}

fn removed(scene: &Scene<'_>, piece: Piece, place: Place, owner: Option<Seat>) -> Line {
    let is_replaced = matches!(scene.next(), Some(Event::PiecePlaced { place: same, .. }) if same == place);
    let line = match (owner, scene.mover()) {
        (None, _) => Line::new("log-marker_left"),
        (Some(owner), Some(mover)) if mover != owner => Line::of(mover, "log-removed").with("other", owner),
        (Some(owner), _) => Line::of(owner, "log-gave_up"),
    };
    line.with("piece", piece).minor_if(is_replaced).scores(owner)
}

pub(super) fn marked(mark: Mark, on: bool) -> Line {
    Line::new(["log-mark-", mark.name()].concat()).with("on", on)
}

/// `log-tally-NAME`.
pub(super) fn tally(seat: Option<Seat>, tally: Tally, value: u16) -> Line {
    Line::new(["log-tally-", tally.name()].concat()).with_any("seat", seat).with("value", value).scores(seat)
}

fn award_moved(scene: &Scene<'_>, award: Award, holder: Option<Seat>) -> Line {
    let former = scene.holder(award);
    let key = match (holder, former) {
        (Some(_), Some(_)) => "log-award-taken",
        (Some(_), None) => "log-award-won",
        (None, Some(_)) => "log-award-lost",
        (None, None) => "log-award-vacant",
    };
    let line = Line::new(key).with("award", award).with_any("seat", holder).with_any("other", former);
    if award.points() == 0 { line } else { line.scores(holder).scores(former) }
}

fn offered(offer: Offer) -> Line {
    let line = Line::of(offer.seat, if offer.counter_to.is_some() { "log-countered" } else { "log-offered" });
    line.with("others", offer.to).with("give", offer.give).with("take", offer.take)
}

fn is_building(pieces: &Pieces, piece: Piece, place: Place) -> bool {
    matches!(place, Place::Corner(corner) if pieces.buildings().contains(corner) && pieces.occupant(corner) == Some(piece))
}
