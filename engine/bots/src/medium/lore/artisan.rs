//! Catan Artisan: drafting tiles into the hand and the rows. Its numbers are rows to fill, not dice.

use hexhall_rules::action::*;
use hexhall_rules::{Award, Corner, Good, Goods, Piece, Rules, Seat, Spot, Tally, Value, View};

use super::{Lore, option};
use crate::medium::Mind;
use crate::medium::goals::Goals;

/// What a tile that will be produced is worth.
const TILE: f32 = 0.12;
/// What a row counts towards Master Crafter.
const CRAFT: f32 = 0.3;

pub(super) struct Artisan;

impl Lore for Artisan {
    fn applies(&self, rules: &Rules) -> bool {
        rules.awards().contains(Award::MasterCrafter)
    }

    fn score(&self, mind: &Mind<'_>, action: &Action) -> Option<f32> {
        Some(match *action {
            Action::DraftTiles(draft) => score_draft(mind, draft),
            Action::BuildSettlement(BuildSettlement { corner }) => 1.1 + site_worth(mind, corner),
            Action::BuildCity(BuildCity { corner }) => 1.0 + site_worth(mind, corner),
            _ => return None,
        })
    }

    fn wish(&self, mind: &Mind<'_>, goals: &mut Goals) {
        if mind.has_spare(Piece::Settlement) {
            goals.add(mind.cost(Piece::Settlement), 3.0);
        }
    }

    fn assets(&self, view: &View<'_>, seat: Seat) -> f32 {
        let worth = |row| {
            let laid = view.workshop().tiles(Spot::Row(seat, row)).iter();
            let begun = laid.map(|(color, tiles)| row_worth(view, seat, row, color) * progress(row, tiles));
            let done =
                view.workshop().activated(seat, row).into_iter().map(|color| CRAFT + row_worth(view, seat, row, color));
            begun.chain(done).sum::<f32>()
        };
        (2..=12).map(worth).sum()
    }
}

fn rounds_left(view: &View<'_>) -> f32 {
    let Some(&Value::Number(rounds)) = option(view.rules(), "rounds") else { return 0.0 };
    (rounds as f32 - f32::from(view.tally(None, Tally::Round))).max(0.0)
}

/// A hex pays once its row is complete, which short rows soon are. Near sites make a network.
fn site_worth(mind: &Mind<'_>, corner: Corner) -> f32 {
    let board = mind.view.board();
    let chance = |hex| {
        let (row, color) = (board.number(hex), board.resource(hex)?);
        let is_active = mind.view.workshop().activated(mind.seat, row).contains(color);
        Some(if is_active { 1.0 } else { 1.0 / f32::from(row.max(2)) })
    };
    let is_linked = corner.neighbors().neighbors().meets(mind.view.pieces().buildings_of(mind.seat));
    let tiles = rounds_left(&mind.view) * corner.hexes().into_iter().filter_map(chance).sum::<f32>();
    TILE * tiles + if is_linked { 0.3 } else { 0.0 }
}

fn score_draft(mind: &Mind<'_>, DraftTiles { factory, color, row, count }: DraftTiles) -> f32 {
    let workshop = mind.view.workshop();
    let taken = workshop.tiles(factory.map_or(Spot::Center, Spot::Factory))[color];
    let keep = |count: u16| mind.gain(Goods::of(count.min(4), color));
    let Some(row) = row else { return keep(taken) };
    let laid = workshop.tiles(Spot::Row(mind.seat, row));
    let kept = if row == 7 { laid.total() } else { laid[color] };
    let overflow = taken.saturating_sub(u16::from(row).saturating_sub(kept));
    let gain = row_worth(&mind.view, mind.seat, row, color) * (progress(row, kept + count) - progress(row, kept));
    let dumped = f32::from(laid.total() - kept);
    gain + keep(taken.saturating_sub(count + overflow)) - f32::from(overflow) - TILE * dumped
}

/// The last tiles of a row are worth the most, since an unfinished one pays nothing.
fn progress(row: u8, tiles: u16) -> f32 {
    let share = f32::from(tiles) / f32::from(row);
    share * share.sqrt()
}

fn row_worth(view: &View<'_>, seat: Seat, row: u8, color: Good) -> f32 {
    let hexes = view.board().numbered(row).filter(|hex| view.board().resource(hex) == Some(color));
    let own = hexes.corners() & view.pieces().buildings_of(seat);
    let each_round = (own.len() + (own & view.pieces().all(Piece::City)).len()) as f32;
    let counts = view.holder(Award::MasterCrafter).is_none() && !view.workshop().is_completed(seat, row);
    let tiles = if own.is_empty() { 0.0 } else { each_round * rounds_left(view) };
    TILE * tiles + if counts { CRAFT } else { 0.0 }
}
