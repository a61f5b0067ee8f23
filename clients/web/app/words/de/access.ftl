access-title = Zugriff und Daten
access-forgotten = Ausgesperrt?
access-download = Meine Daten herunterladen
access-once = Das wird nur jetzt gezeigt. Bewahre es sicher auf.
access-codes = Wiederherstellungscodes
access-codes-hint = Mit jedem kannst du einmal ein neues Passwort setzen. Neue Codes ersetzen die alten.
access-make-codes = Neue Codes erzeugen
access-code = Wiederherstellungscode
access-given = Seiten und Skripte mit Zugriff
access-personal = Ein Token für ein Skript
access-label = Bezeichnung
access-create = Token anlegen
access-revoke = Widerrufen
access-scope = { $scope ->
    [READ] Deine Partien lesen, ohne die Hand in einer laufenden
    [PLAY] Deine Hand sehen und für dich spielen
   *[CHAT] Den Chat lesen und für dich schreiben
    }
access-asks = Diese Seite bittet um Zugriff auf { $name }. Sie möchte:
access-asks-visitor = Diese Seite bittet um Zugriff auf dein Konto. Sie möchte:
access-warning = Hexhall bürgt nicht für sie. Du kannst das in deinem Konto widerrufen.
access-allow = Erlauben
access-deny = Ablehnen
access-log-in-first = Zuerst anmelden
