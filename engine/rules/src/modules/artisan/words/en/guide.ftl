ruleset-artisan = Catan Artisan

about-guide-goal-artisan = Reach { $target } points, or have the most when round { $rounds } ends. Buildings and two awards score. { $overflowPenalty ->
    [0] { "" }
   *[other] Each tile that overflows takes { $overflowPenalty } off your score.
    } There are no dice, no roads and no trade.
about-guide-setup-artisan = In turn order, everyone places a settlement; then a second one in reverse order. Low numbers are the easiest to make produce. { $startingTiles ->
    [true] Your second settlement brings you one tile for each hex that it touches.
   *[false] { "" }
    }
guide-turn-artisan = A round
about-guide-turn-artisan = First your completed rows produce. Then { $factories } factories get 4 tiles each, and everyone drafts in turn until no tile is left. Full rows are completed, and everyone builds in turn. At the end of the round you discard down to { $handLimit } tiles.
about-guide-building-artisan = You pay with the tiles in your hand. A settlement needs no road, and may go on any free corner{ $distanceRule ->
    [true] { " " }at least two edges from every other building
   *[false] { "" }
    }. A city replaces one of your settlements. { $maxBuilds ->
    [unlimited] { "" }
   *[other] The most that you may build in a round is { $maxBuilds }.
    }
guide-draft = Drafting
about-guide-draft = Take all tiles of one colour from a factory, whose other tiles go to the centre, or from the centre. Put some into one row; the rest go to your hand. { $overflowRule ->
    [strict] If you use a row and took more tiles than it has room for, the surplus overflows and is lost.
   *[lenient] { "" }
    } The first to take from the centre starts the building and the next round.
guide-rows = Rows
about-guide-rows = { about-row-row } { $row7 ->
    [off] { "" }
   *[other] Row 7 is different. { about-row-7 }
    }
guide-awards = Awards
about-guide-awards = { award-largest_network }: { about-award-largest_network } { award-master_crafter }: { about-award-master_crafter }
guide-last_round = The end
about-guide-last_round = { $winCheck ->
    [round_end] The game ends after a round in which somebody has reached the target, and the highest score wins.
   *[immediate] Whoever reaches the target wins at once.
    } { $penaltyTiming ->
    [round_limit_only] Overflow does not count against reaching it, only in the final ranking.
   *[always] { "" }
    } Otherwise round { $rounds } is the last, and the highest score wins: rows that you complete in it produce nothing any more. Ties go to the most different completed rows, then to the least overflow.
