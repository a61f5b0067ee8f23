//! Timeouts, and what follows from them.

use hexhall_proto::v1::{self as pb, Controller, GameStatus};
use hexhall_table::{Audience, Command};
use serde_json::json;
use time::Duration;

use crate::sitting::{Sitting, casual, ranked};

const RECLAIM: Command = Command::Reclaim(pb::ReclaimCommand {});

/// Seat 0 stays away until a bot has it.
fn without_seat_0(mut sitting: Sitting) -> Sitting {
    while !sitting.table.chairs()[0].has_left() {
        sitting.step(&[1, 2, 3]);
    }
    sitting
}

#[test]
fn a_timeout_is_refused_until_the_deadline_which_downtime_moves() {
    let mut sitting = Sitting::new(casual(4));
    let (due, duty) = sitting.table.next_duty().unwrap();
    assert_eq!(due - sitting.now, Duration::seconds(10));
    let timeout = sitting.table.command_for(duty, |_, _| None).unwrap();

    (sitting.now, sitting.downtime) = (due + Duration::seconds(59), Duration::seconds(60));
    assert_eq!(sitting.give(None, timeout.clone()), Err("NOT_DUE"));
    sitting.now += Duration::seconds(1);
    assert_eq!(sitting.by(1, timeout.clone()), Err("SERVER_ONLY"));
    assert_eq!(sitting.give(None, timeout), Ok(()));
}

#[test]
fn a_knight_whose_robber_move_times_out_is_finished_and_counted_once_b52() {
    let played_knight =
        |sitting: &mut Sitting| (0..4).find(|&seat| sitting.act(seat, json!({"playKnight": {}})).is_ok());
    let mut sitting = Sitting::new(casual(4)).after_setup();
    let seat = loop {
        if let Some(seat) = played_knight(&mut sitting) {
            break seat;
        }
        if (0..4).all(|seat| sitting.act(seat, json!({"buyDevelopmentCard": {}})).is_err()) {
            sitting.step(&[0, 1, 2, 3]);
        }
    };
    let before = sitting.table.game(Audience::Spectator);
    assert_eq!(before.decisions[0].kind, "move_robber");

    sitting.wait();
    let after = sitting.table.game(Audience::Spectator);
    let robber =
        |game: &pb::Game| game.board.as_ref().unwrap().pieces.iter().find(|piece| piece.piece == "robber").cloned();
    assert_ne!(robber(&after).unwrap(), robber(&before).unwrap());
    assert_eq!(after.seats[seat].face_up_cards["knight"], 1);
    assert_eq!(after.awaited_seats, [seat as i32]);
    assert_ne!(after.decisions[0].kind, "move_robber");
}

#[test]
fn a_move_of_ones_own_forgives_earlier_timeouts() {
    let mut sitting = Sitting::new(casual(1)).after_setup();
    let mut decisions = 0;
    while decisions < 12 {
        let awaited = sitting.table.chairs()[0].awaited_since().is_some();
        decisions += usize::from(awaited);
        sitting.step(if decisions % 3 == 0 { &[0] } else { &[] });
    }
    assert_eq!(sitting.table.chairs()[0].controller(), Controller::Player);
}

#[test]
fn a_player_who_timed_out_of_a_casual_game_can_take_the_seat_back() {
    let mut sitting = without_seat_0(Sitting::new(casual(4)).after_setup());
    assert_eq!(sitting.table.chairs()[0].controller(), Controller::Bot);
    assert_eq!(sitting.act(0, json!({"roll": {}})), Err("SEAT_LOST"));
    assert!(sitting.legal_actions(0).is_empty());

    sitting.by(0, RECLAIM).unwrap();
    while sitting.table.chairs()[0].deadline().is_none() {
        sitting.step(&[1, 2, 3]);
    }
    sitting.step(&[0]);
}

#[test]
fn a_seat_is_lost_for_good_in_a_ranked_game_or_by_resigning() {
    assert_eq!(without_seat_0(Sitting::new(ranked()).after_setup()).by(0, RECLAIM), Err("SEAT_LOST"));
    let mut sitting = Sitting::new(casual(4)).after_setup();
    sitting.resign(0);
    assert_eq!(sitting.by(0, RECLAIM), Err("SEAT_LOST"));
}

#[test]
fn a_game_that_all_its_people_walk_away_from_ends() {
    let mut sitting = Sitting::new(casual(2)).after_setup();
    while !sitting.table.is_over() {
        sitting.wait();
    }
    assert_eq!(sitting.table.status(), GameStatus::Finished);
    assert_eq!(sitting.table.result().unwrap().reason, "abandoned");
    assert!(sitting.table.next_duty().is_none());
}

#[test]
fn an_offer_does_not_restart_the_clock() {
    let mut sitting = Sitting::new(casual(4)).after_setup();
    let hand = |sitting: &Sitting| sitting.table.game(Audience::OpenHands).seats[0].cards.clone();
    while hand(&sitting).is_empty()
        || !sitting.legal_actions(0).iter().any(|action| matches!(action.kind, Some(pb::action::Kind::EndTurn(_))))
    {
        sitting.step(&[0, 1, 2, 3]);
    }
    let deadline = sitting.table.chairs()[0].deadline();
    let give = hand(&sitting).into_keys().next().unwrap();
    let take = if give == "ore" { "wool" } else { "ore" };
    sitting.now += Duration::seconds(5);
    sitting.act(0, json!({"offerTrade": {"give": {give: 1}, "take": {take: 1}}})).unwrap();
    assert_eq!(sitting.table.chairs()[0].deadline(), deadline);
}
