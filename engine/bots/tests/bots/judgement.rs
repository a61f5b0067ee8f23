//! Positions in which one move is plainly right.

use hexhall_bots::{Bot, Luck, analysis};
use hexhall_rules::Good::{Brick, Grain, Lumber, Ore, Wool};
use hexhall_rules::action::{Discard, EndTurn, OfferTrade, Verb};
use hexhall_rules::{Action, Card, Corner, Goods, Piece, Placed, Position, Sandbox, Seat, Seats, State, Viewer, Zone};

use crate::rules;

fn seat(index: usize) -> Seat {
    Seat::new(index).unwrap()
}

/// The beginner board with one settlement for each of three seats, after seat 0 has rolled.
fn staged(hands: [Goods; 3], edit: impl FnOnce(&mut Position)) -> State {
    let mut position = Position::default();
    position.rolled = true;
    for (index, corner) in ["0,-1,N", "1,1,N", "-1,2,N"].into_iter().enumerate() {
        position.pieces.push(Placed::new(Piece::Settlement, corner.parse::<Corner>().unwrap(), Some(seat(index))));
        position.goods.push((seat(index), hands[index]));
    }
    edit(&mut position);
    let mut sandbox = Sandbox::default();
    sandbox.position = Some(position);
    let mut state = State::new(rules("base", 3));
    state.stage(&sandbox, &mut Luck::new(0), &mut Vec::new()).unwrap();
    state
}

fn play(state: &mut State, index: usize, action: Action) {
    state.play(state.check(seat(index), &action).unwrap(), &mut Luck::new(0), &mut Vec::new());
}

fn choice(bot: Bot, state: &State, index: usize) -> Action {
    bot.choose(&state.view(Viewer::Seat(seat(index))), 1).unwrap()
}

fn offer(give: Goods, take: Goods) -> Action {
    OfferTrade { give, take, to: Seats::EMPTY, counter_to: None }.into()
}

const ONE_ORE_SHORT: Goods = Goods::of(2, Grain).and(2, Ore).and(2, Wool);

#[test]
fn medium_accepts_the_card_that_completes_its_city_and_keeps_those_it_needs() {
    let mut state = staged([Goods::of(1, Ore).and(1, Brick), ONE_ORE_SHORT, Goods::NONE], |_| {});
    play(&mut state, 0, offer(Brick.into(), Ore.into()));
    let refusal = choice(Bot::Medium, &state, 1);
    assert_eq!(refusal.verb(), Verb::DeclineOffer);
    play(&mut state, 1, refusal);
    play(&mut state, 0, offer(Ore.into(), Wool.into()));
    assert_eq!(choice(Bot::Medium, &state, 1).verb(), Verb::AcceptOffer);
}

#[test]
fn medium_does_not_trade_with_a_player_who_is_about_to_win() {
    let mut state = staged([Ore.into(), ONE_ORE_SHORT, Goods::NONE], |position| {
        for corner in ["-2,1,N", "2,-2,S", "-1,0,N", "0,2,N"] {
            position.pieces.push(Placed::new(Piece::City, corner.parse::<Corner>().unwrap(), Some(seat(0))));
        }
    });
    play(&mut state, 0, offer(Ore.into(), Wool.into()));
    assert_eq!(choice(Bot::Medium, &state, 1).verb(), Verb::DeclineOffer);
}

#[test]
fn every_bot_answers_an_offer_out_of_turn_and_has_no_move_without_one() {
    let mut state = staged([Lumber.into(), Wool.into(), Goods::NONE], |_| {});
    for bot in Bot::ALL {
        assert_eq!(bot.choose(&state.view(Viewer::Seat(seat(1))), 1), None);
    }
    play(&mut state, 0, offer(Lumber.into(), Wool.into()));
    for &bot in Bot::ALL {
        assert!(matches!(choice(bot, &state, 1), Action::AcceptOffer(_) | Action::DeclineOffer(_)));
        assert_eq!(choice(bot, &state, 2).verb(), Verb::DeclineOffer);
    }
}

