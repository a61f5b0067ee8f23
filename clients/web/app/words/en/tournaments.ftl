tournaments-title = Tournaments
tournaments-one = Tournament
tournaments-new = New tournament
tournaments-create = Create the tournament
tournaments-mine = Your tournaments
tournaments-public = Public tournaments
tournaments-none = There is none. Start one!
tournaments-name = Name of the tournament
tournaments-format = Format
tournaments-championship = Championship
    .about = Everybody plays each round against new opponents. The best four then play a final; from 29 players, the best 16 play semi-finals.
tournaments-arena = Arena
    .about = For a set time, whoever is free is seated with players of like score. You can come late, and take pauses.
tournaments-rounds = Rounds before the final
tournaments-minutes = Length in minutes
tournaments-break = Seconds between rounds
tournaments-confirm = Seconds to take a seat
tournaments-start-time = Start
tournaments-start-hint = Leave it empty to start by hand.
tournaments-private = By invitation
tournaments-status = { $status ->
    [OPEN] Open
    [RUNNING] Running
    [FINISHED] Finished
   *[CANCELLED] Cancelled
}
tournaments-championship-of = Championship of { $count } { $count ->
    [one] round
   *[other] rounds
} and a final
tournaments-arena-of = Arena of { $time }
tournaments-players = { $count } { $count ->
    [one] player
   *[other] players
}
tournaments-starts-at = It starts on { $time }.
tournaments-starts-by-hand = Its organiser will start it.
tournaments-next-round = The next round begins in { $time }.
tournaments-closes-in = New tables are seated for another { $time }.
tournaments-last-games = The last games are being played.
tournaments-winner = { $name } has won the tournament.
tournaments-join = Enter
tournaments-rejoin = Come back
tournaments-withdraw = Withdraw
tournaments-take-pause = Take a pause
tournaments-start = Start now
tournaments-you-are-out = The organiser has removed you.
tournaments-table-waits = Your tournament table is waiting.
tournaments-to-table = To your table
tournaments-back = To the tournament
tournaments-standings = Standings
tournaments-score = Score
tournaments-points = Points
tournaments-share = Share %
tournaments-nobody = Nobody has entered yet.
tournaments-more = The CSV has { $count } more.
tournaments-csv = Download as CSV
tournaments-ENTRY_STATUS_WITHDRAWN = withdrawn
tournaments-ENTRY_STATUS_DISQUALIFIED = disqualified
tournaments-round = Round { $number }
tournaments-table = Table { $number }
tournaments-bracket = Bracket
tournaments-semifinals = Semi-finals
tournaments-final = Final
tournaments-winners-meet = The winners meet here.
tournaments-uncounted = Does not count
tournaments-left = left
tournaments-organise = Organise
tournaments-announcement = Announcement
tournaments-announce = Announce
tournaments-drastic = Remove a player, or call it off
tournaments-reason = Reason
tournaments-disqualify = Disqualify
tournaments-cancel = Call the tournament off
tournaments-pause = Pause
tournaments-resume = Resume
tournaments-acts = From the organiser
tournaments-act = { $kind ->
    [start] Started the tournament
    [cancel] Called the tournament off
    [remove] Disqualified { $name }
    [pause] Paused table { $table }
    [resume] Resumed table { $table }
    [add_time] Added { $time } at table { $table }
   *[announce] Announcement
}
