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

## The analysis

analysis-title = Analyse
analysis-ask = Partie analysieren
analysis-offer = Sieh, wo die Partie kippte, welche Züge am meisten kosteten und wie viel Glück war.
analysis-working = Die Partie wird analysiert. Du kannst später wiederkommen.
analysis-failed = Die Analyse ist nicht gelungen. Du kannst sie erneut anfordern.
analysis-chances = Siegchancen
    .chart = Siegchance jedes Platzes je Zug, in Prozent
    .caption = In Prozent, geschätzt von einem Bot, der alle Karten sieht. Die Punkte sind teure Züge.
analysis-split = Glück und Spiel
    .caption = Die Genauigkeit reicht von 0 bis 100. Der Rest ist der Beitrag zur Siegchance, in Prozentpunkten.
analysis-accuracy = Genauigkeit
analysis-draws = Gezogenes
analysis-own = Eigene Züge
analysis-others = Fremde Züge
analysis-moments = Schlüsselmomente
    .caption =
        { $count ->
            [0] Kein Zug stach heraus.
           *[other] Wähle einen, um ihn auf dem Brett zu sehen. Ein Zug wird nur nach dem beurteilt, was zu sehen war.
        }
analysis-turning = Wendepunkt in Zug { $turn }: +{ $gain }
analysis-lapse =
    { $lapse ->
        [LAPSE_BLUNDER] Patzer
        [LAPSE_MISTAKE] Fehler
       *[other] Ungenauigkeit
    }: −{ $cost }
analysis-better = Besser:
analysis-try = Ausprobieren
analysis-decisions = Entscheidungen
analysis-over-time = Genauigkeit in analysierten Partien
