//! Building, trading and the robber.

use hexhall_rules::action::*;
use hexhall_rules::{Award, Choice, Corner, Corners, Edge, Edges, Hex, Piece, Rules, Seat, Tally, View, Viewer};

use super::Lore;
use crate::medium::goals::{CARD, Goals};
use crate::medium::mind::best;
use crate::medium::route::Route;
use crate::medium::standing::{award_prospect, dot_worth};
use crate::medium::{Features, Mind, USELESS};

/// The shortest line that can hold Longest Road.
const LONG_ROAD: u16 = 5;

pub(super) struct Base;

impl Lore for Base {
    fn applies(&self, _: &Rules) -> bool {
        true
    }

    fn score(&self, mind: &Mind<'_>, action: &Action) -> Option<f32> {
        Some(match *action {
            Action::Roll(_) | Action::EndTurn(_) | Action::Pass(_) | Action::DeclineOffer(_) => 0.0,
            Action::WithdrawOffer(_) => 0.0,
            Action::BuildRoad(BuildRoad { edge }) => score_route(mind, Piece::Road, mind.road(), edge, action),
            Action::BuildSettlement(BuildSettlement { corner }) => {
                mind.buy(mind.cost(Piece::Settlement), mind.site_worth(corner))
            }
            Action::BuildCity(BuildCity { corner }) => mind.buy(mind.cost(Piece::City), city_worth(mind, corner)),
            Action::Discard(Discard { cards }) | Action::GiveCards(GiveCards { cards }) => mind.loss(cards),
            Action::TakeCards(TakeCards { cards }) => mind.gain(cards),
            Action::MoveRobber(MoveRobber { hex, victim }) => {
                relief(mind, Piece::Robber) + blocking_worth(mind, hex) + theft_worth(mind, victim)
            }
            Action::Steal(Steal { victim }) => theft_worth(mind, Some(victim)),
            Action::TradeWithBank(TradeWithBank { give, take }) => mind.score_bank_trade(give.as_cards(), take),
            Action::AcceptOffer(AcceptOffer { offer }) => mind.score_acceptance(offer),
            Action::OfferTrade(_) => mind.score_offer(),
            _ => return None,
        })
    }

    fn wish(&self, mind: &Mind<'_>, goals: &mut Goals) {
        if mind.has_spare(Piece::Settlement) {
            goals.add(mind.cost(Piece::Settlement), best(mind.ready_sites(), |site| mind.site_worth(site)));
        }
        if mind.has_spare(Piece::City) {
            let settlements = mind.view.pieces().own(mind.seat, Piece::Settlement);
            goals.add(mind.cost(Piece::City), best(settlements, |corner| city_worth(mind, corner)));
        }
        wish_for_route(mind, Piece::Road, mind.road(), mind.view.open_edges(mind.seat), goals);
    }

    fn invent(&self, mind: &Mind<'_>, actions: &mut Vec<Action>) {
        if mind.in_phase() {
            return actions.extend(mind.offer());
        }
        for choice in mind.view.choices() {
            let Choice::Goods { verb, from, count, .. } = choice else { continue };
            actions.push(match verb {
                Verb::Discard => Discard { cards: mind.spare(from, count) }.into(),
                Verb::GiveCards => GiveCards { cards: mind.spare(from, count) }.into(),
                Verb::TakeCards => TakeCards { cards: mind.needed(from, count) }.into(),
                _ => continue,
            });
        }
    }

    fn site_bonus(&self, mind: &Mind<'_>, corner: Corner) -> f32 {
        let board = mind.view.board();
        if (corner.hexes() - board.land()).is_empty() {
            return 0.0;
        }
        let edges = corner.edges();
        let Some(harbor) = board.harbors().iter().find(|harbor| edges.contains(harbor.edge)) else { return 0.0 };
        let saved = |good, rate: u16| match mind.economy.rate(good) {
            old if old > rate => mind.economy.dots(good) * (1.0 / f32::from(rate) - 1.0 / f32::from(old)),
            _ => 0.0,
        };
        let dots = match harbor.resource {
            Some(good) => saved(good, 2),
            None => hexhall_rules::Good::RESOURCES.into_iter().map(|good| saved(good, 3)).sum(),
        };
        0.7 * mind.dot * dots
    }

