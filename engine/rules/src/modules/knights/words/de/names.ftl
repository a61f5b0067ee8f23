good-paper = Papier
    .bare = Papier
    .count = { $count } Papier
good-cloth = Tuch
    .bare = Tuch
    .count = { $count } Tuch
good-coin = Münze
    .bare = Münze
    .count =
        { $count } { $count ->
            [one] Münze
           *[other] Münzen
        }

piece-basic_knight = Einfacher Ritter
    .a = einen einfachen Ritter
piece-strong_knight = Starker Ritter
    .a = einen starken Ritter
piece-mighty_knight = Mächtiger Ritter
    .a = einen mächtigen Ritter
piece-wall = Stadtmauer
    .a = eine Stadtmauer
piece-reduced_city = Geplünderte Stadt
    .a = eine geplünderte Stadt
piece-science_metropolis = Wissenschaftsmetropole
    .a = die Wissenschaftsmetropole
piece-trade_metropolis = Handelsmetropole
    .a = die Handelsmetropole
piece-politics_metropolis = Politikmetropole
    .a = die Politikmetropole
piece-merchant = Händler
    .a = den Händler
    .subject = der Händler

track-science = Wissenschaft
    .bare = Wissenschaft
track-trade = Handel
    .bare = Handel
track-politics = Politik
    .bare = Politik

deck-science = Wissenschaftskarten
    .a = eine Wissenschaftskarte
deck-trade = Handelskarten
    .a = eine Handelskarte
deck-politics = Politikkarten
    .a = eine Politikkarte
card-alchemist = Alchemist
card-crane = Baukran
card-engineer = Ingenieur
card-inventor = Erfinder
card-irrigation = Bewässerung
card-medicine = Medizin
card-mining = Bergbau
card-printer = Buchdruck
card-science_road_building = Straßenbau
card-smith = Schmiedekunst
card-commercial_harbor = Handelshafen
card-master_merchant = Handelsmeister
card-merchant = Händler
card-merchant_fleet = Handelsflotte
card-resource_monopoly = Rohstoffmonopol
card-trade_monopoly = Handelsmonopol
card-bishop = Bischof
card-constitution = Verfassung
card-deserter = Deserteur
card-diplomat = Diplomat
card-intrigue = Intrige
card-saboteur = Saboteur
card-spy = Spion
card-warlord = Heerführer
card-wedding = Hochzeit
