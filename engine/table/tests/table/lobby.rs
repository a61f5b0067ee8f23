//! Before the start.

use hexhall_proto::v1::{self as pb, Controller, CreateCommand, GameStatus};
use hexhall_table::{Audience, Command};

use crate::sitting::{Sitting, casual, person, ranked, seated};

const LEAVE: Command = Command::Leave(pb::LeaveCommand {});

fn join(entropy: &str) -> Command {
    Command::Join(pb::JoinCommand { entropy: entropy.into(), ..Default::default() })
}

fn lobby() -> Sitting {
    let command = CreateCommand { occupants: vec![seated(0)], terms: None, ..casual(0) };
    Sitting::open(command, Some(person(0)), 0).unwrap()
}

fn matched() -> Sitting {
    let mut command = CreateCommand { wait_seconds: 20, ..ranked() };
    command.occupants.iter_mut().for_each(|occupant| occupant.reserved = true);
    Sitting::new(command)
}

fn controllers(sitting: &Sitting) -> Vec<Controller> {
    sitting.table.chairs().iter().map(|chair| chair.controller()).collect()
}

#[test]
fn any_seats_entropy_changes_the_board() {
    let board = |entropy: &str| {
        let mut sitting = lobby();
        for (player, entropy) in [(1, ""), (2, entropy), (3, "")] {
            sitting.by(player, join(entropy)).unwrap();
        }
        sitting.table.game(Audience::Spectator).board.unwrap()
    };
    assert!(board("a") == board("a") && board("a") != board("b"));
}

#[test]
fn a_match_starts_once_all_have_confirmed_and_admits_nobody_else() {
    let mut sitting = matched();
    assert_eq!(sitting.by(9, join("")), Err("GAME_FULL"));
    for player in 0..4 {
        assert_eq!(sitting.table.status(), GameStatus::Waiting);
        sitting.by(player, join("")).unwrap();
    }
    assert_eq!(sitting.table.status(), GameStatus::Playing);
}

#[test]
fn a_match_that_is_not_confirmed_in_time_expires_and_shows_who_stayed_away() {
    let mut sitting = matched();
    sitting.by(1, join("")).unwrap();
    assert_eq!(sitting.give(None, Command::Expire(pb::ExpireCommand {})), Err("NOT_DUE"));
    sitting.wait();
    assert_eq!((sitting.now.unix_timestamp(), sitting.table.result().unwrap().reason.as_str()), (20, "expired"));
    assert_eq!(
        controllers(&sitting),
        [Controller::Reserved, Controller::Player, Controller::Reserved, Controller::Reserved]
    );
}

#[test]
fn turning_a_match_down_cancels_it_without_standings() {
    let mut sitting = matched();
    sitting.by(2, LEAVE).unwrap();
    assert_eq!((sitting.table.result().unwrap().reason.as_str(), sitting.places()), ("cancelled", vec![]));
    assert!(sitting.table.chairs()[2].has_left());
}

#[test]
fn coming_and_going_cannot_grow_the_log_without_bound() {
    let mut sitting = lobby();
    while sitting.by(1, join("")).is_ok() {
        sitting.by(1, LEAVE).unwrap();
    }
    assert_eq!(sitting.by(1, join("")), Err("LOBBY_LIMIT_REACHED"));
    sitting.by(0, Command::Start(pb::StartCommand { fill_with: "easy".into() })).unwrap();
    assert_eq!(sitting.table.status(), GameStatus::Playing);
}
