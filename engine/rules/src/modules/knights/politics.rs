//! The politics deck (K61 to K70).

use std::iter::once;

use super::progress::{self, holds, spend};
use super::{barbarians, marching, training};
use crate::agenda::Job;
use crate::modules::base::robber::{check_robber_site, exposed, robber_sites};
use crate::referee::{At, Cue, Play, Rule};
use crate::refusal::{Checked, ensure};
use crate::{Ask, Card, Cause, Corner, Corners, Edge, Hex, Mark, Piece, Reason, Seat, Seats, State, Zone};

/// Plays the Bishop, and robs every opponent at the robber's new hex.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlayBishop {
    /// That hex.
    pub hex: Hex,
}

impl Rule for PlayBishop {
    const VETTED: bool = true;

    fn ready(at: At<'_>) -> Checked {
        holds(at, Card::Bishop)?;
        barbarians::check_landed(&at)
    }

    fn candidates(at: At<'_>) -> impl Iterator<Item = Self> {
        robber_sites(at).into_iter().map(|hex| Self { hex })
    }

    fn check(&self, at: At<'_>) -> Checked {
        check_robber_site(at, self.hex)
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        spend(play, cue.seat, Card::Bishop);
        play.move_marker(Piece::Robber, self.hex, None);
        play.rob_all(cue.seat, exposed(play, cue.seat, self.hex));
    }
}

/// Plays the Deserter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlayDeserter {
    /// The opponent.
    pub victim: Seat,
}

impl Rule for PlayDeserter {
    fn ready(at: At<'_>) -> Checked {
        holds(at, Card::Deserter)
    }

    fn candidates(at: At<'_>) -> impl Iterator<Item = Self> {
        at.rules.colors.without(at.seat).into_iter().map(|victim| Self { victim })
    }

    fn check(&self, at: At<'_>) -> Checked {
        let is_other = at.rules.colors.without(at.seat).contains(self.victim);
        ensure!(is_other, InvalidVictim, "seat {} is not an opponent of yours", self.victim);
        ensure!(!training::of(&at, self.victim).is_empty(), NoEffect, "seat {} has no knight", self.victim);
        Ok(())
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        spend(play, cue.seat, Card::Deserter);
        play.declare_target(cue.seat, self.victim);
        if play.seats().contains(self.victim) {
            play.then(self.victim, Ask::Desert { to: cue.seat });
        } else if let Some(weakest) =
            training::KNIGHTS.into_iter().find_map(|knight| play.pieces.own(self.victim, knight).first())
        {
            desert(play, weakest, cue.seat);
        }
        play.then(cue.seat, Job::ReviewAwards);
    }
}

fn desert(play: &mut Play<'_>, corner: Corner, to: Seat) {
    let Some((owner, lost)) = training::on(play, corner) else { return };
    let active = play.pieces.marked(Mark::Active).contains(corner);
    play.remove(owner, lost, corner);
    if let Some(knight) = [lost, Piece::BasicKnight].into_iter().find(|&knight| play.supply(to, knight) > 0) {
        play.then(to, Ask::Recruit { knight, active });
    }
}

/// Chooses the knight that deserts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GiveUpKnight {
    /// Where it stands.
    pub corner: Corner,
}

impl Rule for GiveUpKnight {
    fn candidates(at: At<'_>) -> impl Iterator<Item = Self> {
        training::of(&at, at.seat).into_iter().map(|corner| Self { corner })
    }

    fn check(&self, at: At<'_>) -> Checked {
        training::own(at, self.corner).map(drop)
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        if let Ask::Desert { to } = cue.ask {
            desert(play, self.corner, to);
        }
    }
}

/// The owner and kind of a road or ship that has a loose end (K65, KS16).
fn open_route(state: &State, edge: Edge) -> Checked<(Seat, Piece)> {
    let found = state.pieces.edge_owner(edge).zip(state.pieces.route(edge));
    let (owner, piece) = found.ok_or(Reason::NoSuchPiece.because("nothing lies on {}").about(edge))?;
    ensure!(!state.pieces.marked_edges(Mark::Damaged).contains(edge), NotOpen, "a damaged road cannot be moved");
    let anchors = state.pieces.corners_of(owner) | state.pieces.routes(owner, piece).without(edge).corners();
    ensure!(!(edge.corners() - anchors).is_empty(), NotOpen, "the piece on {} has no open end", edge);
    Ok((owner, piece))
}

/// Plays the Diplomat, and removes an open road or ship.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlayDiplomat {
    /// Where it lies.
    pub edge: Edge,
}

impl Rule for PlayDiplomat {
    fn ready(at: At<'_>) -> Checked {
        holds(at, Card::Diplomat)
    }

    fn candidates(at: At<'_>) -> impl Iterator<Item = Self> {
        at.pieces.occupied_edges().into_iter().map(|edge| Self { edge })
    }

    fn check(&self, at: At<'_>) -> Checked {
        open_route(&at, self.edge).map(drop)
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        spend(play, cue.seat, Card::Diplomat);
        let from = self.edge;
        let Ok((owner, piece)) = open_route(play, from) else { return };
        play.remove(owner, piece, from);
        if owner == cue.seat {
            play.then(owner, if piece == Piece::Ship { Ask::ReplaceShip { from } } else { Ask::ReplaceRoad { from } });
        }
        play.then(cue.seat, Job::ReviewAwards);
    }
}

