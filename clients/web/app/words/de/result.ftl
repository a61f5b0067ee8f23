result-put-away = Sandkasten weggeräumt
result-voided = Partie annulliert
    .detail = Die Moderation hat diese Partie gestrichen. Sie zählt für niemanden.
result-called-off = Partie abgebrochen
result-over = Partie beendet
result-you-win = Du gewinnst
result-winners = { $count ->
    [one] { $names } gewinnt
   *[other] { $names } gewinnen
    }
result-reason = { $reason ->
    [turn_limit] Die Höchstzahl an Zügen ist erreicht.
    [round_limit] Die letzte Runde ist vorbei.
    [cloth_exhausted] Den Dörfern ist das Tuch ausgegangen.
    [claimed] Alle anderen waren gegangen.
    [abandoned] Sie wurde verlassen.
    [expired] Sie hat nicht rechtzeitig begonnen.
    [cancelled] Sie wurde abgesagt.
    [stopped] Wer sie eröffnet hat, hat sie abgebrochen.
    [moderated] Die Moderation hat sie beendet.
    [rolled_back] Der Server hat ihre letzten Züge verloren, daher zählt sie für niemanden.
   *[other] { $points ->
        [none] { "" }
        [one] mit { $points } Siegpunkt
       *[other] mit { $points } Siegpunkten
        }
    }
result-left = gegangen
result-standings = Endstand
