good-trade_token = Trade token
    .count =
        { $count } { $count ->
            [one] trade token
           *[other] trade tokens
        }

award-harbormaster = Harbormaster
    .the = the title of Harbormaster

event_card-blank = No event
event_card-robber_attacks = Robber Attacks
event_card-robber_flees = Robber Flees
event_card-plentiful_year = Plentiful Year
event_card-epidemic = Epidemic
event_card-earthquake = Earthquake
event_card-good_neighbors = Good Neighbours
event_card-tournament = Tournament
event_card-calm_seas = Calm Seas
event_card-trade_advantage = Trade Advantage
event_card-conflict = Conflict
event_card-neighborly_assistance = Neighbourly Assistance
