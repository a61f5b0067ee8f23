field-name = Dein Name
field-guest = Gast
field-rules = Regeln
field-bots = Bots
field-bot =
    { $bot ->
        [random] Zufällig
        [easy] Leicht
        [medium] Mittel
        [hard] Schwer
        [expert] Experte
       *[other] { $bot }
    }
lobby-private = Privat
lobby-start-without = Beginnen, mit Bots für die Fehlenden
lobby-fill = Mit Bots auffüllen und beginnen
lobby-start = Beginnen
lobby-public = Öffentlich
lobby-leave = Verlassen
lobby-unconfirmed = muss noch zusagen
lobby-host = Gastgeber
lobby-color = Deine Farbe
lobby-any-color = Beliebige Farbe
lobby-add-bot = Bot hinzufügen
lobby-add-bot-menu = Bot hinzufügen …
lobby-remove = Entfernen
lobby-take-seat = Platz nehmen
lobby-link-copied = Der Link ist kopiert.
lobby-link = Einladungslink
lobby-copy = Kopieren
lobby-closed-to-you = Dieser Tisch ist für dich geschlossen
lobby-removed = Der Gastgeber hat dich aus dieser Partie entfernt.
lobby-expires = Zeit bis zum spätesten Beginn: { $time }. Danach wird die Partie abgesagt.
lobby-change-link = Neuer Link
lobby-link-changed = Es gibt einen neuen Link. Der alte gilt nicht mehr.
lobby-last-game = Zurück zur letzten Partie
rematch-waits = Eine Revanche wartet auf dich.
rematch-join = Revanche annehmen
rematch-ask = Revanche
lobby-option-off = { $name }: aus
lobby-delay = Zuschauer sind { $time } zurück
lobby-open-hands = Zuschauer sehen alle Karten, { $time } später
lobby-starts = In { $time } geht es los, mit einem Bot für jeden, der fehlt.
lobby-position = Startposition (der bessere Rang wählt zuerst)
