//! The Fishermen, whose tokens the rules keep as cards.

use hexhall_rules::{Ask, Card, Deck, Event, Sight, Zone};

use super::{Line, Scene, base};

pub(super) fn tell(scene: &Scene<'_>, event: Event) -> Option<Line> {
    match event {
        Event::FishingGroundLaid { number, .. } => Some(Line::new("log-fishing_ground").with("number", number).minor()),
        Event::CardMoved { card: Card::OldBoot, from, to: Zone::FaceUp(seat) } => Some(match base::holder(from) {
            Some(giver) => Line::of(giver, "log-boot_passed").with("other", seat),
            None => Line::of(seat, "log-boot_caught"),
        }),
        Event::CardMoved { card, from, to } => token_moved(scene, fish_on(card)?, from, to),
        _ => None,
    }
}

pub(super) fn tell_hidden(scene: &Scene<'_>, sight: Sight) -> Option<Line> {
    let Sight::CardBack { deck: Deck::Fish, to: Zone::Hand(seat), .. } = sight else { return None };
    Some(
        Line::of(seat, "log-fish_drawn")
            .with("count", scene.repeats().unwrap_or(1))
            .minor_if(scene.repeats().is_none()),
    )
}

fn fish_on(card: Card) -> Option<u16> {
    [Card::OneFish, Card::TwoFish, Card::ThreeFish]
        .into_iter()
        .zip(1..)
        .find(|&(token, _)| token == card)
        .map(|(_, fish)| fish)
}

fn token_moved(scene: &Scene<'_>, fish: u16, from: Zone, to: Zone) -> Option<Line> {
    let spent = |event| match event {
        Event::CardMoved { card, to: Zone::Spent, .. } => fish_on(card),
        _ => None,
    };
    let line = match (base::holder(from), base::holder(to)) {
        (None, Some(seat)) => Line::of(seat, "log-fish_caught"),
        (Some(seat), None) if scene.ask() == Some(Ask::SwapFish) => Line::of(seat, "log-fish_swapped"),
        (Some(seat), None) if scene.earlier().find_map(spent).is_some() => {
            Line::of(seat, "log-fish_token_spent").minor()
        }
        (Some(seat), None) => {
            let all = fish + scene.later().filter_map(spent).sum::<u16>();
            return Some(Line::of(seat, "log-fish_spent").with("fish", all));
        }
        (None, None) => Line::new("log-fish_returned").minor(),
        (Some(_), Some(_)) => return None,
    };
    Some(line.with("fish", fish))
}
