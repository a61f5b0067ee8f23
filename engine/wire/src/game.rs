//! The rules' share of a `Game` message. It is built from a view, and so can hold no secret.

use hexhall_proto::v1 as pb;
use hexhall_rules::{Card, Choice, Deck, Good, Piece, Seat, Tally, View};

use crate::action_to;
use crate::explanation::sources;
use crate::field::{Counts, Field, counts};
use crate::voyage::voyage;
use crate::workshop::workshop;

/// Fills in all that the rules say about a game but its [`board`](crate::board()), and leaves the table's fields as they are.
pub fn fill_game(view: &View<'_>, game: &mut pb::Game) {
    let (rules, turn) = (view.rules(), view.turn());
    game.active_seat = view.ending().is_none().then_some(turn.active).to_wire();
    game.awaited_seats = view.awaited().to_wire();
    game.decisions = decisions(view);
    game.turn = Some(pb::Turn {
        number: turn.number.into(),
        kind: turn.kind.to_wire(),
        dice: turn.dice.map(|dice| dice.to_wire()).unwrap_or_default(),
        event_die: turn.event_die.to_wire(),
        event_card: turn.event_card.to_wire(),
    });
    game.bank = (view.bank() - view.bank().only(Good::UNLIMITED)).to_wire();
    game.spent_cards = by_card(view, |card| view.spent(card));
    game.workshop = workshop(view);
    game.voyage = voyage(view);
    let in_play = |deck: &&Deck| deck.cards().any(|card| rules.copies(card) > 0);
    game.decks =
        Deck::ALL.iter().filter(in_play).map(|&deck| (deck.to_string(), view.deck_size(deck).into())).collect();
    game.offers = view.offers().iter().filter_map(Field::to_wire).collect();
    game.awards = (rules.awards().into_iter())
        .map(|award| pb::Award { award: award.to_wire(), holder: view.holder(award).to_wire(), points: award.points() })
        .collect();
    game.tallies = tallies(view, None);
    game.prices =
        rules.prices().map(|(item, cost)| pb::Price { item: item.to_owned(), cards: cost.to_wire() }).collect();
    game.seats.resize_with(rules.players(), pb::Seat::default);
    for (seat, message) in rules.seats().into_iter().zip(&mut game.seats) {
        fill_seat(view, seat, message);
    }
    fill_hands(view, game);
}

/// Fills in only what depends on the viewer: `you`, and the cards of each seat that they can see.
pub fn fill_hands(view: &View<'_>, game: &mut pb::Game) {
    game.seats.resize_with(view.rules().players(), pb::Seat::default);
    for (seat, message) in view.rules().seats().into_iter().zip(&mut game.seats) {
        message.cards = view.hand(seat).unwrap_or_default().to_wire();
        message.development_cards = by_card(view, |card| view.held(seat, card).unwrap_or(0));
    }
    game.you = you(view);
}

/// What each awaited seat must decide.
pub fn decisions(view: &View<'_>) -> Vec<pb::Decision> {
    let describe = |seat: Seat| {
        let decision = view.decision(seat)?;
        let (kind, prompt) = (decision.ask.name().to_owned(), decision.ask.prompt());
        Some(pb::Decision {
            id: decision.id.to_wire(),
            seat: seat.to_wire(),
            kind,
            prompt,
            other_seat: decision.ask.other_seat().to_wire(),
            cause: decision.ask.cause().to_wire(),
            count: decision.ask.count().map(i32::from),
            subject: decision.ask.subject().unwrap_or_default().to_owned(),
        })
    };
    view.awaited().into_iter().filter_map(describe).collect()
}

/// What only the viewer knows, and what they may do. A spectator has none.
pub fn you(view: &View<'_>) -> Option<pb::You> {
    let (seat, mut you) = (view.seat()?, pb::You::default());
    fill_you(view, seat, &mut you);
    Some(you)
}

fn fill_seat(view: &View<'_>, seat: Seat, message: &mut pb::Seat) {
    message.seat = seat.to_wire();
    message.points = view.public_points(seat);
    message.point_sources = sources(view.public_point_sources(seat));
    message.points_to_win = view.target(seat);
    message.card_count = view.card_count(seat).into();
    message.development_card_counts =
        counts(Deck::ALL.iter().map(|&deck| (deck.name(), view.deck_card_count(seat, deck))));
    message.new_development_card_count = view.new_card_count(seat).into();
    message.face_up_cards = by_card(view, |card| view.face_up(seat, card));
    let owned = Piece::ALL.iter().filter(|&&piece| view.rules().stock(piece) > 0);
    message.supply = owned.map(|&piece| (piece.to_wire(), view.supply(seat, piece).into())).collect();
    message.tallies = tallies(view, Some(seat));
    message.tokens = view.tokens(seat).to_wire();
}

fn fill_you(view: &View<'_>, seat: Seat, you: &mut pb::You) {
    you.seat = seat.to_wire();
    you.cards = view.hand(seat).unwrap_or_default().to_wire();
    you.development_cards = by_card(view, |card| view.held(seat, card).unwrap_or(0));
    you.new_development_cards = by_card(view, |card| view.held_new(card));
    you.points = view.points(seat);
    you.point_sources = sources(view.point_sources(seat));
    you.decision_id = view.decision(seat).map(|decision| decision.id).to_wire();
    you.legal_actions = view.legal_actions().iter().map(action_to).collect();
    you.choices = view.choices().iter().filter_map(choice).collect();
    you.bank_rates = view.bank_rates(seat).to_wire();
}

fn choice(choice: &Choice) -> Option<pb::Choice> {
    match choice {
        Choice::Goods { verb, from, count, .. } => Some(pb::Choice {
            action: verb.to_string(),
            from: from.to_wire(),
            count: Some(count.to_wire()),
            ..pb::Choice::default()
        }),
        Choice::Offer { from, kinds, seats, counterable, counter_only, .. } => Some(pb::Choice {
            action: "offerTrade".to_owned(),
            from: from.to_wire(),
            count: None,
            kinds: kinds.into_iter().map(|good| good.to_wire()).collect(),
            seats: seats.to_wire(),
            counterable: counterable.iter().map(Field::to_wire).collect(),
            counter_only: *counter_only,
        }),
        _ => None,
    }
}

fn by_card(view: &View<'_>, count: impl Fn(Card) -> u8) -> Counts {
    let in_play = Card::ALL.iter().filter(|&&card| view.rules().copies(card) > 0);
    counts(in_play.map(|&card| (card.name(), count(card))))
}

fn tallies(view: &View<'_>, seat: Option<Seat>) -> Counts {
    counts(Tally::ALL.iter().map(|&tally| (tally.name(), view.tally(seat, tally))))
}
