use hexhall_rules::{State, TURN_LIMIT, Viewer};

use crate::tables::for_every_table;

#[test]
fn an_awaited_seat_always_has_an_action_and_timeouts_alone_end_the_game() {
    for_every_table(3, |playout| {
        for _ in 0..playout.luck.below(1500) {
            check_awaited(&playout.state);
            if !playout.advance() {
                break;
            }
        }
        let (mut state, luck) = (playout.state.clone(), &mut playout.luck);
        for _ in 0..100 * usize::from(TURN_LIMIT) {
            let Some(seat) = state.awaited().first() else { break };
            let action = state.view(Viewer::Seat(seat)).fallback().expect("an awaited seat has no fallback");
            state.play_unrecorded(state.check(seat, &action).expect("the fallback is refused"), luck);
        }
        assert!(state.ending().is_some(), "the game never ends");
        check_awaited(&state);
    });
}

fn check_awaited(state: &State) {
    assert_eq!(state.awaited().is_empty(), state.ending().is_some(), "only an ended game waits for nobody");
    for seat in state.rules().seats() {
        let view = state.view(Viewer::Seat(seat));
        assert_eq!(state.decision_id(seat).is_some(), state.awaited().contains(seat));
        if state.awaited().contains(seat) {
            let fallback = view.fallback().unwrap_or_else(|| panic!("{:?} has no answer", view.decision(seat)));
            assert!(view.allows(&fallback), "the fallback {fallback:?} is refused");
        } else if state.ending().is_some() {
            assert!(view.legal_actions().is_empty() && view.choices().is_empty(), "an ended game allows a move");
        }
    }
}
