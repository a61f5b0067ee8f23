//! What a module that builds on this one can change, and the progress cards that it widens (H6, H24, EK8, EK9).

use std::iter::once;

use super::progress::{holds, spend};
use super::{barbarians, cities};
use crate::modules::base::building::replace;
use crate::modules::base::upgrade::UpgradeBuilding;
use crate::referee::{At, Cue, Play, Rule};
use crate::refusal::{Checked, ensure};
use crate::rules::Terms;
use crate::{Ask, Card, Corner, Edge, Goods, Hexes, Piece, Reason, Rules, Seat, State};

/// The rules that differ in a combination.
#[derive(Clone, Copy)]
pub(crate) struct Adaptation {
    /// What the barbarians do to a city.
    pub(crate) pillage: fn(&mut Play<'_>, Seat, Corner),
    /// Whether the robber and its like wait for the barbarians' first attack.
    pub(crate) villains_sleep: bool,
    /// What an added upgrade to this building costs with Medicine, if that applies.
    pub(crate) with_medicine: fn(Piece) -> Option<Goods>,
    /// What a ship on the event die does.
    pub(crate) on_ship: fn(&mut Play<'_>, Seat),
    pub(crate) after_improving: fn(&mut Play<'_>, Seat),
    /// The hexes whose numbers the Inventor leaves alone, whatever they are.
    pub(crate) fixed_numbers: fn(&State) -> Hexes,
    /// What it costs the Diplomat's player to lift a road from an edge.
    pub(crate) diplomats_fee: fn(&State, Edge) -> Goods,
}

impl Terms for Adaptation {
    const USUAL: Self = Self {
        pillage: cities::pillage,
        villains_sleep: false,
        with_medicine: |_| None,
        on_ship: barbarians::advance,
        after_improving: |_, _| {},
        fixed_numbers: |_| Hexes::EMPTY,
        diplomats_fee: |_, _| Goods::NONE,
    };
}

pub(crate) fn medicine_price(rules: &Rules, upgraded: Piece) -> Option<Goods> {
    (rules.terms::<Adaptation>().with_medicine)(upgraded)
}

/// Plays Medicine on an upgrade that an expansion adds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlayMedicineOnUpgrade {
    /// Where the building stands.
    pub corner: Corner,
    /// The new building.
    pub piece: Piece,
}

impl Rule for PlayMedicineOnUpgrade {
    fn ready(at: At<'_>) -> Checked {
        holds(at, Card::Medicine)
    }

    fn candidates(at: At<'_>) -> impl Iterator<Item = Self> {
        UpgradeBuilding::candidates(at).map(|UpgradeBuilding { corner, piece }| Self { corner, piece })
    }

    fn check(&self, at: At<'_>) -> Checked {
        UpgradeBuilding { corner: self.corner, piece: self.piece }.check_site(at)?;
        let price = medicine_price(&at.rules, self.piece);
        at.affords(price.ok_or(Reason::NoEffect.because("Medicine does not apply to that upgrade"))?)
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        spend(play, cue.seat, Card::Medicine);
        let terms = UpgradeBuilding { corner: self.corner, piece: self.piece }.terms(&play.rules);
        let (Ok(upgrade), Some(price)) = (terms, medicine_price(&play.rules, self.piece)) else { return };
        play.pay(cue.seat, price);
        replace(play, cue.seat, self.corner, upgrade.from, upgrade.to);
    }
}

/// Plays the Bishop where a decision then says what it moves, and where.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlayBishopOnVillain;

impl Rule for PlayBishopOnVillain {
    fn ready(at: At<'_>) -> Checked {
        holds(at, Card::Bishop)?;
        if at.rules.terms::<Adaptation>().villains_sleep {
            barbarians::check_landed(at)?;
        }
        ensure!(at.could_answer(at.seat, Ask::Bishop), NoEffect, "there is nowhere for the Bishop to go");
        Ok(())
    }

    fn candidates(_: At<'_>) -> impl Iterator<Item = Self> {
        once(Self)
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        spend(play, cue.seat, Card::Bishop);
        play.then(cue.seat, Ask::Bishop);
    }
}
