//! Progress cards whose effect another module widens (H6, H24, EK8, EK9).

use std::iter::once;

use super::barbarians;
use super::progress::{holds, spend};
use crate::modules::base::building::replace;
use crate::modules::base::upgrade::UpgradeBuilding;
use crate::referee::{At, Cue, Play, Rule};
use crate::refusal::{Checked, ensure};
use crate::rules::Upgrade;
use crate::{Ask, Card, Corner, Piece, Reason};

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
        let upgrade = UpgradeBuilding { corner: self.corner, piece: self.piece }.check_site(at)?;
        at.affords(upgrade.with_medicine.ok_or(Reason::NoEffect.because("Medicine does not apply to that upgrade"))?)
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        spend(play, cue.seat, Card::Medicine);
        let terms = UpgradeBuilding { corner: self.corner, piece: self.piece }.terms(&play.rules);
        let Ok(Upgrade { from, to, with_medicine: Some(price), .. }) = terms else { return };
        play.pay(cue.seat, price);
        replace(play, cue.seat, self.corner, from, to);
    }
}

/// Plays the Bishop where a decision then says what it moves, and where.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlayBishopOnVillain;

impl Rule for PlayBishopOnVillain {
    fn ready(at: At<'_>) -> Checked {
        holds(at, Card::Bishop)?;
        if at.rules.villains_sleep {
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
