//! Pauses for a lone player, automatic passes, and what resigning would do.

use hexhall_proto::v1::{self as pb, AutoPass, CreateCommand, GameStatus, Resignation};
use hexhall_table::{Audience, Command, Duty, Order, Table};
use time::Duration;

use crate::sitting::{Sitting, casual, person};

fn paused(mut sitting: Sitting) -> Sitting {
    while !sitting.table.chairs()[0].has_left() {
        sitting.wait();
    }
    sitting
}

fn you(sitting: &Sitting) -> pb::You {
    sitting.table.game(Audience::Player(person(0))).you.unwrap()
}

/// As an audit does.
fn decides_the_same_again(sitting: &Sitting) {
    let mut table = sitting.log[0].table.clone();
    for live in &sitting.log[1..] {
        assert!(table.decide(&Order::of(&live.record).unwrap()).unwrap().unwrap().body == live.body);
        table = Table::fold(Some(table), Some(sitting.seed), &live.body, live.table.link()).unwrap().0;
        assert!(table.chairs() == live.table.chairs());
    }
}

#[test]
fn a_game_waits_for_its_only_person_who_goes_on_where_they_were() {
    for sitting in [Sitting::new(casual(1)), Sitting::new(casual(1)).after_setup()] {
        let mut sitting = paused(sitting);
        let game = sitting.table.game(Audience::Spectator);
        assert_eq!((game.status(), &game.awaited_seats[..]), (GameStatus::Playing, &[0][..]));
        assert!(game.expire_time.is_some());
        assert_eq!(sitting.table.next_duty(), Some((sitting.now + Duration::days(7), Duty::Expire)));
        assert_eq!(sitting.give(None, Command::Expire(pb::ExpireCommand {})), Err("NOT_DUE"));

        sitting.now += Duration::days(6);
        sitting.by(0, Command::Reclaim(pb::ReclaimCommand {})).unwrap();
        assert_eq!(you(&sitting).decision_id, Some(game.decisions[0].id));
        assert_eq!(sitting.table.chairs()[0].deadline(), Some(sitting.now + Duration::seconds(10)));
        sitting.step(&[0]);
        decides_the_same_again(&sitting);
    }
}

#[test]
fn a_pause_that_runs_out_ends_the_game() {
    let mut sitting = paused(Sitting::new(casual(1)).after_setup());
    sitting.wait();
    assert_eq!(sitting.table.result().unwrap().reason, "abandoned");
    decides_the_same_again(&sitting);
}

#[test]
fn a_player_is_told_what_resigning_would_do() {
    for (mut sitting, told, status) in [
        (Sitting::new(casual(2)), Resignation::CallsOff, GameStatus::Aborted),
        (Sitting::new(casual(2)).after_setup(), Resignation::BotTakesOver, GameStatus::Playing),
        (Sitting::new(casual(1)).after_setup(), Resignation::EndsGame, GameStatus::Finished),
    ] {
        assert_eq!(you(&sitting).resignation(), told);
        sitting.resign(0);
        assert_eq!((sitting.table.status(), you(&sitting).resignation), (status, None));
    }
}

/// For each of seat 0's first special build slots: whether it could build, and whether it was asked.
fn slots(when: AutoPass) -> Vec<(bool, bool)> {
    let mut command = CreateCommand { players: 6, ..casual(1) };
    command.occupants.resize(6, command.occupants[3].clone());
    let mut sitting = Sitting::new(command).after_setup();
    let before = sitting.table.game(Audience::Spectator);
    sitting.by(0, Command::SetAutoPass(pb::SetAutoPassCommand { when: when.into() })).unwrap();
    assert!(when == AutoPass::Never || sitting.table.events(Audience::Spectator).is_empty());
    assert_eq!(sitting.table.game(Audience::Spectator).seats, before.seats);

    let mut slots = Vec::new();
    while slots.len() < 100 {
        let decision = sitting.table.game(Audience::Spectator).decisions.remove(0);
        if decision.seat == 0 && decision.kind == "special_build" {
            let asked = !matches!(sitting.table.next_duty(), Some((_, Duty::AutoPass(_))));
            slots.push((sitting.legal_actions(0).len() > 1, asked));
        }
        sitting.step(&[0]);
    }
    decides_the_same_again(&sitting);
    assert!(slots.iter().any(|slot| slot.0) && slots.iter().any(|slot| !slot.0));
    slots
}

#[test]
fn the_server_passes_only_as_the_player_chose() {
    assert!(slots(AutoPass::Never).iter().all(|&(_, asked)| asked));
    assert!(slots(AutoPass::WhenForced).iter().all(|&(could_build, asked)| asked == could_build));
    assert!(slots(AutoPass::Always).iter().all(|&(_, asked)| !asked));
}
