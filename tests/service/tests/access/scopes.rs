//! Every RPC with each scope alone: the owner's tokens, and the own app's keys.

use serde_json::json;

use crate::{
    call::Protocol,
    table::{OK, TABLE},
    world::World,
};

const MISSING: &str = "MISSING_SCOPE";
/// Columns of the table.
const NOBODY: usize = 0;
const OWN_APP: usize = 5;
const OWNER: usize = 6;

/// The RPCs that each scope of a token allows. Every other takes a session.
const TOKEN_SCOPES: [(&str, &[&str]); 3] = [
    ("read", &[ANY_TOKEN, READING, FOLLOWING]),
    ("chat", &[ANY_TOKEN, "SendChat ListChat"]),
    ("play", &[ANY_TOKEN, READING, FOLLOWING, PLAYING]),
];
const ANY_TOKEN: &str = "CreateGuest LogIn RefreshSession RecoverAccount ExchangeCode GetMe RevokeGrant Connect GetPlayer \
    ListRulesets GetCatalog GetMap ListPublicKeys ListQueues ListSeasons GetLeaderboard ListRatingChanges \
    ListAppSeasons GetPlayerByUsername";
const READING: &str = "ListGames GetGame ListUpdates StreamUpdates ExportGame ExportGames GetGameReport GetProfile \
    ListMatches ListMaps GetAnalysis";
const PLAYING: &str = "CreateGame GetInvite JoinGame LeaveGame AddBot ClearSeat ChangeInviteCode StartGame StopGame \
    SubmitAction PreviewAction SetAutoPass ConsiderOffer ReclaimSeat ClaimWin RematchGame ForkGame StreamMyGames \
    CreateTicket ListTickets GetTicket CancelTicket TakeBack JoinTournament WithdrawFromTournament AnalyzeGame";
const FOLLOWING: &str =
    "ListTournaments GetTournament ListTables ListStandings ExportStandings ListTournamentActs StreamTournament";

/// What each scope of a key allows beyond what nobody may do.
const KEY_SCOPES: [(&str, &[&str]); 6] = [
    (
        "players",
        &["ListApps MintPlayerToken GetAppPlayer ListAppPlayers UpdateAppPlayer LinkAppPlayer ExportAppPlayer \
        DeleteAppPlayer PutProvider ListProviders DeleteProvider"],
    ),
    (
        "games",
        &[
            WATCHING,
            FOLLOWING,
            "ListApps CreateGame ListGames ExportGames GetStatistics PauseGame ResumeGame AddTime \
        CreateTournament StartTournament CancelTournament Announce RemoveEntrant",
        ],
    ),
    (
        "moderation",
        &[
            WATCHING,
            "ListApps ListReports GetReport CloseReport BanPlayer UnbanPlayer WarnPlayer RestrictPlayer \
        UnrestrictPlayer GetPlayerRecord FindPlayers AbortGame VoidGame UnlistMap GetPairStatistics GetAccuracy ListActs",
        ],
    ),
    (
        "webhooks",
        &["ListApps CreateWebhook ListWebhooks DeleteWebhook EnableWebhook RotateWebhookSecret PingWebhook \
        ListDeliveries RetryDeliveries"],
    ),
    ("keys", &["ListApps CreateApiKey ListApiKeys RotateApiKey RevokeApiKey"]),
    ("ladder", &["ListApps PutQueue DeleteQueue PutSeason DeleteSeason ListSettingChanges"]),
];
const WATCHING: &str = "GetGame ListUpdates StreamUpdates ListChat ExportGame GetGameReport AnalyzeGame GetAnalysis";

fn names(lists: &[&str], rpc: &str) -> bool {
    lists.iter().flat_map(|list| list.split_whitespace()).any(|name| name == rpc)
}

#[tokio::test]
async fn a_token_calls_only_what_its_scope_allows() {
    let (world, mut wrong) = (World::new().await, Vec::new());
    let mut tokens = Vec::new();
    for (scope, allowed) in TOKEN_SCOPES {
        tokens.push((scope, allowed, world.owner.scoped(&[scope]).await));
    }
    for &(rpc, template, outcomes) in TABLE {
        let request = world.fill(template).await;
        for (scope, allowed, token) in &tokens {
            let expected = match (names(allowed, rpc), rpc) {
                (false, _) => MISSING,
                (true, "RevokeGrant") => "GRANT_NOT_FOUND",
                // Reading never shows a live hand.
                _ if *scope == "read" && template.contains("\"seat\"") => outcomes[NOBODY],
                _ => outcomes[OWNER],
            };
            let (outcome, _) = Protocol::Rest.call(&world, token, rpc, &request).await;
            if outcome != expected {
                wrong.push(format!("{rpc} {template} with {scope}: {outcome}, not {expected}"));
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[tokio::test]
async fn a_key_calls_only_what_its_scope_allows() {
    let (world, mut wrong) = (World::new().await, Vec::new());
    let mut keys = Vec::new();
    for (scope, allowed) in KEY_SCOPES {
        let made =
            world.own_app.post(&format!("/v1/apps/{}/keys", world.own_app.id), json!({"scopes": [scope]})).await.ok();
        keys.push((scope, allowed, world.app.client("", made["secret"].as_str().unwrap())));
    }
    // No narrower key gets what the key with every scope is refused, and any gets what nobody does.
    for &(rpc, template, _) in TABLE.iter().filter(|row| row.2[OWN_APP] == OK && row.2[NOBODY] != OK) {
        assert!(keys.iter().any(|(_, allowed, _)| names(allowed, rpc)), "say which scope of a key allows {rpc}");
        let request = world.fill(template).await;
        for (scope, allowed, key) in &keys {
            let expected: &[&str] =
                if names(allowed, rpc) { &[OK] } else { &[MISSING, "GAME_NOT_FOUND", "TOURNAMENT_NOT_FOUND"] };
            let (outcome, _) = Protocol::Rest.call(&world, key, rpc, &request).await;
            if !expected.contains(&outcome.as_str()) {
                wrong.push(format!("{rpc} {template} with {scope}: {outcome}, not {expected:?}"));
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}
