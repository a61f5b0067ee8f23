replay-title = Replay
replay-not-started = This game has not started, so there is nothing to replay.
replay-start = To the start
replay-back = One move back
replay-play = Play
replay-pause = Pause
replay-on = One move on
replay-end = To the end
replay-move = Move
replay-view = View
replay-all-hands = All hands
replay-as = As { $name }
replay-export = Export
replay-fork = Play on from here
replay-fork-earlier = The game is over here. Go back to an earlier move.

## The report

replay-report = Report
replay-dice = Dice
    .chart = How often each sum was rolled
    .caption =
        { $rolls ->
            [one] { $rolls } roll
           *[other] { $rolls } rolls
        }; the gold marks are the average. Fair dice stray this far in about { $percent }% of games.
replay-income = Income
    .chart = Cards produced for each seat
    .caption = Cards from the dice. The gold marks are what those buildings earn on average.
replay-points = Points
    .chart = Points by turn
    .first = Start
    .last = Turn { $turn }
replay-from-to = From, to
replay-thefts = Thefts
    .caption = Cards stolen from each row's player by each column's.
replay-trades = Trades
    .caption = Cards that each row's player gave to each column's in trades.
