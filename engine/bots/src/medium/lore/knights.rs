//! Cities & Knights: the barbarians, knights, walls and improvements.

use hexhall_rules::action::*;
use hexhall_rules::{Corner, Corners, Good, Goods, Mark, Piece, Rules, Seat, Tally, Track, View};

use super::Lore;
use super::base::relief;
use crate::medium::goals::{CARD, Goals};
use crate::medium::mind::best;
use crate::medium::{Features, Mind, NEVER};

const KNIGHTS: [Piece; 3] = [Piece::BasicKnight, Piece::StrongKnight, Piece::MightyKnight];
const ACTIVATION: Goods = Goods::of(1, Good::Grain);
/// The steps that the barbarians take to land.
const LANDING: f32 = 7.0;
/// What each level of a track is worth for its cards and its ability.
const LEVELS: [f32; 5] = [0.5, 0.5, 0.9, 0.3, 0.3];

pub(super) struct Knights;

impl Lore for Knights {
    fn applies(&self, rules: &Rules) -> bool {
        rules.has(Verb::BuyImprovement)
    }

    fn score(&self, mind: &Mind<'_>, action: &Action) -> Option<f32> {
        let (view, price) = (&mind.view, mind.cost(Piece::BasicKnight));
        Some(match *action {
            Action::BuildKnight(BuildKnight { corner }) => mind.buy(price, recruit_worth(mind)) + post(mind, corner),
            Action::PromoteKnight(PromoteKnight { corner }) => {
                let saved = if view.pieces().marked(Mark::Active).contains(corner) { 0.05 } else { 0.0 };
                mind.buy(price, recruit_worth(mind)) + saved
            }
            Action::ActivateKnight(ActivateKnight { corner }) => mind.buy(ACTIVATION, activation_worth(mind, corner)),
            Action::PlaceKnight(PlaceKnight { corner }) => 1.0 + post(mind, corner),
            Action::CommitKnight(_) => 1.0,
            Action::GiveUpKnight(GiveUpKnight { corner }) => -f32::from(strength(view, Corners::of(corner))),
            Action::MoveKnight(MoveKnight { from, to }) if !is_worth_a_thought(mind, from, to) => NEVER,
            Action::ChaseRobber(_) => score_chase(mind, relief(mind, Piece::Robber)),
            Action::BuildWall(_) => mind.buy(mind.cost(Piece::Wall), 0.1 + 0.15 * mind.economy.per_roll()),
            Action::BuyImprovement(BuyImprovement { track }) => {
                let (price, worth) = improvement(mind, track);
                mind.buy(price, worth)
            }
            Action::PlaceMetropolis(PlaceMetropolis { corner }) => mind.income_worth(Piece::City, corner),
            Action::LoseCity(LoseCity { corner }) => -mind.income_worth(Piece::City, corner),
            _ => return None,
        })
    }

    fn wish(&self, mind: &Mind<'_>, goals: &mut Goals) {
        let (view, pieces) = (&mind.view, mind.view.pieces());
        for &track in Track::ALL {
            let (price, worth) = improvement(mind, track);
            goals.add(price, worth);
        }
        let idle = knights(view, mind.seat) - pieces.marked(Mark::Active);
        goals.add(ACTIVATION, best(idle, |corner| activation_worth(mind, corner)));

        let posts = (pieces.edges_of(mind.seat).corners() & view.board().land().corners()) - pieces.occupied_corners();
        let can_rise =
            |from, to| !(pieces.own(mind.seat, from) - pieces.marked(Mark::Promoted)).is_empty() && mind.has_spare(to);
        if mind.has_spare(Piece::BasicKnight) && !posts.is_empty()
            || can_rise(Piece::BasicKnight, Piece::StrongKnight)
            || can_rise(Piece::StrongKnight, Piece::MightyKnight) && view.tally(Some(mind.seat), Tally::Politics) >= 3
        {
            goals.add(mind.cost(Piece::BasicKnight), recruit_worth(mind));
        }
    }

