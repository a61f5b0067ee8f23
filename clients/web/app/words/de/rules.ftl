rules-link = Regeln
rules-title = Regeln: { $ruleset }
rules-unknown = Diese Regeln gibt es nicht.
rules-players = Spieler
rules-guide = So wird gespielt
rules-prices = Preise
rules-type-piece = Figuren
rules-type-card = Karten
rules-type-award = Auszeichnungen
rules-type-tally = Leisten und Zähler
rules-type-good = Güter
rules-type-terrain = Landschaften
rules-type-harbor = Häfen
rules-type-village = Dörfer
rules-type-face = Der Ereigniswürfel
rules-type-action = Aktionen
rules-type-option = Optionen
rules-level = Stufe { $level }
rules-points = { $points ->
    [one] { $points } Siegpunkt
   *[other] { $points } Siegpunkte
    }
rules-limit-piece = { $limit } im Vorrat
rules-limit-card = { $limit } im Stapel
rules-limit-good = { $limit } im Spiel
rules-limit-action = { $limit ->
    [one] einmal pro Zug
   *[other] bis zu { $limit }-mal pro Zug
    }
rules-on = an
rules-off = aus
