## The event die and the barbarians

log-event_die-ship = Der Ereigniswürfel zeigt das Barbarenschiff.
log-event_die-gate = Der Ereigniswürfel zeigt das Stadttor für { NAME($track, "bare") }.
log-tally-barbarians = Das Barbarenschiff rückt auf Feld { $value } vor.
log-tally-attacks =
    Die Barbaren sind { $value ->
        [one] einmal
       *[other] { $value }-mal
    } gekommen.
log-barbarians-won = Die Barbaren greifen an und siegen mit { $strength } zu { $defense } gegen die Ritter.
log-barbarians-lost = Die Barbaren greifen mit Stärke { $strength } an, und die Ritter wehren sie mit Stärke { $defense } ab.
log-barbarians-left = Die Barbaren segeln heim.
log-barbarians-turned_back = Die Barbaren kehren um, ohne anzugreifen.
log-tally-defender = { $seat } wird Retter Catans.
log-pillaged = Die Barbaren plündern { NAME($piece, "a") } von { $seat }, die an { $land } grenzt, und lassen { NAME($remains, "a") } zurück.
log-pillage_remains = { $seat } behält dort { NAME($piece, "a") }.
log-wall_razed = Die Barbaren reißen { NAME($piece, "a") } von { $seat } nieder.
log-knights_rest = Die Ritter, die gekämpft haben, sind wieder inaktiv.

## Knights

log-knights_activated =
    { $seat } aktiviert { $count ->
        [one] einen Ritter
       *[other] { $count } Ritter
    }.
log-knight_promoted =
    { $seat } wertet { $strength ->
        [3] einen starken Ritter zum mächtigen
       *[other] einen einfachen Ritter zum starken
    } auf.
log-knight_moved = { $seat } versetzt { NAME($piece, "a") }, der danach inaktiv ist.
log-knight_chased = Ein Ritter von { $seat } nimmt die Verfolgung auf und ist danach inaktiv.
log-knight_committed = { $seat } schickt einen Ritter gegen die Barbaren.
log-knight_displaced = { $seat } vertreibt { NAME($piece, "a") } von { $other }.
log-knight_routed = { $seat } vertreibt { NAME($piece, "a") } von { $other }, der nicht ausweichen kann und das Spielfeld verlässt.
log-knight_retreated = { $seat } zieht { NAME($piece, "a") } zurück.
log-knight_deserted = { $seat } verliert { NAME($piece, "a") }, der überläuft.
log-knight_recruited = { $seat } setzt für den Überläufer { NAME($piece, "a") }.
log-mark-active =
    Ein Ritter ist jetzt { $on ->
        [yes] aktiv
       *[no] inaktiv
    }.
log-mark-promoted =
    { $on ->
        [yes] Ein Ritter ist in diesem Zug schon aufgewertet.
       *[no] Ein Ritter darf wieder aufgewertet werden.
    }
log-mark-committed =
    { $on ->
        [yes] Ein Ritter zieht in die Schlacht.
       *[no] Ein Ritter kehrt aus der Schlacht zurück.
    }

## Improvements

log-improved = { $seat } erreicht Stufe { $level } im Bereich { NAME($track, "bare") }.
log-metropolis_lost = { $seat } verliert { NAME($piece, "a") } an { $other }.
log-goods-aqueduct = { $to } nimmt dank des Aquädukts { $goods }.

## Progress cards

log-point_card = { $seat } zieht die Karte „{ NAME($card) }“, die sofort zählt.
log-dice_set = { $seat } legt die Würfel auf { $sum } ({ $red } und { $yellow }).
log-swapped_numbers = { $seat } tauscht zwei Zahlen: { $first } trägt jetzt die { $firstNumber }, { $second } die { $secondNumber }.
log-renumbered = { NAME($terrain) } trägt jetzt die Zahl { $number }.
log-merchant_taken = { $seat } übernimmt den Händler von { $other } und setzt ihn auf { $land }.
log-fleet = { $seat } darf in diesem Zug { NAME($good, "bare") } 2:1 tauschen.
log-took_back = { $seat } nimmt { NAME($piece, "a") } zurück.
log-harbor_offer = { $seat } bietet { $other } einen Rohstoff für eine Handelsware an.
log-harbor_offer-vain = { $seat } bietet einen Rohstoff an, aber { $other } hat keine Handelsware dafür.
log-goods-irrigation = { $to } erhält { $goods } durch Bewässerung.
log-goods-mining = { $to } erhält { $goods } durch Bergbau.
log-goods-wedding = { $from } schenkt { $to } { $goods } zur Hochzeit.
log-goods-master_merchant = { $to } nimmt { $goods } aus der Hand von { $from }.
log-goods-commercial_harbor = { $from } gibt am Handelshafen { $goods } an { $to }.
