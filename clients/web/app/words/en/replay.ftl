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

## The analysis

analysis-title = Analysis
analysis-ask = Analyse this game
analysis-offer = See where the game turned, which moves cost most, and how much was luck.
analysis-working = The game is being analysed. You can leave and come back.
analysis-failed = The analysis did not succeed. You can ask again.
analysis-chances = Chances to win
    .chart = Each seat's chance to win by turn, in percent
    .caption = In percent, as a bot that sees every hand estimates them. The dots are costly moves.
analysis-split = Luck and play
    .caption = Accuracy runs from 0 to 100. The rest is what each added to the chance to win, in points of a hundred.
analysis-accuracy = Accuracy
analysis-draws = Draws
analysis-own = Own moves
analysis-others = Others' moves
analysis-moments = Key moments
    .caption =
        { $count ->
            [0] No turn or move stood out.
           *[other] Choose one to see it on the board. A move is judged only on what its player could see.
        }
analysis-turning = Turning point in turn { $turn }: +{ $gain }
analysis-lapse =
    { $lapse ->
        [LAPSE_BLUNDER] Blunder
        [LAPSE_MISTAKE] Mistake
       *[other] Inaccuracy
    }: −{ $cost }
analysis-better = Better:
analysis-try = Try it
analysis-decisions = Decisions
analysis-over-time = Accuracy in analysed games
