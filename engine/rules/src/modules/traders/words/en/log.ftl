log-wagon_moved = { $seat } moved their wagon.
log-wagon_arrived = { $seat }'s wagon reached { $land }.
log-wagon_boosted = { $seat } paid { $goods } for 2 more movement points.
log-goods-toll =
    { $way ->
        [out] { $from } paid { $goods } in toll.
       *[between] { $from } paid { $to } { $goods } in toll.
    }
log-goods-freight = { $to } loaded { $goods }.
log-goods-delivery =
    { $way ->
        [out] { $from } delivered { $goods }.
       *[in] { $to } earned { $goods } for it.
    }
log-tally-deliveries =
    { $seat } has made { $value } { $value ->
        [one] delivery
       *[other] deliveries
    }.
log-tally-wagon_level = { $seat }'s wagon is now at level { $value }.
log-highwayman_moved = { $seat } moved a barbarian to another path.
log-die-drove_off = { $seat } rolled { $face }, and drove a barbarian off.
log-die-stood = { $seat } rolled { $face }, and the barbarian stayed.
log-mark-challenged = A wagon challenged a barbarian.
