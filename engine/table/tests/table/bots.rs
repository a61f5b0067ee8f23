//! When bots are asked to move.

use hexhall_proto::json;
use hexhall_proto::v1::{ConsiderOfferCommand, MoveCommand, Mover};
use hexhall_rules::Seat;
use hexhall_table::{Audience, Command, Duty, from_timestamp};
use serde_json::json;
use time::Duration;

use crate::sitting::{Sitting, casual};

/// The seat of the bot that is to move next, and how soon.
fn next_bot(sitting: &Sitting) -> (usize, Duration) {
    let Some((due, Duty::BotMove(seat))) = sitting.table.next_duty() else { unreachable!("a bot is to move") };
    (Seat::index(seat), due - sitting.now)
}

/// Seat 1's bot has made an offer, which the other bots have declined at once. With the offer's number.
fn offered_to_a_person() -> (Sitting, i32) {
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
    let offer = sitting.table.game(Audience::Spectator).offers[0].id;
    let decline = json!({"declineOffer": {"offer": offer}});

    for seat in [2, 3] {
        assert_eq!(next_bot(&sitting), (seat, Duration::ZERO));
        let action = json::from_value(&decline).ok();
        let made = MoveCommand { seat: seat as i32, action, mover: Mover::Bot.into(), outcome: None };
        sitting.give(None, Command::Move(made)).unwrap();
    }
    (sitting, offer)
}

#[test]
fn a_bots_offer_is_answered_by_other_bots_at_once_and_waits_a_while_for_a_person() {
    let (mut sitting, offer) = offered_to_a_person();
    assert_eq!(next_bot(&sitting), (1, Duration::seconds(8)));
    sitting.act(0, json!({"declineOffer": {"offer": offer}})).unwrap();
    assert_eq!(next_bot(&sitting), (1, Duration::ZERO));
}

#[test]
fn a_bot_shows_how_long_it_waits_and_waits_longer_once_for_a_person_who_asks() {
    let (mut sitting, offer) = offered_to_a_person();
    let consider = |offer| Command::ConsiderOffer(ConsiderOfferCommand { offer });
    let shown = |sitting: &Sitting| {
        let deadline = sitting.table.game(Audience::Spectator).deadlines.remove(0);
        (deadline.seat, from_timestamp(&deadline.time.unwrap()).unwrap() - sitting.now)
    };
    assert_eq!(shown(&sitting), (1, Duration::seconds(8)));
    assert_eq!(sitting.by(0, consider(offer + 1)), Err("OFFER_NOT_OPEN"));

    sitting.by(0, consider(offer)).unwrap();
    sitting.now += Duration::seconds(20);
    sitting.by(0, consider(offer)).unwrap();
    assert_eq!(shown(&sitting), (1, Duration::seconds(10)));
    assert_eq!(next_bot(&sitting), (1, Duration::seconds(10)));
}
