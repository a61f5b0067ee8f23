//! How the base game explains itself.

use super::bank_trade::{Rates, TradeWithBank};
use super::building::{BuildCity, BuildSettlement};
use super::player_trade::{AcceptOffer, DeclineOffer, OFFERS_PER_TURN, OfferTrade, WithdrawOffer};
use super::road::{self, BuildRoad};
use super::robber::MoveRobber;
use super::upgrade::UpgradeBuilding;
use crate::action::Verb;
use crate::agenda::AskKind;
use crate::catalog::{Catalog, Form, Primer, Topic};
use crate::referee::At;
use crate::{Action, Ask, Award, Cause, Corner, Corners, Good, Goods, Piece, Rules, Seats, Tally, TurnKind};

/// For the pieces, which a game with another course may use too.
pub(super) static COMPONENTS: Primer = Primer { attempts, form, ..Primer::new("base", components) };

/// For dice, trade and the turn.
pub(super) static COURSE: Primer = Primer::new("base", course);

fn components(rules: &Rules, catalog: &mut Catalog) {
    catalog.guide(&["goal", "setup", "turn", "building"]);
    catalog.entry(Topic::new("action", "resign"));
    catalog.add([Cause::Staged, Cause::Setup, Cause::Production, Cause::Purchase, Cause::Discard]);
    catalog.entry(TurnKind::Setup);
    catalog.add(rules.awards.contains(Award::LongestRoad).then_some(Tally::RouteLength));
    catalog.sell_piece(rules, Piece::Road, Verb::BuildRoad);
    catalog.sell_piece(rules, Piece::Settlement, Verb::BuildSettlement);
    catalog.sell_piece(rules, Piece::City, Verb::BuildCity);
}

fn course(rules: &Rules, catalog: &mut Catalog) {
    catalog.guide(&["seven", "trade"]);
    catalog.add([Cause::Theft, Cause::BankTrade, Cause::PlayerTrade]);
    catalog.entry(TurnKind::Regular);
    if !rules.first_layout.harbors.is_empty() {
        describe_harbors(catalog);
    }
    catalog.per_turn(OFFERS_PER_TURN, &[Verb::OfferTrade]);

    // The tables say what would answer these, even where nothing asks them.
    catalog.remove(AskKind::Bargain);
    if !rules.answers[AskKind::SpecialBuild].contains(Verb::Pass) {
        catalog.remove(AskKind::SpecialBuild);
    }
    for ask in [Ask::SetupSettlement, Ask::SetupRoad] {
        if !rules.course.setup.iter().any(|round| round.steps.contains(&ask.into())) {
            catalog.remove(ask.kind());
        }
    }
}

pub(crate) fn describe_harbors(catalog: &mut Catalog) {
    for (id, rate) in [("generic", 3), ("special", 2)] {
        catalog.entry(Topic::new("harbor", id)).limit = Some(rate);
    }
}

/// Offers the upgrade to this building for sale.
pub(crate) fn sell_upgrade(rules: &Rules, catalog: &mut Catalog, to: Piece) {
    let ware = Form::ware(to.name(), Verb::UpgradeBuilding, rules.costs[to]);
    catalog.sell(rules, to, ware.with("piece", to.name()));
}

/// The first corner of the first of these sets that has one, or else any on land.
pub(crate) fn likeliest(at: At<'_>, sets: &[Corners]) -> Option<Corner> {
    sets.iter().chain([&at.board.land_corners()]).find_map(|corners| corners.first())
}

/// An empty corner that the seat's roads lead to, if there is one.
pub(crate) fn road_end(at: At<'_>) -> Option<Corner> {
    likeliest(at, &[at.pieces.edges_of(at.seat).corners() - at.pieces.occupied_corners()])
}

/// One attempt at each upgrade.
pub(crate) fn upgrades(at: At<'_>) -> impl Iterator<Item = UpgradeBuilding> {
    at.state.rules.upgrades.iter().filter_map(move |upgrade| {
        let own = at.pieces.own(at.seat, upgrade.from);
        Some(UpgradeBuilding { corner: likeliest(at, &[own & (upgrade.sites)(at), own])?, piece: upgrade.to })
    })
}

fn attempts(at: At<'_>) -> Vec<Action> {
    let (offer, rates) = (at.offers.last_id.max(1), Rates::of(at, at.seat));
    let nearest = at.rules.bank_kinds.into_iter().min_by_key(|&good| rates.best(good).saturating_sub(at.purse()[good]));
    let good = nearest.unwrap_or(Good::Brick);
    let take = if good == Good::Ore { Good::Grain } else { Good::Ore }.into();
    let mut attempts = vec![
        TradeWithBank { give: Goods::of(rates.best(good), good), take }.into(),
        OfferTrade { give: good.into(), take, to: Seats::EMPTY, counter_to: None }.into(),
        AcceptOffer { offer }.into(),
        DeclineOffer { offer }.into(),
        WithdrawOffer { offer }.into(),
    ];
    let ahead = road::heads_now(at, Piece::Road).edges() & at.board.edges();
    let edge = (ahead - at.pieces.occupied_edges()).first().or(ahead.first()).or(at.board.edges().first());
    let building = likeliest(at, &[at.pieces.buildings_of(at.seat)]);
    attempts.extend(edge.map(|edge| Action::from(BuildRoad { edge })));
    attempts.extend(road_end(at).map(|corner| Action::from(BuildSettlement { corner })));
    attempts.extend(building.map(|corner| Action::from(BuildCity { corner })));
    attempts.extend(at.board.hexes().first().map(|hex| Action::from(MoveRobber { hex, victim: None })));
    attempts.extend(upgrades(at).map(Action::from));
    attempts
}

fn form(action: &Action) -> Option<(&'static str, &'static str)> {
    let Action::UpgradeBuilding(upgrade) = action else { return None };
    Some(("piece", upgrade.piece.name()))
}
