## Any call

refusal-RATE_LIMITED = Das war zu viel auf einmal. Warte einen Moment.
refusal-TOO_MANY_STREAMS = Du hast zu viele Partien geöffnet. Schließe einige Fenster.
refusal-INTERNAL = Im Server ist ein Fehler aufgetreten.
refusal-DATABASE_UNAVAILABLE = Der Server kann gerade nicht antworten. Versuche es noch einmal.
refusal-COMMAND_UNAVAILABLE = Der Server kann gerade keine Züge annehmen. Versuche es noch einmal.
refusal-OVERLOADED = Der Server ist überlastet. Versuche es noch einmal.
refusal-TIMED_OUT = Das hat zu lange gedauert und ist vielleicht trotzdem geschehen.
refusal-GAME_ROLLED_BACK = Der Server hat die letzten Züge dieser Partie verloren. Lade sie neu.

## Accounts

refusal-MISSING_TOKEN = Melde dich zuerst an.
refusal-INVALID_TOKEN = Deine Anmeldung gilt nicht mehr. Melde dich neu an.
refusal-TOKEN_EXPIRED = Deine Anmeldung ist abgelaufen. Melde dich neu an.
refusal-WRONG_CREDENTIALS = Der Benutzername oder das Passwort ist falsch.
refusal-WRONG_PASSWORD = Das ist nicht dein aktuelles Passwort.
refusal-BANNED = Du bist gesperrt.
refusal-CHAT_MUTED = Du darfst zurzeit nicht im Chat schreiben.
refusal-RANKED_BANNED = Du darfst zurzeit keine gewerteten Partien spielen.
refusal-QUEUE_CLOSED = Diese Warteschlange ist geschlossen.
refusal-NAME_LOCKED = Dein Name ist gesperrt und lässt sich nicht ändern.
refusal-WRONG_RECOVERY_CODE = Der Benutzername oder der Code ist falsch, oder der Code ist verbraucht.
refusal-TOO_MANY_GRANTS = Du hast zu viele Token vergeben. Widerrufe zuerst eines.
refusal-ALREADY_LINKED = Dieses Konto ist schon verknüpft.
refusal-INVALID_ID_TOKEN = Die Anmeldung hat nicht geklappt. Versuche es noch einmal.
refusal-INVALID_NAME = Dieser Name ist zu kurz oder zu lang, oder er enthält unerlaubte Zeichen.
refusal-INVALID_PASSWORD = Dieses Passwort ist zu kurz oder zu lang.
refusal-NAME_TAKEN = Dieser Name ist schon vergeben.
refusal-NOT_A_GUEST = Du hast schon ein Konto.
refusal-NO_PASSWORD = Du hast kein Passwort, das sich ändern ließe.
refusal-NOT_ANOTHER_PLAYER = Wähle jemand anderen als dich selbst.
refusal-NOT_IN_GAME = Diese Person hat an dieser Partie nicht teilgenommen.
refusal-LIST_FULL = Diese Liste ist voll. Entferne zuerst jemanden.
refusal-TOO_MANY_REPORTS = Du hast heute zu viele Meldungen abgegeben.
refusal-PLAYER_NOT_FOUND = Diese Person gibt es hier nicht.

## Lobbies

