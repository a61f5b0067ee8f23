//! Playtests, through the crate's public interface.

#![allow(clippy::unwrap_used, reason = "a test that cannot go on can only fail")]

use hexhall_bots::Bot;
use hexhall_playtest::{Plan, Report, Target};
use hexhall_rules::{Ruleset, Value};

fn plan(ruleset: &str, sweeps: &[&str], games: u64) -> Plan {
    let mut plan = Plan::new(ruleset.parse().unwrap());
    plan.sweeps = sweeps.iter().map(|sweep| sweep.parse().unwrap()).collect();
    plan.games = games;
    plan
}

fn run(plan: Plan) -> Report {
    plan.prepare().unwrap().run(2.try_into().unwrap(), || {})
}

/// The values in the CSV's lines that hold `columns`.
fn figures(report: &Report, columns: &str) -> Vec<f64> {
    let value = |line: &str| line.rsplit(',').nth(3).unwrap().parse().unwrap();
    report.csv().lines().filter(|line| line.contains(columns)).map(value).collect()
}

fn sum(report: &Report, columns: &str) -> f64 {
    (figures(report, columns).iter().sum::<f64>() * 100.0).round() / 100.0
}

fn sets(plan: Plan) -> Vec<String> {
    let summary = run(plan).to_string();
    summary.lines().skip(1).map(|line| line.rsplit("  ").next().unwrap().to_owned()).collect()
}

#[test]
fn a41_both_formats_are_played_in_all_seat_orders_and_their_mean_meets_the_targets() {
    assert_eq!(plan("artisan", &[], 25).prepare().unwrap().games(), 2 * 30);
    let report = run(plan("artisan", &[], 25));
    assert_eq!([",2,bot_wins", ",3,bot_wins", ",all,bot_wins"].map(|kind| sum(&report, kind)), [150.0, 100.0, 125.0]);
    assert_eq!([",2,seat_wins", ",3,seat_wins", ",3,ending"].map(|kind| sum(&report, kind)), [100.0; 3]);
    assert_eq!(figures(&report, ",3,row_completions").len(), 11);

    let rates = figures(&report, ",all,bot_wins");
    let miss = (rates[0] - 40.0) + (35.0 - rates[1]) + (50.0 - rates[2]);
    assert!((figures(&report, ",miss,")[0] - miss).abs() < 0.01);
}

#[test]
fn a41_shared_wins_are_split() {
    let mut plan = plan("artisan", &["rounds=1"], 20);
    plan.bots = vec![Bot::ARTISANS[0]];
    let report = run(plan);
    assert_eq!(figures(&report, ",2,ending,round_limit"), [100.0]);
    assert_eq!(figures(&report, ",2,bot_wins"), [50.0]);
}

#[test]
fn a42_as_written_building_outruns_the_rows() {
    let report = run(plan("artisan", &[], 120));
    let rates = figures(&report, ",all,bot_wins");
    assert!(rates[0] > 75.0 && rates[1] < 20.0 && rates[1] < rates[2], "{rates:?}");
    assert!(figures(&report, "length,rounds").iter().all(|&rounds| rounds < 5.0));
}

#[test]
fn tiles_are_counted_as_drafted_or_as_produced() {
    let mut builders = plan("artisan", &["rounds=2"], 4);
    builders.bots = vec![Bot::ARTISANS[0]];
    let report = run(builders);
    assert_eq!(figures(&report, "tiles,drafted"), [40.0, 56.0]);
    assert_eq!(figures(&report, "tiles,produced"), [0.0, 0.0]);
    let produced = figures(&run(plan("artisan", &["yieldByDots"], 12)), ",2,tiles,produced");
    assert!(0.0 < produced[0] && produced[0] < produced[1], "{produced:?}");
}

#[test]
fn the_seed_decides_the_report_and_the_threads_do_not() {
    let csv = |seed, threads: usize| {
        let mut plan = plan("artisan", &["cityYield=2,3"], 6);
        plan.seed = seed;
        plan.prepare().unwrap().run(threads.try_into().unwrap(), || {}).csv()
    };
    assert_eq!(csv(1, 1), csv(1, 5));
    assert_ne!(csv(1, 1), csv(2, 1));
}

