//! The game log: a line for each event, and whether it is worth reading.
//!
//! Lines are made from what one viewer saw of a move, from what everyone sees of the game, and from
//! the points as that viewer knows them. So they can tell nothing hidden.

mod artisan;
mod barbarian_attack;
mod base;
mod caravans;
mod explorers;
mod fishermen;
mod harvest;
mod knights;
mod scenarios;
mod scene;
mod seafarers;
mod traders;
mod variants;

use std::borrow::Cow;

use hexhall_rules::{Event, Seat, Seats, Sight, State, Viewer};

pub use self::scene::Before;
use self::scene::Scene;
use crate::{Sentence, Speaker, Word};

/// Each module words what it adds, and what it gives another meaning. The first to answer has the word.
const TELLERS: [fn(&Scene<'_>, Event) -> Option<Line>; 12] = [
    barbarian_attack::tell,
    caravans::tell,
    traders::tell,
    scenarios::tell,
    explorers::tell,
    artisan::tell,
    harvest::tell,
    variants::tell,
    fishermen::tell,
    knights::tell,
    seafarers::tell,
    base::tell,
];

/// What the log says of one event.
#[derive(Clone, Debug)]
pub struct Line {
    sentence: Sentence,
    is_minor: bool,
    /// The seats whose points it may have changed.
    scorers: Seats,
    /// The new points of those whose points this move has changed.
    totals: Vec<(Seat, i32)>,
}

impl Line {
    fn new(key: impl Into<Cow<'static, str>>) -> Self {
        Self { sentence: Sentence::new(key), is_minor: false, scorers: Seats::EMPTY, totals: Vec::new() }
    }

    /// One about a seat, which is its `$seat`.
    fn of(seat: Seat, key: impl Into<Cow<'static, str>>) -> Self {
        Self::new(key).with("seat", seat)
    }

    fn with(self, name: &'static str, word: impl Into<Word>) -> Self {
        Self { sentence: self.sentence.with(name, word), ..self }
    }

    fn with_any(self, name: &'static str, word: Option<impl Into<Word>>) -> Self {
        Self { sentence: self.sentence.with_any(name, word), ..self }
    }

    fn minor(self) -> Self {
        self.minor_if(true)
    }

    fn minor_if(self, is_minor: bool) -> Self {
        Self { is_minor, ..self }
    }

    /// Marks it as a cause of a seat's points.
    fn scores(mut self, seat: impl Into<Option<Seat>>) -> Self {
        self.scorers |= seat.into().into_iter().collect();
        self
    }

    /// Its first sentence.
    pub fn sentence(&self) -> &Sentence {
        &self.sentence
    }

    /// Whether the table shows it anyway, or another line says it.
    pub fn is_minor(&self) -> bool {
        self.is_minor
    }

    /// Each seat whose new points it tells, with those points.
    pub fn totals(&self) -> &[(Seat, i32)] {
        &self.totals
    }

    /// `None` if it has no words.
    pub fn say(&self, speaker: Speaker<'_>) -> Option<String> {
        self.totals.iter().try_fold(speaker.say(&self.sentence)?, |first, &(seat, points)| {
            let second = speaker.say(&Sentence::new("log-points").with("seat", seat).with("points", points))?;
            speaker.language().text("phrase-sentences", &[("first", first.into()), ("second", second.into())])
        })
    }
}

/// A line for each of the events that a viewer saw, which led to `state`.
///
/// Without `before` they are no move: a start, a staged position, or the past of a fork, which may come
/// in parts. Each is then told by itself.
pub fn tell(state: &State, before: Option<&Before>, viewer: Viewer, sights: &[Sight]) -> Vec<Line> {
    let line = |(index, &sight)| {
        let scene = Scene::new(state, before, sights, index);
        let told = match sight {
            Sight::Whole(event) => TELLERS.iter().find_map(|tell| tell(&scene, event)),
            hidden => fishermen::tell_hidden(&scene, hidden).or_else(|| base::tell_hidden(&scene, hidden)),
        };
        told.unwrap_or_else(|| Line::new("log-untold"))
    };
    let mut lines: Vec<Line> = sights.iter().enumerate().map(line).collect();
    let Some(before) = before else { return lines };
    for seat in lines.iter().fold(Seats::EMPTY, |seats, line| seats | line.scorers) & state.rules().seats() {
        let (former, points) = (before.points(seat, viewer), state.view(viewer).points(seat));
        if points != former
            && let Some(line) = lines.iter_mut().rfind(|line| !line.is_minor && line.scorers.contains(seat))
        {
            // Who gains comes before who loses.
            line.totals.insert(if points > former { 0 } else { line.totals.len() }, (seat, points));
        }
    }
    lines
}

/// Whether the totals in a viewer's lines may differ from those in a spectator's.
pub fn tells_hidden_points(state: &State, before: &Before, viewer: Viewer) -> bool {
    let total = |seat, viewer| Some(state.view(viewer).points(seat)).filter(|&now| now != before.points(seat, viewer));
    let mut known =
        state.rules().seats().into_iter().filter(|&seat| viewer == Viewer::Omniscient || viewer == Viewer::Seat(seat));
    known.any(|seat| total(seat, viewer) != total(seat, Viewer::Spectator))
}
