home-heading = Pull up a chair.
home-lead = Settle an island with friends, rivals or bots. Every roll can be checked afterwards.
home-play-bots = Play against bots
new-title = Create a table
home-mine = My games
home-open = Open tables
home-none-open = Nobody is waiting. Create a table and send its link.
home-watch = Watch
home-none-live = No public game is being played.
home-invite-code = Invite code
home-join = Join
list-sandbox = Sandbox
list-reserved = Seat kept for you
list-seats-open =
    { $count ->
        [one] { $count } seat open
       *[other] { $count } seats open
    }
list-starting = Starting
list-paused = Paused for you
list-playing = Playing
list-your-move = Your move
list-offer = Trade offer for you
list-voided = Voided
list-put-away = Put away
list-called-off = Called off
list-finished = Finished
list-won = Won
list-place = Place { $place }
