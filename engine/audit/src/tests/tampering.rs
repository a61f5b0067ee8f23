//! Any one change to a game is found, and its record named.

use hexhall_bots::Luck;
use hexhall_proto::json;
use hexhall_proto::v1::event::Kind;
use hexhall_proto::v1::{self as pb, Export, Mover, Record};
use hexhall_rules::{Card, Good};
use hexhall_table::Command;
use serde_json::{Value, json};

use super::games::{ANN, BO, GAME, Played, chain_again, encode_again, server, trusting};
use crate::{Check, Failure, Trust, verify};

/// Changes the record at an index, if it has such a thing to change.
type Change = fn(&mut Export, usize, &mut Luck) -> Option<()>;

fn record(export: &mut Export, index: usize) -> &mut Record {
    export.records[index].record.as_mut().unwrap()
}

fn events(export: &mut Export, index: usize) -> impl Iterator<Item = &mut Kind> {
    record(export, index).events.iter_mut().filter_map(|event| event.kind.as_mut())
}

fn another<T: Copy>(all: &[T], luck: &mut Luck, is_same: impl Fn(T) -> bool) -> T {
    let others: Vec<T> = all.iter().copied().filter(|&other| !is_same(other)).collect();
    luck.pick(&others).unwrap()
}

fn a_die(export: &mut Export, index: usize, luck: &mut Luck) -> Option<()> {
    events(export, index).find_map(|event| {
        let Kind::DiceRolled(rolled) = event else { return None };
        let die = &mut rolled.dice[luck.below(2) as usize];
        *die = another(&[1, 2, 3, 4, 5, 6], luck, |face| face == *die);
        Some(())
    })
}

fn a_card_of(cause: &str, export: &mut Export, index: usize, luck: &mut Luck) -> Option<()> {
    events(export, index).find_map(|event| {
        let Kind::CardsMoved(moved) = event else { return None };
        let (kind, count) = moved.cause.contains(cause).then(|| moved.cards.pop_first())??;
        let other = another(&Good::ALL[..5], luck, |good| good.name() == kind);
        *moved.cards.entry(other.to_string()).or_default() += count;
        Some(())
    })
}

fn a_deck_card(export: &mut Export, index: usize, luck: &mut Luck) -> Option<()> {
    events(export, index).find_map(|event| {
        let Kind::DeckCardMoved(moved) = event else { return None };
        moved.card = another(&Card::ALL[..5], luck, |card| card.name() == moved.card).to_string();
        Some(())
    })
}

fn made(export: &mut Export, index: usize) -> Option<&mut pb::MoveCommand> {
    match &mut record(export, index).command {
        Some(Command::Move(made)) => Some(made),
        _ => None,
    }
}

fn an_action(export: &mut Export, index: usize, luck: &mut Luck) -> Option<()> {
    let other = made(export, luck.below(export.records.len() as u32) as usize)?.action.clone();
    let made = made(export, index).filter(|made| made.action != other)?;
    made.action = other;
    Some(())
}

fn an_actor(export: &mut Export, index: usize, luck: &mut Luck) -> Option<()> {
    let record = record(export, index);
    let actors = [ANN.to_string(), BO.to_string(), String::new()];
    record.actor_id = another(&actors.each_ref(), luck, |actor| *actor == record.actor_id).clone();
    Some(())
}

fn a_mover(export: &mut Export, index: usize, luck: &mut Luck) -> Option<()> {
    let made = made(export, index)?;
    made.mover = another(&[Mover::Player, Mover::Timeout, Mover::Bot], luck, |mover| mover == made.mover()).into();
    Some(())
}

fn a_seat(export: &mut Export, index: usize, luck: &mut Luck) -> Option<()> {
    let made = made(export, index)?;
    made.seat = another(&[0, 1, 2], luck, |seat| seat == made.seat);
    Some(())
}

