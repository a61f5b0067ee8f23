maps-title = Karten
maps-own = Eigene Karte
maps-see = Karte ansehen
maps-on = Auf der Karte { $name }
maps-unnamed = Karte ohne Namen
maps-draw = Karte zeichnen
maps-mine = Deine Karten
maps-listed = Öffentliche Karten
maps-none = Es gibt noch keine.
maps-more = Mehr zeigen
maps-seats = { $fewest } bis { $most } Plätze
maps-author = Wer sie gezeichnet hat
maps-share = Link kopieren
maps-edit = Kopie bearbeiten
maps-download = Herunterladen
maps-upload = Hochladen
maps-list = In der öffentlichen Liste zeigen
maps-list-hint = Sonst findet sie nur, wer den Link hat.
maps-delete = Löschen
maps-delete-for-good = Diese Karte endgültig löschen
maps-report = Diese Karte melden
maps-name = Name der Karte
maps-check = Prüfen
maps-try = Mit Bots testen
maps-save = Speichern
maps-playable = Sie ist spielbar, mit { $fewest } bis { $most } Plätzen.
maps-undo = Rückgängig
maps-more-room = Mehr Platz
maps-less-room = Weniger Platz
maps-clear = Leeren
maps-terrains = Gelände
maps-numbers = Zahlen
maps-harbors = Häfen
maps-marks = Markierungen
maps-erase = Radieren
maps-number = Zahl { $value }
maps-no-number = Keine Zahl
maps-harbor = Hafen: { $kind }
maps-start = Startgebiet
maps-pool = Mischgruppe { $value }
maps-bonus = Inselbonus { $value }
maps-target = Punkte zum Sieg
maps-island-bonus = Inselbonus
maps-fewest = Mindestens Plätze
maps-most = Höchstens Plätze
maps-shuffle-harbors = Häfen mischen
maps-pieces = Figuren je Platz
maps-cards = Spielkarten und Bank
maps-stacks = Was unter dem Nebel liegt
maps-not-a-map = Diese Datei ist keine Karte. Eine Karte ist JSON, mit einem Brett, das seine Felder aufzählt.
maps-off-grid = Das Feld { $hex } liegt außerhalb des Rasters oder kommt doppelt vor.
maps-too-large = Eine Kartendatei hat höchstens 1 MiB.
maps-hint = { $kind ->
    [harbor] Klicke auf ein Stück Küste. Ein zweiter Klick entfernt den Hafen.
    [start] Die ersten Gebäude stehen an den markierten Feldern. Ist keines markiert, überall.
    [pool] Die Felder einer Gruppe werden für jede Partie untereinander gemischt.
    [bonus] So viel bringt die erste Siedlung auf der Insel des markierten Feldes.
    [robber] Klicke auf das Land, auf dem er beginnt.
    [pirate] Klicke auf das Meer, auf dem er beginnt.
   *[other] Klicke auf ein Feld oder ziehe über mehrere.
    }
