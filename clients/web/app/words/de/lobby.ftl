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
       *[other] { $bot }
    }
new-quoted = „{ $name }“
new-clock-blitz = Blitz: 10 s je Zug + 2 min
new-clock-fast = 20 s je Zug + 2 min
new-clock-relaxed = 1 min je Zug + 10 min
new-clock-slow = 5 min je Zug + 30 min
new-clock-day = Ein Tag je Zug
new-clock-days = Drei Tage je Zug
new-clock = Bedenkzeit
new-seats = Plätze
new-bot-seats = Plätze für Bots
lobby-private = Privat
new-private-hint = Nur wer den Einladungslink hat, kann mitspielen oder zuschauen.
new-options = Optionen
new-create = Tisch eröffnen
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
new-bad-option = „{ $name }“ kann diesen Wert nicht haben. { $description }
