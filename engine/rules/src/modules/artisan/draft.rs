//! Taking tiles (A16 to A23, A25).

use super::ROBBER_ROW;
use super::options::{OVERFLOW_RULE, PIVOT};
use super::production::matches_by_number;
use super::round::{move_tiles, round};
use crate::referee::{At, Cue, Play, Rule};
use crate::refusal::{Checked, ensure};
use crate::{Award, Good, Goods, Seat, Spot, State, Tally};

/// A row as it would take one colour.
#[derive(Clone, Copy)]
struct Opening {
    /// The tiles of another colour that must go first.
    dumped: Goods,
    free: u16,
}

impl Opening {
    fn of(state: &State, seat: Seat, row: u8, color: Good) -> Checked<Self> {
        let (tiles, activated) = (state.workshop().tiles(Spot::Row(seat, row)), state.workshop().activated(seat, row));
        ensure!(tiles.total() < row.into(), InvalidRow, "row {} is full", row);
        let is_spent = activated.contains(color) || !activated.is_empty() && matches_by_number(state);
        ensure!(!is_spent, InvalidRow, "row {} is active for that colour already", row);
        let dumped = if row == ROBBER_ROW || tiles[color] > 0 { Goods::NONE } else { tiles };
        ensure!(
            dumped.is_empty() || state.rules.options.name(&PIVOT) != "off",
            InvalidRow,
            "row {} holds another colour",
            row
        );
        Ok(Self { dumped, free: u16::from(row) - (tiles - dumped).total() })
    }
}

impl DraftTiles {
    fn source(&self) -> Spot {
        self.factory.map_or(Spot::Center, Spot::Factory)
    }

    /// Fills the row, and gives how many tiles are left for the hand.
    fn fill_row(&self, play: &mut Play<'_>, seat: Seat, row: u8, taken: u16) -> u16 {
        let Ok(Opening { dumped, free }) = Opening::of(play, seat, row, self.color) else { return taken };
        let overflow = if play.rules.options.name(&OVERFLOW_RULE) == "strict" { taken.saturating_sub(free) } else { 0 };
        let penalised = if play.rules.options.name(&PIVOT) == "penalised" { dumped.total() } else { 0 };
        move_tiles(play, Spot::Row(seat, row), Spot::Bag, dumped);
        move_tiles(play, self.source(), Spot::Row(seat, row), Goods::of(self.count, self.color));
        move_tiles(play, self.source(), Spot::Bag, Goods::of(overflow, self.color));
        play.raise(Some(seat), Tally::Overflow, overflow + penalised);
        taken - self.count - overflow
    }
}

/// Takes all tiles of one colour from a factory or the centre.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DraftTiles {
    /// The factory, or else the centre.
    pub factory: Option<u8>,
    /// The colour.
    pub color: Good,
    /// The row to put tiles in, if any.
    pub row: Option<u8>,
    /// How many go into that row.
    pub count: u16,
}

impl Rule for DraftTiles {
    const VETTED: bool = true;

    fn candidates(at: At<'_>) -> impl Iterator<Item = Self> {
        let rows = at.rules.rows();
        let groups = at
            .state
            .workshop()
            .on_offer()
            .flat_map(|(source, tiles)| tiles.iter().map(move |(color, taken)| (source, color, taken)));
        groups.flat_map(move |(source, color, taken)| {
            let factory = if let Spot::Factory(index) = source { Some(index) } else { None };
            let to_rows = rows.clone().flat_map(move |row| {
                let most = Opening::of(at, at.seat, row, color).map_or(0, |opening| opening.free.min(taken));
                (1..=most).map(move |count| Self { factory, color, row: Some(row), count })
            });
            std::iter::once(Self { factory, color, row: None, count: 0 }).chain(to_rows)
        })
    }

    fn check(&self, at: At<'_>) -> Checked {
        let taken = at.workshop().tiles(self.source())[self.color];
        ensure!(taken > 0, NoSuchTiles, "no {} tile lies there", self.color.name());
        let Some(row) = self.row else {
            ensure!(self.count == 0, WrongCount, "name the row that those tiles go into");
            return Ok(());
        };
        ensure!(at.rules.rows().any(|number| number == row), InvalidRow, "this game has no row {}", row);
        let most = Opening::of(at, at.seat, row, self.color)?.free.min(taken);
        ensure!((1..=most).contains(&self.count), WrongCount, "from 1 to {} of those tiles can go into that row", most);
        Ok(())
    }

    fn merit(&self, _: At<'_>) -> i32 {
        i32::from(self.row.is_none())
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        let (source, seat) = (self.source(), cue.seat);
        let taken = play.workshop().tiles(source)[self.color];
        let kept = self.row.map_or(taken, |row| self.fill_row(play, seat, row, taken));
        move_tiles(play, source, Spot::Hand(seat), Goods::of(kept, self.color));
        if source != Spot::Center {
            move_tiles(play, source, Spot::Center, play.workshop().tiles(source));
        } else if play.game_tallies[Tally::MarkerRound] != round(play) {
            play.set_tally(None, Tally::MarkerRound, round(play));
            play.set_award(Award::FirstPlayer, Some(seat));
        }
    }
}
