//! Who says where a camel goes (T30, T31).

use super::camels::{self, Camel};
use crate::agenda::Job;
use crate::lists::records::Memo;
use crate::modules::base::awards::best;
use crate::modules::base::longest_road;
use crate::referee::{At, Cue, Play, Rule};
use crate::refusal::{Checked, ensure};
use crate::{Action, Ask, Cause, Edge, Feature, FeatureKind, Good, Goods, Seat, Seats, State, Tally, View, Viewer};

pub(crate) fn call(play: &mut Play<'_>, active: Seat) {
    if play.memos[active][Memo::Settled] > 0 && !camels::sites(play).is_empty() {
        play.clockwise(active).for_each(|seat| play.then(seat, Ask::Bid));
        play.then(active, Job::CountBids);
    }
}

fn votes(state: &State, seats: Seats) -> u16 {
    seats.into_iter().map(|seat| state.tallies[seat][Tally::Votes]).sum()
}

fn has_majority(state: &State, seats: Seats) -> bool {
    2 * votes(state, seats) > votes(state, state.seats())
}

fn highest_bidder(state: &State) -> Option<Seat> {
    best(state.seats(), 1, |seat| votes(state, Seats::of(seat))).sole()
}

pub(crate) fn count_bids(play: &mut Play<'_>, active: Seat) {
    let bidders = play.seats().filter(|seat| votes(play, Seats::of(seat)) > 0);
    match highest_bidder(play).filter(|&seat| has_majority(play, Seats::of(seat))) {
        Some(seat) => play.then(seat, Ask::PlaceCamel),
        None => {
            play.clockwise(active)
                .filter(|&seat| bidders.contains(seat))
                .for_each(|seat| play.then(seat, Ask::ProposeCamel));
            play.then(active, Job::CountProposals);
        }
    }
}

pub(crate) fn count_proposals(play: &mut Play<'_>, active: Seat) {
    let agreed = camels::sites(play).into_iter().find(|&camel| has_majority(play, backers(play, camel)));
    match agreed {
        Some(camel) => settle(play, camel),
        None => play.then(highest_bidder(play).unwrap_or(active), Ask::PlaceCamel),
    }
}

/// Two caravans can face each other over one edge, so each way has its own feature.
fn proposal(state: &State, camel: Camel) -> Feature {
    let number = if camel.northward { 1 } else { 2 };
    let mut all = state.board.features_of(FeatureKind::Proposal);
    all.find(|named| (named.place, named.number) == (camel.edge.into(), number))
        .unwrap_or(Feature { number, ..Feature::new(FeatureKind::Proposal, camel.edge) })
}

fn backers(state: &State, camel: Camel) -> Seats {
    proposal(state, camel).seats
}

fn settle(play: &mut Play<'_>, camel: Camel) {
    camel.put(play);
    longest_road::recount(play, play.rules.colors);
    for named in play.board.features_of(FeatureKind::Proposal).collect::<Vec<_>>() {
        play.clear_feature(named);
    }
    play.seats().into_iter().for_each(|seat| play.set_tally(Some(seat), Tally::Votes, 0));
}

/// Bids cards, a vote each, for a say in where the camel goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BidForCamel {
    /// Wool and grain, or with Cities & Knights brick and lumber.
    pub cards: Goods,
}

fn currency(state: &State) -> [Good; 2] {
    if state.rules.bank_kinds.meets(Good::COMMODITIES) {
        [Good::Brick, Good::Lumber]
    } else {
        [Good::Wool, Good::Grain]
    }
}

pub(super) fn attempts(at: At<'_>) -> Vec<Action> {
    vec![BidForCamel { cards: currency(at)[0].into() }.into()]
}

impl Rule for BidForCamel {
    fn candidates(at: At<'_>) -> impl Iterator<Item = Self> {
        let ([one, other], hand) = (currency(at), at.hand());
        let bids = (0..=hand[one]).flat_map(move |ones| (0..=hand[other]).map(move |others| (ones, others)));
        bids.skip(1).map(move |(ones, others)| Self { cards: Goods::of(ones, one).and(others, other) })
    }

    /// Skipping a player who holds other cards would show that.
    fn is_possible(at: At<'_>) -> bool {
        at.card_count(at.seat) > 0
    }

    fn check(&self, at: At<'_>) -> Checked {
        let others = self.cards - self.cards.only(currency(at).into());
        ensure!(others.is_empty(), WrongKind, "{} cannot be chosen here", others);
        ensure!(!self.cards.is_empty(), WrongCount, "bid at least one card, or pass");
        at.holds(self.cards)
    }

    fn merit(&self, _: At<'_>) -> i32 {
        i32::MIN
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        play.transfer(Some(cue.seat), None, self.cards, Cause::Bid);
        play.set_tally(Some(cue.seat), Tally::Votes, self.cards.total());
    }
}

/// Places the camel, or names the place that one wants for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlaceCamel {
    /// Where.
    pub edge: Edge,
    /// Whether it heads for the northern end of that edge.
    pub northward: bool,
}

impl PlaceCamel {
    const fn camel(self) -> Camel {
        Camel { edge: self.edge, northward: self.northward }
    }
}

impl View<'_> {
    /// Where the next camel can go.
    pub fn camel_sites(&self) -> impl Iterator<Item = PlaceCamel> + use<> {
        camels::sites(self.state).into_iter().map(|Camel { edge, northward }| PlaceCamel { edge, northward })
    }
}

impl Rule for PlaceCamel {
    const VETTED: bool = true;

    fn candidates(at: At<'_>) -> impl Iterator<Item = Self> {
        at.view(Viewer::Spectator).camel_sites()
    }

    fn check(&self, at: At<'_>) -> Checked {
        at.on_board(self.edge)?;
        ensure!(!camels::edges(at).contains(self.edge), Occupied, "the edge {} has a camel", self.edge);
        let is_next = camels::sites(at).contains(&self.camel());
        ensure!(is_next, NotConnected, "a camel must go on from the head of a caravan, or from the oasis");
        Ok(())
    }

    fn merit(&self, at: At<'_>) -> i32 {
        self.edge.corners().meets(at.pieces.buildings_of(at.seat)).into()
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        if cue.ask == Ask::PlaceCamel {
            return settle(play, self.camel());
        }
        let named = proposal(play, self.camel());
        play.set_feature(Feature { seats: named.seats | Seats::of(cue.seat), ..named });
    }
}
