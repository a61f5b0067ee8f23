//! What is built and bought in Explorers & Pirates: harbour settlements, ships, cargo and gold.

use hexhall_rules::action::*;
use hexhall_rules::{Berth, Cargo, Corner, Good, Goods, Hold, Piece, Rules, Seat, Tally, Terrain, View};

use super::sailing::{crew_targets, crews_wanted, is_useful, is_won, landing_sites};
use super::{Lore, price};
use crate::medium::course::frontier;
use crate::medium::goals::Goals;
use crate::medium::mind::best;
use crate::medium::{Mind, NEVER};

/// With this much gold there is no point in saving more.
const PLENTY_OF_GOLD: u16 = 5;
/// The most crews that are kept ready.
const MOST_CREWS: usize = 4;

pub(super) struct Explorers;

impl Lore for Explorers {
    fn applies(&self, rules: &Rules) -> bool {
        rules.stock(Piece::HarborSettlement) > 0
    }

    fn score(&self, mind: &Mind<'_>, action: &Action) -> Option<f32> {
        let rules = mind.view.rules();
        let spare = |kind| (mind.hand - mind.plan().first.map_or(Goods::NONE, |goal| goal.price))[kind];
        Some(match *action {
            Action::PlaceHarborSettlement(PlaceHarborSettlement { corner }) => mind.site_worth(corner),
            Action::UpgradeBuilding(UpgradeBuilding { corner, piece }) => {
                mind.buy(mind.cost(piece), mind.upgrade_worth(Piece::Settlement, piece, corner))
            }
            // The unknown lies to the east.
            Action::LaunchShip(LaunchShip { edge, scrap: None }) => {
                mind.buy(price(rules, "ship"), ship_worth(mind)) + 0.001 * edge.position().0 as f32
            }
            Action::BuildCargo(BuildCargo { cargo, ship, corner }) => {
                let nearness = corner.map_or(0.0, |corner| 0.001 * corner.position().0 as f32);
                mind.buy(price(rules, cargo.name()), cargo_worth(mind, cargo)) + ship.map_or(nearness, |_| 0.05)
            }
            Action::JettisonCargo(JettisonCargo { cargo, .. }) if !is_useful(mind, cargo) => 0.01,
            Action::BuyWithGold(BuyWithGold { resource }) => score_gold_purchase(mind, resource),
            Action::SellForGold(SellForGold { kind }) if spare(kind) >= 3 => 0.02,
            // Without gold no ship gets past a pirate.
            Action::BuyGold(BuyGold { kind }) if spare(kind) >= 3 && (mind.is_over_limit() || fears_tribute(mind)) => {
                0.04
            }
            Action::LaunchShip(_) | Action::JettisonCargo(_) | Action::SellForGold(_) | Action::BuyGold(_) => NEVER,
            _ => return None,
        })
    }

    fn wish(&self, mind: &Mind<'_>, goals: &mut Goals) {
        let (view, rules) = (&mind.view, mind.view.rules());
        if mind.has_spare(Piece::HarborSettlement) {
            let sites = view.pieces().own(mind.seat, Piece::Settlement) & view.sea_routes().corners();
            let worth = |corner| mind.upgrade_worth(Piece::Settlement, Piece::HarborSettlement, corner);
            goals.add(mind.cost(Piece::HarborSettlement), best(sites, worth));
        }
        let harbors = view.pieces().own(mind.seat, Piece::HarborSettlement);
        if !((harbors.edges() & view.sea_routes()) - frontier(view)).is_empty() {
            goals.add(price(rules, "ship"), ship_worth(mind));
        }
        let moored = view.voyage().ships_of(mind.seat).filter(|(_, edge)| edge.corners().meets(harbors));
        let berths = moored.map(|(ship, _)| Berth::Ship(mind.seat, ship)).chain(harbors.into_iter().map(Berth::Basin));
        for cargo in [Cargo::Settler, Cargo::Crew] {
            if berths.clone().any(|berth| view.voyage().hold(berth).has_room_for(cargo)) {
                goals.add(price(rules, cargo.name()), cargo_worth(mind, cargo));
            }
        }
    }

    /// Only a settlement on the coast can become a harbour settlement, and free its piece.
    fn site_bonus(&self, mind: &Mind<'_>, corner: Corner) -> f32 {
        match (corner.hexes() - mind.view.board().land()).is_empty() {
            false if mind.has_spare(Piece::HarborSettlement) => 0.3,
            true if mind.view.supply(mind.seat, Piece::Settlement) == 1 && mind.has_spare(Piece::HarborSettlement) => {
                -0.8
            }
            _ => 0.0,
        }
    }

