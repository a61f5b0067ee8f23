//! A seed gives the same game as it did when `seeded.txt` was written.
//!
//! A line's digests cover every event, every choice and every timeout move of its games, and some of
//! their lists of legal actions and guesses at the hidden cards. A change that is meant to alter
//! games replaces the lines that the failure prints.

use std::fmt::Debug;
use std::hash::Hasher;
use std::sync::Arc;

use fnv::FnvHasher;
use hexhall_bots::{Bot, Luck};
use hexhall_rules::{Card, Event, Rules, Ruleset, State, View, Viewer};

use crate::{rules, varied};

/// `random` can take ten times as many, with nothing new in them.
const MOST_ACTIONS: u64 = 1500;

#[derive(Default)]
struct Digest(FnvHasher);

impl Digest {
    fn add(&mut self, value: impl Debug) {
        self.0.write(format!("{value:?}").as_bytes());
    }

    fn add_events(&mut self, events: &mut Vec<Event>) {
        for event in events.drain(..) {
            match event {
                Event::Noted(note) => self.add(note.to_string()),
                fact => self.add(fact),
            }
        }
    }

    fn add_guess(&mut self, view: &View<'_>, luck: &mut Luck) {
        let guess = view.sample(&mut |bound| luck.below(bound));
        let all = guess.view(Viewer::Omniscient);
        for seat in view.rules().seats() {
            self.add(all.hand(seat));
            self.add(Card::ALL.iter().filter(|&&card| all.held(seat, card) != Some(0)).collect::<Vec<_>>());
        }
    }
}

fn digest(rules: Arc<Rules>, bot: Bot, seed: u64) -> String {
    let (mut state, mut luck, mut events) = (State::new(rules.clone()), Luck::new(seed), Vec::new());
    let mut digest = Digest::default();
    state.start(&mut luck, &mut events);
    for step in 0..MOST_ACTIONS {
        let Some(awaited) = state.awaited().first() else { break };
        let mut others = (rules.seats() - state.awaited()).into_iter();
        let seat = others.find(|&seat| state.view(Viewer::Seat(seat)).has_move()).unwrap_or(awaited);
        let view = state.view(Viewer::Seat(seat));
        let action = bot.choose(&view, luck.below(u32::MAX).into()).unwrap();
        digest.add((action, view.fallback()));
        if step % 10 == 0 {
            digest.add(view.legal_actions());
            digest.add_guess(&state.view(Viewer::Spectator), &mut luck);
        }
        state.play(state.check(seat, &action).unwrap(), &mut luck, &mut events);
        digest.add_events(&mut events);
    }
    format!("{:08x}", digest.0.finish() >> 32)
}

/// `random` and `medium` with the usual options, and then twice each with drawn ones.
fn line(ruleset: &'static Ruleset, players: usize) -> String {
    let seed = ruleset.id().bytes().map(u64::from).sum::<u64>() * 10 + players as u64;
    let mut luck = Luck::new(seed);
    let games = (0..6).map(|game| {
        let rules = if game < 2 { rules(ruleset.id(), players) } else { varied(ruleset, players, &mut luck) };
        digest(rules, [Bot::Random, Bot::Medium][game % 2], seed + game as u64)
    });
    format!("{} {players} {}", ruleset.id(), games.collect::<Vec<_>>().join(" "))
}

#[test]
fn a_seed_gives_the_recorded_game_in_every_ruleset_at_every_table_size() {
    let recorded: Vec<_> = include_str!("seeded.txt").lines().collect();
    let tables = Ruleset::all().iter().flat_map(|ruleset| ruleset.players().map(move |players| (ruleset, players)));
    let played: Vec<_> = tables.map(|(ruleset, players)| line(ruleset, players)).collect();
    let changed: Vec<_> = played.iter().map(String::as_str).filter(|line| !recorded.contains(line)).collect();
    assert!(changed.is_empty(), "these lines are not in seeded.txt:\n{}\n", changed.join("\n"));
    assert_eq!(played.len(), recorded.len());
}
