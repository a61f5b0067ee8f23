//! Points by source, what is unavailable, and previews.

use hexhall_proto::{Error, v1 as pb};
use hexhall_rules::action::Verb;
use hexhall_rules::catalog::{Preview, Topic, Unavailable};
use hexhall_rules::{Seat, View};
use hexhall_words::Language;

use crate::action_to;
use crate::catalog::type_of;
use crate::field::Field;

pub(crate) fn sources(parts: Vec<(Topic, i32)>) -> Vec<pb::PointSource> {
    parts.into_iter().map(|(source, points)| pb::PointSource { source: source.id().to_owned(), points }).collect()
}

/// Adds the parts of each seat's points to a result. The log leaves them out, since they follow from it.
#[doc(hidden)]
pub fn fill_standings(view: &View<'_>, result: &mut pb::GameResult) {
    for standing in &mut result.standings {
        let seat = usize::try_from(standing.seat).ok().and_then(Seat::new);
        standing.point_sources = seat.into_iter().flat_map(|seat| sources(view.point_sources(seat))).collect();
    }
}

/// Says what the viewer may not do, and why. `barred` is the error that any move of theirs would get.
#[doc(hidden)]
pub fn fill_unavailable(view: &View<'_>, barred: Option<&Error>, language: &Language, you: &mut pb::You) {
    let why_not = |verb: Verb, reason: &str, message: &str, metadata: &[(&str, &str)]| pb::Unavailable {
        action: verb.to_string(),
        reason: reason.to_owned(),
        message: language.refusal(reason, message, metadata).unwrap_or_else(|| message.to_owned()),
        metadata: metadata.iter().map(|&(key, value)| (key.to_owned(), value.to_owned())).collect(),
        ..pb::Unavailable::default()
    };
    if let Some(error) = barred {
        let verbs = Verb::ALL.iter().filter(|&&verb| view.rules().has(verb));
        return you.unavailable.extend(verbs.map(|&verb| why_not(verb, error.reason(), error.message(), &[])));
    }
    for Unavailable { verb, form, refusal, example } in view.unavailable() {
        let particular = refusal.particular();
        let metadata = particular.as_ref().map(|(key, value)| (*key, value.as_str()));
        let mut entry = why_not(verb, refusal.reason(), &refusal.to_string(), metadata.as_slice());
        entry.example = example.as_ref().map(action_to);
        match form {
            None => you.unavailable.push(entry),
            Some((field, value)) => {
                you.unavailable_forms.push(pb::Unavailable { field: field.into(), value: value.into(), ..entry });
            }
        }
    }
}

/// A preview as the API writes it.
#[doc(hidden)]
pub fn preview_to(preview: Preview) -> pb::Preview {
    let loss = |&(topic, count): &(Topic, u16)| pb::Loss {
        r#type: type_of(topic).to_owned(),
        id: topic.id().to_owned(),
        count: count.into(),
    };
    pb::Preview {
        pays: preview.pays.to_wire(),
        gains: preview.gains.to_wire(),
        loses: preview.loses.iter().map(loss).collect(),
        points: preview.points.iter().map(|(_, points)| points).sum(),
        point_sources: sources(preview.points),
        uncertain: preview.is_uncertain,
    }
}
