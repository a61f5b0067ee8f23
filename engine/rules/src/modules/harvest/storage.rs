//! Tokens that lie in buildings, and are carried along roads (H25 to H27).

use super::options::{STORAGE_STOREHOUSE, STORAGE_TOWN, TOKEN_STORAGE, TRANSPORT_POINTS};
use crate::action::Verb;
use crate::agenda::AskKind;
use crate::lists::records::Memo;
use crate::modules::knights::cities;
use crate::referee::{At, Cue, Play, Rule};
use crate::refusal::{Checked, ensure};
use crate::{Ask, Cause, Corner, Corners, Event, Good, Goods, Piece, Position, Reason, Rules, Seat, State, Tally};

pub(super) fn install(rules: &mut Rules) {
    rules.tallies.extend([Tally::AsksAtHarvest, Tally::PrefersTokens, Tally::SwapsCommodities].map(|tally| (tally, 1)));
    if is_on_board(rules) {
        rules.allow(AskKind::Act, [Verb::MoveToken]);
        rules.allow(AskKind::StoreToken, [Verb::StoreToken]);
        rules.hooks.stagings.push(arrange);
        rules.hooks.audits.push(audit);
    } else {
        rules.trade_kinds |= Good::TOKENS;
    }
}

pub(super) fn is_on_board(rules: &Rules) -> bool {
    rules.options.name(&TOKEN_STORAGE) == "board"
}

pub(super) fn capacity(state: &State, corner: Corner) -> u16 {
    if !is_on_board(&state.rules) {
        return 0;
    }
    let size = |corners: Corners, option| u16::from(corners.contains(corner)) * state.rules.options.number(option);
    size(cities::all(state), &STORAGE_TOWN) + size(state.pieces.all(Piece::Storehouse), &STORAGE_STOREHOUSE)
}

/// How many more tokens a building can take. Tokens that lie before their owner need no room.
pub(super) fn room(state: &State, corner: Corner) -> u16 {
    if is_on_board(&state.rules) {
        capacity(state, corner).saturating_sub(state.granary().stored(corner).total())
    } else {
        u16::MAX
    }
}

fn with_room(state: &State, seat: Seat) -> Corners {
    state.pieces.buildings_of(seat).filter(|corner| room(state, corner) > 0)
}

pub(super) fn can_receive(state: &State, seat: Seat) -> bool {
    !is_on_board(&state.rules) || !with_room(state, seat).is_empty()
}

/// Stores a token that no building has earned. Its owner chooses where, if there is a choice.
pub(super) fn receive(play: &mut Play<'_>, seat: Seat, token: Good) {
    match with_room(play, seat).sole() {
        Some(corner) => add(play, corner, token.into()),
        None if is_on_board(&play.rules) => play.then(seat, Ask::StoreToken { token }),
        None => {}
    }
}

/// Chooses the building for a villain's token.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StoreToken {
    /// The building.
    pub corner: Corner,
}

impl Rule for StoreToken {
    fn candidates(at: At<'_>) -> impl Iterator<Item = Self> {
        with_room(at, at.seat).into_iter().map(|corner| Self { corner })
    }

    fn check(&self, at: At<'_>) -> Checked {
        ensure!(
            with_room(at, at.seat).contains(self.corner),
            NoRoom,
            "you have no room for a token at {}",
            self.corner
        );
        Ok(())
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        if let Ask::StoreToken { token } = cue.ask {
            add(play, self.corner, token.into());
        }
    }
}

fn set(play: &mut Play<'_>, corner: Corner, tokens: Goods) {
    if is_on_board(&play.rules) && play.granary().stored(corner) != tokens {
        play.emit(Event::TokensStored { corner, tokens });
    }
}

pub(super) fn add(play: &mut Play<'_>, corner: Corner, tokens: Goods) {
    set(play, corner, play.granary().stored(corner) + tokens);
}

/// Returns to the bank what no longer fits.
pub(super) fn spill(play: &mut Play<'_>, seat: Seat, corner: Corner) {
    let stored = play.granary().stored(corner);
    let lost = stored.most_plentiful(stored.total().saturating_sub(capacity(play, corner)));
    if !lost.is_empty() {
        set(play, corner, stored - lost);
        play.transfer(Some(seat), None, lost, Cause::Spoilage);
    }
}

/// The corners 0, 1, 2 and more of the seat's roads away from `targets`.
fn rings(state: &State, seat: Seat, targets: Corners) -> impl Iterator<Item = Corners> {
    let (roads, obstacles) = (state.pieces.edges_of(seat), state.pieces.obstacles(seat));
    let mut seen = targets;
    std::iter::successors(Some(targets), move |&ring| {
        let next = (ring.edges() & roads).corners() - obstacles - seen;
        seen |= next;
        (!next.is_empty()).then_some(next)
    })
}