    fn describe(&self, mind: &Mind<'_>, features: &mut Features) {
        describe_room(mind, features);
        describe_lines(mind, features);
        let (view, seat, pieces) = (&mind.view, mind.seat, mind.view.pieces());
        let production = |hex| production_at(view, seat, hex);
        let robbed = pieces.marker(Piece::Robber).filter(|&hex| production(hex) > 0.0);
        features.put(robbed.map_or(0.0, production) / 8.0);
        features.put(robbed.map_or(0.0, |hex| mind.hex_yield(Piece::Settlement, hex)) / 5.0);
        features.put(best(pieces.producers(seat).hexes() & view.board().land(), production) / 10.0);
        features.put(0.5 * best(pieces.own(seat, Piece::Settlement), |corner| city_worth(mind, corner)));
    }

    fn assets(&self, view: &View<'_>, seat: Seat) -> f32 {
        let (pieces, board) = (view.pieces(), view.board());
        let dots = |corner: Corner| corner.hexes().into_iter().map(|hex| f32::from(board.dots(hex))).sum::<f32>();
        let worth = |site| 1.0 + dot_worth(view) * dots(site);
        let (reached, sites) = (reach(view, seat), view.open_corners(seat));
        let near = (reached.edges() & view.open_edges(seat)).corners() - reached;
        let choice = (sites & (reached | near)).len().min(5) as f32;
        let room = 0.12 * best(sites & reached, worth) + 0.06 * best(sites & near, worth) + 0.1 * choice;
        let blocked = pieces.marker(Piece::Robber).map_or(0.0, |hex| production_at(view, seat, hex));
        let length = |seat| f32::from(view.tally(Some(seat), Tally::RouteLength));
        let award = award_prospect(view, seat, Award::LongestRoad, LONG_ROAD.into(), length);
        room + 0.11 * length(seat) + award - 0.2 * CARD * blocked
    }
}

/// The corners from which a seat's lines can go on.
fn reach(view: &View<'_>, seat: Seat) -> Corners {
    view.pieces().edges_of(seat).corners() - view.pieces().obstacles(seat)
}

/// Where one more road leads from these corners.
fn step(mind: &Mind<'_>, from: Corners) -> Corners {
    (from.edges() & mind.view.open_edges(mind.seat)).corners() - mind.view.pieces().obstacles(mind.seat)
}

/// The sites that take no road, one road and two.
fn describe_room(mind: &Mind<'_>, features: &mut Features) {
    let theirs = mind.opponents().into_iter().fold(Corners::EMPTY, |all, rival| all | reach(&mind.view, rival));
    let (sites, reached) = (mind.view.open_corners(mind.seat), reach(&mind.view, mind.seat));
    let (near, mut price) = (step(mind, reached) - reached, mind.cost(Piece::Settlement));
    for ring in [reached, near, step(mind, near) - near - reached] {
        let worth = best(sites & ring, |site| mind.site_worth(site));
        features.put(0.4 * worth);
        features.put(if worth > 0.0 { worth * mind.nearness(price) } else { 0.0 });
        features.put(0.4 * (sites & ring).len().min(4) as f32);
        features.put(0.5 * (sites & ring & theirs).len().min(2) as f32);
        price += mind.cost(Piece::Road);
    }
}

/// The race for Longest Road.
fn describe_lines(mind: &Mind<'_>, features: &mut Features) {
    let (view, seat) = (&mind.view, mind.seat);
    let length = |seat| f32::from(view.tally(Some(seat), Tally::RouteLength));
    let lead = length(seat) - best(mind.opponents(), length).max(f32::from(LONG_ROAD - 1));
    features.one_of(lead as i32 + 4, 8);
    features.flag(view.holder(Award::LongestRoad) == Some(seat));
    let (reached, own) = (reach(view, seat), view.pieces().edges_of(seat));
    let ends = reached.filter(|corner| (corner.edges() & own).len() == 1);
    let (next, beyond) = (ends.edges() & view.open_edges(seat), step(mind, ends) - reached);
    features.put(0.5 * next.len().min(3) as f32);
    features.flag(!(step(mind, beyond) - beyond - reached).is_empty());
    // One road, or two, would join two lines.
    features.flag(next.into_iter().any(|edge| (edge.corners() & ends).len() == 2));
    features.flag(beyond.into_iter().any(|corner| (corner.edges() & next).len() > 1));
}

