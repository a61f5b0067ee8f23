//! The robber, the storm and the privateer (H20, H21, H24).

use super::options::{PRIVATEER, STORM, WALLS_STOP_THEFT};
use super::storage;
use crate::action::Verb;
use crate::agenda::AskKind;
use crate::modules::base::robber::{Theft, exposed, harm, robber_sites};
use crate::modules::knights::{cities, marching};
use crate::referee::{At, Cue, Play, Rule};
use crate::refusal::{Checked, ensure};
use crate::{Ask, Cause, Corner, Good, Hex, Hexes, Piece, Rules, Seat};

pub(super) fn install(rules: &mut Rules) {
    for (villain, option) in [(Piece::Storm, STORM), (Piece::Privateer, PRIVATEER)] {
        if rules.options.is_on(&option) {
            rules.villains.push(villain);
            rules.shared_pieces.insert(villain);
        }
    }
    if rules.options.is_on(&WALLS_STOP_THEFT) {
        rules.hooks.shelters.push(|state, _| cities::walled(state));
    }
    rules.forbid(Verb::PlayBishop);
    rules.allow(AskKind::Act, [Verb::PlayBishopOnVillain, Verb::ChaseVillain]);
    if rules.answers[AskKind::Roll].contains(Verb::ChaseRobber) {
        rules.allow(AskKind::Roll, [Verb::ChaseVillain]);
    }
    for ask in [AskKind::MoveRobber, AskKind::ChaseRobber, AskKind::ChaseVillain, AskKind::Bishop] {
        rules.allow(ask, [Verb::MoveVillain]);
    }
}

/// The villains that this decision may move.
fn movable(at: At<'_>) -> impl Iterator<Item = Piece> {
    at.state.rules.villains.iter().copied().filter(move |&piece| match at.ask {
        Ask::ChaseRobber => piece == Piece::Robber,
        Ask::ChaseVillain { villain } => piece == villain,
        _ => true,
    })
}

fn sites(at: At<'_>, villain: Piece) -> Hexes {
    if villain == Piece::Privateer { robber_sites(at) & at.board.coast().hexes() } else { robber_sites(at) }
}

/// What the mover may take from the bank in place of a theft.
fn spoils(at: At<'_>, villain: Piece, hex: Hex) -> impl Iterator<Item = Good> {
    let resource = at.board.resource(hex).filter(|_| villain != Piece::Privateer);
    let token = resource.and_then(Good::token).filter(|_| storage::can_receive(at, at.seat));
    resource.into_iter().chain(token).filter(move |&good| at.bank[good] > 0)
}

/// Moves a villain, and steals or takes from the bank. The Bishop names no victim, and robs all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveVillain {
    /// Which.
    pub villain: Piece,
    /// Its new hex.
    pub hex: Hex,
    /// Whom to rob.
    pub victim: Option<Seat>,
    /// In place of a theft: the hex's resource, as a token or a card.
    pub take: Option<Good>,
}

impl Rule for MoveVillain {
    const VETTED: bool = true;

    fn candidates(at: At<'_>) -> impl Iterator<Item = Self> {
        let (theft, is_bishop) = (Theft::new(at), at.ask == Ask::Bishop);
        let moves = movable(at).flat_map(move |villain| sites(at, villain).into_iter().map(move |hex| (villain, hex)));
        moves.flat_map(move |(villain, hex)| {
            let plain = Self { villain, hex, victim: None, take: None };
            // The robber's thefts are listed as `MoveRobber`.
            let victims =
                theft.victims(exposed(at, at.seat, hex)).filter(move |_| !is_bishop && villain != Piece::Robber);
            let thefts = victims.map(move |victim| Self { victim, ..plain }).chain(is_bishop.then_some(plain));
            thefts.chain(spoils(at, villain, hex).map(move |good| Self { take: Some(good), ..plain }))
        })
    }

    fn check(&self, at: At<'_>) -> Checked {
        let Self { villain, hex, victim, take } = *self;
        ensure!(movable(at).any(|piece| piece == villain), NoSuchPiece, "the {} cannot be moved now", villain.name());
        at.on_board(hex)?;
        ensure!(at.pieces.marker(villain) != Some(hex), MustMove, "the {} must move to another hex", villain.name());
        ensure!(sites(at, villain).contains(hex), Closed, "that villain may not go to {} now", hex);
        if take.is_none() && at.ask != Ask::Bishop {
            return Theft::new(at).check(exposed(at, at.seat, hex), victim);
        }
        ensure!(victim.is_none(), InvalidVictim, "name no victim for the Bishop, or when you take from the bank");
        let is_offered = |good| spoils(at, villain, hex).any(|offered| offered == good);
        ensure!(
            take.is_none_or(is_offered),
            WrongKind,
            "robber and storm can take their hex's resource, if the bank has it and you have room"
        );
        Ok(())
    }

    fn merit(&self, at: At<'_>) -> i32 {
        i32::from(self.take.is_some()) - harm(at, self.hex)
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        play.move_marker(self.villain, self.hex, None);
        match (self.take, self.victim) {
            (Some(good), _) => {
                play.grant(cue.seat, good.into(), Cause::Villain);
                if Good::TOKENS.contains(good) {
                    storage::receive(play, cue.seat, good);
                }
            }
            (None, Some(victim)) => play.steal(cue.seat, victim),
            (None, None) if cue.ask == Ask::Bishop => play.rob_all(cue.seat, exposed(play, cue.seat, self.hex)),
            (None, None) => {}
        }
    }
}

/// Has a knight chase the storm or the privateer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ChaseVillain {
    /// Where the knight stands.
    pub corner: Corner,
    /// Which.
    pub villain: Piece,
}

impl Rule for ChaseVillain {
    fn candidates(at: At<'_>) -> impl Iterator<Item = Self> {
        marching::able(at)
            .into_iter()
            .flat_map(|corner| [Piece::Storm, Piece::Privateer].map(|villain| Self { corner, villain }))
    }

    fn check(&self, at: At<'_>) -> Checked {
        let villain = self.villain;
        ensure!(matches!(villain, Piece::Storm | Piece::Privateer), NoSuchPiece, "name the storm or the privateer");
        marching::check_chase(at, self.corner, villain, Ask::ChaseVillain { villain })
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        marching::chase(play, cue, self.corner, Ask::ChaseVillain { villain: self.villain });
    }
}
