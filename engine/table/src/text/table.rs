//! What happens at the table.

use hexhall_proto::v1::table_event::Kind;
use hexhall_proto::v1::{self as pb, GameStatus};

use super::words::{Colors, counted, listed, plain, title};

/// A table's event as a clause. Before the start, a seat goes by its number.
pub(super) fn tell(kind: &Kind, colors: Colors<'_>) -> String {
    match kind {
        Kind::GameCreated(created) => {
            let sort = match &created.terms {
                Some(terms) if !terms.fork_of.is_empty() => "fork",
                Some(terms) if terms.sandbox => "sandbox",
                Some(terms) if !terms.queue.is_empty() => "ranked game",
                _ => "game",
            };
            format!(
                "a {sort} with the ruleset {} was created for {}",
                created.ruleset,
                counted(created.players, "seat")
            )
        }
        Kind::SeatTaken(pb::SeatTaken { seat, occupant }) => match occupant {
            Some(occupant) if occupant.reserved => format!("seat {seat} was reserved for a player"),
            Some(occupant) if !occupant.bot.is_empty() => {
                format!("a bot ({}) took seat {seat}", occupant.bot)
            }
            _ => format!("a player took seat {seat}"),
        },
        Kind::SeatOpened(opened) if opened.barred => {
            format!("the host removed the player in seat {}", opened.seat)
        }
        Kind::SeatOpened(opened) => format!("seat {} is open again", opened.seat),
        Kind::HostChanged(_) => "another player became the host".to_owned(),
        Kind::InviteCodeChanged(_) => "the host changed the invite code".to_owned(),
        Kind::GameStarted(started) => {
            format!("the game started, in the order {}", listed(started.colors.iter().map(|color| title(color))))
        }
        Kind::TimeRanOut(late) => format!("{} ran out of time", colors.name(late.seat)),
        Kind::PlayerLeft(left) => format!("{} {}", colors.name(left.seat), departure(&left.reason)),
        Kind::PlayerReturned(returned) => format!("{} came back", colors.name(returned.seat)),
        Kind::GameEnded(ended) => game_ended(ended, colors),
        Kind::GameVoided(_) => "a moderator voided the game".to_owned(),
    }
}

fn departure(reason: &str) -> String {
    match reason {
        "timed_out" => "ran out of time too often, and left the game".to_owned(),
        reason => plain(reason),
    }
}

fn game_ended(ended: &pb::GameEnded, colors: Colors<'_>) -> String {
    let result = ended.result.clone().unwrap_or_default();
    if ended.status() == GameStatus::Aborted {
        return match result.reason.as_str() {
            "expired" => "the game was called off, because it did not start in time".to_owned(),
            "abandoned" => "the game was called off, because a player left during setup".to_owned(),
            "stopped" => "the host stopped the game".to_owned(),
            "moderated" => "a moderator called the game off".to_owned(),
            "rolled_back" => "the game was called off, because the server lost its last moves".to_owned(),
            _ => "the game was called off".to_owned(),
        };
    }
    let best = result.standings.iter().find(|standing| result.winners.contains(&standing.seat));
    let Some(best) = best else {
        return "the game ended without a winner".to_owned();
    };
    let (winners, points) = (colors.names(&result.winners), counted(best.points, "point"));
    match result.reason.as_str() {
        "claimed" => format!("{winners} won as the last person left, with {points}"),
        _ => format!("{winners} won with {points}"),
    }
}
