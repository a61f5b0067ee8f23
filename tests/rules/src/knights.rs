use serde_json::{Value, json};

use crate::{EVERYTHING, Game, SPECTATOR, shorthand};

/// Turns and readings of the games that have an event die.
pub trait Knights {
    /// The active seat rolls the three dice.
    fn throw(&mut self, dice: [u8; 2], face: &str) -> &mut Self;
    /// As `throw`, with the progress cards that are drawn, in order.
    fn throw_drawing(&mut self, dice: [u8; 2], face: &str, cards: &[&str]) -> &mut Self;
    /// A roll of 12 that moves no ship, and gives no card below trade level 5.
    fn throw_idle(&mut self) -> &mut Self;
    /// Plays idle turns until the same seat's next action phase.
    fn round(&mut self) -> &mut Self;
    /// A seat's progress cards.
    fn progress(&self, seat: usize) -> Value;
    /// How many of a piece a seat has left.
    fn supply(&self, seat: usize, piece: &str) -> i32;
    /// How many cards a deck holds.
    fn deck(&self, track: &str) -> i32;
    /// How far the barbarian ship has come.
    fn ship(&self) -> i32;
    /// Expects a seat's cards and tokens to be exactly these, such as `ore:2+favor`.
    fn assert_goods(&mut self, seat: usize, goods: &str) -> &mut Self;
}

impl Knights for Game {
    #[track_caller]
    fn throw(&mut self, dice: [u8; 2], face: &str) -> &mut Self {
        self.throw_drawing(dice, face, &[])
    }

    #[track_caller]
    fn throw_drawing(&mut self, dice: [u8; 2], face: &str, cards: &[&str]) -> &mut Self {
        let draws: Vec<_> = cards.iter().map(|card| json!({"drawn": card})).collect();
        self.play_with(self.active(), "roll", json!({"dice": dice, "eventDie": face, "then": draws}))
    }

    #[track_caller]
    fn throw_idle(&mut self) -> &mut Self {
        self.throw([6, 6], "trade")
    }

    #[track_caller]
    fn round(&mut self) -> &mut Self {
        let seat = self.active();
        while self.end_turn().throw_idle().active() != seat {}
        self
    }

    fn progress(&self, seat: usize) -> Value {
        self.seat(seat)["developmentCards"].take()
    }

    fn supply(&self, seat: usize, piece: &str) -> i32 {
        self.message(SPECTATOR).seats[seat].supply.get(piece).copied().unwrap_or(0)
    }

    fn deck(&self, track: &str) -> i32 {
        self.message(SPECTATOR).decks.get(track).copied().unwrap_or(0)
    }

    fn ship(&self) -> i32 {
        self.message(SPECTATOR).tallies.get("barbarians").copied().unwrap_or(0)
    }

    #[track_caller]
    fn assert_goods(&mut self, seat: usize, goods: &str) -> &mut Self {
        let held = self.message(EVERYTHING).seats.swap_remove(seat);
        assert_eq!(
            held.cards.into_iter().chain(held.tokens).collect::<Value>(),
            shorthand::cards(goods),
            "seat {seat}"
        );
        self
    }
}
