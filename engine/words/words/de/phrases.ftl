list-empty = nichts
list-next = { $start }, { $item }
list-last = { $start } und { $item }
phrase-seat = Platz { $seat }
phrase-cards =
    { $count } { $count ->
        [one] Karte
       *[other] Karten
    }
phrase-hex =
    { $number ->
        [0] { NAME($terrain, "a") }
       *[other] { NAME($terrain, "bare") } { $number }
    }
phrase-corner =
    { $number ->
        [0] { NAME($terrain, "at") }
       *[other] { NAME($terrain, "bare") } { $number }
    }
phrase-sentences = { $first } { $second }
