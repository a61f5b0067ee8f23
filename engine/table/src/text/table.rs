//! What happens at the table.

use hexhall_proto::v1::table_event::Kind;
use hexhall_proto::v1::{self as pb, GameStatus};
use hexhall_rules::Seats;
use hexhall_words::{Sentence, Speaker};

use super::seat;

/// Before the start, a seat goes by its number.
pub(super) fn tell(kind: &Kind, has_started: bool, speaker: Speaker<'_>) -> Sentence {
    let numbered = |key, number: i32| Sentence::new(key).with("number", number);
    let colored = |key, number| Sentence::new(key).with_any("seat", seat(number));
    match kind {
        Kind::GameCreated(created) => {
            let sort = match &created.terms {
                Some(terms) if !terms.fork_of.is_empty() => "fork",
                Some(terms) if terms.sandbox => "sandbox",
                Some(terms) if !terms.queue.is_empty() => "ranked",
                _ => "game",
            };
            let sentence = Sentence::new("log-table-created").with("sort", sort);
            sentence.with("ruleset", created.ruleset.clone()).with("count", created.players)
        }
        Kind::SeatTaken(pb::SeatTaken { seat, occupant }) => match occupant {
            Some(occupant) if occupant.reserved => numbered("log-table-seat_reserved", *seat),
            Some(occupant) if !occupant.bot.is_empty() => {
                numbered("log-table-seat_taken-bot", *seat).with("bot", occupant.bot.clone())
            }
            _ => numbered("log-table-seat_taken", *seat),
        },
        Kind::SeatOpened(opened) if opened.barred => numbered("log-table-seat_cleared", opened.seat),
        Kind::SeatOpened(opened) => numbered("log-table-seat_opened", opened.seat),
        Kind::HostChanged(_) => Sentence::new("log-table-host_changed"),
        Kind::InviteCodeChanged(_) => Sentence::new("log-table-invite_code_changed"),
        Kind::GameStarted(started) => {
            let colors: Vec<_> = started.colors.iter().filter_map(|color| speaker.color(color)).collect();
            Sentence::new("log-table-started").with("order", speaker.language().list(&colors))
        }
        Kind::TimeRanOut(late) => colored("log-table-time_ran_out", late.seat),
        Kind::PlayerLeft(left) if !has_started => numbered("log-table-seat_given_up", left.seat),
        Kind::PlayerLeft(left) => colored("log-table-left", left.seat).with("reason", left.reason.clone()),
        Kind::PlayerReturned(returned) => colored("log-table-returned", returned.seat),
        Kind::MoveTakenBack(taken) => colored("log-table-taken_back", taken.seat),
        Kind::GamePaused(_) => Sentence::new("log-table-paused"),
        Kind::GameResumed(_) => Sentence::new("log-table-resumed"),
        Kind::TimeAdded(pb::TimeAdded { seconds, seat }) => match seat {
            Some(seat) => colored("log-table-time_added-seat", *seat).with("count", *seconds),
            None => Sentence::new("log-table-time_added").with("count", *seconds),
        },
        Kind::GameEnded(ended) => game_ended(ended),
        Kind::GameVoided(_) => Sentence::new("log-table-voided"),
    }
}

/// The lobby shows who sits where.
pub(super) fn is_minor(kind: &Kind) -> bool {
    matches!(
        kind,
        Kind::GameCreated(_)
            | Kind::SeatTaken(_)
            | Kind::SeatOpened(_)
            | Kind::HostChanged(_)
            | Kind::InviteCodeChanged(_)
    )
}

fn game_ended(ended: &pb::GameEnded) -> Sentence {
    let result = ended.result.clone().unwrap_or_default();
    if ended.status() == GameStatus::Aborted {
        return Sentence::new("log-table-aborted").with("reason", result.reason);
    }
    let Some(best) = result.standings.iter().find(|standing| result.winners.contains(&standing.seat)) else {
        return Sentence::new("log-table-no_winner");
    };
    let winners: Seats = result.winners.iter().copied().filter_map(seat).collect();
    let key = match result.reason.as_str() {
        "claimed" => "log-table-won-claimed",
        _ if winners.len() > 1 => "log-table-won-shared",
        _ => "log-table-won",
    };
    Sentence::new(key).with("seats", winners).with("points", best.points)
}
