about-piece-road = Sie führt zu neuen Bauplätzen für Siedlungen. Ein fremdes Gebäude auf einer Kreuzung versperrt dort den Weg.
about-piece-settlement = Sie erhält von jedem angrenzenden Feld einen Rohstoff, wenn dessen Zahl fällt.
about-piece-city = Sie ersetzt eine Siedlung und erhält zwei Rohstoffe statt einem.
about-piece-robber = Das Feld, auf dem er steht, bringt keinen Ertrag.

about-good-brick = Ein Rohstoff aus dem Hügelland.
about-good-lumber = Ein Rohstoff aus dem Wald.
about-good-wool = Ein Rohstoff vom Weideland.
about-good-grain = Ein Rohstoff vom Ackerland.
about-good-ore = Ein Rohstoff aus dem Gebirge.

about-terrain-hills = Es liefert Lehm.
about-terrain-forest = Er liefert Holz.
about-terrain-pasture = Es liefert Wolle.
about-terrain-fields = Es liefert Getreide.
about-terrain-mountains = Es liefert Erz.
about-terrain-desert = Sie liefert nichts.

about-deck-development = Karten, die du verdeckt kaufst und in einem späteren Zug ausspielst.

about-card-knight = Versetze den Räuber und stiehl eine Karte. Ausgespielte Ritter zählen für die Größte Rittermacht. { $knightDiscards ->
    [true] Zuvor wirft die Hälfte ab, wer mehr als { $handLimit } Karten hält.
   *[false] { "" }
    }
about-card-victory_point = Ein Siegpunkt, den bis zum Ende der Partie niemand sonst sieht.
about-card-road_building = Baue kostenlos zwei Straßen.
about-card-year_of_plenty = Nimm zwei beliebige Rohstoffe aus der Bank.
about-card-monopoly = Nenne einen Rohstoff. Alle Mitspieler geben dir alles, was sie davon haben.

about-award-longest_road = Für die längste durchgehende Strecke aus mindestens 5 Straßen. Nur eine längere nimmt sie dir ab.
about-award-largest_army = Für die meisten ausgespielten Ritter, mindestens 3. Nur wer mehr hat, nimmt sie dir ab.

tally-route_length = Längste Strecke
about-tally-route_length = Die Länge der längsten durchgehenden Strecke eines Spielers.

harbor-generic = 3:1-Hafen
about-harbor-generic = Mit einem Gebäude hier bekommst du von der Bank eine Karte für 3 beliebige gleiche.
harbor-special = 2:1-Hafen
about-harbor-special = Mit einem Gebäude hier bekommst du von der Bank eine Karte für 2 des gezeigten Rohstoffs.

turn-setup = Gründungsphase
about-turn-setup = Die Spieler setzen ihre Startfiguren.
turn-regular = Zug
about-turn-regular = Ein Spieler würfelt, handelt und baut.

cause-staged = Vorgegeben
about-cause-staged = Durch die Stellung eines Sandkastens ausgeteilt.
cause-setup = Startausstattung
about-cause-setup = In der Gründungsphase erhalten.
cause-production = Ertrag
about-cause-production = Von den Feldern erhalten, die Ertrag bringen.
cause-purchase = Kauf
about-cause-purchase = Für etwas an die Bank bezahlt.
cause-discard = Abwurf
about-cause-discard = Ohne Gegenwert an die Bank zurückgegeben.
cause-theft = Diebstahl
about-cause-theft = Blind aus einer Hand gezogen. Nur Dieb und Opfer sehen die Karte.
cause-bank_trade = Handel mit der Bank
about-cause-bank_trade = Bei einem Tausch an die Bank gegeben oder von ihr erhalten.
cause-player_trade = Tausch
about-cause-player_trade = Zwischen zwei Spielern getauscht.
cause-year_of_plenty = { card-year_of_plenty }
about-cause-year_of_plenty = Mit dieser Karte aus der Bank genommen.
cause-monopoly = { card-monopoly }
about-cause-monopoly = Wegen einer Monopolkarte abgegeben.
feature-start = Startgebiet
about-feature-start = Die ersten Gebäude müssen an einem dieser Felder stehen.
