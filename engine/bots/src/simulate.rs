//! Bots against each other, without a server.

use std::num::NonZeroUsize;
use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;

use hexhall_rules::action::DeclineOffer;
use hexhall_rules::{Action, EndReason, Rules, Seat, Seats, State, Viewer};

use crate::{Bot, Luck, table};

/// A table of bots, one for each seat of the rules.
///
/// ```
/// use hexhall_bots::{Bot, Simulation};
/// use hexhall_rules::Rules;
/// use hexhall_rules::action::Verb;
///
/// let rules = Rules::new("seafarers-four-islands".parse()?, 3, &[])?;
/// let simulation = Simulation::new(rules.into(), vec![Bot::Medium; 3], 7).ok_or("one bot a seat")?;
///
/// let mut ships = 0;
/// let played = simulation.play(0, |_, _, action| ships += u32::from(action.verb() == Verb::BuildShip));
/// assert!(played.state.ending().is_some() && ships > 0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Simulation {
    rules: Arc<Rules>,
    bots: Vec<Bot>,
    seed: u64,
    /// The bots that trade with no other player.
    refusers: Range<usize>,
}

/// One simulated game.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Played {
    /// Its number.
    pub game: u64,
    /// How it stood at the end. Without an ending it was stuck: a bot had no legal answer.
    pub state: State,
    /// How many actions it took.
    pub actions: u64,
}

/// What some games came to.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Totals {
    /// How many were played.
    pub games: u64,
    /// How many actions they took.
    pub actions: u64,
    /// How many turns they took.
    pub turns: u64,
    /// How many were stuck or hit the turn limit.
    pub unfinished: u64,
    /// How many of those were stuck.
    pub stuck: u64,
    /// How many of the others each bot won, in the order in which the bots were given.
    pub wins: Vec<u64>,
    /// The same by seat, in turn order.
    pub seat_wins: Vec<u64>,
}

impl Played {
    /// Which of the simulation's bots took a seat. They move round by one seat with each game.
    pub fn bot_at(&self, seat: Seat) -> usize {
        let players = self.state.rules().players();
        (seat.index() + (self.game % players as u64) as usize) % players
    }
}

impl Totals {
    fn add(&mut self, played: &Played) {
        self.games += 1;
        self.actions += played.actions;
        self.turns += u64::from(played.state.view(Viewer::Spectator).turn().number);
        self.stuck += u64::from(played.state.ending().is_none());
        match played.state.ending().filter(|ending| ending.reason != EndReason::TurnLimit) {
            Some(ending) => ending.winners.into_iter().for_each(|seat| {
                self.wins[played.bot_at(seat)] += 1;
                self.seat_wins[seat.index()] += 1;
            }),
            None => self.unfinished += 1,
        }
    }
}

impl Simulation {
    /// `None` unless there is one bot for each seat.
    pub fn new(rules: Arc<Rules>, bots: Vec<Bot>, seed: u64) -> Option<Self> {
        (bots.len() == rules.players()).then_some(Self { rules, bots, seed, refusers: 0..0 })
    }

    /// Has some of the bots decline every offer. Their own are declined for them, unheard.
    #[doc(hidden)]
    #[must_use]
    pub fn refusing_trades(self, refusers: Range<usize>) -> Self {
        Self { refusers, ..self }
    }

    /// Plays the games numbered from 0, and shows each to `each` as it ends, in no fixed order. The
    /// result does not depend on the number of threads.
    pub fn run(&self, games: u64, threads: NonZeroUsize, each: impl Fn(&Played) + Sync) -> Totals {
        let none = vec![0; self.bots.len()];
        let totals = Mutex::new(Totals { wins: none.clone(), seat_wins: none, ..Totals::default() });
        let next = AtomicU64::new(0);
        let work = || {
            let numbers = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
            for game in numbers.take_while(|&game| game < games) {
                let played = self.play(game, |_, _, _| {});
                each(&played);
                totals.lock().unwrap_or_else(PoisonError::into_inner).add(&played);
            }
        };
        thread::scope(|scope| {
            for _ in 1..games.min(threads.get() as u64) {
                // The other threads take over the share of one that cannot be started.
                drop(thread::Builder::new().spawn_scoped(scope, work));
            }
            work();
        });
        totals.into_inner().unwrap_or_else(PoisonError::into_inner)
    }

    /// Plays the game with this number, which with the seed decides all of it. `watch` is shown each
    /// action, with the state in which it is taken.
    pub fn play(&self, game: u64, mut watch: impl FnMut(&State, Seat, &Action)) -> Played {
        let mut luck = Luck::new(Luck::new(self.seed).seed() ^ game);
        let mut played = Played { game, state: State::new(self.rules.clone()), actions: 0 };
        let seated: Vec<_> = self.rules.seats().into_iter().map(|seat| self.bots[played.bot_at(seat)]).collect();
        let refusers = self.rules.seats().filter(|seat| self.refusers.contains(&played.bot_at(seat)));
        let (state, mut scratch) = (&mut played.state, Vec::new());
        state.start(&mut luck, &mut Vec::new());
        while let Some(seat) = table::mover(state)
            && let (view, refusal) = (state.view(Viewer::Seat(seat)), refusal(state, seat, refusers))
            && let Some(action) =
                refusal.as_ref().or_else(|| seated[seat.index()].decide(&view, &mut luck, &mut scratch))
            && let Ok(checked) = state.check(seat, action)
        {
            watch(state, seat, action);
            state.play_unrecorded(checked, &mut luck);
            played.actions += 1;
        }
        played
    }
}

/// A seat's answer to the first open offer, if either side trades with nobody.
#[inline]
fn refusal(state: &State, seat: Seat, refusers: Seats) -> Option<Action> {
    let offer = state.view(Viewer::Spectator).offers().first().filter(|offer| offer.pending().contains(seat))?;
    (refusers.contains(seat) || refusers.contains(offer.seat)).then_some(DeclineOffer { offer: offer.id }.into())
}
