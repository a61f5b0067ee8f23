//! What is recorded of a game.

use std::collections::BTreeMap;

use hexhall_bots::{Bot, Played};
use hexhall_rules::action::{DraftTiles, Verb};
use hexhall_rules::{Action, Award, EndReason, Piece, Seat, Spot, State, Tally, View, Viewer};

use crate::sample::{Estimate, Sample};

/// One thing that is measured.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Measure {
    BotWins(&'static str),
    SeatWins(Seat),
    Rounds,
    Turns,
    Actions,
    /// Without a reason, the game was stuck.
    Ending(Option<EndReason>),
    AwardHeld(Award),
    HolderWins(Award),
    Row(u8),
    TilesDrafted,
    TilesProduced,
    Tally(Tally),
    Pieces(Piece),
}

impl Measure {
    pub(crate) fn is_rate(self) -> bool {
        matches!(
            self,
            Self::BotWins(_) | Self::SeatWins(_) | Self::Ending(_) | Self::AwardHeld(_) | Self::HolderWins(_)
        )
    }

    /// Its kind and its subject, as the CSV names them.
    pub(crate) fn name(self) -> (&'static str, String) {
        match self {
            Self::BotWins(bot) => ("bot_wins", bot.to_owned()),
            Self::SeatWins(seat) => ("seat_wins", seat.to_string()),
            Self::Rounds => ("length", "rounds".to_owned()),
            Self::Turns => ("length", "turns".to_owned()),
            Self::Actions => ("length", "actions".to_owned()),
            Self::Ending(reason) => ("ending", reason.map_or("stuck", EndReason::name).to_owned()),
            Self::AwardHeld(award) => ("award_held", award.to_string()),
            Self::HolderWins(award) => ("holder_wins", award.to_string()),
            Self::Row(row) => ("row_completions", row.to_string()),
            Self::TilesDrafted => ("tiles", "drafted".to_owned()),
            Self::TilesProduced => ("tiles", "produced".to_owned()),
            Self::Tally(tally) => ("tally", tally.to_string()),
            Self::Pieces(piece) => ("pieces", piece.to_string()),
        }
    }
}

/// Where Artisan's tiles came from, which the final state does not tell.
#[derive(Default)]
pub(crate) struct Tiles {
    drafted: i64,
    produced: i64,
    /// What all hands held after the latest action, if it led up to a draft.
    carried: Option<i64>,
}

impl Tiles {
    pub(crate) fn watch(&mut self, state: &State, action: &Action) {
        let view = state.view(Viewer::Spectator);
        if view.tally(None, Tally::Round) == 0 {
            return;
        }
        let held = || view.rules().seats().into_iter().map(|seat| i64::from(view.card_count(seat))).sum::<i64>();
        match *action {
            Action::DraftTiles(DraftTiles { factory, color, .. }) => {
                self.drafted += i64::from(view.workshop().tiles(factory.map_or(Spot::Center, Spot::Factory))[color]);
                self.produced += self.carried.take().map_or(0, |carried| held() - carried);
            }
            Action::Discard(discard) => self.carried = Some(held() - i64::from(discard.cards.total())),
            _ => self.carried = Some(held()),
        }
    }
}

/// What some games at one table came to.
#[derive(Clone, Debug, Default)]
pub(crate) struct Findings(BTreeMap<Measure, Sample>);

impl Findings {
    pub(crate) fn of(played: &Played, seated: &[Bot], tiles: &Tiles) -> Self {
        let (mut found, view) = (Self::default(), played.state.view(Viewer::Omniscient));
        found.add_result(&view, seated);
        found.count(Measure::Actions, played.actions as i64);
        found.add_position(&view);
        if view.rules().has(Verb::DraftTiles) {
            found.add_workshop(&view, tiles);
        } else {
            found.count(Measure::Turns, view.turn().number);
        }
        found
    }

    fn add_result(&mut self, view: &View<'_>, seated: &[Bot]) {
        let reason = view.ending().map(|ending| ending.reason);
        for known in EndReason::ALL.iter().copied().map(Some).chain([None]) {
            self.count(Measure::Ending(known), reason == known);
        }
        let finished = view.ending().filter(|ending| ending.reason != EndReason::TurnLimit);
        let winners = finished.map(|ending| ending.winners).unwrap_or_default();
        for (seat, bot) in view.rules().seats().into_iter().zip(seated) {
            let held = view.rules().awards().filter(|award| view.holder(award) == Some(seat));
            let roles = [Measure::BotWins(bot.name()), Measure::SeatWins(seat)].into_iter();
            for role in roles.chain(held.into_iter().map(Measure::HolderWins)) {
                self.0.entry(role).or_default().add(winners.contains(seat).into(), winners.len());
            }
        }
    }

    fn add_position(&mut self, view: &View<'_>) {
        let seats = view.rules().seats().into_iter();
        // The first-player marker always has a holder.
        for award in view.rules().awards().without(Award::FirstPlayer) {
            self.count(Measure::AwardHeld(award), view.holder(award).is_some());
        }
        for &piece in Piece::ALL.iter().filter(|&&piece| view.rules().stock(piece) > 0) {
            let built = seats.clone().map(|seat| i64::from(view.pieces().count(seat, piece)));
            self.count(Measure::Pieces(piece), built.sum::<i64>());
        }
        for &tally in Tally::ALL.iter().filter(|tally| !matches!(tally, Tally::Round | Tally::MarkerRound)) {
            let of_seats = seats.clone().map(|seat| i64::from(view.tally(Some(seat), tally)));
            let total = if tally.is_shared() { view.tally(None, tally).into() } else { of_seats.sum::<i64>() };
            self.count(Measure::Tally(tally), total);
        }
    }

    /// A41.
    fn add_workshop(&mut self, view: &View<'_>, tiles: &Tiles) {
        self.count(Measure::Rounds, view.tally(None, Tally::Round));
        self.count(Measure::TilesDrafted, tiles.drafted);
        self.count(Measure::TilesProduced, tiles.produced);
        let workshop = view.workshop();
        for row in view.rules().rows() {
            // Row 7 has no colours, so it counts once for each seat.
            let times = |seat| workshop.activated(seat, row).len().max(workshop.is_completed(seat, row).into()) as i64;
            self.count(Measure::Row(row), view.rules().seats().into_iter().map(times).sum::<i64>());
        }
    }

    fn count(&mut self, measure: Measure, amount: impl Into<i64>) {
        self.0.entry(measure).or_default().add(amount.into(), 1);
    }

    pub(crate) fn merge(&mut self, other: Self) {
        other.0.into_iter().for_each(|(measure, sample)| self.0.entry(measure).or_default().merge(sample));
    }

    pub(crate) fn measures(&self) -> impl Iterator<Item = Measure> {
        self.0.keys().copied()
    }

    /// Rates are in percent. Everything else is a mean for each game.
    pub(crate) fn estimate(&self, measure: Measure) -> Option<Estimate> {
        let sample = self.0.get(&measure)?;
        let estimate = if measure.is_rate() { sample.rate() } else { sample.mean() };
        Some(Estimate { low: estimate.low.max(0.0), ..estimate })
    }
}
