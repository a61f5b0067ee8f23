log-goods-river =
    { $way ->
        [out] { $from } zahlt { $goods }, um eine Straße am Fluss zu entfernen.
       *[in] { $to } verdient { $goods } am Fluss.
    }
log-goods-ransom = { $from } zahlt den Barbaren { $goods } und behält die Stadt.
log-tally-wealthiest =
    { $value ->
        [0] { $seat } ist nicht mehr der reichste Siedler.
       *[other] { $seat } ist jetzt der reichste Siedler.
    }
log-tally-poorest =
    { $value ->
        [0] { $seat } ist kein armer Siedler mehr.
       *[other] { $seat } ist jetzt ein armer Siedler.
    }
prompt-pillage-or_ransom = Die Barbaren haben gesiegt: Wähle die Stadt, die du verlierst, oder zahle 5 Gold.
