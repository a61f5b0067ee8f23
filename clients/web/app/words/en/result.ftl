result-put-away = Sandbox put away
result-voided = Game voided
    .detail = A moderator struck this game out. It counts for nobody.
result-called-off = Game called off
result-over = Game over
result-you-win = You win
result-winners = { $count ->
    [one] { $names } wins
   *[other] { $names } win
    }
result-reason = { $reason ->
    [turn_limit] The turn limit was reached.
    [round_limit] The last round is over.
    [cloth_exhausted] The villages have run out of cloth.
    [claimed] Everyone else had left.
    [abandoned] It was abandoned.
    [expired] It did not start in time.
    [cancelled] It was cancelled.
    [stopped] Its host stopped it.
    [moderated] A moderator ended it.
    [rolled_back] The server lost its last moves, so it counts for nobody.
   *[other] { $points ->
        [none] { "" }
        [one] with { $points } point
       *[other] with { $points } points
        }
    }
result-left = left
result-standings = Standings
