log-fleet_sailed = Die Piratenflotte segelt weiter.
log-fleet_left = Mit der letzten Festung verschwindet die Piratenflotte.
log-goods-fleet =
    { $way ->
        [out] { $from } verliert { $goods } an die Piratenflotte.
       *[in] { $to } erbeutet { $goods } von der Piratenflotte.
    }
log-warship = { $seat } macht ein Schiff zum Kriegsschiff.
log-mark-warship = Ein Schiff wird zum Kriegsschiff.
log-die-fortress = { $seat } greift die eigene Festung an und würfelt eine { $face }.
log-fortress_hit =
    Die Festung hat noch { $count } { $count ->
        [one] Stärkepunkt
       *[other] Stärkepunkte
    }.
log-fortress_taken = { $seat } erobert die Festung, die nun eine Siedlung ist.
log-ship_sunk = { $seat } verliert ein Schiff.
prompt-take_resources-fleet = Du hast die Piratenflotte besiegt: Nimm einen Rohstoff deiner Wahl.
refusal-NO_EFFECT-warships = Alle deine Schiffe sind Kriegsschiffe.
refusal-NOT_CONNECTED-fortress = Deine Schiffe haben deine Festung noch nicht erreicht.
refusal-PLACE_CLOSED-line = Ein Schiff muss deine Linie auf kürzestem Weg verlängern.