    fn assets(&self, view: &View<'_>, seat: Seat) -> f32 {
        let worth = |(berth, cargo, owner)| match (berth, cargo) {
            (Berth::Ship(skipper, _), Cargo::Fish | Cargo::Spice) if skipper == seat => 0.45,
            _ if owner != Some(seat) => 0.0,
            (_, Cargo::Settler) => 0.9,
            _ => 0.3,
        };
        let steps =
            [Tally::LairsMission, Tally::FishMission, Tally::SpiceMission].map(|track| view.tally(Some(seat), track));
        let ships = view.voyage().ships_of(seat).count() as f32;
        let gold = f32::from(view.tokens(seat)[Good::Gold]);
        view.voyage().cargo().map(worth).sum::<f32>()
            + 0.3 * f32::from(steps.iter().sum::<u16>())
            + 0.3 * ships
            + 0.04 * gold
    }
}

/// The seat's cargo of one kind that is ready to be used.
fn ready(mind: &Mind<'_>, kind: Cargo) -> usize {
    let is_ready = |berth| !matches!(berth, Berth::Hex(hex) if !is_won(&mind.view, hex));
    let own = mind.view.voyage().cargo().filter(|&(_, cargo, owner)| (cargo, owner) == (kind, Some(mind.seat)));
    own.filter(|&(berth, ..)| is_ready(berth)).count()
}

fn cargo_worth(mind: &Mind<'_>, cargo: Cargo) -> f32 {
    let view = &mind.view;
    let [settlers, crews] = [Cargo::Settler, Cargo::Crew].map(|cargo| view.spare_cargo(mind.seat, cargo));
    let has_fog = !view.board().all(Terrain::Unexplored).is_empty();
    if cargo == Cargo::Settler {
        let has_piece = usize::from(view.supply(mind.seat, Piece::Settlement)) > ready(mind, cargo);
        let unknown = if has_fog { 1.3 + 6.0 * mind.dot } else { 0.0 };
        let site = || best(landing_sites(mind), |site| mind.site_worth(site)).max(unknown);
        // It takes time, and the ship is used up.
        return if settlers > 0 && has_piece { 0.6 * site() } else { 0.0 };
    }
    let known =
        crew_targets(mind).into_iter().map(|hex| usize::from(crews_wanted(view, mind.seat, hex))).sum::<usize>();
    let wanted = (known + usize::from(has_fog)).min(MOST_CREWS);
    match crews > 0 && ready(mind, cargo) < wanted {
        true if known > 0 => 0.6,
        true => 0.25,
        false => 0.0,
    }
}

fn ship_worth(mind: &Mind<'_>) -> f32 {
    let (view, voyage) = (&mind.view, mind.view.voyage());
    let ships = voyage.ships_of(mind.seat);
    let is_idle = |(ship, _)| voyage.hold(Berth::Ship(mind.seat, ship)) == Hold::default();
    let waits =
        |(berth, cargo, owner)| matches!(berth, Berth::Basin(_)) && owner == Some(mind.seat) && is_useful(mind, cargo);
    let has_work = !frontier(view).is_empty() || is_useful(mind, Cargo::Fish) || !crew_targets(mind).is_empty();
    match ships.clone().count() {
        _ if view.spare_ships(mind.seat) == 0 => 0.0,
        _ if voyage.cargo().any(waits) && !ships.clone().any(is_idle) => 0.9,
        0 if has_work => 0.8,
        1 if has_work => 0.4,
        _ if has_work => 0.2,
        _ => 0.0,
    }
}

fn score_gold_purchase(mind: &Mind<'_>, resource: Good) -> f32 {
    let preference = 0.01 * mind.gain(resource.into());
    match mind.plan().first {
        Some(goal) if (goal.price - mind.hand)[resource] > 0 => 0.85 * goal.worth + preference,
        _ if mind.hand[Good::Gold] >= PLENTY_OF_GOLD && !mind.is_over_limit() => 0.01 + preference,
        _ => NEVER,
    }
}

fn fears_tribute(mind: &Mind<'_>) -> bool {
    let pieces = mind.view.pieces();
    mind.hand[Good::Gold] == 0 && pieces.controller(Piece::Pirate).is_some_and(|pirate| pirate != mind.seat)
}
