//! The log and the prompts.

use std::collections::HashMap;

use hexhall_bots::Luck;
use hexhall_rules::{Action, Event, Seat, Sight, State, Viewer, redact};
use hexhall_words::log::{self, Before, Line};
use hexhall_words::{Language, Languages, Sentence, Speaker, prompt};

use crate::tables::for_every_table;

const COLORS: [&str; 6] = ["red", "blue", "white", "orange", "green", "brown"];

fn sights(events: &[Event], viewer: Viewer) -> Vec<Sight> {
    events.iter().filter_map(|event| Some(redact(event, viewer)?.sight())).collect()
}

fn speaker<'a>(language: &'a Language, state: &State) -> Speaker<'a> {
    Speaker::new(language, &COLORS[..state.rules().players()])
}

fn prompts(state: &State) -> Vec<Sentence> {
    state.view(Viewer::Spectator).awaited().into_iter().map(|seat| prompt(state, seat).unwrap()).collect()
}

/// Says sentences in every language, with no English to fall back to.
struct Reader {
    languages: Vec<Language>,
    readings: HashMap<String, u32>,
    luck: Luck,
}

impl Reader {
    /// A message that has been read often is read ever more rarely.
    fn read(&mut self, state: &State, key: &str, say: impl Fn(Speaker<'_>) -> Option<String>) {
        let readings = self.readings.entry(key.to_owned()).or_default();
        *readings += 1;
        if self.luck.below(*readings) >= 100 {
            return;
        }
        assert_ne!(key, "log-untold", "an event has no line");
        for language in &self.languages {
            let text = say(speaker(language, state)).unwrap_or_else(|| panic!("{language:?} cannot say {key}"));
            let is_plain = !text.contains(['_', '{', '\n']) && !text.contains("  ");
            assert!(is_plain && !text.starts_with(char::is_lowercase) && text.ends_with('.'), "{key}: {text}");
        }
    }

    fn read_all(&mut self, state: &State, before: Option<&Before>, viewer: Viewer, events: &[Event]) {
        for line in log::tell(state, before, viewer, &sights(events, viewer)) {
            self.read(state, line.sentence().key(), |speaker| line.say(speaker));
        }
    }
}

#[test]
fn every_line_and_every_prompt_can_be_said_in_every_language() {
    let languages = Languages::built_in().iter().map(Language::alone).collect();
    let mut reader = Reader { languages, readings: HashMap::new(), luck: Luck::new(0) };
    for_every_table(21, |playout| {
        reader.read_all(&playout.state, None, Viewer::Omniscient, &playout.events);
        while let Some((mover, action)) = playout.choose() {
            for sentence in prompts(&playout.state) {
                reader.read(&playout.state, sentence.key(), |speaker| speaker.say(&sentence));
            }
            let before = Before::new(&playout.state, Some(mover));
            playout.play(mover, action);
            for viewer in [Viewer::Omniscient, Viewer::Spectator] {
                reader.read_all(&playout.state, Some(&before), viewer, &playout.events);
            }
            // As the past of a fork.
            reader.read_all(&playout.state, None, Viewer::Seat(mover), &playout.events);
        }
    });
}

#[test]
fn every_change_of_points_is_told_once_by_a_line_that_is_shown() {
    let mut changes = 0;
    for_every_table(22, |playout| {
        while let Some((mover, action)) = playout.choose() {
            let points = |state: &State, viewer| -> Vec<_> {
                state.rules().seats().into_iter().map(|seat| (seat, state.view(viewer).points(seat))).collect()
            };
            let earlier =
                [Viewer::Spectator, Viewer::Seat(mover)].map(|viewer| (viewer, points(&playout.state, viewer)));
            let before = Before::new(&playout.state, Some(mover));
            playout.play(mover, action);
            for (viewer, earlier) in earlier {
                let changed: Vec<_> =
                    points(&playout.state, viewer).into_iter().filter(|now| !earlier.contains(now)).collect();
                let lines = log::tell(&playout.state, Some(&before), viewer, &sights(&playout.events, viewer));
                let mut told: Vec<_> =
                    lines.iter().filter(|line| !line.is_minor()).flat_map(Line::totals).copied().collect();
                told.sort();
                assert_eq!(told, changed, "{viewer:?} reads {lines:?}");
                changes += changed.len();
            }
        }
    });
    assert!(changes > 0);
}

/// What a viewer sees of a move, and then reads of it and of what is asked next.
fn seen_and_read(
    state: &State,
    viewer: Viewer,
    (mover, action): (Seat, &Action),
    luck: &Luck,
) -> Option<(impl PartialEq + use<>, Vec<String>)> {
    let (mut after, mut events) = (state.clone(), Vec::new());
    after.play(state.check(mover, action).ok()?, &mut luck.clone(), &mut events);
    let (sights, english) = (sights(&events, viewer), speaker(Language::english(), state));
    let lines = log::tell(&after, Some(&Before::new(state, Some(mover))), viewer, &sights);
    let lines = lines.iter().map(|line| format!("{:?} {}", line.say(english), line.is_minor()));
    let read = lines.chain(prompts(&after).iter().filter_map(|sentence| english.say(sentence))).collect();
    Some(((sights, hexhall_wire::decisions(&after.view(viewer))), read))
}

#[test]
fn states_that_differ_only_in_secrets_give_the_same_words() {
    let mut unlike_twins = 0;
    for_every_table(23, |playout| {
        while let Some((mover, action)) = playout.choose() {
            if playout.is_worth_a_look(mover, &action) {
                let (state, luck) = (&playout.state, &mut playout.luck);
                let anyone = Seat::new(luck.below(state.rules().players() as u32) as usize).unwrap();
                let viewer = luck.pick(&[Viewer::Seat(anyone), Viewer::Spectator]).unwrap();
                let twin = state.view(viewer).sample(&mut |bound| luck.below(bound));
                let both = [state, &twin].map(|state| seen_and_read(state, viewer, (mover, &action), luck));
                if let [Some((seen, read)), Some((twin_seen, twin_read))] = both
                    && seen == twin_seen
                {
                    assert_eq!(read, twin_read, "{viewer:?} reads a secret");
                    unlike_twins += u32::from(twin != *state);
                }
            }
            playout.play(mover, action);
        }
    });
    assert!(unlike_twins > 0);
}
