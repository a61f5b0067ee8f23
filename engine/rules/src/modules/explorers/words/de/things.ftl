about-piece-harbor_settlement = Sie ersetzt eine Siedlung am Meer und erhält denselben Ertrag. Hier baust du Schiffe und Ladung, und sie lagert eine große oder zwei kleine Figuren.
about-piece-ship-explorers = Es fährt pro Zug 4 Wege weit, entdeckt Felder und trägt eine große oder zwei kleine Figuren. Auf einem Weg dürfen zwei Schiffe stehen.
about-piece-pirate-explorers = Alle außer seinem Besitzer zahlen pro Zug 1 Gold für jedes Schiff, das an seinem Feld entlangfährt. Von einem Fischgrund vertreibt er die Fische.
about-piece-settler = Ein großes Stück Ladung. Vom Schiff abgesetzt, gründet er eine Siedlung, die keine Straße braucht.
about-piece-crew = Ein kleines Stück Ladung. Sie stürmt ein Piratenlager oder schließt Freundschaft mit einem Gewürzdorf.
about-piece-fish = Ein großes Stück Ladung von einem Fischgrund. Beim Catanischen Rat abgeliefert, ist er ein Schritt auf der Fischleiste.
about-piece-spice = Ein kleines Stück Ladung aus einem Gewürzdorf. Beim Catanischen Rat abgeliefert, ist er ein Schritt auf der Gewürzleiste.


about-terrain-unexplored-explorers = Es wird aufgedeckt, sobald ein Schiff eine seiner Ecken berührt. Daneben baut niemand.
about-terrain-gold-explorers = Ein Piratenlager hält ihn besetzt, bis drei Einheiten gelandet sind. Dann bringt er jeder angrenzenden Siedlung 2 Gold{ $cities ->
    [1] { " " }und jeder Stadt { $cityGold }
   *[0] { "" }
    }.
about-terrain-shoal = Hier erscheint ein Fischschwarm, wenn jemand beim Würfeln nach Fischen seine Zahl wirft.
about-terrain-spice = Ihr Dorf gibt für eine Einheit einen Gewürzsack und dauerhafte Hilfe. Nur seine Freunde dürfen hier bauen.
about-terrain-council = An seiner Nord- und Südecke liefern Schiffe Fisch und Gewürz ab.

about-card-bishop-explorers = Setze dein Piratenschiff und stiehl { $bishopRobsAll ->
    [false] einem Spieler
   *[true] jedem
    } mit einem Schiff dort eine Karte. { $pirateSleeps ->
    [true] Das geht erst, wenn die Barbaren einmal angegriffen haben.
   *[false] { "" }
    }
about-card-medicine-explorers = Baue eine Stadt für 2 Erz und 1 Getreide oder eine Hafensiedlung für 1 Erz und 1 Getreide.

about-guide-knights-explorers = Ein Ritter steht auf einer Kreuzung an deinen Straßen und sperrt sie für andere. Anfangs ist er inaktiv. Aktiviert verteidigt er gegen die Barbaren und kann ab deinem nächsten Zug an deinen Straßen entlangziehen oder einen schwächeren Ritter vertreiben; danach ist er wieder inaktiv.

about-village-swift_voyage = Jedes deiner Schiffe fährt einen Weg weiter.
about-village-pirate_bonus = Du verjagst das Piratenschiff auch mit der Zahl, die das Dorf zeigt.
about-village-fast_gold = Einmal pro Zug darfst du eine Karte für 1 Gold verkaufen.

about-award-lairs_leader = Für den, der auf der Leiste dieser Mission am weitesten ist oder zuerst dort war.
about-award-fish_leader = { about-award-lairs_leader }
about-award-spice_leader = { about-award-lairs_leader }

tally-lairs_mission = Mission Piratenlager
about-tally-lairs_mission = Ein Schritt für jedes Lager, das du mit eroberst, und ein weiterer als sein Held. Es zählen die Punkte des Schrittes, auf dem du stehst.
tally-fish_mission = Mission Fische
about-tally-fish_mission = Ein Schritt für jeden Schwarm, den du ablieferst. Es zählen die Punkte des Schrittes, auf dem du stehst.
tally-spice_mission = Mission Gewürze
about-tally-spice_mission = Ein Schritt für jeden Sack, den du ablieferst. Es zählen die Punkte des Schrittes, auf dem du stehst.

cause-gold_field = { terrain-gold }
about-cause-gold_field = Gold von einem eroberten Goldfluss.
cause-compensation = Ausgleich
about-cause-compensation = Gold für eine Zahl, die keine Karte brachte.
cause-tribute = Tribut
about-cause-tribute = Gold für die Fahrt an einem Piratenschiff vorbei.
cause-lair = Piratenlager
about-cause-lair = Gold für die Hilfe bei der Eroberung eines Lagers.
cause-villain-explorers = Piraterie
about-cause-villain-explorers = Gold, das ein Piratenschiff jemandem nimmt, der keine Karte hat.
