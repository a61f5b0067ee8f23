//! The knights of Cities & Knights, on paths (TK9).

use super::riders::{self, RIDERS};
use crate::action::Verb;
use crate::agenda::AskKind;
use crate::modules::knights::training::{ACTIVATION, KNIGHTS, check_promotion};
use crate::referee::{At, Cue, Play, Rule};
use crate::refusal::{Checked, ensure};
use crate::{Edge, Goods, Mark, Piece, Placed, Rules};

pub(super) fn install(rules: &mut Rules) {
    for (knight, rider) in KNIGHTS.into_iter().zip(RIDERS) {
        rules.add_piece(rider, rules.stock[knight], rules.costs[knight]);
        rules.add_piece(knight, 0, Goods::NONE);
    }
    let on_corners = [
        Verb::BuildKnight,
        Verb::ActivateKnight,
        Verb::PromoteKnight,
        Verb::MoveKnight,
        Verb::ChaseRobber,
        Verb::PlaceKnight,
    ];
    on_corners.into_iter().for_each(|verb| rules.forbid(verb));
    rules.allow_building([Verb::PlaceRider, Verb::ActivateRider, Verb::PromoteRider]);
    rules.allow(AskKind::Withdraw, [Verb::PlaceRider]);
}

pub(super) fn activate(play: &mut Play<'_>, edge: Edge) {
    play.mark(edge, Mark::Active, true);
    play.mark(edge, Mark::New, true);
}

/// Activates a knight on a path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ActivateRider {
    /// Where it stands.
    pub edge: Edge,
}

impl Rule for ActivateRider {
    fn ready(at: At<'_>) -> Checked {
        at.affords(ACTIVATION)
    }

    fn candidates(at: At<'_>) -> impl Iterator<Item = Self> {
        riders::of(at.state, at.seat).map(|(edge, _)| Self { edge })
    }

    fn check(&self, at: At<'_>) -> Checked {
        ensure!(!riders::own(at, self.edge)?.marks.contains(Mark::Active), NoEffect, "that knight is active already");
        Ok(())
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        play.pay(cue.seat, ACTIVATION);
        activate(play, self.edge);
    }
}

/// Makes a knight on a path one step stronger: paid, or free by the Smith.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PromoteRider {
    /// Where it stands.
    pub edge: Edge,
}

fn next_rank(rider: Placed) -> Option<Piece> {
    RIDERS.get(usize::from(rider.piece.strength())).copied()
}

impl Rule for PromoteRider {
    fn ready(at: At<'_>) -> Checked {
        at.can_pay_for(Piece::StrongRider)
    }

    fn candidates(at: At<'_>) -> impl Iterator<Item = Self> {
        riders::of(at.state, at.seat).map(|(edge, _)| Self { edge })
    }

    fn check(&self, at: At<'_>) -> Checked {
        let rider = riders::own(at, self.edge)?;
        check_promotion(at, next_rank(rider), rider.marks)
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        let Some(rider) = riders::on(play, self.edge) else { return };
        let Some(stronger) = next_rank(rider) else { return };
        play.pay_for(cue, Piece::StrongRider);
        play.remove(cue.seat, rider.piece, self.edge);
        riders::put(play, cue.seat, stronger, self.edge, rider.marks.into_iter().chain([Mark::Promoted]));
    }
}
