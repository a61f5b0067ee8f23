profile-wins = Wins
profile-mean-place = Mean place
profile-mean-points = Mean points
profile-trades = Trades
profile-leaves = Walked out
profile-rank = Rank { $rank }
profile-game-count =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
profile-bot = Bot
profile-games = Games
profile-no-games = No game has been finished yet.
profile-earlier = Earlier games
profile-rating-chart = Rating after each game
profile-rating = Rating
profile-provisional = provisional
ladder-season-named = Season { $id }
ladder-legend =
    { $count ->
        [one] { $count } player.
       *[other] { $count } players.
    } A question mark means that a rating is still provisional.
ladder-no-queues = This server has no ranked queues.
ladder-season = Season
ladder-all-time = All time
ladder-rank = Rank
ladder-player = Player
ladder-higher = Higher
ladder-lower = Lower
ladder-around-me = Around me
ladder-queues = Queues
ladder-empty = Nobody has a rating here yet. Be the first.
ladder-bot = bot
chart-bar = { $label }: { $value }, against { $expected } expected
