//! A game's analysis: the chances to win, what each decision cost, and how much was luck.

use hexhall_bots::Luck;
pub use hexhall_bots::analysis::METHOD;
use hexhall_bots::analysis::{self, Judgement};
use hexhall_proto::Error;
use hexhall_proto::v1::{
    Analysis, ChanceSample, Export, JudgedMove, Lapse, Mover, Record, SeatAnalysis, TurningPoint, event, record,
};
use hexhall_rules::{Action, Seat, State, Viewer};
use hexhall_table::Table;

use crate::verify::{follow, records_of};
use crate::{Check, Failure, Trust};

/// The most records that are analysed. A base game has about 400.
const LONGEST: u32 = 10_000;
const LAPSES: [(f32, Lapse); 3] = [(0.12, Lapse::Blunder), (0.06, Lapse::Mistake), (0.03, Lapse::Inaccuracy)];
const TURNING_POINTS: usize = 3;
const LEAST_TURNING_GAIN: f64 = 0.1;

/// Nothing of an analysis may be known while its game runs.
pub fn check_over(table: &Table) -> Result<(), Error> {
    table
        .is_over()
        .then_some(())
        .ok_or_else(|| Error::refused("GAME_NOT_OVER", "A game is analysed once it has ended."))
}

/// The game's last state, or why it cannot be analysed.
pub fn check(table: &Table) -> Result<&State, Error> {
    check_over(table)?;
    if table.version() > LONGEST {
        return Err(Error::refused("GAME_TOO_LONG", format!("A game is analysed only up to {LONGEST} versions.")));
    }
    table.state().ok_or_else(|| Error::refused("GAME_NOT_STARTED", "The game was called off before it started."))
}

/// Verifies an export, and analyses it.
pub fn of_export(export: &Export) -> Result<Analysis, Failure> {
    let mut last = None;
    follow(export, records_of(export), &Trust::default(), &mut |table, _| {
        last = table.is_over().then(|| table.clone())
    })?;
    let table = last.ok_or_else(|| Check::Ending.failed("it is missing"))?;
    let records: Vec<Record> = export.records.iter().filter_map(|exported| exported.record.clone()).collect();
    of_records(&table, &records, |_| true).map_err(|error| Check::Content.failed(error.message()))
}

/// The same game gives the same analysis. `go_on` is told the progress, and can stop the work short of `done`.
pub fn of_records(table: &Table, records: &[Record], go_on: impl Fn(f64) -> bool) -> Result<Analysis, Error> {
    let mut state = State::new(check(table)?.rules().clone());
    let seats = (0..state.rules().players() as i32).map(|seat| SeatAnalysis { seat, ..SeatAnalysis::default() });
    let analysis = Analysis {
        game_id: table.id().to_string(),
        requested: true,
        method: METHOD,
        seats: seats.collect(),
        ..Analysis::default()
    };
    let mut analyst = Analyst { losses: vec![Vec::new(); analysis.seats.len()], analysis, chances: Vec::new() };
    for record in hexhall_table::standing_records(records) {
        if !go_on(f64::from(record.version) / f64::from(table.version())) {
            return Ok(analyst.analysis);
        }
        let mut events =
            record.events.iter().filter(|event| !matches!(event.kind, Some(event::Kind::Table(_)))).peekable();
        if events.peek().is_none() {
            continue;
        }
        let before = state.clone();
        for event in events {
            state.apply(&hexhall_wire::event_from(event).map_err(Error::internal)?);
        }
        analyst.step(record.version, &before, move_of(table, record), &state);
    }
    Ok(analyst.finish(table.version().cast_signed(), &state))
}

struct Move {
    seat: Seat,
    action: Action,
    /// Whether the seat's occupant chose it, and not a timeout or a bot that stood in.
    is_own: bool,
}

fn move_of(table: &Table, record: &Record) -> Option<Move> {
    let Some(record::Command::Move(made)) = &record.command else { return None };
    let seat = Seat::new(made.seat.try_into().ok()?)?;
    let is_a_bots = table.chairs().get(seat.index())?.player().is_none();
    let is_own = made.mover() == Mover::Player || made.mover() == Mover::Bot && is_a_bots;
    Some(Move { seat, action: hexhall_wire::action_from(made.action.as_ref()?).ok()?, is_own })
}

