//! Seeded play that reaches the far corners of the rules.

use std::collections::HashMap;
use std::fmt;
use std::sync::Arc;

use hexhall_bots::{Bot, Luck};
use hexhall_rules::action::{OfferTrade, Verb};
use hexhall_rules::{Action, Cause, Choice, Event, Good, Goods, Rules, Seat, Seats, State, View, Viewer};

use crate::arbitrary;

/// Most games end sooner. The rest are not worth more time.
const MOST_MOVES: usize = 1000;

/// One game, played by a mix of purposeful and random moves, with offers and counter-offers.
pub(crate) struct Playout {
    pub(crate) state: State,
    /// The events of the start, and then of the latest move.
    pub(crate) events: Vec<Event>,
    pub(crate) luck: Luck,
    /// Whether the bank hands out gifts, which bring on the late game and empty the bank.
    generous: bool,
    seed: u64,
    moves: usize,
    latest: Option<(Seat, Action)>,
    sightings: HashMap<(Verb, &'static str), u32>,
}

impl Playout {
    pub(crate) fn new(rules: Arc<Rules>, seed: u64, generous: bool) -> Self {
        let (mut state, mut luck, mut events) = (State::new(rules), Luck::new(seed), Vec::new());
        state.start(&mut luck, &mut events);
        Self { state, events, luck, generous, seed, moves: 0, latest: None, sightings: HashMap::new() }
    }

    /// Chooses the next move, unless the game is over or has gone on long enough.
    pub(crate) fn choose(&mut self) -> Option<(Seat, Action)> {
        if self.state.ending().is_some() || self.moves >= MOST_MOVES {
            return None;
        }
        let seats: Vec<_> = self.state.rules().seats().into_iter().collect();
        let anyone = self.luck.pick(&seats)?;
        if self.luck.below(5) == 0
            && let Some(action) = unlisted(&self.state.view(Viewer::Seat(anyone)), &mut self.luck)
        {
            return Some((anyone, action));
        }
        let ready: Vec<_> = seats.into_iter().filter(|&seat| self.state.view(Viewer::Seat(seat)).has_move()).collect();
        let seat = self.luck.pick(&ready).expect("nobody can move");
        let view = self.state.view(Viewer::Seat(seat));
        let action = match self.luck.below(8) {
            0..=3 => Bot::Easy.choose(&view, self.luck.below(u32::MAX).into()),
            4 if !view.decision(seat).is_some_and(|decision| decision.ask.is_phase()) => {
                unlisted(&view, &mut self.luck)
            }
            _ => None,
        };
        Some((seat, action.unwrap_or_else(|| listed(&view, &mut self.luck))))
    }

    /// Whether a costly check is due before this move: always for a sort of move that this game has
    /// not yet seen, and ever more rarely for a common one.
    pub(crate) fn is_worth_a_look(&mut self, seat: Seat, action: &Action) -> bool {
        let asked = self.state.view(Viewer::Spectator).decision(seat).map_or("", |decision| decision.ask.name());
        let seen = self.sightings.entry((action.verb(), asked)).or_default();
        *seen += 1;
        self.luck.below(3 * *seen - 2) == 0
    }

    pub(crate) fn play(&mut self, seat: Seat, action: Action) {
        (self.moves, self.latest) = (self.moves + 1, Some((seat, action)));
        self.events.clear();
        let checked = self.state.check(seat, &action).unwrap_or_else(|refusal| panic!("refused: {refusal}"));
        self.state.play(checked, &mut self.luck, &mut self.events);
        if self.generous && self.state.ending().is_none() && action.verb() == Verb::EndTurn {
            self.give(seat);
        }
    }

    /// Makes the next move, and tells whether there was one.
    pub(crate) fn advance(&mut self) -> bool {
        self.choose().map(|(seat, action)| self.play(seat, action)).is_some()
    }

    fn give(&mut self, seat: Seat) {
        let view = self.state.view(Viewer::Spectator);
        // An open decision such as a discard was sized for the hand as it is.
        if view.decision(seat).is_none() {
            let goods = some_of(view.bank().only(Good::CARDS), self.luck.below(7) as u16, &mut self.luck);
            let gift = Event::GoodsMoved { from: None, to: Some(seat), goods, cause: Cause::Staged };
            self.state.apply(&gift);
            self.events.push(gift);
        }
    }
}

impl fmt::Display for Playout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rules = self.state.rules();
        write!(f, "{:?} for {}, seed {}, with", rules.ruleset(), rules.players(), self.seed)?;
        for (spec, (key, value)) in rules.ruleset().options().iter().zip(rules.options()) {
            if spec.default_value() != *value {
                write!(f, " {key}={value}")?;
            }
        }
        let gifts = if self.generous { "gifts" } else { "no gifts" };
        write!(f, " {gifts}, after move {}", self.moves)?;
        self.latest.map_or(Ok(()), |(seat, action)| write!(f, ", seat {}: {}", seat.index(), arbitrary::text(&action)))
    }
}

/// First a kind of action and then a form, so that a kind with many forms crowds out no other.
fn listed(view: &View<'_>, luck: &mut Luck) -> Action {
    let mut actions = view.legal_actions();
    let mut verbs: Vec<_> = actions.iter().map(Action::verb).collect();
    verbs.dedup();
    let verb = luck.pick(&verbs).expect("a seat with a move has no legal action");
    actions.retain(|action| action.verb() == verb);
    luck.pick(&actions).unwrap()
}

/// A random action that meets one of the viewer's choices.
pub(crate) fn unlisted(view: &View<'_>, luck: &mut Luck) -> Option<Action> {
    let choices = view.choices();
    match choices.get(luck.below(choices.len() as u32) as usize)? {
        Choice::Goods { verb, from, count, .. } => {
            let example = view.legal_actions().into_iter().find(|action| action.verb() == *verb);
            let example = example.unwrap_or_else(|| panic!("no form of {verb} is listed"));
            Some(arbitrary::with_cards(&example, some_of(*from, *count, luck)))
        }
        Choice::Offer { from, kinds, seats, counterable, counter_only, .. } => {
            let give = some_of(*from, 1 + luck.below(2) as u16, luck);
            let take = some_of(Goods::each(2, *kinds - give.kinds()), 1 + luck.below(2) as u16, luck);
            let counter_to = luck.pick(counterable).filter(|_| *counter_only || luck.below(3) > 0);
            let some: Seats = seats.into_iter().filter(|_| counter_to.is_none() && luck.below(2) == 0).collect();
            let offer = OfferTrade { give, take, to: some, counter_to }.into();
            // Tokens and spice come with further rules of trade, which a choice does not describe.
            let is_plain = (give + take).only(Good::RESOURCES | Good::COMMODITIES) == give + take;
            (is_plain || view.allows(&offer)).then_some(offer)
        }
        _ => None,
    }
}

/// `count` of `goods` at random, or all if they are fewer.
fn some_of(mut goods: Goods, count: u16, luck: &mut Luck) -> Goods {
    let mut taken = Goods::NONE;
    for _ in 0..count {
        let kinds: Vec<_> = goods.kinds().into_iter().collect();
        let Some(good) = luck.pick(&kinds) else { break };
        goods[good] -= 1;
        taken[good] += 1;
    }
    taken
}
