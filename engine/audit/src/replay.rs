//! A game as text.

use hexhall_proto::v1::{Export, ExportedSeat, Mover, Record, Standing, event};
use hexhall_table::{Audience, Command, Table};

use crate::verify::follow;
use crate::{Failure, Trust};

/// Tells a game line by line, as one audience saw it. The game is verified on the way, and the
/// telling stops at the first record that fails.
pub fn replay(export: &Export, audience: Audience, mut line: impl FnMut(&str)) -> Result<(), Failure> {
    line(&format!("Game {} ({})", export.game_id, export.ruleset));
    for seat in &export.seats {
        line(&format!("  Seat {}: {}", seat.seat, occupant(seat)));
    }
    line("");
    let mut records = export.records.iter().map(|exported| exported.record.as_ref());
    follow(export, &Trust::default(), |table| tell(table, records.next().flatten(), audience, &mut line))?;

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
fn tell(table: &Table, record: Option<&Record>, audience: Audience, line: &mut impl FnMut(&str)) {
    let mover = match record.and_then(|record| record.command.as_ref()) {
        Some(Command::Move(made)) if made.mover() == Mover::Player => "player",
        Some(Command::Move(made)) if made.mover() == Mover::Timeout => "timeout",
        Some(Command::Move(_)) => "bot",
        _ => "",
    };
    let mut margin = format!("{:>5}  {mover}", table.version());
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
