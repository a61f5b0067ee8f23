//! A beginner: it prefers some kinds of action to others, and looks no further.

use hexhall_rules::action::*;
use hexhall_rules::{Berth, Corner, Hold, View};

use crate::Luck;

pub(crate) fn choose(view: &View<'_>, actions: &[Action], luck: &mut Luck) -> Option<Action> {
    actions.iter().copied().max_by_key(|action| (liking(view, action), luck.below(u32::MAX)))
}

fn liking(view: &View<'_>, action: &Action) -> i32 {
    let Some(seat) = view.seat() else { return 0 };
    let dots = |corner: Corner| corner.hexes().into_iter().map(|hex| i32::from(view.board().dots(hex))).sum::<i32>();
    match *action {
        Action::BuildCity(BuildCity { corner }) | Action::BuildSettlement(BuildSettlement { corner }) => {
            10 + dots(corner) / 3
        }
        Action::MoveRobber(MoveRobber { hex, victim }) => {
            i32::from(victim.is_some()) - 2 * i32::from(hex.corners().meets(view.pieces().buildings_of(seat)))
        }
        Action::TradeWithBank(TradeWithBank { take, .. }) => {
            if view.hand(seat).is_some_and(|hand| hand.covers(take)) {
                -1
            } else {
                1
            }
        }
        Action::EndTurn(_) | Action::Pass(_) | Action::DeclineOffer(_) => 0,
        Action::DraftTiles(DraftTiles { row, .. }) => i32::from(row.is_none()),
        Action::LandSettler(_) | Action::LandCrew(_) | Action::DeliverCargo(_) => 10,
        // It only ever loads a ship, or it would shuffle cargo back and forth.
        Action::TransferCargo(TransferCargo { ship, hold, .. }) => {
            if view.voyage().hold(Berth::Ship(seat, ship)).beyond(hold) == Hold::default() { 3 } else { -1 }
        }
        Action::SetSail(_) => 1,
        Action::LaunchShip(LaunchShip { scrap: Some(_), .. })
        | Action::JettisonCargo(_)
        | Action::BuyGold(_)
        | Action::AcceptOffer(_)
        | Action::SetPreference(_)
        | Action::MoveToken(_)
        | Action::ExchangeKnight(_)
        | Action::ExchangeKnightCard(_) => -1,
        _ => 2,
    }
}
