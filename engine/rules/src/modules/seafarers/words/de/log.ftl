log-discovered =
    { $number ->
        [0] { $seat } entdeckt { NAME($terrain, "a") }.
       *[other] { $seat } entdeckt { NAME($terrain, "a") } mit der Zahl { $number }.
    }
log-goods-discovery = { $to } erhält { $goods } für die Entdeckung.
log-goods-gold = { $to } nimmt { $goods } für einen Goldfluss.
log-settled_island = { $seat } erhält Sondersiegpunkte für die Besiedlung einer neuen Insel.
log-settled_region = { $seat } erhält Sondersiegpunkte für die Besiedlung eines neuen Gebiets.
log-tally-special_points =
    { $seat } hat { $value } { $value ->
        [one] Sondersiegpunkt
       *[other] Sondersiegpunkte
    } für die Besiedlung fremden Landes.
