## Making a move

table-your-turn = Dein Zug
table-confirm = Bestätigen
table-cancel = Abbrechen
table-done = Fertig
table-not-now = Das geht gerade nicht.
table-here = { $action } – hier?
table-what-here = Was soll hier geschehen?
table-pick = { $action }: { $field ->
    [ship] Wähle das Schiff
    [from] Wähle den Ausgangspunkt
    [to] Wähle das Ziel
   *[other] Wähle einen markierten Platz
    }.
table-choose-cards = { $action }: Wähle { $count ->
    [one] { $count } Karte
   *[other] { $count } Karten
    }
table-more-to-choose = Wähle noch { $count }
table-more = Mehr { $name }
table-less = Weniger { $name }
table-nobody = Niemand
table-none = Nichts
table-yes = Ja
table-no = Nein
table-holdings = { $cards ->
    [one] { $cards } Karte
   *[other] { $cards } Karten
    }, { rules-points }
table-left = noch { $count }
table-you-pay = Du zahlst
table-you-give-up = Du gibst ab
table-points = Siegpunkte

## Rows of tiles

table-your-rows = Deine Reihen
table-to-hand = Auf die Hand
table-empty = leer
table-row-produces = liefert { $goods }
table-row-completed = vollendet
table-row-spill = { $count } ohne Platz
    .short = { $count } zu viel
