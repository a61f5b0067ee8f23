//! Artisan in a sandbox.

use super::ROBBER_ROW;
use super::round::{self, first_player, move_tiles};
use crate::agenda::Job;
use crate::name::spells;
use crate::referee::Play;
use crate::refusal::{Checked, ensure};
use crate::sandbox::check_seat;
use crate::{Ask, Award, Event, Good, Position, Reason, Seat, Spot, State, Tally};

fn check_row(state: &State, seat: Seat, row: u8) -> Checked {
    check_seat(state, seat)?;
    ensure!(state.rules.rows().any(|number| number == row), InvalidSandbox, "this game has no row {}", row);
    Ok(())
}

pub(super) fn arrange(play: &mut Play<'_>, position: &mut Position) -> Checked {
    for (spot, tiles) in position.tiles.drain(..) {
        ensure!(play.bank.covers(tiles), InvalidSandbox, "the position has {} more than the game", tiles - play.bank);
        let all = play.workshop().tiles(spot) + tiles;
        match spot {
            Spot::Factory(index) => {
                ensure!(index < play.rules.factories(), InvalidSandbox, "this game has no factory {}", index)
            }
            Spot::Row(seat, row) => {
                check_row(play, seat, row)?;
                ensure!(all.total() <= row.into(), InvalidSandbox, "row {} holds too many tiles", row);
                ensure!(
                    row == ROBBER_ROW || all.kinds().len() <= 1,
                    InvalidSandbox,
                    "row {} holds several colours",
                    row
                );
            }
            Spot::Center => {}
            Spot::Bag | Spot::Hand(_) => return Err(Reason::InvalidSandbox.because("give a hand as that seat's cards")),
        }
        move_tiles(play, Spot::Bag, spot, tiles);
    }
    for (seat, row, color) in position.completed_rows.drain(..) {
        check_row(play, seat, row)?;
        let fits = color.map_or(row == ROBBER_ROW, |color| row != ROBBER_ROW && Good::RESOURCES.contains(color));
        ensure!(fits, InvalidSandbox, "row 7 is completed without a colour, any other in a resource: see row {}", row);
        play.emit(Event::RowCompleted { seat, row, color });
    }
    Ok(())
}

pub(super) fn resume(play: &mut Play<'_>, position: &Position) -> Checked {
    play.set_tally(None, Tally::Round, round::round(play).max(1));
    play.set_award(Award::FirstPlayer, Some(first_player(play)));
    let is = |ask: Ask| spells(&position.phase, ask.name());
    if position.phase.is_empty() || is(Ask::Draft) {
        round::begin_turn(play, position.active);
        play.then(position.active, Job::DraftNext);
    } else if is(Ask::Build) {
        round::schedule_building(play, position.active);
    } else {
        ensure!(is(Ask::MoveOrLeaveRobber), InvalidSandbox, "the phase must be move_or_leave_robber, draft or build");
        round::open(play);
    }
    Ok(())
}
