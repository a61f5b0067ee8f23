## At the table

log-table-created =
    A { $sort ->
        [fork] fork
        [sandbox] sandbox
        [ranked] ranked game
       *[game] game
    } with the ruleset { $ruleset } was created for { $count } seats.
log-table-seat_reserved = Seat { $number } was reserved for a player.
log-table-seat_taken = A player took seat { $number }.
log-table-seat_taken-bot = A bot ({ $bot }) took seat { $number }.
log-table-seat_opened = Seat { $number } is open again.
log-table-seat_cleared = The host removed the player in seat { $number }.
log-table-host_changed = Another player became the host.
log-table-invite_code_changed = The host changed the invite code.
log-table-started = The game started, in the order { $order }.
log-table-time_ran_out = { $seat } ran out of time.
log-table-left =
    { $reason ->
        [timed_out] { $seat } ran out of time too often, and left the game.
        [removed] { $seat } was removed from the game.
       *[resigned] { $seat } resigned.
    }
log-table-seat_given_up = The player of seat { $number } is not taking part.
log-table-taken_back = { $seat } took a move back.
log-table-paused = The game was paused.
log-table-resumed = The game goes on.
log-table-time_added = Everybody got { $count } s more.
log-table-time_added-seat = { $seat } got { $count } s more.
log-table-returned = { $seat } came back.
log-table-won =
    { $seats } won with { $points } { $points ->
        [one] point
       *[other] points
    }.
log-table-won-shared =
    { $seats } shared the win, with { $points } { $points ->
        [one] point
       *[other] points
    }.
log-table-won-claimed =
    { $seats } won as the last person left, with { $points } { $points ->
        [one] point
       *[other] points
    }.
log-table-no_winner = The game ended without a winner.
log-table-aborted =
    { $reason ->
        [expired] The game was called off, because it did not start in time.
        [abandoned] The game was called off, because a player left during setup.
        [stopped] The host stopped the game.
        [moderated] A moderator called the game off.
        [rolled_back] The game was called off, because the server lost its last moves.
       *[other] The game was called off.
    }
log-table-voided = A moderator voided the game.

## In any game

# It follows the line that changed them.
log-points =
    { $seat } now has { $points } { $points ->
        [one] point
       *[other] points
    }.
log-untold = Something happened.
