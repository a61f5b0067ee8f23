error-ALREADY_PLAYING = You are still in a game of this queue. Finish or resign it first.
error-BOTS_NOT_ALLOWED = This queue is not for programs.
error-GAME_NOT_FOUND = There is no such game, or it is private. Log in, or ask for its invite link.
error-GAME_STARTED = The game has already started.
error-GUESTS_NOT_ALLOWED = This queue is not for guests. Sign up to enter it.
error-INVALID_NAME =
    { $field ->
        [username] A username needs 2 to 40 visible characters, and no control characters.
       *[other] A name needs 1 to 40 visible characters, and no control characters.
    }
error-MISSING_TOKEN = Log in to go on.
error-NOT_A_GUEST = You have an account already.
error-NOT_RANKED = This player is not on this leaderboard.
error-OTHER_APPS_QUEUE = This queue is only for the players of one app.
error-PLAYER_NOT_FOUND = There is no such player.
error-QUEUE_NOT_FOUND = There is no such queue.
error-SEASON_NOT_FOUND = There is no such season.
error-TICKET_MATCHED = Your match was found before the search could stop.
error-TOO_FEW_PLAYERS = Too few seats are taken. Wait for more players, or add bots.
error-WRONG_PASSWORD = That is not your present password.
error-banned = You are banned: { $explanation }
error-banned-until = You are banned until { $time }: { $explanation }
error-status = The server answered with status { $status }.
error-unreachable = The server cannot be reached.
error-incomplete = The server's reply is incomplete.
error-cooldown = You have left or missed too many games of this queue. It is closed to you until { $time }.
