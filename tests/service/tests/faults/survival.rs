//! Games under a seeded series of faults. `FAULT_GAMES` and `FAULT_SEED` choose another run.
//!
//! The seed fixes the order of the faults and the players' choices. Dice and timing still vary.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    env,
    time::Duration,
};

use futures::future::join_all;
use rand::{RngExt, SeedableRng, rngs::StdRng, seq::SliceRandom};
use tokio::time::sleep;

use crate::{
    checks,
    deployment::Deployment,
    fault::{DECISION_SECONDS, Fault, faults},
    player::Player,
    postgres::Postgres,
};

struct Run {
    service: Deployment,
    seed: u64,
    games: u64,
    started: Cell<u64>,
    struck: RefCell<BTreeMap<Fault, usize>>,
    /// The longest that the service took to work again after each kind of fault.
    recoveries: RefCell<BTreeMap<Fault, Duration>>,
    over: Cell<bool>,
}

#[tokio::test]
async fn no_move_is_lost_or_repeated_and_nobody_is_timed_out_while_nodes_postgres_and_connections_fail() {
    let run = Run {
        service: Deployment::with_clock(Postgres::start().await, DECISION_SECONDS).await,
        seed: setting("FAULT_SEED", 1),
        games: setting("FAULT_GAMES", 4).max(2),
        started: Cell::new(0),
        struck: RefCell::default(),
        recoveries: RefCell::default(),
        over: Cell::new(false),
    };
    let play = async {
        let tables = (run.games / 2).clamp(3, 16);
        let players = join_all((0..tables).map(|_| run.play_games())).await;
        run.over.set(true);
        players.into_iter().flatten().collect::<Vec<_>>()
    };
    let (mut players, ()) = tokio::join!(play, run.inject_faults());
    println!(
        "seed {}: {} games, {} acknowledged moves, faults {:?}, slowest recoveries {:.1?}",
        run.seed,
        run.started.get(),
        run.service.moves.get(),
        run.struck.borrow(),
        run.recoveries.borrow(),
    );
    checks::all(&run.service, &mut players).await;
    run.service.into_postgres().stop().await;
}

impl Run {
    /// Plays ranked and casual games in turn, until there are enough and every fault has struck.
    async fn play_games(&self) -> Vec<Player> {
        let (service, mut everyone) = (&self.service, Vec::new());
        while self.started.get() < self.games || self.struck.borrow().len() < faults(&service.postgres()).len() {
            let game = self.started.replace(self.started.get() + 1);
            let seeds = [0, 1, 2].map(|seat| (self.seed << 32) + 3 * game + seat);
            let finish = async |mut player: Player| {
                player.play_to_the_end(service).await;
                player
            };
            everyone.extend(if game.is_multiple_of(2) {
                // The queue may well seat these three at different tables.
                let ranked = async |seed| finish(Player::ranked(service, seed).await).await;
                join_all(seeds.map(ranked)).await
            } else {
                let players = Player::casual(service, [seeds[0], seeds[1]]).await;
                join_all(players.into_iter().map(finish)).await
            });
        }
        everyone
    }

    /// Faults are paced by moves and not by time, so that a slow machine gets no more of them.
    async fn inject_faults(&self) {
        let mut random = StdRng::seed_from_u64(self.seed);
        let (mut faults, moves) = (faults(&self.service.postgres()), &self.service.moves);
        loop {
            faults.shuffle(&mut random);
            for &fault in &faults {
                let due = moves.get() + random.random_range(1..20 + self.games.min(100) as usize);
                if !(self.until(|| moves.get() >= due).await && self.inject(fault).await) {
                    return;
                }
                *self.struck.borrow_mut().entry(fault).or_default() += 1;
            }
        }
    }

    /// Says whether the fault struck before the games were over.
    async fn inject(&self, fault: Fault) -> bool {
        let service = &self.service;
        if let Fault::Cut(commit, fate) = fault {
            service.proxy.arm(commit, fate);
            let struck = self.until(|| !service.proxy.is_armed()).await;
            service.proxy.disarm();
            return struck;
        }
        let took = fault.strike(service).await;
        let mut recoveries = self.recoveries.borrow_mut();
        let slowest = recoveries.entry(fault).or_default();
        *slowest = took.max(*slowest);
        true
    }

    /// Says whether `wanted` came to hold before the games were over.
    async fn until(&self, wanted: impl Fn() -> bool) -> bool {
        while !wanted() && !self.over.get() {
            sleep(Duration::from_millis(10)).await;
        }
        !self.over.get()
    }
}

pub(crate) fn setting(name: &str, default: u64) -> u64 {
    env::var(name).map_or(default, |text| {
        let number = text.trim().parse();
        number.unwrap_or_else(|_| panic!("{name} must be a whole number, not {text:?}"))
    })
}