/// The trips that bring some tokens to where they are spent, each from the nearest store.
#[derive(Default)]
pub(super) struct Haul {
    loads: Vec<(Corner, Goods)>,
    steps: u16,
}

impl Haul {
    pub(super) fn plan(state: &State, seat: Seat, goods: Goods, targets: impl Fn(Good) -> Corners) -> Checked<Self> {
        let mut haul = Self::default();
        for (token, mut wanted) in goods.only(Good::TOKENS).iter().filter(|_| is_on_board(&state.rules)) {
            for (distance, ring) in (0..).zip(rings(state, seat, targets(token))) {
                for corner in ring & state.pieces.buildings_of(seat) {
                    let count = state.granary().stored(corner)[token].min(wanted);
                    wanted -= count;
                    haul.steps += count * distance;
                    haul.loads.push((corner, Goods::of(count, token)));
                }
            }
            ensure!(wanted == 0, TooFar, "no road of yours brings your {} there", token.name());
        }
        haul.within_means(state, seat)
    }

    fn within_means(self, state: &State, seat: Seat) -> Checked<Self> {
        let left = state.rules.options.number(&TRANSPORT_POINTS).saturating_sub(state.memos[seat][Memo::TransportUsed]);
        ensure!(
            self.steps <= left,
            TooFar,
            "carrying those tokens takes more than your {} transport points left",
            left
        );
        Ok(self)
    }

    pub(super) fn carry(self, play: &mut Play<'_>, seat: Seat) {
        play.set_memo(seat, Memo::TransportUsed, play.memos[seat][Memo::TransportUsed] + self.steps);
        for (corner, tokens) in self.loads {
            set(play, corner, play.granary().stored(corner) - tokens);
        }
    }
}

impl MoveToken {
    fn haul(&self, state: &State, seat: Seat) -> Checked<Haul> {
        let distance = rings(state, seat, Corners::of(self.to)).position(|ring| ring.contains(self.from));
        let steps =
            distance.ok_or(Reason::NotConnected.because("your roads don't lead from there to {}").about(self.to))?;
        Haul { loads: vec![(self.from, self.kind.into())], steps: steps as u16 }.within_means(state, seat)
    }
}

/// Carries a stored token along roads to another building.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveToken {
    /// Where it lies.
    pub from: Corner,
    /// Where it goes.
    pub to: Corner,
    /// The token.
    pub kind: Good,
}

impl Rule for MoveToken {
    fn candidates(at: At<'_>) -> impl Iterator<Item = Self> {
        let buildings = at.pieces.buildings_of(at.seat);
        let tokens = buildings
            .into_iter()
            .flat_map(move |from| at.granary().stored(from).iter().map(move |(kind, _)| (from, kind)));
        tokens.flat_map(move |(from, kind)| buildings.without(from).into_iter().map(move |to| Self { from, to, kind }))
    }

    fn check(&self, at: At<'_>) -> Checked {
        let own = at.pieces.buildings_of(at.seat);
        ensure!(
            own.contains(self.from) && at.granary().stored(self.from)[self.kind] > 0,
            NotEnoughCards,
            "you store no such token at {}",
            self.from
        );
        ensure!(self.to != self.from, MustMove, "the token must go to another building");
        ensure!(own.contains(self.to) && room(at, self.to) > 0, NoRoom, "you have no room for a token at {}", self.to);
        self.haul(at, at.seat).map(drop)
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        if let Ok(haul) = self.haul(play, cue.seat) {
            haul.carry(play, cue.seat);
            add(play, self.to, self.kind.into());
        }
    }
}

/// Deals a sandbox position's stored tokens.
fn arrange(play: &mut Play<'_>, position: &mut Position) -> Checked {
    for (corner, tokens) in position.stores.drain(..) {
        let owner = play.pieces.corner_owner(corner).filter(|_| tokens.total() <= room(play, corner));
        let owner = owner.ok_or(Reason::NoRoom.because("no building at {} has room for those tokens").about(corner))?;
        ensure!(
            play.bank.only(Good::TOKENS).covers(tokens),
            InvalidSandbox,
            "the game does not have the tokens {}",
            tokens
        );
        play.grant(owner, tokens, Cause::Staged);
        add(play, corner, tokens);
    }
    Ok(())
}

fn audit(state: &State) -> Checked {
    for seat in state.seats() {
        let stored: Goods =
            state.pieces.buildings_of(seat).into_iter().map(|corner| state.granary().stored(corner)).sum();
        ensure!(
            stored == state.goods[seat].only(Good::TOKENS),
            InvalidSandbox,
            "in this game tokens lie in stores, not among cards"
        );
    }
    Ok(())
}