fn the_order_of_records(export: &mut Export, index: usize, luck: &mut Luck) -> Option<()> {
    let later = index + 1 + luck.below(5) as usize;
    (later < export.records.len()).then(|| export.records.swap(index, later))
}

fn the_order_of_events(export: &mut Export, index: usize, luck: &mut Luck) -> Option<()> {
    let events = &mut record(export, index).events;
    let first = luck.below(events.len() as u32) as usize;
    (*events.get(first + 1)? != events[first]).then(|| events.swap(first, first + 1))
}

const CHANGES: [(&str, Change); 12] = [
    ("a die", a_die),
    ("a stolen card", |export, index, luck| a_card_of("theft", export, index, luck)),
    ("any resource card", |export, index, luck| a_card_of("", export, index, luck)),
    ("a development card", a_deck_card),
    ("an action", an_action),
    ("an actor", an_actor),
    ("who chose a move", a_mover),
    ("a seat", a_seat),
    ("the order of records", the_order_of_records),
    ("the order of events", the_order_of_events),
    ("a dropped record", |export, index, _| {
        export.records.remove(index);
        Some(())
    }),
    ("a repeated record", |export, index, _| {
        let earlier = export.records[index.checked_sub(1)?].clone();
        export.records.insert(index, earlier);
        Some(())
    }),
];

#[track_caller]
fn fails(export: &Export) -> Failure {
    verify(export, &Trust::default()).expect_err("the change goes unnoticed")
}

#[test]
fn a_game_as_played_verifies_and_says_who_moved() {
    let verdict = verify(&GAME, &trusting(&server())).unwrap();
    assert!(verdict.signed_by_trusted_key && verdict.notes.is_empty());
    assert!(verdict.player_moves > 0 && verdict.bot_moves > 0 && verdict.timeout_moves > 0, "{verdict:?}");
    assert_eq!(verdict.player_moves + verdict.bot_moves + verdict.timeout_moves + 2, verdict.records);
}

/// Each change is made by three forgers: one edits what can be read, one the bytes too, and one
/// also builds the chain again. No key is needed to catch any of them.
#[test]
fn any_one_change_fails_at_its_record_however_well_it_is_covered_up() {
    let cases = std::env::var("HEXHALL_TAMPER_GAMES").map_or(4, |games| games.parse().unwrap());
    for case in 0..cases {
        let game = Played::to_the_end("base", 3 + case % 2, case as u8, case as u64).export(&server());
        let mut luck = Luck::new(case as u64);
        for (what, change) in CHANGES {
            let mut forged = game.clone();
            let mut places = std::iter::repeat_with(|| {
                let index = luck.below(game.records.len() as u32) as usize;
                change(&mut forged, index, &mut luck).map(|()| index as u32 + 1)
            });
            let place = places.by_ref().take(100_000).flatten().next().expect(what);
            let cover_ups: [fn(&mut Export); 3] = [|_| {}, encode_again, |export| _ = chain_again(export)];
            for (level, cover_up) in cover_ups.iter().enumerate() {
                cover_up(&mut forged);
                let failure = fails(&forged);
                assert_eq!(failure.record, Some(place), "game {case}, {what}, forger {level}: {failure}");
            }
        }
    }
}

#[test]
fn a_changed_die_is_shown_beside_the_true_one() {
    let mut forged = GAME.clone();
    let index = (0..).find(|&index| a_die(&mut forged, index, &mut Luck::new(0)).is_some()).unwrap();
    let told = |export: &Export, check, source: &str| {
        let failure = fails(export);
        let start = format!("record {}: `events[2].diceRolled.dice` is [", index + 1);
        assert!(failure.to_string().starts_with(&start) && failure.to_string().contains(source), "{failure}");
        assert_eq!(failure.check, check);
    };
    told(&forged, Check::Content, "but its chained bytes say [");
    encode_again(&mut forged);
    assert_eq!(fails(&forged).check, Check::Chain);
    chain_again(&mut forged);
    told(&forged, Check::Outcome, "but the seed and the rules give [");
}

