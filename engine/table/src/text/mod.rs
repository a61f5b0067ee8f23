//! The plain sentence for each event.
//!
//! A sentence is made from the event as its viewer gets it and from the seats' colours, so it can
//! tell nothing that the event does not. Kinds are open-ended: one that has no wording of its own
//! is spelled out from its name.

mod cards;
mod play;
mod states;
mod table;
mod tiles;
mod voyage;
mod words;

use hexhall_proto::v1::Event;

use self::words::{Colors, sentence};
use crate::Chair;

/// Fills in the text of events that have been redacted already.
pub(crate) fn narrate(events: &mut [Event], chairs: &[Chair]) {
    let colors: Vec<&str> = chairs.iter().map(Chair::color).collect();
    for event in events {
        event.text = sentence(play::tell(event, Colors(&colors)));
    }
}

#[cfg(test)]
mod tests;
