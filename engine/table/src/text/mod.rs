//! The words of a table: a sentence for each event, and a prompt for each decision.

mod table;

use hexhall_proto::v1 as pb;
use hexhall_rules::{Seat, Sight, Viewer, redact};
use hexhall_words::{Language, Sentence, Speaker, log};

use crate::table::Fact;
use crate::{Chair, Table};

impl Table {
    /// This version's events as a viewer may know them, each with its sentence.
    pub(crate) fn narrate(&self, viewer: Viewer, language: &Language) -> Vec<pb::Event> {
        let mut events = Vec::with_capacity(self.facts.len());
        self.narrate_each(viewer, language, |event| events.push(event));
        events
    }

    /// The same one at a time, since a fork's first version has a whole game's events.
    pub(crate) fn narrate_each(&self, viewer: Viewer, language: &Language, mut take: impl FnMut(pb::Event)) {
        let seen = |fact: &Fact| match fact {
            Fact::Rules(event) => redact(event, viewer),
            Fact::Table(_) => None,
        };
        let sights: Vec<Sight> = self.facts.iter().filter_map(seen).map(|seen| seen.sight()).collect();
        let lines = self.state().map(|state| log::tell(state, self.before.as_ref(), viewer, &sights));
        let (mut lines, colors) = (lines.into_iter().flatten(), self.colors());
        let speaker = Speaker::new(language, &colors);
        let events = self.facts.iter().filter_map(|fact| match fact {
            Fact::Table(kind) => Some(self.itemized_event(kind)),
            Fact::Rules(_) => seen(fact).map(|seen| hexhall_wire::seen_to(&seen)),
        });
        for mut event in events {
            let (text, is_minor) = match crate::fold::table_event(&event) {
                Some(kind) => (speaker.say(&table::tell(kind, self.before.is_some(), speaker)), table::is_minor(kind)),
                None => lines.next().map_or((None, true), |line| (line.say(speaker), line.is_minor())),
            };
            event.text = text.or_else(|| speaker.say(&Sentence::new("log-untold"))).unwrap_or_default();
            event.minor = is_minor.then_some(true);
            take(event);
        }
    }

    /// Whether a viewer's events or their sentences may differ from a spectator's.
    pub(crate) fn tells_more_to(&self, viewer: Viewer) -> bool {
        let is_secret = |fact: &Fact| match fact {
            Fact::Rules(event) => redact(event, viewer) != redact(event, Viewer::Spectator),
            Fact::Table(_) => false,
        };
        let scores = |(state, before)| log::tells_hidden_points(state, before, viewer);
        viewer != Viewer::Spectator
            && (self.facts.iter().any(is_secret) || self.state().zip(self.before.as_ref()).is_some_and(scores))
    }

    /// Words the decisions for the rules in play.
    pub(crate) fn prompt(&self, decisions: &mut [pb::Decision], language: &Language) {
        let (Some(state), colors) = (self.state(), self.colors()) else { return };
        for decision in decisions {
            let sentence = seat(decision.seat).and_then(|seat| hexhall_words::prompt(state, seat));
            if let Some(prompt) = sentence.and_then(|sentence| Speaker::new(language, &colors).say(&sentence)) {
                decision.prompt = prompt;
            }
        }
    }

    fn colors(&self) -> Vec<&str> {
        self.chairs.iter().map(Chair::color).collect()
    }
}

pub(crate) fn seat(number: i32) -> Option<Seat> {
    Seat::new(usize::try_from(number).ok()?)
}

#[cfg(test)]
mod tests;
