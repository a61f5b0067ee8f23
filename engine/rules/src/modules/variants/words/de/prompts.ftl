prompt-roll-event_card = Decke die nächste Ereigniskarte auf.
prompt-second_roll = Würfle ein zweites Mal.
prompt-second_roll-event_card = Decke eine zweite Ereigniskarte auf.
prompt-take_resources-event_card =
    Die Ereigniskarte bringt dir { $count ->
        [one] einen Rohstoff
       *[other] { $count } Rohstoffe
    } deiner Wahl.
prompt-damage_road = Ein Erdbeben: Wähle, welche deiner Straßen es beschädigt.
prompt-give_left = Gute Nachbarschaft: Wähle eine Karte für die nächste Person in der Runde.
prompt-assist = Nachbarschaftshilfe: Gib jemandem mit weniger Siegpunkten eine Karte.
prompt-neutral = Setze { NAME($piece, "a") } für eine neutrale Farbe.
prompt-neutral-promotion = Werte einen einfachen Ritter einer neutralen Farbe auf.
prompt-give_back =
    Gib { $other } dafür zwei { $commodities ->
        [yes] Karten
       *[no] Rohstoffe
    }.
