use hexhall_rules::State;
use hexhall_wire::{event_from, event_to};

use crate::tables::for_every_table;

#[test]
fn folding_the_stored_events_gives_the_live_state() {
    for_every_table(2, |playout| {
        let mut folded = State::new(playout.state.rules().clone());
        loop {
            for event in &playout.events {
                let stored = event_from(&event_to(event)).unwrap_or_else(|error| panic!("{event:?}: {error}"));
                assert_eq!(stored, *event);
                folded.apply(&stored);
            }
            assert!(folded == playout.state, "the states differ after {:?}", playout.events);
            if !playout.advance() {
                break;
            }
        }
    });
}
