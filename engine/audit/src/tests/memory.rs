//! Small files that would take much memory.

use std::io::{Read, repeat};

use hexhall_proto::json;
use hexhall_proto::v1::{self as pb, Export, Record};
use hexhall_table::{Audience, Command, Order, Table};
use prost::Message;

use super::games::{ANN, GAME, chain_again, encode_again, seed_of, server, trusting};
use crate::{Check, Failure, Trust, export, read, read_packed, replay, verify};

const RECORD_BYTES: usize = 1 << 20;
const START: &str = r#"{"format": "hexhall.export.v1", "#;

fn failure(file: impl Read) -> Failure {
    read_packed(file, RECORD_BYTES).next().unwrap().map(drop).unwrap_err()
}

/// The export of a fork from just before the end of a game, and the table that it began with.
fn late_fork() -> (Export, Table) {
    let mut records = GAME.records.iter().map(|exported| exported.record.as_ref().unwrap());
    let mut parent = Table::first(seed_of(&GAME), records.next().unwrap(), [0; 32]).unwrap();
    let mut events = Vec::new();
    for record in records.take(GAME.records.len() - 2) {
        parent.apply(record, [0; 32]).unwrap();
        events.extend(record.events.clone());
    }
    let order = Order::by_player(ANN, Command::Create(parent.fork_command(ANN).unwrap()), parent.update_time());
    let first = Table::create(uuid::Uuid::nil(), seed_of(&GAME), &order, &events).unwrap();
    let abort = Order::by_server(Command::Abort(pb::AbortCommand::default()), parent.update_time());
    let last = first.table.decide(&abort).unwrap().unwrap();
    let log = [(first.body, first.table.link()), (last.body, last.table.link())];
    (export(&last.table, log, [], &server()).unwrap(), first.table)
}

#[test]
fn a_game_is_checked_and_told_the_same_one_record_at_a_time() {
    let text = json::to_string(&*GAME);
    let mut packed = read_packed(text.as_bytes(), 100_000).next().unwrap().unwrap();
    assert!(text.len() > 200_000 && packed.heading().records.is_empty());
    assert_eq!(packed.verify(&trusting(&server())).unwrap(), verify(&GAME, &trusting(&server())).unwrap());

    let (mut told, mut expected) = (String::new(), String::new());
    packed.replay(Audience::OpenHands, |line| told += line).unwrap();
    replay(&GAME, Audience::OpenHands, |line| expected += line).unwrap();
    assert_eq!(told, expected);
}

#[test]
fn empty_records_fail_at_the_first() {
    let file = format!(r#"{START} "records": [{}{{}}]}}"#, "{},".repeat(100_000));
    let failure = read(file.as_bytes()).next().unwrap().map(drop).unwrap_err();
    assert_eq!(failure.to_string(), "record 1: it has no `body`");
}

#[test]
fn no_part_of_the_json_may_grow_without_end() {
    for place in [r#""seed": ""#, "\"", r#""records": [{"body": ""#, r#""records": [{"record": {"events": [{"text": ""#]
    {
        let endless = [START, place].concat();
        assert!(failure(endless.as_bytes().chain(repeat(b'A'))).to_string().contains("too large"), "{place}");
    }
    for list in [r#""seats": ["#, r#""records": [{"record": {"create": {"occupants": ["#] {
        let file = [START, list, &"{},".repeat(10_000)].concat();
        assert!(failure(file.as_bytes()).to_string().contains("too large"), "{list}");
    }
    let file = format!(r#"{START} "gameId": "{}"}}"#, "a".repeat(100_000));
    assert!(failure(file.as_bytes()).to_string().contains("64 KiB"));
}

#[test]
fn a_small_body_may_not_decode_to_a_large_record() {
    let create = pb::CreateCommand { occupants: vec![pb::Occupant::default(); 20_000], ..Default::default() };
    for record in [
        Record { events: vec![pb::Event::default(); 50_000], ..Record::default() },
        Record { command: Some(Command::Create(create)), ..Record::default() },
    ] {
        let mut game = GAME.clone();
        game.records[1].body = record.encode_to_vec();
        game.records[1].record = Some(record);
        chain_again(&mut game);
        assert_eq!(
            verify(&game, &Trust::default()).unwrap_err().to_string(),
            "record 2: it would take too much memory"
        );
    }
}

#[test]
fn a_forks_past_is_folded_and_told_in_parts_as_it_would_be_whole() {
    let (fork, began) = late_fork();
    let whole: Vec<String> = began.events(Audience::OpenHands).into_iter().map(|event| event.text).collect();
    let mut told = Vec::new();
    replay(&fork, Audience::OpenHands, |line| told.push(line.to_owned())).unwrap();
    assert!(fork.records[0].record.as_ref().unwrap().events.len() > 1024);
    assert_eq!(told.iter().filter(|line| line.starts_with("    1  ")).count(), 1);
    let sentences = told.iter().filter(|line| line.ends_with('.')).map(|line| &line[16..]);
    assert!(sentences.take(whole.len()).eq(&whole));
}

#[test]
fn a_fork_may_inherit_only_plain_events_of_a_game_that_goes_on() {
    let (fork, _) = late_fork();
    let ending = &GAME.records.last().unwrap().record.as_ref().unwrap().events;
    let (of_table, of_play): (Vec<_>, Vec<_>) =
        ending.iter().cloned().partition(|event| matches!(event.kind, Some(pb::event::Kind::Table(_))));
    let told = pb::Event { text: "Red won.".into(), ..of_play[0].clone() };
    for (more, check) in [(of_table, Check::Format), (of_play, Check::Legality), (vec![told], Check::Outcome)] {
        let mut forged = fork.clone();
        forged.records[0].record.as_mut().unwrap().events.extend(more);
        encode_again(&mut forged);
        chain_again(&mut forged);
        let failure = verify(&forged, &Trust::default()).unwrap_err();
        assert_eq!((failure.check, failure.record), (check, Some(1)), "{failure}");
    }
}
