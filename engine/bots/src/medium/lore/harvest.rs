//! Hex Harvests: further buildings, tokens, favors, villains and spice.

use hexhall_rules::action::*;
use hexhall_rules::{Corner, Good, Goods, Piece, Preference, Rules, Seat, Tally, Value, View};

use super::base::{blocking_worth, relief, theft_worth};
use super::knights::score_chase;
use super::{Lore, option, price};
use crate::medium::goals::{CARD, Goals};
use crate::medium::mind::best;
use crate::medium::standing::dot_worth;
use crate::medium::{FIRST, Mind, NEVER};

/// What a token is worth beyond its card, for being safe from thieves and sevens.
const SAFETY: f32 = 0.01;
const UPGRADES: [(Piece, Piece); 3] =
    [(Piece::Outpost, Piece::Settlement), (Piece::City, Piece::CommercialCity), (Piece::City, Piece::IndustrialCity)];

pub(super) struct Harvest;

impl Lore for Harvest {
    fn applies(&self, rules: &Rules) -> bool {
        rules.stock(Piece::Storehouse) > 0
    }

    fn score(&self, mind: &Mind<'_>, action: &Action) -> Option<f32> {
        let safety = |goods: Goods| SAFETY * f32::from(goods.only(Good::TOKENS).total());
        Some(match *action {
            Action::UpgradeBuilding(UpgradeBuilding { corner, piece }) => {
                let from = mind.view.pieces().occupant(corner)?;
                mind.buy(upgrade_price(mind, piece), mind.upgrade_worth(from, piece, corner))
            }
            Action::BuildOutpost(BuildOutpost { corner }) => {
                mind.buy(mind.cost(Piece::Outpost), 0.4 * mind.site_worth(corner))
            }
            Action::BuildStorehouse(BuildStorehouse { corner }) => {
                mind.buy(mind.cost(Piece::Storehouse), storehouse_worth(mind, corner))
            }
            Action::BuildWall(BuildWall { corner }) if walls_yield(mind) => {
                mind.buy(mind.cost(Piece::Wall), wall_worth(mind, corner))
            }
            Action::ChooseWallMode(ChooseWallMode { token }) => f32::from(token == walls_yield(mind)),
            // Near the end a single card matters enough to be asked about each harvest.
            Action::SetPreference(SetPreference { harvest, swap }) => {
                let wanted = if mind.points_to_go(mind.seat) <= 2 { Preference::Ask } else { Preference::Tokens };
                if harvest == wanted && !swap { FIRST } else { NEVER }
            }
            Action::DeclareHarvest(DeclareHarvest { cards }) => mind.gain(cards) + safety(cards),
            Action::PayWith(PayWith { cards }) => -safety(cards),
            Action::SpendFavors(SpendFavors { kind }) => FIRST + mind.gain(kind.into()),
            Action::MoveVillain(MoveVillain { villain, hex, victim, take }) => {
                let loot = take.map_or(theft_worth(mind, victim), |good| mind.gain(good.into()) + safety(good.into()));
                relief(mind, villain) + blocking_worth(mind, hex) + loot
            }
            Action::ChaseVillain(ChaseVillain { villain, .. }) => score_chase(mind, relief(mind, villain)),
            // It makes room in a full store without filling another.
            Action::MoveToken(MoveToken { from, to, .. }) => {
                if room(mind, from) == 0 && room(mind, to) > 1 {
                    SAFETY
                } else {
                    NEVER
                }
            }
            Action::StoreToken(StoreToken { corner }) => room(mind, corner).into(),
            Action::CashSpice(_) => FIRST,
            Action::BuySpice(_) if !wants_spice(mind) => NEVER,
            _ => return None,
        })
    }

    fn wish(&self, mind: &Mind<'_>, goals: &mut Goals) {
        let pieces = mind.view.pieces();
        for (from, to) in
            UPGRADES.into_iter().filter(|&(from, to)| pieces.count(mind.seat, from) > 0 && mind.has_spare(to))
        {
            goals
                .add(upgrade_price(mind, to), best(pieces.own(mind.seat, from), |at| mind.upgrade_worth(from, to, at)));
        }
        if mind.has_spare(Piece::Storehouse) {
            let sites = pieces.producers(mind.seat) - pieces.all(Piece::Storehouse);
            goals.add(mind.cost(Piece::Storehouse), best(sites, |corner| storehouse_worth(mind, corner)));
        }
        if mind.has_spare(Piece::Wall) && walls_yield(mind) {
            let cities = super::knights::cities(&mind.view) & pieces.corners_of(mind.seat);
            let sites = cities - pieces.all(Piece::Wall) - pieces.all(Piece::TokenWall);
            goals.add(mind.cost(Piece::Wall), best(sites, |corner| wall_worth(mind, corner)));
        }
    }

    fn assets(&self, view: &View<'_>, seat: Seat) -> f32 {
        let additions =
            [Piece::Storehouse, Piece::TokenWall].into_iter().flat_map(|piece| view.pieces().own(seat, piece));
        let dots = additions.flat_map(Corner::hexes).map(|hex| f32::from(view.board().dots(hex))).sum::<f32>();
        0.6 * dot_worth(view) * dots + 0.6 * f32::from(view.pieces().count(seat, Piece::Outpost))
    }
}

fn upgrade_price(mind: &Mind<'_>, to: Piece) -> Goods {
    if to == Piece::Settlement { price(mind.view.rules(), "outpost_upgrade") } else { mind.cost(to) }
}

fn number(mind: &Mind<'_>, key: &str) -> u16 {
    match option(mind.view.rules(), key) {
        Some(&Value::Number(number)) => number as u16,
        _ => 0,
    }
}

fn storehouse_worth(mind: &Mind<'_>, corner: Corner) -> f32 {
    0.8 * f32::from(number(mind, "storehouseYield")) * mind.income_worth(Piece::Settlement, corner)
}

fn walls_yield(mind: &Mind<'_>) -> bool {
    matches!(option(mind.view.rules(), "wallToken"), Some(Value::Text(mode)) if mode == "extra")
}

fn wall_worth(mind: &Mind<'_>, corner: Corner) -> f32 {
    CARD + 0.8 * mind.income_worth(Piece::Settlement, corner)
}

fn room(mind: &Mind<'_>, corner: Corner) -> u16 {
    let store = mind.view.stores().find(|store| store.corner == corner);
    store.map_or(0, |store| store.capacity.saturating_sub(store.tokens.total()))
}

fn wants_spice(mind: &Mind<'_>) -> bool {
    mind.view.tally(Some(mind.seat), Tally::SpicePoints) < number(mind, "spiceVpMax")
}
