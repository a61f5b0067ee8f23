error-ALREADY_PLAYING = Du bist noch in einer Partie dieser Warteschlange. Beende sie zuerst, oder gib auf.
error-BOTS_NOT_ALLOWED = Diese Warteschlange ist nicht für Programme.
error-GAME_NOT_FOUND = Diese Partie gibt es nicht, oder sie ist privat. Melde dich an, oder bitte um den Einladungslink.
error-GAME_STARTED = Die Partie hat schon begonnen.
error-GUESTS_NOT_ALLOWED = Diese Warteschlange ist nicht für Gäste. Registriere dich, um mitzuspielen.
error-INVALID_NAME =
    { $field ->
        [username] Ein Benutzername braucht 2 bis 40 sichtbare Zeichen und darf keine Steuerzeichen enthalten.
       *[other] Ein Name braucht 1 bis 40 sichtbare Zeichen und darf keine Steuerzeichen enthalten.
    }
error-MISSING_TOKEN = Melde dich an, um weiterzumachen.
error-NOT_A_GUEST = Du hast schon ein Konto.
error-NOT_RANKED = Diese Person steht nicht in dieser Rangliste.
error-OTHER_APPS_QUEUE = Diese Warteschlange ist einer bestimmten App vorbehalten.
error-PLAYER_NOT_FOUND = Diese Person gibt es hier nicht.
error-QUEUE_NOT_FOUND = Diese Warteschlange gibt es nicht.
error-SEASON_NOT_FOUND = Diese Saison gibt es nicht.
error-TICKET_MATCHED = Deine Partie wurde gefunden, bevor die Suche enden konnte.
error-TOO_FEW_PLAYERS = Es sind zu wenige Plätze besetzt. Warte auf weitere Mitspielende, oder füge Bots hinzu.
error-WRONG_PASSWORD = Das ist nicht dein aktuelles Passwort.
error-banned = Du bist gesperrt: { $explanation }
error-banned-until = Du bist bis { $time } gesperrt: { $explanation }
error-status = Der Server hat mit Status { $status } geantwortet.
error-unreachable = Der Server ist nicht erreichbar.
error-incomplete = Die Antwort des Servers ist unvollständig.
error-cooldown = Du hast zu viele Partien dieser Warteschlange verlassen oder verpasst. Sie ist für dich bis { $time } gesperrt.
