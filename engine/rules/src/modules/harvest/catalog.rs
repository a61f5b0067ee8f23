//! How Hex Harvests explains itself.

use super::buildings::{BuildOutpost, BuildStorehouse};
use super::options::{OUTPOST_UPGRADE_COST, SPICE, SPICE_VP_MAX};
use super::storage::{self, MoveToken};
use super::villains::{ChaseVillain, MoveVillain};
use super::{paying, spice};
use crate::action::Verb;
use crate::catalog::{Catalog, Form, Primer};
use crate::modules::base::catalog::{likeliest, road_end, sell_upgrade};
use crate::modules::knights::catalog::chaser;
use crate::referee::At;
use crate::{Action, Cause, Good, Goods, Piece, Preference, Rules, Tally};

pub(super) static PRIMER: Primer = Primer { attempts, ..Primer::new("harvest", describe) };

fn describe(rules: &Rules, catalog: &mut Catalog) {
    catalog.guide(&["harvest", "roofs", "villains"]);
    catalog.add([Cause::Favor, Cause::Villain]);
    Good::TOKENS.into_iter().for_each(|token| catalog.good(rules, token));
    for setting in [Tally::AsksAtHarvest, Tally::PrefersTokens, Tally::SwapsCommodities] {
        catalog.entry(setting).traits.push("setting");
    }
    let preferences: Vec<_> = Preference::ALL.iter().map(|preference| preference.name()).collect();
    catalog.answers(Verb::SetPreference, "harvest", &preferences);
    catalog.answers(Verb::SetPreference, "swap", &["false", "true"]);
    catalog.answers(Verb::ChooseWallMode, "token", &["false", "true"]);
    catalog.asks(Verb::MoveVillain, &["take"]);
    catalog.per_turn(1, &[Verb::SetPreference, Verb::BuySpice]);
    catalog.charge(Verb::SpendFavors, Goods::of(paying::fixed_favors(rules).unwrap_or(0), Good::Favor));
    catalog.worth_a_preview(&[Verb::BuySpice, Verb::BuildStorehouse, Verb::UpgradeBuilding]);

    catalog.sell_piece(rules, Piece::Outpost, Verb::BuildOutpost);
    let settle = Form::ware("outpost_upgrade", Verb::UpgradeBuilding, rules.options.price(&OUTPOST_UPGRADE_COST));
    catalog.sell(rules, Verb::UpgradeBuilding, settle.with("piece", Piece::Settlement.name()));
    sell_upgrade(rules, catalog, Piece::CommercialCity);
    sell_upgrade(rules, catalog, Piece::IndustrialCity);
    catalog.sell_piece(rules, Piece::Storehouse, Verb::BuildStorehouse);

    if storage::is_on_board(rules) {
        catalog.guide(&["storage"]);
        catalog.entry(Cause::Spoilage);
    }
    if rules.options.is_on(&SPICE) {
        catalog.guide(&["spice"]);
        catalog.entry(Cause::Spice);
        catalog.good(rules, Good::Spice);
        let points = catalog.entry(Tally::SpicePoints);
        (points.points, points.limit) = (Some(1), Some(rules.options.number(&SPICE_VP_MAX)));
        catalog.sell(rules, Verb::CashSpice, Form::ware("spice_point", Verb::CashSpice, spice::point_price(rules)));
    }
}

fn attempts(at: At<'_>) -> Vec<Action> {
    let own = at.pieces.buildings_of(at.seat);
    let (Some(corner), Some(end), Some(hex)) = (likeliest(at, &[own]), road_end(at), at.board.hexes().first()) else {
        return Vec::new();
    };
    let to = own.without(corner).first().unwrap_or(corner);
    let mut attempts: Vec<Action> = vec![
        BuildOutpost { corner: end }.into(),
        BuildStorehouse { corner }.into(),
        MoveToken { from: corner, to, kind: Good::BrickToken }.into(),
        MoveVillain { villain: Piece::Robber, hex, victim: None, take: None }.into(),
    ];
    let chase = |villain| Some(Action::from(ChaseVillain { corner: chaser(at, villain)?, villain }));
    attempts.extend([Piece::Storm, Piece::Privateer].into_iter().filter_map(chase));
    attempts
}