#[test]
fn sweeps_combine_or_go_one_at_a_time_and_no_set_is_played_twice() {
    let mut plan = plan("artisan", &[" City_Yield = 2-3, 3,", "startingtiles"], 1);
    assert_eq!(
        sets(plan.clone()),
        [(2, false), (2, true), (3, false), (3, true)]
            .map(|(city, tiles)| format!("cityYield={city} startingTiles={tiles}"))
    );
    plan.one_at_a_time = true;
    assert_eq!(sets(plan.clone()), ["baseline", "cityYield=3", "startingTiles=true"]);
    plan.options.push(("city-yield".to_owned(), Value::Number(3)));
    assert_eq!(sets(plan), ["baseline", "cityYield=2", "startingTiles=true"]);
}

#[test]
fn a_price_keeps_its_commas() {
    let mut plan = plan("harvest", &["outpostUpgradeCost=1 wheat, 2 ore; 1 wool", "victoryPoints=4"], 1);
    plan.bots = vec![Bot::Easy];
    assert!(run(plan).csv().contains(",\"1 grain, 2 ore\",4,4,seat_wins,0,"));
}

#[test]
fn every_ruleset_has_a_report_that_stands_alone() {
    for ruleset in Ruleset::all() {
        let mut plan = plan(ruleset.id(), &["victoryPoints=5"], 1);
        plan.bots = vec![Bot::ARTISANS[2]];
        let html = run(plan).html();
        assert!(html.contains("Win rate by seat") && html.contains("Game length"), "{ruleset:?}");
        for unwanted in ["NaN", "inf%", "stuck", "<script", "http", "src=", "url(", " & "] {
            assert!(!html.contains(unwanted), "{ruleset:?} has {unwanted}");
        }
    }
}

#[test]
fn a_long_sweep_shows_the_sets_closest_to_the_targets_and_keeps_all_in_the_csv() {
    let report = run(plan("artisan", &["victoryPoints=3..23", "rounds=1..2"], 1));
    let least = figures(&report, ",miss,").into_iter().fold(f64::MAX, f64::min);
    assert_eq!(figures(&report, ",miss,").len(), 42);
    assert!(report.to_string().lines().nth(1).unwrap().contains(&format!("{least:.1}  victoryPoints")));
    assert!(report.to_string().ends_with("40 option sets of 42 that come closest to the targets. The CSV has all.\n"));
}

#[test]
fn a_mistake_is_named_before_any_game_is_played() {
    let refusal = |plan: Plan| plan.prepare().unwrap_err().to_string();
    for (sweeps, expected) in [
        (&["colour=red"][..], "no option \"colour\""),
        (&["rounds=8,99"], "from 1 to 30"),
        (&["rounds=9..6"], "from 1 to 30"),
        (&["rounds="], "name the values of rounds"),
        (&["rounds=1", "Rounds=2"], "swept twice"),
        (&["rounds", "victoryPoints", "maxRow"], "at most 2000"),
    ] {
        assert!(refusal(plan("artisan", sweeps, 1)).contains(expected), "{sweeps:?}");
    }
    let edits: [(fn(&mut Plan), _); 5] = [
        (|plan| plan.games = 0, "from 1 to 10000000"),
        (|plan| plan.players = vec![2, 5], "2 to 4 players"),
        (|plan| plan.players.clear(), "number of players"),
        (|plan| plan.bots = vec![Bot::Easy, Bot::Easy], "each once"),
        (|plan| plan.targets.push("easy=1-2".parse().unwrap()), "easy has a target"),
    ];
    for (edit, expected) in edits {
        let mut plan = plan("artisan", &[], 1);
        edit(&mut plan);
        assert!(refusal(plan).contains(expected), "{expected}");
    }
}

#[test]
fn a_target_is_read_as_people_write_it() {
    for text in ["hybrid=50-60", " Hybrid = 50% – 60 %", "hybrid=50..60"] {
        assert_eq!(text.parse::<Target>().unwrap().to_string(), "hybrid=50-60");
    }
    for text in ["hybrid", "hybrid=60-50", "hybrid=NaN", "hybrid=0-101", "nobody=1-2"] {
        assert!(text.parse::<Target>().is_err(), "{text}");
    }
}
