good-trade_token = Handelschip
    .count =
        { $count } { $count ->
            [one] Handelschip
           *[other] Handelschips
        }

award-harbormaster = Hafenmeister
    .the = den Titel Hafenmeister

event_card-blank = Kein Ereignis
event_card-robber_attacks = Räuberüberfall
event_card-robber_flees = Rückzug des Räubers
event_card-plentiful_year = Ertragreiches Jahr
event_card-epidemic = Seuche
event_card-earthquake = Erdbeben
event_card-good_neighbors = Gute Nachbarschaft
event_card-tournament = Ritterturnier
event_card-calm_seas = Ruhige See
event_card-trade_advantage = Handelsvorteil
event_card-conflict = Konflikt
event_card-neighborly_assistance = Nachbarschaftshilfe
