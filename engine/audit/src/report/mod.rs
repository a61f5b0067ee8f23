//! A game's statistics.

mod dice;
mod income;

use hexhall_proto::Error;
use hexhall_proto::v1::{GameReport, PairReport, PointsSample, Record, event};
use hexhall_rules::{Cause, Event, Seat, Sight, State, View, Viewer, redact};
use hexhall_table::Table;

use self::dice::Dice;
use self::income::Income;

/// Reports on a game from its records up to the table's version. Until the game has ended, the
/// report is made from a spectator's view, so it is safe to show to anyone.
pub fn report(table: &Table, records: &[Record]) -> Result<GameReport, Error> {
    let viewer = if table.is_over() { Viewer::Omniscient } else { Viewer::Spectator };
    let mut counts = Counts::default();
    if let Some(last) = table.state() {
        let mut state = State::new(last.rules().clone());
        counts.seat(last.rules().players());
        for record in hexhall_table::standing_records(records) {
            for event in record.events.iter().filter(|event| !matches!(event.kind, Some(event::Kind::Table(_)))) {
                let event = hexhall_wire::event_from(event).map_err(Error::internal)?;
                state.apply(&event);
                if let Some(seen) = redact(&event, viewer) {
                    counts.add(seen.sight(), &state, viewer, record.version);
                }
            }
        }
        counts.sample_points(&state.view(viewer), table.version() as i32);
    }
    Ok(GameReport {
        game_id: table.id().to_string(),
        version: table.version() as i32,
        dice: Some(counts.dice.report()),
        seats: (0..).zip(&counts.incomes).map(|(seat, income)| income.report(seat)).collect(),
        points: counts.points,
        pairs: counts.pairs,
    })
}

#[derive(Default)]
struct Counts {
    dice: Dice,
    /// The latest dice were chosen, so what they produce says nothing about luck.
    dice_were_set: bool,
    incomes: Vec<Income>,
    points: Vec<PointsSample>,
    pairs: Vec<PairReport>,
}

impl Counts {
    fn seat(&mut self, players: usize) {
        self.incomes.resize_with(players, Income::default);
        let seats = 0..players as i32;
        let pairs = seats.clone().flat_map(|from| seats.clone().map(move |to| (from, to)));
        let pairs = pairs.filter(|(from, to)| from != to);
        self.pairs = pairs.map(|(from, to)| PairReport { from, to, ..PairReport::default() }).collect();
    }

    fn add(&mut self, sight: Sight, state: &State, viewer: Viewer, version: i32) {
        let sampled = self.points.last().map_or(0, |sample| sample.turn);
        match sight {
            Sight::Whole(Event::TurnBegan { number, .. }) if i32::from(number) > sampled => {
                self.sample_points(&state.view(viewer), version);
            }
            Sight::Whole(Event::DiceRolled { dice, .. } | Event::EventCardRevealed { dice, .. }) => {
                let sum = dice[0].saturating_add(dice[1]);
                self.dice.add(sum);
                self.dice_were_set = false;
                income::expect(state, sum, &mut self.incomes);
            }
            Sight::Whole(Event::DiceSet { .. }) => self.dice_were_set = true,
            Sight::Whole(event @ Event::GoodsMoved { from: None, .. }) if !self.dice_were_set => {
                income::collect(event, &mut self.incomes);
            }
            Sight::Whole(Event::GoodsMoved { from, to, goods, cause }) => {
                self.count_cards(from, to, goods.total(), cause);
                if let (Cause::PlayerTrade, Some(pair)) = (cause, self.pair(from, to)) {
                    for (good, count) in goods.iter() {
                        *pair.traded.entry(good.to_string()).or_default() += i32::from(count);
                    }
                }
            }
            Sight::GoodsCounted { from, to, count, cause } => self.count_cards(from, to, count, cause),
            _ => {}
        }
    }

    fn count_cards(&mut self, from: Option<Seat>, to: Option<Seat>, count: u16, cause: Cause) {
        let count = i32::from(count);
        match (cause, self.pair(from, to)) {
            (Cause::Theft, Some(pair)) => pair.stolen += count,
            (Cause::PlayerTrade, Some(pair)) => pair.trades += 1,
            (_, Some(pair)) => pair.other += count,
            (Cause::Discard, None) => self.income(from).into_iter().for_each(|income| income.discarded += count),
            _ => {}
        }
    }

    fn sample_points(&mut self, view: &View<'_>, version: i32) {
        let points = view.rules().seats().into_iter().map(|seat| view.points(seat)).collect();
        self.points.push(PointsSample { version, turn: view.turn().number.into(), points });
    }

    fn pair(&mut self, from: Option<Seat>, to: Option<Seat>) -> Option<&mut PairReport> {
        let wanted = (from?.index() as i32, to?.index() as i32);
        self.pairs.iter_mut().find(|pair| (pair.from, pair.to) == wanted)
    }

    fn income(&mut self, seat: Option<Seat>) -> Option<&mut Income> {
        self.incomes.get_mut(seat?.index())
    }
}
