//! A standing answer to the harvest's questions, so that it need not stop the table (H14).

use crate::lists::records::Memo;
use crate::name::kinds;
use crate::referee::{At, Cue, Flow, Play, Rule};
use crate::refusal::{Checked, ensure};
use crate::{Seat, State, Tally};

kinds! {
    /// How a player takes what can be a card or a token.
    pub enum Preference: "a preference" {
        Cards = "cards",
        Tokens = "tokens",
        /// The player decides each harvest, and each payment that could use a token.
        Ask = "ask",
    }
}

pub(super) fn of(state: &State, seat: Seat) -> SetPreference {
    let is = |tally| state.tallies[seat][tally] > 0;
    let harvest = match (is(Tally::AsksAtHarvest), is(Tally::PrefersTokens)) {
        (true, _) => Preference::Ask,
        (false, true) => Preference::Tokens,
        (false, false) => Preference::Cards,
    };
    SetPreference { harvest, swap: is(Tally::SwapsCommodities) }
}

pub(super) fn asks(state: &State, seat: Seat) -> bool {
    of(state, seat).harvest == Preference::Ask
}

/// Sets how one harvests and pays from now on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SetPreference {
    /// Cards, tokens, or a question each time.
    pub harvest: Preference,
    /// Whether to take a resource in place of a commodity where that is allowed.
    pub swap: bool,
}

impl Rule for SetPreference {
    const FLOW: Flow = Flow::Aside;

    fn ready(at: At<'_>) -> Checked {
        ensure!(at.memos[at.seat][Memo::PreferenceSet] == 0, OncePerTurn, "you have changed your preference this turn");
        Ok(())
    }

    fn candidates(_: At<'_>) -> impl Iterator<Item = Self> {
        Preference::ALL.iter().flat_map(|&harvest| [false, true].map(|swap| Self { harvest, swap }))
    }

    fn check(&self, at: At<'_>) -> Checked {
        ensure!(
            !(self.swap && self.harvest == Preference::Ask),
            NoEffect,
            "a player who is asked decides each swap too"
        );
        ensure!(*self != of(at, at.seat), NoEffect, "that is your preference already");
        Ok(())
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        let seat = Some(cue.seat);
        play.count(cue.seat, Memo::PreferenceSet);
        play.set_tally(seat, Tally::AsksAtHarvest, (self.harvest == Preference::Ask).into());
        play.set_tally(seat, Tally::PrefersTokens, (self.harvest == Preference::Tokens).into());
        play.set_tally(seat, Tally::SwapsCommodities, self.swap.into());
    }
}
