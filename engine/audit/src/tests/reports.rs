//! Reports and replays, against the games that they tell of.

use hexhall_proto::v1::event::Kind;
use hexhall_proto::v1::{CardsMoved, Record};
use hexhall_rules::{Cause, Event, Ruleset, Viewer};
use hexhall_table::Audience;

use super::games::{GAME, Played};
use crate::{replay, report};

fn kinds(records: &[Record]) -> impl Iterator<Item = &Kind> {
    records.iter().flat_map(|record| &record.events).filter_map(|event| event.kind.as_ref())
}

fn moved(records: &[Record], cause: &str, wanted: impl Fn(&CardsMoved) -> bool) -> i32 {
    let counts = kinds(records).map(|kind| match kind {
        Kind::CardsMoved(moved) if moved.cause == cause && wanted(moved) => moved.count,
        _ => 0,
    });
    counts.sum()
}

#[test]
fn a_report_counts_what_the_log_holds() {
    let game = Played::to_the_end("base", 4, 3, 3);
    let (records, result) = (game.records(), game.table.result().unwrap());
    let report = report(&game.table, &records).unwrap();

    let rolls = kinds(&records).filter(|kind| matches!(kind, Kind::DiceRolled(_))).count();
    assert_eq!(report.dice.unwrap().rolls as usize, rolls);
    for seat in &report.seats {
        assert_eq!(seat.income, moved(&records, "production", |moved| moved.to == Some(seat.seat)));
        assert_eq!(seat.discarded, moved(&records, "discard", |moved| moved.from == Some(seat.seat)));
    }
    assert_eq!(report.pairs.len(), 12);
    for pair in &report.pairs {
        let between = |moved: &CardsMoved| (moved.from, moved.to) == (Some(pair.from), Some(pair.to));
        assert_eq!(pair.stolen, moved(&records, "theft", between));
        assert_eq!(pair.traded.values().sum::<i32>(), moved(&records, "player_trade", between));
    }
    assert_eq!(report.points[0].points, [2, 2, 2, 2]);
    let last = &report.points.last().unwrap().points;
    assert!(result.standings.iter().all(|standing| last[standing.seat as usize] == standing.points));
}

#[test]
fn a_running_games_report_has_no_hidden_points() {
    let points = |game: &Played, viewer| {
        let state = game.table.state().unwrap();
        state.rules().seats().into_iter().map(|seat| state.view(viewer).points(seat)).collect::<Vec<_>>()
    };
    let with_a_hidden_point = |seed| {
        let mut game = Played::start("base", 3, seed, 1);
        while !game.table.is_over() && points(&game, Viewer::Spectator) == points(&game, Viewer::Omniscient) {
            game.step();
        }
        Some(game).filter(|game| !game.table.is_over())
    };
    let game = (0..20).find_map(with_a_hidden_point).unwrap();
    let report = report(&game.table, &game.records()).unwrap();
    assert_eq!(report.points.last().unwrap().points, points(&game, Viewer::Spectator));
}

#[test]
fn a_replay_names_a_stolen_card_only_to_those_who_saw_it() {
    let thefts = |audience| {
        let mut thefts = Vec::new();
        let keep = |line: &str| thefts.extend(line.split_once(" stole 1 ").map(|(_, rest)| rest.to_owned()));
        replay(&GAME, audience, keep).unwrap();
        thefts
    };
    let (open, watched) = (thefts(Audience::OpenHands), thefts(Audience::Spectator));
    assert!(!open.is_empty() && open.len() == watched.len());
    assert!(open.iter().all(|theft| !theft.starts_with("card")));
    assert!(watched.iter().all(|theft| theft.starts_with("card from ")));
}

/// What the report expects of the number that came up is what that number then paid, unless an
/// Epidemic, which belongs to the card and not to the number, cut it.
#[test]
fn in_every_ruleset_a_number_pays_what_was_expected_of_it() {
    let produced = |events: &[Event]| -> Vec<Event> {
        events
            .iter()
            .filter(|event| matches!(event, Event::GoodsMoved { cause: Cause::Production, .. }))
            .copied()
            .collect()
    };
    let total = |events: &[Event]| -> i32 {
        let count = |event: &Event| if let Event::GoodsMoved { goods, .. } = event { goods.total().into() } else { 0 };
        events.iter().map(count).sum()
    };
    let mut compared = 0;
    for ruleset in Ruleset::all() {
        let players = 3.clamp(*ruleset.players().start(), *ruleset.players().end());
        let mut game = Played::start(ruleset.id(), players, 4, 4);
        while !game.table.is_over() && game.table.version() < 150 {
            let mut state = game.table.state().unwrap().clone();
            game.step();
            let record = game.last_record();
            let events: Vec<_> =
                record.events.iter().filter_map(|event| hexhall_wire::event_from(event).ok()).collect();
            // A roll that opens a decision is paid later, and perhaps after other changes.
            let is_roll = |event: &Event| matches!(event, Event::DiceRolled { .. } | Event::EventCardRevealed { .. });
            let Some(roll) = events.iter().rposition(is_roll).filter(|_| !produced(&events).is_empty()) else {
                continue;
            };
            events[..=roll].iter().for_each(|event| state.apply(event));
            let sum = state.view(Viewer::Spectator).turn().dice.unwrap().iter().sum();
            let (expected, paid) = (produced(&state.if_rolled(sum)), produced(&events));
            let place = format!("{}, record {}", ruleset.id(), record.version);
            let is_epidemic = |kind: &Kind| matches!(kind, Kind::EventCardRevealed(event) if event.card == "epidemic");
            if kinds(std::slice::from_ref(&record)).any(is_epidemic) {
                assert!(total(&paid) <= total(&expected), "{place}");
                continue;
            }
            assert_eq!(expected, paid, "{place}");
            compared += 1;
        }
        let report = report(&game.table, &game.records()).unwrap();
        assert!(
            report.points.len() > 2 && report.seats.iter().any(|seat| seat.income > 0),
            "{}: {report:?}",
            ruleset.id()
        );
    }
    assert!(compared > 5 * Ruleset::all().len(), "only {compared} rolls were compared");
}
