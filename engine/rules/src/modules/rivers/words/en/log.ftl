log-goods-river =
    { $way ->
        [out] { $from } paid { $goods } for removing a road at a river.
       *[in] { $to } earned { $goods } at a river.
    }
log-goods-ransom = { $from } paid the barbarians { $goods }, and kept the city.
log-tally-wealthiest =
    { $value ->
        [0] { $seat } is no longer the wealthiest settler.
       *[other] { $seat } became the wealthiest settler.
    }
log-tally-poorest =
    { $value ->
        [0] { $seat } is no longer a poor settler.
       *[other] { $seat } became a poor settler.
    }
prompt-pillage-or_ransom = The barbarians have won: choose the city that you lose, or pay 5 gold.