fn city_worth(mind: &Mind<'_>, corner: Corner) -> f32 {
    if mind.view.pieces().buildings().contains(corner) {
        mind.upgrade_worth(Piece::Settlement, Piece::City, corner)
    } else {
        mind.site_worth(corner) + mind.upgrade_worth(Piece::Settlement, Piece::City, corner)
    }
}

/// What one more piece on the seat's longest line is worth.
fn length_worth(mind: &Mind<'_>, piece: Piece) -> f32 {
    let view = &mind.view;
    if !view.rules().awards().contains(Award::LongestRoad) {
        return 0.0;
    }
    let length = |seat| view.tally(Some(seat), Tally::RouteLength);
    let (own, rival) = (length(mind.seat), mind.opponents().into_iter().map(length).max().unwrap_or(0));
    if view.holder(Award::LongestRoad) == Some(mind.seat) {
        return if own <= rival + 1 { 0.35 } else { 0.0 };
    }
    let gap = LONG_ROAD.max(rival + 1).saturating_sub(own).max(1);
    // Early on the award is hard to keep, and income matters more.
    let award = mind.style.longest_road[usize::from(mind.points_to_go(mind.seat) <= 4)];
    if gap <= view.supply(mind.seat, piece).into() { award / f32::from(gap + 1) } else { 0.0 }
}

/// The edges on which a piece would prolong one of the seat's lines.
fn prolongations(mind: &Mind<'_>, piece: Piece, open: Edges) -> Edges {
    let own = mind.view.pieces().edges_of(mind.seat);
    mind.heads(piece).filter(|corner| (corner.edges() & own).len() == 1).edges() & open
}

pub(super) fn wish_for_route(mind: &Mind<'_>, piece: Piece, route: Option<Route>, open: Edges, goals: &mut Goals) {
    let length = length_worth(mind, piece);
    let can_prolong = length > 0.0 && !prolongations(mind, piece, open).is_empty();
    goals.add(mind.cost(piece), route.map_or(0.0, |route| route.worth).max(if can_prolong { length } else { 0.0 }));
}

/// The score of `action`, which puts a road or a ship on `edge`.
pub(super) fn score_route(mind: &Mind<'_>, piece: Piece, route: Option<Route>, edge: Edge, action: &Action) -> f32 {
    let way = route.filter(|route| route.next.contains(edge)).map_or(0.0, |route| route.worth);
    let length = |view: View<'_>| view.tally(Some(mind.seat), Tally::RouteLength);
    let prolongs =
        || mind.imagine(action).is_some_and(|state| length(state.view(Viewer::Spectator)) > length(mind.view));
    let award = length_worth(mind, piece);
    let counts = award > 0.0 && !prolongations(mind, piece, Edges::of(edge)).is_empty() && prolongs();
    match way + if counts { award } else { 0.0 } {
        0.0 if mind.in_phase() => USELESS / 2.0,
        0.0 => 0.001,
        worth => mind.buy(mind.cost(piece), worth),
    }
}

/// The cards that a hex pays a seat in 36 rolls.
fn production_at(view: &View<'_>, seat: Seat, hex: Hex) -> f32 {
    let buildings = hex.corners() & view.pieces().producers(seat);
    let larger = buildings - view.pieces().all(Piece::Settlement);
    (buildings.len() + larger.len()) as f32 * f32::from(view.board().dots(hex))
}

/// What it is worth to have a hex blocked for a while.
pub(super) fn blocking_worth(mind: &Mind<'_>, hex: Hex) -> f32 {
    let owners = mind.view.pieces().owners(hex.corners() & mind.view.pieces().buildings()) & mind.view.rules().seats();
    let weight = |seat| if seat == mind.seat { -2.0 } else { mind.threat(seat) };
    0.2 * CARD * owners.into_iter().map(|seat| weight(seat) * production_at(&mind.view, seat, hex)).sum::<f32>()
}

/// What it is worth to get the robber, or a piece like it, away from where it is.
pub(super) fn relief(mind: &Mind<'_>, villain: Piece) -> f32 {
    mind.view.pieces().marker(villain).map_or(0.0, |hex| -blocking_worth(mind, hex))
}

/// What it is worth to take a random card from somebody.
pub(super) fn theft_worth(mind: &Mind<'_>, victim: Option<Seat>) -> f32 {
    victim.filter(|&seat| mind.view.card_count(seat) > 0).map_or(0.0, |seat| CARD * (1.0 + mind.threat(seat)))
}
