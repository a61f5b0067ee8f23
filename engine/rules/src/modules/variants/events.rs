//! What the event cards do (T6, TK2).

use super::on_harbors;
use crate::action::Verb;
use crate::agenda::{AskKind, Job};
use crate::modules::base::awards::best;
use crate::modules::base::picks::{Pick, pass_pledge};
use crate::modules::base::production;
use crate::referee::{At, Cue, Play, Rule};
use crate::refusal::{Checked, ensure};
use crate::{
    Ask, Award, Card, Cause, Edge, Edges, EventCard, Good, Goods, Mark, Piece, Rules, Seat, Seats, State, Terrain,
};

pub(crate) const REPAIR: Goods = Goods::of(1, Good::Brick).and(1, Good::Lumber);

pub(crate) fn install(rules: &mut Rules) {
    let dice = rules.course.roll.iter().position(|&step| step == Job::ResolveDice.into()).unwrap_or(0);
    rules.course.roll.insert(dice, Job::ResolveEventCard.into());
    rules.replace_step(Job::Produce, Job::ProduceUnlessSick);
    rules.services.push(("repair", REPAIR));
    rules
        .hooks
        .closed_edges
        .push(|state, seat| if damaged(state, seat).is_empty() { Edges::EMPTY } else { state.board.edges() });
    rules.hooks.closed_corners.push(|state, seat| damaged(state, seat).corners() - intact(state, seat).corners());

    rules.hooks.picks.push(|at| {
        let gift = Pick::between(at.seat, at.seat.left(1, at.rules.players()), 1, Cause::Gift);
        (at.ask == Ask::GiveLeft).then_some(Pick { is_pledge: true, ..gift })
    });
    rules.allow_building([Verb::RepairRoad]);
    rules.allow(AskKind::FreeRoad, [Verb::RepairRoad]);
    rules.allow(AskKind::DamageRoad, [Verb::DamageRoad]);
    rules.allow(AskKind::TakeResources, [Verb::TakeCards]);
    rules.allow(AskKind::GiveLeft, [Verb::GiveCards]);
    rules.allow(AskKind::Assist, [Verb::AssistNeighbor]);
    rules.allow(AskKind::Steal, [Verb::Steal]);
    rules.hooks.primers.push(&super::catalog::EVENTS);
}

/// Played Knight cards, or with Cities & Knights the strength of active knights.
fn might(state: &State, seat: Seat) -> u16 {
    let active = state.pieces.iter().filter(|placed| placed.owner == Some(seat) && placed.marks.contains(Mark::Active));
    u16::from(state.decks.face_up[seat][Card::Knight]) + active.map(|knight| knight.piece.strength()).sum::<u16>()
}

pub(crate) fn resolve(play: &mut Play<'_>, active: Seat) {
    let all = play.seats();
    let most = |score: fn(&State, Seat) -> u16| best(all, 1, |seat| score(play, seat));
    let holder_or = |award, score| play.awards[award].or(most(score).sole()).into_iter().collect();
    let take_one = Ask::TakeResources { count: 1, cause: Cause::EventCard };
    let (asked, ask): (Seats, Ask) = match play.turn.event_card {
        None | Some(EventCard::Blank | EventCard::RobberAttacks | EventCard::Epidemic) => return,
        Some(EventCard::RobberFlees) => return robber_flees(play),
        Some(EventCard::PlentifulYear) => (all, take_one),
        Some(EventCard::Earthquake) => (all, Ask::DamageRoad),
        Some(EventCard::GoodNeighbors) => (all, Ask::GiveLeft),
        Some(EventCard::Tournament) => (most(might), take_one),
        Some(EventCard::CalmSeas) => (most(|state, seat| on_harbors(state, seat).len() as u16), take_one),
        Some(EventCard::TradeAdvantage) => {
            (holder_or(Award::LongestRoad, |state, seat| state.pieces.used(seat, Piece::Road).into()), Ask::Steal)
        }
        Some(EventCard::Conflict) => (holder_or(Award::LargestArmy, might), Ask::Steal),
        Some(EventCard::NeighborlyAssistance) => (best(all, i32::MIN, |seat| play.public_points(seat)), Ask::Assist),
    };
    play.clockwise(active).filter(|&seat| asked.contains(seat)).for_each(|seat| play.then(seat, ask));
    if ask == Ask::GiveLeft {
        play.then(active, Job::PassGifts);
    }
}

