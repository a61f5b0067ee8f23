tournaments-title = Turniere
tournaments-one = Turnier
tournaments-new = Neues Turnier
tournaments-create = Turnier anlegen
tournaments-mine = Deine Turniere
tournaments-public = Öffentliche Turniere
tournaments-none = Es gibt keines. Leg eines an!
tournaments-name = Name des Turniers
tournaments-format = Modus
tournaments-championship = Meisterschaft
    .about = Alle spielen jede Runde gegen neue Gegner. Die besten vier bestreiten das Finale; ab 29 Teilnehmern spielen die besten 16 Halbfinals.
tournaments-arena = Arena
    .about = Für eine feste Zeit kommt, wer frei ist, an einen Tisch mit ähnlich Platzierten. Du kannst später einsteigen und pausieren.
tournaments-rounds = Vorrunden
tournaments-minutes = Dauer in Minuten
tournaments-break = Sekunden zwischen den Runden
tournaments-confirm = Sekunden zum Platznehmen
tournaments-start-time = Beginn
tournaments-start-hint = Leer lassen, um selbst zu starten.
tournaments-private = Nur mit Einladung
tournaments-status = { $status ->
    [OPEN] Offen
    [RUNNING] Läuft
    [FINISHED] Beendet
   *[CANCELLED] Abgesagt
}
tournaments-championship-of = Meisterschaft mit { $count } { $count ->
    [one] Vorrunde
   *[other] Vorrunden
} und Finale
tournaments-arena-of = Arena über { $time }
tournaments-players = { $count } Teilnehmer
tournaments-starts-at = Es beginnt am { $time }.
tournaments-starts-by-hand = Die Turnierleitung startet es.
tournaments-next-round = Die nächste Runde beginnt in { $time }.
tournaments-closes-in = Neue Tische gibt es noch { $time } lang.
tournaments-last-games = Die letzten Partien laufen.
tournaments-winner = { $name } gewinnt das Turnier.
tournaments-join = Teilnehmen
tournaments-rejoin = Wieder einsteigen
tournaments-withdraw = Zurückziehen
tournaments-take-pause = Pausieren
tournaments-start = Jetzt starten
tournaments-you-are-out = Die Turnierleitung hat dich ausgeschlossen.
tournaments-table-waits = Dein Turniertisch wartet.
tournaments-to-table = Zu deinem Tisch
tournaments-back = Zum Turnier
tournaments-standings = Tabelle
tournaments-score = Wertung
tournaments-points = Punkte
tournaments-share = Anteil %
tournaments-nobody = Noch hat sich niemand angemeldet.
tournaments-more = Die CSV-Datei enthält { $count } weitere.
tournaments-csv = Als CSV laden
tournaments-ENTRY_STATUS_WITHDRAWN = zurückgezogen
tournaments-ENTRY_STATUS_DISQUALIFIED = ausgeschlossen
tournaments-round = Runde { $number }
tournaments-table = Tisch { $number }
tournaments-bracket = Endrunde
tournaments-semifinals = Halbfinale
tournaments-final = Finale
tournaments-winners-meet = Hier treffen sich die Sieger.
tournaments-uncounted = Zählt nicht
tournaments-left = ausgestiegen
tournaments-organise = Turnierleitung
tournaments-announcement = Mitteilung
tournaments-announce = Mitteilen
tournaments-drastic = Ausschließen oder absagen
tournaments-reason = Grund
tournaments-disqualify = Ausschließen
tournaments-cancel = Turnier absagen
tournaments-pause = Anhalten
tournaments-resume = Fortsetzen
tournaments-acts = Von der Turnierleitung
tournaments-act = { $kind ->
    [start] Turnier gestartet
    [cancel] Turnier abgesagt
    [remove] { $name } ausgeschlossen
    [pause] Tisch { $table } angehalten
    [resume] Tisch { $table } fortgesetzt
    [add_time] { $time } mehr an Tisch { $table }
   *[announce] Mitteilung
}
