log-wagon_moved = { $seat } zieht den Wagen.
log-wagon_arrived = Der Wagen von { $seat } erreicht { $land }.
log-wagon_boosted = { $seat } zahlt { $goods } für 2 Bewegungspunkte mehr.
log-goods-toll =
    { $way ->
        [out] { $from } zahlt { $goods } Wegzoll.
       *[between] { $from } zahlt { $goods } Wegzoll an { $to }.
    }
log-goods-freight = { $to } lädt { $goods } auf.
log-goods-delivery =
    { $way ->
        [out] { $from } liefert { $goods }.
       *[in] { $to } verdient damit { $goods }.
    }
log-tally-deliveries =
    { $seat } hat { $value } { $value ->
        [one] Lieferung
       *[other] Lieferungen
    } gemacht.
log-tally-wagon_level = Der Wagen von { $seat } hat jetzt Stufe { $value }.
log-highwayman_moved = { $seat } versetzt einen Barbaren auf einen anderen Weg.
log-die-drove_off = { $seat } würfelt eine { $face } und vertreibt einen Barbaren.
log-die-stood = { $seat } würfelt eine { $face }, und der Barbar bleibt.
log-mark-challenged = Ein Wagen fordert einen Barbaren heraus.
