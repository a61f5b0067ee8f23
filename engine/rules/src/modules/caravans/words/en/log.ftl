log-goods-bid = { $from } bid { $goods } for the camel.
log-tally-votes =
    { $seat } has { $value } { $value ->
        [one] vote
       *[other] votes
    }.
log-camel_named = { $seat } named a place for the camel.
log-camel_seconded = { $seat } backed a place that was named already.
log-camel_placed = { $seat } placed a camel.
log-camel_joined = A camel joined a caravan.
log-mark-northward = A camel turned.
prompt-bid = Bid cards for a say in where the camel goes, or pass.
prompt-propose_camel = Nobody has a majority: say where you want the camel.
prompt-place_camel = Place the camel.