refusal-CONFLICTING_OPTIONS = Diese Optionen passen nicht zusammen oder nicht zu dieser Spielerzahl.
refusal-INVALID_PLAYER_COUNT = Dieses Regelwerk ist nicht für diese Spielerzahl gedacht.
refusal-TOO_MANY_SEATS = Es gibt mehr Bots und Mitspielende als Plätze.
refusal-TOO_FEW_PLAYERS = Es sind zu wenige Plätze besetzt. Warte auf weitere Mitspielende oder füge Bots hinzu.
refusal-GAME_FULL = Alle Plätze sind besetzt.
refusal-GAME_STARTED = Die Partie hat schon begonnen.
refusal-PEOPLE_SEATED = Eine Partie, in der Menschen mitspielen, lässt sich nicht anhalten.
refusal-GAME_NOT_OVER = Die Partie ist noch nicht zu Ende.
refusal-OWN_SEAT = Um deinen eigenen Platz aufzugeben, verlasse die Partie.
refusal-LOBBY_LIMIT_REACHED = In dieser Lobby hat sich zu oft etwas geändert. Eröffne eine neue.
refusal-CHAT_LIMIT_REACHED = Du hast so viele Nachrichten geschrieben, wie eine Partie erlaubt.
refusal-FORK_TOO_LONG = Die Partie ist zu lang, um dort abzuzweigen. Wähle einen früheren Zug.
refusal-INVITE_REQUIRED = Du brauchst den aktuellen Einladungscode dieser Partie.
refusal-INVITE_NOT_FOUND = Keine Partie hat diesen Einladungscode. Vielleicht hat der Gastgeber ihn geändert.
refusal-NOT_PRIVATE = Diese Partie ist öffentlich und hat keinen Einladungscode.
refusal-BLOCKED = Zwischen dir und jemandem in dieser Partie besteht eine Blockierung.
refusal-REMOVED_BY_HOST = Der Gastgeber hat dich aus dieser Partie entfernt.
refusal-NOT_HOST = Das darf nur der Gastgeber.
refusal-NOT_SEATED = Du hast keinen Platz in dieser Partie.
refusal-NOT_YOUR_SEAT = Das ist nicht dein Platz.
refusal-HANDS_HIDDEN = Die Handkarten werden erst nach dem Ende der Partie gezeigt.
refusal-GAME_NOT_FOUND = Diese Partie gibt es nicht, oder sie ist privat.
refusal-COLOR_TAKEN = Diese Farbe ist schon vergeben.
refusal-SEAT_TAKEN = Dieser Platz ist besetzt.
refusal-TOO_MANY_GAMES = Es laufen zu viele Partien zugleich. Zuerst muss eine enden.
refusal-TOO_MANY_SANDBOXES = Du hast zu viele Sandkästen offen. Beende zuerst einen.

## Ranked play

refusal-TICKET_MATCHED = Für dich ist schon eine Partie gefunden.
refusal-GUESTS_NOT_ALLOWED = Für diese Warteschlange brauchst du ein Konto.
refusal-BOTS_NOT_ALLOWED = Diese Warteschlange ist nicht für Bots.
refusal-OTHER_APPS_QUEUE = Diese Warteschlange gehört zu einer anderen App.
refusal-QUEUE_NOT_FOUND = Diese Warteschlange gibt es nicht.
refusal-SEASON_NOT_FOUND = Diese Saison gibt es nicht.
refusal-NOT_RANKED = Diese Person steht nicht in dieser Rangliste.
refusal-ALREADY_PLAYING = Du spielst schon eine Partie aus dieser Warteschlange.
refusal-LEAVER_COOLDOWN = Du hast zu viele Partien verlassen und musst warten, bevor du dich wieder anstellst.

## At the table

refusal-GAME_NOT_STARTED = Die Partie hat noch nicht begonnen.
refusal-GAME_OVER = Die Partie ist zu Ende.
refusal-GAME_BUSY = Diese Partie ist gerade ausgelastet. Versuche es noch einmal.
refusal-GAME_RELOADING = Der Server lädt diese Partie gerade. Versuche es noch einmal.
refusal-SEAT_LOST = Ein Bot hat deinen Platz übernommen.
refusal-GAME_PAUSED = Die Partie ist angehalten.
refusal-NO_TAKEBACK = Dieser Zug lässt sich nicht zurücknehmen.
refusal-CHALLENGE_REFUSED = Diese Person nimmt von dir gerade keine Herausforderung an.
refusal-TOURNAMENT_NOT_FOUND = Dieses Turnier gibt es nicht, oder es ist privat.
refusal-TOURNAMENT_FULL = Das Turnier ist voll.
refusal-TOURNAMENT_CLOSED = Dafür ist es in diesem Turnier zu spät.
refusal-TOO_FEW_ENTRANTS = Eine Meisterschaft braucht mindestens 3 Teilnehmer.
refusal-TOO_MANY_ANALYSES = Du hast zu viele Analysen angefordert. Versuch es später noch einmal.
refusal-GAME_TOO_LONG = Diese Partie ist zu lang für eine Analyse.
refusal-TOO_MANY_TOURNAMENTS = Du hast zu viele offene Turniere. Sage zuerst eines ab.
refusal-NOT_ORGANIZER = Das darf nur die Turnierleitung.
refusal-DISQUALIFIED = Die Turnierleitung hat dich ausgeschlossen.
refusal-NOT_LAST_PLAYER = Es spielen noch andere mit.
refusal-STALE_VERSION = Die Partie ist inzwischen weiter. Sieh noch einmal hin, bevor du ziehst.
refusal-DECISION_CLOSED = Das ist schon entschieden.
refusal-IMPOSSIBLE_OUTCOME = Dieses Ergebnis kann der Zufall hier nicht liefern.
