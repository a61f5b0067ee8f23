refusal-INVALID_HARVEST = Das können deine Gebäude nicht ernten.
refusal-NOT_ENOUGH_TRANSPORT = Deine Marken lassen sich nicht dorthin bringen.
refusal-NOT_ENOUGH_TRANSPORT-points = Für diese Marken reichen deine Transportpunkte nicht: Du hast noch { $number }.
refusal-INVALID_TRADE-token = Eine Marke lässt sich nicht gegen eine Karte tauschen.
refusal-CARD_NOT_HELD-spice = Du hast noch keine Gewürze entdeckt.
refusal-ONCE_PER_TURN-spice = Du hast in diesem Zug schon Gewürze gekauft.
refusal-ONCE_PER_TURN-preference = Du hast deine Vorliebe in diesem Zug schon geändert.
refusal-AT_MAXIMUM-spice =
    Mit Gewürzen gibt es höchstens { $number } { $number ->
        [one] Siegpunkt
       *[other] Siegpunkte
    }.
refusal-WRONG_TERRAIN-outpost = Ein Außenposten steht an der Küste.
