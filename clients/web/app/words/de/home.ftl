home-heading = Setz dich dazu.
home-lead = Besiedle eine Insel mit Freunden, Rivalen oder Bots. Jeder Wurf lässt sich hinterher prüfen.
home-play-bots = Gegen Bots spielen
new-title = Tisch eröffnen
home-mine = Meine Partien
home-open = Offene Tische
home-none-open = Niemand wartet. Eröffne einen Tisch und verschicke seinen Link.
home-watch = Zuschauen
home-none-live = Gerade läuft keine öffentliche Partie.
home-invite-code = Einladungscode
home-join = Beitreten
list-sandbox = Sandbox
list-reserved = Platz für dich reserviert
list-seats-open =
    { $count ->
        [one] { $count } Platz frei
       *[other] { $count } Plätze frei
    }
list-starting = Beginnt gleich
list-paused = Für dich angehalten
list-playing = Läuft
list-your-move = Du bist dran
list-offer = Tauschangebot für dich
list-voided = Annulliert
list-put-away = Weggeräumt
list-called-off = Abgebrochen
list-finished = Beendet
list-won = Gewonnen
list-place = Rang { $place }