    fn describe(&self, mind: &Mind<'_>, features: &mut Features) {
        let (view, seat) = (&mind.view, mind.seat);
        let (muster, (all, active)) = (Muster::of(view, seat), army(view, seat));
        for strength in [all, active] {
            features.put(strength / 4.0);
            features.put(muster.worth(strength) * alarm(view));
        }
        features.put(alarm(view));
        features.put(muster.worth(expected(view, seat)));
        for &track in Track::ALL {
            let level = |seat| f32::from(view.tally(Some(seat), track.tally()));
            let (price, worth) = improvement(mind, track);
            features.flag(level(seat) >= 3.0);
            features.put((level(seat) - best(mind.opponents(), level)).clamp(-2.0, 2.0) / 2.0);
            features.put(worth * mind.nearness(price));
        }
    }

    fn assets(&self, view: &View<'_>, seat: Seat) -> f32 {
        let levels =
            Track::ALL.iter().flat_map(|track| LEVELS.iter().take(view.tally(Some(seat), track.tally()).into()));
        let (all, active) = army(view, seat);
        let walls = f32::from(view.pieces().count(seat, Piece::Wall));
        levels.sum::<f32>()
            + 0.3 * all
            + 0.1 * active
            + 0.2 * walls
            + if view.rules().has(Verb::LoseCity) { Muster::of(view, seat).worth(expected(view, seat)) } else { 0.0 }
    }
}

fn knights(view: &View<'_>, seat: Seat) -> Corners {
    KNIGHTS.into_iter().fold(Corners::EMPTY, |all, knight| all | view.pieces().own(seat, knight))
}

fn strength(view: &View<'_>, corners: Corners) -> u16 {
    KNIGHTS.into_iter().map(|knight| knight.strength() * (view.pieces().all(knight) & corners).len() as u16).sum()
}

/// The strength of all of a seat's knights, and of the active ones.
fn army(view: &View<'_>, seat: Seat) -> (f32, f32) {
    let own = view.pieces().corners_of(seat);
    (strength(view, own).into(), strength(view, own & view.pieces().marked(Mark::Active)).into())
}

/// How near the barbarians are, from 0 to 1.
fn alarm(view: &View<'_>) -> f32 {
    f32::from(view.tally(None, Tally::Barbarians) + 1) / LANDING
}

/// The strength that a seat is likely to send against the next attack.
fn expected(view: &View<'_>, seat: Seat) -> f32 {
    let (all, active) = army(view, seat);
    active + (all - active) * (1.0 - 0.6 * alarm(view))
}

/// Everyone's cities, with or without a metropolis.
pub(super) fn cities(view: &View<'_>) -> Corners {
    let pieces = view.pieces();
    pieces.all(Piece::City) | pieces.all(Piece::CommercialCity) | pieces.all(Piece::IndustrialCity)
}

fn plain_cities(view: &View<'_>, seat: Seat) -> Corners {
    let own = cities(view) & view.pieces().corners_of(seat);
    Track::ALL.iter().fold(own, |plain, track| plain - view.pieces().all(track.metropolis()))
}

/// What the others are likely to do at the next attack.
struct Muster {
    /// The strength that they leave to be found.
    shortfall: f32,
    /// The most that any of them sends.
    strongest: f32,
    /// The least that any of them sends who has a city to lose.
    weakest: f32,
    /// What the seat stands to lose.
    stake: f32,
}

impl Muster {
    fn of(view: &View<'_>, seat: Seat) -> Self {
        let stake = if plain_cities(view, seat).is_empty() { 0.0 } else { 2.5 };
        let mut muster = Self { shortfall: cities(view).len() as f32, strongest: 0.0, weakest: 20.0, stake };
        for other in view.rules().seats().without(seat) {
            let sent = expected(view, other) + 0.5 * (1.0 - alarm(view));
            muster.shortfall -= sent;
            muster.strongest = muster.strongest.max(sent);
            if !plain_cities(view, other).is_empty() {
                muster.weakest = muster.weakest.min(sent);
            }
        }
        muster
    }

