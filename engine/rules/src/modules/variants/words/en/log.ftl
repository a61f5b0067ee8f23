## Event cards

log-event_card = { $seat } turned up { $sum } ({ $red } and { $yellow }): { NAME($card) }.
log-event_card-blank = { $seat } turned up { $sum } ({ $red } and { $yellow }).
log-event_cards_shuffled = The event cards were shuffled.
log-robber_fled = The robber fled to the desert.
log-road_damaged = The earthquake damaged a road of { $seat }'s.
log-road_repaired = { $seat } repaired a road.
log-mark-damaged =
    A road was { $on ->
        [yes] damaged
       *[no] repaired
    }.
log-goods-event_card = { $to } took { $goods } for the event.
log-goods-gift = { $from } gave { $to } { $goods }.

## Catan for Two

log-neutral_got = A neutral colour got { NAME($piece, "a") }.
log-neutral_built = { $seat } placed { NAME($piece, "a") } for a neutral colour.
log-neutral_promoted = { $seat } promoted a knight of a neutral colour.
log-goods-trade_tokens = { $to } got { $goods }.
log-trade_tokens_spent = { $seat } spent { $goods }.
log-goods-forced_trade = { $to } got { $goods } from { $from } in a forced trade.
