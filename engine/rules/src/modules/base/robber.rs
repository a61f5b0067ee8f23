//! Discards, the robber and theft (B32 to B36).

use std::iter::once;

use crate::action::Verb;
use crate::agenda::{AskKind, Job};
use crate::grid::ByHex;
use crate::referee::{At, Cue, Play, Rule};
use crate::refusal::{Checked, ensure};
use crate::{
    Action, Ask, Cause, Choice, Corners, Good, Goods, Hex, Hexes, Members, Piece, Reason, Rules, Seat, Seats, Set,
    State,
};

pub(crate) fn hand_limit(state: &State, seat: Seat) -> u16 {
    state.rules.hand_limit + state.rules.hooks.hand_limit_bonuses.iter().map(|bonus| bonus(state, seat)).sum::<u16>()
}

/// Asks everyone over the limit at once.
pub(crate) fn call_discards(play: &mut Play<'_>, roller: Seat) {
    for seat in play.clockwise(roller) {
        let held = play.card_count(seat);
        if held > hand_limit(play, seat) {
            play.ask(seat, Ask::Discard { count: held / 2 });
        }
    }
}

/// Returns cards to the bank.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Discard {
    /// The cards to give up.
    pub cards: Goods,
}

impl Discard {
    fn terms(at: At<'_>) -> (Goods, u16) {
        let Ask::Discard { count } = at.ask else { return (Goods::NONE, 0) };
        (at.hand().only(Good::CARDS), count)
    }
}

impl Rule for Discard {
    const VETTED: bool = true;

    fn candidates(at: At<'_>) -> impl Iterator<Item = Self> {
        let (hand, count) = Self::terms(at);
        once(Self { cards: hand.most_plentiful(count) })
    }

    fn is_possible(_: At<'_>) -> bool {
        true
    }

    fn choice(at: At<'_>) -> Option<Choice> {
        let (from, count) = Self::terms(at);
        Some(Choice::Goods { verb: Verb::Discard, from, count })
    }

    fn check(&self, at: At<'_>) -> Checked {
        ensure!(self.cards == self.cards.only(Good::CARDS), WrongKind, "only cards are discarded");
        at.counts(self.cards, Self::terms(at).1)?;
        at.holds(self.cards)
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        play.transfer(Some(cue.seat), None, self.cards, Cause::Discard);
    }
}

/// Moves the robber and steals a card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveRobber {
    /// The robber's new hex.
    pub hex: Hex,
    /// Whom to rob.
    pub victim: Option<Seat>,
}

/// Where the seat may move the robber.
pub(crate) fn robber_sites(at: At<'_>) -> Hexes {
    at.rules.hooks.closed_hexes.iter().fold(at.board.land() - at.blocked(), |open, closed| open - closed(at))
}

pub(crate) fn check_robber_site(at: At<'_>, hex: Hex) -> Checked {
    if robber_sites(at).contains(hex) {
        return Ok(());
    }
    at.on_board(hex)?;
    ensure!(at.board.land().contains(hex), WrongTerrain, "the robber stays on land, and {} is not", hex);
    ensure!(at.pieces.marker(Piece::Robber) != Some(hex), MustMove, "the robber must move to another hex");
    Err(Reason::Closed.because("the robber may not go to {} now").about(hex))
}

/// What the robber would block at a hex, counting the seat's own loss far above anyone else's.
pub(crate) fn harm(at: At<'_>, hex: Hex) -> i32 {
    let buildings = hex.corners() & at.pieces.buildings();
    let own = buildings & at.pieces.corners_of(at.seat);
    (100 * own.len() + buildings.len()) as i32 * (i32::from(at.board.dots(hex)) + 1)
}

/// The buildings at which a seat can be robbed.
#[inline(always)]
fn exposure(state: &State, seat: Seat) -> Corners {
    state.rules.hooks.shelters.iter().fold(state.pieces.producers(seat), |open, shelter| open - shelter(state, seat))
}

/// Whether a rule spares the seat the robber, and so whatever stands in for the robber.
pub(crate) fn is_spared(state: &State, seat: Seat) -> bool {
    state.rules.hooks.shelters.iter().any(|shelter| !shelter(state, seat).is_empty())
}

