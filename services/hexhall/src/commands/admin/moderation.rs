//! The moderation RPCs, called in process as the operator.

use std::time::Duration;

use anyhow::anyhow;
use hexhall_gateway::{Services, operator_request as call};
use hexhall_proto::{
    json,
    v1::{self as pb, moderation_service_server::ModerationService},
};
use serde_json::Value;
use tonic::{Response, Status};

use crate::span;

#[derive(clap::Subcommand)]
pub(super) enum Command {
    /// Lists the open reports, newest first.
    Reports {
        /// Only those about this player.
        #[arg(long, value_name = "ID")]
        player: Option<String>,
        /// Also those that have been closed.
        #[arg(long)]
        include_closed: bool,
        #[command(flatten)]
        page: PageArgs,
    },
    /// Shows a report with the chat of its game.
    Report {
        /// The report's id.
        id: String,
    },
    /// Marks a report as dealt with.
    CloseReport(Act),
    /// Bans a player.
    Ban {
        #[command(flatten)]
        act: Act,
        /// How long, like 12h or 30d [default: for good]
        #[arg(long, visible_alias = "for", value_name = "SPAN", value_parser = span::parse)]
        duration: Option<Duration>,
    },
    /// Lifts a player's ban.
    Unban(Act),
    /// Sends a player a warning.
    Warn(Act),
    /// Keeps a player out of the chat or the queues.
    Restrict {
        #[command(flatten)]
        act: Act,
        /// From what.
        #[arg(long, ignore_case = true)]
        from: Restriction,
        /// How long, like 12h or 30d [default: for good]
        #[arg(long, visible_alias = "for", value_name = "SPAN", value_parser = span::parse)]
        duration: Option<Duration>,
    },
    /// Lifts such a restriction.
    Unrestrict {
        #[command(flatten)]
        act: Act,
        /// From what.
        #[arg(long, ignore_case = true)]
        from: Restriction,
    },
    /// Shows a player's record.
    Record {
        /// The player's id.
        id: String,
    },
    /// Calls off a game that has not ended.
    Abort(Act),
    /// Strikes out a game that has ended, and takes back its rating changes.
    Void(Act),
    /// Takes a map out of the public list for good.
    Unlist(Act),
    /// Sums up what has passed between two players, to spot collusion.
    Pair {
        /// The first player's id.
        id: String,
        /// The second's.
        other_id: String,
    },
    /// Lists what moderators did, newest first.
    Acts {
        /// Only what was done to this player, game, map or report.
        #[arg(long, value_name = "ID")]
        subject: Option<String>,
        #[command(flatten)]
        page: PageArgs,
    },
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub(super) enum Restriction {
    Chat = pb::Restriction::Chat as isize,
    Ranked = pb::Restriction::Ranked as isize,
}

#[derive(clap::Args)]
pub(super) struct Act {
    /// The id of the player, game, map or report.
    id: String,
    /// Why. It is recorded, and a player sees it.
    #[arg(long)]
    reason: String,
}

#[derive(clap::Args)]
pub(super) struct PageArgs {
    /// How many to list, up to 200.
    #[arg(long, value_name = "N", default_value_t = 50)]
    page_size: i32,
    /// The nextPageToken of the page before.
    #[arg(long, value_name = "TOKEN")]
    page_token: Option<String>,
}

impl Command {
    pub(super) async fn run(self, api: &Services) -> anyhow::Result<Value> {
        match self {
            Command::Reports { player, include_closed, page } => {
                let request = pb::ListReportsRequest {
                    player_id: player.unwrap_or_default(),
                    include_closed,
                    page_size: page.page_size,
                    page_token: page.page_token.unwrap_or_default(),
                };
                show(api.list_reports(call(request)).await)
            }
            Command::Report { id } => show(api.get_report(call(pb::GetReportRequest { id })).await),
            Command::CloseReport(Act { id, reason }) => {
                show(api.close_report(call(pb::CloseReportRequest { id, reason, reply: String::new() })).await)
            }
            Command::Ban { act, duration } => {
                let request = pb::BanPlayerRequest {
                    id: act.id,
                    reason: act.reason,
                    duration: duration.map(TryInto::try_into).transpose()?,
                };
                show(api.ban_player(call(request)).await)
            }
            Command::Unban(Act { id, reason }) => {
                show(api.unban_player(call(pb::UnbanPlayerRequest { id, reason })).await)
            }
            Command::Warn(Act { id, reason }) => {
                show(api.warn_player(call(pb::WarnPlayerRequest { id, reason })).await)
            }
            Command::Restrict { act: Act { id, reason }, from, duration } => {
                let duration = duration.map(TryInto::try_into).transpose()?;
                show(
                    api.restrict_player(call(pb::RestrictPlayerRequest {
                        id,
                        restriction: from as i32,
                        reason,
                        duration,
                    }))
                    .await,
                )
            }
            Command::Unrestrict { act: Act { id, reason }, from } => show(
                api.unrestrict_player(call(pb::UnrestrictPlayerRequest { id, restriction: from as i32, reason })).await,
            ),
            Command::Record { id } => show(api.get_player_record(call(pb::GetPlayerRecordRequest { id })).await),
            Command::Abort(Act { id, reason }) => show(api.abort_game(call(pb::AbortGameRequest { id, reason })).await),
            Command::Void(Act { id, reason }) => show(api.void_game(call(pb::VoidGameRequest { id, reason })).await),
            Command::Unlist(Act { id, reason }) => {
                show(api.unlist_map(call(pb::UnlistMapRequest { id, reason })).await)
            }
            Command::Pair { id, other_id } => {
                let request = pb::GetPairStatisticsRequest { id, other_id };
                show(api.get_pair_statistics(call(request)).await)
            }
            Command::Acts { subject, page } => {
                let request = pb::ListActsRequest {
                    subject_id: subject.unwrap_or_default(),
                    page_size: page.page_size,
                    page_token: page.page_token.unwrap_or_default(),
                };
                show(api.list_acts(call(request)).await)
            }
        }
    }
}

fn show(reply: Result<Response<impl prost::Name>, Status>) -> anyhow::Result<Value> {
    let response = reply.map_err(|status| anyhow!("{}", status.message()))?;
    Ok(json::to_value(response.get_ref()))
}
