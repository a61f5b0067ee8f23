//! Whatever is decided folds to the same table, and decides the same way again.

use hexhall_bots::Bot;
use hexhall_proto::v1::{self as pb, CreateCommand};
use hexhall_rules::{Ruleset, Seat, Viewer};
use hexhall_table::{Audience, Command, Order, Table};
use time::Duration;

use crate::sitting::{Sitting, casual, person};

/// Two people who are slow, absent and back again, with bots, across outages.
pub(crate) fn eventful_game(ruleset: &Ruleset, seed: u8) -> Sitting {
    let players = 4.clamp(*ruleset.players().start(), *ruleset.players().end());
    let mut command = CreateCommand { ruleset: ruleset.id().into(), players: players as i32, ..casual(2) };
    command.occupants.resize(players, command.occupants[3].clone());
    command.terms.as_mut().unwrap().clock = Some(pb::Clock { decision_seconds: 10, reserve_seconds: 40 });
    let mut sitting = Sitting::open(command, None, seed).unwrap();
    for step in 0..200_u32 {
        let Some((_, duty)) = sitting.table.next_duty() else {
            break;
        };
        sitting.now += Duration::milliseconds((step * 977 % 12_000).into());
        sitting.downtime += Duration::seconds((step % 17 == 0).into());
        if step == 160 {
            sitting.by(0, Command::Reclaim(pb::ReclaimCommand {})).unwrap();
            continue;
        }
        match sitting.table.command_for(duty, |view, seed| Bot::Random.choose(view, seed)).unwrap() {
            Command::Move(made) if made.mover() == pb::Mover::Bot => sitting.give(None, Command::Move(made)).unwrap(),
            _ => sitting.step(if (80..160).contains(&step) { &[1] } else { &[0, 1] }),
        }
    }
    sitting.give(None, Command::Void(pb::VoidCommand {})).unwrap();
    sitting
}

#[test]
fn folding_and_deciding_again_agree_with_the_live_table_in_every_ruleset() {
    for (ruleset, seed) in Ruleset::all().iter().zip(1..) {
        let sitting = eventful_game(ruleset, seed);
        let mut folded: Option<Table> = None;
        for live in &sitting.log {
            let order = Order::of(&live.record).unwrap();
            let again = match &folded {
                None => Table::create(live.table.id(), sitting.seed, &order, &[]).unwrap(),
                Some(table) => table.decide(&order).unwrap().unwrap(),
            };
            assert!(again.body == live.body, "{} at {}", ruleset.id(), live.record.version);
            let previous = folded.as_ref().map_or([0; 32], Table::link);
            assert_eq!(sitting.seed.link(&previous, &live.body), live.table.link());

            let (table, _) = Table::fold(folded, Some(sitting.seed), &live.body, live.table.link()).unwrap();
            assert!(table.state() == live.table.state() && table.chairs() == live.table.chairs());
            assert_eq!(table.update(Audience::Player(person(0))), live.table.update(Audience::Player(person(0))));
            folded = Some(table);
        }
    }
}

#[test]
fn a_game_put_together_from_its_parts_is_all_that_its_seat_sees_in_every_ruleset() {
    for (ruleset, seed) in Ruleset::all().iter().zip(1..) {
        for live in eventful_game(ruleset, seed).log.iter().step_by(3) {
            let Some(state) = live.table.state() else { continue };
            let (assembled, view) =
                (live.table.game(Audience::Seat(Seat::FIRST)), state.view(Viewer::Seat(Seat::FIRST)));
            let mut direct = assembled.clone();
            hexhall_wire::fill_game(&view, &mut direct);
            // The table has the last word on prompts, and on `you`, since a player who has left decides nothing.
            for (decision, worded) in direct.decisions.iter_mut().zip(&assembled.decisions) {
                decision.prompt.clone_from(&worded.prompt);
            }
            let direct = pb::Game { board: Some(hexhall_wire::board(&view)), you: assembled.you.clone(), ..direct };
            assert_eq!(assembled, direct, "{}", ruleset.id());
        }
    }
}

#[test]
fn a_missing_repeated_or_garbled_record_is_reported() {
    let sitting = Sitting::new(casual(4)).after_setup();
    let third = || Some(sitting.log[2].table.clone());
    for body in [&sitting.log[2].body[..], &sitting.log[4].body, &sitting.log[3].body[..40], b""] {
        assert!(Table::fold(third(), None, body, sitting.seed.link(&sitting.log[2].table.link(), body)).is_err());
    }
    let second = &sitting.log[1].body;
    assert!(Table::fold(None, Some(sitting.seed), second, sitting.seed.link(&[0; 32], second)).is_err());
}

#[test]
fn a_record_that_was_chained_onto_another_past_is_not_folded() {
    let sitting = Sitting::new(casual(4)).after_setup();
    let fold = |link| Table::fold(Some(sitting.log[2].table.clone()), None, &sitting.log[3].body, link).map(drop);
    assert_eq!(fold(sitting.log[3].table.link()), Ok(()));
    assert!(fold(sitting.seed.link(&[7; 32], &sitting.log[3].body)).unwrap_err().to_string().contains("link"));
}
