rules-link = Rules
rules-title = Rules: { $ruleset }
rules-unknown = There are no such rules.
rules-players = Players
rules-guide = How to play
rules-prices = Prices
rules-type-piece = Pieces
rules-type-card = Cards
rules-type-award = Awards
rules-type-tally = Tracks and counters
rules-type-good = Goods
rules-type-terrain = Terrain
rules-type-harbor = Harbours
rules-type-village = Villages
rules-type-face = The event die
rules-type-action = Moves
rules-type-option = Options
rules-level = Level { $level }
rules-points = { $points ->
    [one] { $points } point
   *[other] { $points } points
    }
rules-limit-piece = { $limit } in supply
rules-limit-card = { $limit } in the deck
rules-limit-good = { $limit } in the game
rules-limit-action = { $limit ->
    [one] once a turn
   *[other] up to { $limit } times a turn
    }
rules-on = on
rules-off = off
