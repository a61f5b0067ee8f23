queue-name = { $ruleset } für { $players }
queue-ranked = Gewertet
queue-stop = Suche beenden
queue-find = Partie suchen
queue-to-the-game = Zur Partie
queue-searching = Suche läuft … { $waiting } von { $players }
queue-waiting =
    { $waiting ->
        [one] { $waiting } wartet
       *[other] { $waiting } warten
    }
queue-search-ended = Eine deiner Suchen nach einer gewerteten Partie ist beendet.
queue-fell-through = Die Partie kam nicht zustande. Du bist wieder in der Warteschlange.
queue-still-searching = Die Suche geht weiter, und du hast deinen Platz behalten.
queue-started = Deine gewertete Partie hat begonnen. Du findest sie unter „Meine Partien“.
queue-matched = Deine Partie ist gefunden.
queue-match-waits = Eine gewertete Partie wartet auf dich.
queue-confirm = Mitspielen
queue-decline = Ablehnen
queue-closed = Geschlossen
queue-opens = Öffnet am { $time }
