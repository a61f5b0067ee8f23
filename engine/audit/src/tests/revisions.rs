//! Games of another revision of the rules. A later program is one whose revision is higher.

use hexhall_proto::v1::event::Kind;
use hexhall_proto::v1::{Export, Record};
use hexhall_rules::{Event, REVISION, Ruleset};
use hexhall_table::Command;

use super::games::{GAME, Played, chain_again, encode_again, seed_of};
use crate::signer::from_hex;
use crate::verify::Auditor;
use crate::{Check, Failure, Note};

fn audit(export: &Export, revision: u32) -> Result<Vec<Note>, Failure> {
    let mut auditor = Auditor::new(seed_of(export), revision);
    for exported in &export.records {
        auditor.check(&exported.body, from_hex(&exported.link).unwrap(), None, &mut |_, _| {})?;
    }
    Ok(auditor.finish()?.1.notes)
}

/// The game with the first record that `change` takes, changed, and that record's version.
fn changed(change: impl Fn(&mut Record) -> Option<()>) -> (Export, u32) {
    let mut game = GAME.clone();
    let index = game.records.iter_mut().position(|exported| change(exported.record.as_mut().unwrap()).is_some());
    encode_again(&mut game);
    chain_again(&mut game);
    (game, index.unwrap() as u32 + 1)
}

#[test]
fn an_older_game_that_todays_rules_agree_with_gets_every_check_and_a_note() {
    let note = Note::OlderRules { revision: REVISION, unjudged: Vec::new() };
    assert_eq!(audit(&GAME, REVISION + 1).unwrap(), [note]);
}

#[test]
fn a_move_that_only_older_rules_allowed_is_noted_and_the_rest_is_still_judged() {
    let (game, version) = changed(|record| {
        let Some(Command::Move(made)) = record.command.as_mut().filter(|_| record.version == 60) else { return None };
        made.action.take().map(drop)
    });
    assert_eq!(audit(&game, REVISION).unwrap_err().record, Some(version));
    let note = Note::OlderRules { revision: REVISION, unjudged: vec![version] };
    assert_eq!(audit(&game, REVISION + 1).unwrap(), [note]);
}

#[test]
fn an_older_games_rolls_thefts_and_cards_must_still_follow_from_the_seed() {
    let other = |kind: &str, one: &str, two: &str| if kind == one { two.to_owned() } else { one.to_owned() };
    type Change<'a> = &'a dyn Fn(&mut Kind) -> Option<()>;
    let changes: [Change<'_>; 3] = [
        &|event| {
            let Kind::DiceRolled(rolled) = event else { return None };
            rolled.dice[0] = rolled.dice[0] % 6 + 1;
            Some(())
        },
        &|event| {
            let Kind::CardsMoved(moved) = event else { return None };
            let (kind, _) = (moved.cause == "theft").then(|| moved.cards.pop_first())??;
            moved.cards.insert(other(&kind, "ore", "wool"), 1);
            Some(())
        },
        &|event| {
            let Kind::DeckCardMoved(moved) = event else { return None };
            moved.card = other(&moved.card, "knight", "monopoly");
            Some(())
        },
    ];
    for change in changes {
        let (game, version) = changed(|record| record.events.iter_mut().find_map(|event| change(event.kind.as_mut()?)));
        let failure = audit(&game, REVISION + 1).unwrap_err();
        assert_eq!((failure.check, failure.record), (Check::Outcome, Some(version)), "{failure}");
    }
}

#[test]
fn a_record_of_a_newer_revision_or_of_none_is_not_passed() {
    for (revision, advice) in [(REVISION as i32 + 1, "use a newer hexhall"), (0, "names no revision")] {
        let (game, version) = changed(|record| (record.version == 9).then(|| record.rules_revision = revision));
        let failure = audit(&game, REVISION).unwrap_err();
        assert!(failure.record == Some(version) && failure.to_string().contains(advice), "{failure}");
    }
}

#[test]
fn in_every_ruleset_true_draws_pass_and_those_of_another_seed_do_not() {
    for ruleset in Ruleset::all() {
        let players = 3.clamp(*ruleset.players().start(), *ruleset.players().end());
        let mut game = Played::start(ruleset.id(), players, 5, 5);
        let mut other = Played::start(ruleset.id(), players, 6, 5).table.chance().unwrap();
        let (mut rolls, mut caught) = (0, 0);
        while !game.table.is_over() && game.table.version() < 120 {
            let (state, mut chance) = (game.table.state().unwrap().clone(), game.table.chance().unwrap());
            game.step();
            let record = game.last_record();
            let events: Vec<_> =
                record.events.iter().filter_map(|event| hexhall_wire::event_from(event).ok()).collect();
            assert_eq!(state.first_misdrawn(&events, &mut chance), None, "{}, record {}", ruleset.id(), record.version);
            rolls += events
                .iter()
                .filter(|event| matches!(event, Event::DiceRolled { .. } | Event::EventCardRevealed { .. }))
                .count();
            caught += usize::from(state.first_misdrawn(&events, &mut other).is_some());
        }
        assert!(caught >= rolls / 2, "{}: {caught} of {rolls}", ruleset.id());
    }
}
