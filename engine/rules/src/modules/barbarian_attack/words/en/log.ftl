log-muster = { $seat } bought the { NAME($card) } card.
log-barbarian_landed = A barbarian landed on { $land }.
log-barbarian_recalled = { $seat } took a barbarian off { $land }.
log-barbarian_redeployed = { $seat } sent a barbarian to { $land }.
log-battle =
    The knights beat { $count ->
        [one] the barbarian
       *[other] { $count } barbarians
    } on { $land }.
log-tally-prisoners =
    { $seat } now holds { $value } { $value ->
        [one] prisoner
       *[other] prisoners
    }.
log-die-losses = The die for losses showed { $face }.
log-rider_fell = { $seat } lost { NAME($piece, "a") } in the battle.
log-rider_weakened = { $seat } has { NAME($piece, "a") } in its place.
log-rider_moved = { $seat } moved { NAME($piece, "a") }.
log-rider_fed = { $seat } paid { $goods } for a longer ride.
log-goods-battle = { $to } got { $goods } in compensation.
log-goods-treason = { $to } got { $goods } for the treason.
log-hex_conquered = The barbarians conquered { $land }.
log-hex_freed = The barbarians no longer hold { $land }.
log-building_conquered =
    { $on ->
        [yes] A building of { $seat }'s fell to the barbarians.
       *[no] A building of { $seat }'s is free again.
    }
log-merchant_fled = { $seat }'s merchant fled from the barbarians.
log-mark-conquered =
    { $on ->
        [yes] A building fell to the barbarians.
       *[no] A building is free again.
    }
log-mark-moved = A knight has made its move.
