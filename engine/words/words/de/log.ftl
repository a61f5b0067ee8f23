## At the table

log-table-created =
    { $sort ->
        [fork] Eine Abzweigung
        [sandbox] Ein Sandkasten
        [ranked] Eine Ranglistenpartie
       *[game] Eine Partie
    } mit dem Regelwerk { $ruleset } wird für { $count } Plätze angelegt.
log-table-seat_reserved = Platz { $number } wird reserviert.
log-table-seat_taken = Jemand nimmt Platz { $number } ein.
log-table-seat_taken-bot = Ein Bot ({ $bot }) nimmt Platz { $number } ein.
log-table-seat_opened = Platz { $number } ist wieder frei.
log-table-seat_cleared = Der Gastgeber räumt Platz { $number }.
log-table-host_changed = Jemand anderes wird Gastgeber.
log-table-invite_code_changed = Der Gastgeber ändert den Einladungscode.
log-table-started = Die Partie beginnt, in der Reihenfolge { $order }.
log-table-time_ran_out = { $seat } überschreitet die Zeit.
log-table-left =
    { $reason ->
        [timed_out] { $seat } hat zu oft die Zeit überschritten und scheidet aus.
        [removed] { $seat } wird aus der Partie genommen.
       *[resigned] { $seat } gibt auf.
    }
log-table-seat_given_up = Wer Platz { $number } hat, spielt nicht mit.
log-table-taken_back = { $seat } nimmt einen Zug zurück.
log-table-paused = Die Partie wird angehalten.
log-table-resumed = Die Partie geht weiter.
log-table-time_added = Alle erhalten { $count } s mehr.
log-table-time_added-seat = { $seat } erhält { $count } s mehr.
log-table-returned = { $seat } ist zurück.
log-table-won =
    { $seats } gewinnt mit { $points } { $points ->
        [one] Siegpunkt
       *[other] Siegpunkten
    }.
log-table-won-shared =
    { $seats } teilen sich den Sieg mit { $points } { $points ->
        [one] Siegpunkt
       *[other] Siegpunkten
    }.
log-table-won-claimed =
    { $seats } gewinnt als letzte Person am Tisch, mit { $points } { $points ->
        [one] Siegpunkt
       *[other] Siegpunkten
    }.
log-table-no_winner = Die Partie endet ohne Sieger.
log-table-aborted =
    { $reason ->
        [expired] Die Partie wird abgesagt, weil sie nicht rechtzeitig begonnen hat.
        [abandoned] Die Partie wird abgebrochen, weil jemand in der Gründungsphase gegangen ist.
        [stopped] Der Gastgeber beendet die Partie.
        [moderated] Die Moderation bricht die Partie ab.
        [rolled_back] Die Partie wird abgebrochen, weil der Server ihre letzten Züge verloren hat.
       *[other] Die Partie wird abgebrochen.
    }
log-table-voided = Die Moderation erklärt die Partie für ungültig.

## In any game

log-points =
    { $seat } hat jetzt { $points } { $points ->
        [one] Siegpunkt
       *[other] Siegpunkte
    }.
log-untold = Etwas geschieht.
