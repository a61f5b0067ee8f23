log-harvest_claimed = { $seat } beansprucht { $goods }.
log-tokens_stored = Ein Gebäude lagert jetzt { $goods }.
log-token_wall = { $seat } lässt die Mauer Marken einbringen.
log-trade_option = { $seat } entdeckt Gewürze und zieht die Handelsoption „{ NAME($card) }“.
log-favors_redeemed = { $seat } nimmt { $goods } für die Gunst.
log-goods-favor =
    { $way ->
        [out] { $from } gibt { $goods } aus.
       *[in] { $to } erhält { $goods } für eine entgangene Ernte.
    }
log-goods-villain = { $to } nimmt { $goods } aus der Bank, statt zu stehlen.
log-goods-spoilage = { $from } hat keinen Platz mehr für { $goods }.
log-goods-spice =
    { $way ->
        [out] { $from } löst { $goods } ein.
       *[in] { $to } erhält { $goods }.
    }
log-tally-spice_points = { $seat } punktet mit Gewürzen.
log-tally-asks_at_harvest =
    { $seat } entscheidet { $value ->
        [0] nicht mehr
       *[other] jetzt
    } bei jeder Ernte.
log-tally-prefers_tokens =
    { $seat } nimmt { $value ->
        [0] nicht mehr
       *[other] jetzt
    } lieber Marken als Karten.
log-tally-swaps_commodities =
    { $seat } nimmt { $value ->
        [0] nicht mehr
       *[other] jetzt
    } lieber Rohstoffe als Handelswaren.
