## Turns

log-hex_laid = Der Aufbau legt ein Feld: { $hex }.
log-harbor_laid = Ein 3:1-Hafen wird ausgelegt.
log-harbor_laid-special = Ein 2:1-Hafen für { NAME($good, "bare") } wird ausgelegt.
log-turn-setup = { $seat } ist in der Gründungsphase an der Reihe.
log-turn-regular = { $seat } beginnt Zug { $number }.
log-rolled = { $seat } würfelt { $sum } ({ $red } und { $yellow }).
log-rolled-void = { $seat } würfelt { $sum } ({ $red } und { $yellow }) und muss neu würfeln.
log-play_ended-victory = Die Siegpunktzahl ist erreicht.
log-play_ended-turn_limit = Die Höchstzahl an Zügen ist erreicht.
log-play_ended-stopped = Das Spiel wird angehalten.

## Goods, by their cause

log-goods-staged = { $to } erhält zu Beginn { $goods }.
log-goods-setup = { $to } erhält zu Beginn { $goods }.
log-goods-production = { $to } erhält { $goods }.
log-goods-purchase = { $from } zahlt { $goods }.
log-goods-discard = { $from } wirft { $goods } ab.
log-goods-theft =
    { $count ->
        [0] { $to } findet bei { $from } nichts zu stehlen.
       *[other] { $to } stiehlt { $from } { $goods }.
    }
log-goods-bank_trade =
    { $way ->
        [out] { $from } gibt der Bank im Tausch { $goods }.
       *[in] { $to } erhält von der Bank im Tausch { $goods }.
    }
log-goods-player_trade = { $from } gibt im Tausch { $goods } an { $to }.
log-goods-year_of_plenty = { $to } nimmt { $goods } aus der Bank.
log-goods-monopoly = { $to } bekommt { $goods } von { $from }.

## Trade

log-traded = { $seat } tauscht mit { $other } { $given } gegen { $goods }.
log-traded-bank = { $seat } tauscht bei der Bank { $given } gegen { $goods }.
log-offered = { $seat } bietet { $others } { $give } für { $take } an.
log-countered = { $seat } macht { $others } ein Gegenangebot: { $give } für { $take }.
log-offer_declined = { $seat } lehnt ein Angebot ab.
log-offer_closed-accepted = Ein Angebot wird angenommen.
log-offer_closed-declined = Alle haben ein Angebot abgelehnt.
log-offer_closed-withdrawn = Ein Angebot wird zurückgezogen.
log-offer_closed-lapsed = Ein Angebot verfällt.

## Cards of a deck. A `back` is one whose face the reader did not see.

log-card-drawn = { $to } zieht die Karte „{ NAME($card) }“.
log-card-drawn_openly = { $to } legt die Karte „{ NAME($card) }“ offen aus.
log-card-played = { $from } spielt die Karte „{ NAME($card) }“.
log-card-revealed =
    { $seat } deckt { $count ->
        [one] eine Karte
       *[other] { $count } Karten
    } „{ NAME($card) }“ auf.
log-card-taken = { $to } nimmt { $from } die Karte „{ NAME($card) }“ ab.
log-card-discarded = { $from } wirft die Karte „{ NAME($card) }“ ab.
log-card-returned = Die Karte „{ NAME($card) }“ wird weggelegt.
log-back-drawn = { $to } zieht { NAME($deck, "a") }.
log-back-taken = { $to } nimmt { $from } { NAME($deck, "a") } ab.
log-back-discarded = { $from } wirft { NAME($deck, "a") } ab.
log-back-returned = Das Spiel legt { NAME($deck, "a") } weg.
log-named = { $seat } nennt { NAME($good, "bare") }.
log-chose = { $seat } wählt { $other }.

## Pieces

log-built = { $seat } baut { NAME($piece, "a") }.
log-built-at = { $seat } baut { NAME($piece, "a") } an { $land }.
log-placed = { $seat } setzt { NAME($piece, "a") }.
log-placed-at = { $seat } setzt { NAME($piece, "a") } an { $land }.
log-got = { $seat } erhält { NAME($piece, "a") }.
log-moved = { $seat } versetzt { NAME($piece, "a") }.
log-moved-to = { $seat } setzt { NAME($piece, "a") } auf { $land }.
log-removed = { $seat } entfernt { NAME($piece, "a") } von { $other }.
log-gave_up = { $seat } gibt { NAME($piece, "a") } ab.
log-marker_set = { NAME($piece, "subject") } kommt auf ein Feld.
log-marker_left = { NAME($piece, "subject") } verlässt das Spielfeld.
log-mark-new =
    { $on ->
        [yes] Eine Figur muss bis zum nächsten Zug warten.
       *[no] Eine Figur muss nicht mehr warten.
    }

## Awards

log-tally-route_length = Die längste Strecke von { $seat } hat jetzt die Länge { $value }.
log-award-won = { $seat } erhält { NAME($award, "the") }.
log-award-taken = { $seat } übernimmt { NAME($award, "the") } von { $other }.
log-award-lost = { $other } verliert { NAME($award, "the") }, ohne dass jemand nachrückt.
log-award-vacant = Niemand hält jetzt { NAME($award, "the") }.
log-feature_set = Der Plan zeigt etwas Neues: { NAME($feature) }.
log-feature_cleared = Etwas verlässt den Plan: { NAME($feature) }.
log-dice_thrown = { $seat } würfelt { $sum } ($red und { $yellow }).