    /// What the attack is likely to bring a seat that sends this strength.
    fn worth(&self, sent: f32) -> f32 {
        let beats = |mark: f32| 1.0 / (1.0 + (2.5 * (mark - sent)).exp());
        let defended = beats(self.shortfall - 0.5);
        defended * beats(self.strongest + 0.5) - (1.0 - defended) * (1.0 - beats(self.weakest + 0.5)) * self.stake
    }
}

/// What one more step of strength is worth. Two steps may do what one does not.
fn recruit_worth(mind: &Mind<'_>) -> f32 {
    let (muster, (all, _)) = (Muster::of(&mind.view, mind.seat), army(&mind.view, mind.seat));
    let gain = best([1.0, 2.0], |steps| (muster.worth(all + steps) - muster.worth(all)) / steps);
    0.15 + gain * (0.5 + 0.4 * alarm(&mind.view))
}

fn activation_worth(mind: &Mind<'_>, corner: Corner) -> f32 {
    let (muster, (all, active)) = (Muster::of(&mind.view, mind.seat), army(&mind.view, mind.seat));
    let share = f32::from(strength(&mind.view, Corners::of(corner))) / (all - active).max(1.0);
    CARD + share * (muster.worth(all) - muster.worth(active)) * 0.8 * alarm(&mind.view)
}

/// Whether the next attack would go as well without a knight.
pub(super) fn is_surplus(mind: &Mind<'_>, corner: Corner) -> bool {
    let (muster, (all, _)) = (Muster::of(&mind.view, mind.seat), army(&mind.view, mind.seat));
    muster.worth(all) - muster.worth(all - f32::from(strength(&mind.view, Corners::of(corner)))) < CARD
}

/// Tells good corners for a knight from bad: by the seat's best hexes, and on no building site.
fn post(mind: &Mind<'_>, corner: Corner) -> f32 {
    let guarded = corner.hexes() & mind.view.pieces().buildings_of(mind.seat).hexes();
    let dots = guarded.into_iter().map(|hex| f32::from(mind.view.board().dots(hex))).sum::<f32>();
    0.001 * dots - if mind.view.open_corners(mind.seat).contains(corner) { 0.05 } else { 0.0 }
}

/// Whether a march clears a site, displaces a knight or cuts a road.
fn is_worth_a_thought(mind: &Mind<'_>, from: Corner, to: Corner) -> bool {
    let pieces = mind.view.pieces();
    let is_site = |corner: Corner| !corner.neighbors().meets(pieces.buildings());
    let foreign_roads = (to.edges() & pieces.occupied_edges()) - pieces.edges_of(mind.seat);
    is_site(from) && !is_site(to) || pieces.occupied_corners().contains(to) || foreign_roads.len() > 1
}

/// The score of using a knight to move a villain and steal, which is off duty afterwards.
pub(super) fn score_chase(mind: &Mind<'_>, relief: f32) -> f32 {
    let can_return = mind.hand.covers(ACTIVATION);
    relief + 0.5 * CARD - if can_return { 0.0 } else { alarm(&mind.view).powi(2) }
}

/// The price and the worth of a track's next level. What cannot be bought is worth nothing.
fn improvement(mind: &Mind<'_>, track: Track) -> (Goods, f32) {
    let (view, pieces) = (&mind.view, mind.view.pieces());
    let level = |seat| view.tally(Some(seat), track.tally());
    let next = level(mind.seat) + 1;
    let holder = pieces.all(track.metropolis()).first().and_then(|corner| pieces.corner_owner(corner));
    let has_room = match next {
        ..=3 => cities(view).meets(pieces.corners_of(mind.seat)),
        _ => holder == Some(mind.seat) || !plain_cities(view, mind.seat).is_empty(),
    };
    let metropolis = match (next, holder) {
        (4.., None) => 2.0,
        (5, Some(holder)) if holder == mind.seat => 0.5,
        (5, Some(holder)) if level(holder) < 5 => 2.4,
        (4, Some(holder)) if level(holder) < 5 => 0.6,
        _ => 0.0,
    };
    let worth = LEVELS.get(usize::from(next) - 1).filter(|_| has_room).map_or(0.0, |worth| worth + metropolis);
    (Goods::of(next, track.commodity()), worth)
}
