//! Places, rating changes, and the ways a game ends.

use hexhall_proto::v1::{self as pb, AbortCause, GameStatus};
use hexhall_table::{Audience, Command};

use crate::sitting::{Sitting, casual, person, ranked};

const CLAIM: Command = Command::ClaimWin(pb::ClaimWinCommand {});
const VOID: Command = Command::Void(pb::VoidCommand {});
const ABORT: Command = abort(AbortCause::Unspecified);
const ROLL_BACK: Command = abort(AbortCause::RolledBack);
const STOP: Command = abort(AbortCause::Stopped);

const fn abort(cause: AbortCause) -> Command {
    Command::Abort(pb::AbortCommand { cause: cause as i32 })
}

fn claimed_by_seat_1() -> Sitting {
    let mut sitting = Sitting::new(ranked()).after_setup();
    for leaver in [2, 0, 3] {
        assert_eq!(sitting.by(1, CLAIM), Err("NOT_LAST_PLAYER"));
        sitting.resign(leaver);
    }
    assert_eq!(sitting.by(3, CLAIM), Err("NOT_LAST_PLAYER"));
    sitting.by(1, CLAIM).unwrap();
    sitting
}

#[test]
fn the_last_person_claims_the_win_and_later_leavers_place_above_earlier_ones() {
    let mut sitting = claimed_by_seat_1();
    assert_eq!(sitting.places(), [(1, 1, Some(16.0)), (3, 2, Some(5.33)), (0, 3, Some(-5.33)), (2, 4, Some(-16.0))]);
    assert_eq!(sitting.table.result().unwrap().winners, [1]);

    let version = sitting.table.version();
    assert_eq!((sitting.by(1, CLAIM), sitting.table.version()), (Ok(()), version));
}

#[test]
fn nobody_claims_a_win_against_bots_alone() {
    assert_eq!(Sitting::new(casual(1)).after_setup().by(0, CLAIM), Err("NOT_LAST_PLAYER"));
}

#[test]
fn leaving_during_setup_aborts_the_game_and_costs_only_the_leaver() {
    let mut resigned = Sitting::new(ranked());
    resigned.resign(2);
    let mut timed_out = Sitting::new(ranked());
    while !timed_out.table.is_over() {
        timed_out.step(&[0, 1, 3]);
    }
    for sitting in [resigned, timed_out] {
        assert_eq!(sitting.table.status(), GameStatus::Aborted);
        assert_eq!(sitting.places(), [(0, 1, None), (1, 1, None), (3, 1, None), (2, 4, Some(-16.0))]);
        assert!(sitting.table.result().unwrap().winners.is_empty());
    }
}

#[test]
fn a_leaver_is_last_even_if_their_bot_wins() {
    let mut command = ranked();
    command.options =
        Some(hexhall_proto::json::value_to_struct(serde_json::json!({"victoryPoints": 3}).as_object().unwrap()));
    let mut sitting = Sitting::new(command).after_setup();
    sitting.resign(0);
    // The people only pass, while the bot builds whatever it can.
    while !sitting.table.is_over() {
        let (_, duty) = sitting.table.next_duty().unwrap();
        let command = sitting.table.command_for(duty, |view, seed| hexhall_bots::Bot::Easy.choose(view, seed));
        match command.unwrap() {
            Command::Move(made) if made.seat != 0 => sitting.make(made.seat as usize, made.action.unwrap()).unwrap(),
            bots_move => sitting.give(None, bots_move).unwrap(),
        }
    }
    let result = sitting.table.result().unwrap();
    assert_eq!((result.reason.as_str(), result.standings[3].points >= 3), ("victory", true));
    assert_eq!(sitting.places(), [(1, 1, Some(5.33)), (2, 1, Some(5.33)), (3, 1, Some(5.33)), (0, 4, Some(-16.0))]);
}

#[test]
fn voiding_takes_back_the_rating_changes_once() {
    let mut sitting = claimed_by_seat_1();
    let version = sitting.table.version();
    assert_eq!(sitting.by(0, VOID), Err("SERVER_ONLY"));
    assert_eq!(sitting.give(None, ABORT), Err("GAME_OVER"));
    sitting.give(None, VOID).unwrap();
    sitting.give(None, VOID).unwrap();
    assert_eq!(sitting.table.version(), version + 1);
    assert!(sitting.table.result().unwrap().voided);
    assert!(sitting.places().iter().all(|place| place.2.is_none()));
}

#[test]
fn the_seed_is_revealed_by_the_ending_and_nothing_resumes() {
    let mut sitting = Sitting::new(ranked());
    assert_eq!(sitting.table.game(Audience::OpenHands).seed, "");
    let action = sitting.legal_actions(0).remove(0);
    sitting.give(None, ABORT).unwrap();

    let game = sitting.table.game(Audience::Spectator);
    assert_eq!(game.seed, hex::encode(sitting.seed.reveal()));
    assert_eq!(game.seed_commitment, hex::encode(sitting.seed.commitment()));
    assert!(game.result.unwrap().standings.is_empty() && game.deadlines.is_empty() && game.awaited_seats.is_empty());
    assert_eq!(sitting.make(0, action), Err("GAME_OVER"));
}

#[test]
fn a_rolled_back_game_has_no_standings_even_for_its_leavers() {
    let mut sitting = Sitting::new(ranked()).after_setup();
    sitting.resign(2);
    assert_eq!(sitting.by(0, ROLL_BACK), Err("SERVER_ONLY"));
    sitting.give(None, ROLL_BACK).unwrap();
    assert_eq!(sitting.table.status(), GameStatus::Aborted);
    assert_eq!(sitting.table.result(), Some(&pb::GameResult { reason: "rolled_back".into(), ..Default::default() }));

    let version = sitting.table.version();
    assert_eq!((sitting.give(None, ROLL_BACK), sitting.table.version()), (Ok(()), version));
}

#[test]
fn only_its_host_stops_a_game_and_only_if_no_person_has_a_seat() {
    let hosted = |people| Sitting::open(casual(people), Some(person(0)), 0).unwrap();
    assert_eq!(hosted(1).by(0, STOP), Err("PEOPLE_SEATED"));

    let mut sitting = hosted(0);
    assert_eq!(sitting.by(1, STOP), Err("NOT_HOST"));
    for _ in 0..2 {
        sitting.by(0, STOP).unwrap();
        assert_eq!((sitting.table.version(), sitting.table.result().unwrap().reason.as_str()), (2, "stopped"));
    }
}

#[test]
fn an_abort_of_an_unknown_cause_is_refused() {
    assert_eq!(Sitting::new(ranked()).give(None, Command::Abort(pb::AbortCommand { cause: 99 })), Err("INVALID_FIELD"));
}
