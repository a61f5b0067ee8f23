//! The upgrades that expansions add to the one from settlement to city (H4, H5, E13).

use super::building::{check_own, replace};
use crate::referee::{At, Cue, Play, Rule};
use crate::refusal::{Checked, ensure};
use crate::rules::Upgrade;
use crate::{Corner, Piece, Reason, Rules};

impl UpgradeBuilding {
    pub(crate) fn terms(&self, rules: &Rules) -> Checked<Upgrade> {
        let upgrade = rules.upgrades.iter().find(|upgrade| upgrade.to == self.piece);
        upgrade.copied().ok_or(Reason::NotInRuleset.because("this action does not build a {}").about(self.piece.name()))
    }

    /// Checks all but the price.
    pub(crate) fn check_site(&self, at: At<'_>) -> Checked<Upgrade> {
        let upgrade = self.terms(&at.rules)?;
        at.has_spare(upgrade.to)?;
        check_own(at, upgrade.from, self.corner)?;
        ensure!((upgrade.sites)(at).contains(self.corner), WrongTerrain, "a {} cannot stand there", self.piece.name());
        Ok(upgrade)
    }
}

/// Replaces a building by one that an expansion adds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UpgradeBuilding {
    /// Where it stands.
    pub corner: Corner,
    /// The new building.
    pub piece: Piece,
}

impl Rule for UpgradeBuilding {
    fn candidates(at: At<'_>) -> impl Iterator<Item = Self> {
        at.state.rules.upgrades.iter().flat_map(move |&Upgrade { from, to: piece, .. }| {
            at.pieces.own(at.seat, from).into_iter().map(move |corner| Self { corner, piece })
        })
    }

    fn check(&self, at: At<'_>) -> Checked {
        at.affords(self.check_site(at)?.cost)
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        let Ok(upgrade) = self.terms(&play.rules) else { return };
        play.pay(cue.seat, upgrade.cost);
        replace(play, cue.seat, self.corner, upgrade.from, upgrade.to);
    }
}
