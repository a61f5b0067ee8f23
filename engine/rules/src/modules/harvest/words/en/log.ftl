log-harvest_claimed = { $seat } claimed { $goods }.
log-tokens_stored = A building now stores { $goods }.
log-token_wall = { $seat } chose to have the wall yield tokens.
log-trade_option = { $seat } discovered spice, and drew the trade option “{ NAME($card) }”.
log-favors_redeemed = { $seat } took { $goods } for the favors.
log-goods-favor =
    { $way ->
        [out] { $from } spent { $goods }.
       *[in] { $to } got { $goods } for a missed harvest.
    }
log-goods-villain = { $to } took { $goods } from the bank in place of a theft.
log-goods-spoilage = { $from } had no more room for { $goods }.
log-goods-spice =
    { $way ->
        [out] { $from } handed in { $goods }.
       *[in] { $to } got { $goods }.
    }
log-tally-spice_points = { $seat } scored with spice.
log-tally-asks_at_harvest =
    { $seat } { $value ->
        [0] no longer
       *[other] now
    } decides at each harvest.
log-tally-prefers_tokens =
    { $seat } { $value ->
        [0] no longer
       *[other] now
    } prefers tokens to cards.
log-tally-swaps_commodities =
    { $seat } { $value ->
        [0] no longer
       *[other] now
    } prefers resources to commodities.
