//! What a token with scopes may call. An RPC that is not named here is for a session alone.

use hexhall_identity::Caller;
use hexhall_proto::{
    Error,
    v1::TokenScope::{self, Chat, Play, Read},
};

/// Any one of these lets a token call the RPC.
pub(super) fn of(rpc: &str) -> &'static [TokenScope] {
    match rpc {
        "GetMe"
        | "RevokeGrant"
        | "Connect"
        | "GetPlayer"
        | "ListRulesets"
        | "GetCatalog"
        | "GetMap"
        | "ListPublicKeys"
        | "ListQueues"
        | "ListSeasons"
        | "ListAppSeasons"
        | "GetLeaderboard"
        | "ListRatingChanges"
        | "GetPlayerByUsername" => &[Read, Play, Chat],
        "ListGames" | "GetGame" | "ListUpdates" | "StreamUpdates" | "ExportGame" | "ExportGames" | "GetGameReport"
        | "GetAnalysis" | "GetProfile" | "ListMatches" | "ListMaps" | "ListTournaments" | "GetTournament"
        | "ListTables" | "ListStandings" | "ExportStandings" | "ListTournamentActs" | "StreamTournament" => {
            &[Read, Play]
        }
        "CreateGame"
        | "GetInvite"
        | "JoinGame"
        | "LeaveGame"
        | "AddBot"
        | "ClearSeat"
        | "ChangeInviteCode"
        | "StartGame"
        | "StopGame"
        | "SubmitAction"
        | "PreviewAction"
        | "SetAutoPass"
        | "ConsiderOffer"
        | "ReclaimSeat"
        | "ClaimWin"
        | "RematchGame"
        | "ForkGame"
        | "StreamMyGames"
        | "CreateTicket"
        | "ListTickets"
        | "GetTicket"
        | "CancelTicket"
        | "TakeBack"
        | "AnalyzeGame"
        | "JoinTournament"
        | "WithdrawFromTournament" => &[Play],
        "SendChat" | "ListChat" => &[Chat],
        _ => &[],
    }
}

pub(super) fn check(caller: &Caller, scopes: &[TokenScope]) -> Result<(), Error> {
    let Some(player) = caller.player().filter(|player| player.is_delegated()) else { return Ok(()) };
    if scopes.iter().any(|&scope| player.allows(scope)) {
        return Ok(());
    }
    Err(Error::denied(
        "MISSING_SCOPE",
        match scopes.first() {
            Some(scope) => format!("This token lacks {}.", scope.as_str_name()),
            None => "No scope allows this call. It takes the player's own session.".to_owned(),
        },
    ))
}
