//! Stand-ins, pauses, added time and the choice of seats.

use hexhall_proto::v1::{self as pb, CreateCommand, GameStatus};
use hexhall_table::{Audience, Command};
use serde_json::json;
use time::Duration;

use crate::sitting::{Sitting, casual, person};

fn event_table() -> CreateCommand {
    let mut command = casual(4);
    let terms = command.terms.as_mut().unwrap();
    (terms.stand_ins, terms.tournament_id) = (Some(true), Some("cup".into()));
    command.occupants.iter_mut().for_each(|seat| seat.reserved = true);
    command
}

fn join(preferred_seats: &[i32]) -> Command {
    Command::Join(pb::JoinCommand { preferred_seats: preferred_seats.to_vec(), ..Default::default() })
}

fn departures(sitting: &Sitting) -> Vec<String> {
    sitting.table.summary().seats.into_iter().map(|seat| seat.departure).collect()
}

#[test]
fn whoever_fails_to_join_declines_or_leaves_in_setup_gets_a_stand_in() {
    let mut sitting = Sitting::new(event_table());
    sitting.by(0, join(&[])).unwrap();
    sitting.by(1, join(&[])).unwrap();
    sitting.by(2, Command::Leave(pb::LeaveCommand {})).unwrap();
    sitting.wait();
    assert_eq!(sitting.by(3, join(&[])), Err("SEAT_LOST"));
    sitting.resign(0);
    assert_eq!(departures(&sitting), ["resigned", "", "resigned", "no_show"]);
    while sitting.table.state().unwrap().in_setup() {
        sitting.step(&[1]);
    }
    assert_eq!(sitting.table.status(), GameStatus::Playing);

    // Nothing waits for the last person either.
    while !sitting.table.is_over() {
        sitting.wait();
    }
    assert!(sitting.table.result().unwrap().winners.is_empty());
}

#[test]
fn a_table_that_nobody_joins_is_called_off() {
    let mut sitting = Sitting::new(event_table());
    sitting.wait();
    assert_eq!((sitting.table.status(), &*sitting.table.result().unwrap().reason), (GameStatus::Aborted, "expired"));
}

#[test]
fn the_earlier_seat_chooses_its_turn_position_first() {
    let mut command = event_table();
    command.terms.as_mut().unwrap().choose_seats = Some(true);
    let mut sitting = Sitting::new(command);
    assert_eq!(sitting.by(3, join(&[4])), Err("NO_SUCH_SEAT"));
    for (number, wishes) in [(3, &[2, 0][..]), (2, &[]), (1, &[2, 3]), (0, &[2])] {
        sitting.by(number, join(wishes)).unwrap();
    }
    let order: Vec<_> = sitting.table.chairs().iter().map(|chair| chair.player().unwrap()).collect();
    assert_eq!(order, [2, 3, 0, 1].map(person));
}

#[test]
fn a_pause_stops_moves_and_clocks_and_ends_by_itself_after_a_day() {
    let mut sitting = Sitting::new(casual(4)).after_setup();
    let pause = || Command::SetPaused(pb::SetPausedCommand { paused: true });
    assert_eq!(sitting.by(0, pause()), Err("SERVER_ONLY"));
    sitting.give(None, pause()).unwrap();
    assert_eq!(sitting.act(0, json!({"roll": {}})), Err("GAME_PAUSED"));
    assert!(sitting.table.game(Audience::Spectator).deadlines.is_empty());

    let paused_at = sitting.now;
    sitting.wait();
    assert_eq!(sitting.table.chairs()[0].deadline(), Some(paused_at + Duration::days(1) + Duration::seconds(10)));
    sitting.act(0, json!({"roll": {}})).unwrap();
}

#[test]
fn added_time_goes_to_the_reserve_or_to_the_lobby() {
    let add = |seconds, seat| Command::AddTime(pb::AddTimeCommand { seconds, seat });
    let mut sitting = Sitting::new(casual(4));
    assert_eq!(sitting.give(None, add(0, None)), Err("INVALID_FIELD"));
    sitting.give(None, add(60, None)).unwrap();
    sitting.give(None, add(5, Some(1))).unwrap();
    let reserves: Vec<_> = sitting.table.summary().seats.iter().map(|seat| seat.reserve.unwrap().seconds).collect();
    assert_eq!((reserves, sitting.table.next_duty().unwrap().0.unix_timestamp()), (vec![60, 65, 60, 60], 70));

    let mut lobby = Sitting::new(event_table());
    lobby.give(None, add(60, None)).unwrap();
    assert_eq!(lobby.table.next_duty().unwrap().0.unix_timestamp(), 3660);
}
