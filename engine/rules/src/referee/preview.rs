//! What a move is certain to do to its mover.

use super::Play;
use crate::catalog::Topic;
use crate::chance::FirstOfEach;
use crate::{Action, Card, Deck, Event, Goods, Refusal, Seat, State, Viewer};

/// What a move does to its mover, up to where chance or a hidden card has a say.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Preview {
    /// The goods that they have fewer of.
    pub pays: Goods,
    /// The goods that they have more of.
    pub gains: Goods,
    /// What else they give up, with how many of each.
    pub loses: Vec<(Topic, u16)>,
    /// How their points change.
    pub points: Vec<(Topic, i32)>,
    /// Whether chance or a hidden card decides what else happens.
    pub is_uncertain: bool,
}

impl State {
    /// The move is played on a guess at the state, made from the seat's view, and with a chance of
    /// its own. So neither a secret nor the game's next draw can reach the answer.
    #[doc(hidden)]
    pub fn preview(&self, seat: Seat, action: &Action) -> Result<Preview, Refusal> {
        let checked = self.check(seat, action)?;
        let before = self.view(Viewer::Seat(seat)).sample(&mut |_| 0);
        let (mut guess, mut events, mut chance) = (before.clone(), Vec::new(), FirstOfEach);
        let mut play = Play::new(&mut guess, &mut chance, Some(&mut events));
        play.previewer = Some(seat);
        play.perform(checked);
        let certain = play.certain;
        drop(play);

        events.truncate(certain.unwrap_or(usize::MAX));
        let mut after = before.clone();
        events.iter().for_each(|event| after.apply(event));
        let mut losses = lost_cards(&before, &after, seat);
        losses.extend(lost_pieces(&events, seat, after.points(seat) < before.points(seat)));
        losses.extend(self.rules.hooks.primers.iter().flat_map(|primer| (primer.losses)(seat, action, &events)));
        let taken_back = before.point_sources(seat, true).into_iter().map(|(source, points)| (source, -points));
        Ok(Preview {
            pays: before.goods[seat] - after.goods[seat],
            gains: after.goods[seat] - before.goods[seat],
            loses: summed(losses.into_iter().map(|topic| (topic, 1))),
            points: summed(after.point_sources(seat, true).into_iter().chain(taken_back)),
            is_uncertain: certain.is_some(),
        })
    }

    /// Whether cards that a seat cannot see could give the active player the game.
    #[cold]
    pub(super) fn may_win_unseen_by(&self, seat: Seat) -> bool {
        let active = self.turn.active;
        let hidden = i32::from(self.decks.held(active, Deck::Development));
        active != seat && hidden > 0 && self.public_points(active) + hidden >= self.target(active)
    }
}

fn lost_cards(before: &State, after: &State, seat: Seat) -> Vec<Topic> {
    let fewer = |card| {
        let (before, after) = (&before.decks, &after.decks);
        before.hands[seat][card].saturating_sub(after.hands[seat][card])
            + before.face_up[seat][card].saturating_sub(after.face_up[seat][card])
    };
    Card::ALL.iter().flat_map(|&card| std::iter::repeat_n(card.into(), fewer(card).into())).collect()
}

/// A piece that makes way for another of the seat's is no loss, unless points go with it.
fn lost_pieces(events: &[Event], seat: Seat, loses_points: bool) -> impl Iterator<Item = Topic> {
    events.iter().enumerate().filter_map(move |(index, event)| {
        let Event::PieceRemoved { piece, place, owner } = *event else { return None };
        let is_replaced = events[index..].iter().any(|later| {
            matches!(*later, Event::PiecePlaced { piece: new, place: there, .. }
                if there == place && new.footing() == piece.footing())
        });
        (owner == Some(seat) && (loses_points || !is_replaced)).then(|| piece.into())
    })
}

/// The sum for each topic, without zeros.
fn summed<T: Copy + Default + PartialEq + std::ops::AddAssign>(
    parts: impl Iterator<Item = (Topic, T)>,
) -> Vec<(Topic, T)> {
    let mut sums: Vec<(Topic, T)> = Vec::new();
    for (topic, part) in parts {
        match sums.iter_mut().find(|(other, _)| *other == topic) {
            Some((_, sum)) => *sum += part,
            None => sums.push((topic, part)),
        }
    }
    sums.retain(|&(_, sum)| sum != T::default());
    sums
}
