//! Development cards and Largest Army.

use hexhall_rules::action::*;
use hexhall_rules::{Ask, Award, Card, Deck, Good, Goods, Piece, Rules, Seat, View};

use super::Lore;
use super::base::relief;
use crate::medium::goals::Goals;
use crate::medium::mind::best;
use crate::medium::standing::award_prospect;
use crate::medium::{FIRST, Features, Mind, USELESS};

const PRICE: Goods = Goods::of(1, Good::Wool).and(1, Good::Grain).and(1, Good::Ore);

pub(super) struct Development;

impl Lore for Development {
    fn applies(&self, rules: &Rules) -> bool {
        rules.copies(Card::Knight) > 0
    }

    fn score(&self, mind: &Mind<'_>, action: &Action) -> Option<f32> {
        Some(match *action {
            Action::BuyDevelopmentCard(_) => mind.buy(PRICE, card_worth(mind)),
            Action::PlayKnight(_) if relief(mind, Piece::Robber) > 0.0 => FIRST,
            Action::PlayKnight(_)
            | Action::PlayRoadBuilding(_)
            | Action::PlayYearOfPlenty(_)
            | Action::PlayMonopoly(_)
                if mind.ask == Ask::Roll =>
            {
                USELESS
            }
            Action::PlayKnight(_) => FIRST,
            Action::PlayRoadBuilding(_) => FIRST + mind.road().map_or(-0.1, |route| route.worth),
            Action::PlayYearOfPlenty(PlayYearOfPlenty { cards }) => FIRST + mind.gain(cards),
            Action::PlayMonopoly(PlayMonopoly { resource }) => {
                let haul = mind.held_by_others(resource);
                let is_ripe = haul >= 5 || haul >= 2 && mind.points_to_go(mind.seat) <= 2;
                mind.gain(Goods::of(haul, resource)) + if is_ripe { FIRST } else { -1.5 }
            }
            _ => return None,
        })
    }

    fn wish(&self, mind: &Mind<'_>, goals: &mut Goals) {
        if mind.view.deck_size(Deck::Development) > 0 {
            goals.add(PRICE, card_worth(mind));
        }
    }

    fn describe(&self, mind: &Mind<'_>, features: &mut Features) {
        let view = &mind.view;
        let size = |seat| f32::from(view.face_up(seat, Card::Knight));
        let lead = f32::from(army(view, mind.seat)) - best(mind.opponents(), size).max(2.0);
        features.put(size(mind.seat) / 3.0);
        features.one_of(lead as i32 + 3, 7);
        features.one_of((size(mind.seat) - best(mind.opponents(), size).max(2.0)) as i32 + 2, 5);
        features.put(if view.held(mind.seat, Card::Knight) > Some(0) {
            5.0 * relief(mind, Piece::Robber)
        } else {
            0.0
        });
        features.flag(view.holder(Award::LargestArmy) == Some(mind.seat));
        features.put(f32::from(view.deck_size(Deck::Development).min(10)) / 10.0);
        features.put(mind.nearness(PRICE));
    }

    fn assets(&self, view: &View<'_>, seat: Seat) -> f32 {
        let points = view.held(seat, Card::VictoryPoint).unwrap_or(0);
        let unplayed = view.deck_card_count(seat, Deck::Development) - u16::from(points);
        0.5 * f32::from(unplayed) + award_prospect(view, seat, Award::LargestArmy, 3.0, |seat| army(view, seat).into())
    }
}

/// The Knights that a seat has played or is known to hold.
fn army(view: &View<'_>, seat: Seat) -> u8 {
    view.face_up(seat, Card::Knight) + view.held(seat, Card::Knight).unwrap_or(0)
}

fn card_worth(mind: &Mind<'_>) -> f32 {
    let view = &mind.view;
    let army = army(view, mind.seat);
    let needed = view.holder(Award::LargestArmy).map_or(3, |holder| view.face_up(holder, Card::Knight) + 1);
    let contends = view.holder(Award::LargestArmy) != Some(mind.seat) && (army + 1..=army + 2).contains(&needed);
    mind.style.development[usize::from(contends)]
}
