//! Do ratings find out who is strong? Only the games' places are simulated here: the pairing, the
//! K-factors, the formula and the default queue's settings are the server's.

use std::{f64::consts, time::Duration};

use hexhall_ladder::Rating;
use hexhall_table::{Entrant, rating_changes};
use rand::{RngExt, SeedableRng, rngs::StdRng};
use uuid::Uuid;

use super::{Apart, Candidate, pair};
use crate::config::tests::read;

const PLAYERS: usize = 1000;
const GAMES: u32 = 50;
/// About eight players arrive each second, so that pairing has little choice, as on a quiet server.
const SECONDS_BETWEEN_GAMES: std::ops::Range<u64> = 60..180;

struct Player {
    /// In Elo points.
    strength: f64,
    rating: Rating,
    games: u32,
    /// The second at which they next enter the queue.
    arrival: u64,
}

/// The rank correlation of rating with strength, where strengths have this standard deviation.
fn simulate(deviation: f64, seed: u64) -> f64 {
    let mut rng = StdRng::seed_from_u64(seed);
    let config = read("{}").unwrap();
    let queue = config.queue("base-4").unwrap();
    let newcomer = |_| Player {
        strength: deviation * normal(&mut rng),
        rating: Rating::START,
        games: 0,
        arrival: rng.random_range(0..SECONDS_BETWEEN_GAMES.end),
    };
    let mut players: Vec<Player> = (0..PLAYERS).map(newcomer).collect();

    for now in 0.. {
        let mut waiting: Vec<usize> = (0..PLAYERS).filter(|&index| players[index].games < GAMES).collect();
        if waiting.len() < queue.seats {
            break;
        }
        waiting.retain(|&index| players[index].arrival <= now);
        waiting.sort_by_key(|&index| players[index].arrival);
        let candidate = |&index: &usize| Candidate {
            player: Uuid::from_u128(index as u128),
            rating: players[index].rating.for_seat().hundredths,
            waited: Duration::from_secs(now - players[index].arrival),
        };
        let candidates: Vec<Candidate> = waiting.iter().map(candidate).collect();
        for game in pair(&candidates, queue.seats, queue.window, &Apart::default()) {
            let seated: Vec<usize> = game.iter().map(|&index| waiting[index]).collect();
            play(&mut players, &seated, now, &mut rng);
        }
    }
    let short = players.iter().filter(|player| player.games < GAMES).count();
    assert!(short < queue.seats, "{short} players were left waiting");

    let strengths = ranks(&players, |player| player.strength);
    let ratings = ranks(&players, |player| player.rating.for_seat().hundredths.into());
    let squares: f64 = strengths.iter().zip(&ratings).map(|(a, b)| (a - b).powi(2)).sum();
    1.0 - 6.0 * squares / (PLAYERS.pow(3) - PLAYERS) as f64
}

/// Places go by strength plus Gumbel luck, which gives each pair exactly Elo's odds.
fn play(players: &mut [Player], seated: &[usize], now: u64, rng: &mut StdRng) {
    let mut luck = || -400.0 / consts::LN_10 * (-rng.random::<f64>().ln()).ln();
    let showings: Vec<f64> = seated.iter().map(|&index| players[index].strength + luck()).collect();
    let entrant = |(&index, own): (&usize, &f64)| {
        let seat = players[index].rating.for_seat();
        let place = 1 + showings.iter().filter(|&other| other > own).count() as i32;
        Entrant::new(seat, place)
    };
    let entrants: Vec<Entrant> = seated.iter().zip(&showings).map(entrant).collect();
    for (&index, change) in seated.iter().zip(rating_changes(&entrants)) {
        let player = &mut players[index];
        player.rating = player.rating.after(change);
        player.games += 1;
        player.arrival = now + rng.random_range(SECONDS_BETWEEN_GAMES);
    }
}

fn normal(rng: &mut StdRng) -> f64 {
    (-2.0 * (1.0 - rng.random::<f64>()).ln()).sqrt() * (consts::TAU * rng.random::<f64>()).cos()
}

fn ranks(players: &[Player], by: impl Fn(&Player) -> f64) -> Vec<f64> {
    let mut sorted: Vec<f64> = players.iter().map(&by).collect();
    sorted.sort_by(f64::total_cmp);
    players.iter().map(|player| sorted.partition_point(|&other| other < by(player)) as f64).collect()
}

#[test]
fn after_fifty_games_each_ratings_rank_a_thousand_players_by_strength() {
    let [narrow, usual, wide] = [100.0, 200.0, 300.0].map(|deviation| simulate(deviation, 1));
    println!("Rank correlation at deviations of 100, 200 and 300: {narrow:.3}, {usual:.3}, {wide:.3}");
    assert!(usual >= 0.9, "{usual}");
}