struct Analyst {
    analysis: Analysis,
    /// Of each decision so far, by seat.
    losses: Vec<Vec<f32>>,
    /// After the latest step.
    chances: Vec<f32>,
}

impl Analyst {
    fn step(&mut self, version: i32, before: &State, made: Option<Move>, after: &State) {
        let (mut luck, now) = (Luck::new(version.unsigned_abs().into()), analysis::win_chances(after));
        let then = std::mem::replace(&mut self.chances, now.clone());
        let prospect = made.as_ref().and_then(|made| analysis::prospect(before, made.seat, &made.action, &mut luck));
        let (expected, rolls) = prospect.map_or((now.clone(), false), |prospect| (prospect.chances, prospect.rolls));
        for (index, (seat, then)) in self.analysis.seats.iter_mut().zip(then).enumerate() {
            let is_mover = made.as_ref().is_some_and(|made| made.seat.index() == index);
            *(if rolls { &mut seat.dice } else { &mut seat.draws }) += f64::from(now[index] - expected[index]);
            *(if is_mover { &mut seat.own_moves } else { &mut seat.other_moves }) += f64::from(expected[index] - then);
        }
        if let Some(made) = made.filter(|made| made.is_own)
            && let Some(judgement) = analysis::judge(&before.view(Viewer::Seat(made.seat)), &made.action, &mut luck)
        {
            self.note(version, &made, &judgement);
        }
        if self.analysis.chances.last().is_none_or(|sample| sample.turn != turn_of(after)) {
            self.sample(version, after);
        }
    }

    fn note(&mut self, version: i32, made: &Move, &Judgement { better, cost, noise, loss }: &Judgement) {
        let seat = &mut self.analysis.seats[made.seat.index()];
        seat.decisions += 1;
        self.losses[made.seat.index()].push(loss);
        let lapse = LAPSES.into_iter().find(|&(least, _)| cost - 2.0 * noise >= least);
        self.analysis.moves.push(JudgedMove {
            version,
            seat: seat.seat,
            played: Some(hexhall_wire::action_to(&made.action)),
            better: better.as_ref().map(hexhall_wire::action_to),
            cost: rounded(cost.into()),
            noise: rounded(noise.into()),
            lapse: lapse.map_or(Lapse::Unspecified, |(_, lapse)| lapse).into(),
        });
    }

    fn sample(&mut self, version: i32, state: &State) {
        let chances = self.chances.iter().map(|&chance| rounded(chance.into())).collect();
        self.analysis.chances.push(ChanceSample { version, turn: turn_of(state), chances });
    }

    fn finish(mut self, version: i32, state: &State) -> Analysis {
        if self.analysis.chances.last().is_some_and(|sample| sample.version != version) {
            self.sample(version, state);
        }
        for (seat, losses) in self.analysis.seats.iter_mut().zip(&self.losses) {
            seat.accuracy = analysis::accuracy(losses).into();
            for figure in
                [&mut seat.accuracy, &mut seat.dice, &mut seat.draws, &mut seat.own_moves, &mut seat.other_moves]
            {
                *figure = rounded(*figure);
            }
        }
        Analysis { done: true, progress: 1.0, turning_points: turning_points(&self.analysis.chances), ..self.analysis }
    }
}

fn turning_points(samples: &[ChanceSample]) -> Vec<TurningPoint> {
    let greatest_gain = |[from, to]: &[ChanceSample; 2]| {
        let gains = (0..).zip(to.chances.iter().zip(&from.chances).map(|(to, from)| rounded(to - from)));
        let (seat, gain) = gains.max_by(|a, b| a.1.total_cmp(&b.1))?;
        (gain >= LEAST_TURNING_GAIN).then_some(TurningPoint { version: from.version, turn: from.turn, seat, gain })
    };
    let mut points: Vec<TurningPoint> = samples.array_windows().filter_map(greatest_gain).collect();
    points.sort_by(|a, b| b.gain.total_cmp(&a.gain));
    points.truncate(TURNING_POINTS);
    points.sort_by_key(|point| point.version);
    points
}

fn turn_of(state: &State) -> i32 {
    state.view(Viewer::Spectator).turn().number.into()
}

/// More digits would only be noise.
fn rounded(figure: f64) -> f64 {
    (figure * 1e4).round() / 1e4 + 0.0
}
