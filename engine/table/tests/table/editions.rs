//! The shared rendering gives each reader what `Table::update` and `Table::game` do.

use hexhall_bots::Bot;
use hexhall_proto::json;
use hexhall_proto::v1::{self as pb, CreateCommand};
use hexhall_rules::{Ruleset, Seat};
use hexhall_table::edition::{Detail, Edition, Reader};
use hexhall_table::{Audience, Command, Table};
use hexhall_words::Languages;
use prost::Message;
use serde_json::Value;

use crate::replay::eventful_game;
use crate::sitting::{Sitting, casual, person};

fn audiences() -> [Audience; 5] {
    let seat = Audience::Seat(Seat::new(1).unwrap());
    [Audience::Player(person(0)), Audience::Spectator, Audience::Player(person(9)), seat, Audience::OpenHands]
}

/// A whole game of bots, which reaches the cards, the points and the end that an eventful one lacks.
fn whole_game(ruleset: &Ruleset, seed: u8) -> Sitting {
    let mut command = CreateCommand { ruleset: ruleset.id().into(), players: 3, ..casual(0) };
    command.occupants.truncate(3);
    let mut sitting = Sitting::open(command, None, seed).unwrap();
    while let Some((due, duty)) = sitting.table.next_duty() {
        sitting.now = sitting.now.max(due);
        let command: Command = sitting.table.command_for(duty, |view, seed| Bot::Medium.choose(view, seed)).unwrap();
        sitting.give(None, command).unwrap();
    }
    sitting
}

/// Runs of consecutive versions, from all through a game of each kind in each ruleset.
fn runs() -> impl Iterator<Item = Vec<Table>> {
    let games = Ruleset::all().iter().zip(1..).flat_map(|(of, seed)| [eventful_game(of, seed), whole_game(of, seed)]);
    games.flat_map(|Sitting { log, .. }| {
        let tables: Vec<Table> = log.into_iter().map(|decided| decided.table).collect();
        let middle = tables.chunks(6).skip(1).step_by(tables.len() / 12 + 1);
        let ends = [&tables[..6], &tables[tables.len() - 6..]];
        middle.chain(ends).map(<[Table]>::to_vec).collect::<Vec<_>>()
    })
}

#[test]
fn each_reader_gets_the_update_and_the_reply_of_the_table_itself_in_every_ruleset() {
    let german = Languages::built_in().negotiate("de");
    for table in runs().flatten() {
        let edition = Edition::new(german.clone());
        for (audience, index) in audiences().into_iter().zip(table.version()..) {
            let (with_game, explain) = (index % 4 == 0, index % 3 == 0);
            let mut expected = table.update_in(audience, german);
            expected.game = with_game.then(|| table.game_in(audience, german).into());
            if let Some(you) = expected.game.as_mut().map_or(&mut expected.you, |game| &mut game.you)
                && explain
            {
                table.explain(you, german);
            }
            let detail = if with_game { Detail::Game } else { Detail::Decisions };
            let update = edition.update(&table, &mut Reader { audience, detail, explain, held: None }).unwrap();
            assert_eq!(pb::Update::decode(&update[..]).unwrap(), expected, "{}", table.ruleset());

            let reply =
                pb::SubmitActionResponse::decode(&edition.reply(&table, audience, with_game, explain)[..]).unwrap();
            assert_eq!((reply.version, reply.events), (expected.version, expected.events));
            assert_eq!(reply.game, expected.game.map(|game| *game));
        }
    }
}

#[test]
fn applying_the_changes_gives_exactly_the_view_in_every_ruleset() {
    let english = Languages::built_in().negotiate("en");
    let descriptor = hexhall_proto::descriptors().get_message_by_name("hexhall.v1.Update").unwrap();
    for (run, explain) in runs().zip([false, true].into_iter().cycle()) {
        let reader = |audience| (Reader { audience, detail: Detail::Changes, explain, held: None }, Value::Null);
        let mut readers = audiences().map(reader);
        for table in &run {
            let edition = Edition::new(english.clone());
            for (reader, view) in &mut readers {
                let mut text = String::new();
                json::write(&descriptor, &edition.update(table, reader).unwrap(), &mut text).unwrap();
                let mut update: Value = serde_json::from_str(&text).unwrap();
                assert_eq!(update["game"].is_null(), !view.is_null(), "the whole view comes once");
                if view.is_null() {
                    *view = update["game"].take();
                }
                let changes: json_patch::Patch = serde_json::from_value(update["changes"].take()).unwrap();
                json_patch::patch(view, &changes).unwrap();

                let mut expected = table.game(reader.audience);
                expected.you.iter_mut().filter(|_| explain).for_each(|you| table.explain(you, english));
                let expected = json::to_value(&expected);
                assert_eq!(*view, expected, "{} at {}", table.ruleset(), table.version());
                // A client asks for an action's fields in their order.
                assert_eq!(view["you"]["legalActions"].to_string(), expected["you"]["legalActions"].to_string());
            }
        }
    }
}

#[test]
fn a_board_counts_as_unchanged_only_if_it_is() {
    let mut unchanged = 0;
    for pair in runs().flat_map(|run| run.windows(2).map(<[Table]>::to_vec).collect::<Vec<_>>()) {
        if pair[1].has_board_of(&pair[0]) {
            assert_eq!(pair[0].board(), pair[1].board());
            unchanged += 1;
        }
    }
    assert!(unchanged > 0);
}