fn robber_flees(play: &mut Play<'_>) {
    let deserts = play.board.all(Terrain::Desert);
    let is_home = play.pieces.marker(Piece::Robber).is_some_and(|hex| deserts.contains(hex));
    if is_home || !play.rules.shared_pieces.contains(Piece::Robber) {
        return;
    }
    match (deserts - play.blocked()).first() {
        Some(desert) => play.move_marker(Piece::Robber, desert, None),
        None => play.remove_marker(Piece::Robber),
    }
}

pub(crate) fn pass_gifts(play: &mut Play<'_>, active: Seat) {
    for seat in play.clockwise(active) {
        pass_pledge(play, seat, seat.left(1, play.rules.players()), Cause::Gift);
    }
}

pub(crate) fn is_epidemic(state: &State) -> bool {
    state.turn.event_card == Some(EventCard::Epidemic)
}

pub(crate) fn produce(play: &mut Play<'_>, roller: Seat) {
    if is_epidemic(play) {
        production::produce_by(play, roller, |cards| cards.capped_by(Goods::each(1, Good::RESOURCES)));
    } else {
        production::produce(play, roller);
    }
}

fn damaged(state: &State, seat: Seat) -> Edges {
    state.pieces.edges_of(seat) & state.pieces.marked_edges(Mark::Damaged)
}

fn intact(state: &State, seat: Seat) -> Edges {
    state.pieces.edges_of(seat) - state.pieces.marked_edges(Mark::Damaged)
}

fn breakable(at: At<'_>) -> Edges {
    intact(at, at.seat) & at.pieces.routes(at.seat, Piece::Road)
}

/// Chooses the road that an earthquake damages.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DamageRoad {
    /// Where it lies.
    pub edge: Edge,
}

impl Rule for DamageRoad {
    fn candidates(at: At<'_>) -> impl Iterator<Item = Self> {
        breakable(at).into_iter().map(|edge| Self { edge })
    }

    fn check(&self, at: At<'_>) -> Checked {
        ensure!(breakable(at).contains(self.edge), NoSuchPiece, "you have no intact road on {}", self.edge);
        Ok(())
    }

    fn play(self, play: &mut Play<'_>, _: Cue) {
        play.mark(self.edge, Mark::Damaged, true);
    }
}

/// Repairs a damaged road: paid, or as one of Road Building's roads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RepairRoad {
    /// Where it lies.
    pub edge: Edge,
}

impl Rule for RepairRoad {
    fn ready(at: At<'_>) -> Checked {
        if at.ask.is_phase() { at.affords(REPAIR) } else { Ok(()) }
    }

    fn candidates(at: At<'_>) -> impl Iterator<Item = Self> {
        damaged(at, at.seat).into_iter().map(|edge| Self { edge })
    }

    fn check(&self, at: At<'_>) -> Checked {
        ensure!(damaged(at, at.seat).contains(self.edge), NoSuchPiece, "you have no damaged road on {}", self.edge);
        Ok(())
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        if cue.ask.is_phase() {
            play.pay(cue.seat, REPAIR);
        }
        play.mark(self.edge, Mark::Damaged, false);
    }
}

/// Gives a card to a player with fewer points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AssistNeighbor {
    /// That player.
    pub to: Seat,
    /// The card.
    pub kind: Good,
}

impl Rule for AssistNeighbor {
    fn candidates(at: At<'_>) -> impl Iterator<Item = Self> {
        let kinds = (at.hand().kinds() & Good::CARDS).into_iter();
        at.opponents(at.seat).into_iter().flat_map(move |to| kinds.clone().map(move |kind| Self { to, kind }))
    }

    fn check(&self, at: At<'_>) -> Checked {
        at.is_opponent(self.to)?;
        ensure!(
            at.public_points(self.to) < at.public_points(at.seat),
            InvalidVictim,
            "seat {} does not have fewer points than you",
            self.to
        );
        ensure!(Good::CARDS.contains(self.kind), WrongKind, "{} is not a card", self.kind.name());
        at.holds(self.kind.into())
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        play.transfer(Some(cue.seat), Some(self.to), self.kind.into(), Cause::Gift);
    }
}
