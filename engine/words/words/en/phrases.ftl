list-empty = nothing
list-next = { $start }, { $item }
list-last = { $start } and { $item }
# A seat that has no colour yet.
phrase-seat = seat { $seat }
# Cards whose kinds the reader may not know.
phrase-cards =
    { $count } { $count ->
        [one] card
       *[other] cards
    }
# A hex, as the object of "to".
phrase-hex =
    { $number ->
        [0] { NAME($terrain, "a") }
       *[other] { NAME($terrain, "bare") } { $number }
    }
# One of the hexes at a corner, as the object of "at".
phrase-corner =
    { $number ->
        [0] { NAME($terrain, "a") }
       *[other] { NAME($terrain, "bare") } { $number }
    }
phrase-sentences = { $first } { $second }