#[test]
fn medium_asks_for_the_missing_card_twice_at_most_and_plays_on_when_ignored() {
    let mut state = staged([Goods::of(2, Grain).and(2, Ore).and(2, Brick), Ore.into(), Goods::NONE], |_| {});
    for give in [Goods::of(1, Brick), Goods::of(2, Brick)] {
        let action = choice(Bot::Medium, &state, 0);
        assert!(
            matches!(action, Action::OfferTrade(made) if (made.give, made.take) == (give, Ore.into())),
            "{action:?}"
        );
        play(&mut state, 0, action);
        let withdrawal = choice(Bot::Medium, &state, 0);
        assert_eq!(withdrawal.verb(), Verb::WithdrawOffer);
        play(&mut state, 0, withdrawal);
    }
    assert_eq!(choice(Bot::Medium, &state, 0).verb(), Verb::EndTurn);
}

#[test]
fn expert_asks_for_much_before_little_and_never_for_the_same_twice() {
    let mut state = staged([Goods::of(2, Grain).and(2, Ore).and(3, Brick), Goods::of(4, Ore), Goods::NONE], |_| {});
    let mut offers = Vec::new();
    while let action @ Action::OfferTrade(made) = choice(Bot::Expert, &state, 0) {
        assert!(!offers.contains(&(made.give, made.take)), "{action:?}");
        offers.push((made.give, made.take));
        play(&mut state, 0, action);
        let withdrawal = choice(Bot::Expert, &state, 0);
        play(&mut state, 0, withdrawal);
    }
    let place = |ore| offers.iter().position(|&offer| offer == (Goods::of(2, Brick), Goods::of(ore, Ore))).unwrap();
    assert!(place(2) < place(1), "{offers:?}");
}

#[test]
fn medium_keeps_its_city_through_a_discard() {
    let hand = Goods::of(2, Grain).and(3, Ore).and(2, Wool).and(2, Brick).and(1, Lumber);
    let mut state = staged([Goods::NONE, hand, Goods::NONE], |position| position.rolled = false);
    let roll = state.check(seat(0), &Action::Roll(hexhall_rules::action::Roll)).unwrap();
    state.play_fixed(roll, &[hexhall_rules::Fixed::Dice(3, 4)], &mut Luck::new(0), &mut Vec::new()).unwrap();
    let cards = Goods::of(2, Wool).and(2, Brick).and(1, Lumber);
    assert_eq!(choice(Bot::Medium, &state, 1), Discard { cards }.into());
}

#[test]
fn hard_and_expert_find_the_win_that_takes_a_card_and_a_purchase() {
    let position = staged([Goods::of(3, Ore), Goods::NONE, Goods::NONE], |position| {
        for corner in ["-2,1,N", "2,-2,S", "-1,0,N"] {
            position.pieces.push(Placed::new(Piece::City, corner.parse::<Corner>().unwrap(), Some(seat(0))));
        }
        let cards = [Card::VictoryPoint, Card::VictoryPoint, Card::Knight, Card::YearOfPlenty];
        position.cards.extend(cards.map(|card| (card, Zone::Hand(seat(0)))));
    });
    for bot in [Bot::Hard, Bot::Expert] {
        let mut state = position.clone();
        for _ in 0..2 {
            let action = choice(bot, &state, 0);
            play(&mut state, 0, action);
        }
        assert_eq!(state.ending().map(|ending| ending.winners), Some(Seats::of(seat(0))), "{bot}");
    }
}

#[test]
fn the_analysis_blames_who_sits_on_the_cards_for_a_city_and_not_who_builds_it() {
    let state = staged([Goods::of(6, Ore).and(4, Grain), Goods::NONE, Goods::NONE], |_| {});
    let judge = |action| analysis::judge(&state.view(Viewer::Seat(seat(0))), &action, &mut Luck::new(1)).unwrap();
    let idle = judge(EndTurn {}.into());
    let better = idle.better.unwrap();
    assert!(idle.cost > 2.0 * idle.noise && better.verb() == Verb::BuildCity);
    assert!(analysis::accuracy(&[judge(better).loss]) > analysis::accuracy(&[idle.loss]));
}
