good-spice = Gewürz
    .count =
        { $count } { $count ->
            [one] Gewürz
           *[other] Gewürze
        }
good-brick_token = Lehmmarke
    .count =
        { $count } { $count ->
            [one] Lehmmarke
           *[other] Lehmmarken
        }
good-lumber_token = Holzmarke
    .count =
        { $count } { $count ->
            [one] Holzmarke
           *[other] Holzmarken
        }
good-wool_token = Wollmarke
    .count =
        { $count } { $count ->
            [one] Wollmarke
           *[other] Wollmarken
        }
good-grain_token = Getreidemarke
    .count =
        { $count } { $count ->
            [one] Getreidemarke
           *[other] Getreidemarken
        }
good-ore_token = Erzmarke
    .count =
        { $count } { $count ->
            [one] Erzmarke
           *[other] Erzmarken
        }
good-favor = Gunst
    .count = { $count } Gunst

piece-outpost = Außenposten
    .a = einen Außenposten
piece-commercial_city = Handelsstadt
    .a = eine Handelsstadt
piece-industrial_city = Industriestadt
    .a = eine Industriestadt
piece-storehouse = Lagerhaus
    .a = ein Lagerhaus
piece-token_wall = Markenmauer
    .a = eine Markenmauer
piece-storm = Sturm
    .a = den Sturm
    .subject = der Sturm
piece-privateer = Freibeuter
    .a = den Freibeuter
    .subject = der Freibeuter

deck-trade_option = Handelsoptionen
    .a = eine Handelsoption
card-brick_lumber = Lehm und Holz
card-brick_wool = Lehm und Wolle
card-brick_grain = Lehm und Getreide
card-brick_ore = Lehm und Erz
card-lumber_wool = Holz und Wolle
card-lumber_grain = Holz und Getreide
card-lumber_ore = Holz und Erz
card-wool_grain = Wolle und Getreide
card-wool_ore = Wolle und Erz
card-grain_ore = Getreide und Erz