/// The opposing knights on the seat's roads.
fn intruders(at: At<'_>) -> Corners {
    training::all(&at) & at.pieces.obstacles(at.seat) & at.pieces.edges_of(at.seat).corners()
}

/// Plays Intrigue, and drives an opposing knight away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlayIntrigue {
    /// Where it stands.
    pub corner: Corner,
}

impl Rule for PlayIntrigue {
    fn ready(at: At<'_>) -> Checked {
        holds(at, Card::Intrigue)
    }

    fn candidates(at: At<'_>) -> impl Iterator<Item = Self> {
        intruders(at).into_iter().map(|corner| Self { corner })
    }

    fn check(&self, at: At<'_>) -> Checked {
        ensure!(
            intruders(at).contains(self.corner),
            NoSuchPiece,
            "no opposing knight stands on your road at {}",
            self.corner
        );
        Ok(())
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        spend(play, cue.seat, Card::Intrigue);
        marching::drive_off(play, self.corner);
        play.then(cue.seat, Job::ReviewAwards);
    }
}

/// The opponents who are at least `lead` points ahead and hold at least `cards` cards.
fn leaders(state: &State, seat: Seat, lead: i32, cards: u16) -> Seats {
    let least = state.public_points(seat) + lead;
    state.opponents(seat).filter(|other| state.public_points(other) >= least && state.card_count(other) >= cards)
}

/// Plays the Saboteur.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlaySaboteur;

impl Rule for PlaySaboteur {
    fn ready(at: At<'_>) -> Checked {
        holds(at, Card::Saboteur)?;
        ensure!(
            !leaders(&at, at.seat, 0, 2).is_empty(),
            NoEffect,
            "no opponent with as many points as you holds 2 cards"
        );
        Ok(())
    }

    fn candidates(_: At<'_>) -> impl Iterator<Item = Self> {
        once(Self)
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        spend(play, cue.seat, Card::Saboteur);
        for seat in leaders(play, cue.seat, 0, 2) {
            play.ask(seat, Ask::Discard { count: play.card_count(seat) / 2 });
        }
    }
}

/// Plays the Wedding.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlayWedding;

impl Rule for PlayWedding {
    fn ready(at: At<'_>) -> Checked {
        holds(at, Card::Wedding)?;
        ensure!(
            !leaders(&at, at.seat, 1, 1).is_empty(),
            NoEffect,
            "no opponent with more points than you holds a card"
        );
        Ok(())
    }

    fn candidates(_: At<'_>) -> impl Iterator<Item = Self> {
        once(Self)
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        spend(play, cue.seat, Card::Wedding);
        for seat in leaders(play, cue.seat, 1, 1) {
            play.ask(seat, Ask::GiveCards { to: cue.seat, count: play.card_count(seat).min(2), cause: Cause::Wedding });
        }
    }
}

/// Plays the Spy, which shows an opponent's progress cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlaySpy {
    /// The opponent.
    pub victim: Seat,
}

impl Rule for PlaySpy {
    fn ready(at: At<'_>) -> Checked {
        holds(at, Card::Spy)
    }

    fn candidates(at: At<'_>) -> impl Iterator<Item = Self> {
        at.opponents(at.seat).into_iter().map(|victim| Self { victim })
    }

    fn check(&self, at: At<'_>) -> Checked {
        at.is_opponent(self.victim)?;
        ensure!(progress::count(&at, self.victim) > 0, NoEffect, "seat {} holds no progress card", self.victim);
        Ok(())
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        spend(play, cue.seat, Card::Spy);
        play.declare_target(cue.seat, self.victim);
        play.then(cue.seat, Ask::Spy { victim: self.victim });
    }
}

/// Takes one of the progress cards that the Spy shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TakeProgressCard {
    /// Which.
    pub card: Card,
}

impl Rule for TakeProgressCard {
    fn candidates(at: At<'_>) -> impl Iterator<Item = Self> {
        at.ask
            .other_seat()
            .into_iter()
            .flat_map(move |victim| progress::held(at.state, victim))
            .map(|card| Self { card })
    }

    fn check(&self, at: At<'_>) -> Checked {
        ensure!(
            Self::candidates(at).any(|shown| shown == *self),
            CardNotHeld,
            "that player holds no {} card",
            self.card.name()
        );
        Ok(())
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        if let Ask::Spy { victim } = cue.ask {
            play.move_card(self.card, Zone::Hand(victim), Zone::Hand(cue.seat));
        }
    }
}

fn idle_knights(state: &State, seat: Seat) -> Corners {
    training::of(state, seat) - state.pieces.marked(Mark::Active)
}

/// Plays the Warlord.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlayWarlord;

impl Rule for PlayWarlord {
    fn ready(at: At<'_>) -> Checked {
        holds(at, Card::Warlord)?;
        ensure!(!idle_knights(&at, at.seat).is_empty(), NoEffect, "you have no inactive knight");
        Ok(())
    }

    fn candidates(_: At<'_>) -> impl Iterator<Item = Self> {
        once(Self)
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        spend(play, cue.seat, Card::Warlord);
        for corner in idle_knights(play, cue.seat) {
            training::activate(play, corner);
        }
    }
}
