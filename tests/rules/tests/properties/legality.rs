use std::collections::HashMap;

use hexhall_bots::Luck;
use hexhall_rules::action::{OfferTrade, TradeWithBank, Verb};
use hexhall_rules::{Action, Choice, Goods, Seat, State, View, Viewer};

use crate::arbitrary::{self, text};
use crate::tables::for_every_table;

#[test]
fn listed_actions_are_accepted_as_the_api_writes_them_and_a_refused_outcome_changes_nothing() {
    let (mut fixed, mut refused) = (0, 0);
    for_every_table(4, |playout| {
        while let Some((mover, action)) = playout.choose() {
            if playout.is_worth_a_look(mover, &action) {
                let (state, luck) = (&playout.state, &mut playout.luck);
                state.rules().seats().into_iter().for_each(|seat| check_listed(state, seat, luck));
                for _ in 0..4 {
                    let (mut tried, mut events) = (state.clone(), Vec::new());
                    let checked = state.check(mover, &action).unwrap();
                    if tried.play_fixed(checked, arbitrary::outcome(luck), luck, &mut events).is_ok() {
                        fixed += 1;
                    } else {
                        refused += 1;
                        assert!(tried == *state && events.is_empty(), "refusing {} left a trace", text(&action));
                    }
                }
            }
            playout.play(mover, action);
        }
    });
    assert!(fixed > 0 && refused > 0, "{fixed} outcomes were used and {refused} refused");
}

fn check_listed(state: &State, seat: Seat, luck: &mut Luck) {
    let listed = state.view(Viewer::Seat(seat)).legal_actions();
    for (index, action) in listed.iter().enumerate() {
        let checked = state.check(seat, action).unwrap_or_else(|why| panic!("{} is listed: {why}", text(action)));
        assert!(action.verb() != Verb::OfferTrade, "an offer is listed");
        if luck.below(listed.len() as u32) < 6 {
            assert!(!listed[..index].contains(action), "{} is listed twice", text(action));
            assert_eq!(hexhall_wire::action_from(&hexhall_wire::action_to(action)).ok(), Some(*action));
            state.clone().play_unrecorded(checked, luck);
        }
    }
}

#[test]
fn an_unlisted_action_is_refused_unless_it_meets_a_choice_or_equals_listed_ones() {
    let mut verdicts = HashMap::<bool, u32>::new();
    for_every_table(5, |playout| {
        let mut seen = HashMap::<Verb, Vec<Action>>::new();
        while let Some((mover, action)) = playout.choose() {
            if playout.is_worth_a_look(mover, &action) {
                let (state, luck) = (&playout.state, &mut playout.luck);
                let listed = state.view(Viewer::Seat(mover)).legal_actions();
                for action in (0..4).filter_map(|_| luck.pick(&listed)).chain([action]) {
                    seen.entry(action.verb()).or_default().push(action);
                }
                let mut attempts = strays(&seen, luck);
                for _ in 0..8 {
                    let original = luck.pick(&listed).filter(|_| luck.below(2) == 0).unwrap_or(action);
                    let donor = luck.pick(seen.get(&original.verb()).map_or(&[], Vec::as_slice)).unwrap_or(original);
                    attempts.extend(arbitrary::mutated(&original, &donor, luck));
                }
                let other = Seat::new(luck.below(state.rules().players() as u32) as usize).unwrap();
                for (seat, attempt) in attempts.iter().flat_map(|attempt| [(mover, attempt), (other, attempt)]) {
                    *verdicts.entry(judge(state, seat, attempt)).or_default() += 1;
                }
            }
            playout.play(mover, action);
        }
    });
    assert_eq!(verdicts.len(), 2, "the attempts were all accepted or all refused");
}

/// Actions of every kind that owe nothing to the present state: made up, or seen earlier in the game.
pub(crate) fn strays(seen: &HashMap<Verb, Vec<Action>>, luck: &mut Luck) -> Vec<Action> {
    let mut strays = Vec::new();
    for verb in Verb::ALL {
        strays.extend(luck.pick(arbitrary::actions(*verb)));
        if let Some(seen) = seen.get(verb) {
            strays.extend((0..seen.len().min(3)).filter_map(|_| luck.pick(seen)));
        }
    }
    strays
}

/// Tells whether the action is accepted, and checks that the seat's view foretold it.
fn judge(state: &State, seat: Seat, action: &Action) -> bool {
    let view = state.view(Viewer::Seat(seat));
    if let Err(refusal) = state.check(seat, action) {
        let message = refusal.to_string();
        assert!(!message.is_empty() && !message.contains('{') && !message.ends_with(' '), "{message:?}");
        return false;
    }
    let (listed, result) = (view.legal_actions(), after(state, seat, action));
    let foretold = listed.contains(action)
        || view.choices().iter().any(|choice| meets(action, choice))
        || matches!(action, Action::TradeWithBank(trade) if is_several_lots(trade, &view))
        || listed.iter().any(|form| after(state, seat, form) == result);
    assert!(foretold, "{} is accepted from {seat:?} but not listed", text(action));
    true
}

fn after(state: &State, seat: Seat, action: &Action) -> State {
    let mut after = state.clone();
    after.play_unrecorded(state.check(seat, action).unwrap(), &mut Luck::new(0));
    after
}

fn meets(action: &Action, choice: &Choice) -> bool {
    match (action, choice) {
        (_, Choice::Goods { verb, from, count, .. }) if *verb == action.verb() => {
            let cards = arbitrary::cards_of(action);
            from.covers(cards) && cards.total() == *count
        }
        (
            Action::OfferTrade(OfferTrade { give, take, to, counter_to }),
            Choice::Offer { from, kinds, seats, counterable, counter_only, .. },
        ) => {
            let sides = !give.is_empty() && !take.is_empty() && !give.kinds().meets(take.kinds());
            let answers = counter_to.map_or(!counter_only, |offer| counterable.contains(&offer));
            sides && answers && from.covers(*give) && take.only(*kinds) == *take && (*to - *seats).is_empty()
        }
        _ => false,
    }
}

/// Whether the seat and the bank hold both sides, and no card comes cheaper than the seat's best rate (B41).
fn is_several_lots(TradeWithBank { give, take }: &TradeWithBank, view: &View<'_>) -> bool {
    let seat = view.seat().unwrap();
    let (rates, held): (_, Goods) = (view.bank_rates(seat), view.hand(seat).unwrap() + view.tokens(seat));
    let as_cards: Goods = give.iter().map(|(good, count)| Goods::of(count, good.as_card())).sum();
    let lots: u16 = as_cards.iter().map(|(good, count)| count.checked_div(rates[good]).unwrap_or(0)).sum();
    let is_open = view.legal_actions().iter().any(|action| action.verb() == Verb::TradeWithBank);
    is_open && held.covers(*give) && view.bank().covers(*take) && (1..=lots).contains(&take.total())
}
