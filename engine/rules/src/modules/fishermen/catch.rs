//! Drawing fish (T16 to T18).

use super::{TOKENS, held};
use crate::agenda::Job;
use crate::referee::{At, Cue, Play, Rule};
use crate::refusal::{Checked, ensure};
use crate::{Ask, Card, Deck, Place, Seat, State, Zone};

const LIMIT: u16 = 7;

/// How many more tokens the seat may hold.
fn room(state: &State, seat: Seat) -> u16 {
    LIMIT.saturating_sub(TOKENS.into_iter().map(|token| u16::from(held(state, seat, token))).sum())
}

fn draw(play: &mut Play<'_>, seat: Seat) {
    if play.decks.size(Deck::Fish) == 0 {
        for token in TOKENS {
            (0..play.decks.spent[token]).for_each(|_| play.move_card(token, Zone::Spent, Zone::Deck));
        }
    }
    play.draw(seat, Deck::Fish);
}

pub(super) fn discard(play: &mut Play<'_>, seat: Seat, token: Card) {
    let from = if play.decks.hands[seat][token] > 0 { Zone::Hand(seat) } else { Zone::FaceUp(seat) };
    play.move_card(token, from, Zone::Spent);
}

/// The tokens that each of two players starts with (T13).
pub(crate) fn deal(play: &mut Play<'_>, first: Seat) {
    for seat in play.clockwise(first) {
        for token in [Card::OneFish, Card::OneFish, Card::TwoFish, Card::TwoFish, Card::ThreeFish] {
            play.move_card(token, Zone::Deck, Zone::Hand(seat));
        }
    }
}

pub(crate) fn catch_starting(play: &mut Play<'_>, seat: Seat) {
    let Some(corner) = play.pieces.newest_building(seat) else { return };
    if play.board.fisheries().any(|fishery| fishery.corners.contains(corner)) {
        draw(play, seat);
    }
}

fn due(state: &State, seat: Seat) -> u16 {
    let is_blocked = |place| matches!(place, Place::Hex(lake) if state.blocked().contains(lake));
    let biting = state
        .board
        .fisheries()
        .filter(|fishery| fishery.numbers.contains(&state.turn.rolled()) && !is_blocked(fishery.place));
    biting.map(|fishery| state.shares(seat, fishery.corners)).sum()
}

pub(crate) fn fish(play: &mut Play<'_>, roller: Seat) {
    let wanted: u16 = play.clockwise(roller).map(|seat| due(play, seat).min(room(play, seat))).sum();
    let spent: u16 = TOKENS.into_iter().map(|token| u16::from(play.decks.spent[token])).sum();
    if wanted <= play.decks.size(Deck::Fish) + spent {
        for seat in play.clockwise(roller) {
            let due = due(play, seat);
            if due > 0 {
                play.then(seat, Job::Catch { due });
            }
        }
    }
}

pub(crate) fn catch(play: &mut Play<'_>, seat: Seat, due: u16) {
    for _ in 0..due {
        if room(play, seat) == 0 {
            return play.then(seat, Ask::SwapFish);
        }
        draw(play, seat);
    }
}

impl SwapFish {
    fn card(self) -> Option<Card> {
        TOKENS.get(usize::from(self.token).checked_sub(1)?).copied()
    }
}

/// Discards a fish token and draws another, at the limit of 7.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SwapFish {
    /// Its value.
    pub token: u8,
}

impl Rule for SwapFish {
    fn candidates(_: At<'_>) -> impl Iterator<Item = Self> {
        (1..=3).map(|token| Self { token })
    }

    fn check(&self, at: At<'_>) -> Checked {
        ensure!(
            self.card().is_some_and(|card| held(at, at.seat, card) > 0),
            CardNotHeld,
            "you hold no token with {} fish",
            self.token
        );
        Ok(())
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        if let Some(token) = self.card() {
            discard(play, cue.seat, token);
            draw(play, cue.seat);
        }
    }
}