/// Has a 7 rob an opponent of the roller's choice, in a game without a robber.
pub(crate) fn rob_anyone_on_seven(rules: &mut Rules) {
    rules.remove_robber();
    rules.course.on_seven = vec![Job::CallDiscards.into(), Ask::Rob.into()];
    rules.allow(AskKind::Rob, [Verb::Steal]);
}

/// The opponents who can be robbed at a hex.
pub(crate) fn exposed(state: &State, thief: Seat, hex: Hex) -> Seats {
    let exposed =
        state.pieces.on(hex.each_corner()).filter(|&(corner, _, seat)| exposure(state, seat).contains(corner));
    exposed.map(|(.., seat)| seat).collect::<Seats>() & state.opponents(thief)
}

/// The rule for whom to rob, which the robber shares with the pirate (B35, B85).
#[derive(Clone, Copy)]
pub(crate) struct Theft {
    holders: Seats,
    optional: bool,
}

impl Theft {
    #[inline]
    pub(crate) fn new(at: At<'_>) -> Self {
        let holders = at.opponents(at.seat).filter(|seat| !at.goods[seat].only(Good::CARDS).is_empty());
        Self { holders, optional: at.rules.optional_steal }
    }

    /// The distinct choices among the `exposed`. Where none holds a card, all come to robbing nobody.
    #[inline]
    pub(crate) fn victims(self, exposed: Seats) -> Members<Option<Seat>> {
        let pays = exposed.meets(self.holders);
        let mut victims = Set::from_words(if pays { exposed } else { Seats::EMPTY }.words());
        victims.insert_if(None, self.optional || !pays);
        victims.into_iter()
    }

    pub(crate) fn check(self, exposed: Seats, victim: Option<Seat>) -> Checked {
        match (victim, (exposed & self.holders).first()) {
            (Some(seat), _) => ensure!(exposed.contains(seat), InvalidVictim, "seat {} cannot be robbed there", seat),
            (None, Some(seat)) => ensure!(self.optional, InvalidVictim, "name a victim there, such as seat {}", seat),
            (None, None) => {}
        }
        Ok(())
    }
}

impl Rule for MoveRobber {
    const VETTED: bool = true;

    fn candidates(at: At<'_>) -> impl Iterator<Item = Self> {
        let moves =
            move |hex| Theft::new(at).victims(exposed(at, at.seat, hex)).map(move |victim| Self { hex, victim });
        robber_sites(at).into_iter().flat_map(moves)
    }

    /// Lists the candidates, with one pass over the buildings in place of one for each hex.
    fn list_ready(at: At<'_>, list: &mut Vec<Action>) {
        let (theft, mut exposed) = (Theft::new(at), ByHex::<u8>::default());
        for seat in at.opponents(at.seat) {
            for corner in exposure(at, seat) {
                corner.each_hex().into_iter().for_each(|hex| exposed[hex] |= 1 << seat.index());
            }
        }
        for hex in robber_sites(at) {
            for victim in theft.victims(Seats::from_words([exposed[hex].into()])) {
                list.push(Self { hex, victim }.into());
            }
        }
    }

    fn is_possible(at: At<'_>) -> bool {
        !robber_sites(at).is_empty()
    }

    fn check(&self, at: At<'_>) -> Checked {
        check_robber_site(at, self.hex)?;
        Theft::new(at).check(exposed(at, at.seat, self.hex), self.victim)
    }

    fn merit(&self, at: At<'_>) -> i32 {
        -harm(at, self.hex)
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        play.move_marker(Piece::Robber, self.hex, None);
        if let Some(victim) = self.victim {
            play.steal(cue.seat, victim);
        }
    }
}

/// Steals a random card from a player of one's choice, where an event or a reward grants that.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Steal {
    /// That player.
    pub victim: Seat,
}

impl Rule for Steal {
    fn candidates(at: At<'_>) -> impl Iterator<Item = Self> {
        at.opponents(at.seat).into_iter().map(|victim| Self { victim })
    }

    fn check(&self, at: At<'_>) -> Checked {
        at.is_opponent(self.victim)?;
        ensure!(at.card_count(self.victim) > 0, InvalidVictim, "seat {} holds no card", self.victim);
        ensure!(at.ask != Ask::Rob || !is_spared(at, self.victim), InvalidVictim, "seat {} is spared", self.victim);
        Ok(())
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        play.steal(cue.seat, self.victim);
    }
}
