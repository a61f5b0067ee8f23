//! Written once, for every ruleset that is ever added.

use std::collections::BTreeSet;
use std::sync::Arc;

use hexhall_bots::{Bot, Luck, analysis};
use hexhall_rules::action::{Pass, Verb};
use hexhall_rules::{Card, EndReason, Event, Rules, Ruleset, State, Viewer, Zone};

use crate::{simulation, totals, varied};

#[test]
fn medium_wins_a_game_of_every_ruleset_at_every_table_size() {
    for ruleset in Ruleset::all() {
        for players in ruleset.players() {
            let totals = totals(ruleset.id(), &vec![Bot::Medium; players], 1);
            assert_eq!(totals.unfinished, 0, "{ruleset:?} for {players}");
        }
    }
}

#[test]
fn every_bot_moves_legally_and_by_its_view_alone() {
    for ruleset in Ruleset::all() {
        let players = *ruleset.players().start().max(&3);
        let bots: Vec<_> = [Bot::Medium, Bot::Easy, Bot::Random].into_iter().cycle().take(players).collect();
        let (mut luck, mut step) = (Luck::new(5), 0);
        let played = simulation(ruleset.id(), &bots, 2).play(0, |state, seat, _| {
            step += 1;
            let asked = Bot::ALL.iter().filter(|&&bot| match bot {
                Bot::Hard => step % 400 == 19,
                Bot::Expert => step == 3 || step % 80 == 39,
                _ => step % 20 == 19,
            });
            for bot in asked {
                let view = state.view(Viewer::Seat(seat));
                let action = bot.choose(&view, step).unwrap();
                assert!(view.allows(&action), "{bot} in {ruleset:?}: {action:?}");
                let lookalike = view.sample(&mut |bound| luck.below(bound));
                assert_eq!(bot.choose(&lookalike.view(Viewer::Seat(seat)), step), Some(action), "{bot} in {ruleset:?}");
            }
        });
        assert!(played.state.ending().is_some(), "{ruleset:?} is stuck");
        for bot in Bot::ALL {
            assert_eq!(bot.choose(&played.state.view(Viewer::Spectator), 0), None);
        }
    }
}

/// What has not yet been seen in play.
struct Unseen {
    verbs: BTreeSet<Verb>,
    cards: BTreeSet<Card>,
}

impl Unseen {
    fn could_occur(&self, rules: &Rules) -> bool {
        self.verbs.iter().any(|&verb| rules.has(verb)) || self.cards.iter().any(|&card| rules.copies(card) > 0)
    }

    /// One game of `medium` bots. Like a person who looks away, the last seat answers no offer, and
    /// passes where it can.
    fn watch(&mut self, rules: Arc<Rules>, seed: u64) {
        let (mut state, mut luck, mut events) = (State::new(rules.clone()), Luck::new(seed), Vec::new());
        state.start(&mut luck, &mut events);
        while let Some(awaited) = state.awaited().first() {
            let attentive = rules.seats().into_iter().take(rules.players() - 1);
            let mut others = attentive.filter(|&seat| !state.awaited().contains(seat));
            let seat = others.find(|&seat| state.view(Viewer::Seat(seat)).has_move()).unwrap_or(awaited);
            let view = state.view(Viewer::Seat(seat));
            let passes = seat.index() + 1 == rules.players() && view.allows(&Pass.into());
            let action =
                if passes { Pass.into() } else { Bot::Medium.choose(&view, luck.below(u32::MAX).into()).unwrap() };
            events.clear();
            state.play(state.check(seat, &action).unwrap(), &mut luck, &mut events);
            self.verbs.remove(&action.verb());
            let is_discard = action.verb().name().starts_with("discard");
            for event in &events {
                if let Event::CardMoved { card, to: Zone::FaceUp(_) | Zone::Bottom | Zone::Spent | Zone::Out, .. } =
                    event
                    && !is_discard
                {
                    self.cards.remove(card);
                }
            }
        }
        assert_ne!(state.ending().unwrap().reason, EndReason::TurnLimit, "{rules:?}, seed {seed}");
    }
}

#[test]
fn medium_takes_every_kind_of_action_and_plays_every_card() {
    let mut unseen = Unseen { verbs: Verb::ALL.iter().copied().collect(), cards: Card::ALL.iter().copied().collect() };
    let mut luck = Luck::new(0);
    // Only the rules in which something is still to be seen are played, so few of these games are.
    for seed in 0..300 {
        for ruleset in Ruleset::all() {
            let players = ruleset.players().cycle().nth(seed as usize).unwrap();
            let rules = varied(ruleset, players, &mut luck);
            if unseen.could_occur(&rules) {
                unseen.watch(rules, seed);
            }
        }
    }
    assert!(unseen.verbs.is_empty() && unseen.cards.is_empty(), "never seen: {:?} {:?}", unseen.verbs, unseen.cards);
}

#[test]
fn the_analysis_judges_a_move_by_its_view_alone_and_its_chances_add_up() {
    for ruleset in Ruleset::all() {
        let (mut luck, mut step) = (Luck::new(5), 0);
        simulation(ruleset.id(), &vec![Bot::Medium; *ruleset.players().end()], 3).play(0, |state, seat, action| {
            step += 1;
            if step % 300 == 77 {
                let lookalike = state.view(Viewer::Seat(seat)).sample(&mut |bound| luck.below(bound));
                let [real, other] = [state, &lookalike].map(|state| {
                    let judged = analysis::judge(&state.view(Viewer::Seat(seat)), action, &mut Luck::new(step));
                    judged.map(|judged| (judged.better, judged.cost.to_bits()))
                });
                assert_eq!(real, other, "{ruleset:?}");
                assert!((analysis::win_chances(state).iter().sum::<f32>() - 1.0).abs() < 1e-4, "{ruleset:?}");
            }
        });
    }
}