/// The JSON pointer of every number, string and flag.
fn leaves(path: String, value: &Value) -> Vec<String> {
    match value {
        Value::Object(fields) => {
            fields.iter().flat_map(|(key, value)| leaves(format!("{path}/{key}"), value)).collect()
        }
        Value::Array(items) => {
            (0..).zip(items).flat_map(|(index, item)| leaves(format!("{path}/{index}"), item)).collect()
        }
        _ => vec![path],
    }
}

fn nudge(leaf: &mut Value) {
    *leaf = match leaf.take() {
        Value::Bool(flag) => json!(!flag),
        Value::Number(number) => json!(number.as_f64().unwrap() as i64 + 1),
        Value::String(text) if text == "GAME_STATUS_FINISHED" => json!("GAME_STATUS_ABORTED"),
        Value::String(text) if text.starts_with('0') => json!(text.replacen('0', "1", 1)),
        text => json!(format!("0{}", text.as_str().unwrap().chars().skip(1).collect::<String>())),
    };
}

#[test]
fn no_field_outside_the_records_can_be_changed() {
    let heading = json::to_value(&Export { records: Vec::new(), ..GAME.clone() });
    for pointer in leaves(String::new(), &heading) {
        let mut changed = heading.clone();
        nudge(changed.pointer_mut(&pointer).unwrap());
        let forged = Export { records: GAME.records.clone(), ..json::from_value(&changed).unwrap() };
        assert!(verify(&forged, &Trust::default()).is_err(), "{pointer} can be changed");
    }
}

#[test]
fn another_seed_fails_with_or_without_its_own_commitment() {
    let other = Played::to_the_end("base", 3, 2, 1).export(&server());
    let mut forged = Export { seed: other.seed, ..GAME.clone() };
    assert_eq!(fails(&forged).check, Check::Seed);
    forged.seed_commitment = other.seed_commitment;
    chain_again(&mut forged);
    assert_eq!((fails(&forged).check, fails(&forged).record), (Check::Seed, Some(1)));
}

#[test]
fn a_fixed_outcome_verifies_only_in_a_sandbox() {
    let mut forged = GAME.clone();
    let (index, dice) = (0..)
        .find_map(|index| {
            events(&mut forged, index).find_map(|event| match event {
                Kind::DiceRolled(rolled) => Some((index, rolled.dice.clone())),
                _ => None,
            })
        })
        .unwrap();
    made(&mut forged, index).unwrap().outcome = Some(pb::Outcome { dice, ..pb::Outcome::default() });
    encode_again(&mut forged);
    chain_again(&mut forged);
    assert_eq!((fails(&forged).check, fails(&forged).record), (Check::Legality, Some(index as u32 + 1)));
}

#[test]
fn damaged_bytes_under_a_rebuilt_chain_never_pass_or_panic() {
    let mut luck = Luck::new(7);
    for _ in 0..300 {
        let index = luck.below(30).saturating_sub(8) as usize;
        let mut forged =
            Export { records: GAME.records[..=index + 1].to_vec(), seed: GAME.seed.clone(), ..Export::default() };
        let body = &mut forged.records[index].body;
        let at = luck.below(body.len() as u32) as usize;
        body[at] ^= 1 << luck.below(8);
        chain_again(&mut forged);
        let log = forged
            .records
            .iter()
            .map(|exported| (&exported.body[..], crate::signer::from_hex(&exported.link).unwrap()));
        // A time can change and leave a game that could have been played. The signature is for that.
        if crate::verify_log(super::games::seed_of(&GAME), log).is_ok() {
            forged.records.extend_from_slice(&GAME.records[index + 2..]);
            forged.records[index].record = prost::Message::decode(forged.records[index].body.as_slice()).ok();
            chain_again(&mut forged);
            fails(&Export { records: forged.records, ..GAME.clone() });
        }
    }
}
