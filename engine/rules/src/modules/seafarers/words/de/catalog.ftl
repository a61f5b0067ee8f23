action-buildShip = Schiff bauen
about-action-buildShip = Du setzt ein Schiff auf einen freien Weg am Wasser, an dein Gebäude oder ans Ende deiner Schiffe.
action-moveShip = Schiff versetzen
about-action-moveShip = Du nimmst ein Schiff vom offenen Ende einer Linie und setzt es dorthin, wo du eines bauen dürftest. Ein in diesem Zug gebautes Schiff bleibt liegen.
action-movePirate = Seeräuber versetzen
about-action-movePirate = Du stellst den Seeräuber auf ein anderes Meerfeld oder den Rahmen und stiehlst jemandem mit einem Schiff dort eine zufällige Karte.
action-chasePirate = Seeräuber verjagen
about-action-chasePirate = Mit einem aktiven Ritter am Feld des Seeräubers versetzt du den Seeräuber und stiehlst. Danach ist der Ritter inaktiv.

decision-move_robber-seafarers = Räuber oder Seeräuber versetzen
about-decision-move_robber-seafarers = Wohin der Räuber oder der Seeräuber zieht und wer bestohlen wird.
decision-replace_ship = Schiff versetzen
about-decision-replace_ship = Wohin das Schiff kommt, das der Diplomat aufgenommen hat.
decision-chase_pirate = Seeräuber verjagen
about-decision-chase_pirate = Wohin der verjagte Seeräuber zieht und wer bestohlen wird.

about-piece-ship = Eine Straße auf dem Wasser. Schiffe und Straßen verbinden sich nur an deinen eigenen Gebäuden.
about-piece-pirate = An den Kanten seines Feldes darf kein Schiff gebaut, abgezogen oder hingesetzt werden.

about-terrain-sea = Darauf wird nichts gebaut.
about-terrain-sea-seafarers = An seinen Kanten fahren Schiffe.
about-terrain-sea-explorers = { about-terrain-sea-seafarers }
about-terrain-gold = Er bringt Rohstoffe deiner Wahl: einen für eine Siedlung, zwei für eine Stadt.
about-terrain-unexplored = Es wird aufgedeckt, sobald eine Straße oder ein Schiff eine seiner Ecken erreicht.

about-card-knight-seafarers = Versetze den Räuber oder den Seeräuber und stiehl eine Karte. Ausgespielte Ritter zählen für die Größte Rittermacht. { $knightDiscards ->
    [true] Zuvor wirft die Hälfte ab, wer mehr als { $handLimit } Karten hält.
   *[false] { "" }
    }
about-card-road_building-seafarers = Baue kostenlos zwei Straßen oder Schiffe, beliebig gemischt.
about-card-science_road_building-seafarers = { about-card-road_building-seafarers }
about-card-diplomat-seafarers = Entferne eine Straße oder ein Schiff mit offenem Ende. Gehört die Figur dir, darfst du sie woanders setzen.

about-award-longest_road-seafarers = Für die längste durchgehende Strecke aus mindestens 5 Straßen und Schiffen, die sich nur an deinen Gebäuden verbinden. Nur eine längere nimmt sie dir ab.

tally-special_points = Inselpunkte
about-tally-special_points = Du erhältst { $bonus } für deine erste Siedlung in jedem Gebiet, in dem du nicht begonnen hast.

cause-gold = { terrain-gold }
about-cause-gold = Für ein Gebäude an einem Goldfluss gewählt.
cause-discovery = Entdeckung
about-cause-discovery = Die Belohnung für das Aufdecken eines Feldes.

about-option-board-seafarers = Der abgedruckte Plan des Szenarios oder ein gemischter.
form-board-fixed = Wie abgedruckt
form-board-variable = Gemischt
feature-bonus = Inselbonus
about-feature-bonus = Die erste Siedlung eines Spielers in diesem Gebiet bringt so viele zusätzliche Siegpunkte.
