replay-title = Wiederholung
replay-not-started = Diese Partie hat nicht begonnen, daher gibt es keine Wiederholung.
replay-start = Zum Anfang
replay-back = Einen Schritt zurück
replay-play = Abspielen
replay-pause = Anhalten
replay-on = Einen Schritt weiter
replay-end = Zum Ende
replay-move = Schritt
replay-view = Sicht
replay-all-hands = Alle Karten offen
replay-as = Als { $name }
replay-export = Exportieren
replay-fork = Ab hier weiterspielen
replay-fork-earlier = Hier ist die Partie zu Ende. Geh zu einem früheren Schritt.

## The report

replay-report = Bericht
replay-dice = Würfel
    .chart = Wie oft jede Summe gewürfelt wurde
    .caption =
        { $rolls ->
            [one] { $rolls } Wurf
           *[other] { $rolls } Würfe
        }; die goldenen Striche sind der Durchschnitt. Faire Würfel weichen in etwa { $percent } % der Partien so weit ab.
replay-income = Erträge
    .chart = Erträge je Platz
    .caption = Erwürfelte Karten. Die goldenen Striche zeigen, was diese Gebäude im Durchschnitt einbringen.
replay-points = Siegpunkte
    .chart = Siegpunkte je Zug
    .first = Anfang
    .last = Zug { $turn }
replay-from-to = Von, an
replay-thefts = Diebstähle
    .caption = Karten, die der Zeile von der Spalte gestohlen wurden.
replay-trades = Handel
    .caption = Karten, die die Zeile der Spalte im Handel gegeben hat.
