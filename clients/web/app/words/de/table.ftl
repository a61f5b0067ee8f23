## Dialogs and drawers

table-close = Schließen
table-zoom = Vergrößern
table-home = Startseite
table-drawer-build = Bauen
table-drawer-cards = Karten
table-more-moves = Mehr
table-drawer-chat = Chat
table-drawer-log = Verlauf
table-drawer-menu = Menü
table-chat = { table-drawer-chat }
    .message = Nachricht
    .placeholder = Schreib etwas
    .send = Senden
board-name = Das Spielfeld
board-store = { $goods }, bei Platz für { $capacity }
board-moves-left = { $count ->
    [one] noch { $count } Schritt
   *[other] noch { $count } Schritte
    }

## The connection

table-no-answer = Der Server antwortet nicht.
table-slow-move = Der Server hat noch nicht geantwortet. Dein Zug wird weiter gesendet …
table-reconnecting = Die Verbindung ist unterbrochen. Neuer Versuch …
table-rolled-back = Der Server hat die letzten Züge verloren. Dies ist der aktuelle Stand.

## Seats, bank and hand

table-your-move = Du bist dran
table-time-left = Verbleibende Zeit
table-score = { $name }: { $points } von { $goal } Siegpunkten
table-bank = Bank
table-bag = Beutel
table-turn-number = Zug { $number }
table-dock = Deine Karten und Aktionen
table-your-hand = Deine Karten
table-hand-of = Die Karten von { $name }
table-cards-and-moves = Karten und weitere Aktionen
table-new-card = neu
table-seats = Die Plätze, in Zugreihenfolge
table-you = du
table-departure = { $departure ->
    [timed_out] Zeit abgelaufen
    [no_show] nicht erschienen
    [removed] ausgeschlossen
    [resigned] aufgegeben
   *[other] gegangen
    }, Bot spielt
table-income = Vom letzten Wurf
table-cards-in-hand = Karten auf der Hand
table-last-roll = Letzter Wurf: { $sum }
table-track = { $name }: { $value } von { $length }
table-attack = Angriff { $strength }
table-defence = Abwehr { $strength }

## Trade

table-trade = Handeln
table-offer = Handelsangebot
table-counter-offer = Gegenangebot
table-offer-terms = gibt { $give } für { $take }
table-accept = Annehmen
table-counter = Gegenangebot
table-decline = Ablehnen
table-withdraw = Zurückziehen
table-you-give = Du gibst
table-you-get = Du bekommst
table-of-count = von { $count }
table-offer-it-to = Angebot an
table-trade-with-bank = Mit der Bank tauschen
table-make-offer = Anbieten
table-offer-closed = Dieses Angebot gilt nicht mehr.
table-trade-later = Du kannst gerade nicht handeln. Dein Entwurf bleibt erhalten.
table-trade-cards-gone = Diese Karten hast du nicht mehr.
table-trade-both-sides = Wähle auf jeder Seite mindestens eine Karte.
table-trade-not-at-rate = Die Bank tauscht nur zu den angezeigten Kursen.
table-trade-to-nobody = Wähle mindestens eine Person.

## The menu

table-pace = Tempo fremder Züge
table-pace-slow = Langsame Züge
table-pace-normal = Normale Züge
table-pace-fast = Schnelle Züge
table-pace-instant = Züge ohne Pause
table-resign = Aufgeben
table-resign-question = Diese Partie verlassen?
table-resign-bot = Ein Bot übernimmt deinen Platz endgültig, und du landest auf dem letzten Rang.
table-resign-ends = Sonst spielt kein Mensch mit. Die Partie endet, und du landest auf dem letzten Rang.
table-resign-calls-off = Die Gründungsphase läuft noch, daher wird die Partie für alle abgebrochen.
table-resign-rated = Deine Wertung sinkt wie bei einem letzten Rang.
table-keep-playing = Weiterspielen
table-auto-pass = Automatisch passen
table-auto-pass-question = In der außerordentlichen Bauphase für mich passen
table-auto-pass-never = Nie
    .tells = Du wirst nach jedem Zug gefragt.
table-auto-pass-forced = Wenn ich nichts bauen kann
    .tells = Die anderen können am Tempo erraten, dass deine Karten für nichts reichen.
table-auto-pass-always = Immer
    .tells = Du baust nur im eigenen Zug. Das verrät nichts über deine Karten.
table-stop-sandbox = Wegräumen
    .question = Diesen Sandkasten wegräumen?
    .effect = Er nimmt keine Züge mehr an. Du kannst ihn weiter ansehen und ab jedem Zug in einem neuen Sandkasten weiterspielen.
    .keep = Behalten
table-stop-bots = Abbrechen
    .question = Diese Partie abbrechen?
    .effect = Sie endet ohne Sieg. Du kannst sie weiter ansehen.
    .keep = Weiter zusehen

## The seat

table-play-as = Sandkasten. Spiele als
table-paused = Pausiert
table-paused-detail = Die Partie wartet, bis der Platz wieder besetzt ist.
table-paused-until = Deine Zeit ist abgelaufen. Die Partie wartet bis zum { $day }.
table-bot-played = Ein Bot hat für dich gespielt.
table-reclaim = Platz zurücknehmen
table-all-left = Alle anderen sind gegangen.
table-claim = Sieg beanspruchen
table-replay = Wiederholung und Bericht
table-take-back = Zurücknehmen
table-paused-by-organiser = Die Turnierleitung hat die Uhren angehalten.
table-delayed = Du siehst die Partie { $time } später.
table-show-hands = Karten zeigen
table-hide-hands = Karten verbergen
