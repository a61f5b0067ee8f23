use std::sync::Mutex;

use hexhall_bots::Bot::{self, Easy, Medium, Random};
use hexhall_bots::Simulation;
use hexhall_rules::{Rules, Seat, Value};

use crate::{rules, simulation, totals};

#[test]
fn results_depend_on_the_seed_and_not_on_the_threads() {
    let run = |seed, threads: usize| {
        simulation("base", &[Medium, Easy, Medium], seed).run(20, threads.try_into().unwrap(), |_| {})
    };
    assert_eq!(run(1, 1), run(1, 3));
    assert_eq!(run(1, 1), run(1, 64));
    assert_ne!(run(1, 1), run(2, 1));
}

#[test]
fn each_game_is_reported_once_and_the_seats_rotate() {
    let seen = Mutex::new(Vec::new());
    simulation("base", &[Easy; 3], 1).run(4, 2.try_into().unwrap(), |played| {
        seen.lock().unwrap().push((played.game, played.bot_at(Seat::FIRST)));
    });
    let mut seen = seen.into_inner().unwrap();
    seen.sort_unstable();
    assert_eq!(seen, [(0, 0), (1, 1), (2, 2), (3, 0)]);
}

#[test]
fn medium_beats_random_and_easy_from_every_seat() {
    assert!(totals("base", &[Random, Medium, Random, Random], 40).wins[1] >= 38);
    assert!(totals("base", &[Easy, Easy, Easy, Medium], 40).wins[3] >= 28);
}

#[test]
fn a_game_that_hits_the_turn_limit_is_unfinished_and_nobody_s_win() {
    let out_of_reach = Rules::new("base".parse().unwrap(), 3, &[("victoryPoints".into(), Value::Number(30))]).unwrap();
    let simulation = Simulation::new(out_of_reach.into(), vec![Medium, Easy, Random], 1).unwrap();
    let totals = simulation.run(2, 1.try_into().unwrap(), |_| {});
    assert_eq!((totals.games, totals.unfinished, totals.stuck, totals.wins), (2, 2, 0, vec![0; 3]));
}

#[test]
fn a_simulation_needs_one_bot_for_each_seat() {
    assert!(Simulation::new(rules("base", 4), vec![Random; 3], 1).is_none());
}

#[test]
fn names_are_read_in_any_case_and_a_wrong_one_lists_the_right_ones() {
    for &bot in Bot::ALL {
        assert_eq!(format!(" {} ", bot.to_string().to_uppercase()).parse(), Ok(bot));
    }
    let error = "clever".parse::<Bot>().unwrap_err().to_string();
    assert!(error.contains("clever") && error.contains("random, easy, medium, hard"), "{error}");
}
