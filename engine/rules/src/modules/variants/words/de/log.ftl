## Event cards

log-event_card = { $seat } deckt die { $sum } auf ({ $red } und { $yellow }): { NAME($card) }.
log-event_card-blank = { $seat } deckt die { $sum } auf ({ $red } und { $yellow }).
log-event_cards_shuffled = Die Ereigniskarten werden gemischt.
log-robber_fled = Der Räuber zieht sich in die Wüste zurück.
log-road_damaged = Das Erdbeben beschädigt eine Straße von { $seat }.
log-road_repaired = { $seat } repariert eine Straße.
log-mark-damaged =
    Eine Straße wird { $on ->
        [yes] beschädigt
       *[no] repariert
    }.
log-goods-event_card = { $to } nimmt { $goods } für das Ereignis.
log-goods-gift = { $from } schenkt { $to } { $goods }.

## Catan for Two

log-neutral_got = Eine neutrale Farbe erhält { NAME($piece, "a") }.
log-neutral_built = { $seat } setzt { NAME($piece, "a") } für eine neutrale Farbe.
log-neutral_promoted = { $seat } wertet einen Ritter einer neutralen Farbe auf.
log-goods-trade_tokens = { $to } erhält { $goods }.
log-trade_tokens_spent = { $seat } gibt { $goods } aus.
log-goods-forced_trade = { $to } bekommt im Zwangshandel { $goods } von { $from }.
