## The event die and the barbarians

log-event_die-ship = The event die showed the barbarian ship.
log-event_die-gate = The event die showed the { NAME($track, "bare") } gate.
log-tally-barbarians = The barbarian ship advanced to step { $value }.
log-tally-attacks =
    The barbarians have come { $value ->
        [one] once
       *[other] { $value } times
    }.
log-barbarians-won = The barbarians attacked and won, with { $strength } against the knights' { $defense }.
log-barbarians-lost = The barbarians attacked and lost, with { $strength } against the knights' { $defense }.
log-barbarians-left = The barbarians sailed home.
log-barbarians-turned_back = The barbarians turned back without attacking.
log-tally-defender = { $seat } became Defender of Catan.
log-pillaged = The barbarians pillaged { NAME($piece, "a") } of { $seat }'s at { $land }, and left { NAME($remains, "a") }.
log-pillage_remains = { $seat } was left with { NAME($piece, "a") } there.
log-wall_razed = The barbarians tore down { NAME($piece, "a") } of { $seat }'s.
log-knights_rest = The knights who fought are inactive again.

## Knights

log-knights_activated =
    { $seat } activated { $count ->
        [one] a knight
       *[other] { $count } knights
    }.
log-knight_promoted =
    { $seat } promoted { $strength ->
        [3] a strong knight to a mighty one
       *[other] a basic knight to a strong one
    }.
log-knight_moved = { $seat } moved { NAME($piece, "a") }, which is inactive now.
log-knight_chased = A knight of { $seat }'s gave chase, and is inactive now.
log-knight_committed = { $seat } sent a knight against the barbarians.
log-knight_displaced = { $seat } displaced { NAME($piece, "a") } of { $other }'s.
log-knight_routed = { $seat } displaced { NAME($piece, "a") } of { $other }'s, which had nowhere to go and left the board.
log-knight_retreated = { $seat } retreated with { NAME($piece, "a") }.
log-knight_deserted = { $seat } lost { NAME($piece, "a") }, which deserted.
log-knight_recruited = { $seat } placed { NAME($piece, "a") } for the deserter.
log-mark-active =
    A knight is { $on ->
        [yes] active
       *[no] inactive
    } now.
log-mark-promoted =
    { $on ->
        [yes] A knight has had its promotion for this turn.
       *[no] A knight may be promoted again.
    }
log-mark-committed =
    { $on ->
        [yes] A knight went into battle.
       *[no] A knight came back from the battle.
    }

## Improvements

log-improved = { $seat } reached level { $level } in { NAME($track, "bare") }.
log-metropolis_lost = { $seat } lost { NAME($piece, "a") } to { $other }.
log-goods-aqueduct = { $to } took { $goods } with the Aqueduct.

## Progress cards

log-point_card = { $seat } drew the { NAME($card) } card, which scores at once.
log-dice_set = { $seat } set the dice to { $sum } ({ $red } and { $yellow }).
log-swapped_numbers = { $seat } swapped two numbers: { $first } became { $firstNumber }, and { $second } became { $secondNumber }.
log-renumbered = { NAME($terrain) } now has the number { $number }.
log-merchant_taken = { $seat } took the merchant from { $other }, and moved it to { $land }.
log-fleet = { $seat } chose to trade { NAME($good, "bare") } at 2:1 for this turn.
log-took_back = { $seat } took back { NAME($piece, "a") }.
log-harbor_offer = { $seat } offered { $other } a resource for a commodity.
log-harbor_offer-vain = { $seat } offered a resource to { $other }, who had no commodity to give for it.
log-goods-irrigation = { $to } got { $goods } by irrigation.
log-goods-mining = { $to } got { $goods } by mining.
log-goods-wedding = { $from } gave { $to } { $goods } as a wedding gift.
log-goods-master_merchant = { $to } took { $goods } from { $from }'s hand.
log-goods-commercial_harbor = { $from } gave { $to } { $goods } at the Commercial Harbor.
