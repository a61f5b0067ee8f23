good-spice = Spice
    .count = { $count } spice
good-brick_token = Brick token
    .count =
        { $count } { $count ->
            [one] brick token
           *[other] brick tokens
        }
good-lumber_token = Lumber token
    .count =
        { $count } { $count ->
            [one] lumber token
           *[other] lumber tokens
        }
good-wool_token = Wool token
    .count =
        { $count } { $count ->
            [one] wool token
           *[other] wool tokens
        }
good-grain_token = Grain token
    .count =
        { $count } { $count ->
            [one] grain token
           *[other] grain tokens
        }
good-ore_token = Ore token
    .count =
        { $count } { $count ->
            [one] ore token
           *[other] ore tokens
        }
good-favor = Favor
    .count =
        { $count } { $count ->
            [one] favor
           *[other] favors
        }

piece-outpost = Outpost
    .a = an outpost
piece-commercial_city = Commercial city
    .a = a commercial city
piece-industrial_city = Industrial city
    .a = an industrial city
piece-storehouse = Storehouse
    .a = a storehouse
piece-token_wall = Token wall
    .a = a token wall
piece-storm = Storm
    .a = the storm
    .subject = the storm
piece-privateer = Privateer
    .a = the privateer
    .subject = the privateer

deck-trade_option = Trade options
    .a = a trade option
card-brick_lumber = Brick and lumber
card-brick_wool = Brick and wool
card-brick_grain = Brick and grain
card-brick_ore = Brick and ore
card-lumber_wool = Lumber and wool
card-lumber_grain = Lumber and grain
card-lumber_ore = Lumber and ore
card-wool_grain = Wool and grain
card-wool_ore = Wool and ore
card-grain_ore = Grain and ore
