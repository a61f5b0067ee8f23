//! A game as text.

use hexhall_proto::v1::{Export, ExportedSeat, Mover, Standing, event};
use hexhall_table::{Audience, Table};

use crate::verify::{RawRecord, follow, records_of};
use crate::{Failure, Trust};

/// Tells a game line by line, as one audience saw it. The game is verified on the way, and the
/// telling stops at the first record that fails.
pub fn replay(export: &Export, audience: Audience, line: impl FnMut(&str)) -> Result<(), Failure> {
    tell_game(export, records_of(export), audience, line)
}

pub(crate) fn tell_game(
    export: &Export,
    records: impl Iterator<Item = Result<RawRecord, Failure>>,
    audience: Audience,
    mut line: impl FnMut(&str),
) -> Result<(), Failure> {
    line(&format!("Game {} ({})", export.game_id, export.ruleset));
    for seat in &export.seats {
        line(&format!("  Seat {}: {}", seat.seat, occupant(seat)));
    }
    line("");
    let mut told = 0;
    follow(export, records, &Trust::default(), &mut |table, mover| {
        let is_new = std::mem::replace(&mut told, table.version()) != table.version();
        tell(table, if is_new { margin(table, mover) } else { String::new() }, audience, &mut line);
    })?;

    let standings = export.result.as_ref().map_or(&[][..], |result| &result.standings);
    if !standings.is_empty() {
        line("");
    }
    for standing in standings {
        line(&placing(standing, &export.seats));
    }
    Ok(())
}

/// A record's first line has its version and, for a move, who chose it.
fn margin(table: &Table, mover: Option<Mover>) -> String {
    let mover = match mover {
        Some(Mover::Player) => "player",
        Some(Mover::Timeout) => "timeout",
        Some(Mover::AutoPass) => "auto",
        Some(_) => "bot",
        None => "",
    };
    format!("{:>5}  {mover}", table.version())
}

fn tell(table: &Table, mut margin: String, audience: Audience, line: &mut impl FnMut(&str)) {
    for event in table.events(audience) {
        if matches!(event.kind, Some(event::Kind::TurnBegan(_))) {
            line("");
        }
        line(&format!("{:<16}{}", std::mem::take(&mut margin), event.text));
    }
}

fn occupant(seat: &ExportedSeat) -> String {
    let who = match seat {
        _ if !seat.bot.is_empty() => format!("bot ({})", seat.bot),
        _ if seat.player_id.is_empty() => "open".to_owned(),
        _ if seat.display_name.is_empty() => format!("player {}", seat.player_id),
        _ => seat.display_name.clone(),
    };
    if seat.color.is_empty() { who } else { format!("{}, {who}", seat.color) }
}

fn placing(standing: &Standing, seats: &[ExportedSeat]) -> String {
    let who = seats.iter().find(|seat| seat.seat == standing.seat).map(occupant).unwrap_or_default();
    let unit = if standing.points == 1 { "point" } else { "points" };
    let left = if standing.left { ", left early" } else { "" };
    let rating = standing.rating_change.map(|change| format!(", rating {change:+.2}")).unwrap_or_default();
    format!("  {}. {who}: {} {unit}{left}{rating}", standing.place, standing.points)
}
