log-tally-round = Runde { $value } beginnt.
log-tally-marker_round = Die Startspielermarke ist für Runde { $value } vergeben.
log-turn-round = { $seat } ist in Runde { $number } an der Reihe.
log-play_ended-round_limit = Die letzte Runde ist gespielt.
log-factory_filled = Manufaktur { $factory } erhält { $goods }.
log-tiles_to_center = Die Mitte erhält { $goods }.
log-tiles_to_row =
    { $seat } nimmt { $goods } aus { $factory ->
        [0] der Mitte
       *[other] Manufaktur { $factory }
    } für Reihe { $row }.
log-tiles_to_hand =
    { $seat } nimmt { $goods } aus { $factory ->
        [0] der Mitte
       *[other] Manufaktur { $factory }
    } auf die Hand.
log-tiles_overflowed = In der Reihe ist kein Platz für { $goods }.
log-tally-overflow = { $seat } hat insgesamt { $value } Plättchen Überlauf.
log-row_staged = { $seat } erhält zu Beginn { $goods } in Reihe { $row }.
log-row_dumped = { $seat } wirft { $goods } aus Reihe { $row }.
log-row_emptied = { $seat } legt { $goods } aus Reihe { $row } zurück in den Beutel.
log-row_completed = { $seat } vollendet Reihe { $row } mit { NAME($good, "bare") }.
log-row_completed-robber = { $seat } vollendet Reihe { $row }, die Räuberreihe.
