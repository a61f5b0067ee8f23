log-muster = { $seat } kauft die Karte „{ NAME($card) }“.
log-barbarian_landed = Ein Barbar landet auf { $land }.
log-barbarian_recalled = { $seat } nimmt einen Barbaren von { $land }.
log-barbarian_redeployed = { $seat } schickt einen Barbaren auf { $land }.
log-battle =
    Die Ritter besiegen { $count ->
        [one] den Barbaren
       *[other] { $count } Barbaren
    } auf { $land }.
log-tally-prisoners =
    { $seat } hat jetzt { $value } { $value ->
        [one] Gefangenen
       *[other] Gefangene
    }.
log-die-losses = Der Würfel für die Verluste zeigt { $face }.
log-rider_fell = { $seat } verliert im Kampf { NAME($piece, "a") }.
log-rider_weakened = { $seat } behält dafür { NAME($piece, "a") }.
log-rider_moved = { $seat } zieht { NAME($piece, "a") }.
log-rider_fed = { $seat } zahlt { $goods } für einen weiteren Ritt.
log-goods-battle = { $to } erhält { $goods } als Entschädigung.
log-goods-treason = { $to } erhält { $goods } für den Verrat.
log-hex_conquered = Die Barbaren erobern { $land }.
log-hex_freed = Die Barbaren verlieren { $land }.
log-building_conquered =
    { $on ->
        [yes] Ein Gebäude von { $seat } fällt an die Barbaren.
       *[no] Ein Gebäude von { $seat } ist wieder frei.
    }
log-merchant_fled = Der Händler von { $seat } flieht vor den Barbaren.
log-mark-conquered =
    { $on ->
        [yes] Ein Gebäude fällt an die Barbaren.
       *[no] Ein Gebäude ist wieder frei.
    }
log-mark-moved = Ein Ritter hat seinen Zug gemacht.
