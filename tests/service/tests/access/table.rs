//! What each caller gets from each RPC.
//!
//! The owner, the opponent and the stranger are players of the own app. Whatever a request names is
//! the owner's or that app's, and games are private unless they say otherwise. The callers of a row
//! take turns on the same things, from left to right.

pub(crate) const CALLERS: [&str; 7] =
    ["nobody", "a revoked token", "a stranger", "another app", "the opponent", "the own app", "the owner"];

type Outcomes = [&'static str; CALLERS.len()];

pub(crate) const OK: &str = "OK";
const NO_TOKEN: &str = "MISSING_TOKEN";
const REVOKED: &str = "INVALID_TOKEN";
const NO_PLAYER: &str = "PLAYER_REQUIRED";
const NO_KEY: &str = "API_KEY_REQUIRED";
const NO_PROVIDER: &str = "PROVIDER_NOT_FOUND";
const HIDDEN: &str = "GAME_NOT_FOUND";
const NO_CUP: &str = "TOURNAMENT_NOT_FOUND";

const ANYONE: Outcomes = [OK, REVOKED, OK, OK, OK, OK, OK];
const ANY_TOKEN: Outcomes = [NO_TOKEN, REVOKED, OK, OK, OK, OK, OK];
const ANY_PLAYER: Outcomes = players(OK, OK, OK);
const OWN_APP: Outcomes = apps("OTHER_APP");
const INSIDERS: Outcomes = [HIDDEN, REVOKED, HIDDEN, HIDDEN, OK, OK, OK];
const HOST: Outcomes = [NO_TOKEN, REVOKED, HIDDEN, HIDDEN, "NOT_HOST", "NOT_HOST", OK];
const ASSIGNER: Outcomes = [NO_TOKEN, REVOKED, HIDDEN, HIDDEN, "NOT_HOST", OK, "NOT_HOST"];
const ENTRANTS: Outcomes = [NO_CUP, REVOKED, NO_CUP, NO_CUP, OK, OK, OK];
const ORGANISER: Outcomes = [NO_CUP, REVOKED, NO_CUP, NO_CUP, "NOT_ORGANIZER", OK, OK];
const SEAT_0: Outcomes = {
    const OTHERS: &str = "NOT_YOUR_SEAT";
    [OTHERS, REVOKED, OTHERS, OTHERS, OTHERS, OTHERS, OK]
};
const NO_OPEN_HANDS: Outcomes = {
    const SHUT: &str = "HANDS_HIDDEN";
    [SHUT, REVOKED, SHUT, SHUT, SHUT, SHUT, SHUT]
};

const fn players(stranger: &'static str, opponent: &'static str, owner: &'static str) -> Outcomes {
    [NO_TOKEN, REVOKED, stranger, NO_PLAYER, opponent, NO_PLAYER, owner]
}

const fn apps(other_app: &'static str) -> Outcomes {
    [NO_TOKEN, REVOKED, NO_KEY, other_app, NO_KEY, OK, NO_KEY]
}

const fn crosswise(other_app: &'static str) -> Outcomes {
    [NO_TOKEN, REVOKED, NO_KEY, other_app, NO_KEY, "OTHER_APP", NO_KEY]
}

#[rustfmt::skip]
pub(crate) const TABLE: &[(&str, &str, Outcomes)] = &[
    // These give out tokens, and ignore any that they are sent.
    ("CreateGuest", "{}", [OK; 7]),
    ("RefreshSession", r#"{"refreshToken": "$refresh_token"}"#, [OK; 7]),
    ("LogIn", r#"{"username": "ann", "password": "a guess"}"#, ["WRONG_CREDENTIALS"; 7]),
    ("CreateAccount", r#"{"username": "ann", "password": "correct horse"}"#,
        [OK, REVOKED, "NOT_A_GUEST", NO_PLAYER, "NOT_A_GUEST", NO_PLAYER, "NOT_A_GUEST"]),
    ("ListSessions", "{}", ANY_PLAYER),
    ("RevokeSession", r#"{"id": "$session"}"#, players("SESSION_NOT_FOUND", "SESSION_NOT_FOUND", OK)),
    ("CreateStreamToken", "{}", ANY_PLAYER),
    ("GetMe", "{}", ANY_PLAYER),
    ("UpdateMe", r#"{"displayName": "Ann"}"#, ANY_PLAYER),
    ("ChangePassword", "{}", players("NO_PASSWORD", "NO_PASSWORD", "NO_PASSWORD")),
    ("ExportMe", "{}", ANY_PLAYER),
    ("SignInWithOidc", r#"{"appId": "$app", "provider": "none"}"#,
        [NO_PROVIDER, REVOKED, NO_PROVIDER, NO_PLAYER, NO_PROVIDER, NO_PLAYER, NO_PROVIDER]),
    ("LinkIdentity", r#"{"provider": "none"}"#, players(NO_PROVIDER, NO_PROVIDER, NO_PROVIDER)),
    ("ListLinks", "{}", ANY_PLAYER),
    ("UnlinkIdentity", r#"{"provider": "none"}"#, ANY_PLAYER),
    ("CreateRecoveryCodes", "{}", players("NO_PASSWORD", "NO_PASSWORD", "NO_PASSWORD")),
    ("RecoverAccount", r#"{"username": "ann", "newPassword": "correct horse"}"#, ["WRONG_RECOVERY_CODE"; 7]),
    ("Authorize", r#"{"responseType": "code", "clientId": "site", "redirectUri": "https://site.example/",
        "codeChallenge": "AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA", "codeChallengeMethod": "S256"}"#, ANY_PLAYER),
    ("ExchangeCode", "{}", ["INVALID_GRANT"; 7]),
    ("CreatePersonalToken", r#"{"name": "script", "scopes": ["read"]}"#, ANY_PLAYER),
    ("ListGrants", "{}", ANY_PLAYER),
    ("RevokeGrant", r#"{"id": "$grant"}"#, players("GRANT_NOT_FOUND", "GRANT_NOT_FOUND", OK)),
    ("ListNotices", "{}", ANY_PLAYER),
    ("DismissNotice", r#"{"id": "$owner"}"#, ANY_PLAYER),
    ("GetPlayer", r#"{"id": "$owner"}"#, ANYONE),

    ("MutePlayer", r#"{"playerId": "$bystander"}"#, ANY_PLAYER),
    ("UnmutePlayer", r#"{"playerId": "$bystander"}"#, ANY_PLAYER),
    ("ListMutes", "{}", ANY_PLAYER),
    ("BlockPlayer", r#"{"playerId": "$bystander"}"#, ANY_PLAYER),
    ("UnblockPlayer", r#"{"playerId": "$bystander"}"#, ANY_PLAYER),
    ("ListBlocks", "{}", ANY_PLAYER),
    ("ReportPlayer", r#"{"playerId": "$opponent", "gameId": "$game"}"#, players(HIDDEN, "NOT_ANOTHER_PLAYER", OK)),

    ("GetPlayerByUsername", r#"{"username": "$username"}"#, ANYONE),
    ("AddFriend", r#"{"playerId": "$bystander"}"#, ANY_PLAYER),
    ("RemoveFriend", r#"{"playerId": "$bystander"}"#, ANY_PLAYER),
    ("ListFriends", "{}", ANY_PLAYER),
    ("UpdatePrivacy", "{}", ANY_PLAYER),

    ("CreateTournament", r#"{"name": "Cup"}"#, ANY_TOKEN),
    ("ListTournaments", "{}", ANYONE),
    ("ListTournaments", r#"{"mine": true}"#, ANY_TOKEN),
    ("GetTournament", r#"{"id": "$cup"}"#, ENTRANTS),
    ("ListTables", r#"{"id": "$cup"}"#, ENTRANTS),
    ("ListStandings", r#"{"id": "$cup"}"#, ENTRANTS),
    ("ExportStandings", r#"{"id": "$cup"}"#, ENTRANTS),
    ("ListTournamentActs", r#"{"id": "$cup"}"#, ENTRANTS),
    ("StreamTournament", r#"{"id": "$cup"}"#, ENTRANTS),
    ("JoinTournament", r#"{"id": "$cup"}"#, players(NO_CUP, OK, OK)),
    ("WithdrawFromTournament", r#"{"id": "$cup"}"#, players(NO_CUP, OK, OK)),
    ("StartTournament", r#"{"id": "$cup"}"#, ORGANISER),
    ("Announce", r#"{"id": "$cup", "text": "hello"}"#, ORGANISER),
    ("RemoveEntrant", r#"{"id": "$cup", "playerId": "$opponent"}"#, ORGANISER),
    ("CancelTournament", r#"{"id": "$cup"}"#, ORGANISER),

    ("CreateMap", r#"{"validateOnly": true}"#, players("INVALID_MAP", "INVALID_MAP", "INVALID_MAP")),
    ("GetMap", r#"{"id": "$map"}"#, ANYONE),
    ("ListMaps", "{}", ANYONE),
    ("ListMaps", r#"{"mine": true}"#, ANY_PLAYER),
    ("UpdateMap", r#"{"id": "$map", "listed": true}"#, players("NOT_AUTHOR", "NOT_AUTHOR", OK)),
    ("DeleteMap", r#"{"id": "$map"}"#, players("NOT_AUTHOR", "NOT_AUTHOR", OK)),

    ("ListRulesets", "{}", ANYONE),
    ("GetCatalog", r#"{"id": "base"}"#, ANYONE),
    ("CreateGame", "{}", [NO_TOKEN, REVOKED, OK, "INVALID_FIELD", OK, "INVALID_FIELD", OK]),
    ("CreateGame", r#"{"seats": [{"playerId": "$owner"}], "bots": ["random", "random"]}"#, OWN_APP),
    ("ListGames", "{}", ANY_TOKEN),
    ("ListGames", r#"{"filter": "open"}"#, ANYONE),
    ("ListGames", r#"{"filter": "ended"}"#, ANYONE),
    ("GetGame", r#"{"id": "$game"}"#, INSIDERS),
    ("GetGame", r#"{"id": "$ended", "openHands": true}"#, INSIDERS),
    ("GetGame", r#"{"id": "$public_game"}"#, ANYONE),
    ("GetGame", r#"{"id": "$public_game", "seat": 0}"#, SEAT_0),
    ("GetGame", r#"{"id": "$public_game", "openHands": true}"#, NO_OPEN_HANDS),
    ("GetInvite", r#"{"inviteCode": "$invite"}"#, ANYONE),
    ("JoinGame", r#"{"id": "$lobby"}"#, players(HIDDEN, OK, OK)),
    ("LeaveGame", r#"{"id": "$lobby"}"#, players(HIDDEN, OK, OK)),
    ("AddBot", r#"{"id": "$lobby", "bot": "random"}"#, HOST),
    ("ClearSeat", r#"{"id": "$lobby", "seat": 1}"#, HOST),
    ("ChangeInviteCode", r#"{"id": "$lobby"}"#, HOST),
    ("StartGame", r#"{"id": "$lobby", "fillWith": "random"}"#, HOST),
    ("StopGame", r#"{"id": "$sandbox"}"#, [NO_TOKEN, REVOKED, HIDDEN, HIDDEN, HIDDEN, "NOT_HOST", OK]),
    ("StopGame", r#"{"id": "$public_game"}"#,
        [NO_TOKEN, REVOKED, "NOT_HOST", "NOT_HOST", "NOT_HOST", "PEOPLE_SEATED", "NOT_HOST"]),
    ("PreviewAction", r#"{"id": "$game", "action": {"buildSettlement": {"corner": "0,0,N"}}}"#,
        players(HIDDEN, "NOT_YOUR_TURN", OK)),
    ("PreviewAction", r#"{"id": "$public_game", "seat": 0, "action": {"resign": {}}}"#,
        players("NOT_SEATED", "NOT_YOUR_SEAT", OK)),
    ("SubmitAction", r#"{"id": "$game", "action": {"buildSettlement": {"corner": "0,0,N"}}}"#,
        players(HIDDEN, "NOT_YOUR_TURN", OK)),
    ("SubmitAction", r#"{"id": "$public_game", "seat": 0, "action": {"resign": {}}}"#,
        players("NOT_SEATED", "NOT_YOUR_SEAT", OK)),
    ("SetAutoPass", r#"{"id": "$game", "when": "AUTO_PASS_NEVER"}"#, players(HIDDEN, OK, OK)),
    ("SetAutoPass", r#"{"id": "$public_game", "when": "AUTO_PASS_NEVER"}"#, players("NOT_SEATED", OK, OK)),
    ("ConsiderOffer", r#"{"id": "$game", "offer": 1}"#, players(HIDDEN, "OFFER_NOT_OPEN", "OFFER_NOT_OPEN")),
    ("ReclaimSeat", r#"{"id": "$game"}"#, players(HIDDEN, OK, OK)),
    ("ClaimWin", r#"{"id": "$game"}"#, players(HIDDEN, "NOT_LAST_PLAYER", "NOT_LAST_PLAYER")),
    ("TakeBack", r#"{"id": "$game", "version": 1}"#, players(HIDDEN, "NO_TAKEBACK", "NO_TAKEBACK")),
    ("PauseGame", r#"{"id": "$game"}"#, ASSIGNER),
    ("ResumeGame", r#"{"id": "$game"}"#, ASSIGNER),
    ("AddTime", r#"{"id": "$game", "seconds": 1}"#, ASSIGNER),
    ("RematchGame", r#"{"id": "$ended"}"#, players(HIDDEN, OK, OK)),
    ("ForkGame", r#"{"id": "$ended", "version": 1}"#, players(HIDDEN, OK, OK)),
    ("ListUpdates", r#"{"id": "$game"}"#, INSIDERS),
    ("ListUpdates", r#"{"id": "$public_game", "seat": 0}"#, SEAT_0),
    ("ListUpdates", r#"{"id": "$public_game", "openHands": true}"#, NO_OPEN_HANDS),
    ("StreamUpdates", r#"{"id": "$game"}"#, INSIDERS),
    ("StreamUpdates", r#"{"id": "$public_game", "seat": 0}"#, SEAT_0),
    ("StreamUpdates", r#"{"id": "$public_game", "openHands": true}"#, NO_OPEN_HANDS),
    ("SendChat", r#"{"id": "$game", "text": "hello"}"#, players(HIDDEN, OK, OK)),
    ("SendChat", r#"{"id": "$public_game", "text": "hello"}"#, players("NOT_SEATED", OK, OK)),
    ("ListChat", r#"{"id": "$game"}"#, INSIDERS),
    ("StreamMyGames", "{}", ANY_PLAYER),
    ("Connect", "{}", ANYONE),

    ("ExportGame", r#"{"id": "$ended"}"#, INSIDERS),
    ("ExportGame", r#"{"id": "$game"}"#,
        [HIDDEN, REVOKED, HIDDEN, HIDDEN, "GAME_NOT_OVER", "GAME_NOT_OVER", "GAME_NOT_OVER"]),
    ("ExportGames", r#"{"playerId": "$owner"}"#, ANYONE),
    ("ExportGames", r#"{"allPublic": true}"#, ANYONE),
    ("ExportGames", "{}", ANY_TOKEN),
    ("GetGameReport", r#"{"id": "$game"}"#, INSIDERS),
    ("AnalyzeGame", r#"{"id": "$ended"}"#, [NO_TOKEN, REVOKED, HIDDEN, HIDDEN, OK, OK, OK]),
    ("AnalyzeGame", r#"{"id": "$game"}"#,
        [NO_TOKEN, REVOKED, HIDDEN, HIDDEN, "GAME_NOT_OVER", "GAME_NOT_OVER", "GAME_NOT_OVER"]),
    ("GetAnalysis", r#"{"id": "$ended"}"#, INSIDERS),
    ("GetAnalysis", r#"{"id": "$game"}"#,
        [HIDDEN, REVOKED, HIDDEN, HIDDEN, "GAME_NOT_OVER", "GAME_NOT_OVER", "GAME_NOT_OVER"]),
    ("ListPublicKeys", "{}", ANYONE),

    ("ListQueues", "{}", ANYONE),
    ("CreateTicket", r#"{"queue": "base-4"}"#, ANY_PLAYER),
    ("ListTickets", "{}", ANY_PLAYER),
    ("GetTicket", r#"{"id": "$ticket"}"#, players("TICKET_NOT_FOUND", "TICKET_NOT_FOUND", OK)),
    ("CancelTicket", r#"{"id": "$ticket"}"#, players("TICKET_NOT_FOUND", "TICKET_NOT_FOUND", OK)),
    ("ListSeasons", "{}", ANYONE),
    ("ListAppSeasons", r#"{"appId": "$app"}"#, ANYONE),
    ("GetLeaderboard", r#"{"queue": "base-4"}"#, ANYONE),
    ("GetProfile", r#"{"id": "$owner"}"#, ANYONE),
    ("ListRatingChanges", r#"{"id": "$owner", "queue": "base-4"}"#, ANYONE),
    ("ListMatches", r#"{"id": "$owner"}"#, ANYONE),

    ("MintPlayerToken", r#"{"appId": "$app", "userId": "new"}"#, OWN_APP),
    ("GetAppPlayer", r#"{"appId": "$app", "userId": "$user"}"#, OWN_APP),
    ("ListAppPlayers", r#"{"appId": "$app"}"#, OWN_APP),
    ("UpdateAppPlayer", r#"{"appId": "$app", "userId": "$user", "nameLocked": true}"#, OWN_APP),
    ("LinkAppPlayer", r#"{"appId": "$app", "userId": "linked", "guestToken": "$guest_token"}"#, OWN_APP),
    ("ExportAppPlayer", r#"{"appId": "$app", "userId": "$user"}"#, OWN_APP),
    ("DeleteAppPlayer", r#"{"appId": "$app", "userId": "$user"}"#, OWN_APP),
    ("DeleteAppPlayer", r#"{"appId": "$other_app", "userId": "$user"}"#, crosswise("PLAYER_NOT_FOUND")),
    ("PutProvider", r#"{"appId": "$app", "id": "own", "issuer": "$url", "audiences": ["game"]}"#, OWN_APP),
    ("ListProviders", r#"{"appId": "$app"}"#, OWN_APP),
    ("DeleteProvider", r#"{"appId": "$app", "id": "own"}"#, OWN_APP),
    ("ListApps", "{}", apps(OK)),
    ("GetStatistics", r#"{"appId": "$app"}"#, OWN_APP),
    ("PutQueue", r#"{"id": "base-5", "appId": "$app"}"#, OWN_APP),
    ("DeleteQueue", r#"{"id": "base-5"}"#, OWN_APP),
    ("PutSeason", r#"{"id": "far", "appId": "$app", "startTime": "2998-01-01", "endTime": "2999-01-01"}"#, OWN_APP),
    ("DeleteSeason", r#"{"id": "far"}"#, OWN_APP),
    ("ListSettingChanges", "{}", apps(OK)),
    ("CreateApiKey", r#"{"appId": "$app", "scopes": ["keys"]}"#, OWN_APP),
    ("ListApiKeys", r#"{"appId": "$app"}"#, OWN_APP),
    ("RotateApiKey", r#"{"appId": "$app", "id": "$key"}"#, OWN_APP),
    ("RevokeApiKey", r#"{"appId": "$app", "id": "$key"}"#, OWN_APP),
    ("CreateWebhook", r#"{"appId": "$app", "url": "$url"}"#, OWN_APP),
    ("ListWebhooks", r#"{"appId": "$app"}"#, OWN_APP),
    ("DeleteWebhook", r#"{"appId": "$app", "id": "$webhook"}"#, OWN_APP),
    ("EnableWebhook", r#"{"appId": "$app", "id": "$webhook"}"#, OWN_APP),
    ("RotateWebhookSecret", r#"{"appId": "$app", "id": "$webhook"}"#, OWN_APP),
    ("PingWebhook", r#"{"appId": "$app", "id": "$webhook"}"#, OWN_APP),
    ("ListDeliveries", r#"{"appId": "$app", "id": "$webhook"}"#, OWN_APP),
    ("RetryDeliveries", r#"{"appId": "$app", "id": "$webhook"}"#, OWN_APP),

    // Another app's key does not get further by naming its own app.
    ("RotateApiKey", r#"{"appId": "$other_app", "id": "$key"}"#, crosswise("KEY_NOT_FOUND")),
    ("RevokeApiKey", r#"{"appId": "$other_app", "id": "$key"}"#, crosswise("KEY_NOT_FOUND")),
    ("DeleteWebhook", r#"{"appId": "$other_app", "id": "$webhook"}"#, crosswise("WEBHOOK_NOT_FOUND")),
    ("EnableWebhook", r#"{"appId": "$other_app", "id": "$webhook"}"#, crosswise("WEBHOOK_NOT_FOUND")),
    ("RotateWebhookSecret", r#"{"appId": "$other_app", "id": "$webhook"}"#, crosswise("WEBHOOK_NOT_FOUND")),
    ("PingWebhook", r#"{"appId": "$other_app", "id": "$webhook"}"#, crosswise("WEBHOOK_NOT_FOUND")),
    ("ListDeliveries", r#"{"appId": "$other_app", "id": "$webhook"}"#, crosswise("WEBHOOK_NOT_FOUND")),
    ("RetryDeliveries", r#"{"appId": "$other_app", "id": "$webhook"}"#, crosswise("WEBHOOK_NOT_FOUND")),

    ("ListReports", "{}", apps(OK)),
    ("GetReport", r#"{"id": "$report"}"#, apps("REPORT_NOT_FOUND")),
    ("CloseReport", r#"{"id": "$report", "reason": "x"}"#, apps("REPORT_NOT_FOUND")),
    ("BanPlayer", r#"{"id": "$bystander", "reason": "x"}"#, OWN_APP),
    ("UnbanPlayer", r#"{"id": "$bystander", "reason": "x"}"#, OWN_APP),
    ("WarnPlayer", r#"{"id": "$bystander", "reason": "x"}"#, OWN_APP),
    ("RestrictPlayer", r#"{"id": "$bystander", "restriction": "chat", "reason": "x"}"#, OWN_APP),
    ("UnrestrictPlayer", r#"{"id": "$bystander", "restriction": "chat", "reason": "x"}"#, OWN_APP),
    ("GetPlayerRecord", r#"{"id": "$owner"}"#, OWN_APP),
    ("FindPlayers", "{}", apps(OK)),
    ("AbortGame", r#"{"id": "$game", "reason": "x"}"#, apps(HIDDEN)),
    ("AbortGame", r#"{"id": "$public_game", "reason": "x"}"#, OWN_APP),
    ("VoidGame", r#"{"id": "$ended", "reason": "x"}"#, apps(HIDDEN)),
    ("UnlistMap", r#"{"id": "$map", "reason": "x"}"#, OWN_APP),
    ("GetAccuracy", r#"{"id": "$owner"}"#, OWN_APP),
    ("GetPairStatistics", r#"{"id": "$owner", "otherId": "$opponent"}"#, OWN_APP),
    ("ListActs", "{}", apps(OK)),

    // Last, since it leaves no players.
    ("DeleteMe", "{}", ANY_PLAYER),
];
