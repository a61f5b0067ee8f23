//! When bots are asked to move.

use hexhall_proto::json;
use hexhall_proto::v1::{MoveCommand, Mover};
use hexhall_rules::Seat;
use hexhall_table::{Audience, Command, Duty};
use serde_json::json;
use time::Duration;

use crate::sitting::{Sitting, casual};

/// The seat of the bot that is to move next, and how soon.
fn next_bot(sitting: &Sitting) -> (usize, Duration) {
    let Some((due, Duty::BotMove(seat))) = sitting.table.next_duty() else { unreachable!("a bot is to move") };
    (Seat::index(seat), due - sitting.now)
}

#[test]
fn a_bots_offer_is_answered_by_other_bots_at_once_and_waits_a_while_for_a_person() {
    let mut sitting = Sitting::new(casual(1)).after_setup();
    let give = loop {
        let game = sitting.table.game(Audience::OpenHands);
        let may_trade = game.decisions[0].seat == 1 && game.decisions[0].kind == "act";
        match game.seats[1].cards.keys().next() {
            Some(kind) if may_trade => break kind.clone(),
            _ => sitting.step(&[0]),
        }
    };
    let take = if give == "ore" { "wool" } else { "ore" };
    let action = json::from_value(&json!({"offerTrade": {"give": {give: 1}, "take": {take: 1}}})).ok();
    sitting
        .give(None, Command::Move(MoveCommand { seat: 1, action, mover: Mover::Bot.into(), outcome: None }))
        .unwrap();
    let decline = json!({"declineOffer": {"offer": sitting.table.game(Audience::Spectator).offers[0].id}});

    for seat in [2, 3] {
        assert_eq!(next_bot(&sitting), (seat, Duration::ZERO));
        let action = json::from_value(&decline).ok();
        let made = MoveCommand { seat: seat as i32, action, mover: Mover::Bot.into(), outcome: None };
        sitting.give(None, Command::Move(made)).unwrap();
    }
    assert_eq!(next_bot(&sitting), (1, Duration::seconds(8)));
    sitting.act(0, decline).unwrap();
    assert_eq!(next_bot(&sitting), (1, Duration::ZERO));
}
